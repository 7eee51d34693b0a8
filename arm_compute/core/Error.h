#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace arm_compute {

template <typename... T>
inline void ignore_unused(T &&.../*values*/)
{
}

enum class ErrorCode { OK, RUNTIME_ERROR, UNSUPPORTED_EXTENSION_USE };

/// The outcome of a check: true if it passed, otherwise a code and a message.
class Status {
public:
    Status() = default;
    explicit Status(ErrorCode code, std::string description = {}) : code_(code), description_(std::move(description)) {}

    explicit operator bool() const noexcept { return code_ == ErrorCode::OK; }
    ErrorCode error_code() const { return code_; }
    std::string error_description() const { return description_; }
    void throw_if_error() const;

private:
    ErrorCode code_ = ErrorCode::OK;
    std::string description_;
};

Status create_error(ErrorCode error_code, std::string msg);
/// An error that reads "in FUNC FILE:LINE: MSG".
Status create_error_msg(ErrorCode error_code, const char *func, const char *file, int line, const char *msg);
Status create_error_msg(ErrorCode error_code, const char *func, const char *file, int line, const std::string &msg);
/// Throws the description as a std::runtime_error.
[[noreturn]] void throw_error(const Status &err);

inline void Status::throw_if_error() const
{
    if (code_ != ErrorCode::OK) throw_error(*this);
}

namespace detail {
/// printf into a string of any length.
std::string format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
} // namespace detail

} // namespace arm_compute

// Every check below stays in release builds. A message is a C string or a std::string; the _VAR forms take printf
// arguments.

#define ARM_COMPUTE_UNUSED(...) ::arm_compute::ignore_unused(__VA_ARGS__)
#define ARM_COMPUTE_THROW(exception) throw(exception)

#define ARM_COMPUTE_CREATE_ERROR_LOC(code, func, file, line, msg)                                                      \
    ::arm_compute::create_error_msg(code, func, file, line, msg)
#define ARM_COMPUTE_CREATE_ERROR(code, msg) ARM_COMPUTE_CREATE_ERROR_LOC(code, __func__, __FILE__, __LINE__, msg)

#define ARM_COMPUTE_RETURN_ON_ERROR(status)                                                                            \
    do {                                                                                                               \
        ::arm_compute::Status arm_compute_status = (status);                                                           \
        if (!arm_compute_status) return arm_compute_status;                                                            \
    } while (false)
#define ARM_COMPUTE_RETURN_ERROR_MSG(msg) return ARM_COMPUTE_CREATE_ERROR(::arm_compute::ErrorCode::RUNTIME_ERROR, msg)
#define ARM_COMPUTE_RETURN_ERROR_ON_LOC_MSG(cond, func, file, line, msg)                                               \
    do {                                                                                                               \
        if (cond) return ARM_COMPUTE_CREATE_ERROR_LOC(::arm_compute::ErrorCode::RUNTIME_ERROR, func, file, line, msg); \
    } while (false)
#define ARM_COMPUTE_RETURN_ERROR_ON_LOC_MSG_VAR(cond, func, file, line, ...)                                           \
    ARM_COMPUTE_RETURN_ERROR_ON_LOC_MSG(cond, func, file, line, ::arm_compute::detail::format(__VA_ARGS__))
#define ARM_COMPUTE_RETURN_ERROR_ON_LOC(cond, func, file, line)                                                        \
    ARM_COMPUTE_RETURN_ERROR_ON_LOC_MSG(cond, func, file, line, #cond)
#define ARM_COMPUTE_RETURN_ERROR_ON_MSG(cond, msg)                                                                     \
    ARM_COMPUTE_RETURN_ERROR_ON_LOC_MSG(cond, __func__, __FILE__, __LINE__, msg)
#define ARM_COMPUTE_RETURN_ERROR_ON_MSG_VAR(cond, ...)                                                                 \
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(cond, ::arm_compute::detail::format(__VA_ARGS__))
#define ARM_COMPUTE_RETURN_ERROR_ON(cond) ARM_COMPUTE_RETURN_ERROR_ON_MSG(cond, #cond)

#define ARM_COMPUTE_ERROR_LOC(func, file, line, msg)                                                                   \
    ::arm_compute::throw_error(                                                                                        \
        ARM_COMPUTE_CREATE_ERROR_LOC(::arm_compute::ErrorCode::RUNTIME_ERROR, func, file, line, msg))
#define ARM_COMPUTE_ERROR_LOC_VAR(func, file, line, ...)                                                               \
    ARM_COMPUTE_ERROR_LOC(func, file, line, ::arm_compute::detail::format(__VA_ARGS__))
#define ARM_COMPUTE_ERROR(msg) ARM_COMPUTE_ERROR_LOC(__func__, __FILE__, __LINE__, msg)
#define ARM_COMPUTE_ERROR_VAR(...) ARM_COMPUTE_ERROR(::arm_compute::detail::format(__VA_ARGS__))
#define ARM_COMPUTE_ERROR_ON_MSG(cond, msg)                                                                            \
    do {                                                                                                               \
        if (cond) ARM_COMPUTE_ERROR(msg);                                                                              \
    } while (false)
#define ARM_COMPUTE_ERROR_ON_MSG_VAR(cond, ...)                                                                        \
    ARM_COMPUTE_ERROR_ON_MSG(cond, ::arm_compute::detail::format(__VA_ARGS__))
#define ARM_COMPUTE_ERROR_ON(cond) ARM_COMPUTE_ERROR_ON_MSG(cond, #cond)
#define ARM_COMPUTE_EXIT_ON_MSG(cond, msg) ARM_COMPUTE_ERROR_ON_MSG(cond, msg)
#define ARM_COMPUTE_EXIT_ON_MSG_VAR(cond, ...) ARM_COMPUTE_ERROR_ON_MSG_VAR(cond, __VA_ARGS__)
#define ARM_COMPUTE_THROW_ON_ERROR(status) (status).throw_if_error()
#define ARM_COMPUTE_ERROR_THROW_ON(status) (status).throw_if_error()
