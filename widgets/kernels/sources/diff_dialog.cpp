#include "widgets/kernels/sources/diff_dialog.h"

#include "core/kernels/sources/text_diff.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollBar>
#include <Qsci/qscicommandset.h>

namespace ks {
namespace {

void fillSide(CodeEditor& editor, const std::vector<kernels::LinePair>& rows,
    std::optional<std::string_view> kernels::LinePair::* side)
{
    const bool added = side == &kernels::LinePair::after;
    std::string text;
    for (const kernels::LinePair& row : rows) {
        text += (row.*side).value_or("\n");
        if (!text.ends_with('\n')) {
            text += '\n';
        }
    }
    editor.setText(text::toQString(text));
    editor.setReadOnly(true);
    editor.setCaretLineVisible(false);
    // Scintilla would swallow Escape, which is to close the dialog.
    editor.standardCommands()->find(QsciCommand::Cancel)->setKey(0);
    editor.setMarginType(0, QsciScintilla::TextMarginRightJustified);
    editor.setMarginWidth(0, QString::number(rows.size()) + "0000");
    const int changed = editor.markerDefine(QsciScintilla::Background);
    const int absent = editor.markerDefine(QsciScintilla::Background);
    editor.setMarkerBackgroundColor(tinted(severityColour(added ? Severity::Success : Severity::Error), 0.2F), changed);
    editor.setMarkerBackgroundColor(tinted(severityColour(Severity::Note)), absent);
    const char* changeMark = added ? " +" : " -";
    int number = 0;
    for (int line = 0; const kernels::LinePair& row : rows) {
        if (row.changed()) {
            editor.markerAdd(line, row.*side ? changed : absent);
        }
        if (row.*side) {
            const char* mark = row.changed() ? changeMark : "  ";
            editor.setMarginText(line, QString::number(++number) + mark, QsciScintilla::STYLE_LINENUMBER);
        }
        ++line;
    }
}

} // namespace

DiffDialog::DiffDialog(QWidget* parent, const QString& title, const Side& before, const Side& after)
    : QDialog(parent)
    , m_sides{named("before", new CodeEditor(EditKind::Source)), named("after", new CodeEditor(EditKind::Source))}
{
    const std::vector<kernels::LinePair> rows = kernels::alignLines(before.text, after.text);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].changed() && (row == 0 || !rows[row - 1].changed())) {
            m_changes.push_back(static_cast<int>(row));
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    named("closeDiff", addAction(tr("Close"), Qt::Key_Escape, this, &QDialog::close));
    const auto addStep = [&](const char* name, const QString& text, int direction) {
        QPushButton* button = named(name, buttons->addButton(text, QDialogButtonBox::ActionRole));
        button->setEnabled(!m_changes.empty());
        connect(button, &QPushButton::clicked, this, [this, direction] { step(direction); });
    };
    addStep("previousChange", tr("&Previous Change"), -1);
    addStep("nextChange", tr("&Next Change"), 1);
    auto* layout = new QGridLayout(this);
    for (int column = 0; CodeEditor* side : m_sides) {
        const Side& shown = column == 0 ? before : after;
        layout->addWidget(new PlainLabel(shown.title), 0, column);
        layout->addWidget(side, 1, column);
        layout->setColumnStretch(column, 1);
        side->setAccessibleName(shown.title);
        fillSide(*side, rows, column == 0 ? &kernels::LinePair::before : &kernels::LinePair::after);
        const CodeEditor* other = m_sides.at(static_cast<std::size_t>(1 - column));
        connect(
            side->verticalScrollBar(), &QScrollBar::valueChanged, other->verticalScrollBar(), &QScrollBar::setValue);
        ++column;
    }
    layout->addWidget(
        new PlainLabel(
            m_changes.empty() ? tr("They are the same.") : tr("Changes: %1").arg(m_changes.size()), Severity::Note),
        2, 0);
    layout->addWidget(buttons, 2, 1);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->window()->size() * 0.85);
    show();
    step(1);
}

void DiffDialog::step(int direction)
{
    if (const auto count = static_cast<int>(m_changes.size()); count > 0) {
        m_current = (m_current + count + direction) % count;
        for (CodeEditor* side : m_sides) {
            side->setFirstVisibleLine(std::max(0, m_changes[static_cast<std::size_t>(m_current)] - 4));
        }
    }
}

} // namespace ks
