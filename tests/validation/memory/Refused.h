#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>

namespace arm_compute::test {

inline void expect_refused(const std::string &cause, const std::function<void()> &action)
{
    try {
        action();
        ADD_FAILURE() << "no error about \"" << cause << '"';
    } catch (const std::runtime_error &error) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, error.what());
    }
}

} // namespace arm_compute::test
