#pragma once

#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "core/text/qt_text.h"

#include <QDialogButtonBox>
#include <QTest>

namespace ks::test {

/// Drives the real window as a user would: by its buttons, menus and tabs, which it finds by their object names.
/// What it cannot find, it throws for.
class WindowDriver {
public:
    virtual ~WindowDriver() = default;
    virtual MainWindow& window() const = 0;
    Page& page() const;

    /// Runs events until the condition holds.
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

    /// The rows of the visible table, with " | " between cells.
    static std::vector<std::string> rowsIn(const QWidget& within);
    /// Clicks the first row that holds the text.
    static void selectRow(const QWidget& within, const std::string& text, Qt::KeyboardModifiers modifiers = {});
    /// Opens the list of a value in the launch form, and clicks the first choice that holds the text.
    void chooseInForm(const QString& label, const QString& choice) const;
    void activateRow(const QWidget& within, const std::string& text) const;
};

} // namespace ks::test
