#include "arm_compute/core/Version.h"

#include <gtest/gtest.h>

TEST(Version, BuildInformationBeginsWithTheVersionThatOneDnnReads)
{
    EXPECT_EQ(arm_compute::build_information().rfind("arm_compute_version=v53.1.0 Build options: {", 0), 0U);
}
