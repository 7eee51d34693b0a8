#include "utils/GraphUtils.h"

#include "utils/Utils.h"
#include "utils/detail/InputFile.h"
#include "utils/detail/Labels.h"

namespace arm_compute {
namespace graph_utils {
namespace {

using namespace utils::detail;

double number_in(const PixelValue &value, DataType type)
{
    switch (storage_type(type)) {
    case DataType::F64: return value.get<double>();
    case DataType::F32: return value.get<float>();
    case DataType::F16: return static_cast<float>(value.get<half>());
    case DataType::BFLOAT16: return static_cast<float>(value.get<bfloat16>());
    case DataType::S32: return value.get<int32_t>();
    case DataType::S16: return value.get<int16_t>();
    case DataType::S8: return value.get<int8_t>();
    case DataType::U32: return value.get<uint32_t>();
    case DataType::U16: return value.get<uint16_t>();
    case DataType::U8: return value.get<uint8_t>();
    default: refuse("RandomAccessor", "it cannot fill a tensor of " + string_from_data_type(type));
    }
}

/// Works in F32, since the network's own type may not be able to hold the pixels.
std::vector<float> preprocessed(const std::vector<float> &pixels, const ITensorInfo &like, IPreprocessor &preprocessor)
{
    TensorInfo info(like.tensor_shape(), 1, DataType::F32);
    info.set_data_layout(like.data_layout());
    Tensor tensor;
    tensor.allocator()->init(info);
    tensor.allocator()->allocate();
    write_values(tensor, pixels, DataLayout::NHWC);
    preprocessor.preprocess(tensor);
    return read_values(tensor, DataLayout::NHWC);
}

} // namespace

CaffePreproccessor::CaffePreproccessor(std::array<float, 3> mean, bool bgr, float scale) : mean_(mean), scale_(scale)
{
    if (bgr) std::swap(mean_[0], mean_[2]);
}

void CaffePreproccessor::preprocess(ITensor &tensor)
{
    const size_t channels = tensor_walk(*tensor.info(), DataLayout::NHWC).shape.back();
    if (channels > mean_.size())
        refuse("CaffePreproccessor", "it has 3 means, for " + std::to_string(channels) + " channels");
    std::vector<float> values = read_values(tensor, DataLayout::NHWC);
    for (size_t i = 0; i < values.size(); ++i) values[i] = (values[i] - mean_[i % channels]) * scale_;
    write_values(tensor, std::move(values), DataLayout::NHWC);
}

void TFPreproccessor::preprocess(ITensor &tensor)
{
    std::vector<float> values = read_values(tensor, DataLayout::NHWC);
    for (float &value : values) value = min_ + value / 255 * (max_ - min_);
    write_values(tensor, std::move(values), DataLayout::NHWC);
}

bool DummyAccessor::access_tensor(ITensor & /*tensor*/)
{
    calls_ = calls_ == maximum_ ? 0 : calls_ + 1;
    return maximum_ == 0 || calls_ != 0;
}

bool RandomAccessor::access_tensor(ITensor &tensor)
{
    const DataType type = tensor.info()->data_type();
    utils::fill_random_tensor(tensor, seed_, number_in(lower_, type), number_in(upper_, type));
    return true;
}

bool NumPyBinLoader::access_tensor(ITensor &tensor)
{
    if (!once_.access_tensor(tensor)) return false;
    fill_tensor(tensor, read_npy(path_), layout_, path_);
    return true;
}

bool ImageAccessor::access_tensor(ITensor &tensor)
{
    if (!once_.access_tensor(tensor)) return false;
    const InputFile file(path_);
    if (file.fill_if_ready(tensor)) return true;

    const ITensorInfo &info = *tensor.info();
    std::vector<float> pixels = file.pixels_for(info, Framing(), bgr_);
    if (preprocessor_) {
        write_values(tensor, preprocessed(pixels, info, *preprocessor_), DataLayout::NHWC);
        return true;
    }
    if (storage_type(info.data_type()) == DataType::S8)
        for (float &pixel : pixels) pixel -= 128;
    const Walk walk = tensor_walk(info, DataLayout::NHWC);
    scatter(from_floats(pixels, walk.shape, info.data_type()), tensor, walk);
    return true;
}

TopNPredictionsAccessor::TopNPredictionsAccessor(const std::string &labels_path, size_t top_n,
                                                 std::ostream &output_stream)
    : path_(labels_path), labels_(read_labels(labels_path)), top_n_(top_n), stream_(output_stream)
{
}

bool TopNPredictionsAccessor::access_tensor(ITensor &tensor)
{
    // The classes are the first dimension, or the third of a (1, 1, classes) tensor.
    const TensorShape &shape = tensor.info()->tensor_shape();
    const size_t classes = shape[0] * shape[1] == 1 ? shape[2] : shape[0];
    check_label_count(path_, labels_, classes);
    stream_ << top_predictions(read_values(tensor, tensor.info()->data_layout()), classes, labels_, top_n_);
    return false;
}

bool SaveNumPyAccessor::access_tensor(ITensor &tensor)
{
    utils::save_to_npy(tensor, path_, is_fortran_);
    return false;
}

graph::ITensorAccessorUPtr get_random_accessor(PixelValue lower, PixelValue upper, std::random_device::result_type seed)
{
    return std::make_unique<RandomAccessor>(lower, upper, seed);
}

graph::ITensorAccessorUPtr get_weights_accessor(const std::string &path, const std::string &data_file,
                                                DataLayout file_layout)
{
    if (path.empty()) return std::make_unique<DummyAccessor>();
    return std::make_unique<NumPyBinLoader>(path + data_file, file_layout);
}

graph::ITensorAccessorUPtr get_input_accessor(const utils::CommonGraphParams &graph_parameters,
                                              std::unique_ptr<IPreprocessor> preprocessor, bool bgr)
{
    if (graph_parameters.image.empty()) return std::make_unique<DummyAccessor>();
    return std::make_unique<ImageAccessor>(graph_parameters.image, bgr, std::move(preprocessor));
}

graph::ITensorAccessorUPtr get_output_accessor(const utils::CommonGraphParams &graph_parameters, size_t top_n,
                                               bool /*is_validation*/, std::ostream &output_stream)
{
    if (graph_parameters.labels.empty()) return std::make_unique<DummyAccessor>(0);
    return std::make_unique<TopNPredictionsAccessor>(graph_parameters.labels, top_n, output_stream);
}

graph::ITensorAccessorUPtr get_save_npy_output_accessor(const std::string &npy_name, bool is_fortran)
{
    if (npy_name.empty()) return std::make_unique<DummyAccessor>(0);
    return std::make_unique<SaveNumPyAccessor>(npy_name, is_fortran);
}

TensorShape permute_shape(TensorShape tensor_shape, DataLayout in_data_layout, DataLayout out_data_layout)
{
    if (in_data_layout != out_data_layout)
        permute(tensor_shape,
                in_data_layout == DataLayout::NCHW ? PermutationVector(2U, 0U, 1U) : PermutationVector(1U, 2U, 0U));
    return tensor_shape;
}

} // namespace graph_utils
} // namespace arm_compute
