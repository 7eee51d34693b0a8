#include "src/import/ModelImpl.h"

namespace arm_compute::graph {

const std::string &Model::format() const
{
    return impl_->file->format;
}

const std::vector<ModelPort> &Model::inputs() const
{
    return impl_->file->inputs;
}

const std::vector<ModelPort> &Model::outputs() const
{
    return impl_->file->outputs;
}

std::vector<ModelOperator> Model::operators() const
{
    return impl_->file->operators();
}

} // namespace arm_compute::graph
