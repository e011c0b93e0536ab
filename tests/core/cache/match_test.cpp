#include "core/cache/ge_match.h"
#include "core/cache/matcher.h"
#include "core/cache/shorthand.h"
#include "core/cache/smallest_change.h"
#include "core/report/comparison_report.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

Comparison compared(std::string_view entry, std::string_view request)
{
    return compareAsGe(described(entry), described(request));
}

TEST(GeMatch, ListsEveryDifferenceInTheOrderOfGesTests)
{
    const Comparison comparison = compared("Add(f16[8,64], f16[8,128]; axis=1)", "Add(f32[8,64], f16[8,131]; axis=2)");
    std::vector<std::string> found;
    found.reserve(comparison.differences.size());
    for (const Difference& each : comparison.differences) {
        found.push_back(whereText(each).english() + ": " + valueText(each.entry) + " " + valueText(each.request));
    }
    EXPECT_THAT(found,
        ElementsAre("attribute axis: 1 2", R"(input 0, data type: "DT_FLOAT16" "DT_FLOAT")",
            "input 1, dimension 1: 128 131", "input 1, origin dimension 1: 128 131"));
    EXPECT_EQ(verdictText(comparison).english(),
        "Miss: attribute axis is 1 in the entry and 2 in the request. 2 more fields differ.");
}

TEST(GeMatch, NamesTheQuirkBehindAMiss)
{
    const std::vector<std::tuple<const char*, const char*, Field, Quirk>> cases{
        {"A() binaries [null]", "A() binaries [null]", Field::Binary, Quirk::NullBinary},
        {"A(f16[-1,64] range [1..8])", "A(f16[4,64])", Field::ShapeRangeSize, Quirk::RangePerDimension},
        {"A(f16[-1,64] range [1..8,65..65])", "A(f16[4,64])", Field::ShapeRange, Quirk::RangeOverridesFixedDim},
        {"A(f16[4] range [1..8])", "A(f16[5])", Field::Shape, Quirk::RangeIgnoredWhenStatic},
        {"A(f16[4] from [-1])", "A(f16[4])", Field::OriginShape, Quirk::OnlyShapeIsDynamic},
        {"A(f16[1..8])", "A(f16[1..8])", Field::ShapeRange, Quirk::UnknownDimIsANumber},
        {"A(f16[8..2])", "A(f16[4])", Field::ShapeRange, Quirk::ImpossibleRange},
        {"A(f16[1..])", "A(f16[0])", Field::ShapeRange, Quirk::ZeroIsANumber},
        {"A(f16[-2])", "A(f32[4])", Field::Dtype, Quirk::AnyRankKeepsTypes},
        {"A(f16[1,4])", "A(f16[4])", Field::Rank, Quirk::NoSqueezing},
        {"A(f16[4]:NC1HWC0@16)", "A(f16[4]:NC1HWC0@32)", Field::Format, Quirk::HiddenC0},
        {"A(; x=0.0)", "A(; x=-0.0)", Field::Attribute, Quirk::SignedZero}};
    for (const auto& [entry, request, field, quirk] : cases) {
        const Comparison comparison = compared(entry, request);
        ASSERT_FALSE(comparison.matches()) << entry;
        EXPECT_EQ(comparison.differences.front().field, field) << entry;
        EXPECT_EQ(comparison.differences.front().quirk, quirk) << entry;
    }
}

TEST(GeMatch, SaysWhatAHitOverlooks)
{
    EXPECT_THAT(
        compared("A(f16[-1,64] range [1..8,1..])", "A(f16[4,999])").overlooked, ElementsAre(Quirk::FixedDimIgnored));
    EXPECT_THAT(compared("A(; x=[[1,2],[3]])", "A(; x=[[1],[2,3]])").overlooked, ElementsAre(Quirk::ListsAreFlattened));
    EXPECT_THAT(
        compared("A(f16[4]) -> (f16[4])", "A(f16[4]) -> (f32[4])").overlooked, ElementsAre(Quirk::OutputsIgnored));
    EXPECT_TRUE(compared("A(f16[-2])", "A(f16[])").matches());
}

TEST(GeMatch, NeitherOfMatchAndEqualityImpliesTheOther)
{
    const Comparison itself = compared("A(f16[1..8])", "A(f16[1..8])");
    EXPECT_TRUE(itself.equal && !itself.matches());
    const Comparison served = compared("A(f16[1..8])", "A(f16[8])");
    EXPECT_TRUE(!served.equal && served.matches());
}

TEST(GeHash, GivesUpstreamsValues)
{
    EXPECT_EQ(geHash(described("Add()")), 17469589304992300323ULL);
    EXPECT_EQ(geHash(described("Add(f16[8,64])")), 1238887955181770848ULL);
    EXPECT_EQ(geHash(described("Add(own[8])")), std::nullopt);
}

TEST(SmallestChange, WidensOnlyWhatItMust)
{
    const auto changed = [](std::string_view entry, std::string_view request) {
        return shorthand(smallestChange(described(entry), described(request)).value());
    };
    EXPECT_EQ(changed("A(f16[1..128,64], f16[64])", "A(f16[131,64], f16[64])"), "A(f16[1..131,64], f16[64])");
    EXPECT_EQ(changed("A(f16[8,64])", "A(f32[4,64])"), "A(f32[4..8,64])");
    EXPECT_FALSE(smallestChange(described("A()"), described("A() binaries [null]")));
}

TEST(GeMatch, EqualityIsSymmetricAndAHitSharesTheBucket)
{
    EXPECT_TRUE(rc::check([] {
        const Descriptor entry = anyDescriptor();
        const Descriptor request = nearby(entry);
        const Comparison comparison = compareAsGe(entry, request);
        RC_ASSERT(
            comparison.equal == compareAsGe(request, entry).equal); // NOLINT(readability-suspicious-call-argument)
        RC_ASSERT((!(comparison.matches() || comparison.equal) || geHash(entry) == geHash(request)));
    }));
}

TEST(SmallestChange, AlwaysServesTheRequestAndLeavesAHitAlone)
{
    EXPECT_TRUE(rc::check([] {
        const Descriptor entry = anyDescriptor();
        const Descriptor request = nearby(entry);
        const auto changed = smallestChange(entry, request);
        RC_ASSERT(changed.has_value() == (std::ranges::count(request.binaries, "") == 0));
        RC_ASSERT((!changed || compareAsGe(*changed, request).matches()));
        RC_ASSERT((!compareAsGe(entry, request).matches() || changed == entry));
    }));
}

TEST(Parts, EveryDifferenceHasARowAndASentence)
{
    EXPECT_TRUE(rc::check([] {
        const Descriptor entry = anyDescriptor();
        const Descriptor request = nearby(entry);
        const std::vector<Part> parts = partsOf(entry, request, true);
        const Comparison comparison = compare(static_cast<RuleSet>(between(0, 2)), entry, request);
        for (const Difference& difference : comparison.differences) {
            RC_ASSERT(std::ranges::count(parts, partOf(difference, entry, request)) == 1);
        }
        RC_ASSERT(verdictText(comparison).english().starts_with(comparison.matches() ? "Hit" : "Miss"));
    }));
}

} // namespace
} // namespace ks::test
