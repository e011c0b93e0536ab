#include "tests/support/traces.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/caches/cache_controls.h"
#include "widgets/caches/what_if_dialog.h"
#include "widgets/common/plot_view.h"
#include "widgets/common/text_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>
#include <QTextBlock>
#include <QTimer>

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

/// Fills in the dialog once it shows, and accepts it.
void whenWhatIfIsAsked(const std::function<void(const QDialog&)>& fill)
{
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, fill] {
        if (auto* dialog = qobject_cast<WhatIfDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            fill(*dialog);
            dialog->accept();
        }
    });
    timer->start(10);
}

TEST_F(Window, TheSampleTraceLeadsFromItsCauseToItsFix)
{
    click("images.jsonl");
    const std::string before = summary();
    EXPECT_THAT(before, StartsWith("Simulated: 900 requests"));
    EXPECT_THAT(rows().at(0), HasSubstr("Conv2D | input 0, dimension 3 | 48 to 352"));
    EXPECT_EQ(figures(), "900 requests; 90.9% hit rate; 82 misses; simulated");
    showTab("plots");
    EXPECT_EQ(std::ranges::count_if(page().findChildren<PlotView*>(),
                  [](const PlotView* view) { return view->isVisible() && !view->plot().points.empty(); }),
        3);
    showTab("fixes");
    click("tryFix");
    EXPECT_EQ(headline(), "Nothing misses in a simulation.");
    EXPECT_THAT(banner(), HasSubstr("now, 0 in a simulation"));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(summary()));
    click("bannerAction");
    EXPECT_EQ(summary(), before);

    chooseWhenAsked(scratch / "report.html");
    menu("exportHtml");
    EXPECT_THAT(contentOf(scratch / "report.html"), HasSubstr(headline()));
}

TEST_F(Window, AKernelTableShowsShapesAndRangesOnlyWhenAsked)
{
    open(scratch.write("kernel_details.csv", kernelTable({8, 16, 8, 24})));
    click("replayShapes");
    EXPECT_EQ(summary(), "4 launches, 3 distinct shapes");
    EXPECT_THAT(rows().at(0), HasSubstr("Abs | input 0, dimension 0 | 8 to 24"));
    shown<QTableView>(page()).selectRow(0);
    settle();
    EXPECT_THAT(details(), HasSubstr("does not say whether any of them missed a cache"));
    whenWhatIfIsAsked([](const QDialog& dialog) { dialog.findChild<QCheckBox*>("withRanges")->click(); });
    click("whatIf");
    EXPECT_THAT(summary(), StartsWith("Simulated: 4 requests, 100.0% hit"));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(summary()));
}

TEST_F(Window, OneSizeIsPaddedFromTheWhatIfDialog)
{
    std::string log;
    for (int step = 0; step < 40; ++step) {
        log += matmulLine("cache_miss", 1 + step);
    }
    open(scratch.write("run.log", log));
    whenWhatIfIsAsked([](const QDialog& dialog) {
        dialog.findChild<QComboBox*>("padding")->setCurrentIndex(WhatIfDialog::Multiples);
        dialog.findChild<QSpinBox*>("bucket")->setValue(8);
    });
    click("whatIf");
    EXPECT_THAT(summary(), AllOf(StartsWith("Simulated"), HasSubstr(" 5 misses")));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(summary()));
    click("bannerAction");
    EXPECT_THAT(summary(), AllOf(StartsWith("Recorded"), HasSubstr("40 misses")));
}

TEST_F(Window, AWhatIfThatKeepsTheRecordedOutcomesDoesNotCallThemSimulated)
{
    const std::string partition = "onednn_verbose,v1,graph,compile:cache_miss,cpu,100002,matmul_post_ops,matmul,,"
                                  "in0_f32:0:strided:undef:4x8:8s1,fpm:strict,matmul_t,dnnl_backend,3\n";
    open(scratch.write("run.log", matmulLine("cache_miss", 1) + partition));
    whenWhatIfIsAsked([](const QDialog& dialog) { dialog.findChild<QSpinBox*>("partitionCapacity")->setValue(1); });
    click("whatIf");
    EXPECT_THAT(summary(), StartsWith("Recorded"));
    EXPECT_THAT(banner(), HasSubstr("still those of the recording"));
}

TEST_F(Window, FixesComeInTheCommandLinesOrderUnlessAnArrowShowsAnother)
{
    std::string log;
    for (int request = 0; request < 120; ++request) {
        log += matmulLine("cache_miss", 1 + request % 40);
    }
    const Path path = scratch.write("run.log", log);
    open(path);
    showTab("fixes");
    const text::Json fixes = cli({"explain", path, "--json"}).json()["suggestions"];
    ASSERT_GE(fixes.size(), 4U);
    ASSERT_EQ(rows().size(), fixes.size());
    for (std::size_t row = 0; row < fixes.size(); ++row) {
        EXPECT_THAT(rows().at(row), StartsWith(fixes[row]["text"].get<std::string>()));
    }
    // A click on a heading sorts the rows, and that order stays through later answers.
    const QHeaderView& header = *shown<QTableView>(page()).horizontalHeader();
    EXPECT_TRUE(header.isSortIndicatorShown());
    // Only a sorted column pays for the arrow.
    QHeaderView withoutArrow(Qt::Horizontal);
    withoutArrow.setModel(header.model());
    EXPECT_EQ(header.sectionSizeHint(0), withoutArrow.sectionSizeHint(0));
}

TEST_F(Window, AMissOpensItsLogLineAndItsComparison)
{
    open(scratch.write("plog-7.log", failedMatchLog()));
    showTab("requests");
    selectRow(page(), "miss");
    EXPECT_THAT(details(), AllOf(HasSubstr("(tested first)"), HasSubstr("plog-7.log:2")));
    click("openRow");
    EXPECT_TRUE(shown<TextView>(page()).textCursor().block().text().contains("transpose = True"));
    showTab("requests");
    activateRow(page(), "miss");
    EXPECT_THAT(headline(), AllOf(StartsWith("Miss"), HasSubstr("transpose")));
}

TEST_F(Window, ACapacityAndABaselineChangeTheAnswer)
{
    open(scratch.write("now.jsonl", traceLines({"A(f16[1])", "B(f16[1])", "A(f16[1])"})));
    EXPECT_THAT(summary(), HasSubstr("2 misses"));
    chooseWhenAsked(scratch.write("before.jsonl", traceLines({"A(f16[1])"})));
    menu("baselineFromFile");
    EXPECT_THAT(facts(), HasSubstr("new misses: 1"));
    page().findChild<QComboBox*>("policy")->setCurrentIndex(CacheControls::Lru);
    page().findChild<QSpinBox*>("capacity")->setValue(1);
    until([&] { return summary().find("3 misses") != std::string::npos; });
    EXPECT_THAT(facts(), HasSubstr("new misses: 2"));
}

TEST_F(Window, APackageAnswersACallAsItIsTyped)
{
    open(writeAbsPackage(scratch) / "config/chip/binary_info_config.json");
    EXPECT_EQ(figures(), "1 operator; 2 signatures; 2 binaries listed");
    auto& call = *page().findChild<QPlainTextEdit*>("call");
    call.setPlainText("Abs(f32[4]) -> (f32[4])");
    settle();
    EXPECT_THAT(rows(), ElementsAre("abs_float.o"));
    call.setPlainText("0/1/|float16/ND/int8/ND/");
    settle();
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
    EXPECT_THAT(rows().at(0), HasSubstr("output 0"));
}

TEST_F(Window, ASelectionKeepsItsSettingsInTheWorkspace)
{
    open(writeAbsPackage(scratch) / "config/chip/binary_info_config.json");
    page().findChild<QPlainTextEdit*>("call")->setPlainText("Abs(f32[4]) -> (f32[4])");
    page().findChild<QComboBox*>("implementationMode")->setCurrentText("high_precision");
    page().findChild<QCheckBox*>("deterministic")->click();
    chooseWhenAsked(scratch / "w.kernelscope");
    menu("saveWorkspace");
    menu("newWorkspace");
    open(scratch / "w.kernelscope");
    EXPECT_EQ(page().findChild<QComboBox*>("implementationMode")->currentText(), "high_precision");
    EXPECT_TRUE(page().findChild<QCheckBox*>("deterministic")->isChecked());
}

} // namespace
} // namespace ks::test
