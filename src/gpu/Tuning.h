// The parameters that a product's kernel is generated from, and their defaults for each family of devices.
#pragma once

#include "src/gpu/Device.h"

#include <optional>
#include <string_view>

namespace arm_compute::gpu {

struct Tuning {
    /// A work-item makes `rows` by `vectors * width` results.
    unsigned rows = 1, vectors = 1, width = 4;
    unsigned depth = 1;    ///< How many inputs of a row one load takes: 1 or 4.
    unsigned local = 0;    ///< How many steps of the weights a group stages in local memory.
    unsigned image = 0;    ///< Whether the weights are an image.
    unsigned dot = 0;      ///< Whether 8-bit products go by fours.
    unsigned winograd = 0; ///< The side of an output tile: 0, 2 or 4.
    unsigned baked = 0;    ///< Whether shapes and strides are constants of the program, and not its arguments.
    unsigned group_columns = 1, group_rows = 1;

    /// Such as "rows4-vectors2-width4-depth4-local0-image1-dot0-winograd0-baked0-x4-y8". Files keep this form.
    std::string text() const;
    /// Without the work-group.
    std::string kernel_text() const;
    static std::optional<Tuning> parse(std::string_view text);

    bool operator==(const Tuning &other) const { return text() == other.text(); }
};

struct FamilyDefaults {
    Family family;
    const char *name;
    Tuning product;
    unsigned items_to_fill;  ///< For each compute unit. A smaller product gets fewer rows in a work-item.
    unsigned winograd_tiles; ///< With fewer 4x4 tiles, the larger weights cost more than the multiplies saved.
};

const FamilyDefaults &defaults_of(Family family);

} // namespace arm_compute::gpu
