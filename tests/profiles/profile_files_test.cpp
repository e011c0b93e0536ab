#include "core/base/strings.h"
#include "core/caches/explain/explain.h"
#include "core/documents/hotspots_job.h"
#include "core/profiles/ascend/process_builder.h"
#include "core/profiles/ascend/read_profile.h"
#include "core/text/json_batches.h"
#include "tests/support/generators.h"
#include "tests/support/profiles.h"

#include <filesystem>
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

make::ProfileRecipe twoSteps()
{
    return {{{aclnnCall("Mul", "8,64", 30, 100)}, {aclnnCall("Mul", "8,64", 0, 100), aclnnCall("Neg", "8", 25, 40)}}};
}

TEST(ProfileFiles, AnyFileOfTheOutputFolderStandsForTheWholeProfile)
{
    const Scratch scratch;
    const Path folder = writeProfile(scratch, twoSteps());
    const text::Json whole = explainJson(folder);
    EXPECT_EQ(whole["requests"], 3);
    EXPECT_EQ(whole["misses"], 2);
    for (const char* name : {"kernel_details.csv", "api_statistic.csv", "trace_view.json"}) {
        EXPECT_EQ(explainJson(folder / "ASCEND_PROFILER_OUTPUT" / name), whole) << name;
    }
}

TEST(ProfileFiles, ARunThatIsExportedTwiceCountsOnce)
{
    const Scratch scratch;
    const Path folder = writeProfile(scratch, twoSteps());
    const make::ProfileTexts texts = make::profileTexts(twoSteps());
    writeDatabase(scratch, twoSteps(), "run_ascend_pt/ASCEND_PROFILER_OUTPUT/ascend_pytorch_profiler_0.db");
    scratch.write("run_ascend_pt/PROF_000001_1/mindstudio_profiler_output/op_summary_20260101.csv", texts.kernelTable);
    EXPECT_EQ(explainJson(folder)["requests"], 3);
    EXPECT_EQ(hotspotsJson(folder)["total_ms"], 0.24);
}

TEST(ProfileFiles, SlicesAreJoinedAndOnlyTheLatestExportIsRead)
{
    const Scratch scratch;
    const auto write = [&](const std::string& name, std::int64_t durationUs) {
        scratch.write("PROF_1/mindstudio_profiler_output/" + name,
            make::profileTexts({{{aclnnCall("Mul", "8", 0, durationUs)}}}).kernelTable);
    };
    write("op_summary_20260101000000.csv", 1000);
    write("op_summary_slice_0_20260202000000.csv", 20);
    write("op_summary_slice_1_20260202000000.csv", 30);
    EXPECT_EQ(hotspotsJson(scratch / "PROF_1")["total_ms"], 0.05);
}

TEST(ProfileFiles, AnArchiveReadsAsItsFolder)
{
    SKIP_ON_WINDOWS("it needs tar");
    const Scratch scratch;
    writeProfile(scratch, twoSteps());
    ASSERT_EQ(runProgram("/bin/tar", {"czf", "run.tar.gz", "run_ascend_pt"}, {}, scratch.path()).status, 0);
    EXPECT_EQ(explainJson(scratch / "run.tar.gz")["misses"], 2);
    EXPECT_EQ(hotspotsJson(scratch / "run.tar.gz")["total_ms"], 0.24);
}

TEST(ProfileFiles, ARawProfileNamesTheCommandThatExportsIt)
{
    const Scratch scratch;
    scratch.write("PROF_000001_1/device_0/data/ffts_profile.data.0.slice_0", "raw");
    scratch.write("PROF_000001_1/host/data/unaging.api_event.data.slice_0", "raw");
    EXPECT_THAT(
        errorOf(caches::explain({.traces = {scratch.path()}}, Task())), HasSubstr("msprof --export=on --output="));
    EXPECT_THAT(errorOf(documents::findHotspots({.paths = {scratch.path()}}, Task())),
        HasSubstr("msprof --export=on --output="));
}

TEST(ProfileFiles, ACutTimelineGivesWayToTheApiTableOrElseWhatCouldBeRead)
{
    const Scratch scratch;
    const Path folder = writeProfile(scratch, twoSteps());
    const std::string timeline = make::profileTexts(twoSteps()).timeline;
    scratch.write(
        "run_ascend_pt/ASCEND_PROFILER_OUTPUT/trace_view.json", timeline.substr(0, timeline.find("aclnnNegGet")));
    EXPECT_EQ(explainJson(folder)["requests"], 3);
    EXPECT_THAT(explainJson(folder)["problems"].dump(), HasSubstr("cut short"));

    std::filesystem::remove(toNative(folder / "ASCEND_PROFILER_OUTPUT/api_statistic.csv"));
    const caches::ExplainResult result = ok(caches::explain({.traces = {folder}}, Task()));
    EXPECT_EQ(toJson(result)["requests"], 2);
    EXPECT_EQ(report(result).severity, Severity::Warning);
    EXPECT_THAT(toJson(result).dump(), HasSubstr("trace_view.json"));
    EXPECT_EQ(hotspotsJson(folder)["partial"], true);
}

TEST(ProfileFiles, ADatabaseIsOnlyReadAndACutOneIsNamed)
{
    const Scratch scratch;
    const Path name = onWindows ? "folder/b#c %41.db" : "folder/a?b#c %41.db";
    const Path database = writeDatabase(scratch, twoSteps(), name);
    ASSERT_EQ(explainJson(database)["misses"], 2);
    // In this mode, a plain reader would make two files beside it.
    std::string bytes = contentOf(database);
    bytes.replace(18, 2, "\2\2");
    scratch.write(name, bytes);
    const auto written = std::filesystem::last_write_time(toNative(database.parent()));
    EXPECT_EQ(explainJson(database)["misses"], 2);
    EXPECT_EQ(contentOf(database), bytes);
    EXPECT_EQ(std::filesystem::last_write_time(toNative(database.parent())), written);

    EXPECT_THAT(
        errorOf(profiles::openProfile({scratch.write("cut.db", bytes.substr(0, 6000))}, Task())), HasSubstr("cut.db"));
}

TEST(ProfileFiles, ATableAsASpreadsheetSavesItReadsTheSame)
{
    const Scratch scratch;
    const std::string table = make::profileTexts(twoSteps()).kernelTable;
    const std::string saved = "\xEF\xBB\xBFKernels of the run\r\n\r\n" + joined(split(table, '\n'), "\r\n");
    EXPECT_EQ(hotspotsJson(scratch.write("saved.csv", saved))["rows"],
        hotspotsJson(scratch.write("clean.csv", table))["rows"]);
}

TEST(ProfileFiles, RetypedTitlesFindTheirColumns)
{
    const Scratch scratch;
    const Path table = scratch.write(
        "retyped.csv", "Name,Type,Accelerator Core,Duration（us）,Aic Mac Ratio\nConv2D1,Conv2D,AI_CORE,40,0.75\n");
    const text::Json row = hotspotsJson(table)["processes"][0]["operators"][0];
    EXPECT_EQ(row["time_us"], 40);
    EXPECT_EQ(row["busiest_pipe"], "aic_mac");
}

TEST(ProfileFiles, ATimelineWhoseWholeNumbersHaveAPointReadsTheSame)
{
    const Scratch scratch;
    const std::string timeline = make::profileTexts(twoSteps()).timeline;
    const text::Json rewritten = text::Json::parse(timeline, [](int, text::Json::parse_event_t, text::Json& value) {
        if (value.is_number_integer()) {
            value = value.get<double>();
        }
        return true;
    });
    const auto clean = eachCallJson(scratch.write("trace_view.json", timeline));
    ASSERT_EQ(clean.size(), 3);
    EXPECT_EQ(eachCallJson(scratch.write("trace_view.json", rewritten.dump())), clean);
}

TEST(ProfileFiles, TimesKeepEveryNanosecond)
{
    EXPECT_EQ(profiles::parseMicroseconds("1736413971558976.123"), 1'736'413'971'558'976'123);
    EXPECT_EQ(profiles::parseMicroseconds("2.5"), 2500);
    EXPECT_EQ(profiles::parseMicroseconds("1e3"), 1'000'000);
    EXPECT_EQ(profiles::parseMicroseconds("-1"), std::nullopt);
    EXPECT_EQ(profiles::parseMicroseconds("99999999999999999999"), std::nullopt);
}

TEST(ProfileFiles, ADamagedFileGivesAnAnswerWithNoMoreCallsOrAnErrorThatNamesIt)
{
    const Scratch scratch;
    const make::ProfileTexts texts = make::profileTexts(twoSteps());
    const std::vector forms{
        texts.timeline, texts.kernelTable, texts.apiTable, contentOf(writeDatabase(scratch, twoSteps()))};
    EXPECT_TRUE(rc::check([&] {
        const Path path = scratch.write("damaged", damaged(forms.at(between<std::size_t>(0, 3))));
        const auto profile = profiles::openProfile({path}, Task());
        if (profile) {
            RC_ASSERT(profile->processes.at(0)->calls.size() <= 3U);
        } else {
            RC_ASSERT(contains(errorOf(profile), "damaged"));
        }
    }));
}

TEST(JsonBatches, HoldEveryElementOnceWhateverItsStringsAndSpacing)
{
    const Scratch scratch;
    EXPECT_TRUE(rc::check([&] {
        text::Json list = text::Json::array();
        for (int count = between(0, 6); count > 0; --count) {
            // The long ones end in another batch than the one in which they start.
            const std::string padding(*rc::gen::weightedElement<std::size_t>({{12, 0}, {1, 300'000}}), 'x');
            list.push_back({{"name", padding + *rc::gen::element<std::string>("", "},{", "\"}]", "\\", "[{")},
                {"args", text::Json::parse(*rc::gen::element<std::string>(R"([{"a": 1}, {"b": []}])", "{}"))}});
        }
        const text::Json whole = *rc::gen::arbitrary<bool>() ? list : text::Json{{"traceEvents", list}};
        auto stream = ok(text::TextStream::open(scratch.write("list.json", whole.dump(between(-1, 1)))));
        text::Json read = text::Json::array();
        const text::JsonListDamage damage =
            ok(text::readJsonBatches(stream, "\"traceEvents\"", Task(), [&](const std::string& batch) {
                const text::Json elements = text::Json::parse(batch, nullptr, false);
                if (elements.is_array()) {
                    read.insert(read.end(), elements.begin(), elements.end());
                }
                return elements.is_array();
            }));
        RC_ASSERT((read == list));
        RC_ASSERT(!damage.isCut);
    }));
}

} // namespace
} // namespace ks::test
