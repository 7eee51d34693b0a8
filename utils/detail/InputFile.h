#pragma once

#include "arm_compute/core/Helpers.h"
#include "utils/detail/Npy.h"
#include "utils/detail/RawPictures.h"
#include "utils/detail/Resize.h"

namespace arm_compute {
namespace utils {
namespace detail {

/** `image` has the first three dimensions of `batches`, and its type. */
inline void copy_to_batch(const ITensor &image, ITensor &batches, size_t batch)
{
    Window rows;
    rows.use_tensor_dimensions(image.info()->tensor_shape(), Window::DimY);
    execute_window_loop(rows, [&](const Coordinates &at) {
        std::memcpy(batches.ptr_to_element(Coordinates(0, at.y(), at.z(), static_cast<int>(batch))),
                    image.ptr_to_element(at), image.info()->dimension(0) * image.info()->element_size());
    });
}

/** What --image names: a picture, or an npy array that is the input tensor itself. */
class InputFile {
public:
    explicit InputFile(std::string path) : path_(std::move(path)), bytes_(read_file(path_, max_array_mib))
    {
        if (has_at(bytes_, 0, npy_magic)) array_ = std::make_unique<Array>(parse_npy(path_, std::move(bytes_)));
    }

    /** Fills the tensor, if the file has its shape, in either layout. Unsigned bytes are always a picture. */
    bool fill_if_ready(ITensor &tensor) const
    {
        const ITensorInfo &info = *tensor.info();
        if (!array_ || array_->type == DataType::U8) return false;
        if (!is_float(array_->type) && array_->type != storage_type(info.data_type())) return false;
        for (const DataLayout layout : {info.data_layout(), DataLayout::NCHW, DataLayout::NHWC}) {
            if (!fits(array_->shape, info, layout)) continue;
            if (is_float(array_->type) && !is_float(info.data_type()))
                write_values(tensor, to_floats(*array_), layout);
            else
                fill_tensor(tensor, *array_, layout, path_);
            return true;
        }
        return false;
    }

    /** Values from 0 to 255 in NHWC order, the same picture for each of the tensor's batches. */
    std::vector<float> pixels_for(const ITensorInfo &info, const Framing &framing, bool bgr) const
    {
        Shape shape = tensor_walk(info, DataLayout::NHWC).shape;
        if (shape.size() > 4 || shape.back() != 3)
            refuse(path_, "a picture needs an input of 3 channels, not one whose NHWC shape is " + shape_text(shape));
        shape.insert(shape.begin(), 4 - shape.size(), 1);
        Picture picture = resize_and_crop(array_ ? picture_from_array(path_, *array_) : decode_picture(path_, bytes_),
                                          shape[2], shape[1], framing);
        for (size_t i = 0; bgr && i < picture.rgb.size(); i += 3) std::swap(picture.rgb[i], picture.rgb[i + 2]);
        std::vector<float> pixels;
        for (size_t batch = 0; batch < shape[0]; ++batch)
            pixels.insert(pixels.end(), picture.rgb.begin(), picture.rgb.end());
        return pixels;
    }

private:
    std::string path_;
    Bytes bytes_;
    std::unique_ptr<Array> array_;
};

} // namespace detail
} // namespace utils
} // namespace arm_compute
