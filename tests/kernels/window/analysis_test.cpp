#include "core/base/strings.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "tests/support/drivers.h"
#include "widgets/common/table_panel.h"
#include "widgets/kernels/launch/run_list.h"

#include <QInputDialog>

namespace ks::test {
namespace {

class Analysis : public Kernel {
protected:
    static void choose(QComboBox& box, const QString& text)
    {
        const int row = box.findText(text, Qt::MatchContains);
        ASSERT_GE(row, 0) << text.toStdString();
        box.setCurrentIndex(row);
        emit box.activated(row);
        emit box.textActivated(box.itemText(row));
    }

    void chooseIn(const char* name, const QString& text) const
    {
        choose(*window().findChild<QComboBox*>(name), text);
        settle();
    }

    std::string buildStatus() const { return page().findChild<PlainLabel*>("buildStatus")->text().toStdString(); }

    std::vector<std::string> selectedInstructions() const
    {
        const auto& table = shown<TablePanel>(page());
        std::vector<std::string> texts;
        for (const std::size_t row : table.selectedRows()) {
            texts.push_back(table.table().columns[1].cell(row).text);
        }
        return texts;
    }
};

TEST_F(Analysis, AFindingStandsAtItsLineUntilThatIsFixed)
{
    open(samplePath("transpose/tiled.json"));
    pressKey(Qt::Key_F10);
    EXPECT_THAT(headline(), StartsWith("Line 14 has bank conflicts, and takes 32 times"));
    EXPECT_THAT(annotationAt(13).simplified().toStdString(), HasSubstr("Pad each row of tile[] by one element."));
    EXPECT_EQ(editor().linePointedAt(), 14U);
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));

    retype("[32];", "[33];");
    menu("metrics");
    EXPECT_THAT(headline(), StartsWith("No line of transpose wastes"));
    EXPECT_EQ(annotationAt(13), "");

    pressKey(Qt::Key_F9);
    click("whatChanged");
    EXPECT_THAT(rows(), testing::Contains("Passes lost to bank conflicts | 1.02 M | 0 | gone"));
    EXPECT_THAT(headline(), HasSubstr("outputs match"));
}

TEST_F(Analysis, MetricsCanTakeEveryGroupAndSayWhyTheyFail)
{
    openKernel("out[get_global_id(0)] = 7;");
    menu("metricsOfAllGroups");
    EXPECT_THAT(page().command().words(), testing::Contains("all"));
    EXPECT_THAT(facts(), HasSubstr("all 1 simulated"));
    retype("7", "sub_group_reduce_add(7)");
    pressKey(Qt::Key_F10);
    EXPECT_EQ(headline(), "It cannot be simulated");
    EXPECT_THAT(facts(), HasSubstr("no sub-groups"));
}

TEST_F(Analysis, TheAssemblyIsLinkedBothWaysAndFollowsTheEditor)
{
    open(samplePath("transpose/tiled.json"));
    pressKey(Qt::Key_F11);
    EXPECT_THAT(headline(), StartsWith("On gfx1100, transpose takes"));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));

    editor().goTo(12, 1);
    until([&] { return std::ranges::count(selectedInstructions(), "s_barrier") == 1; });
    selectRow(page(), "global_load");
    EXPECT_EQ(editor().linePointedAt(), 10U);
    EXPECT_EQ(editor().currentLine(), 11);

    editor().setFocus();
    showTab("plots");
    retype("[32];", "[64];");
    EXPECT_THAT(figures(), HasSubstr("8.00 KiB"));
    EXPECT_EQ(shown<ReportView>(page()).currentView()->objectName(), "plots");

    // Text that does not build leaves the last listing, marked as stale.
    retype("[64];", "[64");
    EXPECT_THAT(figures(), HasSubstr("8.00 KiB"));
    EXPECT_TRUE(shown<RunList>(page()).showsStaleRun());
    EXPECT_EQ(shown<RunList>(page()).count(), 2);
}

TEST_F(Analysis, TheAssemblyOfASourceHasAChoiceOfKernelAndTarget)
{
    open(vectorPath("analysis/lines.cl"));
    menu("assembly");
    chooseIn("assemblyKernel", "uneven");
    EXPECT_THAT(headline(), StartsWith("On gfx1100, uneven takes"));

    chooseIn("assemblyTarget", "Another Target");
    auto& dialog = shown<QInputDialog>(window());
    dialog.setTextValue("skl (Intel)");
    respond(dialog, QDialogButtonBox::Ok);
    settle();
    EXPECT_THAT(headline(), StartsWith("On skl, uneven takes threads of "));
}

TEST_F(Analysis, ATargetInThePickerBuildsWhatNoDeviceHereCan)
{
    openKernel("out[get_global_id(0)] = 7;");
    chooseIn("devicePicker", "dg2-g10");
    pressKey(Qt::Key_F5);
    EXPECT_THAT(banner(), StartsWith("dg2-g10 only builds, so this runs on "));

    retype("7", "sub_group_clustered_reduce_add(7, 1)");
    EXPECT_EQ(buildStatus(), "Builds");
    pressKey(Qt::Key_F11);
    EXPECT_THAT(headline(), StartsWith("On dg2-g10, k takes"));
    retype("0)", "lane)");
    EXPECT_EQ(buildStatus(), "Does not build");
    EXPECT_THAT(annotationAt(2).toStdString(), HasSubstr("'lane'"));

    retype("lane", "0");
    chooseIn("devicePicker", "(CPU)");
    EXPECT_EQ(devicePicker().target(), std::nullopt);
    EXPECT_EQ(buildStatus(), "Does not build");
}

TEST_F(Analysis, TheSameViewOpensAFileAndADriversOwnBinary)
{
    const Path binary = scratch / "k.hsaco";
    ASSERT_EQ(cli({"build", vectorPath("analysis/lines.cl"), "--target=gfx942", "--binary", binary}).status, 0);
    open(binary);
    EXPECT_THAT(headline(), StartsWith("On gfx942, calls takes"));
    EXPECT_THAT(rows().back(), HasSubstr("s_endpgm"));
    chooseIn("assemblyKernel", "builtins");
    EXPECT_THAT(runCopiedCommand().out, StartsWith("On gfx942, builtins takes"));

    // This driver hands out such a file, as AMD's does.
    ASSERT_EQ(cli({"build", scratch.write("own.cl", "kernel void k(global int* out) { *out = 1; }"), "--target=gfx942",
                      "--binary", binary})
                  .status,
        0);
    const Variables driver = layerOf(scratch, R"(
static cl_int info(cl_program program, cl_program_info what, size_t room, void* value, size_t* size) {
    static char bytes[65536];
    if (what != CL_PROGRAM_BINARY_SIZES && what != CL_PROGRAM_BINARIES)
        return driver.clGetProgramInfo(program, what, room, value, size);
    const size_t count = fread(bytes, 1, sizeof bytes, fopen(getenv("OWN_BINARY"), "rb"));
    if (what == CL_PROGRAM_BINARY_SIZES) return answer(&count, sizeof count, value, size);
    return answer(bytes, count, value ? *(char**)value : NULL, NULL);
}
static cl_icd_dispatch hooks = {.clGetProgramInfo = info};)");
    qputenv("OWN_BINARY", binary.utf8().c_str());
    for (const std::string& variable : driver) {
        qputenv(variable.substr(0, variable.find('=')).c_str(), std::string(*after(variable, "=")).c_str());
    }
    openKernel("out[get_global_id(0)] = 7;");
    menu("showBinary");
    for (const std::string& variable : driver) {
        qunsetenv(variable.substr(0, variable.find('=')).c_str());
    }
    EXPECT_THAT(headline(), StartsWith("On gfx942, k takes"));
}

} // namespace
} // namespace ks::test
