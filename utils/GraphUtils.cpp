#include "utils/GraphUtils.h"

#include "utils/Utils.h"
#include "utils/detail/InputFile.h"
#include "utils/detail/Validation.h"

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

void load_picture(const std::string &path, bool bgr, IPreprocessor *preprocessor, ITensor &tensor)
{
    const InputFile file(path);
    if (file.fill_if_ready(tensor)) return;

    const ITensorInfo &info = *tensor.info();
    std::vector<float> pixels = file.pixels_for(info, Framing(), bgr);
    if (preprocessor) return write_values(tensor, preprocessed(pixels, info, *preprocessor), DataLayout::NHWC);
    if (storage_type(info.data_type()) == DataType::S8)
        for (float &pixel : pixels) pixel -= 128;
    const Walk walk = tensor_walk(info, DataLayout::NHWC);
    scatter(from_floats(pixels, walk.shape, info.data_type()), tensor, walk);
}

/// The first dimension, or the third of a (1, 1, classes) tensor.
size_t class_count(const ITensor &scores)
{
    const TensorShape &shape = scores.info()->tensor_shape();
    return shape[0] * shape[1] == 1 ? shape[2] : shape[0];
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
    load_picture(path_, bgr_, preprocessor_.get(), tensor);
    return true;
}

TopNPredictionsAccessor::TopNPredictionsAccessor(const std::string &labels_path, size_t top_n,
                                                 std::ostream &output_stream)
    : path_(labels_path), labels_(read_labels(labels_path)), top_n_(top_n), stream_(output_stream)
{
}

bool TopNPredictionsAccessor::access_tensor(ITensor &tensor)
{
    const size_t classes = class_count(tensor);
    check_label_count(path_, labels_, classes);
    stream_ << top_predictions(read_values(tensor, tensor.info()->data_layout()), classes, labels_, top_n_);
    return false;
}

bool SaveNumPyAccessor::access_tensor(ITensor &tensor)
{
    utils::save_to_npy(tensor, path_, is_fortran_);
    return false;
}

ValidationInputAccessor::ValidationInputAccessor(const std::string &image_list, const std::string &images_path,
                                                 std::unique_ptr<IPreprocessor> preprocessor, bool bgr,
                                                 unsigned int start, unsigned int end, std::ostream &output_stream)
    : preprocessor_(std::move(preprocessor)), bgr_(bgr), stream_(output_stream)
{
    std::vector<Sample> samples = read_samples(image_list, start, end);
    locate_pictures(samples, images_path);
    for (const Sample &sample : samples) pictures_.push_back(sample.picture);
}

bool ValidationInputAccessor::access_tensor(ITensor &tensor)
{
    if (next_ == pictures_.size()) return false;
    const ITensorInfo &info = *tensor.info();
    TensorInfo image(TensorShape(info.dimension(0), info.dimension(1), info.dimension(2)), 1, info.data_type(),
                     info.quantization_info());
    image.set_data_layout(info.data_layout());
    Tensor single;
    single.allocator()->init(image);
    single.allocator()->allocate();
    for (size_t batch = 0; batch < info.dimension(3) && next_ < pictures_.size(); ++batch, ++next_) {
        stream_ << '[' << next_ + 1 << '/' << pictures_.size() << "] Validating " << pictures_[next_] << '\n';
        load_picture(pictures_[next_], bgr_, preprocessor_.get(), single);
        copy_to_batch(single, tensor, batch);
    }
    return true;
}

ValidationOutputAccessor::ValidationOutputAccessor(const std::string &image_list, std::ostream &output_stream,
                                                   unsigned int start, unsigned int end)
    : accuracy_(std::make_shared<Accuracy>(read_samples(image_list, start, end))), stream_(output_stream)
{
}

void ValidationOutputAccessor::reset()
{
    accuracy_->reset();
}

bool ValidationOutputAccessor::access_tensor(ITensor &tensor)
{
    if (accuracy_->is_complete()) return false;
    accuracy_->add(read_values(tensor, tensor.info()->data_layout()), class_count(tensor));
    if (accuracy_->is_complete()) stream_ << accuracy_->report();
    return true;
}

NumPyAccessor::NumPyAccessor(std::string npy_path, TensorShape shape, DataType data_type, DataLayout data_layout,
                             std::ostream &output_stream)
    : path_(std::move(npy_path)), shape_(shape), type_(data_type), layout_(data_layout), stream_(output_stream),
      expected_(std::make_shared<Array>(read_npy(path_)))
{
}

bool NumPyAccessor::access_tensor(ITensor &tensor)
{
    const ITensorInfo &info = *tensor.info();
    const size_t count = info.tensor_shape().total_size();
    if (count != shape_.total_size() || info.data_type() != type_)
        refuse(path_, "it was to be compared with " + std::to_string(shape_.total_size()) + " elements of " +
                          string_from_data_type(type_) + ", but there are " + std::to_string(count) + " of " +
                          string_from_data_type(info.data_type()));
    Tensor expected;
    expected.allocator()->init(TensorInfo(info.tensor_shape(), 1, type_, info.data_layout()));
    expected.allocator()->allocate();
    fill_tensor(expected, *expected_, layout_, path_);

    const Array ours = to_array(tensor, info.data_layout()), theirs = to_array(expected, info.data_layout());
    const std::vector<float> our_values = to_floats(ours), their_values = to_floats(theirs);
    const size_t size = info.element_size();
    size_t matches = 0;
    for (size_t i = 0; i < count; ++i)
        matches += std::memcmp(&ours.bytes[i * size], &theirs.bytes[i * size], size) == 0 ||
                   (is_float(type_) && std::abs(our_values[i] - their_values[i]) <= 1e-4F);
    stream_ << "Results: " << matches << " of " << count << " elements ("
            << 100 * static_cast<double>(matches) / static_cast<double>(count) << " %) match " << path_ << '\n';
    return false;
}

bool PrintAccessor::access_tensor(ITensor &tensor)
{
    tensor.print(stream_, format_);
    return false;
}

bool PPMWriter::access_tensor(ITensor &tensor)
{
    utils::save_to_ppm(tensor, name_ + std::to_string(written_++) + ".ppm");
    return maximum_ == 0 || written_ < maximum_;
}

graph::ITensorAccessorUPtr get_print_output_accessor(std::ostream &output_stream)
{
    return std::make_unique<PrintAccessor>(output_stream);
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
    if (!graph_parameters.validation_file.empty())
        return std::make_unique<ValidationInputAccessor>(
            graph_parameters.validation_file, graph_parameters.validation_path, std::move(preprocessor), bgr,
            graph_parameters.validation_range_start, graph_parameters.validation_range_end);
    if (graph_parameters.image.empty()) return std::make_unique<DummyAccessor>();
    return std::make_unique<ImageAccessor>(graph_parameters.image, bgr, std::move(preprocessor));
}

graph::ITensorAccessorUPtr get_output_accessor(const utils::CommonGraphParams &graph_parameters, size_t top_n,
                                               bool /*is_validation*/, std::ostream &output_stream)
{
    if (!graph_parameters.validation_file.empty())
        return std::make_unique<ValidationOutputAccessor>(graph_parameters.validation_file, output_stream,
                                                          graph_parameters.validation_range_start,
                                                          graph_parameters.validation_range_end);
    if (graph_parameters.labels.empty()) return std::make_unique<DummyAccessor>(0);
    return std::make_unique<TopNPredictionsAccessor>(graph_parameters.labels, top_n, output_stream);
}

graph::ITensorAccessorUPtr get_npy_output_accessor(const std::string &npy_path, TensorShape shape, DataType data_type,
                                                   DataLayout data_layout, std::ostream &output_stream)
{
    if (npy_path.empty()) return std::make_unique<DummyAccessor>(0);
    return std::make_unique<NumPyAccessor>(npy_path, shape, data_type, data_layout, output_stream);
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

graph::Target set_target_hint(int target)
{
    if (target < 0 || target > 2) refuse("target " + std::to_string(target), "it must be 0 for NEON, or 1 or 2 for CL");
    return target == 0 ? graph::Target::NEON : graph::Target::CL;
}

} // namespace graph_utils
} // namespace arm_compute
