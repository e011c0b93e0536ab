#include "tests/support/window/window_driver.h"

#include "widgets/common/labels.h"
#include "widgets/kernels/launch/launch_form_view.h"
#include "widgets/kernels/launch/live_build.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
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

Page& WindowDriver::page() const
{
    if (Page* current = window().tabs().currentPage()) {
        return *current;
    }
    throw std::runtime_error("no page is open: " + window().banner().text().toStdString());
}

void WindowDriver::until(const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 120'000)) {
        throw std::runtime_error("the window never got there");
    }
}

void WindowDriver::settle() const
{
    QCoreApplication::processEvents();
    until([this] {
        return std::ranges::none_of(window().findChildren<Job*>(), &Job::isRunning)
            && std::ranges::none_of(window().findChildren<LiveBuild*>(), &LiveBuild::isBuilding)
            && std::ranges::none_of(window().findChildren<QTimer*>(),
                [](const QTimer* timer) { return timer->isSingleShot() && timer->isActive(); });
    });
}

void WindowDriver::open(const Path& path) const
{
    window().tabs().open(path);
    settle();
}

void WindowDriver::press(const QWidget& within, const QString& name)
{
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && nameOfButton(*button) == name) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    throw std::runtime_error("no usable button is named " + name.toStdString());
}

void WindowDriver::respond(const QWidget& dialog, QDialogButtonBox::StandardButton button)
{
    QPushButton* found = shown<QDialogButtonBox>(dialog).button(button);
    if (!found || !found->isEnabled()) {
        throw std::runtime_error("the dialog has no such usable button");
    }
    QTest::mouseClick(found, Qt::LeftButton);
}

void WindowDriver::click(const QString& name) const
{
    press(window(), name);
    settle();
}

void WindowDriver::menu(const QString& name) const
{
    for (QAction* action : window().findChildren<QAction*>()) {
        const auto* owner = qobject_cast<const QWidget*>(action->parent());
        const bool isOfAHiddenPage =
            owner && qobject_cast<const Page*>(owner->parent()) && !owner->parentWidget()->isVisible();
        if (action->isEnabled() && action->objectName() == name && !isOfAHiddenPage) {
            action->trigger();
            settle();
            return;
        }
    }
    throw std::runtime_error("no usable action is named " + name.toStdString());
}

void WindowDriver::showTab(const QString& name) const
{
    for (QTabWidget* views : page().findChildren<QTabWidget*>()) {
        for (int index = 0; index < views->count(); ++index) {
            if (views->isTabVisible(index) && views->widget(index)->objectName() == name) {
                views->setCurrentIndex(index);
                settle();
                return;
            }
        }
    }
    throw std::runtime_error("no tab is named " + name.toStdString());
}

void WindowDriver::whenAsked(const std::function<void(QWidget&)>& answer)
{
    QTimer::singleShot(10, [answer] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            answer(*dialog);
        } else {
            whenAsked(answer);
        }
    });
}

void WindowDriver::chooseWhenAsked(const Path& path)
{
    whenAsked([path](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(text::toQString(path));
        qobject_cast<QDialog*>(&dialog)->accept();
    });
}

std::vector<std::string> WindowDriver::rowsIn(const QWidget& within)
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

void WindowDriver::selectRow(const QWidget& within, const std::string& text, Qt::KeyboardModifiers modifiers)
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

void WindowDriver::chooseInForm(const QString& label, const QString& choice) const
{
    constexpr int valueColumn = 3;
    auto& form = shown<LaunchFormView>(page());
    const QTableWidgetItem* cell = form.item(form.findItems(label, Qt::MatchExactly).value(0)->row(), valueColumn);
    form.scrollToItem(cell);
    QTest::mouseClick(form.viewport(), Qt::LeftButton, {}, form.visualItemRect(cell).center());
    auto* box = qobject_cast<QComboBox*>(form.indexWidget(form.currentIndex()));
    const int index = box ? box->findText(choice, Qt::MatchContains) : -1;
    if (index < 0) {
        throw std::runtime_error("the form does not offer " + choice.toStdString());
    }
    box->setCurrentIndex(index);
    emit box->activated(index);
    settle();
}

void WindowDriver::activateRow(const QWidget& within, const std::string& text) const
{
    selectRow(within, text);
    QTest::keyClick(&shown<QTableView>(within), Qt::Key_Return);
    settle();
}

} // namespace ks::test
