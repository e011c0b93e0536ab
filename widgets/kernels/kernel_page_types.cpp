#include "widgets/kernels/kernel_page_types.h"

#include "core/kernels/doctor/diagnosis_file.h"
#include "core/kernels/doctor/diagnosis_report.h"
#include "core/kernels/sources/source_tree.h"
#include "core/kernels/tuning/interchange/t1.h"
#include "core/kernels/tuning/saved_results.h"
#include "core/text/qt_text.h"
#include "widgets/common/report_page.h"
#include "widgets/kernels/capture/capture_page.h"
#include "widgets/kernels/doctor/doctor_page.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/measure/profile_page.h"
#include "widgets/kernels/sources/library_page.h"
#include "widgets/kernels/tuning/tuning_page.h"

namespace ks {
namespace {

/// A capture's manifest stands for its folder.
Result<tabs::Tab> tabForCapture(const Document& document)
{
    return tabs::Tab(CaptureTab{os::isFolder(document.path) ? document.path : document.path.parent()});
}

PagePtr makeTunerTablePage(const PageParts& parts, const tabs::Tab& tab)
{
    const kernels::TunerFileRequest request{tab.as<tabs::FileTab>()->path};
    const auto load = [request](const Task& task) -> Result<present::Report> {
        KS_TRY(table, kernels::openTunerFile(request, task));
        return kernels::report(std::move(table));
    };
    return std::make_unique<ReportPage>(parts.workbench,
        ReportPage::Source{.tab = tab,
            .title = text::toQString(request.file.fileName()),
            .group = PageGroup::Kernels,
            .iconName = "tune",
            .command = kernels::commandLine(request),
            .load = load});
}

PagePtr makeDiagnosisPage(const PageParts& parts, const tabs::Tab& tab)
{
    const Path file = tab.as<tabs::FileTab>()->path;
    const auto load = [file](const Task& /*task*/) -> Result<present::Report> {
        KS_TRY(diagnosis, kernels::loadDiagnosis(file));
        return kernels::report(diagnosis);
    };
    return std::make_unique<ReportPage>(parts.workbench,
        ReportPage::Source{.tab = tab,
            .title = text::toQString(file.fileName()),
            .group = PageGroup::Kernels,
            .iconName = "chip",
            .command = present::CommandLine("doctor").file(file),
            .load = load});
}

} // namespace

PageType libraryPageType()
{
    return {
        .tab = tabs::tabTypeOf<LibraryTab>(),
        .opens =
            [](const Document& document) {
                return document.kind == documents::DocumentKind::Folder && kernels::oneDnnAround(document.path);
            },
        .tabFor = [](const Document& document) { return tabs::Tab(LibraryTab{document.path}); },
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<LibraryPage>(parts.workbench, parts.edits, tab.as<LibraryTab>()->folder);
            },
    };
}

PageType capturePageType()
{
    return {
        .tab = tabs::tabTypeOf<CaptureTab>(),
        .opens = ofKind(documents::DocumentKind::Capture),
        .tabFor = tabForCapture,
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<CapturePage>(parts.workbench, parts.edits, tab.as<CaptureTab>()->folder);
            },
    };
}

PageType sourcePageType()
{
    return {
        .opens = ofKind(documents::DocumentKind::KernelSource),
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<KernelPage>(parts, tab.as<tabs::FileTab>()->path, EditKind::Source);
            },
    };
}

PageType launchPageType()
{
    return {
        .opens = ofKind(documents::DocumentKind::Launch),
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<KernelPage>(parts, tab.as<tabs::FileTab>()->path, EditKind::Launch);
            },
    };
}

PageType tuningProblemPageType()
{
    PageType type = launchPageType();
    type.opens = ofKind(documents::DocumentKind::TuningProblem);
    type.tabFor = [](const Document& document) {
        return kernels::savedLaunchOfT1(document.path, {}).map([](const kernels::T1Launch& made) {
            return tabs::Tab(tabs::FileTab{os::resolvedPath(made.place)});
        });
    };
    return type;
}

PageType profilePageType()
{
    return {
        .opens = ofKind(documents::DocumentKind::Profile),
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<ProfilePage>(parts.workbench, tab.as<tabs::FileTab>()->path);
            },
    };
}

PageType tuningPageType()
{
    return {
        .tab = tabs::tabTypeOf<TuneTab>(),
        .opens = ofKind(documents::DocumentKind::Tuning),
        .tabFor = [](const Document& document) { return tabs::Tab(TuneTab{.results = document.path}); },
        .make = [](const PageParts& parts,
                    const tabs::Tab& tab) { return std::make_unique<TuningPage>(parts, *tab.as<TuneTab>()); },
    };
}

PageType tunerTablePageType()
{
    return {
        .opens = ofKind(documents::DocumentKind::TunerTable),
        .make = makeTunerTablePage,
    };
}

PageType doctorPageType()
{
    return {
        .tab = tabs::tabTypeOf<DoctorTab>(),
        .make = [](const PageParts& parts,
                    const tabs::Tab& /*tab*/) { return std::make_unique<DoctorPage>(parts.workbench, parts.devices); },
    };
}

PageType diagnosisPageType()
{
    return {
        .opens = ofKind(documents::DocumentKind::Diagnosis),
        .make = makeDiagnosisPage,
    };
}

} // namespace ks
