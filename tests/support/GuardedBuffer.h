#pragma once

#include <cstddef>
#include <cstdint>

namespace arm_compute::test {

/// The end of a buffer that touches a guard page.
enum class Flush { End, Start };

/// Memory between two inaccessible pages, so that a stray access ends the program.
class GuardedBuffer {
public:
    /// Every byte starts as this, which reads as NaN in each floating-point type.
    static constexpr uint8_t canary = 0xff;

    explicit GuardedBuffer(size_t bytes, Flush flush = Flush::End);
    ~GuardedBuffer();
    GuardedBuffer(const GuardedBuffer &) = delete;
    GuardedBuffer &operator=(const GuardedBuffer &) = delete;

    template <typename T = uint8_t>
    T *data() const
    {
        return reinterpret_cast<T *>(data_);
    }
    size_t size() const { return size_; }

    /// Whether the bytes between the buffer and the farther guard page still hold the canary.
    bool slack_is_intact() const;

private:
    size_t size_, page_, accessible_;
    uint8_t *mapping_, *data_;
};

} // namespace arm_compute::test
