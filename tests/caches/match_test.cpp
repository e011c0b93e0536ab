#include "core/caches/match/difference_text.h"
#include "core/caches/match/ge_match.h"
#include "core/caches/match/matcher.h"
#include "core/caches/match/smallest_change.h"
#include "core/descriptor/ge_hash.h"
#include "core/descriptor/shorthand.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

descriptor::Comparison compared(std::string_view entry, std::string_view request)
{
    return caches::compareAsGe(described(entry), described(request));
}

TEST(GeMatch, ListsEveryDifferenceInTheOrderOfGesTests)
{
    const descriptor::Comparison comparison =
        compared("Add(f16[8,64], f16[8,128]; axis=1)", "Add(f32[8,64], f16[8,131]; axis=2)");
    std::vector<std::string> found;
    found.reserve(comparison.differences.size());
    for (const descriptor::Difference& each : comparison.differences) {
        found.push_back(caches::whereText(each).english() + ": " + descriptor::valueText(each.entry) + " "
            + descriptor::valueText(each.request));
    }
    EXPECT_THAT(found,
        ElementsAre("attribute axis: 1 2", R"(input 0, data type: "DT_FLOAT16" "DT_FLOAT")",
            "input 1, dimension 1: 128 131", "input 1, origin dimension 1: 128 131"));
    EXPECT_EQ(caches::verdictText(comparison).english(),
        "Miss: attribute axis is 1 in the entry and 2 in the request. 2 more fields differ.");
}

TEST(GeMatch, NamesTheQuirkBehindAMiss)
{
    const std::vector<std::tuple<const char*, const char*, descriptor::Field, descriptor::Quirk>> cases{
        {"A() binaries [null]", "A() binaries [null]", descriptor::Field::Binary, descriptor::Quirk::NullBinary},
        {"A(f16[-1,64] range [1..8])", "A(f16[4,64])", descriptor::Field::ShapeRangeSize,
            descriptor::Quirk::RangePerDimension},
        {"A(f16[-1,64] range [1..8,65..65])", "A(f16[4,64])", descriptor::Field::ShapeRange,
            descriptor::Quirk::RangeOverridesFixedDim},
        {"A(f16[4] range [1..8])", "A(f16[5])", descriptor::Field::Shape, descriptor::Quirk::RangeIgnoredWhenStatic},
        {"A(f16[4] from [-1])", "A(f16[4])", descriptor::Field::OriginShape, descriptor::Quirk::OnlyShapeIsDynamic},
        {"A(f16[1..8])", "A(f16[1..8])", descriptor::Field::ShapeRange, descriptor::Quirk::UnknownDimIsANumber},
        {"A(f16[8..2])", "A(f16[4])", descriptor::Field::ShapeRange, descriptor::Quirk::ImpossibleRange},
        {"A(f16[1..])", "A(f16[0])", descriptor::Field::ShapeRange, descriptor::Quirk::ZeroIsANumber},
        {"A(f16[-2])", "A(f32[4])", descriptor::Field::Dtype, descriptor::Quirk::AnyRankKeepsTypes},
        {"A(f16[1,4])", "A(f16[4])", descriptor::Field::Rank, descriptor::Quirk::NoSqueezing},
        {"A(f16[4]:NC1HWC0@16)", "A(f16[4]:NC1HWC0@32)", descriptor::Field::Format, descriptor::Quirk::HiddenC0},
        {"A(; x=0.0)", "A(; x=-0.0)", descriptor::Field::Attribute, descriptor::Quirk::SignedZero}};
    for (const auto& [entry, request, field, quirk] : cases) {
        const descriptor::Comparison comparison = compared(entry, request);
        ASSERT_FALSE(comparison.matches()) << entry;
        EXPECT_EQ(comparison.differences.front().field, field) << entry;
        EXPECT_EQ(comparison.differences.front().quirk, quirk) << entry;
    }
}

TEST(GeMatch, SaysWhatAHitOverlooks)
{
    EXPECT_THAT(compared("A(f16[-1,64] range [1..8,1..])", "A(f16[4,999])").overlooked,
        ElementsAre(descriptor::Quirk::FixedDimIgnored));
    EXPECT_THAT(compared("A(; x=[[1,2],[3]])", "A(; x=[[1],[2,3]])").overlooked,
        ElementsAre(descriptor::Quirk::ListsAreFlattened));
    EXPECT_THAT(compared("A(f16[4]) -> (f16[4])", "A(f16[4]) -> (f32[4])").overlooked,
        ElementsAre(descriptor::Quirk::OutputsIgnored));
    EXPECT_TRUE(compared("A(f16[-2])", "A(f16[])").matches());
}

TEST(GeMatch, NeitherOfMatchAndEqualityImpliesTheOther)
{
    const descriptor::Comparison itself = compared("A(f16[1..8])", "A(f16[1..8])");
    EXPECT_TRUE(itself.equal && !itself.matches());
    const descriptor::Comparison served = compared("A(f16[1..8])", "A(f16[8])");
    EXPECT_TRUE(!served.equal && served.matches());
}

TEST(GeHash, GivesUpstreamsValues)
{
    EXPECT_EQ(descriptor::geHash(described("Add()")), 17469589304992300323ULL);
    EXPECT_EQ(descriptor::geHash(described("Add(f16[8,64])")), 1238887955181770848ULL);
    EXPECT_EQ(descriptor::geHash(described("Add(own[8])")), std::nullopt);
}

TEST(SmallestChange, WidensOnlyWhatItMust)
{
    const auto changed = [](std::string_view entry, std::string_view request) {
        return descriptor::shorthand(caches::smallestChange(described(entry), described(request)).value());
    };
    EXPECT_EQ(changed("A(f16[1..128,64], f16[64])", "A(f16[131,64], f16[64])"), "A(f16[1..131,64], f16[64])");
    EXPECT_EQ(changed("A(f16[8,64])", "A(f32[4,64])"), "A(f32[4..8,64])");
    EXPECT_FALSE(caches::smallestChange(described("A()"), described("A() binaries [null]")));
}

TEST(GeMatch, EqualityIsSymmetricAndAHitSharesTheBucket)
{
    EXPECT_TRUE(rc::check([] {
        const descriptor::Descriptor entry = anyDescriptor();
        const descriptor::Descriptor request = nearby(entry);
        const descriptor::Comparison comparison = caches::compareAsGe(entry, request);
        RC_ASSERT(comparison.equal
            == caches::compareAsGe(request, entry).equal); // NOLINT(readability-suspicious-call-argument)
        RC_ASSERT(
            (!(comparison.matches() || comparison.equal) || descriptor::geHash(entry) == descriptor::geHash(request)));
    }));
}

TEST(SmallestChange, AlwaysServesTheRequestAndLeavesAHitAlone)
{
    EXPECT_TRUE(rc::check([] {
        const descriptor::Descriptor entry = anyDescriptor();
        const descriptor::Descriptor request = nearby(entry);
        const auto changed = caches::smallestChange(entry, request);
        RC_ASSERT(changed.has_value() == (std::ranges::count(request.binaries, "") == 0));
        RC_ASSERT((!changed || caches::compareAsGe(*changed, request).matches()));
        RC_ASSERT((!caches::compareAsGe(entry, request).matches() || changed == entry));
    }));
}

TEST(Parts, EveryDifferenceHasARowAndASentence)
{
    EXPECT_TRUE(rc::check([] {
        const descriptor::Descriptor entry = anyDescriptor();
        const descriptor::Descriptor request = nearby(entry);
        const std::vector<caches::Part> parts = caches::partsOf(entry, request, true);
        const descriptor::Comparison comparison =
            caches::compare(static_cast<caches::RuleSet>(between(0, 2)), entry, request);
        for (const descriptor::Difference& difference : comparison.differences) {
            RC_ASSERT(std::ranges::count(parts, caches::partOf(difference, entry, request)) == 1);
        }
        RC_ASSERT(caches::verdictText(comparison).english().starts_with(comparison.matches() ? "Hit" : "Miss"));
    }));
}

} // namespace
} // namespace ks::test
