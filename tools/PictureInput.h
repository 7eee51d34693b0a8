#pragma once

#include "tools/Inputs.h"
#include "utils/detail/Picture.h"

namespace armature::tool {

/// Resizes and normalises the picture for the port. A free height or width is the picture's own.
files::Array picture_input(const std::string &path, const files::Picture &picture, const graph::ModelPort &port,
                           const PictureOptions &options);

} // namespace armature::tool
