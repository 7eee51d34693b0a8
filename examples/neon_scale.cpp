// Halves a picture with NEScale.
#include "arm_compute/runtime/NEON/functions/NEScale.h"
#include "utils/Utils.h"
#include "utils/detail/Picture.h"

using namespace arm_compute;

namespace {

class Scale final : public utils::Example {
public:
    bool do_setup(int argc, char **argv) override
    {
        const char *usage = "arguments: [PICTURE]    which writes PICTURE_out.ppm";
        if (argc > 2) throw std::runtime_error(usage);
        if (argc == 2) path_ = argv[1];
        if (path_ == "--help") {
            std::cout << usage << '\n';
            return false;
        }
        using namespace utils::detail;
        const Picture picture =
            path_.empty() ? blank_picture("", 640, 480) : decode_picture(path_, read_file(path_, 2047));

        // In NHWC, the red, green and blue of a pixel lie together. The output's size says how much to scale by.
        allocate(source_, picture.width, picture.height);
        allocate(result_, std::max<size_t>(picture.width / 2, 1), std::max<size_t>(picture.height / 2, 1));
        scale_.configure(&source_, &result_, ScaleKernelInfo(InterpolationPolicy::BILINEAR, BorderMode::REPLICATE));
        std::copy(picture.rgb.begin(), picture.rgb.end(), source_.buffer());
        return true;
    }

    void do_run() override { scale_.run(); }

    void do_teardown() override
    {
        std::cout << "Scaled " << size_of(source_) << " to " << size_of(result_) << '\n';
        if (path_.empty()) return;
        utils::save_to_ppm(result_, path_ + "_out.ppm");
        std::cout << "Wrote " << path_ << "_out.ppm\n";
    }

private:
    static void allocate(Tensor &image, size_t width, size_t height)
    {
        image.allocator()->init(TensorInfo(TensorShape(3U, width, height), 1, DataType::U8, DataLayout::NHWC));
        image.allocator()->allocate();
    }

    static std::string size_of(const Tensor &image)
    {
        return std::to_string(image.info()->dimension(1)) + "x" + std::to_string(image.info()->dimension(2));
    }

    std::string path_;
    Tensor source_, result_;
    NEScale scale_;
};

} // namespace

int main(int argc, char **argv)
{
    return utils::run_example<Scale>(argc, argv);
}
