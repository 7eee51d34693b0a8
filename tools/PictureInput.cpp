#include "tools/PictureInput.h"

#include "tools/Text.h"
#include "utils/detail/Resize.h"

namespace armature::tool {
namespace {

struct Frame {
    bool planar;
    size_t height, width, channels;
    files::Shape shape;
};

Frame frame_of(const std::string &path, const files::Picture &picture, const graph::ModelPort &port,
               const std::string &layout)
{
    const std::string input = "input \"" + port.name + "\" expects " + shape_text(port);
    const size_t rank = port.shape.size();
    if (rank != 3 && rank != 4) files::refuse(path, "a picture has 3 or 4 dimensions, but " + input);
    const auto fits = [](int64_t size) { return size == 1 || size == 3; };
    const int64_t first = port.shape[rank - 3], last = port.shape[rank - 1];
    if (layout.empty() && fits(first) == fits(last))
        files::refuse(path, input + (fits(first) || first < 0 || last < 0
                                         ? ", which leaves open where the channels are: add --layout"
                                         : ", but a picture has 3 channels, or 1"));
    Frame frame{layout.empty() ? fits(first) : layout == "NCHW", 0, 0, 0, {}};
    files::Shape own{1, picture.height, picture.width, 3};
    if (frame.planar) std::rotate(own.begin() + 1, own.end() - 1, own.end());
    for (size_t i = 0; i < rank; ++i) frame.shape.push_back(port.shape[i] < 0 ? own[i + 4 - rank] : port.shape[i]);
    const size_t *sizes = &frame.shape[rank - 3];
    frame.height = sizes[frame.planar ? 1 : 0], frame.width = sizes[frame.planar ? 2 : 1];
    frame.channels = sizes[frame.planar ? 0 : 2];
    if (!fits(int64_t(frame.channels)) || files::element_count(frame.shape) == 0)
        files::refuse(path, input + ", but a picture has pixels of 3 channels, or 1");
    return frame;
}

files::Picture resized(const std::string &path, const files::Picture &picture, const Frame &frame,
                       const PictureOptions &options)
{
    if (picture.width == frame.width && picture.height == frame.height) return picture;
    if (options.resize == "none")
        files::refuse(path, "it has " + std::to_string(picture.width) + "x" + std::to_string(picture.height) +
                                " pixels, but the model expects " + std::to_string(frame.width) + "x" +
                                std::to_string(frame.height));
    const auto filter = options.filter == "bicubic" ? files::Filter::Bicubic : files::Filter::Bilinear;
    if (options.resize == "crop") return files::resize_and_crop(picture, frame.width, frame.height, {0, filter});
    return files::resample(picture, files::axis_taps(picture.width, frame.width, frame.width, filter),
                           files::axis_taps(picture.height, frame.height, frame.height, filter));
}

std::vector<float> for_each_channel(const char *option, std::vector<float> given, size_t channels, float absent)
{
    if (given.size() > 1 && given.size() != channels)
        files::refuse(option, "it has " + std::to_string(given.size()) + " numbers, but the input has " +
                                  std::to_string(channels) + (channels == 1 ? " channel" : " channels"));
    if (!std::all_of(given.begin(), given.end(), [](float number) { return std::isfinite(number); }))
        files::refuse(option, "its numbers must be finite");
    given.resize(channels, given.empty() ? absent : float(given[0]));
    return given;
}

/// What turns a normalised value into a stored one. Without --mean and --scale, 8 bits take the pixels as they are.
arm_compute::UniformQuantizationInfo storage_of(const graph::ModelPort &port, const PictureOptions &options)
{
    if (options.mean.empty() && options.scale.empty())
        return {1.f, port.data_type == arm_compute::DataType::S8 ? -128 : 0};
    return port.quantization.empty() ? arm_compute::UniformQuantizationInfo(1.f, 0) : port.quantization.uniform();
}

} // namespace

files::Array picture_input(const std::string &path, const files::Picture &picture, const graph::ModelPort &port,
                           const PictureOptions &options)
{
    if (port.is_boolean) files::refuse(path, "it is a picture, but input \"" + port.name + "\" expects bool");
    const Frame frame = frame_of(path, picture, port, options.layout);
    const files::Bytes rgb = resized(path, picture, frame, options).rgb;
    const std::vector<float> mean = for_each_channel("--mean", options.mean, frame.channels, 0),
                             scale = for_each_channel("--scale", options.scale, frame.channels, 1);
    const auto storage = storage_of(port, options);

    const size_t pixels = frame.height * frame.width;
    std::vector<float> values(files::element_count(frame.shape));
    for (size_t i = 0; i < values.size(); ++i) {
        const size_t channel = (frame.planar ? i / pixels : i) % frame.channels;
        const uint8_t *pixel = &rgb[(frame.planar ? i : i / frame.channels) % pixels * 3];
        // Grey is the luma of ITU-R BT.601.
        const int level = frame.channels == 1 ? (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000
                                              : pixel[options.bgr ? 2 - channel : channel];
        values[i] = (float(level) - mean[channel]) * scale[channel] / storage.scale + float(storage.offset);
    }
    return files::from_floats(values, frame.shape, port.data_type);
}

} // namespace armature::tool
