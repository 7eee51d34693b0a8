// Moves values between plain arrays and tensors, whatever the tensors' strides.
#include "arm_compute/runtime/SubTensor.h"
#include "utils/Utils.h"

#include <cstring>
#include <numeric>

using namespace arm_compute;

namespace {

class CopyObjects final : public utils::Example {
public:
    void do_run() override
    {
        const TensorShape shape(4U, 3U, 2U);
        std::vector<float> source(shape.total_size()), copy(source.size());
        std::iota(source.begin(), source.end(), 0.F);

        // The rows of a box within a larger tensor do not follow each other in memory.
        Tensor whole;
        whole.allocator()->init(TensorInfo(TensorShape(6U, 5U, 2U), 1, DataType::F32));
        whole.allocator()->allocate();
        SubTensor box(&whole, shape, Coordinates(1, 1, 0));

        // In, an element at a time.
        Window elements;
        elements.use_tensor_dimensions(shape);
        Iterator element(&box, elements);
        execute_window_loop(
            elements,
            [&](const Coordinates &at) { *reinterpret_cast<float *>(element.ptr()) = source[coords2index(shape, at)]; },
            element);

        // Out, a row at a time: this window leaves the first dimension to memcpy.
        Window rows;
        rows.use_tensor_dimensions(shape, Window::DimY);
        Iterator row(&box, rows);
        execute_window_loop(
            rows,
            [&](const Coordinates &at) {
                std::memcpy(&copy[coords2index(shape, at)], row.ptr(), shape.x() * sizeof(float));
            },
            row);

        if (copy != source) throw std::runtime_error("the copy differs from its source");
        std::cout << "Copied " << copy.size() << " values into a tensor and back\n";
    }
};

} // namespace

int main(int argc, char **argv)
{
    return utils::run_example<CopyObjects>(argc, argv);
}
