#include "widgets/caches/descriptor_box.h"

#include "core/base/strings.h"
#include "core/caches/importers/entry_source.h"
#include "core/descriptor/shorthand.h"
#include "core/text/qt_text.h"
#include "widgets/caches/descriptor_picker.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QToolButton>

namespace ks {

DescriptorBox::DescriptorBox(Workbench& navigator, const QString& title, const QString& example)
    : m_navigator(navigator)
    , m_edit(named("descriptorText", new QPlainTextEdit))
    , m_error(new PlainLabel({}, Severity::Error))
{
    m_edit->setFont(codeFont());
    m_edit->setPlaceholderText(example);
    m_edit->setAccessibleName(title);
    m_edit->setTabChangesFocus(true);
    m_edit->setAcceptDrops(false);
    m_edit->setFixedHeight(4 * m_edit->fontMetrics().lineSpacing() + 12);
    m_error->setWordWrap(true);
    m_error->setMinimumWidth(80);
    m_error->hide();

    auto* bar = new QHBoxLayout;
    auto* label = new PlainLabel(title);
    label->enlarge(1);
    label->setMinimumWidth(60);
    bar->addWidget(label, 1);
    const auto addButton = [&](const char* name, const QString& text, const QString& tip, auto act) {
        auto* button = named(name, new QToolButton);
        button->setText(text);
        button->setToolTip(tip);
        connect(button, &QToolButton::clicked, this, act);
        bar->addWidget(button);
    };
    addButton("chooseDescriptor", tr("Choose…"), tr("Choose among the descriptors of everything that is open"),
        [this] { choose(m_navigator.descriptorSources()); });
    addButton("descriptorFromFile", tr("From File…"), tr("Take a descriptor from a pack, a model or a descriptor file"),
        [this] {
            if (const auto file = askForFile(this, tr("Take a Descriptor From"))) {
                choose({*file});
            }
        });
    addButton("descriptorToLaunch", tr("To Launch"), tr("Give a launch these tensors"), [this] {
        if (m_descriptor) {
            m_navigator.useInLaunch(*m_descriptor);
        } else {
            m_navigator.announce(Text::tr("Type or choose a descriptor first."), Severity::None);
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_edit);
    layout->addWidget(m_error);
    layout->addStretch();
    relayFocus(this, m_edit);
    connect(m_edit, &QPlainTextEdit::textChanged, this, &DescriptorBox::parse);
}

std::string DescriptorBox::text() const
{
    return m_edit->toPlainText().toStdString();
}

void DescriptorBox::setText(const std::string& text)
{
    QTextCursor cursor(m_edit->document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text::toQString(text));
}

void DescriptorBox::undo()
{
    m_edit->undo();
}

void DescriptorBox::redo()
{
    m_edit->redo();
}

void DescriptorBox::parse()
{
    const std::string typed = text();
    auto parsed = caches::parseDescriptorText(typed);
    m_descriptor = parsed ? std::optional(std::move(*parsed)) : std::nullopt;
    m_error->setText(parsed ? QString() : text::toQString(parsed.error().text()));
    m_error->setVisible(!parsed && !trimmed(typed).empty());
    emit changed();
}

void DescriptorBox::choose(const std::vector<Path>& sources)
{
    if (const auto chosen = pickDescriptor(this, m_navigator, sources)) {
        setText(descriptor::shorthand(*chosen));
    }
}

} // namespace ks
