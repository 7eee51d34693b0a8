#include "arm_compute/core/ITensorPack.h"
#include "arm_compute/runtime/Tensor.h"

#include <gtest/gtest.h>

namespace arm_compute::test {

namespace {

TensorInfo floats(const TensorShape &shape)
{
    return {shape, 1, DataType::F32};
}

float &at(const ITensor &tensor, const Coordinates &position)
{
    return *reinterpret_cast<float *>(tensor.ptr_to_element(position));
}

} // namespace

TEST(TensorInfo, IsDenseByDefault)
{
    TensorInfo info = floats(TensorShape(5, 3, 2));
    EXPECT_EQ(info.strides_in_bytes(), Strides(4, 20, 60));
    EXPECT_EQ(info.total_size(), 120U);
    EXPECT_EQ(info.dimension(DataLayoutDimension::CHANNEL), 2U);
    EXPECT_EQ(info.set_data_type(DataType::F16).strides_in_bytes(), Strides(2, 10, 30));
    EXPECT_EQ(TensorInfo(7, 2, Format::RGB888).strides_in_bytes(), Strides(3, 21));
    EXPECT_EQ(TensorInfo().total_size(), 0U);
    EXPECT_EQ(TensorInfo().set_tensor_shape(TensorShape(3)).set_data_type(DataType::S32).total_size(), 12U);
    EXPECT_THROW(TensorInfo(TensorShape(2, 2), Format::NV12), std::runtime_error);
}

TEST(TensorInfo, KeepsExplicitStridesAndItsFlags)
{
    TensorInfo info(TensorShape(5, 3), 1, DataType::F32, DataLayout::NHWC);
    info.set_are_values_constant(false).set_quantization_info({2, 3, true});
    info.init(info.tensor_shape(), 1, DataType::F32, Strides(12, 4, 0), 8, 1000);
    const TensorInfo copy = *info.clone();
    EXPECT_TRUE(copy == info);
    EXPECT_EQ(copy.tensor_shape(), TensorShape(5, 3));
    EXPECT_EQ(copy.offset_element_in_bytes(Coordinates(2, 1)), 36);
    EXPECT_EQ(copy.total_size(), 1000U);
    EXPECT_EQ(copy.data_layout(), DataLayout::NHWC);
    EXPECT_FALSE(copy.are_values_constant());
    EXPECT_TRUE(copy.quantization_info().is_dynamic());
}

TEST(TensorInfo, PaddingOnlyGrows)
{
    TensorInfo info = floats(TensorShape(5, 3, 2));
    EXPECT_TRUE(info.extend_padding(PaddingSize(1, 2, 0, 0)));
    EXPECT_TRUE(info.extend_padding(PaddingSize(0, 1, 2, 1)));
    EXPECT_FALSE(info.extend_padding(PaddingSize(1)));
    EXPECT_EQ(info.strides_in_bytes(), Strides(4, 32, 192));
    EXPECT_EQ(info.offset_first_element_in_bytes(), 36U);
    EXPECT_EQ(info.offset_element_in_bytes(Coordinates(-1, -1)), 0);
    EXPECT_EQ(info.total_size(), 384U);
    EXPECT_EQ(info.reset_padding().total_size(), 120U);
    EXPECT_THROW(info.set_is_resizable(false).extend_padding(PaddingSize(1)), std::runtime_error);

    TensorInfo vector = floats(TensorShape(5));
    vector.extend_padding(PaddingSize(1));
    EXPECT_EQ(vector.offset_first_element_in_bytes(), 32U);
    EXPECT_EQ(vector.total_size(), 84U);
}

TEST(Tensor, RefusesASizeThatOverflows)
{
    const TensorShape shape(SIZE_MAX / 4 + 2);
    ASSERT_TRUE(shape.is_valid());
    Tensor tensor;
    tensor.allocator()->init(floats(shape));
    float memory = 0;
    EXPECT_FALSE(tensor.info()->is_valid());
    EXPECT_THROW(tensor.allocator()->allocate(), std::runtime_error);
    EXPECT_FALSE(bool(tensor.allocator()->import_memory(&memory)));
}

TEST(Tensor, AllocatesAlignedZeros)
{
    Tensor tensor = nullptr;
    for (const size_t alignment : {0, 4, 4096}) {
        tensor.allocator()->init(floats(TensorShape(3)), alignment);
        tensor.allocator()->allocate();
        EXPECT_EQ(reinterpret_cast<uintptr_t>(tensor.buffer()) % std::max<size_t>(alignment, 64), 0U);
        EXPECT_EQ(std::exchange(at(tensor, Coordinates(2)), 1.F), 0.F);
        EXPECT_FALSE(tensor.info()->is_resizable());
    }
    EXPECT_THROW(tensor.allocator()->init(floats(TensorShape(3)), 48), std::runtime_error);
    tensor.allocator()->init(floats(TensorShape(4)));
    EXPECT_EQ(tensor.buffer(), nullptr) << "the old memory is too small";
}

TEST(Tensor, BorrowsMemoryAgainAndAgain)
{
    alignas(16) float memory[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    Tensor tensor;
    tensor.allocator()->init(floats(TensorShape(4)));
    EXPECT_FALSE(bool(tensor.allocator()->import_memory(nullptr)));
    EXPECT_EQ(tensor.buffer(), nullptr);
    for (int first = 0; first < 4; ++first) {
        tensor.allocator()->allocate();
        ASSERT_TRUE(bool(tensor.allocator()->import_memory(memory + first)));
        EXPECT_FALSE(bool(tensor.allocator()->import_memory(tensor.buffer() + 1)));
        EXPECT_EQ(&at(tensor, Coordinates(3)), memory + first + 3);
        tensor.allocator()->free();
        EXPECT_EQ(tensor.buffer(), nullptr);
        EXPECT_EQ(tensor.info()->total_size(), 16U);
        EXPECT_TRUE(tensor.info()->is_resizable());
    }
    tensor.allocator()->init(floats(TensorShape(4)), 16);
    EXPECT_FALSE(bool(tensor.allocator()->import_memory(memory + 1)));
}

TEST(Tensor, AViewSharesMemoryThatSurvivesMovesAndFree)
{
    Tensor parent;
    parent.allocator()->init(floats(TensorShape(4, 3)));
    parent.allocator()->allocate();
    at(parent, Coordinates(2, 2)) = 7;
    Tensor moved = std::move(parent);
    Tensor view;
    TensorInfo box = floats(TensorShape(2, 2));
    EXPECT_THROW(view.allocator()->init(*moved.allocator(), Coordinates(3, 0), box), std::runtime_error);
    view.allocator()->init(*moved.allocator(), Coordinates(1, 1), box);
    moved.allocator()->free();
    EXPECT_EQ(at(view, Coordinates(1, 1)), 7.F);
}

TEST(Tensor, CopiesBetweenAnyStrides)
{
    float values[6] = {0, 1, 2, 3, 4, 5};
    for (const Strides &strides : {Strides(4, 12), Strides(8, 4)}) {
        for (const unsigned padding : {0, 2}) {
            TensorInfo from;
            from.init(TensorShape(3, 2), 1, DataType::F32, strides, 0, sizeof(values));
            Tensor src;
            src.allocator()->soft_init(from);
            ASSERT_TRUE(bool(src.allocator()->import_memory(values)));
            Tensor dst;
            dst.allocator()->init(floats(TensorShape(3, 3)));
            dst.info()->extend_padding(PaddingSize(padding));
            EXPECT_THROW(dst.copy_from(src), std::runtime_error);
            dst.allocator()->allocate();
            dst.copy_from(src);
            for (int i = 0; i < 6; ++i) EXPECT_EQ(at(dst, {i % 3, i / 3}), at(src, {i % 3, i / 3}));
            EXPECT_THROW(src.copy_from(dst), std::runtime_error);
        }
    }
}

TEST(ITensorPack, FindsReplacesAndRemovesSlots)
{
    Tensor tensors[20];
    const Tensor read_only;
    ITensorPack pack{{ACL_SRC, &read_only}, {ACL_DST, &tensors[0]}};
    EXPECT_EQ(pack.get_tensor(ACL_SRC), nullptr);
    EXPECT_EQ(pack.get_const_tensor(ACL_SRC), &read_only);
    EXPECT_EQ(pack.get_const_tensor(ACL_DST), &tensors[0]);
    for (int i = 0; i < 20; ++i) pack.add_tensor(i, &tensors[i]);
    EXPECT_EQ(pack.size(), 21U);
    for (int i = 0; i < 20; ++i) {
        EXPECT_EQ(pack.get_tensor(i), &tensors[i]);
        pack.remove_tensor(i);
        EXPECT_EQ(pack.get_const_tensor(i), nullptr);
    }
    EXPECT_EQ(pack.size(), 1U);
}

} // namespace arm_compute::test
