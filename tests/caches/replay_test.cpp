#include "core/base/strings.h"
#include "core/caches/explain/cause_text.h"
#include "core/caches/explain/explanation_summary.h"
#include "core/caches/match/entry_index.h"
#include "core/caches/match/ge_match.h"
#include "core/descriptor/shorthand.h"
#include "tests/support/generators.h"
#include "tests/support/traces.h"

#include <random>
#include <set>

namespace ks::test {
namespace {

caches::RuleSet anyRules()
{
    return *rc::gen::element(caches::RuleSet::Ge, caches::RuleSet::AscendCl, caches::RuleSet::Exact);
}

/// Calls of one operator whose sizes and type vary, so that many are alike.
descriptor::Descriptor anyCall(bool ranged)
{
    const auto size = [&] {
        const int least = between(1, 6);
        return std::to_string(least)
            + (ranged && between(0, 1) == 0 ? ".." + std::to_string(least + between(0, 4)) : "");
    };
    const std::string type = between(0, 5) == 0 ? "f32" : "f16";
    return described("A(" + type + "[" + size() + "," + size() + "], f16[" + size() + "])");
}

std::shared_ptr<caches::Trace> anyTrace()
{
    auto trace = std::make_shared<caches::Trace>();
    trace->files = {"trace"};
    for (int left = between(1, 60); left > 0; --left) {
        const bool repeats = !trace->events.empty() && between(0, 1) == 0;
        trace->events.push_back({repeats ? trace->events[between<std::size_t>(0, trace->events.size() - 1)].descriptor
                                         : trace->pool.intern(anyCall(false))});
    }
    return trace;
}

TEST(Rules, GesAgreeWithItsOwnMatch)
{
    EXPECT_TRUE(rc::check([] {
        const descriptor::Descriptor entry = anyDescriptor();
        const descriptor::Descriptor request = nearby(entry);
        caches::DescriptorPool pool;
        const caches::DescriptorId held = pool.intern(entry);
        const caches::DescriptorId asked = pool.intern(request);
        caches::Matcher matcher(pool, caches::RuleSet::Ge);
        const std::size_t distance =
            matcher.distance(matcher.planFor(held, asked), pool.words(held), pool.words(asked), 1);
        RC_ASSERT((distance == 0) == caches::compareAsGe(entry, request).matches());
    }));
}

TEST(Rules, EachCacheLooksAtItsOwnFields)
{
    const auto verdicts = [](const char* entry, const char* request) {
        std::string serving;
        for (const caches::RuleSet rules : {caches::RuleSet::Ge, caches::RuleSet::AscendCl, caches::RuleSet::Exact}) {
            serving += caches::compare(rules, described(entry), described(request)).matches()
                ? caches::nameOf(rules).front()
                : '-';
        }
        return serving;
    };
    EXPECT_EQ(verdicts("A(f16[4])", "A(f16[4])"), "gae");
    EXPECT_EQ(verdicts("A(f16[1..8])", "A(f16[4])"), "ga-");
    EXPECT_EQ(verdicts("A(f16[4]) -> (f16[4])", "A(f16[4]) -> (f32[4])"), "g--");
    EXPECT_EQ(verdicts("A(f16[16] from [4])", "A(f16[32] from [4])"), "-a-");
    EXPECT_EQ(verdicts("A(; x=0.5)", "A(; x=0.5000002)"), "---");
}

TEST(EntryIndex, FindsWhatAWalkOverAllEntriesFinds)
{
    EXPECT_TRUE(rc::check([] {
        caches::DescriptorPool pool;
        for (int left = between(1, 80); left > 0; --left) {
            pool.intern(anyCall(true));
        }
        const auto entries = static_cast<caches::DescriptorId>(pool.size());
        const caches::DescriptorId request = pool.intern(anyCall(false));
        caches::Matcher matcher(pool, anyRules());
        caches::EntryIndex index(matcher);
        std::vector<std::size_t> distances;
        std::multiset<caches::DescriptorId> serving;
        for (caches::DescriptorId entry = 0; entry < entries; ++entry) {
            index.add(entry);
            distances.push_back(
                matcher.distance(matcher.planFor(entry, request), pool.words(entry), pool.words(request), 99));
            if (distances.back() == 0) {
                serving.insert(entry);
            }
        }
        const std::vector<caches::DescriptorId> found = index.matches(request);
        RC_ASSERT(std::multiset(found.begin(), found.end()) == serving);
        if (serving.empty()) {
            RC_ASSERT(distances.at(index.nearest(request).entry.value_or(caches::none)) == std::ranges::min(distances));
        }
    }));
}

TEST(EntryIndex, FindsTheNearestAmongThousandsThatVaryInManySizes)
{
    std::mt19937 generator(3); // NOLINT(bugprone-random-generator-seed): the same calls in every run
    const auto size = [&](unsigned most) { return std::to_string(1 + generator() % most); };
    caches::DescriptorPool pool;
    for (int call = 0; call < 900; ++call) {
        // The first shape recurs in the second tensor, the type begins to vary late, and some calls have their own.
        const std::string shape = "[" + size(3) + "," + size(4) + "," + size(5) + "]";
        const char* type = call > 600 && call % 7 == 0 ? "f32" : "f16";
        pool.intern(
            ok(descriptor::parseShorthand(joined(std::vector<std::string>{"Add(", type, shape, ", f16", shape, ", f16[",
                                                     size(6), ",", size(4), ",", size(5), ",", size(3), "])"},
                ""))));
    }
    caches::Matcher matcher(pool, caches::RuleSet::Ge);
    caches::EntryIndex index(matcher);
    std::set<std::size_t> distancesSeen;
    index.add(0);
    for (caches::DescriptorId request = 1; request < pool.size(); index.add(request++)) {
        const auto distanceOf = [&](caches::DescriptorId entry, std::size_t bound) {
            return matcher.distance(matcher.planFor(entry, request), pool.words(entry), pool.words(request), bound);
        };
        std::size_t least = SIZE_MAX;
        for (caches::DescriptorId entry = 0; entry < request; ++entry) {
            least = std::min(least, distanceOf(entry, least));
        }
        ASSERT_EQ(distanceOf(index.nearest(request).entry.value(), SIZE_MAX), least) << request;
        distancesSeen.insert(request > 400 ? least : 1);
    }
    EXPECT_THAT(distancesSeen, testing::IsSupersetOf({1U, 2U, 3U}));
}

TEST(Replay, CountsExactlyAndSaysSoWhenTooManyFieldsVaryToFindTheNearest)
{
    std::mt19937 generator(5); // NOLINT(bugprone-random-generator-seed): the same calls in every run
    std::vector<std::string> calls;
    for (int call = 0; call < 6000; ++call) {
        std::vector<std::string> inputs(6);
        for (std::string& input : inputs) {
            const std::array sizes{1 + generator() % 4, 1 + generator() % 4, 1 + generator() % 4, 1 + generator() % 4};
            input = "f16[" + joined(sizes, ",", [](auto size) { return std::to_string(size); }) + "]";
        }
        calls.push_back("Mix(" + joined(inputs, ",") + ")");
    }
    calls.push_back(calls[17]);
    const caches::Explanation found = explained(traceLines(calls));
    EXPECT_EQ(found.replay.hits, 1U);
    EXPECT_EQ(found.replay.misses, 6000U);
    EXPECT_GT(found.replay.approximate, 0U);
    EXPECT_EQ(caches::explanationSummary(found).facts.back().label.english(), "Nearest entries");
}

TEST(Replay, ExplainsAnOperatorWithHundredsOfInputCounts)
{
    std::vector<std::string> calls;
    std::vector<std::string> inputs;
    for (int count = 1; count <= 120; ++count) {
        inputs.assign(static_cast<std::size_t>(count), "f16[" + std::to_string(count) + "]");
        calls.push_back("Concat(" + joined(inputs, ",") + ")");
    }
    calls.push_back(calls[50]);
    const caches::Replay played = explained(traceLines(calls)).replay;
    EXPECT_EQ(played.hits, 1U);
    EXPECT_EQ(played.misses, 120U);
    EXPECT_EQ(played.outcomes[119].entry, 0U);
}

TEST(Replay, TheCurveAndTheReplayAgreeWithAPlainLru)
{
    EXPECT_TRUE(rc::check([] {
        const auto trace = anyTrace();
        const auto capacity = between<std::uint64_t>(0, 12);
        std::vector<caches::DescriptorId> recent;
        std::uint64_t hits = 0;
        for (const caches::Event& event : trace->events) {
            hits += std::erase(recent, event.descriptor);
            recent.insert(recent.begin(), event.descriptor);
            recent.resize(std::min<std::size_t>(recent.size(), capacity));
        }
        const caches::Explanation found =
            ok(caches::explainTrace(trace, {.rules = anyRules(), .capacity = capacity}, Task()));
        RC_ASSERT(found.replay.hits == hits);
        RC_ASSERT(found.groups.front().curve.at(capacity).hits == hits);
    }));
}

TEST(Fixes, EachGainsWhatItStates)
{
    std::set<caches::Fix::Kind> kindsTried;
    EXPECT_TRUE(rc::check([&] {
        const auto trace = anyTrace();
        const caches::RuleSet rules = anyRules();
        for (const caches::Fix& fix :
            ok(caches::explainTrace(trace, {.rules = rules, .capacity = between<std::uint64_t>(2, 30)}, Task()))
                .fixes) {
            RC_ASSERT(ok(caches::explainTrace(trace, fix.options, Task())).replay.misses == fix.after.count);
            RC_ASSERT(fix.after.count < fix.before.count);
            kindsTried.insert(fix.kind);
        }
        const caches::RuleSet ranged = rules == caches::RuleSet::Exact ? caches::RuleSet::Ge : rules;
        const caches::SuggestedRanges ranges = caches::suggestRanges(*trace, ranged);
        for (const caches::Event& event : trace->events) {
            RC_ASSERT(caches::compare(ranged, ranges.entries.at(ranges.entryOf.at(event.descriptor)),
                trace->pool.descriptor(event.descriptor))
                    .matches());
        }
    }));
    EXPECT_THAT(kindsTried, testing::IsSupersetOf({caches::Fix::Kind::Ranges, caches::Fix::Kind::Capacity}));
}

/// A letter adds that descriptor and a dot ages. Gives what is held after each step.
std::string heldAfter(std::string_view policy, std::string_view steps)
{
    caches::EvictionPolicy cache(4, {}, caches::agingNamed(policy));
    std::string held;
    for (const char step : steps) {
        if (step == '.') {
            cache.age();
        } else {
            cache.add(static_cast<caches::DescriptorId>(step - 'a'));
        }
        for (caches::DescriptorId entry = 0; entry < 4; ++entry) {
            if (cache.holds(entry)) {
                held += static_cast<char>('a' + entry);
            }
        }
        held += '|';
    }
    return held;
}

TEST(Aging, FollowsTheSequencesObservedInGe)
{
    EXPECT_EQ(heldAfter("lru:2", "abc.d"), "a|ab|abc|bc|bcd|");
    EXPECT_EQ(heldAfter("lru:2", "abca."), "a|ab|abc|abc|ac|");
    EXPECT_EQ(heldAfter("lru:2", "ab."), "a|ab|ab|");
    EXPECT_EQ(heldAfter("lru:0", "ab."), "a|ab||");
    EXPECT_EQ(heldAfter("lru-k:2:1", "aabbcc...a"), "|a|a|ab|ab|abc|bc|c|c|ac|");
    EXPECT_EQ(heldAfter("lru-k:1:1", "aa"), "|a|");
    EXPECT_EQ(heldAfter("lru-k:3:1", "aaa"), "||a|");
}

TEST(Replay, BelievesTheLogAndRanksByTimeLost)
{
    const std::string log = matmulLine("cache_miss", 1, "1") + matmulLine("cache_miss", 2, "2")
        + matmulLine("cache_miss", 3, "2") + matmulLine("cache_miss", 1, "50");
    const caches::Explanation found = explained(log);
    EXPECT_EQ(found.replay.misses, 4U);
    EXPECT_THAT(caches::causeText(found, 0).english(), AllOf(HasSubstr("unexplained"), HasSubstr("thread count")));
    EXPECT_EQ(caches::nameOf(explained(log, {.capacity = 2}).replay.causes.at(0)), "evicted");
    EXPECT_EQ(caches::nameOf(explained(log, {.capacity = 0}).replay.causes.at(0)), "disabled");
    EXPECT_EQ(explained(log, {.simulate = true}).replay.misses, 3U);
}

TEST(Evidence, EachFigureOfAnAnswerSaysHowItIsKnown)
{
    using enum present::Evidence;
    std::string log;
    for (int rows = 1; rows <= 16; ++rows) {
        log += matmulLine("cache_miss", rows);
    }
    const auto evidenceOf = [&](const caches::ExplainOptions& options) {
        const caches::Explanation found = explained(log, options);
        const caches::Fix& fix = found.fixes.at(0);
        return std::vector{found.replay.evidence, found.groups.front().capacity.evidence,
            found.replay.causes.at(0).evidence, fix.before.evidence, fix.after.evidence};
    };
    EXPECT_THAT(evidenceOf({}), ElementsAre(Recorded, Inferred, Inferred, Recorded, Simulated));
    EXPECT_THAT(evidenceOf({.capacity = 4}), ElementsAre(Recorded, Simulated, Inferred, Recorded, Simulated));
    EXPECT_THAT(evidenceOf({.simulate = true}), ElementsAre(Simulated, Inferred, Simulated, Simulated, Simulated));
}

TEST(Evidence, OutcomesThatAnImporterOnlyInfersAreNeverCalledRecorded)
{
    static const caches::CacheType guessed{.evidence = present::Evidence::Inferred};
    auto trace = std::make_shared<caches::Trace>();
    trace->files = {"trace"};
    trace->caches.push_back({.type = &guessed});
    trace->events.push_back({.descriptor = trace->pool.intern(described("A(f16[4])")),
        .cache = 1,
        .recorded = caches::Event::Recorded::Compiled});
    const caches::Explanation found = ok(caches::explainTrace(trace, {}, Task()));
    EXPECT_THAT(caches::explanationSummary(found).headline.english(), StartsWith("Inferred: 1 request"));
    EXPECT_THAT(caches::causeText(found, 0).english(), StartsWith("1 miss of A"));
}

} // namespace
} // namespace ks::test
