#include "core/kernels/ab/ab_record.h"
#include "core/kernels/measure/profile_file.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/tabs/file_tab.h"
#include "core/workspace/recovery.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

// The files in tests/frozen are what users of a release have saved. They never change.

TEST(FrozenFormats, ProfileVersion1)
{
    const kernels::Profile profile = ok(kernels::loadProfile(frozenPath("profile-1.json")));
    EXPECT_EQ(profile,
        (kernels::Profile{frozenPath("launch-1.json"), "scale", {64}, {16}, "00ff", {"Example device", "1.0"}, true,
            false, 90'000'000, 120'000, {runtime::TimeSource::Host}, kernels::StopReason::Precision,
            {30'000, 10'000, 20'000}}));
    const Scratch scratch;
    ok(kernels::saveProfile(profile, scratch / "copy"));
    EXPECT_EQ(ok(kernels::loadProfile(scratch / "copy")), profile);
}

TEST(FrozenFormats, ProfileVersion1WithEveryKey)
{
    const kernels::Profile profile = ok(kernels::loadProfile(frozenPath("profile-1-full.json")));
    EXPECT_EQ(std::tuple(profile.caches, profile.taken, profile.options, profile.hostNs),
        std::tuple(runtime::Caches::Cold, "2026-01-02T03:04:05.006Z", "-DN=64", 45'000U));
    EXPECT_EQ(profile.resources, (std::vector<kernels::KernelResources>{{"scale", 64, 128, 32, 1024, 24}}));
    EXPECT_EQ(profile.timeline, (std::vector<kernels::TimedDispatch>{{"scale", {0, 20'000}}}));
    EXPECT_EQ(profile.workload, (kernels::Workload{128, 512, true}));
    EXPECT_EQ(profile.peaks, (kernels::Peaks{1e11, 1e10, 5e10}));
    const Scratch scratch;
    ok(kernels::saveProfile(profile, scratch / "copy"));
    EXPECT_EQ(ok(kernels::loadProfile(scratch / "copy")), profile);
}

TEST(FrozenFormats, AttemptVersion1)
{
    const Scratch scratch;
    ok(kernels::saveComparison(ok(kernels::loadComparison(frozenPath("attempt-1.json"))), scratch / "copy"));
    const kernels::AbComparison comparison = ok(kernels::loadComparison(scratch / "copy"));
    EXPECT_EQ(std::tuple(comparison.launch, comparison.kernel, comparison.device, comparison.taken),
        std::tuple(frozenPath("launch-1.json"), "scale", "Example device", "2026-01-02T03:04:05.006Z"));
    EXPECT_EQ(
        std::pair(comparison.verdict(), comparison.speedup().median), std::pair(kernels::SpeedVerdict::Faster, 2.0));
    EXPECT_EQ(comparison.sources, (kernels::Edits{{frozenPath("scale.cl"), "kernel void scale() {}\n"}}));
    EXPECT_THAT(comparison.untouched, ElementsAre(frozenPath("scale.h")));
}

TEST(FrozenFormats, TuningVersion1)
{
    const Scratch scratch;
    ok(kernels::saveTuning(ok(kernels::loadTuning(frozenPath("tuning-1.json"))), scratch / "copy"));
    for (const Path& path : {frozenPath("tuning-1.json"), scratch / "copy"}) {
        const kernels::Tuning tuning = ok(kernels::loadTuning(path));
        EXPECT_EQ(std::tuple(tuning.launch, tuning.kernel, tuning.configId, tuning.digest, tuning.device.name,
                      tuning.device.driver, tuning.spaceSize, tuning.finished),
            std::tuple(frozenPath("launch-1.json"), "scale", "scale_64", "00ff", "Example device", "1.0", 4U, true));
        EXPECT_EQ(tuning.untuned, (kernels::Configuration{{{"T", "float"}}, {}}));
        ASSERT_EQ(tuning.trials.size(), 4U);
        EXPECT_EQ(kernels::bestOf(tuning), &tuning.trials[1]);
        EXPECT_EQ(tuning.trials[1].configuration, (kernels::Configuration{{{"T", "4"}}, {16}}));
        EXPECT_EQ(std::tuple(tuning.trials[1].samplesNs, tuning.trials[1].buildNs),
            std::tuple(runtime::WorkSize{90, 100, 110}, 7U));
        EXPECT_EQ(std::pair(tuning.trials[2].status, tuning.trials[2].message.english()),
            std::pair(kernels::TrialStatus::Crash, std::string("signal 11")));
        EXPECT_TRUE(tuning.trials[3].dropped);
        EXPECT_EQ(tuning.setAside.size(), 1U);
        EXPECT_EQ(kernels::rankFinalists(tuning).untuned->ratio.median, 3);
    }
}

TEST(Workspace, MovesWithItsFolder)
{
    const Scratch scratch;
    const Path source = scratch.write("here/k.cl", "old");
    ok(workspace::saveWorkspace({{{tabs::FileTab{source}}, 0, {.texts = {{source, "new"}}}}}, scratch / "here/w"));
    std::filesystem::rename(toNative(scratch / "here"), toNative(scratch / "there"));
    EXPECT_EQ(ok(kernels::readSource(
                  scratch / "there/k.cl", ok(workspace::loadWorkspace(scratch / "there/w")).workspace.edits())),
        "new");
}

TEST(Workspace, ANewerOneIsRefusedAsSuch)
{
    const Scratch scratch;
    EXPECT_THAT(
        errorOf(workspace::loadWorkspace(scratch.write("w", R"({"version": 3, "kind": "workspace", "novel": 1})"))),
        HasSubstr("newer Kernelscope"));
}

const std::array fileTabs{tabs::tabTypeOf<tabs::FileTab>()};

TEST(Recovery, ALivingWindowKeepsItsFileAndTheNextTakesOverAnOrphan)
{
    const Scratch scratch;
    const workspace::Workspace work{{tabs::FileTab{scratch / "k.cl"}}};
    {
        const workspace::Recovery first(scratch / "recovery");
        ok(first.keep({work, scratch / "w"}));
        EXPECT_FALSE(ok(workspace::Recovery(scratch / "recovery").restore(fileTabs)));
    }
    const workspace::WorkspaceFile restored = ok(workspace::Recovery(scratch / "recovery").restore(fileTabs)).value();
    EXPECT_EQ(restored.workspace, work);
    EXPECT_EQ(restored.savedAs, scratch / "w");
}

TEST(Recovery, ANewerFileIsNamedAndLeftForItsRelease)
{
    const Scratch scratch;
    const std::string newer = R"({"version": 3, "kind": "workspace"})";
    scratch.write("recovery/left.json", newer);
    const workspace::Recovery recovery(scratch / "recovery");
    EXPECT_THAT(errorOf(recovery.restore(fileTabs)), AllOf(HasSubstr("left.json"), HasSubstr("newer")));
    ok(recovery.keep({}));
    recovery.discard();
    EXPECT_EQ(contentOf(scratch / "recovery/left.json"), newer);
}

TEST(Recovery, AnUnreadableFileIsSetAside)
{
    const Scratch scratch;
    scratch.write("recovery/left.json", "{ precious");
    const workspace::Recovery recovery(scratch / "recovery");
    EXPECT_THAT(errorOf(recovery.restore(fileTabs)), HasSubstr("left.unread"));
    recovery.discard();
    EXPECT_EQ(contentOf(scratch / "recovery/left.unread"), "{ precious");
}

} // namespace
} // namespace ks::test
