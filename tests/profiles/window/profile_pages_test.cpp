#include "resources/makers/plog_maker.h"
#include "tests/support/profiles.h"
#include "tests/support/traces.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/common/timeline_view.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <nlohmann/json.hpp>
#include <ranges>

namespace ks::test {
namespace {

void chooseIn(const QWidget& page, const char* box, const QString& text)
{
    auto* choices = page.findChild<QComboBox*>(box);
    ASSERT_TRUE(choices->isVisible());
    ASSERT_GE(choices->findText(text), 0);
    choices->setCurrentText(text);
}

TEST_F(Window, TheSampleProfileLeadsFromItsCompilesToTheRunThatFixesThem)
{
    click("encoder_ascend_pt");
    EXPECT_EQ(headline(), "Select compiled 4 times, for 5.03 s.");
    EXPECT_THAT(figures(), AllOf(StartsWith("4 compiles"), HasSubstr("24 of 124 calls unserved")));
    EXPECT_THAT(facts(), HasSubstr("jit_compile=False"));
    EXPECT_THAT(rows(), AllOf(testing::SizeIs(4), testing::Each(HasSubstr("Select"))));
    selectRow(page(), "Select");
    click("showInTimeline");
    EXPECT_TRUE(shown<TimelineView>(page()).isVisible());
    EXPECT_THAT(details(), HasSubstr("opCompile"));

    open(samplePath("encoder_fixed_ascend_pt/ASCEND_PROFILER_OUTPUT/kernel_details.csv"));
    EXPECT_THAT(headline(), StartsWith("The cache is not the trouble"));
    chooseWhenAsked(samplePath("encoder_ascend_pt"));
    menu("baselineFromFolder");
    EXPECT_THAT(headline(), StartsWith("A step takes"));
    EXPECT_THAT(runCopiedCommand().out, HasSubstr(headline()));
}

TEST_F(Window, ARankOfAProfileCanBeChosenAndARangeNarrowsItsTables)
{
    for (const int rank : {0, 1}) {
        writeProfile(scratch, {{{aclnnCall("Mul", "8", 0, 500 + 400 * rank)}, {aclnnCall("Neg", "8", 0, 100)}}, rank},
            "run/rank" + std::to_string(rank) + "_ascend_pt");
    }
    open(scratch / "run");
    EXPECT_THAT(facts(), HasSubstr("rank 1"));
    showTab("operators");
    EXPECT_THAT(rows().at(0), HasSubstr("1.40 ms"));
    chooseIn(page(), "rank", "Rank 1");
    settle();
    showTab("operators");
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("900 "), HasSubstr("Neg")));

    emit page().findChild<TimelineView*>() -> rangeChosen(present::TimeRange{0, 300'000});
    settle();
    showTab("operators");
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("Mul")));
    EXPECT_THAT(runCopiedCommand().out, AllOf(HasSubstr("Mul"), Not(HasSubstr("Neg"))));
}

TEST_F(Window, ADatabaseOpensAsAProfileAndItsShapesCanBeReplayed)
{
    open(writeDatabase(scratch, {{{aclnnCall("Mul", "8", 30), aclnnCall("Mul", "9")}}}));
    EXPECT_THAT(figures(), HasSubstr("1 of 2 calls unserved"));
    click("replayShapes");
    EXPECT_THAT(summary(), HasSubstr("2 distinct shapes"));
}

TEST_F(Window, AFaultLeadsToTheBytesOfItsInstruction)
{
    click("fault/plog-4100.log");
    EXPECT_THAT(headline(), HasSubstr("GatherRows_sample"));
    chooseWhenAsked(samplePath("fault"));
    click("choosePacks");
    EXPECT_EQ(runCopiedCommand().status, 1);
    showTab("cores");
    activateRow(page(), "+0x188");
    EXPECT_THAT(page().title().toStdString(), HasSubstr("GatherRows_sample.o"));
}

TEST_F(Window, APastedFaultIsExplainedAndItsCommandGivesTheSame)
{
    menu("explainFault");
    page()
        .findChild<QPlainTextEdit*>("pastedFault")
        ->setPlainText(text::toQString(make::faultLog({.kernel = "Add_$(x)'<b>"})));
    settle();
    EXPECT_THAT(headline(), HasSubstr("Add_$(x)'<b>"));
    EXPECT_THAT(runCopiedCommand().out, HasSubstr(headline()));
}

TEST_F(Window, AnEmptyFaultPageDoesNotSayThatItWasCancelled)
{
    menu("explainFault");
    page().job().start([](const Task&) { return 0; }, [](int) {});
    page().refresh();
    settle();
    EXPECT_EQ(banner(), "");
}

TEST_F(Window, ALogWithoutEvidenceOpensAsLinesThatCanBeFiltered)
{
    open(scratch.write("plog.log",
        make::plogLine("ERROR", "GE", 1, "first") + make::plogLine("ERROR", "FE", 2, "second")
            + make::plogLine("EVENT", "FE", 1, "third")));
    EXPECT_THAT(facts(), HasSubstr("ASCEND_GLOBAL_LOG_LEVEL=1"));
    EXPECT_EQ(rows().size(), 3);
    chooseIn(page(), "module", "FE");
    settle();
    chooseIn(page(), "process", "1");
    settle();
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("third")));
    EXPECT_THAT(runCopiedCommand().out, AllOf(HasSubstr("third"), Not(HasSubstr("second"))));
}

TEST_F(Window, AnAclnnLogNamesTheArgumentThatDiffers)
{
    const auto missAt = [](int offset) {
        return make::aclnnMissLines({}, "self: " + make::aclTensorText({.offset = offset}));
    };
    open(scratch.write("plog.log", missAt(0) + missAt(64) + missAt(128) + make::aclnnHitLine({})));
    EXPECT_THAT(summary(), HasSubstr("3 of 4 aclnn calls unserved"));
    EXPECT_THAT(rows().at(0), AllOf(HasSubstr("aclnnMul"), HasSubstr("offset"), HasSubstr("self")));
    EXPECT_THAT(facts(), HasSubstr("fixed buffer"));
}

TEST_F(Window, SelectAnswersForEachChipOrTheChosenOne)
{
    open(writeTwoChipPackage(scratch));
    click("selectBinary");
    page().findChild<QPlainTextEdit*>("call")->setPlainText("Abs(f32[8]) -> (f32[8])");
    settle();
    EXPECT_THAT(headline(), HasSubstr("ascend310p"));
    EXPECT_EQ(runCopiedCommand().status, 1);
    chooseIn(page(), "chip", "ascend910b");
    settle();
    EXPECT_EQ(runCopiedCommand().status, 0);
}

TEST_F(Window, AWorkspaceKeepsProfilesLogsAndFaultsAsTheyWere)
{
    std::vector<std::string> before;
    const auto keep = [&] { before.push_back(headline()); };
    open(samplePath("encoder_fixed_ascend_pt"));
    chooseWhenAsked(samplePath("encoder_ascend_pt"));
    menu("baselineFromFolder");
    keep();
    open(scratch.write(
        "plog.log", make::plogLine("ERROR", "GE", 1, "first") + make::plogLine("ERROR", "FE", 2, "second")));
    chooseIn(page(), "module", "FE");
    settle();
    keep();
    menu("explainFault");
    page().findChild<QPlainTextEdit*>("pastedFault")->setPlainText(text::toQString(make::faultLog({.kernel = "Add"})));
    settle();
    keep();
    chooseWhenAsked(scratch / "saved.kernelscope");
    menu("saveWorkspaceAs");

    start();
    open(scratch / "saved.kernelscope");
    for (const std::string& expected : before | std::views::reverse) {
        EXPECT_EQ(headline(), expected);
        menu("closeTab");
    }
}

} // namespace
} // namespace ks::test
