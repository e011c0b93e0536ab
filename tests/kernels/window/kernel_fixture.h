#pragma once

#include "tests/support/window/window_fixture.h"
#include "widgets/common/report_view.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/launch_form_view.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QTest>

namespace ks::test {

class Kernel : public Window {
protected:
    void openKernel(const std::string& body, const std::string& moreKeys = "") const
    {
        scratch.write("k.cl", "kernel void k(global int* out)\n{\n    " + body + "\n}\n");
        open(scratch.write(
            "k.json", R"({"version": 1, "source": "k.cl", "kernel": "k", "global": [64], )" + moreKeys + R"(
            "args": [{"name": "out", "buffer": "i32", "count": 64, "expect": {"fill": 7}}]})"));
        // Faulty kernels are for the CPU only.
        auto& devices = shown<DevicePicker>(window());
        devices.setCurrentIndex(devices.findText("(CPU)", Qt::MatchEndsWith));
    }

    /// It is in sight only on pages that launch.
    DevicePicker& devicePicker() const { return *window().findChild<DevicePicker*>(); }

    std::size_t spansShown() const
    {
        std::size_t count = 0;
        for (const present::Lane& lane : shown<ReportView>(page()).report().timeline->lanes) {
            for (const present::Track& track : lane.tracks) {
                count += track.spans().size();
            }
        }
        return count;
    }

    CodeEditor& editor() const { return shown<CodeEditor>(page()); }

    /// In QScintilla 2.14, the editor's own `annotation` returns memory that it has never filled.
    QString annotationAt(unsigned long line) const
    {
        QByteArray text(editor().SendScintilla(CodeEditor::SCI_ANNOTATIONGETTEXT, line), '\0');
        editor().SendScintilla(CodeEditor::SCI_ANNOTATIONGETTEXT, line, static_cast<void*>(text.data()));
        return QString::fromUtf8(text);
    }

    void retype(const QString& old, const QString& text) const
    {
        ASSERT_TRUE(editor().findFirst(old, false, true, false, true, true, 0, 0));
        QTest::keyClicks(&editor(), text);
        settle();
    }

    /// Into a cell of the form.
    void type(const QString& name, const QString& heading, const QString& text) const
    {
        auto& form = shown<LaunchFormView>(page());
        int column = 0;
        while (form.horizontalHeaderItem(column)->text() != heading) {
            ++column;
        }
        const QTableWidgetItem* cell = form.item(form.findItems(name, Qt::MatchExactly).at(0)->row(), column);
        form.scrollToItem(cell);
        QTest::mouseClick(form.viewport(), Qt::LeftButton, {}, form.visualItemRect(cell).center());
        QWidget* field = form.indexWidget(form.currentIndex());
        ASSERT_NE(field, nullptr);
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text + '\r');
        settle();
    }

    void pressKey(Qt::Key key) const
    {
        QTest::keyClick(&window(), key);
        settle();
    }

    Finished runCopiedCommandAfterSaving() const
    {
        chooseWhenAsked(scratch / "work");
        menu("saveWorkspace");
        return runCopiedCommand();
    }
};

} // namespace ks::test
