#include "widgets/kernels/capture/capture_page.h"

#include "core/kernels/capture/capture_report.h"
#include "core/kernels/capture/chrome_trace.h"
#include "core/kernels/capture/open_capture.h"
#include "core/os/output_file.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/common/text_view.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/capture/capture_dialog.h"
#include "widgets/kernels/sources/edit_store.h"
#include "widgets/profiles/profile_tabs.h"
#include "widgets/save_dialog.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace ks {
namespace {

/// Of a long output only the end is shown, as that is where a program says why it failed.
std::string endOfOutput(const Path& path, std::uint64_t bytes = os::mebibyte / 2)
{
    return os::File::open(path)
        .and_then([bytes](const os::File& file) {
            const std::uint64_t size = std::min(file.size(), bytes);
            return file.read({file.size() - size, size});
        })
        .value_or("");
}

Path hottestLaunch(const std::shared_ptr<const kernels::Capture>& capture)
{
    return capture && !capture->kernels.empty() ? capture->kinds[capture->kernels.front().leadingKind].file : Path();
}

} // namespace

CapturePage::CapturePage(Navigator& navigator, const EditStore& edits, Path folder)
    : Page(navigator, PageGroup::Traces, "capture")
    , m_edits(edits)
    , m_folder(std::move(folder))
    , m_wholeRun(named("wholeRun", new QPushButton(tr("Whole Run"))))
    , m_view(new ReportView(navigator))
    , m_output(named("programOutput", new TextView))
    , m_stop(named("stopProgram", new QPushButton(icon("close"), tr("Stop the Program"))))
    , m_hottest(named("openHottest", new QPushButton(icon("code"), tr("Open the Hottest Kernel"))))
    , m_explain(named("explainBuilds", new QPushButton(tr("Explain the Builds"))))
    , m_misses(named("explainMisses", new QPushButton(tr("Explain the Misses"))))
    , m_hotspots(named("showHotspots", new QPushButton(tr("Hotspots"))))
    , m_compare(named("compareWith", new QPushButton(tr("Compare…"))))
    , m_again(named("captureAgain", new QPushButton(tr("Capture Again…"))))
    , m_export(named("exportCapture", new QPushButton(tr("Export"))))
{
    for (QPushButton* button : {m_stop, m_hottest, m_explain, m_misses, m_hotspots, m_compare, m_again, m_export}) {
        m_view->addControl(button);
    }
    m_view->headline()->addWidget(m_wholeRun);
    m_view->addView(m_output, tr("Program output"));
    body()->addWidget(m_view, 1);
    connect(m_view, &ReportView::rangeChosen, this, &CapturePage::showRange);
    connect(m_wholeRun, &QPushButton::clicked, m_view, &ReportView::clearRange);
    relayFocus(this, m_view);

    m_again->setToolTip(tr("Run the program once more, with your edits if you wish, and compare the two"));
    connect(m_stop, &QPushButton::clicked, this, [this] { m_stopProgram.request_stop(); });
    connect(
        m_hottest, &QPushButton::clicked, this, [this] { this->navigator().openLocation({hottestLaunch(m_capture)}); });
    connect(m_explain, &QPushButton::clicked, this,
        [this] { this->navigator().openTab(CacheTab{{{m_folder / runtime::buildTraceFile}}}); });
    connect(m_misses, &QPushButton::clicked, this, [this] { this->navigator().openTab(CacheTab{{{m_folder}}}); });
    connect(m_hotspots, &QPushButton::clicked, this, [this] { this->navigator().openTab(HotspotsTab{{m_folder}}); });
    m_compare->setToolTip(tr("Show what has changed since an earlier capture"));
    connect(m_compare, &QPushButton::clicked, this, [this] {
        if (const auto earlier = askForInputFolder(this, tr("An Earlier Capture"), m_folder.parent())) {
            this->navigator().openTab(HotspotsTab{{m_folder}, os::resolvedPath(*earlier)});
        }
    });
    m_watching.setInterval(300);
    connect(&m_watching, &QTimer::timeout, this, &CapturePage::showProgress);
    connect(m_again, &QPushButton::clicked, this, &CapturePage::captureAgain);
    connect(&job(), &Job::cancelled, this, [this] {
        m_recording.reset();
        m_view->setReport({Text::tr("Cancelled."), Severity::Note});
        updateButtons();
    });
    m_export->setMenu(new QMenu(m_export));
    named("exportChromeTrace",
        m_export->menu()->addAction(tr("Chrome Trace, for Perfetto…"), this, &CapturePage::exportChromeTrace));
    named("exportCaptureHtml", m_export->menu()->addAction(tr("HTML Report…"), this, [this] { exportHtml(); }));
    updateButtons();
}

QString CapturePage::title() const
{
    return text::toQString(m_folder.fileName());
}

present::CommandLine CapturePage::command() const
{
    if (m_recording) {
        return kernels::commandLine(*m_recording);
    }
    return kernels::commandLine(kernels::OpenCaptureRequest{m_folder, m_range});
}

bool CapturePage::usesEdits() const
{
    return m_recording && !m_recording->changes.overrides.edits.empty();
}

Result<CapturePage::Loaded> CapturePage::prepare(Result<kernels::Capture> capture)
{
    KS_TRY(read, std::move(capture));
    const auto shared = std::make_shared<const kernels::Capture>(std::move(read));
    return Loaded{.capture = shared,
        .report = kernels::report(shared),
        .output = endOfOutput(shared->folder / kernels::programOutputFile),
        .logged = kernels::loggedFrameworksOf(*shared)};
}

void CapturePage::reload()
{
    if (m_recording) {
        return;
    }
    banner()->hide();
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    job().start([folder = m_folder](const Task& task) { return prepare(kernels::openCapture({folder}, task)); },
        [this](Result<Loaded> loaded) { take(std::move(loaded)); });
}

void CapturePage::record(kernels::CaptureRequest request)
{
    m_stopProgram = std::stop_source();
    request.stopProgram = m_stopProgram.get_token();
    m_recording = request;
    m_narrowing.cancel();
    m_range.reset();
    banner()->hide();
    m_view->setReport({Text::tr("Running %1", request.command.front()), Severity::Note});
    job().start(
        [request = std::move(request)](const Task& task) { return prepare(kernels::recordProgram(request, task)); },
        [this](Result<Loaded> loaded) { take(std::move(loaded)); });
    updateButtons();
}

void CapturePage::showProgress()
{
    const auto counts = m_recording ? kernels::liveCountsIn(m_folder) : std::nullopt;
    if (!counts) {
        return;
    }
    m_view->setReport({.headline = Text::tr("Running %1", m_recording->command.front()),
        .severity = Severity::Note,
        .figures = {{present::countCell(counts->builds), Text::plural("builds", "build", counts->builds)},
            {present::countCell(counts->launches), Text::plural("launches", "launch", counts->launches)},
            {present::countCell(counts->saved), Text::tr("saved")},
            {present::bytesCell(counts->transferredBytes), Text::tr("transferred")}}});
    // Only the end is laid out, several times a second.
    if (std::string output = endOfOutput(m_folder / kernels::programOutputFile, 16U << 10U); output != m_outputSoFar) {
        m_outputSoFar = std::move(output);
        m_output->setText(m_outputSoFar);
        m_output->moveCursor(QTextCursor::End);
        m_view->setViewShown(m_output, true);
    }
}

void CapturePage::take(Result<Loaded> loaded)
{
    const bool hasJustRun = m_recording.has_value();
    const bool wantsComparison = hasJustRun && !m_recording->baseline.empty();
    m_logged = loaded ? loaded->logged : kernels::Frameworks();
    m_narrowing.cancel();
    m_range.reset();
    m_recording.reset();
    releaseInBackground(std::exchange(m_capture, loaded ? loaded->capture : nullptr));
    updateButtons();
    if (!loaded) {
        m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
        showError(loaded.error());
        return;
    }
    present::Report& report = loaded->report;
    if (!report.problems.empty() && report.problems.front().severity != Severity::Note) {
        const Problem& first = report.problems.front();
        banner()->announce(located(first.location, first.message),
            first.severity == Severity::Error ? Severity::Error : Severity::Warning);
    }
    setProblems(std::move(report.problems));

    m_output->setText(loaded->output);
    m_view->setReport(std::move(report));
    m_view->setViewShown(m_output, !loaded->output.empty());
    if (m_capture->kernels.empty() && !loaded->output.empty()) {
        m_view->showView(m_output);
    }
    emit stateChanged();
    if (hasJustRun && !m_logged.empty() && m_capture->kernels.empty()) {
        navigator().openTab(CacheTab{
            {.traces = {m_folder}, .baseline = wantsComparison ? os::resolvedPath(m_capture->baseline) : Path()}});
    } else if (wantsComparison) {
        navigator().openTab(DiffTab{os::resolvedPath(m_capture->baseline), m_folder});
    }
}

void CapturePage::updateButtons()
{
    const bool running = m_recording.has_value();
    if (running) {
        m_outputSoFar.clear();
        m_watching.start();
    } else {
        m_watching.stop();
    }
    m_stop->setVisible(running);
    m_wholeRun->setVisible(m_range.has_value());
    const bool hasOnlyLogs = !running && m_capture && kernels::hasOnlyLogs(*m_capture);
    m_hottest->setVisible(!hasOnlyLogs);
    m_explain->setVisible(!hasOnlyLogs);
    m_misses->setVisible(!running && !m_logged.empty());
    m_hotspots->setVisible(!running && m_logged.contains(kernels::Framework::OneDnn));
    m_hottest->setEnabled(!running && !hottestLaunch(m_capture).empty());
    m_explain->setEnabled(!running && m_capture && !m_capture->builds.empty());
    m_compare->setEnabled(!running && m_capture);
    m_again->setEnabled(!running && m_capture);
    m_export->setEnabled(!running && m_capture);
}

void CapturePage::captureAgain()
{
    if (const auto possible = kernels::checkCanCapture(); !possible) {
        banner()->announce(possible.error());
    } else if (auto request = CaptureDialog(this, m_capture->manifest, m_edits.held().edits()).ask()) {
        request->baseline = m_folder;
        emit recordingWanted(*request);
    }
}

void CapturePage::exportChromeTrace()
{
    const auto path =
        askWhereToSave(this, tr("Chrome Trace"), documents::OutputKind::ChromeTrace, m_folder / "trace.json");
    if (path) {
        write(*path,
            [capture = m_capture, path](const Task& task) { return kernels::saveChromeTrace(*capture, *path, task); });
    }
}

void CapturePage::showRange(std::optional<present::TimeRange> range)
{
    m_narrowing.start(
        [whole = m_capture, timeline = m_view->report().timeline, range](const Task&) {
            present::Report report = kernels::reportWithoutTimeline(
                range ? std::make_shared<const kernels::Capture>(kernels::captureWithin(*whole, *range)) : whole);
            report.timeline = timeline;
            return report;
        },
        [this, range](present::Report report) {
            m_range = range;
            m_view->setReport(std::move(report));
            updateButtons();
        });
}

} // namespace ks
