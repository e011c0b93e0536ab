#include "core/present/row_filter.h"
#include "core/present/row_groups.h"
#include "core/present/row_search.h"
#include "core/present/units.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <numeric>

namespace ks::test {
namespace {

struct Call {
    std::string op;
    std::string shape;
    std::uint64_t ns = 0;
    std::uint64_t bytes = 0;
};

present::Table callTable(std::vector<Call> calls)
{
    return present::TableOf<Call>("calls", {}, std::move(calls))
        .words(Text::of("Operator"), &Call::op)
        .findable()
        .words(Text::of("Input shape"), &Call::shape)
        .findable()
        .number(Text::of("Device time"),
            [](const Call& call) { return present::durationCell(static_cast<double>(call.ns)); })
        .cost()
        .number(Text::of("Size"), [](const Call& call) { return present::bytesCell(call.bytes); })
        .summed()
        .build();
}

present::Table fourCalls()
{
    return callTable({{"Conv2D", "f16[1,3,64]", 2'500'000, 4096}, {"Cast", "f32[8]", 900'000, 4097},
        {"Conv2D", "f16[1,3,32]", 1'000'000, 10}, {"Depthwise Conv", "f16[8]", 3'000'000, 0}});
}

TEST(RowFilter, TermsNameColumnsAndCompareInTheirUnits)
{
    const present::Table table = fourCalls();
    const auto rows = [&](const char* filter) { return present::orderRows(table, {filter}); };
    EXPECT_THAT(rows("op:conv time>1ms"), ElementsAre(0, 3));
    EXPECT_THAT(rows("OP:Conv TIME>=1000us"), ElementsAre(0, 2, 3));
    EXPECT_THAT(rows("time<0.001s"), ElementsAre(1));
    EXPECT_THAT(rows("size<=4KiB op!=conv2d"), ElementsAre(3));
    EXPECT_THAT(rows(R"(op="depthwise conv")"), ElementsAre(3));
    EXPECT_THAT(rows("shape:1,3"), ElementsAre(0, 2));
}

TEST(RowFilter, AComparisonThatCannotBeMadeSaysWhy)
{
    const present::Table table = fourCalls();
    EXPECT_THAT(errorOf(present::RowFilter::parse(table, "time>1")), HasSubstr("unit"));
    EXPECT_THAT(errorOf(present::RowFilter::parse(table, "speed>1")), HasSubstr("speed"));
}

TEST(RowFilter, TheTermForAValueFindsJustItsRows)
{
    EXPECT_TRUE(rc::check([] {
        const auto letters = rc::gen::elementOf(std::string("ab1 :=<>![],"));
        const auto names = *rc::gen::container<std::vector<std::string>>(4, rc::gen::container<std::string>(letters));
        std::vector<Call> calls;
        present::RowOrder wanted;
        for (const std::string& name : names) {
            if (name == names.front()) {
                wanted.push_back(calls.size());
            }
            calls.push_back({name});
        }
        RC_ASSERT(
            present::orderRows(callTable(calls), {present::filterFor(Text::of("Operator"), names.front())}) == wanted);
    }));
}

TEST(RowGroups, TheCostliestComesFirstWithItsTotals)
{
    const auto groups = present::groupRows(fourCalls(), {0, 1, 2, 3}, {.groupColumn = 0});
    ASSERT_EQ(groups.size(), 3U);
    EXPECT_THAT(groups[0].rows, ElementsAre(0, 2));
    EXPECT_EQ(groups[0].cells[2].text, "3.50 ms");
    EXPECT_EQ(groups[0].cells[3].number, 4106);
}

TEST(RowGroups, HoldEveryRowOnceAndAddUpToTheWhole)
{
    EXPECT_TRUE(rc::check([] {
        std::vector<Call> calls(between<std::size_t>(0, 30));
        std::uint64_t whole = 0;
        for (Call& call : calls) {
            call = {std::to_string(between(0, 4)), "", between<std::uint64_t>(0, 1'000'000)};
            whole += call.ns;
        }
        const present::Table table = callTable(calls);
        const present::RowOrder all = present::orderRows(table, {});
        present::RowOrder grouped;
        long double total = 0;
        for (const present::RowGroup& group : present::groupRows(table, all, {.groupColumn = 0})) {
            grouped.insert(grouped.end(), group.rows.begin(), group.rows.end());
            total += group.cells[2].number.value_or(0);
        }
        std::ranges::sort(grouped);
        RC_ASSERT(grouped == all);
        RC_ASSERT(static_cast<std::uint64_t>(total) == whole);
    }));
}

TEST(RowSearch, FindsAShapeHoweverItIsTyped)
{
    for (const char* words : {"1x3x64", "1, 3, 64", "CONV [1,3,64]"}) {
        const auto found = present::findRows(fourCalls(), words, 10, {});
        ASSERT_EQ(found.size(), 1U) << words;
        EXPECT_EQ(found[0].row, 0U);
    }
    EXPECT_THAT(present::findRows(callTable({{"Add"}, {"Add"}}), "add", 10, {}), testing::SizeIs(1));
    EXPECT_EQ(present::findRows(callTable({{"BatchMatMul"}, {"MatMulV2"}, {"MatMul"}}), "matmul", 2, {}).at(0).row, 2U);
}

} // namespace

} // namespace ks::test
