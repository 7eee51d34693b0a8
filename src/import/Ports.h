// Checks of a session's inputs against what the model declares.
#pragma once

#include "arm_compute/graph/Model.h"

namespace armature::importer {

/// Throws, naming the tensor, if it is past the limits.
size_t tensor_bytes(const std::string &name, arm_compute::DataType type, const std::vector<size_t> &shape);

/// Throws, naming both what is given and what is expected, unless the number, types and shapes agree.
void check_inputs(const std::vector<arm_compute::graph::ModelPort> &ports,
                  const std::vector<arm_compute::graph::TensorView> &inputs);

/// Throws if no port has the name or alias. `kind` is "input" or "output".
size_t index_of_port(const std::vector<arm_compute::graph::ModelPort> &ports, const std::string &name,
                     const char *kind);

} // namespace armature::importer
