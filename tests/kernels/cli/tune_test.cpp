#include "core/base/native_path.h"
#include "core/kernels/tuning/merge.h"
#include "core/kernels/tuning/tune.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/os/child_process.h"
#include "core/text/qt_text.h"
#include "tests/kernels/cli/launch_fixture.h"

#include <QProcess>

#include <csignal>
#include <thread>

namespace ks::test {
namespace {

class Tunings : public Launches {
protected:
    /// V says how the kernel misbehaves.
    std::string mixed(const std::string& values) const
    {
        return launchOf(R"(if (V == 2) out[(long)(i + 1) << 40] = 1;
            while (V == 3 && ((volatile global int*)out)[i] >= 0) {}
            #if V == 4
            nonsense;
            #endif
            if (V != 5 || i >= 32) out[i] *= 2;
            if (V == 7) out[64] = 1;
            for (volatile int spin = 0; V == 8 && spin < 10000000; ++spin) {})",
            R"({"defines": {"V": 1}, "local": ["(V == 9) + 8"], "tune": {"defines": {"V": )" + values + "}}}");
    }

    static std::map<int, std::string> statuses(const text::Json& tuned)
    {
        std::map<int, std::string> found;
        for (const text::Json& result : tuned["results"]) {
            found[result["defines"]["V"]] += result["status"].get<std::string>();
        }
        return found;
    }

    std::string results = (scratch / "results.json").utf8();
};

TEST_F(Tunings, EveryConfigurationEndsAsARowAndAResumeRepeatsNone)
{
    const text::Json first =
        answer({"tune", mixed("[1, 2, 3, 4, 5, 6, 7, 9]"), "--timeout", "2", "-o", results, onCpu});
    EXPECT_EQ(statuses(first),
        (std::map<int, std::string>{{1, "ok"}, {2, "crash"}, {3, "timeout"}, {4, "build"}, {5, "wrong"}, {6, "ok"},
            {7, "wrong"}, {9, "launch"}}));
    EXPECT_THAT(first["best"]["defines"]["V"], testing::AnyOf(1, 6));

    // A second try at the hang would take an hour.
    const text::Json resumed =
        answer({"tune", mixed("[1, 2, 3, 4, 5, 6, 7, 9, 10]"), "--timeout", "3600", "-o", results, onCpu});
    ASSERT_EQ(resumed["results"].size(), 9U);
    EXPECT_TRUE(std::equal(first["results"].begin(), first["results"].end(), resumed["results"].begin()));
    EXPECT_EQ(answer({"tune", results})["results"], resumed["results"]);
}

TEST_F(Tunings, AHopelessConfigurationIsDroppedAfterOneLaunch)
{
    const text::Json tuned = answer({"tune", mixed("[1, 8]"), "--samples", "5", "--workers", "1", onCpu});
    EXPECT_EQ(std::pair(tuned["results"][0]["samples_ns"].size(), tuned["results"][1]["samples_ns"].size()),
        std::pair(5UL, 1UL));
    EXPECT_EQ(tuned["results"][1]["dropped"], true);
}

TEST_F(Tunings, CtrlCAndAKillLoseNoResult)
{
    for (const int signal : {SIGINT, SIGKILL}) {
        std::filesystem::remove(toNative(results));
        QProcess tuner;
        tuner.start(text::toQString(os::programFolder() / "kernelscope-cli"),
            {"tune", text::toQString(mixed("[1, 5, 4, 3]")), "--timeout=3600", "--workers=1", "--json", "-o",
                text::toQString(results), text::toQString(onCpu)});
        while (std::ranges::count(kernels::loadTuning(results).value_or(kernels::Tuning()).trials,
                   kernels::TrialStatus::Build, &kernels::Trial::status)
            == 0) {
            ASSERT_FALSE(tuner.waitForFinished(50)) << tuner.readAllStandardError().toStdString();
        }
        EXPECT_THAT(refusal("input", {"tune", scratch / "k.json", "-o", results, onCpu}), HasSubstr("by another run"));
        // The id of an ended process is 0, which would signal the whole group.
        ASSERT_GT(tuner.processId(), 0);
        ::kill(static_cast<pid_t>(tuner.processId()), signal);
        ASSERT_TRUE(tuner.waitForFinished(60'000));
        EXPECT_EQ(tuner.exitCode(), signal);
        const text::Json kept =
            text::Json::parse(signal == SIGINT ? tuner.readAllStandardOutput().toStdString() : contentOf(results));
        EXPECT_THAT(statuses(kept), testing::IsSupersetOf({testing::Pair(5, "wrong"), testing::Pair(4, "build")}));
        EXPECT_FALSE(statuses(kept).contains(3));
        EXPECT_EQ(kept["finished"], false);
    }
}

TEST_F(Tunings, ResultsOfAnotherSourceAreKeptAsideAndOtherFilesAreLeftAlone)
{
    const std::string launch = mixed("[1]");
    answer({"tune", launch, "-o", results});
    const std::string before = contentOf(results);
    scratch.write("k.cl", sourceOf("out[i] = V;"));
    const Finished again = cli({"tune", launch, "-o", results});
    EXPECT_THAT(again.err, HasSubstr("they are now in results"));
    EXPECT_EQ(contentOf(scratch / "results-2.json"), before);
    EXPECT_THAT(refusal("usage", {"tune", launch, "-o", launch}), HasSubstr("is one of the inputs"));
    EXPECT_THAT(
        refusal("usage", {"tune", launch, "-o", scratch.write("notes", "mine")}), HasSubstr("cannot be resumed"));
    EXPECT_THAT(refusal("usage", {"tune", launch, "--t4", results}), HasSubstr("holds the results themselves"));
    EXPECT_THAT(refusal("usage", {"tune", launch, "--apply", scratch / "notes"}), HasSubstr("is not a launch"));
}

TEST_F(Tunings, WhatCannotBeVerifiedIsSaid)
{
    const auto launch = [&](const std::string& first) {
        return launchOfSource(
            "kernel void k(global int* in, global int* out) { if (get_global_id(0) < V) out[get_global_id(0)] = 1; }",
            R"({"tune": {"defines": {"V": [1, 2], "w": [1]}}, "args": [{"buffer": "i32", "count": 64)" + first
                + R"(}, {"name": "out", "buffer": "i32", "count": "V"}]})");
    };
    EXPECT_EQ(
        statuses(answer({"tune", launch(""), "-o", results})), (std::map<int, std::string>{{1, "ok"}, {2, "launch"}}));
    EXPECT_THAT(cli({"tune", launch(R"(, "expect": {"fill": 0}, "init": {"fill": 0})")}).err,
        AllOf(HasSubstr("out looks like an output"), HasSubstr("tune.defines.w: no source"),
            Not(HasSubstr("tune.defines.V"))));
    EXPECT_THAT(cli({"tune", results, "--apply", scratch / "k.json"}).err, HasSubstr("of another source or launch"));
}

TEST_F(Tunings, NothingThatWorksIsTheAnswerNo)
{
    EXPECT_EQ(
        answer(
            {"tune",
                launchOf("",
                    R"({"tune": {"local": [32]}, "args": [{"buffer": "i32", "count": 64, "expect": {"fill": 1}}]})")},
            1)["best"],
        text::Json());
}

TEST_F(Tunings, TheWinnerIsAppliedAndExported)
{
    // Only one configuration is right, so no timing decides.
    const std::string launch =
        launchOf("out[i] = i + (V != 3 || get_local_size(0) != 16);", R"({"config_id": "k_64", "defines": {"V": 1},
        "args": [{"buffer": "i32", "count": 64, "expect": {"iota": 0}}], "tune": {"defines": {"V": [2, 3]}, "local": [8, 16, 32], "constraints": "V * local_x < 64"}})");
    const std::string table = scratch.write("acl_tuner.csv", "other_g76_MP10;1;2;3\r\n").utf8();
    const text::Json tuned = answer({"tune", launch, "-o", results, "--apply", scratch / "tuned.json", "--t4",
        scratch / "t4.json", "--armcl-csv", table});
    EXPECT_EQ(tuned["results"].size(), 4U);
    EXPECT_EQ(answer({"run", scratch / "tuned.json"})["verified"], true);
    EXPECT_EQ(contentOf(table), "lws\nother_g76_MP10;1;2;3\nk_64;16;1;1\n");
    EXPECT_EQ(answer({"tune", table})["kernels"][1]["config_id"], "k_64");
    EXPECT_THAT(cli({"tune", table, "--t4", scratch / "none.json"}).err, HasSubstr("none.json: was not written"));
    for (const auto& [csv, noHeader] :
        {std::pair("--armcl-csv", "--armcl-no-header"), std::pair("--acl-csv", "--acl-no-header")}) {
        answer({"tune", results, csv, scratch.write("bare.csv", ""), noHeader});
        EXPECT_EQ(contentOf(scratch / "bare.csv"), "k_64;16;1;1\n") << csv;
    }

    const text::Json imported =
        answer({"tune", scratch / "t4.json", "--launch", launch, "--apply", scratch / "imported.json"});
    EXPECT_NEAR(imported["best"]["median_ns"], tuned["best"]["median_ns"], 1);
    EXPECT_EQ(contentOf(scratch / "imported.json"), contentOf(scratch / "tuned.json"));
    answer({"report", results, "--across", "V", "-o", scratch / "t.html"});
    EXPECT_THAT(contentOf(scratch / "t.html"), AllOf(HasSubstr("<title>V=3, local 16: "), HasSubstr(">Best so far<")));
    EXPECT_THAT(
        refusal("usage", {"report", results, "--down", "W", "-o", scratch / "t.html"}), HasSubstr("two of V, local_x"));
    const std::string fromTable =
        launchOf("", R"({"local": null, "config_id": "k_64", "local_from": "acl_tuner.csv"})");
    EXPECT_EQ(answer({"run", fromTable, "--dry-run"})["dispatches"][0]["local"].dump(), "[16]");
}

TEST_F(Tunings, TheCommandLineOfARequestDoesWhatTheRequestDoes)
{
    const auto run = [](const present::CommandLine& line) {
        const std::vector<std::string> words = line.words();
        return cli({words.begin(), words.end()});
    };
    kernels::TuneRequest request{
        .launch = launchOf("out[i] = i;", R"({"tune": {"defines": {"V": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}}})"),
        .samples = 2,
        .mostTrials = 2,
        .mostTime = std::chrono::hours(1),
        .seed = 7,
        .workers = 1,
        .shard = {.index = 1, .count = 2},
        .results = scratch / "direct.json",
    };
    const text::Json direct = kernels::toJson(ok(kernels::tune(request, {})));
    request.results = results;
    ASSERT_EQ(run(kernels::commandLine(request)).status, 0);
    const text::Json copied = text::Json::parse(contentOf(results));
    EXPECT_THAT(statuses(copied), testing::SizeIs(2));
    EXPECT_EQ(statuses(copied), statuses(direct));
    EXPECT_EQ(copied["results"][0]["samples_ns"].size(), 2U);

    const kernels::MergeRequest merge{.files = {results, scratch / "direct.json"}, .output = scratch / "all.json"};
    ASSERT_EQ(run(kernels::commandLine(merge)).status, 0);
    EXPECT_EQ(text::Json::parse(contentOf(merge.output))["results"], copied["results"]);
}

TEST_F(Tunings, ANumberOutOfRangeIsRefusedWithItsFlag)
{
    const std::string launch = mixed("[1]");
    for (const auto& [flag, value] : {std::pair("--samples", "0"), std::pair("--max-configs", "0"),
             std::pair("--workers", "65"), std::pair("--max-seconds", "0")}) {
        EXPECT_THAT(refusal("usage", {"tune", launch, flag, value}), HasSubstr(flag));
    }
}

TEST_F(Tunings, ABudgetEndsAGuidedSearchOfALargeSpace)
{
    text::Json tune{{"tune", {{"local", "exhaustive"}}}, {"local", nullptr}};
    for (int value = 0; value < 300; ++value) {
        tune["tune"]["defines"]["A"].push_back(value);
        tune["tune"]["defines"]["B"].push_back(value);
    }
    const text::Json tuned =
        answer({"tune", launchOf("out[i] = i;", tune.dump()), "--max-configs", "3", "--samples", "1"});
    EXPECT_EQ(tuned["results"].size(), 3U);
    EXPECT_GT(tuned["configurations"], 90'000);
    EXPECT_THAT(answer({"tune", scratch / "k.json", "--max-seconds", "0.001"})["results"], testing::SizeIs(1));
}

} // namespace
} // namespace ks::test
