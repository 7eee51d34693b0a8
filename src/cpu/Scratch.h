#pragma once

#include <cstddef>

namespace arm_compute::cpu {

/// Uninitialised memory from the calling thread's arena, aligned to 64 bytes. Use it as a local variable only: the
/// arena is a stack. The arena keeps what it has grown to, so a steady-state run allocates nothing.
class Scratch {
public:
    explicit Scratch(size_t bytes) : data_(bytes > 0 ? push(bytes) : nullptr) {}
    ~Scratch()
    {
        if (data_) pop();
    }
    Scratch(const Scratch &) = delete;
    Scratch &operator=(const Scratch &) = delete;

    template <typename T = unsigned char>
    T *data() const
    {
        return static_cast<T *>(data_);
    }

private:
    static void *push(size_t bytes);
    static void pop();

    void *data_;
};

} // namespace arm_compute::cpu
