#include "tests/support/traces.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/caches/what_if_dialog.h"
#include "widgets/common/plot_view.h"
#include "widgets/common/text_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTextBlock>
#include <QTimer>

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
    click("A trace to fix");
    const std::string before = headline();
    EXPECT_THAT(before, StartsWith("Simulated: 900 requests"));
    EXPECT_THAT(rows().at(0), HasSubstr("only input 0, dimension"));
    for (const PlotView* plot : page().findChildren<PlotView*>()) {
        EXPECT_THAT(plot->plot().points, Not(IsEmpty()));
    }
    showTab("Fixes");
    click("Try It");
    EXPECT_THAT(headline(), HasSubstr("0 misses"));
    EXPECT_THAT(banner(), HasSubstr("now, 0 in a simulation"));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
    click("Go Back");
    EXPECT_EQ(headline(), before);

    chooseWhenAsked(scratch / "report.html");
    menu("Report as HTML…");
    EXPECT_THAT(contentOf(scratch / "report.html"), HasSubstr(before));
}

TEST_F(Window, AKernelTableShowsShapesAndRangesOnlyWhenAsked)
{
    open(scratch.write("kernel_details.csv", kernelTable({8, 16, 8, 24})));
    EXPECT_EQ(headline(), "4 launches, 3 distinct shapes");
    EXPECT_THAT(rows().at(0), HasSubstr("2 new shapes of Abs"));
    whenWhatIfIsAsked([](const QDialog& dialog) { dialog.findChild<QCheckBox*>()->click(); });
    click("What If…");
    EXPECT_THAT(headline(), StartsWith("Simulated: 4 requests, 100.0% hit"));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
}

TEST_F(Window, OneSizeIsPaddedFromTheWhatIfDialog)
{
    std::string log;
    for (int step = 0; step < 40; ++step) {
        log += matmulLine("cache_miss", 1 + step);
    }
    open(scratch.write("run.log", log));
    whenWhatIfIsAsked([](const QDialog& dialog) {
        dialog.findChild<QComboBox*>()->setCurrentText("To multiples");
        dialog.findChild<QSpinBox*>("bucket")->setValue(8);
    });
    click("What If…");
    EXPECT_THAT(headline(), AllOf(StartsWith("Simulated"), HasSubstr(" 5 misses")));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
    click("Go Back");
    EXPECT_THAT(headline(), AllOf(StartsWith("Recorded"), HasSubstr("40 misses")));
}

TEST_F(Window, AMissOpensItsLogLineAndItsComparison)
{
    open(scratch.write("plog-7.log", failedMatchLog()));
    showTab("Requests");
    selectRow(page(), "miss");
    EXPECT_THAT(details(), AllOf(HasSubstr("(tested first)"), HasSubstr("plog-7.log:2")));
    click("Open");
    EXPECT_TRUE(shown<TextView>(page()).textCursor().block().text().contains("transpose = True"));
    showTab("Requests");
    activateRow(page(), "miss");
    EXPECT_THAT(headline(), AllOf(StartsWith("Miss"), HasSubstr("transpose")));
}

TEST_F(Window, ACapacityAndABaselineChangeTheAnswer)
{
    open(scratch.write("now.jsonl", traceLines({"A(f16[1])", "B(f16[1])", "A(f16[1])"})));
    EXPECT_THAT(headline(), HasSubstr("2 misses"));
    chooseWhenAsked(scratch.write("before.jsonl", traceLines({"A(f16[1])"})));
    menu("Compare with an Earlier Run…");
    EXPECT_THAT(facts(), HasSubstr("new misses: 1"));
    page().findChild<QComboBox*>("policy")->setCurrentIndex(1);
    shown<QSpinBox>(page()).setValue(1);
    until([&] { return headline().find("3 misses") != std::string::npos; });
    EXPECT_THAT(facts(), HasSubstr("new misses: 2"));
}

TEST_F(Window, APackageAnswersACallAsItIsTyped)
{
    open(writeAbsPackage(scratch) / "config/chip/binary_info_config.json");
    EXPECT_EQ(headline(), "Operators: 1; signatures: 2");
    auto& call = shown<QPlainTextEdit>(page());
    call.setPlainText("Abs(f32[4]) -> (f32[4])");
    settle();
    EXPECT_THAT(rows(), ElementsAre("abs_float.o"));
    call.setPlainText("0/1/|float16/ND/int8/ND/");
    settle();
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
    EXPECT_THAT(rows().at(0), HasSubstr("output 0"));
}

} // namespace
} // namespace ks::test
