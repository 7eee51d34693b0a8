// What every operator description uses to read its inputs and to refuse them.
#pragma once

#include "arm_compute/core/Error.h"
#include "arm_compute/core/TensorInfo.h"
#include "arm_compute/core/Types.h"

#include <initializer_list>
#include <string>
#include <type_traits>
#include <vector>

namespace arm_compute::ops {

/// An operator's inputs, in the order of its `Input` enum. An absent optional input is null, or past the end.
using Inputs = std::vector<const ITensorInfo *>;

inline const ITensorInfo *optional(const Inputs &inputs, size_t index)
{
    return index < inputs.size() ? inputs[index] : nullptr;
}

/// One piece of a message.
struct Text {
    Text(const char *text);
    Text(std::string text);
    Text(const TensorShape &shape);
    Text(DataType type);
    Text(DataLayout layout);
    Text(float number);
    template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
    Text(Integer number) : Text(std::to_string(number))
    {
    }

    std::string value;
};

Status refuse(std::initializer_list<Text> message);

/// Returns a refusal unless `condition` holds. The message names the argument, what was given and what would do.
#define ARMATURE_REQUIRE(condition, ...)                                                                               \
    do {                                                                                                               \
        if (!(condition)) return ::arm_compute::ops::refuse({__VA_ARGS__});                                            \
    } while (false)

/// Refuses a tensor that is null, empty, of unknown type, or of more than `max_rank` dimensions.
Status require_tensor(const char *name, const ITensorInfo *tensor, size_t max_rank = TensorShape::num_max_dimensions);
/// Refuses a parameter with entries for more dimensions than a tensor has.
Status require_rank(const char *name, size_t rank);
Status require_type(const char *name, const ITensorInfo &tensor, std::initializer_list<DataType> allowed);
Status require_shape(const char *name, const ITensorInfo &tensor, const TensorShape &expected);
/// Refuses all but a tensor of `size` elements of `type`, in one dimension.
Status require_vector(const char *name, const ITensorInfo &tensor, DataType type, size_t size);
/// Refuses a layout other than NHWC and NCHW.
Status require_image_layout(const char *name, DataLayout layout);

/// Equality that ignores trailing dimensions of 1.
bool same_shape(const TensorShape &a, const TensorShape &b);

/// A dense tensor of `shape` with the type, layout and quantization of `model`.
TensorInfo tensor_like(const ITensorInfo &model, const TensorShape &shape);
/// A dense tensor of `type` with the shape and layout of `model`, and no quantization.
TensorInfo retyped(const ITensorInfo &model, DataType type);

/// The sizes of a batch of images, whatever its layout. For weights, `batches` is the number of filters.
struct ImageShape {
    size_t channels, width, height, batches;

    static ImageShape of(const TensorShape &shape, DataLayout layout);
    TensorShape in(DataLayout layout) const;
};

/// How many places a window has along one axis; refuses a window that does not fit.
Status slide_along(const char *axis, uint64_t input, uint64_t taps, uint64_t dilation, uint64_t stride, uint64_t before,
                   uint64_t after, DimensionRoundingType rounding, size_t &output);
/// The size of the image that results from sliding `kernel` over `input`; refuses a window that does not fit.
Status slide(const Size2D &input, const Size2D &kernel, const Size2D &dilation, const PadStrideInfo &window,
             Size2D &output);

} // namespace arm_compute::ops
