// D = alpha A B + beta C, on seeded matrices or on npy files.
#pragma once

#include "utils/Utils.h"
#include "utils/command_line/SimpleOption.h"
#include "utils/detail/Repeatable.h"

#include <chrono>
#include <deque>

namespace examples {

using namespace arm_compute;

/// `finish` waits for a run.
template <typename Matrix, typename Gemm, void (*finish)()>
class Sgemm final : public utils::Example, public utils::detail::Repeatable {
public:
    bool do_setup(int argc, char **argv) override
    {
        arguments_.assign(argv + 1, argv + argc);
        if (arguments_.empty()) arguments_ = {"7", "3", "5"};
        if (arguments_.front() == "--help") {
            std::cout << usage << '\n';
            return false;
        }
        from_files_ = next_is_file();
        const bool has_c = from_files_ ? load_matrices() : seed_matrices();
        const float alpha = arguments_.empty() ? 1 : next<float>("ALPHA");
        const float default_beta = from_files_ && has_c ? 1 : 0;
        const float beta = arguments_.empty() ? default_beta : next<float>("BETA");
        if (!arguments_.empty()) fail("unexpected argument " + arguments_.front());
        if (beta != 0 && !has_c) fail("BETA needs a C.npy");

        utils::init_sgemm_output(d_, a_, b_, DataType::F32);
        gemm_.configure(&a_, &b_, beta == 0 ? nullptr : &c_, &d_, alpha, beta);
        d_.allocator()->allocate();
        return true;
    }

    void compute_once() override
    {
        gemm_.run();
        finish();
    }

    void do_run() override
    {
        compute_once(); // A warm-up
        const auto start = std::chrono::steady_clock::now();
        compute_once();
        const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
        std::cout << "M=" << a_.info()->dimension(1) << " N=" << b_.info()->dimension(0)
                  << " K=" << a_.info()->dimension(0) << (from_files_ ? "" : ", seeded") << ": " << time.count()
                  << " ms\n";
        if (!from_files_) return;
        utils::save_to_npy(d_, "sgemm_out.npy", false);
        std::cout << "Wrote sgemm_out.npy\n";
    }

private:
    static constexpr const char *usage = "arguments: [M N K [ALPHA [BETA]]]\n"
                                         "       or: A.npy B.npy [C.npy] [ALPHA [BETA]]    which writes sgemm_out.npy\n"
                                         "ALPHA is 1 by default. BETA is 1 if there is a C.npy, and otherwise 0.";

    [[noreturn]] static void fail(const std::string &reason) { throw std::runtime_error(reason + '\n' + usage); }

    bool next_is_file() const
    {
        return !arguments_.empty() && !utils::SimpleOption<float>("").parse(arguments_.front());
    }

    template <typename T>
    T next(const std::string &name)
    {
        utils::SimpleOption<T> option(name);
        if (arguments_.empty()) fail(name + " is missing");
        if (!option.parse(arguments_.front())) fail(arguments_.front() + " is not a valid " + name);
        arguments_.pop_front();
        return option.value();
    }

    void load(Matrix &matrix, const std::string &name)
    {
        utils::NPYLoader loader;
        loader.open(next<std::string>(name));
        loader.init_tensor(matrix, DataType::F32);
        matrix.allocator()->allocate();
        loader.fill_tensor(matrix);
    }

    bool load_matrices()
    {
        load(a_, "A.npy");
        load(b_, "B.npy");
        const bool has_c = next_is_file();
        if (has_c) load(c_, "C.npy");
        return has_c;
    }

    static void seed(Matrix &matrix, unsigned int rows, unsigned int columns, unsigned int seed)
    {
        constexpr uint64_t max_elements = 1 << 28;
        if (rows == 0 || columns == 0 || uint64_t{rows} * columns > max_elements)
            fail("a matrix must have from 1 to 2^28 elements");
        matrix.allocator()->init(TensorInfo(TensorShape(columns, rows), 1, DataType::F32));
        matrix.allocator()->allocate();
        utils::fill_random_tensor(matrix, seed, -1, 1);
    }

    bool seed_matrices()
    {
        const auto m = next<unsigned int>("M");
        const auto n = next<unsigned int>("N");
        const auto k = next<unsigned int>("K");
        seed(a_, m, k, 0);
        seed(b_, k, n, 1);
        seed(c_, m, n, 2);
        return true;
    }

    std::deque<std::string> arguments_;
    bool from_files_ = false;
    Matrix a_, b_, c_, d_;
    Gemm gemm_;
};

} // namespace examples
