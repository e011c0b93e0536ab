#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/launch/live_build.h"

namespace ks::test {
namespace {

class Judging : public Kernel {
protected:
    /// `x` is all ones.
    void openFloats(const std::string& body, const std::string& moreOfY = "") const
    {
        scratch.write("k.cl",
            "kernel void k(global float* y, global const float* x)\n{\n    int i = get_global_id(0);\n    " + body
                + "\n}\n");
        open(scratch.write("k.json",
            R"({"version": 1, "source": "k.cl", "kernel": "k", "global": [64], "args": [
            {"name": "y", "buffer": "f32", "count": 64)"
                + moreOfY + R"(},
            {"name": "x", "buffer": "f32", "count": 64, "init": {"fill": 1}}]})"));
    }

    void retypeIn(const QString& tab, const QString& old, const QString& text) const
    {
        showTab(tab);
        retype(old, text);
    }

    bool isStale() const { return page().findChild<QLabel*>("stale")->isVisible(); }
    QString buildStatus() const { return page().findChild<QLabel*>("buildStatus")->text(); }
};

TEST_F(Judging, ACoarserKernelIsComparedWithTheOriginalsOwnSizes)
{
    openKernel("out[get_global_id(0)] = 7;");
    retype("out[get_global_id(0)] = 7;", "vstore4((int4)(7), get_global_id(0), out);");
    retypeIn("k.json", "[64]", "[16]");
    pressKey(Qt::Key_F9);
    EXPECT_THAT(headline(), HasSubstr("outputs match"));
    EXPECT_THAT(facts(), AllOf(HasSubstr("k (global 64)"), HasSubstr("k (global 16)")));

    click("bannerAction");
    pressKey(Qt::Key_F9);
    EXPECT_THAT(facts(), AllOf(HasSubstr("Original (A)\nk (global 16)"), Not(HasSubstr("k (global 64)"))));
    EXPECT_EQ(runCopiedCommandAfterSaving().status, 1);
}

TEST_F(Judging, AnEditThatMendsTheOriginalIsNotCalledWrong)
{
    openKernel("out[get_global_id(0)] = 6;");
    retype("6", "7");
    pressKey(Qt::Key_F9);
    EXPECT_THAT(headline(), StartsWith("B meets the launch's expect and the original does not"));
    retype("7", "8");
    pressKey(Qt::Key_F9);
    EXPECT_THAT(headline(), StartsWith("The output is wrong"));
}

TEST_F(Judging, AResultIsStaleUntilItsTextIsBack)
{
    openKernel("out[get_global_id(0)] = 7;");
    click("run");
    EXPECT_FALSE(isStale());
    retype("7", "8");
    EXPECT_TRUE(isStale());
    retype("8", "7");
    EXPECT_FALSE(isStale());
}

TEST_F(Judging, ATuningIsStaleAfterAnEdit)
{
    openKernel("out[get_global_id(0)] = 7;", R"("tune": {"local": [[8]]}, )");
    Page& kernel = page();
    pressKey(Qt::Key_F8);
    click("startTuning");
    Page& tuning = page();
    EXPECT_FALSE(isStale());
    auto& tabs = shown<DocumentTabs>(window());
    tabs.goTo(&kernel);
    retype("7", "8");
    tabs.goTo(&tuning);
    settle();
    EXPECT_TRUE(isStale());
}

TEST_F(Judging, AConstantHidesNoWrongIndexUnlessPerturbIsOff)
{
    openFloats("y[i] = x[63 - i];");
    retype("63 - i", "i");
    pressKey(Qt::Key_F9);
    EXPECT_EQ(headline(), "The output is wrong on random data, so it was not timed");
    click("perturb");
    pressKey(Qt::Key_F9);
    EXPECT_THAT(headline(), HasSubstr("outputs match"));
    EXPECT_THAT(facts(), HasSubstr("x: nearly all the same value"));
    EXPECT_EQ(runCopiedCommandAfterSaving().status, 0);
}

TEST_F(Judging, OneClickAcceptsTheToleranceThatRoundingNeeds)
{
    openFloats("y[i] = 1000.01f;", R"(, "expect": {"fill": 1000})");
    click("run");
    EXPECT_THAT(banner(), HasSubstr("y passes with atol 0.02 and rtol 2e-05"));
    click("bannerAction");
    EXPECT_THAT(headline(), HasSubstr("the output is right"));
    EXPECT_FALSE(isStale());
}

TEST_F(Judging, ABinaryThatCannotBeSavedIsAnError)
{
    openKernel("out[get_global_id(0)] = 7;");
    auto& kernel = dynamic_cast<KernelPage&>(page());
    kernel.saveBinary(scratch / "k.cl/k.bin");
    settle();
    EXPECT_TRUE(page().banner()->showsError());
    EXPECT_THAT(banner(), AllOf(HasSubstr("k.bin"), Not(HasSubstr("Files written"))));
}

TEST_F(Judging, TheTimeBeforeAnEditIsOfTheSameLaunchAndProblem)
{
    openKernel("out[get_global_id(0)] = 7;");
    pressKey(Qt::Key_F6);
    open(scratch.write("other.json", contentOf(scratch / "k.json")));
    retype("= 7", "= 3 + 4");
    pressKey(Qt::Key_F6);
    EXPECT_THAT(facts(), AllOf(HasSubstr("Samples"), Not(HasSubstr("Before the edit"))));
    retype("3 + 4", "2 + 5");
    pressKey(Qt::Key_F6);
    EXPECT_THAT(facts(), HasSubstr("Before the edit"));
    retype("2 + 5", "1 + 6");
    retypeIn("other.json", "\"count\": 64", "\"count\": 128");
    pressKey(Qt::Key_F6);
    EXPECT_THAT(facts(), AllOf(HasSubstr("Samples"), Not(HasSubstr("Before the edit"))));
}

TEST_F(Judging, ABuildThatTimedOutSaysNothingOfTheSource)
{
    openKernel("out[get_global_id(0)] = 7;");
    page().findChild<LiveBuild*>()->setTimeLimit(std::chrono::milliseconds(1));
    retype("7", "+7");
    until([&] { return buildStatus() == "Not checked"; });
    pressKey(Qt::Key_F9);
    EXPECT_THAT(headline(), HasSubstr("outputs match"));
    EXPECT_EQ(buildStatus(), "Builds");
    EXPECT_THAT(*page().problems(), IsEmpty());
}

} // namespace
} // namespace ks::test
