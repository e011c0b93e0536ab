#include "app/gui/tab_pane.h"
#include "core/artifacts/formats.h"
#include "core/base/native_path.h"
#include "core/os/output_file.h"
#include "resources/makers/artifact_maker.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/artifacts/hex_panel.h"
#include "widgets/artifacts/outline_view.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/table_panel.h"
#include "widgets/common/text_view.h"
#include "widgets/kernels/kernel_tabs.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>

namespace ks::test {
namespace {

using testing::Contains;
using testing::SizeIs;

TEST_F(Window, TheSampleFolderLeadsFromItsDamagedPackToItsBytes)
{
    click("kernel_meta");
    EXPECT_THAT(headline(), StartsWith("1 file is damaged. 9 operators were compiled 10 times"));
    EXPECT_THAT(rowsIn(dock("problems")), ElementsAre(HasSubstr("te_layernorm")));
    selectRow(page(), "te_matmul");
    EXPECT_THAT(details(), AllOf(HasSubstr("Blocks\nset at launch"), HasSubstr("MatMul(f16[8,1..128]")));

    activateRow(page(), "digest mismatch");
    EXPECT_EQ(headline(), "Damaged: Ascend pack, digest mismatch");
    EXPECT_THAT(facts(), HasSubstr("MindSpore\nwould refuse it"));
    showTab("metadata");
    EXPECT_EQ(shown<OutlineView>(page()).findItems("coreType", Qt::MatchRecursive).at(0)->text(1), "\"VectorCore\"");
    showTab("json");
    EXPECT_TRUE(shown<TextView>(page()).toPlainText().contains("\"blockDim\": 8"));
    click("showBinaryBeside");
    showTab("bytes");
    EXPECT_EQ(shown<HexView>(page()).describeCursor().english(), "Byte 0 (0x0): ELF magic");
}

TEST_F(Window, AFolderOfKernelsAloneOpensAsTheirLibrary)
{
    open(samplePath("matmul"));
    open(samplePath("matmul"));
    EXPECT_THAT(window().tabs().pages(), SizeIs(1));
    EXPECT_TRUE(page().tab().as<LibraryTab>());
    EXPECT_THAT(rows(), Contains(HasSubstr("matmul.cl")));
}

TEST_F(Window, ATableFiltersSortsCopiesAndExports)
{
    open(samplePath("kernel_meta"));
    auto& filter = shown<FilterBox>(page());
    QTest::keyClicks(&filter, "ADD");
    settle();
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("te_add"), HasSubstr("te_add")));
    chooseWhenAsked(scratch / "rows.csv");
    shown<TablePanel>(page()).findChild<QAction*>("exportAsCsv")->trigger();
    settle();
    EXPECT_EQ(std::ranges::count(contentOf(scratch / "rows.csv"), '\n'), 3);

    QTest::keyClick(&filter, Qt::Key_Escape);
    auto& view = shown<QTableView>(page());
    for (int clicks = 0; clicks < 2; ++clicks) {
        QTest::mouseClick(
            view.horizontalHeader()->viewport(), Qt::LeftButton, {}, {view.columnViewportPosition(1) + 20, 5});
    }
    settle();
    ASSERT_THAT(rows(), SizeIs(10));
    EXPECT_THAT(rows().front(), HasSubstr("te_softmax"));
    selectRow(page(), "te_gelu");
    view.setFocus();
    QTest::keySequence(&view, QKeySequence::Copy);
    settle();
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), StartsWith("verified\tte_gelu"));
}

TEST_F(Window, AModelLeadsFromAnOperatorToItsKernel)
{
    click("classifier.om");
    EXPECT_EQ(summary(), "Model for Ascend310B4: 8 operators, 6 kernels, 3 libraries");
    EXPECT_THAT(facts(), HasSubstr("verified: 6"));
    showTab("partitions");
    activateRow(page(), "SO_BINS");
    EXPECT_THAT(shown<HexView>(page()).describeCursor().english(), HasSubstr("partition 5 SO_BINS"));
    showTab("operators");
    selectRow(page(), "Softmax");
    EXPECT_THAT(details(), HasSubstr("tvm_blockdim\n8"));
    click("showBinary");
    showTab("symbols");
    EXPECT_THAT(rows(), Contains(StartsWith("te_scores__kernel0 | FUNC | GLOBAL | .text")));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
}

TEST_F(Window, AStoreIsEditedAsACopyAndDiffed)
{
    const std::string bytes = make::store(artifacts::StoreKind::Libraries,
        {{.name = "a.so", .payload = "A", .vendor = "v"}, {.name = "b.so", .payload = "B", .vendor = "v", .type = 2}});
    const Path original = scratch.write("original", bytes);
    open(original);
    ok(os::makeFolder(scratch / "out"));
    chooseWhenAsked(scratch / "out");
    click("extractAll");
    EXPECT_EQ(contentOf(scratch / "out/a.so") + contentOf(scratch / "out/b.so"), "AB");

    click("editCopy");
    selectRow(page(), "a.so");
    click("removeItems");
    EXPECT_EQ(runCopiedCommand().status, 0);
    EXPECT_EQ(contentOf(scratch / "edited-original"),
        make::store(artifacts::StoreKind::Libraries, {{.name = "b.so", .payload = "B", .vendor = "v", .type = 2}}));
    selectRow(page(), "b.so");
    chooseWhenAsked(scratch.write("new", "NEW"));
    click("replacePayload");
    chooseWhenAsked(scratch.write("c.so", "C"));
    click("addFiles");
    selectRow(page(), "c.so");
    whenAsked([](QWidget& dialog) {
        dialog.findChild<QSpinBox*>("itemType")->setValue(3);
        respond(dialog, QDialogButtonBox::Ok);
    });
    click("editProperties");
    start();
    chooseWhenAsked(scratch / "copy");
    click("saveStoreAs");
    EXPECT_EQ(contentOf(scratch / "copy"),
        make::store(artifacts::StoreKind::Libraries,
            {{.name = "b.so", .payload = "NEW", .vendor = "v", .type = 2},
                {.name = "c.so", .payload = "C", .type = 3}}));
    EXPECT_EQ(contentOf(original), bytes);

    click("bannerAction");
    chooseWhenAsked(original);
    click("diffAgainst");
    EXPECT_THAT(headline(), StartsWith("1 added, 1 removed, 1 changed. sha256: a253ff09c5a8… → df7e70e50215…"));
    showTab("changes");
    EXPECT_THAT(rows(), Contains("changed | library | v/b.so | size | 3 | 1"));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
}

TEST_F(Window, FilesThatAreAddedTogetherHaveOneCommandLine)
{
    open(scratch.write("original", make::store(artifacts::StoreKind::Kernels, {{"a", "A"}})));
    click("editCopy");
    scratch.write("b", "B");
    scratch.write("c", "C");
    whenAsked([&](QWidget& dialog) {
        qobject_cast<QFileDialog*>(&dialog)->setDirectory(text::toQString(scratch.path()));
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(R"("b" "c")");
        qobject_cast<QDialog*>(&dialog)->accept();
    });
    click("addFiles");
    EXPECT_EQ(runCopiedCommand().status, 0);
    EXPECT_EQ(contentOf(scratch / "edited-original"),
        make::store(artifacts::StoreKind::Kernels, {{"a", "A"}, {"b", "B"}, {"c", "C"}}));
}

TEST_F(Window, OpenAsListsEveryFormatAndTheCommandLineKeepsTheChoice)
{
    open(scratch.write("odd", "\x01\x02 no format starts like this"));
    whenAsked([](QWidget& dialog) {
        auto& formats = shown<QComboBox>(dialog);
        EXPECT_EQ(formats.count(), std::ssize(artifacts::artifactFormats()) + 1);
        formats.setCurrentText(text::toQString(artifacts::formatNamed("kernel-store")->title()));
        respond(dialog, QDialogButtonBox::Ok);
    });
    click("bannerAction");
    EXPECT_EQ(headline(), "Damaged: Kernel store of 0 kernels");
    EXPECT_EQ(page().tab().as<tabs::FileTab>()->format, "kernel-store");
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
}

TEST_F(Window, AProblemLeadsToItsByte)
{
    open(scratch.write("cut", make::store(artifacts::StoreKind::Libraries, {{"a", "A"}, {"b", "BBBB"}}).substr(0, 41)));
    EXPECT_EQ(headline(), "Damaged: So-store of 1 library");
    activateRow(dock("problems"), "item 1 needs");
    EXPECT_EQ(shown<HexView>(page()).describeCursor().english(), "Byte 22 (0x16)");
}

TEST_F(Window, TheHexViewReachesTheEndOfAHugeFile)
{
    constexpr std::uint64_t size = std::uint64_t{40} << 30U;
    const Path path = scratch.write("huge", std::string("\0\1", 2));
    std::filesystem::resize_file(toNative(path), size);
    open(path);
    whenAsked([](QWidget& dialog) { respond(dialog, QDialogButtonBox::Ok); });
    click("bannerAction");
    auto& hex = shown<HexView>(page());
    hex.verticalScrollBar()->setValue(hex.verticalScrollBar()->maximum());
    QTest::mouseClick(hex.viewport(), Qt::LeftButton, {}, {150, 5});
    EXPECT_GT(hex.selection().offset, size - 4096);
    auto& goTo = *page().findChild<QLineEdit*>("goToByte");
    QTest::keyClicks(&goTo, "0x200000001\r");
    EXPECT_EQ(hex.selection(), (ByteRange{0x200000001, 1}));
    QTest::keyClick(&hex, Qt::Key_End);
    EXPECT_EQ(hex.selection().end(), size);
}

TEST_F(Window, AFileThatChangesOrVanishesGivesAMessage)
{
    const Path path = scratch.write("store", make::store(artifacts::StoreKind::Kernels, {{"a", "A"}}));
    open(path);
    scratch.write("store", make::store(artifacts::StoreKind::Kernels, {{"a", "A"}, {"b", "B"}}));
    until([&] { return banner().find("has changed on disk") != std::string::npos; });
    click("bannerAction");
    EXPECT_THAT(rows(), SizeIs(2));
    std::filesystem::remove(toNative(path));
    until([&] { return banner().find("no longer exists") != std::string::npos; });
    showTab("bytes");
    page().repaint();
    click("bannerAction");
    EXPECT_THAT(banner(), HasSubstr("No such file"));
}

TEST_F(Window, AFolderNoticesABinaryThatIsRewrittenInPlace)
{
    scratch.writePack("packs/deep/k");
    open(scratch / "packs");
    scratch.write("packs/deep/k.o", "");
    until([&] { return banner().find("has changed on disk") != std::string::npos; });
    click("bannerAction");
    EXPECT_THAT(headline(), HasSubstr("1 damaged"));
}

TEST_F(Window, TextFromAFileIsNeverMarkupOrShell)
{
    const std::string name = "<b>it's & $(x)";
    open(scratch.writePack(name, R"({"kernelName": "<img src=x>"})"));
    EXPECT_THAT(facts(), HasSubstr("<img src=x>"));
    EXPECT_THAT(shown<TabPane>(window()).tabText(1).toStdString(), HasSubstr("&&"));
    EXPECT_THAT(shown<TabPane>(window()).tabToolTip(1).toStdString(), HasSubstr("&lt;b&gt;"));
    EXPECT_THAT(runCopiedCommand().out, StartsWith("Ascend pack, verified"));
}

} // namespace
} // namespace ks::test
