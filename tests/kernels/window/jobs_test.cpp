#include "core/os/output_file.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/kernels/launch/kernel_page.h"

#include <QSpinBox>

namespace ks::test {
namespace {

class KernelJobs : public Kernel {
protected:
    /// What the command that the page copies prints.
    std::string copiedOutput() const
    {
        const Finished run = runCopiedCommand();
        EXPECT_EQ(run.status, 0) << run.err;
        return run.out;
    }
};

TEST_F(KernelJobs, TheCopiedCommandRepeatsEachJob)
{
    openKernel("out[get_global_id(0)] = 7;");
    menu("showPlan");
    EXPECT_THAT(copiedOutput(), StartsWith(headline()));
    menu("showPreprocessed");
    EXPECT_THAT(copiedOutput(), HasSubstr("out[get_global_id(0)] = 7;"));
    menu("showBinary");
    EXPECT_THAT(copiedOutput(), StartsWith("It builds"));
    EXPECT_THAT(contentOf(scratch / "k.bin"), Not(IsEmpty()));
    menu("checkFirstAndLastWorkGroup");
    EXPECT_THAT(copiedOutput(), AllOf(StartsWith(headline()), HasSubstr("only the first and the last work-group")));

    page().findChild<QSpinBox*>("sampleCount")->setValue(3);
    click("cold");
    pressKey(Qt::Key_F6);
    EXPECT_THAT(copiedOutput(), HasSubstr("3, as asked; cold caches"));
    menu("showHistory");
    EXPECT_EQ(headline(), "2 profiles of k");
    EXPECT_THAT(copiedOutput(), StartsWith(headline()));

    dynamic_cast<KernelPage&>(page()).runAndSave(scratch / "buffers");
    settle();
    os::removeFile(scratch / "buffers/out.npy");
    EXPECT_THAT(copiedOutput(), HasSubstr("the output is right"));
    EXPECT_THAT(contentOf(scratch / "buffers/out.npy"), HasSubstr("(64,)"));
}

TEST_F(KernelJobs, ThePeaksCommandTakesNoWorkspace)
{
    openKernel("out[get_global_id(0)] = 6;");
    retype("6", "7");
    EXPECT_TRUE(page().usesEdits());
    menu("showPeaks");
    EXPECT_THAT(headline(), HasSubstr("at best"));
    EXPECT_THAT(copiedOutput(), HasSubstr("at best"));
}

TEST_F(KernelJobs, WithoutALaunchTheCopiedCommandDraftsOne)
{
    open(scratch.write("fill.cl", "kernel void fill(global int* out) { out[get_global_id(0)] = 1; }"));
    EXPECT_THAT(copiedOutput(), HasSubstr(R"("kernel": "fill")"));
}

TEST_F(KernelJobs, EveryErrorOfAFailedBuildIsListed)
{
    openKernel("out[0] = first;\nout[1] = second;");
    for (const auto job : {&KernelPage::run, &KernelPage::profile, &KernelPage::showBinary}) {
        menu("showPlan");
        ASSERT_THAT(*page().problems(), IsEmpty());
        std::invoke(job, dynamic_cast<KernelPage&>(page()));
        settle();
        EXPECT_EQ(headline(), "The kernel does not build");
        EXPECT_EQ(std::ranges::count(*page().problems(), Severity::Error, &Problem::severity), 2);
    }
}

} // namespace
} // namespace ks::test
