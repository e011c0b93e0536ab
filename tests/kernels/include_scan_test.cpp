#include "core/runtime/protocol/include_scan.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(IncludeScan, FindsEveryNamedFileAndNothingElse)
{
    const std::string text = R"(#include "a.h"
  #  include<b/include.h>
#if __has_include ( "c.h" ) && __has_include(<d.h>)
/* include */ #include /* why */ "e>.h"
#include MACRO // "no.h"
include "no.h"
#include ""
#include "open.h
#include)";
    std::vector<std::string> spelled;
    std::ranges::transform(runtime::includedNamesIn(text), std::back_inserter(spelled),
        [&](const runtime::IncludedName& each) { return text.substr(each.spelled.offset, each.spelled.size); });
    EXPECT_THAT(spelled, ElementsAre("\"a.h\"", "<b/include.h>", "\"c.h\"", "<d.h>", "\"e>.h\""));
    EXPECT_EQ(runtime::includedNamesIn(text).at(1).name, "b/include.h");
}

} // namespace
} // namespace ks::test
