#include "core/kernels/device/device_session.h"
#include "core/kernels/verify/verified_run.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "tests/support/drivers.h"
#include "widgets/kernels/kernel_tabs.h"

#include <QCheckBox>
#include <QLabel>

namespace ks::test {
namespace {

using DoctorWindow = Kernel;

TEST_F(DoctorWindow, HelpHasTheSameRowsAndSavesTheReport)
{
    menu("doctor");
    EXPECT_THAT(facts(), HasSubstr("this machine"));
    EXPECT_FALSE(page().holdsResults()) << "nothing runs unasked";
    click("disruptiveRows");
    EXPECT_THAT(page().command().words(), testing::IsSupersetOf({"doctor", "--skip", "crash", "hang"}));
    click("examine");
    EXPECT_THAT(headline(), HasSubstr("passes every row that ran"));
    ASSERT_EQ(rows().size(), 15U);
    EXPECT_THAT(rows()[2], StartsWith("launch | passes"));
    EXPECT_THAT(rows()[14], AllOf(StartsWith("hang | skipped"), HasSubstr("left out")));

    const std::vector<std::string> examined = rows();
    chooseWhenAsked(scratch / "report.json");
    click("saveDiagnosis");
    open(scratch / "report.json");
    EXPECT_NE(page().tab(), tabs::Tab(DoctorTab()));
    EXPECT_EQ(rows(), examined);
    EXPECT_THAT(runCopiedCommand().out, HasSubstr("passes every row that ran"));
}

TEST_F(DoctorWindow, ARunWithNoDeviceLeadsThereAndItSaysWhy)
{
    qputenv("OCL_ICD_VENDORS",
        QByteArray::fromStdString(scratch.write("vendors/gone.icd", "libgone.so\n").parent().utf8()));
    const auto restore = qScopeGuard([] { qunsetenv("OCL_ICD_VENDORS"); });
    start();
    open(frozenPath("launch-1.json"));
    menu("run");
    EXPECT_THAT(facts(), HasSubstr("Help > Doctor"));
    press(*page().banner(), "bannerAction");
    settle();
    ASSERT_EQ(page().tab(), tabs::Tab(DoctorTab()));
    click("examine");
    EXPECT_EQ(headline(), "No OpenCL device can be used");
    EXPECT_THAT(rows()[0], HasSubstr("gone.icd does not load: libgone.so: cannot open"));
}

TEST_F(Kernel, TheEditorLetsGoOfAGpuInExclusiveMode)
{
    const std::string lock = (scratch / "lock").utf8();
    const std::string gpu = modelledGpu(scratch, ".exclusive_status = -33, .exclusive_lock = \"" + lock + '"').front();
    qputenv("OPENCL_LAYERS", QByteArray::fromStdString(gpu.substr(gpu.find('=') + 1)));
    const auto restore = qScopeGuard([] { qunsetenv("OPENCL_LAYERS"); });
    start();
    open(frozenPath("launch-1.json"));
    QTest::keyClicks(&editor(), " ");
    settle();
    ASSERT_EQ(page().findChild<QLabel*>("buildStatus")->text().toStdString(), "Builds");
    menu("run");
    EXPECT_THAT(summary(), HasSubstr("the output is right"));
}

TEST_F(Kernel, TheEditorsBuildAndARunWaitForAnotherJobsTiming)
{
    openKernel("out[get_global_id(0)] = 7;");
    kernels::DeviceSession other = ok(kernels::DeviceSession::open({.device = devicePicker().choice()}, {}));
    ok(other.time(ok(other.stage(ok(kernels::planLaunch(frozenPath("launch-1.json"), {})))), 1));

    const QLabel& status = *page().findChild<QLabel*>("buildStatus");
    QTest::keyClicks(&editor(), " ");
    until([&] { return status.text() == "Waiting…"; });
    QTest::keyClick(&window(), Qt::Key_F5);
    until([&] { return page().job().progress().isWait; });
    page().job().cancel();

    ok(other.endTiming());
    until([&] { return status.text() == "Builds"; });
    menu("run");
    EXPECT_THAT(summary(), HasSubstr("the output is right"));
}

} // namespace
} // namespace ks::test
