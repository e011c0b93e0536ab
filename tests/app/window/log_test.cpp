#include "app/gui/kept_log.h"
#include "core/base/strings.h"
#include "tests/kernels/window/kernel_fixture.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace ks::test {
namespace {

class Log : public Kernel {
protected:
    QPlainTextEdit& showLog() const
    {
        window().findChild<QAction*>("showLog")->trigger();
        return *window().findChild<QPlainTextEdit*>("logText");
    }

    void saveLogAs(const Path& path) const
    {
        whenAsked([path](QWidget& dialog) {
            qobject_cast<QFileDialog*>(&dialog)->setOption(QFileDialog::DontConfirmOverwrite);
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(text::toQString(path));
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        window().findChild<QPushButton*>("saveLog")->click();
    }
};

TEST_F(Log, ItHoldsWhatHappenedBeforeItWasOpenedAndFollowsAsPlainText)
{
    openKernel("out[0] = undeclared;");
    menu("run");
    const QPlainTextEdit& text = showLog();
    EXPECT_THAT(text.toPlainText().toStdString(),
        AllOf(HasSubstr("kernelscope-worker"), HasSubstr("uses device"),
            HasSubstr("clBuildProgram failed with -11 (CL_BUILD_PROGRAM_FAILURE)")));

    os::writeLog(os::deviceLog(), "<b>not bold</b> &amp;");
    until([&] { return text.toPlainText().contains("device: <b>not bold</b> &amp;\n"); });

    os::writeLog(os::deviceLog(), joined(std::vector<std::string>(200, "filler"), "\n") + "\nthe latest");
    until([&] { return text.toPlainText().contains("the latest"); });
    EXPECT_GT(text.verticalScrollBar()->value(), 100);
    EXPECT_EQ(text.verticalScrollBar()->value(), text.verticalScrollBar()->maximum());
}

TEST_F(Log, ItIsCopiedAndSavedButReplacesOnlyAnEarlierLog)
{
    os::writeLog(os::deviceLog(), "worth reporting");
    showLog();
    window().findChild<QPushButton*>("copyLog")->click();
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
        AllOf(StartsWith("Kernelscope log: "), HasSubstr("worth reporting")));

    const Path earlier = scratch.write("earlier.log", "Kernelscope log: version 0\n");
    saveLogAs(earlier);
    EXPECT_THAT(contentOf(earlier), HasSubstr("worth reporting"));
    const Path recording = scratch.write("onednn.log", "onednn_verbose,info\n");
    saveLogAs(recording);
    EXPECT_EQ(contentOf(recording), "onednn_verbose,info\n");
    EXPECT_THAT(
        window().findChild<QWidget*>("log")->findChild<Banner*>()->text().toStdString(), HasSubstr("is not a log"));
}

TEST_F(Log, OnlyTheLatestIsKept)
{
    for (int number = 0; number < 3000; ++number) {
        os::writeLog(os::deviceLog(), "line " + std::to_string(number) + ":" + std::string(1000, 'x'));
    }
    const std::string kept = KeptLog::ofApplication().text();
    EXPECT_LT(kept.size(), 2'200'000U);
    EXPECT_NE(kept.find("earlier lines dropped"), std::string::npos);
    EXPECT_EQ(kept.find("line 0:"), std::string::npos);
    EXPECT_NE(kept.find("line 2999:"), std::string::npos);
}

} // namespace
} // namespace ks::test
