#include "arm_compute/core/ITensorPack.h"

namespace arm_compute {

ITensorPack::ITensorPack(std::initializer_list<PackElement> elements)
{
    for (const PackElement &element : elements) add(element);
}

void ITensorPack::remove_tensor(int id)
{
    const size_t position = find(id);
    if (position == size()) return;
    at(position) = at(size() - 1);
    if (rest_.empty())
        --first_size_;
    else
        rest_.pop_back();
}

ITensor *ITensorPack::get_tensor(int id)
{
    const size_t position = find(id);
    return position == size() ? nullptr : at(position).tensor;
}

const ITensor *ITensorPack::get_const_tensor(int id) const
{
    const size_t position = find(id);
    if (position == size()) return nullptr;
    const PackElement &element = at(position);
    return element.ctensor != nullptr ? element.ctensor : element.tensor;
}

void ITensorPack::add(const PackElement &element)
{
    const size_t position = find(element.id);
    if (position < size())
        at(position) = element;
    else if (first_size_ < first_.size())
        first_[first_size_++] = element;
    else
        rest_.push_back(element);
}

size_t ITensorPack::find(int id) const
{
    size_t position = 0;
    while (position < size() && at(position).id != id) ++position;
    return position;
}

} // namespace arm_compute
