#include "widgets/profiles/log_page.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"

#include <QComboBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace ks {

namespace {

/// The box's first row stands for all.
void offerChoices(
    QComboBox* box, const QString& all, const profiles::LogSummary::Counts& counts, const std::string& chosen)
{
    const QSignalBlocker quiet(box);
    box->clear();
    box->addItem(all);
    for (const auto& [name, count] : counts) {
        box->addItem(text::toQString(name));
    }
    if (!chosen.empty() && !counts.contains(chosen)) {
        box->addItem(text::toQString(chosen));
    }
    box->setCurrentText(text::toQString(chosen));
}

std::string choiceIn(const QComboBox* box)
{
    return box->currentIndex() > 0 ? box->currentText().toStdString() : "";
}

} // namespace

LogPage::LogPage(Navigator& navigator, LogTab tab)
    : Page(navigator, PageGroup::Traces, "list")
    , m_tab(std::move(tab))
    , m_files(m_tab.paths)
    , m_view(new ReportView(navigator))
    , m_level(named("level", new QComboBox))
    , m_module(named("module", new QComboBox))
    , m_process(named("process", new QComboBox))
    , m_faults(named("showFaults", new QPushButton(tr("Faults"))))
    , m_explain(named("explainMisses", new QPushButton(tr("Explain the Misses"))))
{
    for (const auto& [box, name] :
        {std::pair(m_level, tr("Level")), std::pair(m_module, tr("Module")), std::pair(m_process, tr("Process"))}) {
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_view->addControl(box);
        connect(box, &QComboBox::currentIndexChanged, this, &LogPage::takeFilter);
    }
    for (QPushButton* button : {m_faults, m_explain}) {
        m_view->headline()->addWidget(button);
        button->hide();
    }
    connect(m_faults, &QPushButton::clicked, this, [this] { this->navigator().openTab(FaultsTab{{m_tab.paths}}); });
    connect(m_explain, &QPushButton::clicked, this, [this] { this->navigator().openTab(CacheTab{{m_tab.paths}}); });
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
}

QString LogPage::title() const
{
    return text::toQString(Text::tr("Lines of %1", m_tab.paths.front().fileName()));
}

present::CommandLine LogPage::command() const
{
    return profiles::commandLine({.paths = m_tab.paths, .filter = m_tab.filter}, m_files);
}

void LogPage::takeFilter()
{
    m_tab.filter = {.level = choiceIn(m_level),
        .module = choiceIn(m_module),
        .pid = parseNumber<std::int64_t>(choiceIn(m_process))};
    emit stateChanged();
    reload();
}

void LogPage::reload()
{
    using Answer = std::pair<std::shared_ptr<const profiles::InspectedLog>, present::Report>;
    banner()->hide();
    watch(m_tab.paths);
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    job().start(
        [tab = m_tab](const Task& task) -> Result<Answer> {
            KS_TRY(read, profiles::inspectLog({.paths = tab.paths, .filter = tab.filter}, task));
            const auto log = std::make_shared<const profiles::InspectedLog>(std::move(read));
            return Answer{log, profiles::report(log)};
        },
        [this](Result<Answer> answer) {
            if (!answer) {
                m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
                showError(answer.error());
                return;
            }
            showLog(*answer->first);
            setProblems(std::move(answer->second.problems));
            m_view->setReport(std::move(answer->second));
        });
}

void LogPage::showLog(const profiles::InspectedLog& log)
{
    const profiles::LogSummary& summary = log.summary;
    profiles::LogSummary::Counts processes;
    for (const auto& [pid, name] : summary.processes) {
        processes.try_emplace(std::to_string(pid));
    }
    offerChoices(m_level, tr("All levels"), summary.levels(), m_tab.filter.level);
    offerChoices(m_module, tr("All modules"), summary.linesByModule(), m_tab.filter.module);
    offerChoices(m_process, tr("All processes"), processes, m_tab.filter.pid ? std::to_string(*m_tab.filter.pid) : "");
    m_faults->setVisible(summary.hasFault);
    m_explain->setVisible(summary.hasCacheLines);
    m_files = log.files;
}

} // namespace ks
