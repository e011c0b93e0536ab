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
    m_pause.setSingleShot(true);
    m_pause.setInterval(180);
    connect(this, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &FilterBox::filterChanged);
}

void FilterBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !text().isEmpty()) {
        clear();
    } else if (event->key() == Qt::Key_Down) {
        if (m_pause.isActive()) {
            m_pause.stop();
            emit filterChanged();
        }
        emit rowsWanted();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace ks
