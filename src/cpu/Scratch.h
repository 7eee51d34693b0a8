#pragma once

#include <cstddef>

namespace arm_compute::cpu {

/// Uninitialised memory from the calling thread's arena, aligned to 64 bytes. Use it as a local variable only: the
/// arena is a stack. The arena keeps what it has grown to, so a steady-state run allocates nothing.
class Scratch {
public:
    explicit Scratch(size_t bytes);
    ~Scratch();
    Scratch(const Scratch &) = delete;
    Scratch &operator=(const Scratch &) = delete;

    template <typename T = unsigned char>
    T *data() const
    {
        return static_cast<T *>(data_);
    }

private:
    void *data_ = nullptr;
};

} // namespace arm_compute::cpu
