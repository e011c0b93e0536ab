#include "core/present/table_export.h"
#include "core/present/units.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

present::Table sizes(std::vector<std::pair<std::string, std::uint64_t>> rows)
{
    using Row = std::pair<std::string, std::uint64_t>;
    return present::TableOf<Row>("sizes", {}, std::move(rows))
        .words(Text::of("Name"), &Row::first)
        .number(Text::of("Size"), [](const Row& row) { return present::bytesCell(row.second); })
        .build();
}

TEST(Table, SortsNamesAsPeopleDoAndSizesByValue)
{
    const present::Table table = sizes({{"op_10", 900}, {"OP_2", 2048}, {"op_1", 900}});
    EXPECT_THAT(present::orderRows(table, {"", 0}), ElementsAre(2, 1, 0));
    EXPECT_THAT(present::orderRows(table, {"", 1, true}), ElementsAre(1, 0, 2));
}

TEST(Table, AFilterNeedsAllItsWordsInAnyColumnAndCase)
{
    const present::Table table = sizes({{"Écart", 2048}, {"écart", 1}, {"other", 2048}});
    EXPECT_THAT(present::orderRows(table, {" kib éCART"}), ElementsAre(0));
}

TEST(Table, AnExportKeepsTextAsTextAndNumbersAsNumbers)
{
    const present::Table table = sizes({{"=1+1", 2048}, {"a \"b\",\nc", UINT64_MAX}, {"-1", 0}});
    EXPECT_EQ(present::toCsv(table, {0, 1, 2}),
        "\"Name\",\"Size\"\r\n\"'=1+1\",2048\r\n\"a \"\"b\"\",␊c\",18446744073709551615\r\n\"-1\",0\r\n");
    EXPECT_EQ(present::toTabbed(table, {0}), "'=1+1\t2.00 KiB");
}

TEST(Units, HaveThreeDigits)
{
    EXPECT_EQ(
        present::durationText(41'349) + ", " + present::durationText(999'700) + ", " + present::durationText(2.5e9),
        "41.3 µs, 1.00 ms, 2.50 s");
    EXPECT_EQ(present::percentText(0.0001) + ", " + present::percentText(0.001), "<0.1%, 0.1%");
    EXPECT_EQ(present::bytesText(1023) + ", " + present::bytesText(3U << 19U) + ", " + present::countText(1234567),
        "1023 B, 1.50 MiB, 1,234,567");
}

} // namespace
} // namespace ks::test
