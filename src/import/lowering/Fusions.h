// Patterns of operators that have one operator of their own. Each is recognised backwards from its last step, through
// the values' `Step`s. The nodes of the earlier steps stay for any other reader, or else are dead.
#pragma once

#include "src/import/lowering/Value.h"

namespace armature::importer::lowering {

/// A better way to compute this result of `arithmetic`, or an absent value.
Value fuse_arithmetic(const Value &result);
/// The product, if `weights` is the softmax of attention scores; or an absent value.
Value fuse_attention(const Value &weights, const Value &values);

/// Whether `ops::LayerNormalization` can read `x` as it lies.
bool normalizes_in_place(const Value &x, const Axes &axes);
/// Whether `factors` has the type of `x`, and varies along no other axes than these.
bool is_line_of(const Value &factors, const Value &x, const Axes &axes);

} // namespace armature::importer::lowering
