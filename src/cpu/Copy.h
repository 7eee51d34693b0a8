#pragma once

#include "src/cpu/Scratch.h"
#include "src/cpu/View.h"

#include <optional>

namespace arm_compute::cpu {

/// Copies between views of one shape with any strides, on the scheduler's threads; so not from in a tile. If their
/// types differ, it converts as `kernels::ConvertKernel` says, and throws if there is no such kernel.
void copy(const View &source, const View &target);
/// The same on the calling thread alone.
void copy_serially(const View &source, const View &target);
/// Sets every element to the one at `element`, on the scheduler's threads.
void fill(const View &target, const void *element);
void fill_serially(const View &target, const void *element);

/// Stands a dense scratch tensor in for one whose strides a kernel cannot use. This is also how NCHW runs.
class Staged {
public:
    enum Use { Read, Write };

    /// If `usable`, this is `tensor` itself and costs nothing. Otherwise `Read` copies it in. If `as` names
    /// another type than the tensor's, there is always a stand-in, of that type. An absent tensor stays absent.
    Staged(const View &tensor, bool usable, Use use, DataType as = DataType::UNKNOWN) : view_(tensor)
    {
        if (as == DataType::UNKNOWN) as = tensor.type;
        if (tensor.data && !(usable && as == tensor.type)) stand_in(use, as);
    }

    const View &view() const { return view_; }
    /// Copies what was written out to the tensor.
    void write_back() const
    {
        if (tensor_) copy(view_, *tensor_);
    }

private:
    void stand_in(Use use, DataType type);

    View view_;
    /// These two exist only with a stand-in.
    std::optional<View> tensor_;
    std::optional<Scratch> memory_;
};

/// Stages `tensor` unless it is `usable` or absent.
inline Staged staged(const View &tensor, bool (*usable)(const View &), Staged::Use use, DataType as = DataType::UNKNOWN)
{
    return {tensor, !tensor.data || usable(tensor), use, as};
}

} // namespace arm_compute::cpu
