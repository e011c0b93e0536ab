#include "widgets/common/filter_box.h"

#include "widgets/common/theme.h"

#include <QKeyEvent>

namespace ks {

FilterBox::FilterBox(QWidget* parent)
    : QLineEdit(parent)
{
    setPlaceholderText(tr("Filter"));
    setAccessibleName(tr("Filter"));
    setClearButtonEnabled(true);
    addAction(icon("search", Severity::Note), QLineEdit::LeadingPosition);
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(180);
    connect(this, &QLineEdit::textChanged, &m_debounce, qOverload<>(&QTimer::start));
    connect(&m_debounce, &QTimer::timeout, this, &FilterBox::filterChanged);
}

void FilterBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !text().isEmpty()) {
        clear();
    } else if (event->key() == Qt::Key_Down) {
        if (m_debounce.isActive()) {
            m_debounce.stop();
            emit filterChanged();
        }
        emit rowsWanted();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace ks
