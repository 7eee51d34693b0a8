// Turns an image from NCHW into NHWC. Shapes and permutations name the fastest dimension first.
#include "arm_compute/runtime/NEON/functions/NEPermute.h"
#include "utils/Utils.h"

using namespace arm_compute;

namespace {

class Permute final : public utils::Example {
public:
    void do_run() override
    {
        Tensor planar, interleaved;
        planar.allocator()->init(TensorInfo(TensorShape(4U, 3U, 2U), 1, DataType::F32)); // Width, height, channels

        // Dimension i of the output, whose shape `configure` fills in, is dimension order[i] of the input.
        NEPermute permute;
        permute.configure(&planar, &interleaved, PermutationVector(2U, 0U, 1U));
        interleaved.info()->set_data_layout(DataLayout::NHWC);
        planar.allocator()->allocate();
        interleaved.allocator()->allocate();
        utils::fill_random_tensor(planar, 0, -1, 1);
        permute.run();

        const auto value = [](const Tensor &tensor, const Coordinates &at) {
            return *reinterpret_cast<const float *>(tensor.ptr_to_element(at));
        };
        Window window;
        window.use_tensor_dimensions(planar.info()->tensor_shape());
        execute_window_loop(window, [&](const Coordinates &at) {
            if (value(planar, at) != value(interleaved, Coordinates(at.z(), at.x(), at.y())))
                throw std::runtime_error("an element is in the wrong place");
        });
        std::cout << "Element (x, y, channel) is now at (channel, x, y)\n";
    }
};

} // namespace

int main(int argc, char **argv)
{
    return utils::run_example<Permute>(argc, argv);
}
