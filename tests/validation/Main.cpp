#include "tests/driver/OnGoogleTest.h"
#include "tests/support/Seed.h"

int main(int argc, char **argv)
{
    using namespace arm_compute::test;
    return status_of([&] {
        const Flags flags(argc, argv, googletest_prefix, Flags::Program::Suite);
        set_program_seed(flags.seed);
        return run_tests(flags);
    });
}
