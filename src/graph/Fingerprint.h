#pragma once

#include "arm_compute/core/ITensorInfo.h"

#include <cstdint>
#include <string>

namespace arm_compute::graph {

/// A 64-bit hash, on any architecture. It tells apart the tensors of one model, and is no defence against forgery.
class Fingerprint {
public:
    Fingerprint &add(uint64_t word);
    Fingerprint &add(const void *data, size_t bytes);
    Fingerprint &add(const std::string &text) { return add(text.data(), text.size()); }
    Fingerprint &add(const TensorShape &shape);
    /// The type, layout and quantization.
    Fingerprint &add_encoding(const ITensorInfo &info);

    uint64_t value() const { return state_; }

private:
    uint64_t state_ = 0;
};

} // namespace arm_compute::graph
