#include "widgets/caches/select_page.h"

#include "core/base/strings.h"
#include "core/caches/explain/entry_report.h"
#include "core/caches/importers/entry_source.h"
#include "core/caches/select/selection_report.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/report_view.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>

namespace ks {

SelectPage::SelectPage(Navigator& navigator, const workspace::SelectTab& tab)
    : Page(navigator, PageGroup::Artifacts, "search")
    , m_path(tab.package)
    , m_request(new QPlainTextEdit(text::toQString(tab.request)))
    , m_mode(new QComboBox)
    , m_deterministic(new QCheckBox(tr("Deterministic")))
    , m_view(new ReportView(navigator))
{
    m_request->setFont(codeFont());
    m_request->setPlaceholderText(
        tr("Type a call, such as Abs(f16[8]) -> (f16[8]), or paste a \"Cannot find bin of op\" error"));
    m_request->setAccessibleName(tr("Call"));
    m_request->setTabChangesFocus(true);
    m_request->setAcceptDrops(false);
    m_request->setFixedHeight(3 * m_request->fontMetrics().lineSpacing() + 14);
    m_mode->setAccessibleName(tr("Implementation mode"));
    for (const std::string_view mode : artifacts::implementationModes) {
        m_mode->addItem(text::toQString(mode));
    }
    auto* settings = new QVBoxLayout;
    settings->addWidget(m_mode);
    settings->addWidget(m_deterministic);
    auto* top = new QHBoxLayout;
    top->addWidget(m_request, 1);
    top->addLayout(settings);
    body()->addLayout(top);
    body()->addWidget(m_view, 1);
    relayFocus(this, m_request);
    connect(m_request, &QPlainTextEdit::textChanged, this, &SelectPage::select);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &SelectPage::select);
    connect(m_deterministic, &QCheckBox::toggled, this, &SelectPage::select);
}

SelectPage::~SelectPage()
{
    discard(std::pair(std::move(m_package), std::move(m_entries)));
}

QString SelectPage::title() const
{
    return text::toQString(Text::tr("Select in %1", m_path.fileName()));
}

workspace::Tab SelectPage::tab() const
{
    return workspace::SelectTab{m_path, m_request->toPlainText().toStdString()};
}

std::vector<std::string> SelectPage::command() const
{
    if (m_request->toPlainText().trimmed().isEmpty()) {
        return {"entries", m_path.utf8()};
    }
    std::vector<std::string> words{"select", m_path.utf8(), m_request->toPlainText().trimmed().toStdString()};
    if (m_mode->currentIndex() > 0) {
        words.insert(words.end(), {"--mode", m_mode->currentText().toStdString()});
    }
    words.insert(words.end(), m_deterministic->isChecked() ? 1 : 0, "--deterministic");
    return words;
}

void SelectPage::reload()
{
    using Loaded = std::pair<std::shared_ptr<const artifacts::OpPackage>, present::Table>;
    banner()->hide();
    watch({m_path});
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    job().start(
        [path = m_path](const Task& task) -> Result<Loaded> {
            KS_TRY(package, artifacts::readOpPackage(path, task));
            present::Table entries = descriptor::entryTable(artifacts::entriesOf(package));
            return Loaded(std::make_shared<const artifacts::OpPackage>(std::move(package)), std::move(entries));
        },
        [this](Result<Loaded> loaded) {
            if (!loaded) {
                m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
                showError(loaded.error());
                return;
            }
            std::tie(m_package, m_entries) = std::move(*loaded);
            select();
        });
}

void SelectPage::select()
{
    emit stateChanged();
    const std::string text = m_request->toPlainText().toStdString();
    if (!m_package) {
        return;
    }
    auto call = caches::holdsPastedKey(text)
        ? caches::callFromPastedKey(text, {}, *m_package)
        : caches::parseDescriptorText(text).map(
              [](descriptor::Descriptor&& descriptor) { return artifacts::PackageCall{std::move(descriptor)}; });
    if (!call) {
        present::Report all{Text::tr("Operators: %1; signatures: %2", present::countText(m_package->operators.size()),
            present::countText(m_entries.rows))};
        present::addIfKnown(
            all.facts, Text::tr("The call"), {trimmed(text).empty() ? Text() : call.error().text(), Severity::Error});
        all.tables = {m_entries};
        m_view->setReport(std::move(all));
        return;
    }
    call->mode = m_mode->currentIndex() > 0 ? static_cast<std::size_t>(m_mode->currentIndex()) : call->mode;
    call->deterministic = call->deterministic || m_deterministic->isChecked();
    m_view->setReport(caches::selectionReport(caches::selectBinaries(*m_package, *call)));
}

} // namespace ks
