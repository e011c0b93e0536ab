#include "core/caches/explain/explain.h"
#include "core/profiles/faults/faults.h"
#include "tests/support/profiles.h"
#include <filesystem>
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

text::Json expectedOfCorpus(const char* part)
{
    text::Json expected = text::Json::parse(contentOf(sharedPath("corpus/ascend/expected.json"))).at(part);
    return expected.empty() ? throw std::runtime_error("the corpus expects nothing") : expected;
}

/// Its larger files are compressed.
Path inAscendCorpus(const std::string& name)
{
    const Path plain = sharedPath("corpus/ascend") / name;
    return std::filesystem::exists(toNative(plain)) ? plain : sharedPath("corpus/ascend/" + name + ".gz");
}

TEST(AscendCorpus, ProfilesGiveTheirRecordedCalls)
{
    SKIP_WITHOUT_SHARED();
    const text::Json profiles = expectedOfCorpus("profiles");
    for (const auto& [name, expected] : profiles.items()) {
        if (expected[0]["aclnn"].is_null()) {
            continue;
        }
        SCOPED_TRACE(name);
        const text::Json processes = explainJson(inAscendCorpus(name))["processes"];
        ASSERT_EQ(processes.size(), expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index) {
            for (const char* key : {"/rank", "/aclnn/calls", "/aclnn/unserved", "/aclop_calls", "/compiles/count"}) {
                const text::Json::json_pointer pointer(key);
                EXPECT_EQ(processes[index].at(pointer), expected[index].at(pointer)) << key;
            }
        }
    }
}

TEST(AscendCorpus, ProfilesGiveUpstreamsOwnSplitOfTheTime)
{
    SKIP_WITHOUT_SHARED();
    const text::Json profiles = expectedOfCorpus("profiles");
    for (const auto& [name, expected] : profiles.items()) {
        if (expected[0]["hotspots"].is_null()) {
            continue;
        }
        const text::Json process = hotspotsJson(inAscendCorpus(name))["processes"][0];
        for (const char* key : {"computing_us", "communication_us", "idle_us", "conversion_us"}) {
            EXPECT_NEAR(process[key].get<double>(), expected[0]["hotspots"][key].get<double>(), 0.1) << name << key;
        }
    }
}

TEST(AscendCorpus, EveryLogGivesItsCompilesOrWhyItHasNone)
{
    SKIP_WITHOUT_SHARED();
    const text::Json logs = expectedOfCorpus("logs");
    for (const auto& [name, expected] : logs.items()) {
        const auto result = caches::explain({.traces = {inAscendCorpus(name)}}, Task());
        if (result) {
            EXPECT_EQ(missesOf(*result), expected["compiles"].size()) << name;
        } else {
            EXPECT_EQ(result.error().reason, expected["reason"].get<std::string>()) << name;
        }
    }
}

TEST(AscendCorpus, LogsAndPastesGiveTheirFaults)
{
    SKIP_WITHOUT_SHARED();
    const text::Json logs = expectedOfCorpus("faults");
    for (const auto& [name, expected] : logs.items()) {
        SCOPED_TRACE(name);
        const text::JsonOut faults =
            toJson(ok(profiles::findFaults({.logs = {inAscendCorpus(name)}}, Task())))["faults"];
        ASSERT_EQ(faults.size(), expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index) {
            EXPECT_EQ(faults[index]["kernel"].dump(), expected[index]["kernel"].dump());
            EXPECT_EQ(faults[index]["errors"].size(), expected[index]["errors"].size());
            EXPECT_EQ(faults[index]["cores"].size(), expected[index]["cores"].size());
        }
    }
}

} // namespace
} // namespace ks::test
