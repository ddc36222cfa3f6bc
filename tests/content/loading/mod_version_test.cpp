#include "content/loading/mod_version.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

TEST(ModVersion, IsComparedByItsNumbers) {
    for (const char* requirement : {"", "1", "1.9", "v1.10", ">=1.2, <2", "=1.10", "<=1.10", "> 1.9", "==1.10.3"})
        EXPECT_EQ(meets_requirement("1.10.3-beta", requirement), true) << requirement;
    for (const char* requirement : {"1.11", "2", "<1.10", ">1.10", "=1.1", ">=1, <1.5"})
        EXPECT_EQ(meets_requirement("1.10.3", requirement), false) << requirement;
    for (const char* requirement : {"latest", "=>1", "1.x", ">="})
        EXPECT_EQ(meets_requirement("1", requirement), std::nullopt) << requirement;
}

} // namespace
} // namespace totality
