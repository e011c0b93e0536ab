#include "core/base/strings.h"
#include "core/present/table_export.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(ShownText, IsCutBetweenCharacters)
{
    EXPECT_EQ(abridged("a算子", 7), "a算子");
    EXPECT_EQ(abridged("a算子", 6), "a算…");
    EXPECT_EQ(abridged("a算子", 4), "a算…");
    EXPECT_EQ(abridged("算", 2), "…");
}

TEST(ShownText, ATitleFromAFileIsNoFormulaInCsv)
{
    const present::Table table =
        present::TableOf<int>("t", {}, std::vector{7}).number(Text::of("=1+1"), [](int row) { return row; }).build();
    EXPECT_EQ(present::toCsv(table, {0}), "\"'=1+1\"\r\n7\r\n");
}

TEST(ShownText, AFilteredTableSortsOnlyItsRows)
{
    const present::Table table =
        present::TableOf<int>("t", {}, std::vector{21, 3, 12, 5, 2}).number({}, [](int row) { return row; }).build();
    EXPECT_THAT(present::orderRows(table, {"2", 0}), ElementsAre(4, 2, 0));
    EXPECT_THAT(present::orderRows(table, {"2", 0, true}), ElementsAre(0, 2, 4));
}

} // namespace
} // namespace ks::test
