#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(RightCommand, InspectNamesTheCommandThatOpensASavedFile)
{
    for (const auto& [file, command] : {std::pair("tuning-1.json", "tune"), std::pair("profile-1.json", "profile"),
             std::pair("doctor-1.json", "doctor"), std::pair("launch-1.json", "run"), std::pair("scale.cl", "build"),
             std::pair("workspace-2.kernelscope", "overrides list --workspace")}) {
        const Finished refused = cli({"inspect", frozenPath(file)});
        EXPECT_EQ(refused.status, 2) << file;
        EXPECT_THAT(refused.err, testing::EndsWith(std::string("a file for kernelscope-cli ") + command + "\n"));
    }
    EXPECT_THAT(cli({"inspect", frozenPath("settings-1.ini")}).err, testing::Not(HasSubstr("a file for")));
}

TEST(RightCommand, AComparisonOfTheHistoryIsNotTakenForALaunchWithWrongKeys)
{
    const Finished refused = cli({"run", frozenPath("attempt-1.json")});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("attempt-1.json: this is an A/B comparison from a kernel's history"));
}

} // namespace
} // namespace ks::test
