#include "tests/support/TemporaryFolder.h"
#include "tests/validation/utils/Tensors.h"
#include "utils/GraphUtils.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using namespace graph_utils;

template <typename T>
Tensor holding(const std::vector<T> &values, Tensor tensor)
{
    std::memcpy(tensor.buffer(), values.data(), values.size() * sizeof(T));
    return tensor;
}

class ValidationLists : public testing::Test {
protected:
    ValidationLists()
    {
        folder_.write("a.ppm", "P3 1 1 255 1 2 3");
        folder_.write("my cat 2.ppm", "P3 1 1 255 4 5 6");
        params_.validation_path = folder_.path();
    }

    const utils::CommonGraphParams &listing(const std::string &lines)
    {
        params_.validation_file = folder_.write("list", lines);
        return params_;
    }

    TemporaryFolder folder_;
    utils::CommonGraphParams params_;
    std::ostringstream text_;
};

TEST_F(ValidationLists, FillEachBatchWithTheNextPicture)
{
    listing("\xEF\xBB\xBF"
            "a.ppm 0\r\nmy cat 2.ppm \t7 \r\nmy cat 2.ppm 1\r\n\r\n \r\n");
    std::string without_slash = folder_.path();
    without_slash.pop_back();
    for (const std::string &prefix : {folder_.path(), without_slash}) {
        ValidationInputAccessor input(params_.validation_file, prefix, nullptr, false, 0, 99, text_);
        Tensor tensor = allocated(TensorShape(1U, 1U, 3U, 2U));
        EXPECT_TRUE(input.access_tensor(tensor));
        EXPECT_EQ(stored(tensor), (Floats{1, 2, 3, 4, 5, 6}));
        EXPECT_TRUE(input.access_tensor(tensor));
        EXPECT_EQ(stored(tensor), (Floats{4, 5, 6, 4, 5, 6}));
        EXPECT_FALSE(input.access_tensor(tensor));
    }
}

TEST_F(ValidationLists, GiveTheTop1AndTop5Accuracy)
{
    params_.validation_range_start = 1;
    const auto output = get_output_accessor(listing("x 9\nx 5\nx 1\nx 0\nx 2\n"), 5, true, text_);
    Tensor scores = holding<float>({0, 1, 2, 3, 4, 5}, allocated(TensorShape(6U)));
    for (int i = 0; i < 4; ++i) EXPECT_TRUE(output->access_tensor(scores));
    EXPECT_FALSE(output->access_tensor(scores));
    EXPECT_EQ(text_.str(), "---------- Top 1 accuracy ----------\nPositive samples : 1\nNegative samples : 3\n"
                           "Accuracy : 0.25\n---------- Top 5 accuracy ----------\nPositive samples : 3\n"
                           "Negative samples : 1\nAccuracy : 0.75\n");
}

TEST_F(ValidationLists, NameTheLineThatIsWrong)
{
    const std::pair<const char *, std::string> cases[] = {
        {"a.ppm 0\na.ppm\n", "line 2: it must be"},
        {"a.ppm -1", "line 1: it must be"},
        {"\na.ppm cat", "line 2: it must be"},
        {"a.ppm 0\nb.ppm 0", "line 2: " + folder_.path("b.ppm")},
        {"\n\n", "lists 0 pictures"},
    };
    for (const auto &fault : cases)
        EXPECT_EQ(unless_refused(fault.second, [&] { get_input_accessor(listing(fault.first)); }), "");
    Tensor scores = allocated(TensorShape(3U));
    EXPECT_EQ(
        unless_refused("line 1: the class is 3", [&] { get_output_accessor(listing("x 3"))->access_tensor(scores); }),
        "");
    params_.validation_range_start = 1;
    EXPECT_EQ(unless_refused("none from number 1", [&] { get_input_accessor(listing("a.ppm 0")); }), "");
}

TEST(OutputAccessors, CompareWithAnNpyFileOfEitherLayout)
{
    const TemporaryFolder folder;
    const std::string path = folder.write("y", npy_bytes("<f4", "(2, 1, 2)", bytes_of<float>({1, 2, 3.00005F, 4.1F})));
    const TensorShape shape(2U, 2U, 1U);
    Tensor tensor = holding<float>({1, 3, 2, 4}, allocated(shape, DataType::F32, DataLayout::NHWC));
    std::ostringstream text;
    EXPECT_FALSE(get_npy_output_accessor(path, shape, DataType::F32, DataLayout::NCHW, text)->access_tensor(tensor));
    EXPECT_EQ(text.str(), "Results: 3 of 4 elements (75 %) match " + path + "\n");
    EXPECT_EQ(unless_refused("4 of F32", [&] { NumPyAccessor(path, shape, DataType::F16).access_tensor(tensor); }), "");
}

TEST(OutputAccessors, Print)
{
    Tensor tensor = holding<uint8_t>({7, 200}, allocated(TensorShape(2U), DataType::U8));
    std::ostringstream text;
    EXPECT_FALSE(get_print_output_accessor(text)->access_tensor(tensor));
    EXPECT_EQ(text.str(), "  7 200 \n\n");
}

TEST(OutputAccessors, WriteNumberedPictures)
{
    const TemporaryFolder folder;
    const auto bytes = [](const TensorShape &shape, DataLayout layout) {
        std::vector<char> letters{'a', 'b', 'c', 'd', 'e', 'f'};
        letters.resize(shape.total_size());
        return holding(letters, allocated(shape, DataType::U8, layout));
    };
    Tensor pictures[] = {bytes({1U, 2U}, DataLayout::NCHW),
                         bytes({2U, 1U, 3U}, DataLayout::NCHW),
                         bytes({3U, 2U}, DataLayout::NHWC),
                         {}};
    pictures[3].allocator()->init(TensorInfo(TensorShape(2U, 1U), Format::RGB888));
    pictures[3].allocator()->allocate();
    std::memcpy(pictures[3].buffer(), "uvwxyz", 6);

    PPMWriter writer(folder.path("p"), 4);
    for (Tensor &picture : pictures) EXPECT_EQ(writer.access_tensor(picture), &picture != &pictures[3]);
    EXPECT_EQ(folder.read("p0.ppm"), "P6\n1 2\n255\naaabbb");
    EXPECT_EQ(folder.read("p1.ppm"), "P6\n2 1\n255\nacebdf");
    EXPECT_EQ(folder.read("p2.ppm"), "P6\n2 1\n255\nabcdef");
    EXPECT_EQ(folder.read("p3.ppm"), "P6\n2 1\n255\nuvwxyz");
    Tensor floats = allocated(TensorShape(2U, 2U));
    EXPECT_EQ(unless_refused("not F32", [&] { writer.access_tensor(floats); }), "");
}

TEST(TargetHints, AreNumbered)
{
    EXPECT_EQ(set_target_hint(0), graph::Target::NEON);
    EXPECT_EQ(set_target_hint(2), graph::Target::CL);
    EXPECT_EQ(unless_refused("target 3", [] { set_target_hint(3); }), "");
}

} // namespace
} // namespace arm_compute::test
