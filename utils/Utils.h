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

/// For a tensor that the host sees only while it is mapped, such as a CLTensor.
template <typename T>
using IfMappable = decltype(std::declval<T &>().map(true));

/// Calls `action` with the tensor mapped, and leaves it as it was.
template <typename T, typename Action>
void while_mapped(T &tensor, Action action)
{
    if (tensor.buffer() != nullptr) return action(static_cast<ITensor &>(tensor));
    tensor.map(true);
    try {
        action(static_cast<ITensor &>(tensor));
    } catch (...) {
        tensor.unmap();
        throw;
    }
    tensor.unmap();
}
} // namespace detail

/// These two do nothing for a tensor in host memory. The other functions here map a CLTensor themselves.
inline void map(ITensor & /*tensor*/, bool /*blocking*/) {}
inline void unmap(ITensor & /*tensor*/) {}
template <typename T>
detail::IfMappable<T> map(T &tensor, bool blocking)
{
    tensor.map(blocking);
}
template <typename T>
detail::IfMappable<T> unmap(T &tensor)
{
    tensor.unmap();
}

/// Reads an npy file into a tensor, whose shape is the reverse of the array's.
class NPYLoader {
public:
    /// An array of three or more dimensions is permuted from `file_layout` to the tensor's layout.
    void open(const std::string &npy_filename, DataLayout file_layout = DataLayout::NCHW);
    bool is_open() const { return array_ != nullptr; }
    /// The order of the file does not change what a tensor receives.
    bool is_fortran() const { return is_fortran_; }

    /// Gives the tensor the array's shape and layout.
    template <typename T>
    void init_tensor(T &tensor, DataType data_type) const
    {
        tensor.allocator()->init(info(data_type));
    }
    /// Converts between floating-point types. Throws if the shapes or any other types differ.
    void fill_tensor(ITensor &tensor) const;
    template <typename T>
    detail::IfMappable<T> fill_tensor(T &tensor) const
    {
        detail::while_mapped(tensor, [&](ITensor &mapped) { fill_tensor(mapped); });
    }

private:
    const detail::Array &array() const;
    TensorInfo info(DataType data_type) const;

    std::string path_;
    DataLayout layout_ = DataLayout::NCHW;
    bool is_fortran_ = false;
    std::shared_ptr<const detail::Array> array_;
};

/// The array's shape is the reverse of the tensor's.
void save_to_npy(const ITensor &tensor, const std::string &npy_filename, bool fortran_order);
template <typename T>
detail::IfMappable<T> save_to_npy(T &tensor, const std::string &npy_filename, bool fortran_order)
{
    detail::while_mapped(tensor, [&](ITensor &mapped) { save_to_npy(mapped, npy_filename, fortran_order); });
}

/// Writes one U8 picture: RGB888, or of one or three channels in either layout.
void save_to_ppm(const ITensor &tensor, const std::string &ppm_filename);
template <typename T>
detail::IfMappable<T> save_to_ppm(T &tensor, const std::string &ppm_filename)
{
    detail::while_mapped(tensor, [&](ITensor &mapped) { save_to_ppm(mapped, ppm_filename); });
}

/// Uniform stored values, without quantization, that depend only on the seed.
void fill_random_tensor(ITensor &tensor, std::random_device::result_type seed, double lower_bound, double upper_bound);
/// The same with a random seed.
void fill_random_tensor(ITensor &tensor, double lower_bound, double upper_bound);
template <typename T, typename... Arguments>
detail::IfMappable<T> fill_random_tensor(T &tensor, Arguments... arguments)
{
    detail::while_mapped(tensor, [&](ITensor &mapped) { fill_random_tensor(mapped, arguments...); });
}

/// Gives `dst` the shape of the product of `src0` and `src1`.
template <typename T>
void init_sgemm_output(T &dst, const ITensor &src0, const ITensor &src1, DataType data_type)
{
    TensorShape shape = src0.info()->tensor_shape();
    shape.set(0, src1.info()->dimension(0));
    dst.allocator()->init(TensorInfo(shape, 1, data_type));
}

} // namespace utils
} // namespace arm_compute
