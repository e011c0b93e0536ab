#include "tests/support/window/window_fixture.h"

#include "core/os/child_process.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/key_figures.h"
#include "widgets/kernels/launch/result_view.h"

#include <QApplication>
#include <QClipboard>

namespace ks::test {

WindowFolders Window::folders() const
{
    return {scratch / "home/kernelscope/settings.ini", scratch / "home/kernelscope/recovery", samplePath(""),
        samplePath("../manual")};
}

void Window::start()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(folders());
    m_window->resize(1400, 880);
    m_window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
    settle();
}

std::string Window::facts() const
{
    const auto* report = page().findChild<ReportView*>();
    const auto* view = report ? report->findChild<FactsView*>() : &shown<FactsView>(page());
    return view->toPlainText().toStdString();
}

std::string Window::summary() const
{
    return shown<ReportView>(page()).report().headline.english();
}

std::string Window::figures() const
{
    return shown<KeyFigures>(page()).accessibleDescription().toStdString();
}

QWidget& Window::dock(const char* name) const
{
    return *m_window->findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
}

std::string Window::details() const
{
    // The dock waits out a double click before it opens.
    settle();
    return shown<FactsView>(dock("details")).toPlainText().toStdString();
}

std::vector<std::string> Window::rows() const
{
    const auto* report = page().findChild<ResultView*>();
    return rowsIn(report ? *static_cast<const QWidget*>(report) : page());
}

Finished Window::runCopiedCommand() const
{
    QApplication::clipboard()->clear();
    menu("copyCommandLine");
    return runProgram("sh", {"-c", QApplication::clipboard()->text().toStdString()},
        {"PATH=" + os::programFolder().utf8() + ":" + qgetenv("PATH").toStdString()}, scratch.path());
}

} // namespace ks::test
