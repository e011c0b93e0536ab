#include "app/gui/progress_strip.h"

#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/job.h"
#include "widgets/common/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace ks {

ProgressStrip::ProgressStrip(QAction* cancel, QWidget* parent)
    : QWidget(parent)
    , m_cancel(cancel)
    , m_label(new PlainLabel)
    , m_bar(new QProgressBar)
    , m_delay(new QTimer(this))
{
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(160, 12);
    auto* button = new QToolButton;
    button->setDefaultAction(cancel);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(m_label);
    layout->addWidget(m_bar);
    layout->addWidget(button);
    // Quick work shows nothing, and the status bar keeps its height either way.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    m_delay->setSingleShot(true);
    m_delay->setInterval(100);
    connect(m_delay, &QTimer::timeout, this, &QWidget::show);
    connect(cancel, &QAction::triggered, this, [this] { m_job->cancel(); });
    refresh();
}

void ProgressStrip::follow(Job* job)
{
    disconnect(m_following);
    m_job = job;
    if (job) {
        m_following = connect(job, &Job::changed, this, &ProgressStrip::refresh);
    }
    refresh();
}

void ProgressStrip::refresh()
{
    m_cancel->setEnabled(m_job && m_job->isRunning());
    if (!m_cancel->isEnabled()) {
        m_delay->stop();
        hide();
        return;
    }
    const Progress& progress = m_job->progress();
    const bool counted = progress.total > 0;
    m_label->setText(
        text::toQString(counted ? Text::tr("%1: %2 of %3", progress.activity, present::countText(progress.done),
                                      present::countText(progress.total))
                                : progress.activity));
    m_bar->setRange(0, counted ? 1000 : 0);
    m_bar->setValue(counted ? static_cast<int>(1000 * progress.done / progress.total) : 0);
    if (isHidden() && !m_delay->isActive()) {
        m_delay->start();
    }
}

} // namespace ks
