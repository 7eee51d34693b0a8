// Every suite here is named Gpu*, so that scripts/test can give them a run of their own.
#pragma once

#include "arm_compute/runtime/CL/CLScheduler.h"
#include "arm_compute/runtime/CL/CLTensor.h"
#include "tests/support/TestTensor.h"
#include "tests/support/gpu/Device.h"

#include <cstring>
#include <gtest/gtest.h>

namespace arm_compute::test {

class GpuTest : public testing::Test {
protected:
    void SetUp() override
    {
        if (!open_test_device()) GTEST_SKIP() << "there is no OpenCL device";
    }
};

/// A copy of a host tensor, gaps included.
class OnDevice : public CLTensor {
public:
    explicit OnDevice(const ITensor &host)
    {
        allocator()->init(TensorInfo(*host.info()));
        allocator()->allocate();
        map();
        std::memcpy(buffer(), host.buffer(), info()->total_size());
        unmap();
    }

    TestTensor &read_into(TestTensor &host)
    {
        map();
        std::memcpy(host.buffer(), buffer(), info()->total_size());
        unmap();
        return host;
    }
};

/// What `action` writes to standard error.
template <typename Action>
std::string errors_written_by(Action action)
{
    testing::internal::CaptureStderr();
    try {
        action();
    } catch (const std::exception &error) {
        ADD_FAILURE() << error.what();
    }
    return testing::internal::GetCapturedStderr();
}

inline testing::AssertionResult mentions(const std::string &text, const std::string &words)
{
    if (text.find(words) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << text << "\" lacks \"" << words << '"';
}

} // namespace arm_compute::test
