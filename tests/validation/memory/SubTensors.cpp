#include "arm_compute/runtime/NEON/functions/NEActivationLayer.h"
#include "arm_compute/runtime/SubTensor.h"
#include "tests/validation/memory/Refused.h"

#include <numeric>

namespace arm_compute::test {
namespace {

TEST(SubTensors, AFunctionReadsAndWritesOnlyItsBoxes)
{
    Tensor whole;
    whole.allocator()->init(TensorInfo(TensorShape(4U, 3U), 1, DataType::F32));
    SubTensor rows(&whole, TensorShape(4U, 2U), Coordinates(0, 1));
    SubTensor source(&rows, TensorShape(2U, 2U), Coordinates(2, 0)), target(&whole, TensorShape(2U, 2U), Coordinates());
    NEActivationLayer negate;
    negate.configure(&source, &target, ActivationLayerInfo(ActivationLayerInfo::ActivationFunction::LINEAR, -1, 0));
    EXPECT_EQ(source.buffer(), nullptr);

    whole.allocator()->allocate();
    auto *values = reinterpret_cast<float *>(whole.buffer());
    std::iota(values, values + 12, 0.F);
    negate.run();
    EXPECT_EQ(std::vector(values, values + 12), std::vector<float>({-6, -7, 2, 3, -10, -11, 6, 7, 8, 9, 10, 11}));
    EXPECT_EQ(source.ptr_to_element(Coordinates(1, 1)), whole.ptr_to_element(Coordinates(3, 2)));
    EXPECT_EQ(source.info()->clone()->total_size(), 4 * sizeof(float));
}

TEST(SubTensors, ExtendTheParentOnlyWhenAsked)
{
    Tensor whole;
    whole.allocator()->init(TensorInfo(1, DataType::U8));
    SubTensor part(&whole, TensorShape(), Coordinates(0, 0, 2), true);
    part.info()->set_tensor_shape(TensorShape(4U, 3U, 5U));
    EXPECT_EQ(whole.info()->tensor_shape(), TensorShape(4U, 3U, 7U));
    EXPECT_EQ(part.info()->offset_first_element_in_bytes(), 24U);

    expect_refused("do not fit", [&] { SubTensor(&whole, TensorShape(4U), Coordinates(1)); });
    expect_refused("negative", [&] { SubTensor(&whole, TensorShape(1U), Coordinates(-1)); });
    expect_refused("parent is null", [&] { SubTensor(nullptr, TensorShape(1U), Coordinates()); });
    whole.allocator()->allocate();
    expect_refused("do not fit", [&] { part.info()->set_tensor_shape(TensorShape(4U, 3U, 6U)); });
    EXPECT_EQ(SubTensor(&whole, TensorShape(5U), Coordinates(), true).buffer(), nullptr);
}

} // namespace
} // namespace arm_compute::test
