// From the command line to a session and its inputs.
#pragma once

#include "arm_compute/graph/Model.h"
#include "tools/Commands.h"
#include "utils/detail/Array.h"

namespace armature::tool {

namespace graph = arm_compute::graph;
namespace files = arm_compute::utils::detail;

/// The files of --input, each of its port's type.
std::vector<files::Array> read_inputs(const graph::Model &model, const Options &options);
/// Those if there are any, or else made-up values, with 1 for each free size that --shape leaves.
std::vector<files::Array> read_or_generate_inputs(const graph::Model &model, const Options &options);
std::vector<graph::TensorView> views_of(const std::vector<files::Array> &arrays);

graph::Session open_session(const graph::Model &model, const Options &options);

} // namespace armature::tool
