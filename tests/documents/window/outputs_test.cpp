#include "core/base/native_path.h"
#include "tests/support/traces.h"
#include "tests/workspace/window/saving_fixture.h"

namespace ks::test {
namespace {

class WindowOutputs : public SavingWindow {
protected:
    /// Says yes to replacing the file, which must stay all the same.
    void expectSpared(const Path& file, const std::string& why, const std::function<void()>& save) const
    {
        const std::string before = contentOf(file);
        replaceWhenAsked(file);
        save();
        settle();
        EXPECT_THAT(banner() + notice(), HasSubstr(file.fileName().utf8() + ": " + why));
        EXPECT_EQ(contentOf(file), before);
    }

    void expectReplacesOnlyItsKind(const QString& action, const std::string& name) const
    {
        SCOPED_TRACE(name);
        expectSpared(scratch.write("my-" + name, "mine"), "exists and is not", [&] { menu(action); });
        const Path output = scratch.write(name, "");
        for (int round = 0; round < 2; ++round) {
            const auto longAgo = std::filesystem::last_write_time(toNative(output)) - std::chrono::hours(1);
            std::filesystem::last_write_time(toNative(output), longAgo);
            replaceWhenAsked(output);
            menu(action);
            EXPECT_TRUE(std::filesystem::last_write_time(toNative(output)) > longAgo) << banner();
        }
    }
};

TEST_F(WindowOutputs, OfATraceSpareItAndOtherFiles)
{
    const Path trace = scratch.write("a.jsonl", traceLines({"Add(f16[1])", "Add(f16[2])", "Add(f16[3])"}));
    open(trace);
    expectSpared(trace, "is one of the inputs", [&] { menu("exportHtml"); });
    expectReplacesOnlyItsKind("exportHtml", "page.html");
    expectSpared(scratch / "page.html", "exists and is not", [&] { useTableMenu(page(), "Export as CSV…"); });
    expectSpared(trace, "exists and is not a workspace", [&] { menu("saveWorkspaceAs"); });
}

TEST_F(WindowOutputs, OfATuningAndACaptureReplaceOnlyTheirKind)
{
    const Path results = scratch.write("results.json", contentOf(frozenPath("tuning-1.json")));
    open(results);
    expectSpared(results, "is one of the inputs", [&] { menu("exportT4"); });
    expectReplacesOnlyItsKind("exportT4", "t4.json");
    expectReplacesOnlyItsKind("exportAsImage", "plot.pdf");
    open(frozenPath("capture-1"));
    expectReplacesOnlyItsKind("exportChromeTrace", "timeline.json");
}

TEST_F(WindowOutputs, OfAFolderSpareWhatItHolds)
{
    const Path pack = scratch.writePack("packs/a");
    open(scratch / "packs");
    const auto exportRows = [&] { useTableMenu(page(), "Export as CSV…"); };
    expectSpared(pack, "is one of the inputs", exportRows);
    for (int round = 0; round < 2; ++round) {
        replaceWhenAsked(scratch / "rows.csv");
        exportRows();
        settle();
        EXPECT_THAT(contentOf(scratch / "rows.csv"), AllOf(HasSubstr("a.json"), Not(HasSubstr("old row"))));
        scratch.write("rows.csv", contentOf(scratch / "rows.csv") + "old row\n");
    }
}

} // namespace
} // namespace ks::test
