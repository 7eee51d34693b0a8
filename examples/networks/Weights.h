#pragma once

#include "arm_compute/graph/ITensorAccessor.h"
#include "arm_compute/graph/Model.h"
#include "utils/detail/Array.h"

#include <set>

namespace examples {

/// A network's parameters, under PyTorch's names and shapes.
class Weights {
public:
    using Shape = arm_compute::utils::detail::Shape;

    /// The bounds of a parameter's values when it is seeded.
    struct Range {
        float lowest;
        float highest;
    };

    /// A safetensors file, a folder with a NAME.npy for each parameter, or nothing for seeded values.
    explicit Weights(std::string path);

    /// `stored` is the parameter's shape, and `wanted` the NCHW shape of the tensor that it fills.
    arm_compute::graph::ITensorAccessorUPtr get(const std::string &name, const Shape &stored, const Shape &wanted,
                                                Range range);
    /// The length of a vector, or `seeded_length`.
    size_t length(const std::string &name, size_t seeded_length) const;
    /// A deeper network of the same family has all the names of a shallower one, and would load without a word.
    void check_all_used() const;

private:
    struct Source;

    std::shared_ptr<const Source> source_;
    std::set<std::string> used_;
};

/// A seed that depends only on the name.
uint32_t seed_of(const std::string &name);

} // namespace examples
