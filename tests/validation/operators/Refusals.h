#pragma once

#include "arm_compute/core/Error.h"

#include <gtest/gtest.h>

namespace arm_compute::test {

/// Whether `status` is a refusal whose message has all the `words`.
inline testing::AssertionResult refuses(const Status &status, std::initializer_list<const char *> words)
{
    if (status) return testing::AssertionFailure() << "it was accepted";
    for (const char *word : words)
        if (status.error_description().find(word) == std::string::npos)
            return testing::AssertionFailure() << '"' << status.error_description() << "\" lacks \"" << word << '"';
    return testing::AssertionSuccess();
}

} // namespace arm_compute::test
