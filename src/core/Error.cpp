#include "arm_compute/core/Error.h"

#include "arm_compute/core/Dimensions.h"

#include <cstdarg>
#include <cstdio>

namespace arm_compute {

Status create_error(ErrorCode error_code, std::string msg)
{
    return Status(error_code, std::move(msg));
}

Status create_error_msg(ErrorCode error_code, const char *func, const char *file, int line, const char *msg)
{
    return Status(error_code, detail::format("in %s %s:%d: %s", func, file, line, msg));
}

Status create_error_msg(ErrorCode error_code, const char *func, const char *file, int line, const std::string &msg)
{
    return create_error_msg(error_code, func, file, line, msg.c_str());
}

void throw_error(const Status &err)
{
    throw std::runtime_error(err.error_description());
}

std::string detail::format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const int length = std::vsnprintf(nullptr, 0, pattern, arguments);
    va_end(arguments);
    std::string text(static_cast<size_t>(std::max(length, 0)), '\0');
    va_start(arguments, pattern);
    std::vsnprintf(text.data(), text.size() + 1, pattern, arguments);
    va_end(arguments);
    return text;
}

void detail::throw_bad_dimension(size_t dimension)
{
    throw std::runtime_error(format("there is no dimension %zu: the index must be below %zu", dimension, MAX_DIMS));
}

} // namespace arm_compute
