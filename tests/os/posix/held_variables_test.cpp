#include "core/os/bare/posix/held_variables.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace ks::test {
namespace {

TEST(HeldVariables, ComeBackAsTheyWere)
{
    ::setenv("KS_FULL", ":a=b", 1);
    ::setenv("KS_EMPTY", "", 1);
    ::unsetenv("KS_ABSENT");
    os::holdVariable("KS_FULL", std::nullopt);
    os::holdVariable("KS_EMPTY", "ours");
    os::holdVariable("KS_ABSENT", "ours");
    EXPECT_STREQ(std::getenv("KS_FULL"), nullptr);
    EXPECT_STREQ(std::getenv("KS_EMPTY"), "ours");
    EXPECT_STREQ(std::getenv("KS_ABSENT"), "ours");

    os::restoreHeldVariables();
    EXPECT_STREQ(std::getenv("KS_FULL"), ":a=b");
    EXPECT_STREQ(std::getenv("KS_EMPTY"), "");
    EXPECT_STREQ(std::getenv("KS_ABSENT"), nullptr);
    EXPECT_STREQ(std::getenv("KERNELSCOPE_HELD_KS_FULL"), nullptr);
}

} // namespace
} // namespace ks::test
