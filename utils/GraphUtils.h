#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/core/Utils.h"
#include "arm_compute/core/types/IOFormatInfo.h"
#include "arm_compute/graph/Graph.h"
#include "arm_compute/graph/ITensorAccessor.h"
#include "arm_compute/graph/Types.h"
#include "arm_compute/runtime/Tensor.h"
#include "utils/CommonGraphOptions.h"

#include <array>
#include <iostream>
#include <random>
#include <string>
#include <vector>

namespace arm_compute {
namespace utils {
namespace detail {
class Accuracy;
struct Array;
} // namespace detail
} // namespace utils

namespace graph_utils {

/// Turns pixel values from 0 to 255 into what a network expects, in place.
class IPreprocessor {
public:
    virtual ~IPreprocessor() = default;
    virtual void preprocess(ITensor &tensor) = 0;
};

/// `(pixel - mean) * scale`. `mean` is in RGB order, and `bgr` says that the tensor is not.
class CaffePreproccessor : public IPreprocessor {
public:
    CaffePreproccessor(std::array<float, 3> mean = {{0, 0, 0}}, bool bgr = true, float scale = 1.F);
    void preprocess(ITensor &tensor) override;

private:
    std::array<float, 3> mean_;
    float scale_;
};

/// Maps 0 to `min_range` and 255 to `max_range`.
class TFPreproccessor : public IPreprocessor {
public:
    TFPreproccessor(float min_range = -1.F, float max_range = 1.F) : min_(min_range), max_(max_range) {}
    void preprocess(ITensor &tensor) override;

private:
    float min_;
    float max_;
};

/// Touches nothing, and allows `maximum` passes in each run, or any number if that is 0.
class DummyAccessor final : public graph::ITensorAccessor {
public:
    DummyAccessor(unsigned int maximum = 1) : maximum_(maximum) {}
    bool access_tensor(ITensor &tensor) override;
    bool access_tensor_data() override { return false; }

private:
    unsigned int maximum_;
    unsigned int calls_ = 0;
};

/// Uniform stored values between two bounds, which are of the tensor's type.
class RandomAccessor final : public graph::ITensorAccessor {
public:
    RandomAccessor(PixelValue lower, PixelValue upper, std::random_device::result_type seed = 0)
        : lower_(lower), upper_(upper), seed_(seed)
    {
    }
    bool access_tensor(ITensor &tensor) override;

private:
    PixelValue lower_;
    PixelValue upper_;
    std::random_device::result_type seed_;
};

/// Loads an npy file, as utils::NPYLoader does. As an input it allows one pass in each run.
class NumPyBinLoader final : public graph::ITensorAccessor {
public:
    NumPyBinLoader(std::string filename, DataLayout file_layout = DataLayout::NCHW)
        : path_(std::move(filename)), layout_(file_layout)
    {
    }
    bool access_tensor(ITensor &tensor) override;

private:
    std::string path_;
    DataLayout layout_;
    DummyAccessor once_;
};

/// Loads a JPEG, PNG, PPM or npy picture, scaled to cover the tensor and cropped, and allows one pass in each run.
/// Without a preprocessor an 8-bit tensor receives the pixels themselves, less 128 if it is signed.
/// An npy array of the tensor's shape, unless of unsigned bytes, is loaded as it is.
class ImageAccessor final : public graph::ITensorAccessor {
public:
    ImageAccessor(std::string filename, bool bgr = true, std::unique_ptr<IPreprocessor> preprocessor = nullptr)
        : path_(std::move(filename)), bgr_(bgr), preprocessor_(std::move(preprocessor))
    {
    }
    bool access_tensor(ITensor &tensor) override;

private:
    std::string path_;
    bool bgr_;
    std::unique_ptr<IPreprocessor> preprocessor_;
    DummyAccessor once_;
};

/// Prints the best classes of each batch, and ends the run.
class TopNPredictionsAccessor final : public graph::ITensorAccessor {
public:
    TopNPredictionsAccessor(const std::string &labels_path, size_t top_n = 5, std::ostream &output_stream = std::cout);
    bool access_tensor(ITensor &tensor) override;

private:
    std::string path_;
    std::vector<std::string> labels_;
    size_t top_n_;
    std::ostream &stream_;
};

/// Saves the tensor as an npy file, and ends the run.
class SaveNumPyAccessor final : public graph::ITensorAccessor {
public:
    SaveNumPyAccessor(std::string npy_name, bool is_fortran = false)
        : path_(std::move(npy_name)), is_fortran_(is_fortran)
    {
    }
    bool access_tensor(ITensor &tensor) override;

private:
    std::string path_;
    bool is_fortran_;
};

/// Loads the pictures of a list as ImageAccessor does, one for each batch, and then ends the run.
/// Each line is a name, which `images_path` is put before, and a class. `start` and `end` count from 0 and are
/// included.
class ValidationInputAccessor final : public graph::ITensorAccessor {
public:
    ValidationInputAccessor(const std::string &image_list, const std::string &images_path,
                            std::unique_ptr<IPreprocessor> preprocessor = nullptr, bool bgr = true,
                            unsigned int start = 0, unsigned int end = 0, std::ostream &output_stream = std::cout);
    bool access_tensor(ITensor &tensor) override;

private:
    std::vector<std::string> pictures_;
    std::unique_ptr<IPreprocessor> preprocessor_;
    bool bgr_;
    std::ostream &stream_;
    size_t next_ = 0;
};

/// Scores the results for the same list, and after the last prints the top-1 and top-5 accuracy.
class ValidationOutputAccessor final : public graph::ITensorAccessor {
public:
    ValidationOutputAccessor(const std::string &image_list, std::ostream &output_stream = std::cout,
                             unsigned int start = 0, unsigned int end = 0);
    /// Starts the list again.
    void reset();
    bool access_tensor(ITensor &tensor) override;

private:
    std::shared_ptr<utils::detail::Accuracy> accuracy_;
    std::ostream &stream_;
};

/// Prints how many elements match an npy file's, floats within 1e-4 and integers exactly, and ends the run.
/// `shape` is that of the tensor, and `data_layout` that of the file.
class NumPyAccessor final : public graph::ITensorAccessor {
public:
    NumPyAccessor(std::string npy_path, TensorShape shape, DataType data_type,
                  DataLayout data_layout = DataLayout::NCHW, std::ostream &output_stream = std::cout);
    bool access_tensor(ITensor &tensor) override;

private:
    std::string path_;
    TensorShape shape_;
    DataType type_;
    DataLayout layout_;
    std::ostream &stream_;
    std::shared_ptr<const utils::detail::Array> expected_;
};

/// Prints the tensor, and ends the run.
class PrintAccessor final : public graph::ITensorAccessor {
public:
    PrintAccessor(std::ostream &output_stream = std::cout, IOFormatInfo io_fmt = IOFormatInfo())
        : stream_(output_stream), format_(std::move(io_fmt))
    {
    }
    bool access_tensor(ITensor &tensor) override;

private:
    std::ostream &stream_;
    IOFormatInfo format_;
};

/// Saves NAME0.ppm, NAME1.ppm and so on. It ends the run after `maximum` of them, or never if that is 0.
class PPMWriter : public graph::ITensorAccessor {
public:
    PPMWriter(std::string name, unsigned int maximum = 1) : name_(std::move(name)), maximum_(maximum) {}
    bool access_tensor(ITensor &tensor) override;

private:
    std::string name_;
    unsigned int maximum_;
    unsigned int written_ = 0;
};

graph::ITensorAccessorUPtr get_print_output_accessor(std::ostream &output_stream = std::cout);
graph::ITensorAccessorUPtr get_random_accessor(PixelValue lower, PixelValue upper,
                                               std::random_device::result_type seed = 0);

// Each of these gives a DummyAccessor when its path, image or labels are empty. A validation file comes first.
graph::ITensorAccessorUPtr get_weights_accessor(const std::string &path, const std::string &data_file,
                                                DataLayout file_layout = DataLayout::NCHW);
graph::ITensorAccessorUPtr get_input_accessor(const utils::CommonGraphParams &graph_parameters,
                                              std::unique_ptr<IPreprocessor> preprocessor = nullptr, bool bgr = true);
graph::ITensorAccessorUPtr get_output_accessor(const utils::CommonGraphParams &graph_parameters, size_t top_n = 5,
                                               bool is_validation = false, std::ostream &output_stream = std::cout);
graph::ITensorAccessorUPtr get_npy_output_accessor(const std::string &npy_path, TensorShape shape, DataType data_type,
                                                   DataLayout data_layout = DataLayout::NCHW,
                                                   std::ostream &output_stream = std::cout);
graph::ITensorAccessorUPtr get_save_npy_output_accessor(const std::string &npy_name, bool is_fortran = false);

TensorShape permute_shape(TensorShape tensor_shape, DataLayout in_data_layout, DataLayout out_data_layout);

/// 0 is NEON, and 1 or 2 is CL.
graph::Target set_target_hint(int target);

} // namespace graph_utils
} // namespace arm_compute

// Last, since it uses DummyAccessor.
#include "utils/DetectionOutputAccessor.h"
