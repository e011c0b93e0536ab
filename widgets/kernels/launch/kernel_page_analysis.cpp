#include "widgets/kernels/analysis/assembly_controls.h"
#include "widgets/kernels/analysis/assembly_link.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/kernel_page_job.h"
#include "widgets/kernels/launch/launch_bar.h"

namespace ks {
namespace {

struct Assembly {
    KeptRun run;
    Problems diagnostics;
    bool built = false;
    std::optional<Error> failure;
};

/// A failure is shown in the same tab, whose controls can then choose another target.
Assembly assemble(const kernels::IsaRequest& request, const Task& task)
{
    Assembly assembly{.run = {.name = Text::tr("Assembly"), .textsDigest = kernels::textsDigestOf(request.program)}};
    if (const auto result = kernels::compileIsa(request, task)) {
        assembly.run.shown = viewOf(*result);
        assembly.diagnostics = result->diagnostics;
        assembly.built = result->built;
    } else {
        assembly.run.shown.report = launchFailureReport(result.error());
        assembly.failure = result.error();
    }
    assembly.run.shown.followsEditor = true;
    return assembly;
}

} // namespace

void KernelPage::connectAnalysis()
{
    AssemblyControls& controls = m_result->assemblyControls();
    const auto takeTarget = [this, &controls] {
        if (m_devices.target()) {
            controls.setTarget(*m_devices.target());
        }
    };
    takeTarget();
    connect(&m_devices, &DevicePicker::targetChanged, this, [this, takeTarget] {
        takeTarget();
        if (isVisible() && m_devices.target() && m_runs->chosenRun() && m_runs->chosenRun()->shown.followsEditor) {
            showAssembly();
        }
    });
    connect(&controls, &AssemblyControls::changed, this, &KernelPage::showAssembly);
    connect(m_runs, &QTabBar::currentChanged, this, &KernelPage::refreshAssembly);
    connect(m_result, &ResultView::instructionsShown, new AssemblyLink(*m_editor), &AssemblyLink::tie);
    connect(m_result, &ResultView::changesWanted, this, &KernelPage::explainComparison);
}

void KernelPage::showMetrics()
{
    startMetrics(std::nullopt);
}

void KernelPage::showMetricsOfAllGroups()
{
    startMetrics(kernels::allGroups);
}

void KernelPage::startMetrics(std::optional<std::uint64_t> groups)
{
    const auto request = [this, groups] {
        return kernels::MetricsRequest{launchSource(), {.groups = groups, .device = m_bar->device()}};
    };
    startJob(Text::tr("Metrics"), Input::Launch, request, kernels::measureLines,
        [this](const Result<kernels::Metrics>& result) {
            if (!result) {
                m_runs->retitleLatest(Text::tr("It cannot be simulated"));
            } else if (!result->findings.empty()) {
                m_editor->pointAt(result->findings.front().inner);
            }
        });
}

kernels::IsaRequest KernelPage::isaRequest() const
{
    const AssemblyControls& controls = m_result->assemblyControls();
    return {m_editor->program(), controls.target(), {.kernel = controls.kernel()}};
}

void KernelPage::showAssembly()
{
    banner()->hide();
    m_editor->finishTyping();
    m_assembling.cancel();
    m_command = [this] { return kernels::commandLine(isaRequest()); };
    m_commandInput = Input::Sources;
    job().start([request = isaRequest()](const Task& task) { return assemble(request, task); },
        [this, revision = m_editor->revision()](Assembly assembly) {
            AssemblyControls& controls = m_result->assemblyControls();
            if (assembly.failure && assembly.failure->kind == ErrorKind::Usage && !controls.kernel().empty()) {
                // The kernel that was chosen is gone from the text.
                controls.forgetKernel();
                showAssembly();
                return;
            }
            if (revision == m_editor->revision()) {
                m_runs->setPresentTexts(assembly.run.textsDigest);
                m_editor->setLaunchProblems(std::move(assembly.diagnostics), false);
            }
            m_runs->add(std::move(assembly.run));
            refreshAssembly();
        });
}

void KernelPage::refreshAssembly()
{
    if (!m_runs->showsStaleRun() || !m_runs->chosenRun()->shown.followsEditor) {
        return;
    }
    m_assembling.start([request = isaRequest()](const Task& task) { return assemble(request, task); },
        [this](Assembly assembly) {
            // Half-typed text does not build. The last listing then stays, marked as stale.
            if (assembly.built) {
                m_runs->refresh(std::move(assembly.run));
            }
        });
}

void KernelPage::explainComparison()
{
    if (m_runs->showsStaleRun()) {
        banner()->announce(Text::tr("The source has changed since that verdict. Compare again first."), Severity::None);
        return;
    }
    const auto request = [this] {
        kernels::AbRequest made = abRequest();
        made.explains = true;
        made.target = m_result->assemblyControls().target();
        return made;
    };
    m_command = [request] { return kernels::commandLine(request()); };
    m_commandInput = Input::Launch;
    job().start([made = request()](const Task& task) { return kernels::explainAb(made, task); },
        [this, number = m_runs->chosenNumber()](const Result<kernels::Changes>& changes) {
            if (!changes) {
                banner()->announce(changes.error());
                return;
            }
            m_runs->amend(number, [&](ShownResult& shown) {
                kernels::addChanges(shown.report, *changes);
                shown.leadingTable = kernels::changesTableName;
                shown.offersChanges = false;
            });
        });
}

} // namespace ks
