#include "core/kernels/launch/original_launch.h"
#include "core/kernels/launch/planner.h"
#include "core/kernels/launch/tolerances.h"
#include "core/workspace/variants.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>
#include <rapidcheck/gtest.h>

namespace ks::test {
namespace {

class OriginalLaunch : public testing::Test {
protected:
    static std::string textOf(std::uint64_t count, std::uint64_t each, const std::string& moreArguments = "")
    {
        return R"({"version": 1, "source": "k.cl", "kernel": "k", "global": ["N / EACH"], "defines": {"N": "2 * HALF", "HALF": )"
            + std::to_string(count / 2) + R"(, "EACH": )" + std::to_string(each) + R"(}, "args": [)" + moreArguments
            + R"({"name": "out", "buffer": "f32", "count": "N"}]})";
    }

    runtime::Plan planOfOriginal(const std::string& edited, const kernels::Edits& kept = {}) const
    {
        return ok(
            kernels::planLaunch(ok(kernels::originalLaunchOf(ok(kernels::parseLaunchFile(edited, launch)), kept)), {}))
            .plan;
    }

    Scratch scratch;
    Path source = scratch.write("k.cl", "kernel void k(global float* out) {}");
    Path launch = scratch / "k.json";
};

RC_GTEST_FIXTURE_PROP(OriginalLaunch, SolvesTheEditedProblemWithItsOwnSizes, ())
{
    const auto count = *rc::gen::inRange<std::uint64_t>(1, 1000) * 8;
    const auto before = *rc::gen::element<std::uint64_t>(1, 2, 4, 8);
    scratch.write("k.json", textOf(64, before));
    const runtime::Plan plan = planOfOriginal(textOf(count, *rc::gen::element<std::uint64_t>(1, 2, 4, 8)));
    RC_ASSERT(plan.buffers.at(0).count == count);
    RC_ASSERT(plan.dispatches.at(0).global == runtime::WorkSize{count / before});
}

TEST_F(OriginalLaunch, TakesNoArgumentThatOnlyTheVariantHas)
{
    const runtime::Plan plan =
        planOfOriginal(textOf(128, 4, R"({"local": "f32", "count": 64}, )"), {{launch, textOf(64, 1)}});
    EXPECT_EQ(plan.dispatches.at(0).arguments.size(), 1U);
    EXPECT_EQ(plan.dispatches.at(0).global, runtime::WorkSize{128});
}

TEST_F(OriginalLaunch, OfADraftIsThatBeforeTheSourceWasEditedAndIsSaved)
{
    workspace::Workspace workspace;
    workspace::editLaunch(workspace, launch, textOf(64, 1));
    workspace::editLaunch(workspace, launch, textOf(64, 2));
    EXPECT_THAT(workspace.originalLaunches, IsEmpty());
    workspace.overrides.set(source, "kernel void k(global float* out) { }");
    workspace::editLaunch(workspace, launch, "{ half typed");
    workspace::editLaunch(workspace, launch, textOf(64, 8));
    workspace::keepVariant(workspace, source, "eight");
    EXPECT_EQ(workspace.originalLaunches, (kernels::Edits{{launch, textOf(64, 2)}}));

    ok(workspace::saveWorkspace({workspace}, scratch / "w.kernelscope"));
    const workspace::Workspace loaded = ok(workspace::loadWorkspace(scratch / "w.kernelscope")).workspace;
    EXPECT_EQ(loaded.originalLaunches, workspace.originalLaunches);
    EXPECT_EQ(loaded.overrides, workspace.overrides);
}

TEST_F(OriginalLaunch, AVariantBringsItsLaunchBack)
{
    scratch.write("k.json", textOf(64, 1));
    workspace::Workspace workspace;
    workspace.overrides.set(source, "// plain");
    workspace::keepVariant(workspace, source, "plain");
    workspace.overrides.set(source, "// coarse");
    workspace::editLaunch(workspace, launch, textOf(64, 4));

    ok(workspace::useVariant(workspace, source, "plain"));
    EXPECT_EQ(workspace.edits(), (kernels::Edits{{source, "// plain"}}));
    ok(workspace::useVariant(workspace, source, "previous"));
    EXPECT_EQ(workspace.edits(), (kernels::Edits{{source, "// coarse"}, {launch, textOf(64, 4)}}));
    EXPECT_TRUE(workspace::isCurrentVariant(workspace, source, "previous"));
    workspace::editLaunch(workspace, launch, textOf(64, 8));
    EXPECT_FALSE(workspace::isCurrentVariant(workspace, source, "previous"));
}

TEST_F(OriginalLaunch, AToleranceKeepsTheFilesComments)
{
    const std::string commented = "// Sized for the test rig.\n" + textOf(64, 1);
    EXPECT_THAT(ok(kernels::withTolerances(commented, {{"out", {.absolute = 1e-4}}})),
        AllOf(StartsWith("// Sized for the test rig."), HasSubstr("atol")));
}

TEST_F(OriginalLaunch, AToleranceWithoutAnExpectLeavesTheSearchAsItWas)
{
    const std::string text =
        ok(kernels::withTolerances(textOf(64, 1), {{"out", {.absolute = 1.2345e-4, .relative = 2e-5}}}));
    EXPECT_EQ(
        text::Json::parse(text)["tune"], text::Json::parse(R"({"local": "normal", "atol": 1.23e-4, "rtol": 2e-5})"));
}

} // namespace
} // namespace ks::test
