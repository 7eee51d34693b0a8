#include "tests/support/TemporaryFolder.h"
#include "tests/validation/utils/Tensors.h"
#include "utils/Utils.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

const Floats counting{0, 1, 2, 3, 4, 5};

Floats load(const std::string &bytes, Tensor tensor, DataLayout file_layout = DataLayout::NCHW)
{
    const TemporaryFolder folder;
    utils::NPYLoader loader;
    loader.open(folder.write("a.npy", bytes), file_layout);
    loader.fill_tensor(tensor);
    return stored(tensor);
}

Floats load_2x3(const std::string &bytes, DataType type = DataType::F32)
{
    return load(bytes, allocated(TensorShape(3U, 2U), type));
}

TEST(Npy, ReadsEachVersionAndOrder)
{
    for (const char version : {1, 2, 3}) {
        EXPECT_EQ(load_2x3(npy_bytes("<f4", "(2, 3)", bytes_of(counting), false, version)), counting);
        EXPECT_EQ(load_2x3(npy_bytes("<f4", "(2, 3)", bytes_of<float>({0, 3, 1, 4, 2, 5}), true, version)), counting);
    }
    EXPECT_EQ(load_2x3(npy_bytes("<f4", "(1L, 2L, 3L)", bytes_of(counting))), counting);
    EXPECT_EQ(
        load_2x3(npy_bytes(">i2", "(2, 3)", bytes_of<uint8_t>({0, 0, 0, 1, 0, 2, 0, 3, 0, 4, 0, 5})), DataType::S16),
        counting);
    EXPECT_EQ(load(npy_bytes("<f4", "()", bytes_of<float>({7})), allocated(TensorShape(1U))), Floats{7});
}

TEST(Npy, ConvertsOnlyBetweenFloatingPointTypes)
{
    const std::string floats = npy_bytes("<f4", "(2, 3)", bytes_of(counting));
    const std::string bytes = npy_bytes("|u1", "(2, 3)", bytes_of<uint8_t>({0, 1, 2, 3, 4, 5}));
    EXPECT_EQ(load_2x3(floats, DataType::F16), counting);
    EXPECT_EQ(load_2x3(npy_bytes("<f8", "(2, 3)", bytes_of<double>({0, 1, 2, 3, 4, 5}))), counting);
    EXPECT_EQ(load_2x3(npy_bytes("<f2", "(2, 3)", bytes_of<uint16_t>({0, 0x3C00, 0x4000, 0x4200, 0x4400, 0x4500}))),
              counting);
    EXPECT_EQ(load_2x3(bytes, DataType::QASYMM8), counting);
    EXPECT_EQ(unless_refused("holds F32, but QASYMM8", [&] { load_2x3(floats, DataType::QASYMM8); }), "");
    EXPECT_EQ(unless_refused("holds U8, but F32", [&] { load_2x3(bytes); }), "");
}

TEST(Npy, PermutesToTheTensorsLayout)
{
    const auto file = [](const char *shape) { return npy_bytes("<f4", shape, bytes_of(counting)); };
    const auto nhwc = [](const TensorShape &shape) { return allocated(shape, DataType::F32, DataLayout::NHWC); };
    EXPECT_EQ(load(file("(2, 1, 3)"), nhwc(TensorShape(2U, 3U, 1U))), (Floats{0, 3, 1, 4, 2, 5}));
    EXPECT_EQ(load(file("(1, 3, 2)"), allocated(TensorShape(3U, 1U, 2U)), DataLayout::NHWC),
              (Floats{0, 2, 4, 1, 3, 5}));
    EXPECT_EQ(load(file("(1, 6, 1, 1)"), nhwc(TensorShape(6U))), counting);
    EXPECT_EQ(load(file("(2, 3)"), nhwc(TensorShape(3U, 2U))), counting);
}

TEST(Npy, WritesWhatNumPyWritesFromAPaddedTensor)
{
    const TemporaryFolder folder;
    const std::string c_order = npy_bytes("<f4", "(2, 3)", bytes_of(counting));
    utils::NPYLoader loader;
    loader.open(folder.write("in.npy", c_order));
    Tensor tensor;
    loader.init_tensor(tensor, DataType::F32);
    tensor.info()->extend_padding(PaddingSize(1));
    tensor.allocator()->allocate();
    loader.fill_tensor(tensor);
    utils::save_to_npy(tensor, folder.path("c.npy"), false);
    utils::save_to_npy(tensor, folder.path("f.npy"), true);
    EXPECT_EQ(folder.read("c.npy"), c_order);
    EXPECT_EQ(folder.read("f.npy"), npy_bytes("<f4", "(2, 3)", bytes_of<float>({0, 3, 1, 4, 2, 5}), true));
    EXPECT_EQ(unless_refused("No such file", [&] { utils::save_to_npy(tensor, folder.path("no/c.npy"), false); }), "");
}

TEST(Npy, RefusesFaultyFiles)
{
    const std::string data = bytes_of(counting);
    const std::string whole = npy_bytes("<f4", "(2, 3)", data);
    for (size_t size = 12; size < whole.size(); ++size)
        EXPECT_EQ(unless_refused("cut short", [&] { load_2x3(whole.substr(0, size)); }), "") << size;
    const std::pair<std::string, const char *> cases[] = {
        {"", "empty"},
        {"PK, the start of an npz file", "not an npy file"},
        {whole + "x", "too long"},
        {npy_bytes("<f4", "(2, 3)", data, false, 4), "version 4"},
        {npy_bytes("<f4", "(3, 2)", data), "shape is (3, 2), but (2, 3) is needed"},
        {npy_bytes("<f4", "(0, 3)", "", true), "shape is (0, 3)"},
        {npy_bytes("<f4", "(-2, 3)", data), "no valid shape"},
        {npy_bytes("<f4", "(2, 3", data), "no valid shape"},
        {npy_bytes("<f4", "(99999999999999999999999,)", data), "too large"},
        {npy_bytes("<f4", "(65536, 65536, 65536, 65536)", ""), "too large"},
        {npy_bytes("|O", "(2, 3)", data), "type '|O'"},
    };
    for (const auto &fault : cases) EXPECT_EQ(unless_refused(fault.second, [&] { load_2x3(fault.first); }), "");
}

} // namespace
} // namespace arm_compute::test
