#include "widgets/artifacts/payload_page.h"

#include "core/kernels/isa/gpu_binary.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/hex_panel.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/common/text_view.h"
#include "widgets/kernels/analysis/assembly_controls.h"

#include <QBoxLayout>

namespace ks {

PayloadPage::PayloadPage(Navigator& navigator, PayloadTab tab)
    : Page(navigator, PageGroup::Artifacts, "binary")
    , m_tab(std::move(tab))
    , m_view(new ReportView(navigator))
    , m_text(named("text", new TextView))
    , m_hex(named("bytes", new HexPanel))
    , m_controls(new AssemblyControls)
{
    m_controls->hideTarget();
    m_view->addControl(m_controls);
    connect(m_controls, &AssemblyControls::changed, this, &PayloadPage::disassemble);
    m_view->addView(m_text, tr("Text"));
    m_view->addView(m_hex, tr("Bytes"));
    connect(m_view, &ReportView::bytesWanted, this, [this](ByteRange range) {
        m_view->showView(m_hex);
        m_hex->view()->select(range);
    });
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
}

QString PayloadPage::title() const
{
    return m_tab.name.empty() ? tr("Unnamed") : text::toQString(text::printable(m_tab.name));
}

artifacts::PayloadRequest PayloadPage::request() const
{
    return {.file = m_tab.path, .name = m_tab.name, .offset = m_tab.offset};
}

kernels::BinaryIsaRequest PayloadPage::isaRequest() const
{
    return {.payload = request(), .options = {.kernel = m_controls->kernel()}};
}

present::CommandLine PayloadPage::command() const
{
    return m_showsInstructions ? kernels::commandLine(isaRequest()) : artifacts::commandLine(request());
}

void PayloadPage::disassemble()
{
    job().start([wanted = isaRequest()](const Task& task) { return kernels::readIsa(wanted, task); },
        [this](const Result<kernels::IsaResult>& result) {
            if (!result) {
                banner()->announce(
                    Text::tr("No registers or instructions: %1", result.error().message), Severity::Warning);
                return;
            }
            present::Report shown = kernels::report(*result);
            present::Report file = artifacts::report(m_payload);
            std::erase_if(file.facts, [&](const present::Fact& fact) {
                return std::ranges::count(shown.facts, fact.label, &present::Fact::label) > 0;
            });
            std::ranges::move(file.facts, std::back_inserter(shown.facts));
            std::ranges::move(file.tables, std::back_inserter(shown.tables));
            m_controls->offerKernels(*result->kernels);
            m_view->setReport(std::move(shown));
            if (TablePanel* leading = m_view->panel(m_view->report().leadingTable)) {
                m_view->showView(leading);
            }
            m_showsInstructions = true;
        });
}

void PayloadPage::reload()
{
    m_showsInstructions = false;
    m_controls->forgetKernel();
    banner()->hide();
    watch({m_tab.path});
    job().start(
        [wanted = request()](const Task& task) -> Result<std::shared_ptr<const artifacts::Payload>> {
            KS_TRY(payload, artifacts::decodePayload(wanted, task));
            return std::make_shared<const artifacts::Payload>(std::move(payload));
        },
        [this](const Result<std::shared_ptr<const artifacts::Payload>>& loaded) {
            if (!loaded) {
                showError(loaded.error());
                return;
            }
            const auto& payload = *loaded;
            setProblems(payload->problems);
            m_view->setReport(artifacts::report(payload));
            m_text->setText(payload->text.value_or(""));
            m_hex->view()->setBytes(
                payload->slice, [payload](ByteRange window) { return artifacts::fieldsIn(*payload, window); });
            m_view->setViewShown(m_hex, true);
            if (payload->text) {
                m_view->showView(m_text);
            }
            m_payload = payload;
            if (kernels::holdsGpuCode(*payload)) {
                disassemble();
            }
        });
}

bool PayloadPage::reveal(const SourceLocation& location)
{
    const ByteRange range = m_hex->view()->slice().range;
    if (location.path != m_tab.path || !location.offset || *location.offset < range.offset
        || *location.offset > range.end()) {
        return false;
    }
    m_view->showView(m_hex);
    m_hex->view()->select({*location.offset, 1});
    return true;
}

} // namespace ks
