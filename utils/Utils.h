#pragma once

#include "arm_compute/core/Helpers.h"
#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/core/Window.h"
#include "arm_compute/runtime/Tensor.h"

#include <iostream>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace arm_compute {
namespace utils {

class Example {
public:
    virtual ~Example() = default;

    /// False ends the program successfully without a run, as after --help. Throw to fail.
    virtual bool do_setup(int /*argc*/, char ** /*argv*/) { return true; }
    virtual void do_run() {}
    virtual void do_teardown() {}
};

/// Ends with "Test passed" and returns 0, or with the error and "Test FAILED" and returns -1.
int run_example(int argc, char **argv, std::unique_ptr<Example> example);

template <typename T>
int run_example(int argc, char **argv)
{
    return run_example(argc, argv, std::make_unique<T>());
}

namespace detail {
struct Array;
} // namespace detail

/// Reads an npy file into a tensor, whose shape is the reverse of the array's.
class NPYLoader {
public:
    /// An array of three or more dimensions is permuted from `file_layout` to the tensor's layout.
    void open(const std::string &npy_filename, DataLayout file_layout = DataLayout::NCHW);
    bool is_open() const { return array_ != nullptr; }
    /// The order of the file does not change what a tensor receives.
    bool is_fortran() const { return is_fortran_; }

    /// Gives the tensor the array's shape and layout.
    void init_tensor(Tensor &tensor, DataType data_type) const;
    /// Converts between floating-point types. Throws if the shapes or any other types differ.
    void fill_tensor(ITensor &tensor) const;

private:
    const detail::Array &array() const;

    std::string path_;
    DataLayout layout_ = DataLayout::NCHW;
    bool is_fortran_ = false;
    std::shared_ptr<const detail::Array> array_;
};

/// The array's shape is the reverse of the tensor's.
void save_to_npy(const ITensor &tensor, const std::string &npy_filename, bool fortran_order);

/// Uniform stored values, without quantization, that depend only on the seed.
void fill_random_tensor(ITensor &tensor, std::random_device::result_type seed, double lower_bound, double upper_bound);
/// The same with a random seed.
void fill_random_tensor(ITensor &tensor, double lower_bound, double upper_bound);

/// Gives `dst` the shape of the product of `src0` and `src1`.
void init_sgemm_output(Tensor &dst, const ITensor &src0, const ITensor &src1, DataType data_type);

} // namespace utils
} // namespace arm_compute
