// Configures a convolution twice: once by compiling its programs, and once from a cache file.
#include "arm_compute/runtime/CL/CLScheduler.h"
#include "arm_compute/runtime/CL/CLTensor.h"
#include "arm_compute/runtime/CL/Utils.h"
#include "arm_compute/runtime/CL/functions/CLConvolutionLayer.h"
#include "utils/Utils.h"

#include <chrono>

using namespace arm_compute;

namespace {

class Cache final : public utils::Example {
public:
    bool do_setup(int argc, char **argv) override
    {
        if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
            std::cout << "usage: cl_cache [FILE]    which writes FILE, or cache.bin\n";
            if (argv[1] != std::string("--help")) throw std::runtime_error("the command line is not valid");
            return false;
        }
        if (argc == 2) path_ = argv[1];
        // The library would keep the programs in the user's cache by itself. Here only the file is to have them.
        set_opencl_cache_path("");
        CLScheduler::get().default_init();
        seed(input_, TensorShape(16U, 32U, 32U));
        seed(weights_, TensorShape(16U, 3U, 3U, 8U));
        return true;
    }

    void do_run() override
    {
        const std::vector<uint8_t> compiled = first_result("Compiling");
        save_program_cache_to_file(path_);
        std::cout << "Saved " << CLKernelLibrary::get().get_built_programs().size() << " programs in " << path_ << '\n';

        // What a new process would start with.
        CLKernelLibrary::get().clear_programs_cache();
        restore_program_cache_from_file(path_);
        if (first_result("From the file") != compiled) throw std::runtime_error("the two results differ");
    }

private:
    static void seed(CLTensor &tensor, const TensorShape &shape)
    {
        tensor.allocator()->init(TensorInfo(shape, 1, DataType::F32, DataLayout::NHWC));
        tensor.allocator()->allocate();
        utils::fill_random_tensor(tensor, 1U, -1, 1);
    }

    std::vector<uint8_t> first_result(const char *how)
    {
        const auto start = std::chrono::steady_clock::now();
        CLTensor output;
        CLConvolutionLayer convolution;
        convolution.configure(&input_, &weights_, nullptr, &output, PadStrideInfo(1, 1, 1, 1));
        output.allocator()->allocate();
        convolution.run();
        CLScheduler::get().queue().finish();
        const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
        std::cout << how << ": " << time.count() << " ms to the first result\n";
        output.map();
        return {output.buffer(), output.buffer() + output.info()->total_size()};
    }

    std::string path_ = "cache.bin";
    CLTensor input_, weights_;
};

} // namespace

int main(int argc, char **argv)
{
    return utils::run_example<Cache>(argc, argv);
}
