#include "tests/support/traces.h"
#include "tests/window/window_fixture.h"
#include "widgets/common/plot_view.h"
#include "widgets/common/text_view.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTextBlock>

namespace ks::test {
namespace {

TEST_F(Window, TheSampleTraceLeadsFromItsCauseToItsCure)
{
    click("A trace to cure");
    const std::string before = headline();
    EXPECT_THAT(before, StartsWith("Simulated: 900 requests"));
    EXPECT_THAT(rows().at(0), HasSubstr("only input 0, dimension"));
    for (const PlotView* plot : page().findChildren<PlotView*>()) {
        EXPECT_THAT(plot->plot().points, Not(IsEmpty()));
    }
    showTab("Cures");
    click("Try It");
    EXPECT_THAT(headline(), HasSubstr("0 misses"));
    EXPECT_THAT(banner(), HasSubstr("before, 0 after"));
    EXPECT_THAT(runCopiedCommand().out, StartsWith(headline()));
    click("Go Back");
    EXPECT_EQ(headline(), before);

    chooseWhenAsked(scratch / "report.html");
    menu("Report as HTML…");
    EXPECT_THAT(contentOf(scratch / "report.html"), HasSubstr(before));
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
