#include "core/kernels/tuning/export.h"
#include "core/kernels/tuning/interchange/tuner_results.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/tuning/tuning_page.h"
#include "widgets/kernels/tuning/tuning_view.h"
#include "widgets/save_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>

namespace ks {

QMenu* TuningPage::makeExportMenu()
{
    auto* menu = new QMenu(m_export);
    using Save = std::function<void(const Path&)>;
    const auto add = [&](const char* name, const QString& title, documents::OutputKind kind, const char* fileName,
                         const Save& save) {
        named(name, menu->addAction(title + "…", this, [this, title, kind, fileName, save] {
            if (const auto path = askWhereToExport(title, kind, fileName)) {
                save(*path);
            }
        }));
    };
    add("exportResults", tr("Results"), documents::OutputKind::Tuning, "tuning.json", [this](const Path& path) {
        // The file dialog has already asked whether to replace the file.
        const kernels::ResultsExportRequest wanted{.tuning = snapshot(), .output = path, .mayLoseResults = true};
        write(path, [wanted](const Task&) { return kernels::exportResults(wanted); });
    });
    add("exportT4", tr("T4 Results"), documents::OutputKind::T4, "results_T4.json", [this](const Path& path) {
        const kernels::T4ExportRequest wanted{.tuning = snapshot(), .output = path};
        write(path, [wanted](const Task&) { return kernels::exportT4(wanted); });
    });
    add("exportTunerFile", tr("ArmCL Tuner File"), documents::OutputKind::TunerTable, "acl_tuner.csv",
        [this](const Path& path) { exportTunerFile(path, kernels::armcl::TunerHeader::With); });
    add("exportTunerFileWithoutHeader", tr("ArmCL Tuner File, Before 21.02"), documents::OutputKind::TunerTable,
        "acl_tuner.csv", [this](const Path& path) { exportTunerFile(path, kernels::armcl::TunerHeader::Without); });
    named("copyFlags", menu->addAction(tr("Copy the Best as -D Flags"), this, [this] {
        if (const kernels::Trial* best = kernels::bestOf(m_tuning)) {
            const std::string flags = kernels::flagsOf(best->configuration);
            QGuiApplication::clipboard()->setText(text::toQString(flags));
            const Text copied = Text::tr("Copied: %1", flags);
            const auto note = kernels::noteOnFlags(best->configuration);
            banner()->announce(note ? present::clauses({copied, *note}) : copied, Severity::Success);
        }
    }));
    named("exportTuningHtml", menu->addAction(tr("HTML Report…"), this, [this] { exportHtml(); }));
    return menu;
}

std::optional<Path> TuningPage::askWhereToExport(const QString& title, documents::OutputKind kind, const char* name)
{
    const Path beside = m_tab.launch.empty() ? m_tab.results : m_tab.launch;
    Path editedInPlace;
    if (kind == documents::OutputKind::TunerTable) {
        // The tuner file that the launch takes its local size from is an input, but may still get its row.
        editedInPlace =
            kernels::readLaunchFile(m_tab.launch, m_edits.held().edits()).value_or(kernels::LaunchFile()).localFrom;
    }
    return askWhereToSave(this, title, kind, beside.parent() / name, editedInPlace);
}

void TuningPage::exportTunerFile(const Path& path, kernels::armcl::TunerHeader header)
{
    const auto launch = chooseLaunch();
    if (!launch) {
        return;
    }
    const auto warnings = kernels::exportTunerFile({
        .tuning = snapshot(),
        .output = path,
        .header = header,
        .launch = *launch,
        .edits = m_edits.held().edits(),
    });
    if (!warnings) {
        announceWritten(path, Failure(warnings.error()));
        return;
    }
    setProblems(*warnings);
    announceWritten(path, {});
}

Page::ReportMaker TuningPage::reportToExport() const
{
    return [shown = Page::reportToExport(), map = m_view->map(), tuning = snapshot()] {
        present::Report report = shown();
        report.maps = {map};
        report.plots = {kernels::progressPlot(*tuning)};
        return report;
    };
}

} // namespace ks
