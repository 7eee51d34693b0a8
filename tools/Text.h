// How the commands print things.
#pragma once

#include "arm_compute/graph/Model.h"

namespace armature::tool {

/// NumPy's name.
std::string type_name(arm_compute::DataType type, bool is_boolean);
/// With the name of each free size, or "?".
std::string shape_text(const arm_compute::graph::ModelPort &port);
/// Slowest dimension first, as 1x2x3.
std::string shape_text(const arm_compute::TensorShape &shape);
/// With a space for each control character, since names come from the model.
std::string printable(std::string text);
std::string fixed(double number, int decimals);
std::string memory_text(size_t bytes);

using Row = std::vector<std::string>;
/// `alignment` has an 'l' or an 'r' for each column.
void print_table(const std::string &alignment, const std::vector<Row> &rows);

} // namespace armature::tool
