#include "app/gui/log_window.h"

#include "app/gui/kept_log.h"
#include "core/documents/output_guard.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>

namespace ks {

void LogWindow::addTo(QMenu& menu, QWidget& mainWindow)
{
    const KeptLog& log = KeptLog::ofApplication();
    QAction* action = menu.addAction(tr("&Log"), &mainWindow, [&log, &mainWindow] {
        auto* shown = mainWindow.findChild<LogWindow*>();
        if (!shown) {
            shown = new LogWindow(log, &mainWindow);
        }
        shown->show();
        shown->raise();
        shown->activateWindow();
    });
    action->setObjectName("showLog");
}

LogWindow::LogWindow(const KeptLog& log, QWidget* parent)
    : QWidget(parent, Qt::Window)
    , m_log(log)
    , m_banner(new Banner)
    , m_text(new QPlainTextEdit)
{
    setObjectName("log");
    setWindowTitle(tr("Kernelscope Log"));
    m_text->setObjectName("logText");
    m_text->setAccessibleName(windowTitle());
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(codeFont());
    auto* copy = new QPushButton(tr("Copy All"));
    copy->setObjectName("copyLog");
    auto* saveAs = new QPushButton(icon("save"), tr("Save…"));
    saveAs->setObjectName("saveLog");

    connect(copy, &QPushButton::clicked, this,
        [this] { QGuiApplication::clipboard()->setText(text::toQString(m_log.text())); });
    connect(saveAs, &QPushButton::clicked, this, &LogWindow::save);
    connect(&m_follower, &QTimer::timeout, this, &LogWindow::follow);
    // The range changes for a while after the text has, as Qt lays it out and adds scroll bars.
    QScrollBar* down = m_text->verticalScrollBar();
    connect(down, &QScrollBar::valueChanged, this, [this, down](int value) { m_isAtEnd = value == down->maximum(); });
    connect(down, &QScrollBar::rangeChanged, this, [this, down] {
        if (m_isAtEnd) {
            down->setValue(down->maximum());
        }
    });
    new QShortcut(QKeySequence::Cancel, this, this, [this] { close(); });

    auto* bar = new QHBoxLayout;
    bar->addWidget(
        new PlainLabel(tr("It names your folders and hosts, so read it before you share it."), Severity::Note), 1);
    bar->addWidget(copy);
    bar->addWidget(saveAs);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(m_text, 1);
    layout->addLayout(bar);
    resize(1000, 520);
}

void LogWindow::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    showLatest();
    m_follower.start(std::chrono::milliseconds(500));
}

void LogWindow::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_follower.stop();
}

void LogWindow::showLatest()
{
    const int across = m_text->horizontalScrollBar()->value();
    m_shownLines = m_log.lineCount();
    m_text->setPlainText(text::toQString(m_log.text()));
    m_text->horizontalScrollBar()->setValue(across);
    m_text->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    m_isAtEnd = true;
}

void LogWindow::follow()
{
    // The text holds still while the user reads further up, or selects some of it.
    const bool isBeingRead = !m_isAtEnd || m_text->textCursor().hasSelection();
    if (!isBeingRead && m_log.lineCount() != m_shownLines) {
        showLatest();
    }
}

void LogWindow::save()
{
    const auto path = askForNewName(this, tr("Save the Log"), "kernelscope.log");
    if (!path) {
        return;
    }
    const auto saved = documents::checkOutput(*path, documents::OutputKind::Log, {}).and_then([&] {
        return os::saveFile(*path, m_log.text());
    });
    if (saved) {
        m_banner->hide();
    } else {
        m_banner->announce(saved.error());
    }
}

} // namespace ks
