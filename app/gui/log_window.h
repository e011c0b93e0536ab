#pragma once

#include <QTimer>
#include <QWidget>

class QMenu;
class QPlainTextEdit;

namespace ks {

class Banner;
class KeptLog;

/// The log, in a window of its own beside the work.
class LogWindow : public QWidget {
    Q_OBJECT

public:
    /// Starts keeping the log, and adds the entry that shows it.
    static void addTo(QMenu& menu, QWidget& mainWindow);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    LogWindow(const KeptLog& log, QWidget* parent);

    void showLatest();
    void follow();
    void save();

    const KeptLog& m_log;
    Banner* m_banner;
    QPlainTextEdit* m_text;
    QTimer m_follower;
    std::uint64_t m_shownLines = 0;
    bool m_isAtEnd = true;
};

} // namespace ks
