#include "core/workspace/workspace.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/page_types.h"

namespace ks::test {
namespace {

workspace::Workspace workspaceIn(const Path& path)
{
    return ok(workspace::loadWorkspace(path, tabTypes())).workspace;
}

/// The frozen samples of both versions hold the same work.
void expectFrozenWork(const workspace::Workspace& workspace)
{
    const decltype(CacheTab::request) explained{.traces = {frozenPath("run.log")},
        .entries = {frozenPath("models")},
        .baseline = frozenPath("old.log"),
        .options = {.rules = caches::RuleSet::AscendCl,
            .capacity = 8,
            .aging = caches::Aging{caches::Aging::Policy::LruK, 5, 3},
            .frozen = true,
            .simulate = true,
            .withRanges = true,
            .padding = 32}};
    const artifacts::StoreDraft draft{artifacts::StoreKind::Libraries,
        {{"a\xFF", "v", 1, {frozenPath("gone.sostore"), {64, 0, 5}, {22, 42}}}}, frozenPath("gone.sostore")};
    EXPECT_EQ(workspace.tabs,
        (std::vector<tabs::Tab>{tabs::FileTab{frozenPath("launch-1.json")},
            tabs::FileTab{frozenPath("gone.bin"), "so-store"},
            CompareTab{"Add(f16[8])", "Add(f16[", caches::RuleSet::Exact}, DiffTab{frozenPath("a"), frozenPath("b")},
            PayloadTab{frozenPath("gone.om"), "k", 300}, StoreTab{draft}, CacheTab{explained},
            SelectTab{frozenPath("opp"), "Abs("}, TuneTab{frozenPath("launch-1.json"), frozenPath("tuning-1.json")},
            LibraryTab{frozenPath("tree")}}));
    EXPECT_EQ(workspace.overrides.stateOf(frozenPath("other.cl")),
        (kernels::SourceState{"old\n", false, true, "k", {{"wide", "new"}}, "-DA"}));
    EXPECT_EQ(workspace.currentTab, 2U);
    EXPECT_EQ(
        workspace.overrides.active(), (kernels::Edits{{frozenPath("scale.cl"), "// 算\nkernel void scale() {}\n"}}));
    EXPECT_EQ(workspace.launches, (kernels::Edits{{frozenPath("draft.launch.json"), "{}"}}));
}

TEST(FrozenFormats, WorkspaceVersion1)
{
    const workspace::Workspace workspace = workspaceIn(frozenPath("workspace-1.kernelscope"));
    expectFrozenWork(workspace);

    const Scratch scratch;
    ok(workspace::saveWorkspace({workspace}, scratch / "copy"));
    EXPECT_EQ(workspaceIn(scratch / "copy"), workspace);
}

TEST(FrozenFormats, WorkspaceVersion2)
{
    expectFrozenWork(workspaceIn(frozenPath("workspace-2.kernelscope")));
}

TEST(SavedTabs, TheCommandLineTagsAndKeepsTabsThatItCannotRead)
{
    const Scratch scratch;
    const Path file = scratch.write("w", contentOf(frozenPath("workspace-1.kernelscope")));
    const std::vector<tabs::Tab> before = workspaceIn(file).tabs;
    const Path tree = scratch.write("tree/k.cl", "kernel void k() {}").parent();
    const Finished run =
        cli({"overrides", "set", tree, "k", scratch.write("mine.cl", "kernel void k() { }"), "--workspace", file});
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(workspaceIn(file).tabs, before);
    const text::Json saved = ok(text::readJsonFile(file));
    EXPECT_EQ(saved["version"], 2);
    EXPECT_EQ(saved["tabs"][3]["type"], "diff");
}

TEST(SavedTabs, TheTagDecidesAndAnUnknownOneIsNamed)
{
    const Scratch scratch;
    const auto withTab = [&](const std::string& tab) {
        return scratch.write("w", R"({"version": 2, "kind": "workspace", "tabs": [)" + tab + "]}");
    };
    EXPECT_EQ(workspaceIn(withTab(R"({"type": "capture", "capture": "out", "library": "tree"})")).tabs.at(0),
        tabs::Tab(CaptureTab{os::resolvedPath(scratch / "out")}));
    EXPECT_THAT(errorOf(workspace::loadWorkspace(withTab(R"({"type": "novel"})"), tabTypes())),
        HasSubstr(R"(/w: has a tab of the type "novel")"));
}

TEST(SavedTabs, AStoresItemStillFitsItsFileAfterWindowsHasRoundedItsTime)
{
    const Scratch scratch;
    const artifacts::DraftItem item = ok(artifacts::draftItem(scratch.write("a.so", "A")));
    artifacts::DraftItem rounded = item;
    rounded.payload.stamp.modifiedNs ^= 1;
    const auto tabOf = [](const artifacts::DraftItem& only) {
        return StoreTab{{artifacts::StoreKind::Libraries, {only}}};
    };
    workspace::Workspace saved;
    saved.tabs = {tabOf(rounded)};
    ok(workspace::saveWorkspace({saved}, scratch / "work"));
    EXPECT_EQ(workspaceIn(scratch / "work").tabs, std::vector<tabs::Tab>{tabOf(item)});
}

} // namespace
} // namespace ks::test
