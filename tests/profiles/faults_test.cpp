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

std::string coreLine(int chip, const std::string& code = "0x800000")
{
    return "The error from device(chipId:" + std::to_string(chip)
        + ", dieId:0), serial number is 4, there is an exception of aivec error, core id is 32, error code = " + code
        + ", dump info: pc start: 0x1000, current: 0x1488, vec error info: 0, mte error info: 0x42, para base: "
          "0x1200.[FUNC:Core][FILE:a.cc][LINE:303]";
}

std::string taskLine(int device, const std::string& kernel)
{
    return "Aicore kernel execute failed, device_id=" + std::to_string(device)
        + ", stream_id=2, report_stream_id=2, task_id=7, flip_num=0, fault kernel_name=" + kernel
        + ", fault kernel info ext=none, program id=1, hash=99.[FUNC:GetError][FILE:b.cc][LINE:1183]";
}

std::string headlineOf(const std::string& text)
{
    return report(std::make_shared<const profiles::FaultsResult>(ok(profiles::findFaults({.text = text}, Task()))))
        .headline.english();
}

TEST(Faults, WorkersThatPrintAtOnceKeepTheirOwnCores)
{
    for (const auto& [first, second] :
        {std::pair("(Worker_TP0 pid=14) ", "(Worker_TP1 pid=15) "), {"[rank0]: ", "[rank1]: "}}) {
        const std::vector<profiles::Fault> faults =
            faultsIn(joined(std::array{first + coreLine(0), second + coreLine(1, "0x20000"),
                                first + taskLine(0, "Gather"), second + taskLine(1, "MatMul"),
                                "(Engine pid=9) " + coreLine(0), "(Engine pid=9) " + taskLine(0, "Gather")},
                "\n"));
        ASSERT_EQ(faults.size(), 2);
        EXPECT_EQ(faults[0].cores.size(), 1);
        EXPECT_EQ(faults[0].errors(), profiles::coreErrorsOf(0x800000));
        EXPECT_EQ(faults[1].errors(), profiles::coreErrorsOf(0x20000));
    }
}

TEST(Faults, AReportIsOneFaultWhicheverOfItsLinesHaveTheWorkersMark)
{
    for (const auto& [first, last] : {std::pair("", "[rank0]: "), {"[rank0]: ", ""}}) {
        const std::vector<profiles::Fault> faults =
            faultsIn(first + coreLine(0) + "\n(Server pid=9) RuntimeError: no reply\n" + last + taskLine(0, "Gather"));
        ASSERT_EQ(faults.size(), 1) << first;
        EXPECT_EQ(faults[0].kernel, "Gather");
        EXPECT_EQ(faults[0].errors(), profiles::coreErrorsOf(0x800000));
    }
}

/// As a terminal breaks a line, or at spaces as an editor does.
std::string wrapped(std::string_view line, std::size_t width, bool atSpaces)
{
    std::string text;
    while (line.size() > width) {
        const std::size_t end = atSpaces ? line.rfind(' ', width) : width;
        text.append(line.substr(0, end)).append("\n");
        line.remove_prefix(atSpaces ? end + 1 : end);
    }
    return text.append(line).append("\n");
}

TEST(Faults, WrappedOrJoinedLinesGiveTheSameFault)
{
    const std::string kernel = "ApplyTopKTopP_fp32_high_performance_0";
    std::vector texts{R"({"error": ")" + coreLine(0) + "\\n  " + taskLine(0, kernel) + R"(\n"})",
        coreLine(0) + " " + taskLine(0, kernel)};
    for (std::size_t width = 60; width <= 200; ++width) {
        for (const bool atSpaces : {false, true}) {
            texts.push_back(wrapped(coreLine(0), width, atSpaces) + wrapped(taskLine(0, kernel), width, atSpaces));
        }
    }
    for (const std::string& text : texts) {
        const std::vector<profiles::Fault> faults = faultsIn(text);
        ASSERT_EQ(faults.size(), 1) << text;
        EXPECT_EQ(faults[0].kernel, kernel) << text;
        EXPECT_EQ(faults[0].task, 7) << text;
        EXPECT_EQ(faults[0].kind, profiles::Fault::Kind::AiVector) << text;
        ASSERT_EQ(faults[0].cores.size(), 1) << text;
        EXPECT_EQ(faults[0].cores[0].offset, 0x488) << text;
    }
}

TEST(Faults, APartOfAFaultSaysNoMoreThanItShows)
{
    EXPECT_THAT(headlineOf("RuntimeError: ACL stream synchronize failed, error code:507035"),
        HasSubstr("vector core exception"));
    EXPECT_THAT(headlineOf("rtMemcpy failed, runtime result = 507018"), HasSubstr("AI CPU exception"));
    EXPECT_THAT(headlineOf("an error at 0x507018, pid=507018"), StartsWith("No device fault"));
    EXPECT_THAT(headlineOf(coreLine(0, "0")), HasSubstr("are missing"));
    EXPECT_EQ(
        headlineOf("error, retCode=0x31\n" + taskLine(0, "k")), "k failed on the vector core: vector core exception.");
    EXPECT_EQ(headlineOf("errcode:(1, 0, 0) errorStr: Out of range. subErrType:4\n" + taskLine(0, "k")),
        "k failed on the AI Core: Out of range.");
    EXPECT_THAT(headlineOf("aicore kernel execute failed, device_id=0, stream_id=1, task_id=2, func_name=Old"),
        StartsWith("Old failed"));
    EXPECT_THAT(headlineOf("Aicpu kernel execute failed, soName=a.so, kernelName=Index"), StartsWith("Index failed"));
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
