#include "widgets/caches/select_page.h"

#include "core/artifacts/inspect.h"
#include "core/text/qt_text.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>

namespace ks {

SelectPage::SelectPage(Navigator& navigator, const SelectTab& tab)
    : Page(navigator, PageGroup::Artifacts, "search")
    , m_path(tab.package)
    , m_call(named("call", new QPlainTextEdit(text::toQString(tab.request))))
    , m_chip(named("chip", new QComboBox))
    , m_mode(named("implementationMode", new QComboBox))
    , m_deterministic(named("deterministic", new QCheckBox(tr("Deterministic"))))
    , m_view(new ReportView(navigator))
{
    m_call->setFont(codeFont());
    m_call->setPlaceholderText(
        tr("Type a call, such as Abs(f16[8]) -> (f16[8]), or paste an error such as \"Cannot find binary for op\""));
    m_call->setAccessibleName(tr("Call"));
    m_call->setTabChangesFocus(true);
    m_call->setAcceptDrops(false);
    m_call->setFixedHeight(3 * m_call->fontMetrics().lineSpacing() + 14);
    m_chip->setAccessibleName(tr("Chip"));
    m_chip->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_chip->addItem(tr("Every chip"), QString());
    if (!tab.soc.empty()) {
        m_chip->addItem(text::toQString(tab.soc), text::toQString(tab.soc));
        m_chip->setCurrentIndex(1);
    }
    m_mode->setAccessibleName(tr("Implementation mode"));
    for (const std::string_view mode : artifacts::implementationModes) {
        m_mode->addItem(text::toQString(mode));
    }
    m_mode->setCurrentIndex(static_cast<int>(tab.mode));
    m_deterministic->setChecked(tab.deterministic);
    auto* settings = new QVBoxLayout;
    settings->addWidget(m_mode);
    settings->addWidget(m_deterministic);
    auto* top = new QHBoxLayout;
    top->addWidget(m_call, 1);
    top->addWidget(m_chip, 0, Qt::AlignTop);
    top->addLayout(settings);
    body()->addLayout(top);
    body()->addWidget(m_view, 1);
    relayFocus(this, m_call);
    connect(m_call, &QPlainTextEdit::textChanged, this, &SelectPage::select);
    connect(m_chip, &QComboBox::currentIndexChanged, this, &SelectPage::select);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &SelectPage::select);
    connect(m_deterministic, &QCheckBox::toggled, this, &SelectPage::select);
}

SelectPage::~SelectPage()
{
    discard(std::move(m_listing));
}

void SelectPage::undo()
{
    m_call->undo();
}

void SelectPage::redo()
{
    m_call->redo();
}

QString SelectPage::title() const
{
    return text::toQString(Text::tr("Select in %1", m_path.fileName()));
}

tabs::Tab SelectPage::tab() const
{
    return SelectTab{
        .package = m_path,
        .request = m_call->toPlainText().toStdString(),
        .mode = static_cast<std::size_t>(m_mode->currentIndex()),
        .deterministic = m_deterministic->isChecked(),
        .soc = m_chip->currentData().toString().toStdString(),
    };
}

caches::SelectRequest SelectPage::request() const
{
    caches::SelectRequest asked{.package = m_path,
        .call = {.text = m_call->toPlainText().trimmed().toStdString(), .mayNameFile = false},
        .deterministic = m_deterministic->isChecked(),
        .soc = m_chip->currentData().toString().toStdString()};
    // The first row, "default", leaves a pasted key its own mode.
    if (m_mode->currentIndex() > 0) {
        asked.mode = static_cast<std::size_t>(m_mode->currentIndex());
    }
    return asked;
}

present::CommandLine SelectPage::command() const
{
    const caches::SelectRequest asked = request();
    if (asked.call.text.empty()) {
        return artifacts::commandLine(artifacts::InspectRequest{m_path});
    }
    return caches::commandLine(asked);
}

void SelectPage::reload()
{
    banner()->hide();
    watch({m_path});
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    job().start([path = m_path](const Task& task) { return caches::listPackage(path, task); },
        [this](Result<caches::PackageListing> listing) {
            if (!listing) {
                m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
                showError(listing.error());
                return;
            }
            m_listing = std::move(*listing);
            listChips();
            select();
        });
}

void SelectPage::listChips()
{
    for (const auto& [name, chip] : m_listing->package->chips) {
        if (const QString soc = text::toQString(name); m_chip->findData(soc) < 0) {
            m_chip->addItem(soc, soc);
        }
    }
    m_chip->setVisible(m_chip->count() > 2 || m_chip->currentIndex() > 0);
}

void SelectPage::select()
{
    emit stateChanged();
    if (!m_listing) {
        return;
    }
    const caches::SelectRequest asked = request();
    const auto selection = caches::selectBinary(asked, Task(), m_listing->package);
    if (selection) {
        m_view->setReport(caches::report(*selection));
        return;
    }
    present::Report all = m_listing->report;
    if (!asked.call.text.empty()) {
        all.facts.push_back({Text::tr("The call"), {selection.error().text(), Severity::Error}});
    }
    m_view->setReport(std::move(all));
}

} // namespace ks
