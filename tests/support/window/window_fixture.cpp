#include "tests/support/window/window_fixture.h"

#include "core/os/child_process.h"
#include "widgets/common/facts_view.h"
#include "widgets/kernels/launch/result_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

namespace ks::test {
namespace {

/// A tool button goes by the name of its action.
QString nameOfButton(const QAbstractButton& button)
{
    const auto* tool = qobject_cast<const QToolButton*>(&button);
    return tool && tool->defaultAction() ? tool->defaultAction()->objectName() : button.objectName();
}

} // namespace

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

Page& Window::page() const
{
    if (Page* current = m_window->tabs().currentPage()) {
        return *current;
    }
    throw std::runtime_error("no page is open: " + m_window->banner().text().toStdString());
}

void Window::until(const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 120'000)) {
        throw std::runtime_error("the window never got there");
    }
}

void Window::settle() const
{
    QCoreApplication::processEvents();
    until([this] {
        return std::ranges::none_of(m_window->findChildren<Job*>(), &Job::isRunning)
            && std::ranges::none_of(m_window->findChildren<QTimer*>(),
                [](const QTimer* timer) { return timer->isSingleShot() && timer->isActive(); });
    });
}

void Window::open(const Path& path) const
{
    m_window->tabs().open(path);
    settle();
}

void Window::press(const QWidget& within, const QString& name)
{
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && nameOfButton(*button) == name) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    throw std::runtime_error("no usable button is named " + name.toStdString());
}

void Window::respond(const QWidget& dialog, QDialogButtonBox::StandardButton button)
{
    QPushButton* found = shown<QDialogButtonBox>(dialog).button(button);
    if (!found || !found->isEnabled()) {
        throw std::runtime_error("the dialog has no such usable button");
    }
    QTest::mouseClick(found, Qt::LeftButton);
}

void Window::click(const QString& name) const
{
    press(*m_window, name);
    settle();
}

void Window::menu(const QString& name) const
{
    for (QAction* action : m_window->findChildren<QAction*>()) {
        if (action->isEnabled() && action->objectName() == name) {
            action->trigger();
            settle();
            return;
        }
    }
    throw std::runtime_error("no usable action is named " + name.toStdString());
}

void Window::showTab(const QString& name) const
{
    for (QTabWidget* views : page().findChildren<QTabWidget*>()) {
        for (int index = 0; index < views->count(); ++index) {
            if (views->isTabVisible(index) && views->widget(index)->objectName() == name) {
                views->setCurrentIndex(index);
                return;
            }
        }
    }
    throw std::runtime_error("no tab is named " + name.toStdString());
}

void Window::whenAsked(const std::function<void(QWidget&)>& answer)
{
    QTimer::singleShot(10, [answer] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            answer(*dialog);
        } else {
            whenAsked(answer);
        }
    });
}

void Window::chooseWhenAsked(const Path& path)
{
    whenAsked([path](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(text::toQString(path));
        qobject_cast<QDialog*>(&dialog)->accept();
    });
}

std::string Window::facts() const
{
    return shown<FactsView>(page()).toPlainText().toStdString();
}

QWidget& Window::dock(const char* name) const
{
    return *m_window->findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
}

std::string Window::details() const
{
    return shown<FactsView>(dock("details")).toPlainText().toStdString();
}

std::vector<std::string> Window::rowsIn(const QWidget& within)
{
    QAbstractItemModel* model = shown<QTableView>(within).model();
    if (!model->findChild<QAbstractItemModelTester*>()) {
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
    }
    std::vector<std::string> lines;
    for (int row = 0; row < std::min(model->rowCount(), 100); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column) {
            cells << model->index(row, column).data().toString();
        }
        lines.push_back(cells.join(" | ").toStdString());
    }
    return lines;
}

std::vector<std::string> Window::rows() const
{
    const auto* report = page().findChild<ResultView*>();
    return rowsIn(report ? *static_cast<const QWidget*>(report) : page());
}

void Window::selectRow(const QWidget& within, const std::string& text, Qt::KeyboardModifiers modifiers)
{
    const auto lines = rowsIn(within);
    const auto found =
        std::ranges::find_if(lines, [&](const std::string& line) { return line.find(text) != std::string::npos; });
    if (found == lines.end()) {
        throw std::runtime_error("no row holds " + text);
    }
    auto& view = shown<QTableView>(within);
    const QModelIndex index = view.model()->index(static_cast<int>(found - lines.begin()), 0);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
}

void Window::activateRow(const QWidget& within, const std::string& text) const
{
    selectRow(within, text);
    QTest::keyClick(&shown<QTableView>(within), Qt::Key_Return);
    settle();
}

Finished Window::runCopiedCommand() const
{
    QApplication::clipboard()->clear();
    menu("copyCommandLine");
    return runProgram("sh", {"-c", QApplication::clipboard()->text().toStdString()},
        {"PATH=" + os::programFolder().utf8() + ":" + qgetenv("PATH").toStdString()}, scratch.path());
}

} // namespace ks::test
