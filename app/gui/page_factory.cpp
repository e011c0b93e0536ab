#include "app/gui/page_factory.h"

#include "core/artifacts/diff/diff_report.h"
#include "core/base/overloaded.h"
#include "core/caches/match/comparison_report.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/artifact_page.h"
#include "widgets/artifacts/folder_page.h"
#include "widgets/artifacts/payload_page.h"
#include "widgets/artifacts/store_editor_page.h"
#include "widgets/caches/cache_page.h"
#include "widgets/caches/compare_page.h"
#include "widgets/caches/select_page.h"
#include "widgets/common/report_page.h"
#include "widgets/kernels/capture/capture_page.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/measure/profile_page.h"
#include "widgets/kernels/sources/library_page.h"
#include "widgets/kernels/tuning/tuning_page.h"

namespace ks {
namespace {

using PagePtr = std::unique_ptr<Page>;

PagePtr pairsPage(Navigator& navigator, const Path& path)
{
    const auto load = [path](const Task& task) -> Result<present::Report> {
        KS_TRY(pairs, caches::readPairFile(path, task));
        return caches::pairsReport(std::move(pairs), caches::RuleSet::Ge);
    };
    return std::make_unique<ReportPage>(navigator,
        ReportPage::Source{workspace::FileTab{path}, text::toQString(path.fileName()), PageGroup::Comparisons, "list",
            {"compare", "--pairs", path.utf8()}, {path}, load});
}

PagePtr tunerTablePage(Navigator& navigator, const Path& path)
{
    return std::make_unique<ReportPage>(navigator,
        ReportPage::Source{workspace::FileTab{path}, text::toQString(path.fileName()), PageGroup::Kernels, "tune",
            {"tune", path.utf8()}, {path},
            [path](const Task&) { return kernels::armcl::readTunerTable(path).map(kernels::tunerTableReport); }});
}

PagePtr diffPage(Navigator& navigator, const workspace::DiffTab& tab)
{
    const auto load = [tab](const Task& task) -> Result<present::Report> {
        KS_TRY(diff, artifacts::diffPaths(tab.before, tab.after, {}, task));
        present::Report report = artifacts::diffReport(std::make_shared<artifacts::Diff>(std::move(diff)));
        report.facts.insert(
            report.facts.end(), {{Text::tr("Before"), tab.before.utf8()}, {Text::tr("After"), tab.after.utf8()}});
        return report;
    };
    return std::make_unique<ReportPage>(navigator,
        ReportPage::Source{tab, text::toQString(Text::tr("%1 → %2", tab.before.fileName(), tab.after.fileName())),
            PageGroup::Artifacts, "compare", {"diff", tab.before.utf8(), tab.after.utf8()}, {tab.before, tab.after},
            load});
}

PagePtr filePage(const PageParts& parts, const Path& path)
{
    Navigator& navigator = parts.navigator;
    switch (kindToOpen(path, parts.edits).value_or(documents::DocumentKind::Artifact)) {
    case documents::DocumentKind::Folder: return std::make_unique<FolderPage>(navigator, path);
    case documents::DocumentKind::Payload:
        return std::make_unique<PayloadPage>(navigator, workspace::PayloadTab{path, path.fileName().utf8()});
    case documents::DocumentKind::KernelSource:
        return std::make_unique<KernelPage>(navigator, parts.edits, parts.devices, path, EditKind::Source);
    case documents::DocumentKind::Launch:
        return std::make_unique<KernelPage>(navigator, parts.edits, parts.devices, path, EditKind::Launch);
    case documents::DocumentKind::Profile: return std::make_unique<ProfilePage>(navigator, path);
    case documents::DocumentKind::TunerTable: return tunerTablePage(navigator, path);
    case documents::DocumentKind::Trace: return std::make_unique<CachePage>(navigator, caches::CacheQuestion{{path}});
    case documents::DocumentKind::PackageIndex:
        return std::make_unique<SelectPage>(navigator, workspace::SelectTab{path});
    case documents::DocumentKind::DescriptorPairs: return pairsPage(navigator, path);
    default: return std::make_unique<ArtifactPage>(navigator, path);
    }
}

} // namespace

std::unique_ptr<Page> makePage(const PageParts& parts, const workspace::Tab& tab)
{
    Navigator& navigator = parts.navigator;
    return std::visit(Overloaded{[&](const workspace::FileTab& file) {
                                     return file.as ? std::make_unique<ArtifactPage>(navigator, file.path, file.as)
                                                    : filePage(parts, file.path);
                                 },
                          [&](const caches::CacheQuestion& question) -> PagePtr {
                              return std::make_unique<CachePage>(navigator, question);
                          },
                          [&](const workspace::SelectTab& select) -> PagePtr {
                              return std::make_unique<SelectPage>(navigator, select);
                          },
                          [&](const workspace::TuneTab& tune) -> PagePtr {
                              return std::make_unique<TuningPage>(navigator, parts.edits, parts.devices, tune);
                          },
                          [&](const workspace::LibraryTab& library) -> PagePtr {
                              return std::make_unique<LibraryPage>(navigator, parts.edits, library.folder);
                          },
                          [&](const workspace::CaptureTab& capture) -> PagePtr {
                              return std::make_unique<CapturePage>(navigator, parts.edits, capture.folder);
                          },
                          [&](const workspace::DiffTab& diff) { return diffPage(navigator, diff); },
                          [&](const workspace::CompareTab& sides) -> PagePtr {
                              return std::make_unique<ComparePage>(navigator, sides);
                          },
                          [&](const workspace::PayloadTab& payload) -> PagePtr {
                              return std::make_unique<PayloadPage>(navigator, payload);
                          },
                          [&](const workspace::StoreTab& store) -> PagePtr {
                              return std::make_unique<StoreEditorPage>(navigator, store.draft);
                          }},
        tab);
}

Result<documents::DocumentKind> kindToOpen(const Path& path, const EditStore& edits)
{
    if (edits.held().launches.contains(path)) {
        return documents::DocumentKind::Launch;
    }
    return edits.held().overrides.texts.contains(path) ? documents::DocumentKind::KernelSource
                                                       : documents::documentKindOf(path);
}

} // namespace ks
