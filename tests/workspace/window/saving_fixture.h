#pragma once

#include "tests/kernels/window/kernel_fixture.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTableView>

namespace ks::test {

class SavingWindow : public Kernel {
protected:
    static void answerWith(QWidget& asking, const QString& names)
    {
        qobject_cast<QFileDialog*>(&asking)->setOption(QFileDialog::DontConfirmOverwrite);
        asking.findChild<QLineEdit*>("fileNameEdit")->setText(names);
        qobject_cast<QDialog*>(&asking)->accept();
    }

    static void replaceWhenAsked(const Path& path)
    {
        whenAsked([path](QWidget& dialog) { answerWith(dialog, text::toQString(path)); });
    }

    static void useTableMenu(const QWidget& within, const QString& text)
    {
        const auto actions = shown<QTableView>(within).actions();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    }

    std::string notice() const { return window().banner().text().toStdString(); }
};

} // namespace ks::test
