#pragma once

#include <QWidget>

class QProgressBar;
class QTimer;

namespace ks {

class Job;
class PlainLabel;

/// In the status bar: what the current page is busy with, and Cancel.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    ProgressStrip(QAction* cancel, QWidget* parent = nullptr);

    void follow(Job* job);

private:
    void refresh();

    Job* m_job = nullptr;
    QMetaObject::Connection m_following;
    QAction* m_cancel;
    PlainLabel* m_label;
    QProgressBar* m_bar;
    QTimer* m_delay;
};

} // namespace ks
