#include "app/gui/document_tabs.h"
#include "core/base/native_path.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "tests/support/opencl_client.h"
#include "tests/support/ssh_server.h"
#include "widgets/common/plot_view.h"
#include "widgets/common/text_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

namespace ks::test {
namespace {

class CaptureWindow : public Kernel {
protected:
    void startCapture(const Words& command) const
    {
        whenAsked([&](QWidget& dialog) {
            auto* arguments = dialog.findChild<QLineEdit*>("arguments");
            dialog.findChild<QLineEdit*>("program")->setText(text::toQString(command[0]));
            arguments->setText(text::toQString(joined(std::span(command).subspan(1), " ", shellWord)));
            QTest::keyClick(arguments, Qt::Key_Return);
        });
        QTest::keyClick(&window(), Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        // As a window manager does when the dialog closes.
        window().activateWindow();
    }

    std::string programOutput() const
    {
        return page().findChild<TextView*>("programOutput")->toPlainText().toStdString();
    }

    void addRemote(const QString& host, const QString& prefix = {}, const QString& environment = {}) const
    {
        whenAsked([=](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("remoteName")->setText(host);
            dialog.findChild<QLineEdit*>("remotePrefix")->setText(prefix);
            dialog.findChild<QPlainTextEdit*>("remoteEnvironment")->setPlainText(environment);
            respond(dialog, QDialogButtonBox::Ok);
        });
        menu("addRemoteMachine");
    }
};

TEST_F(CaptureWindow, CountsAndOutputShowWhileItRunsAndAnEditedLaunchGivesItNewSizes)
{
    const Path go = scratch / "go";
    Words program = openClClient(R"(import time
build("kernel void size(global int* o) { o[get_global_id(0)] = get_local_size(0); }").size(queue, (64,), (2,), ints)
print("local", read(ints)[0], flush=True)
while not os.path.exists(sys.argv[1]): time.sleep(0.05))");
    program.emplace_back(go);
    startCapture(program);
    until([&] { return page().findChild<TextView*>("programOutput") && programOutput() == "local 2\n"; });
    until([&] { return contains(figures(), "256 B transferred"); });
    EXPECT_THAT(figures(), StartsWith("1 build; 1 launch"));
    scratch.write("go", "");
    settle();

    Page& first = page();
    auto& table = shown<QTableView>(page());
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 5)).center());
    settle();
    showTab("launchForm");
    type("Local size", "Size or value", "8");
    window().tabs().goTo(&first);
    whenAsked([](QWidget& dialog) {
        until([&] { return dialog.findChild<QLabel*>("sizeRules")->text().contains("local (8)"); });
        press(dialog, "startCapture");
    });
    click("captureAgain");
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("o differs in 64 of 64 elements")));
    menu("closeTab");
    EXPECT_EQ(programOutput(), "local 8\n");
}

TEST_F(CaptureWindow, FromTheProgramToItsHotKernelAndBackWithAnOverride)
{
    startCapture(openClClient(R"(build("kernel void idle() {}").idle(queue, (1,), None)
slow = build("kernel void slow(global volatile int* o) { for (int k = 0; k < 400000; ++k) o[get_global_id(0)] = 7; }")
slow.slow(queue, (64,), None, ints); print("value", read(ints)[1]))"));
    settle();
    Page& first = page();
    EXPECT_THAT(headline(), StartsWith("slow takes"));
    EXPECT_EQ(window().focusWidget(), &shown<QTableView>(page()));
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("0002-slow.json"), HasSubstr("0001-idle.json")));
    EXPECT_EQ(spansShown(), 7U) << "two builds, two launches, a read, and the waits for it";
    EXPECT_EQ(programOutput(), "value 7\n");
    EXPECT_THAT(runCopiedCommand().out, HasSubstr("slow takes"));

    auto& table = shown<QTableView>(page());
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 5)).center());
    settle();
    retype("400000", "1");
    menu("ab");
    EXPECT_THAT(headline(), AllOf(HasSubstr("faster"), HasSubstr("outputs match")));

    retype("7", "8");
    window().tabs().goTo(&first);
    whenAsked([](QWidget& dialog) { press(dialog, "startCapture"); });
    click("captureAgain");
    EXPECT_THAT(headline(), HasSubstr("but the output of slow differs"));
    menu("closeTab");
    EXPECT_NE(&page(), &first);
    EXPECT_EQ(programOutput(), "value 8\n");
    click("explainBuilds");
    EXPECT_THAT(summary(), StartsWith("Recorded: 2 requests"));
}

TEST_F(CaptureWindow, TheProgramFieldTakesAWholeCommandLineOrAPathWithSpaces)
{
    const Path spaced = scratch.write("echo it", "#!/bin/sh\necho script \"$@\"\n");
    std::filesystem::permissions(toNative(spaced), std::filesystem::perms::owner_all);
    for (const auto& [typed, printed] :
        {std::pair<std::string, std::string>("echo 'a  b'", "a  b c\n"), {spaced.utf8(), "script c\n"}}) {
        whenAsked([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("program")->setText(text::toQString(typed));
            dialog.findChild<QLineEdit*>("arguments")->setText("c");
            press(dialog, "startCapture");
        });
        menu("captureProgram");
        EXPECT_EQ(programOutput(), printed);
    }
}

TEST_F(CaptureWindow, TheDialogGrowsToShowAllOfALongMessage)
{
    whenAsked([](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("program")->setText(QString("absent ").repeated(40));
        press(dialog, "startCapture");
        QApplication::processEvents();
        const auto& label = shown<QLabel>(shown<Banner>(dialog));
        EXPECT_THAT(label.text().toStdString(), HasSubstr("is no program"));
        EXPECT_GE(label.height(), label.heightForWidth(label.width()));
        respond(dialog, QDialogButtonBox::Cancel);
    });
    menu("captureProgram");
}

TEST_F(CaptureWindow, AStoppedProgramKeepsWhatItHasDone)
{
    const Path flag = scratch / "launched";
    startCapture(openClClient("build(SCALE).scale(queue, (64,), None, ints, np.int32(2)).wait(); open('" + flag.utf8()
        + "', 'w'); threading.Event().wait()"));
    until([&] { return os::stampOf(flag).has_value(); });
    EXPECT_THAT(page().command().words(), testing::Contains("--output"));
    click("stopProgram");
    EXPECT_THAT(page().command().words(), ElementsAre("capture", HasSubstr("captures")));
    EXPECT_THAT(facts(), HasSubstr("signal 15"));
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("0001-scale.json")));
}

TEST_F(CaptureWindow, ARemoteMachineIsAddedUsedAndRemembered)
{
    const SshServer server;
    server.installWorker("test \"$A $B\" = '1, 2 3' && tee -a ~/sent | " + SshServer::worker());
    openKernel("out[get_global_id(0)] = 7; // far away", R"("tune": {"local": [[8], [16], [32]]},)");
    addRemote("far", "env B=3", "A=1, 2\n\n");
    menu("run");
    EXPECT_THAT(contentOf(server.home() / "sent"), HasSubstr("// far away"));
    EXPECT_THAT(page().command().words(), testing::Contains("--remote"));
    menu("tune");
    click("spreadTuning");
    EXPECT_THAT(runCopiedCommand().err, HasSubstr("share this tuning: 2"));

    start();
    settle();
    EXPECT_EQ(devicePicker().host(), (kernels::Host{"far", "env B=3", {{"A", "1, 2"}}}));
    EXPECT_NE(devicePicker().current(), nullptr);
    addRemote("stranger");
    EXPECT_THAT(window().banner().text().toStdString(), HasSubstr("ssh cannot log in to stranger"));
    EXPECT_EQ(devicePicker().current(), nullptr);
}

TEST_F(CaptureWindow, AMachineWithoutAWorkerIsOfferedOne)
{
    const SshServer server;
    server.installWorker("exit 127");
    openKernel("out[get_global_id(0)] = 7;");
    addRemote("far");
    EXPECT_THAT(window().banner().text().toStdString(), HasSubstr("far has no kernelscope-worker"));
    EXPECT_FALSE(os::exists(server.home() / ".local/lib"));
    QTest::mouseClick(&shown<QPushButton>(window().banner()), Qt::LeftButton);
    settle();
    EXPECT_THAT(window().banner().text().toStdString(), StartsWith("Copied the worker"));
    EXPECT_NE(devicePicker().current(), nullptr);
    EXPECT_EQ(devicePicker().host().name, "far");
}

} // namespace
} // namespace ks::test
