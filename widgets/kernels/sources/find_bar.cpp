#include "widgets/kernels/sources/find_bar.h"

#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace ks {

FindBar::FindBar(CodeEditor& editor)
    : m_editor(editor)
    , m_find(named("findText", new QLineEdit))
    , m_replacement(named("replacementText", new QLineEdit))
    , m_result(new PlainLabel({}, Severity::Note))
    , m_replaceRow(new QWidget)
{
    m_find->setPlaceholderText(tr("Find: Enter for the next, Escape to close"));
    m_find->setAccessibleName(tr("Find"));
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(tr("Replace with"));
    auto* finding = new QHBoxLayout;
    finding->addWidget(m_find, 1);
    finding->addWidget(m_result);
    auto* replacing = new QHBoxLayout(m_replaceRow);
    replacing->setContentsMargins({});
    replacing->addWidget(m_replacement, 1);
    const auto addButton = [&](const char* name, const QString& text, void (FindBar::*act)()) {
        auto* button = named(name, new QToolButton);
        button->setText(text);
        connect(button, &QToolButton::clicked, this, act);
        replacing->addWidget(button);
    };
    addButton("replaceOne", tr("Replace"), &FindBar::replaceOne);
    addButton("replaceAll", tr("Replace All"), &FindBar::replaceAll);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(finding);
    layout->addWidget(m_replaceRow);

    QAction* closing = addAction(tr("Close"), Qt::Key_Escape, this, [this] {
        hide();
        m_editor.setFocus();
    });
    closing->setObjectName("closeFind");
    closing->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(m_find, &QLineEdit::returnPressed, this, &FindBar::findNext);
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    hide();
}

void FindBar::start(bool replacing)
{
    if (const QString selected = m_editor.selectedText(); !selected.isEmpty() && !selected.contains('\n')) {
        m_find->setText(selected);
    }
    m_result->clear();
    m_replaceRow->setVisible(replacing);
    show();
    m_find->selectAll();
    m_find->setFocus();
}

Qt::CaseSensitivity FindBar::sensitivity() const
{
    return m_find->text().isLower() ? Qt::CaseInsensitive : Qt::CaseSensitive;
}

bool FindBar::findNext()
{
    const bool found = m_editor.findFirst(m_find->text(), false, sensitivity() == Qt::CaseSensitive, false, true);
    m_result->setText(found ? QString() : tr("Not found"));
    return found;
}

void FindBar::replaceOne()
{
    // Always in the exact case: n and N are different names.
    if (m_editor.hasSelectedText() && m_editor.selectedText() == m_find->text()) {
        m_editor.replaceSelectedText(m_replacement->text());
    }
    const bool found = m_editor.findFirst(m_find->text(), false, true, false, true);
    m_result->setText(found ? QString() : tr("Not found"));
}

void FindBar::replaceAll()
{
    const QStringList between = m_find->text().isEmpty() ? QStringList{{}} : m_editor.text().split(m_find->text());
    if (between.size() > 1) {
        m_editor.replaceText(between.join(m_replacement->text()));
    }
    m_result->setText(tr("Replaced: %1").arg(std::max<qsizetype>(between.size() - 1, 0)));
}

} // namespace ks
