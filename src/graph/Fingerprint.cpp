#include "src/graph/Fingerprint.h"

#include <algorithm>
#include <cstring>

namespace arm_compute::graph {

// SplitMix64's step, which is a bijection of the state for any word.
Fingerprint &Fingerprint::add(uint64_t word)
{
    uint64_t mixed = (state_ ^ word) + 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBu;
    state_ = mixed ^ (mixed >> 31);
    return *this;
}

Fingerprint &Fingerprint::add(const void *data, size_t bytes)
{
    add(bytes);
    for (size_t done = 0; done < bytes; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        std::memcpy(&word, static_cast<const uint8_t *>(data) + done, std::min(sizeof word, bytes - done));
        add(word);
    }
    return *this;
}

Fingerprint &Fingerprint::add(const TensorShape &shape)
{
    for (size_t i = 0; i < TensorShape::num_max_dimensions; ++i) add(shape[i]);
    return *this;
}

Fingerprint &Fingerprint::add_encoding(const ITensorInfo &info)
{
    const QuantizationInfo &quantization = info.quantization_info();
    return add(uint64_t(info.data_type()))
        .add(uint64_t(info.data_layout()))
        .add(quantization.scale().data(), quantization.scale().size() * sizeof(float))
        .add(quantization.offset().data(), quantization.offset().size() * sizeof(int32_t));
}

} // namespace arm_compute::graph
