#include "widgets/profiles/faults_page.h"

#include "core/os/file.h"
#include "core/profiles/logs/log_files.h"
#include "core/text/qt_text.h"
#include "widgets/caches/log_excerpt.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/common/theme.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>
#include <algorithm>

namespace ks {

struct FaultsPage::Answer {
    present::Report report;
    bool isOfCannLogs = false;
};

FaultsPage::FaultsPage(Navigator& navigator, profiles::FaultsRequest request)
    : Page(navigator, PageGroup::Traces, "warning")
    , m_request(std::move(request))
    , m_pasted(named("pastedFault", new QPlainTextEdit(text::toQString(m_request.text))))
    , m_view(new ReportView(navigator))
    , m_allLines(named("allLines", new QPushButton(tr("All Lines"))))
    , m_log(new LogExcerpt(*m_view, *banner()))
{
    m_pasted->setFont(codeFont());
    m_pasted->setPlaceholderText(tr("Paste the error as the terminal showed it, from EZ9999 or E39999 on"));
    m_pasted->setAccessibleName(tr("Error text"));
    m_pasted->setTabChangesFocus(true);
    m_pasted->setAcceptDrops(false);
    m_pasted->setFixedHeight(5 * m_pasted->fontMetrics().lineSpacing() + 14);
    auto* packs = named("choosePacks", new QPushButton(icon("folder"), tr("Find in Packs…")));
    packs->setToolTip(tr("Name a folder that holds the kernel's pack, to find the function and the offset in it"));
    m_view->headline()->addWidget(packs);
    m_view->headline()->addWidget(m_allLines);
    m_allLines->hide();
    body()->addWidget(m_pasted);
    body()->addWidget(m_view, 1);
    m_pasted->setVisible(m_request.logs.empty() || !m_request.text.empty());
    relayFocus(this, m_request.logs.empty() ? static_cast<QWidget*>(m_pasted) : m_view);

    connect(m_pasted, &QPlainTextEdit::textChanged, this, [this] {
        m_request.text = m_pasted->toPlainText().toStdString();
        ask();
    });
    connect(packs, &QPushButton::clicked, this, [this] {
        const Path start = m_request.logs.empty() ? Path() : m_request.logs.front().parent();
        if (const auto folder =
                askForInputFolder(this, tr("Find in Packs"), m_request.packs.empty() ? start : m_request.packs)) {
            m_request.packs = os::resolvedPath(*folder);
            ask();
        }
    });
    connect(m_allLines, &QPushButton::clicked, this, [this] { this->navigator().openTab(LogTab{m_request.logs}); });
}

QString FaultsPage::title() const
{
    return m_request.logs.empty() ? tr("Device fault") : text::toQString(m_request.logs.front().fileName());
}

present::CommandLine FaultsPage::command() const
{
    return m_request.logs.empty() && m_request.text.empty() ? present::CommandLine() : profiles::commandLine(m_request);
}

void FaultsPage::reload()
{
    watch(m_request.logs);
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    ask();
}

void FaultsPage::ask()
{
    banner()->hide();
    emit stateChanged();
    if (m_request.logs.empty() && m_request.text.empty()) {
        job().cancel();
        banner()->hide();
        m_view->setReport({Text::tr("Paste an error above, or open a log from ~/ascend/log."), Severity::Note});
        return;
    }
    job().start(
        [request = m_request](const Task& task) -> Result<Answer> {
            KS_TRY(found, profiles::findFaults(request, task));
            const auto hasLines = [](const Path& path) { return os::isFolder(path) || profiles::isCannLog(path); };
            return Answer{profiles::report(std::make_shared<const profiles::FaultsResult>(std::move(found))),
                std::ranges::any_of(request.logs, hasLines)};
        },
        [this](Result<Answer> answer) {
            if (!answer) {
                m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
                showError(answer.error());
                return;
            }
            m_allLines->setVisible(answer->isOfCannLogs);
            setProblems(std::move(answer->report.problems));
            m_view->setReport(std::move(answer->report));
        });
}

bool FaultsPage::reveal(const SourceLocation& location)
{
    const auto holds = [&](const Path& log) { return location.path.utf8().starts_with(log.utf8()); };
    if (location.line == 0 || std::ranges::none_of(m_request.logs, holds)) {
        return false;
    }
    m_log->showLinesAround(location);
    return true;
}

} // namespace ks
