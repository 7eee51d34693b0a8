// Fixed-point arithmetic as steps of a recipe. Levels are whole numbers held in F32. Every step is exact or correctly
// rounded, and they come in a fixed order, so every ISA and device gives the same bits.
#pragma once

#include "src/runtime/recipes/Recipe.h"

#include <map>

namespace arm_compute::recipes {

/// Unless it says otherwise, a result is rounded to nearest even and saturated to 16 bits.
class FixedPointSteps {
public:
    enum class Curve { Logistic, Tanh };
    /// The scale of what a curve gives, and that of what `normalized` gives.
    static constexpr float gate_scale = 0x1p-15f, normalized_scale = 0x1p-12f;

    explicit FixedPointSteps(Recipe &recipe) : recipe_(recipe) {}

    /// The levels of an integer tensor, without rounding or saturating.
    Value levels(Value tensor);
    /// Writes levels to an integer tensor, saturating to its type.
    void store(Value value, Value tensor);
    /// Does not saturate.
    Value offset(Value value, int32_t amount) { return recipe_.apply(linear(1, float(amount)), {value}); }

    /// The S32 products of 8-bit rows and (depth, outputs) weights, less their zero points. Any `bias` and any earlier
    /// `sums` are added, and the latter are overwritten.
    Value weighed(Value rows, Value weights, Value bias = nullptr, Value sums = nullptr);

    Value product(Value a, Value b, float factor);
    Value scaled(Value value, float factor) { return product(value, recipe_.scalar(1), factor); }
    Value sum(Value a, Value b);
    /// To plus or minus the level nearest to `limit`, unless that is 0.
    Value clipped(Value value, float limit);
    Value through(Curve curve, Value value, float scale);
    /// Layer normalization of each row. `weights` are QSYMM16, and `bias` is S32 in steps of their scale / 1024.
    Value normalized(Value value, Value weights, Value bias);

private:
    Value combined(ops::Arithmetic::Kind kind, Value a, Value b) { return recipe_.apply(arithmetic(kind), {a, b}); }
    Value times(Value value, float factor) { return recipe_.apply(linear(factor, 0), {value}); }
    Value rounded(Value value) { return recipe_.apply(ops::Unary{ops::UnaryKind::Round}, {value}); }
    Value integers(Value value) { return recipe_.apply(ops::Cast{DataType::S32}, {value}); }
    Value table(Curve curve, float scale);
    Value row_means(Value value);
    Value square_root(Value value);

    Recipe &recipe_;
    std::map<std::pair<Curve, float>, Value> tables_;
};

} // namespace arm_compute::recipes
