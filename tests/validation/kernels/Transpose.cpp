#include "src/core/kernels/Transpose.h"
#include "src/cpu/Kernels.h"
#include "tests/support/GuardedBuffer.h"
#include "tests/support/Random.h"

#include <gtest/gtest.h>

#include <cstring>

namespace arm_compute::test {
namespace {

TEST(TransposeKernel, MovesEveryByteAtEveryTail)
{
    Random random(1);
    for (const auto *kernel : cpu::usable_kernels<kernels::TransposeKernel>()) {
        const size_t size = kernel->element_size;
        for (size_t trial = 0; trial < 105; ++trial) {
            const size_t rows = trial % 35 + 1, columns = random.between(1, random.pick<size_t>({4, 35}));
            const size_t src_stride = (columns + random.between(0, 2)) * size,
                         dst_stride = (rows + random.between(0, 2)) * size;
            const Flush flush = random.pick({Flush::End, Flush::Start});
            const GuardedBuffer src((rows - 1) * src_stride + columns * size, flush),
                dst((columns - 1) * dst_stride + rows * size, flush);
            for (size_t i = 0; i < src.size(); ++i) src.data()[i] = uint8_t(random.between(0, 254));

            std::vector<uint8_t> expected(dst.size(), GuardedBuffer::canary);
            for (size_t row = 0; row < rows; ++row)
                for (size_t column = 0; column < columns; ++column)
                    std::memcpy(&expected[column * dst_stride + row * size],
                                src.data() + row * src_stride + column * size, size);
            kernel->run({src.data(), dst.data(), ptrdiff_t(src_stride), ptrdiff_t(dst_stride), rows, columns});
            ASSERT_EQ(std::vector<uint8_t>(dst.data(), dst.data() + dst.size()), expected)
                << kernel->name << " " << rows << "x" << columns;
            ASSERT_TRUE(dst.slack_is_intact());
        }
    }
}

} // namespace
} // namespace arm_compute::test
