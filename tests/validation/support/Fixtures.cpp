// A fixture that noticed nothing would let every other test pass.
#include "tests/support/Everywhere.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(Fixtures, NoticeWrongAndUnwrittenElements)
{
    TestTensor tensor(TensorShape(2, 2));
    const Expected expected = within({1, 2, 3, 4}, 0, 0.25);
    EXPECT_NE(mismatch(tensor, expected), "");
    tensor.assign({1, 2, 3.5, 4});
    EXPECT_EQ(mismatch(tensor, expected), "element (0, 1) of (2, 2) is 3.5, not 3 within 0.25; 1 are wrong");
    tensor.set(2, 3.25);
    EXPECT_EQ(mismatch(tensor, expected), "");
    EXPECT_NE(mismatch_anywhere(tensor, expected, [] {}), "");
}

TEST(Fixtures, NoticeWritesBetweenAndBeforeElements)
{
    for (const ptrdiff_t offset : {-1, 8}) {
        const TestTensor tensor(TensorShape(2, 2), DataType::F32, DataLayout::NHWC, {Gaps::BetweenRows});
        EXPECT_TRUE(tensor.gaps_are_intact());
        tensor.buffer()[offset] = 0;
        EXPECT_FALSE(tensor.gaps_are_intact());
    }
}

TEST(Fixtures, RoundAndSaturateNarrowTypes)
{
    TestTensor halves(TensorShape(2), DataType::F16);
    halves.assign({2049, 0.5});
    EXPECT_EQ(halves.values(), (std::vector<double>{2048, 0.5}));

    TestTensor bytes(TensorInfo(TensorShape(3), 1, DataType::QASYMM8, QuantizationInfo(0.5f, 10)));
    bytes.assign({-100, 1.1, 1000});
    EXPECT_EQ(bytes.bytes(), (std::vector<uint8_t>{0, 12, 255}));
    EXPECT_EQ(bytes.values(), (std::vector<double>{-5, 1, 122.5}));
}

} // namespace
} // namespace arm_compute::test
