#include "core/base/strings.h"
#include "core/profiles/faults/faults.h"
#include "resources/makers/plog_maker.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

using make::faultLog;

std::vector<profiles::Fault> faultsIn(const std::string& text, const Path& packs = {})
{
    return ok(profiles::findFaults({.text = text, .packs = packs}, Task())).faults;
}

TEST(Faults, TheSampleLeadsToItsKernelErrorAndInstruction)
{
    const profiles::FaultsResult found =
        ok(profiles::findFaults({.logs = {samplePath("fault")}, .packs = samplePath("fault")}, Task()));
    ASSERT_EQ(found.faults.size(), 1);
    const profiles::Fault& fault = found.faults.front();
    EXPECT_EQ(fault.kernel, "GatherRows_sample");
    EXPECT_EQ(fault.kind, profiles::Fault::Kind::AiVector);
    EXPECT_EQ(fault.status->apiError, 507035);
    EXPECT_EQ(toJson(found)["faults"][0]["errors"][0]["name"], "mte_biu_rdwr_resp");
    EXPECT_EQ(fault.pack.fileName(), "GatherRows_sample.json");
    ASSERT_EQ(fault.cores.size(), 3);
    EXPECT_EQ(fault.cores[1].offset, 0x1a8);
    EXPECT_EQ(fault.cores[1].correctedOffset, 0x188);
    EXPECT_THAT(fault.cores[1].symbol, StartsWith("GatherRows_sample"));
    EXPECT_EQ(fault.cores[1].symbolOffset, 0x188);
}

TEST(Faults, TheThreeWordsOfACodeAreBitsOfOneTable)
{
    profiles::CoreErrors expected;
    for (const std::size_t bit : {0U, 63U, 65U, 144U, 145U, 175U}) {
        expected.set(bit);
    }
    EXPECT_EQ(profiles::coreErrorsOf(0x8000'0000'0000'0001, 2, 0x4000'0001'0003'0000), expected);
}

TEST(Faults, ACoreThatRanOtherCodeHasNoOffset)
{
    const profiles::FaultedCore core = faultsIn(faultLog({.kernel = "k", .offsets = {0x100'0000}})).at(0).cores.at(0);
    EXPECT_EQ(core.offset, std::nullopt);
    EXPECT_EQ(core.correctedOffset, std::nullopt);
}

TEST(Faults, TheCodeOfAnAscend950IsNotReadAsBits)
{
    const profiles::Fault fault =
        faultsIn("there is an aivec error exception, core id is 3, error code = 95, dump info: pc start: 0x1000, "
                 "current: 0x1040, sc error info: 0, su error info: 0x1, mte error info: 0.")
            .at(0);
    EXPECT_TRUE(fault.errors().none());
    EXPECT_EQ(fault.kernel, "");
    EXPECT_EQ(fault.cores.at(0).offset, 0x40);
}

TEST(Faults, AnAiCpuFaultNamesItsKernelAndLibrary)
{
    const profiles::Fault fault =
        faultsIn("E39999: Aicpu kernel execute failed, device_id=0, stream_id=2, task_id=5, soName=libcpu_kernels.so, "
                 "funcName=RunCpuKernel, kernelName=Index, errorCode=0x91.[FUNC:Print][FILE:task.cc][LINE:1]")
            .at(0);
    EXPECT_EQ(fault.kind, profiles::Fault::Kind::AiCpu);
    EXPECT_EQ(fault.kernel, "Index");
    EXPECT_EQ(fault.library, "libcpu_kernels.so");
}

TEST(Faults, APackWithoutItsBinaryIsNamedWithAWarning)
{
    const Scratch scratch;
    scratch.write("a/GatherRows_sample.json", contentOf(samplePath("fault/kernels/GatherRows_sample.json")));
    const profiles::FaultsResult found = ok(profiles::findFaults(
        {.text = faultLog({.kernel = "GatherRows_sample_mix_aiv"}), .packs = scratch.path()}, Task()));
    EXPECT_EQ(found.faults.at(0).pack.fileName(), "GatherRows_sample.json");
    EXPECT_EQ(found.faults.at(0).cores.at(0).symbol, "");
    EXPECT_EQ(found.problems.size(), 1);
}

TEST(Faults, ProcessesThatFailAtOnceKeepTheirOwnCoresAndRepeatsCountOnce)
{
    EXPECT_TRUE(rc::check([] {
        const auto prefix = *rc::gen::element<std::string>("", "plog.log:12:", "(Worker pid=9) ");
        std::map<std::int64_t, make::FaultRecipe> recipes;
        std::vector<std::vector<std::string>> logs;
        for (int pid = between(1, 3); pid > 0; --pid) {
            const make::FaultRecipe& recipe = recipes[pid] = {.kernel = "k" + std::to_string(pid),
                .pid = pid,
                .offsets = std::vector(between<std::size_t>(1, 3), 4 * between<std::uint64_t>(1, 9000)),
                .failedAt = 4 * between<std::uint64_t>(0, 9000)};
            const std::string text = faultLog(recipe) + (*rc::gen::arbitrary<bool>() ? faultLog(recipe) : "");
            const std::vector<std::string_view> lines = split(text, '\n');
            logs.emplace_back(std::next(lines.rbegin()), lines.rend());
        }
        std::string log;
        while (!logs.empty()) {
            std::vector<std::string>& lines = logs[between<std::size_t>(0, logs.size() - 1)];
            log += prefix + lines.back() + "\r\n";
            lines.pop_back();
            std::erase(logs, std::vector<std::string>());
        }
        const std::vector<profiles::Fault> faults = faultsIn(log);
        RC_ASSERT(faults.size() == recipes.size());
        for (const profiles::Fault& fault : faults) {
            const make::FaultRecipe& recipe = recipes.at(fault.pid.value());
            RC_ASSERT(fault.kernel == recipe.kernel);
            RC_ASSERT(fault.cores.size() == recipe.offsets.size());
            RC_ASSERT(fault.cores.back().offset.value() == recipe.offsets.back());
            RC_ASSERT(fault.cores.back().correctedOffset.value() == recipe.failedAt);
        }
    }));
}

TEST(Faults, TheErrorsHaveTheNamesOfTheRuntimesTable)
{
    SKIP_WITHOUT_SHARED();
    const std::string table = contentOf(sharedPath("vectors/aicore-errors.tsv"));
    const std::vector<std::string_view> rows = split(trimmed(table), '\n');
    ASSERT_EQ(rows.size(), profiles::coreErrorCount + 1);
    for (std::size_t bit = 0; bit < profiles::coreErrorCount; ++bit) {
        EXPECT_EQ(profiles::coreErrorAt(bit).name, split(rows[bit + 1], '\t').at(1));
        EXPECT_NE(profiles::coreErrorAt(bit).meaning.english(), "");
    }
}

} // namespace
} // namespace ks::test
