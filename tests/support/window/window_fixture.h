#pragma once

#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "core/text/qt_text.h"
#include "tests/support/support.h"
#include "widgets/common/labels.h"

#include <QDialogButtonBox>
#include <QTest>

class QTableView;

namespace ks::test {

/// Drives the real window as a user would: by its buttons, menus and tabs, which it finds by their object names.
class Window : public testing::Test {
protected:
    void SetUp() override { start(); }
    void TearDown() override { m_window.reset(); }

    /// Ends the window without its knowing, as a crash does, and starts another with the same folders.
    void start();
    MainWindow& window() const { return *m_window; }
    Page& page() const;
    WindowFolders folders() const;

    /// Runs events until the condition holds, and fails the test if it never does.
    static void until(const std::function<bool()>& condition);
    /// Until every job and pause has ended.
    void settle() const;
    void open(const Path& path) const;

    template <class Widget>
    static Widget& shown(const QWidget& within)
    {
        for (Widget* widget : within.findChildren<Widget*>()) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error(std::string("nothing visible is a ") + Widget::staticMetaObject.className());
    }

    static void press(const QWidget& within, const QString& name);
    /// Presses one of a dialog's standard buttons.
    static void respond(const QWidget& dialog, QDialogButtonBox::StandardButton button);
    void click(const QString& name) const;
    void menu(const QString& name) const;
    void showTab(const QString& name) const;
    /// Handles the next dialog when it opens.
    static void whenAsked(const std::function<void(QWidget&)>& answer);
    static void chooseWhenAsked(const Path& path);

    std::string headline() const { return shown<Headline>(page()).text().toStdString(); }
    std::string banner() const { return page().banner()->text().toStdString(); }
    std::string facts() const;
    std::string details() const;
    QWidget& dock(const char* name) const;
    /// The rows of the visible table, with " | " between cells.
    static std::vector<std::string> rowsIn(const QWidget& within);
    /// Those of the page's report, not of a form beside it.
    std::vector<std::string> rows() const;
    /// Clicks the first row that holds the text.
    static void selectRow(const QWidget& within, const std::string& text, Qt::KeyboardModifiers modifiers = {});
    void activateRow(const QWidget& within, const std::string& text) const;
    /// Runs, in a shell, the command line that the page copies.
    Finished runCopiedCommand() const;

    Scratch scratch;

private:
    std::unique_ptr<MainWindow> m_window;
};

} // namespace ks::test
