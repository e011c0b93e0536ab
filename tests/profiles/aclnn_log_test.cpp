#include "core/base/strings.h"
#include "core/caches/explain/explain.h"
#include "core/caches/recorded/aclnn_key.h"
#include "resources/makers/plog_maker.h"
#include "tests/support/generators.h"
#include "tests/support/profiles.h"
#include "tests/support/traces.h"
#include <map>
#include <nlohmann/json.hpp>
#include <set>

namespace ks::test {
namespace {

using make::AclnnCaller;
using make::aclnnHitLine;
using make::aclnnLine;
using make::aclnnMissLines;
using make::aclTensorText;

text::Json answerToLog(const std::string& log)
{
    const Scratch scratch;
    return explainJson(scratch.write("plog.log", log));
}

std::string missOf(int rows, const AclnnCaller& caller = {})
{
    return aclnnMissLines(caller, "self: " + aclTensorText({.shape = std::to_string(rows) + ", 64"}));
}

TEST(AclnnLog, EachPartOfTheKeyIsACauseAndAnAddressIsNone)
{
    const auto causeOf = [](const make::AclTensor& tensor, const std::string& alpha = "1") {
        const auto call = [](const make::AclTensor& self, const std::string& value) {
            return aclnnMissLines({},
                "self: " + aclTensorText(self) + ", alpha: aclScalar(data_type = DT_DOUBLE, value = " + value + ")");
        };
        const Scratch scratch;
        return eachCallJson(scratch.write("plog.log", call({}, "1") + call(tensor, alpha))).at(1)["cause"];
    };
    EXPECT_EQ(causeOf({.shape = "9, 64", .type = "DT_FLOAT"}), "dtype");
    EXPECT_EQ(causeOf({.shape = "9, 64", .storage = "576"}), "shape");
    EXPECT_EQ(causeOf({.strides = "1, 8"}), "strides");
    EXPECT_EQ(causeOf({.offset = 64}), "offset");
    EXPECT_EQ(causeOf({.storage = "1024"}), "storage_shape");
    EXPECT_EQ(causeOf({}, "0.5"), "attribute");
    EXPECT_EQ(causeOf({.address = "0x99"}), "unexplained");
}

TEST(AclnnLog, AWarmUpThatFillsTheCacheIsToldWithTheLimitThatEndsIt)
{
    const std::string log = aclnnLine({}, "INFO", "GetCacheSizeLimit", "cachelimit is 2") + missOf(1) + missOf(2)
        + aclnnLine({}, "WARNING", "AddOpExecCache", "op cache is full") + missOf(3) + aclnnHitLine({}) + missOf(3)
        + missOf(3);
    const text::Json answer = answerToLog(log);
    EXPECT_EQ(causesIn(answer), "first_use 1, full 2, shape 2");
    EXPECT_EQ(answer["requests"], 6);
    EXPECT_EQ(answer["capacity"], 2);
    EXPECT_EQ(answer["suggestions"][0]["environment"], R"({"ACLNN_CACHE_LIMIT": "3"})"_json);
    EXPECT_EQ(answer["suggestions"][0]["misses_after"], 3);
    EXPECT_EQ(answer["suggestions"][1]["environment"], R"({"TASK_QUEUE_ENABLE": "2"})"_json);
}

TEST(AclnnLog, TheOtherCacheEvictsAndIsOfferedNoOtherQueue)
{
    const AclnnCaller caller{.lookUp = "PTAFindExecCache"};
    const text::Json answer = answerToLog(
        missOf(1, caller) + aclnnLine(caller, "WARNING", "AddOpExecCache", "op cache is full") + missOf(1, caller));
    EXPECT_EQ(causesIn(answer), "evicted 1, first_use 1");
    EXPECT_THAT(answer["suggestions"].dump(), Not(HasSubstr("TASK_QUEUE_ENABLE")));
}

TEST(AclnnLog, WarningsAloneGiveMissesAndNoHitRate)
{
    const std::string miss = aclnnLine({}, "WARNING", "PTAGetExecCache", "cache is nullptr.");
    const text::Json answer = answerToLog(miss + miss);
    EXPECT_EQ(answer["misses"], 2);
    EXPECT_TRUE(answer["hits"].is_null());
    EXPECT_TRUE(answer["requests"].is_null());
}

TEST(AclnnLog, ThreadsThatWriteAtOnceAreFollowedApartHoweverTheirArgumentsAreCut)
{
    EXPECT_TRUE(rc::check([] {
        std::vector<std::vector<std::string>> threads;
        std::map<std::string, int> expected;
        int requests = 0;
        for (const auto& [pid, thread] : {std::pair(7, 1), std::pair(7, 2), std::pair(8, 1)}) {
            const AclnnCaller caller{.pid = pid, .thread = thread, .pieceBytes = between<std::size_t>(40, 300)};
            std::set<int> seen;
            std::string text;
            for (int calls = between(1, 4); calls > 0; --calls, requests += 2) {
                const int rows = between(1, 3);
                const std::string known = seen.contains(rows) ? "unexplained" : "shape";
                ++expected[seen.empty() ? "first_use" : known];
                seen.insert(rows);
                text += missOf(rows, caller) + aclnnHitLine(caller);
            }
            const std::vector<std::string_view> lines = split(text, '\n');
            threads.emplace_back(std::next(lines.rbegin()), lines.rend());
        }
        std::string log;
        while (!threads.empty()) {
            std::vector<std::string>& lines = threads[between<std::size_t>(0, threads.size() - 1)];
            log += lines.back() + "\r\n";
            lines.pop_back();
            std::erase(threads, std::vector<std::string>());
        }
        std::vector<std::string> parts;
        parts.reserve(expected.size());
        for (const auto& [cause, count] : expected) {
            parts.push_back(cause + " " + std::to_string(count));
        }
        const text::Json answer = answerToLog(log);
        RC_ASSERT(causesIn(answer) == joined(parts, ", "));
        RC_ASSERT(answer["requests"].get<int>() == requests);
    }));
}

TEST(AclnnKey, TwoKeysAreNoDistanceApartOnlyIfTheyAreEqual)
{
    const std::string text =
        "self: " + aclTensorText({}) + ", dims: [0, 1], bias: nullptr, tensors: [" + aclTensorText({}) + "]";
    EXPECT_TRUE(rc::check([&] {
        Names names;
        const caches::AclnnKey sound = caches::parseAclnnArguments(text, names);
        const caches::AclnnKey other = caches::parseAclnnArguments(damaged(text), names);
        RC_ASSERT((distanceBetween(sound, other).first == 0) == (sound == other));
    }));
}

TEST(AclnnPolicies, AgreeWithUpstreamsCode)
{
    const std::string vectors = contentOf(vectorPath("aclnn-policies.jsonl"));
    int cases = 0;
    const std::map<std::string, caches::WhenFull> policies{{"lru", caches::WhenFull::Lru},
        {"freeze", caches::WhenFull::Freeze}, {"lru-batch", caches::WhenFull::LruBatch}};
    for (const std::string_view line : split(trimmed(vectors), '\n')) {
        const text::Json vector = text::Json::parse(line);
        std::vector<std::string> calls;
        for (const int key : vector["keys"]) {
            calls.push_back("Mul(f16[" + std::to_string(key + 1) + "])");
        }
        const caches::Explanation found = explained(traceLines(calls),
            {.capacity = vector["capacity"].get<std::uint64_t>(), .whenFull = policies.at(vector["policy"])});
        std::string hits;
        for (const caches::EventId request : found.requests) {
            hits += found.replay.outcomes[request].cause == caches::none ? '1' : '0';
        }
        EXPECT_EQ(hits, vector["hits"].get<std::string>()) << vector["policy"] << " at " << vector["capacity"];
        ++cases;
    }
    EXPECT_EQ(cases, 36);
}

TEST(AclnnLog, OneThatWasCopiedFromAWebPageGivesTheSameCounts)
{
    const std::string log = missOf(8) + aclnnHitLine({}) + missOf(16);
    const text::Json copied = answerToLog(QString::fromStdString(log).replace(' ', QChar::Nbsp).toStdString());
    EXPECT_EQ(copied["requests"], 3);
    EXPECT_EQ(copied["misses"], 2);
}

} // namespace
} // namespace ks::test
