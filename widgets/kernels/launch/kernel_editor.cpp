#include "widgets/kernels/launch/kernel_editor.h"

#include "core/kernels/isa/toolbox.h"
#include "core/kernels/sources/check_overrides.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/language/language_link.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/launch_form_view.h"
#include "widgets/kernels/launch/live_build.h"
#include "widgets/kernels/launch/options_dialog.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPointer>

namespace ks {

KernelEditor::KernelEditor(
    EditStore& edits, const DevicePicker& devices, LanguageService& language, Path path, EditKind kind)
    : SourceTabs(edits)
    , m_edits(edits)
    , m_devices(devices)
    , m_path(std::move(path))
    , m_launch(kind == EditKind::Launch ? m_path : m_path.withExtension(".launch.json"))
    , m_live(new LiveBuild(this))
    , m_languageService(language)
    , m_form(named("launchForm", new LaunchFormView(m_launch)))
    , m_outline(named("outline", new QComboBox))
    , m_status(new PlainLabel)
{
    m_form->setParent(this);
    m_form->hide();
    m_status->setObjectName("buildStatus");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_status->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Does not build")) + 8);
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins({});
    row->addWidget(m_outline);
    row->addWidget(m_status);
    setCornerWidget(corner);
    connectLanguage();
    open(kind, m_path);

    m_debounce.setSingleShot(true);
    connect(&m_debounce, &QTimer::timeout, this, &KernelEditor::buildNow);
    connect(this, &SourceTabs::edited, this, &KernelEditor::takeEdit);
    connect(&edits, &EditStore::changed, this, [this](const Path& changed) {
        // A header without a tab here can be edited on another page.
        if (!find(changed) && std::ranges::count(m_headers, changed, os::resolvedPath) > 0) {
            emit edited(changed);
        }
    });
    connect(m_live, &LiveBuild::finished, this,
        [this](const kernels::Compilation& compilation) { showBuild(compilation); });
    connect(m_live, &LiveBuild::failed, this, [this](const Error& error) { showBuild(Failure(error)); });
    connect(m_live, &LiveBuild::waitingChanged, this, [this](bool waits) {
        m_status->setText(waits ? tr("Waiting…") : tr("Building…"));
        m_status->setToolTip(waits ? tr("A build would disturb a timing on this device") : QString());
    });
    connect(&devices, &DevicePicker::targetChanged, this, [this] {
        if (isVisible()) {
            buildSoon();
            m_debounce.start(0);
        }
    });
    connect(m_form, &LaunchFormView::announced, this, &SourceTabs::announced);
    connect(m_form, &LaunchFormView::launchChanged, this,
        [this](const std::string& text) { m_edits.set(EditKind::Launch, m_launch, text); });
}

bool KernelEditor::hasLaunch() const
{
    return m_path == m_launch || m_edits.find(m_launch) || os::stampOf(m_launch);
}

kernels::ProgramSpec KernelEditor::program() const
{
    const workspace::Workspace& held = m_edits.held();
    kernels::ProgramSpec spec{.source = m_path, .overrides = {held.edits()}, .folder = m_path.parent()};
    if (hasLaunch()) {
        spec.launch = m_launch;
    } else {
        spec.options = held.overrides.stateOf(m_path).options;
    }
    return spec;
}

SourcePanel& KernelEditor::currentPanel() const
{
    return *qobject_cast<SourcePanel*>(currentWidget());
}

void KernelEditor::showLaunch()
{
    open(EditKind::Launch, m_launch);
    m_form->showLaunch(kernels::readSource(m_launch, m_edits.held().launches).value_or(""));
    emit formFilled();
}

void KernelEditor::finishTyping()
{
    m_form->finishTyping();
}

void KernelEditor::setFiles(const std::vector<Path>& sources, std::vector<Path> headers)
{
    // Where there are more, each gets its tab when something leads to it.
    constexpr std::size_t mostHeaderTabs = 3;
    m_headers = std::move(headers);
    for (const Path& source : sources) {
        open(EditKind::Source, source);
    }
    for (const Path& header : m_headers) {
        if (m_headers.size() <= mostHeaderTabs || m_edits.find(os::resolvedPath(header))) {
            open(EditKind::Source, header);
        }
    }
    checkOverrides();
}

SourcePanel* KernelEditor::panelOf(const Path& path)
{
    SourcePanel* panel = find(path);
    if (!panel && std::ranges::count(m_headers, os::resolvedPath(path), os::resolvedPath) > 0) {
        panel = open(EditKind::Source, path);
        publish();
    }
    return panel;
}

void KernelEditor::pointAt(const SourceLocation& location)
{
    for (const SourcePanel* each : panels()) {
        each->editor()->pointAt(0);
    }
    if (SourcePanel* panel = location.line > 0 ? panelOf(location.path) : nullptr) {
        setCurrentWidget(panel);
        panel->editor()->pointAt(location.line);
    }
}

bool KernelEditor::reveal(const SourceLocation& location)
{
    SourcePanel* panel = panelOf(location.path);
    if (panel) {
        setCurrentWidget(panel);
        panel->editor()->goTo(location.line, location.column);
    }
    return panel != nullptr;
}

void KernelEditor::placeCursor(const SourceLocation& location)
{
    const QPointer<QWidget> focused = window()->focusWidget();
    reveal(location);
    if (focused && !isAncestorOf(focused)) {
        focused->setFocus();
    }
}

void KernelEditor::editOptions()
{
    const std::string text = kernels::readSource(m_launch, m_edits.held().launches).value_or("");
    const auto form = kernels::formOf(text);
    if (hasLaunch() && !form) {
        emit announced(form.error().text(), Severity::Error);
        return;
    }
    kernels::FormField field = hasLaunch()
        ? *form->front().value
        : kernels::FormField{.text = m_edits.held().overrides.stateOf(m_path).options};
    OptionsDialog dialog(this, field.text, kernels::kernelsDefinedIn(panels().front()->editor()->bytes()));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    field.text = dialog.options();
    if (hasLaunch()) {
        m_edits.set(EditKind::Launch, m_launch, kernels::withField(text, field).value_or(text));
        return;
    }
    static_cast<void>(m_edits.change([&](kernels::OverrideSet& overrides) {
        overrides.states[m_path].options = field.text;
        return Result<>();
    }));
}

void KernelEditor::takeEdit(const Path& path)
{
    if (path == m_launch) {
        showLaunch();
    }
    buildSoon();
}

void KernelEditor::buildSoon()
{
    ++m_revision;
    m_live->forget();
    m_driverBuilds.reset();
    m_language->textsChanged();
    if (m_language->isAvailable()) {
        forgetPlacedProblems();
        showStatus(tr("Checking…"), Severity::Note);
    } else if (const auto apology = m_languageService.takeApology()) {
        emit announced(*apology, Severity::None);
    }
    m_debounce.start(std::chrono::milliseconds(m_language->isAvailable() ? 3000 : 150));
}

void KernelEditor::showStatus(const QString& text, Severity severity)
{
    m_status->setText(text);
    m_status->setSeverity(severity);
}

void KernelEditor::confirmBuilds(std::uint64_t revision)
{
    // A job builds for the device, which says nothing about a target.
    if (revision == m_revision && !m_devices.target()) {
        m_debounce.stop();
        m_live->forget();
        m_driverBuilds = true;
        showStatus(tr("Builds"), Severity::Success);
    }
}

void KernelEditor::forgetPlacedProblems()
{
    std::erase_if(m_launchProblems, [](const Problem& problem) { return problem.location.line > 0; });
    m_buildProblems.clear();
}

void KernelEditor::buildNow()
{
    forgetPlacedProblems();
    checkOverrides();
    if (m_devices.host().isScheduled() && !m_devices.target()) {
        // The editor's worker would hold an allocation, for which the user's jobs then had to wait.
        showStatus(tr("Builds when run"), Severity::Note);
        return;
    }
    // A header on its own is no program.
    if (hasLaunch() || kernels::isKernelSource(m_path)
        || !kernels::kernelsDefinedIn(find(m_path)->editor()->bytes()).empty()) {
        showStatus(tr("Building…"), Severity::Note);
        m_live->request({program(), {.device = m_devices.choice(), .host = m_devices.host()}, m_devices.target()});
    }
}

void KernelEditor::showBuild(const Result<kernels::Compilation>& compilation)
{
    if (compilation) {
        showStatus(compilation->succeeded() ? tr("Builds") : tr("Does not build"),
            compilation->succeeded() ? Severity::Success : Severity::Error);
        m_buildProblems = compilation->diagnostics;
        m_driverBuilds = compilation->succeeded();
    } else if (compilation.error().reason == kernels::noCompilerReason) {
        showStatus(tr("No compiler"), Severity::Warning);
        m_buildProblems = {asProblem(compilation.error())};
    } else if (compilation.error().kind == ErrorKind::Device) {
        showStatus(tr("No device"), Severity::Note);
        m_buildProblems.clear();
    } else {
        // A compiler that is stopped or lost has said nothing about the source.
        showStatus(tr("Not checked"), Severity::Warning);
        m_buildProblems = {asProblem(compilation.error())};
    }
    publish();
}

void KernelEditor::setLaunchProblems(Problems problems, bool built)
{
    m_launchProblems = std::move(problems);
    if (built) {
        m_buildProblems.clear();
    }
    publish();
}

void KernelEditor::checkOverrides()
{
    kernels::OverrideSet own;
    for (const SourcePanel* panel : panels()) {
        const kernels::OverrideSet& all = m_edits.held().overrides;
        if (const auto text = all.texts.find(panel->path()); text != all.texts.end()) {
            own.texts.insert(*text);
            own.states[text->first] = all.stateOf(text->first);
        }
    }
    m_checking.start(
        [own = std::move(own)](const Task&) {
            Problems problems;
            for (const auto& each : own.texts) {
                std::ranges::move(kernels::checkOverride(own, each.first), std::back_inserter(problems));
            }
            return problems;
        },
        [this](Problems problems) {
            m_overrideProblems = std::move(problems);
            publish();
        });
}

void KernelEditor::publish()
{
    // A broken header can give thousands, and each takes a line in the editor.
    constexpr std::size_t most = 200;
    Problems all;
    Problems ofLanguage = languageProblems();
    for (const Problems* some : {&m_launchProblems, &m_buildProblems, &m_overrideProblems, &ofLanguage}) {
        for (const Problem& problem : std::span(*some).first(std::min(some->size(), most))) {
            if (std::ranges::none_of(all, [&](const Problem& known) {
                    return known.location == problem.location && known.message == problem.message;
                })) {
                all.push_back(problem);
            }
        }
    }
    showDiagnostics(all);
    emit problemsFound(all);
}

} // namespace ks
