#include "core/present/command_line.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(CommandLine, LeavesOutWhatIsNotGiven)
{
    present::CommandLine line("explain");
    line.number("--capacity", 0).number("--top", {}).option("--rules", "").flag("--json", false).files({"a.log", "-"});
    EXPECT_THAT(line.words(), ElementsAre("explain", "a.log", "-", "--capacity", "0"));
    EXPECT_THAT(present::CommandLine().flag("--json").words(), IsEmpty());
}

TEST(CommandLine, AnOperandIsNeverReadAsAnOption)
{
    EXPECT_THAT(present::CommandLine("payload").file("a.om").operand("-o").flag("--json").words(),
        ElementsAre("payload", "--json", "--", "a.om", "-o"));
}

} // namespace
} // namespace ks::test
