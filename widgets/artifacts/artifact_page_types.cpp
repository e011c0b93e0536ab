#include "widgets/artifacts/artifact_page_types.h"

#include "core/documents/diff_job.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/artifact_page.h"
#include "widgets/artifacts/folder_page.h"
#include "widgets/artifacts/payload_page.h"
#include "widgets/artifacts/store_editor_page.h"
#include "widgets/common/report_page.h"

namespace ks {
namespace {

PagePtr makeDiffPage(const PageParts& parts, const tabs::Tab& tab)
{
    const DiffTab sides = *tab.as<DiffTab>();
    const artifacts::DiffRequest request{.before = sides.before, .after = sides.after};
    const auto load = [request](const Task& task) -> Result<present::Report> {
        KS_TRY(result, documents::diffDocuments(request, task));
        present::Report report = documents::report(result);
        report.facts.insert(report.facts.end(),
            {{Text::tr("Before"), request.before.utf8()}, {Text::tr("After"), request.after.utf8()}});
        return report;
    };
    return std::make_unique<ReportPage>(parts.workbench,
        ReportPage::Source{.tab = tab,
            .title = text::toQString(Text::tr("%1 → %2", sides.before.fileName(), sides.after.fileName())),
            .group = PageGroup::Artifacts,
            .iconName = "compare",
            .command = artifacts::commandLine(request),
            .load = load});
}

/// A graph cache's index stands for its folder.
Result<tabs::Tab> tabForFolder(const Document& document)
{
    return tabs::Tab(tabs::FileTab{os::isFolder(document.path) ? document.path : document.path.parent()});
}

Result<tabs::Tab> tabForStoreManifest(const Document& document)
{
    KS_TRY(draft, artifacts::readManifest(document.path, artifacts::StoreKind::Libraries));
    return tabs::Tab(StoreTab{std::move(draft)});
}

PagePtr makeArtifactPage(const PageParts& parts, const tabs::Tab& tab)
{
    const auto* file = tab.as<tabs::FileTab>();
    return std::make_unique<ArtifactPage>(parts.workbench, file->path, artifacts::formatNamed(file->format));
}

} // namespace

PageType artifactPageType()
{
    return {
        .opens = ofKind(documents::DocumentKind::Artifact),
        .make = makeArtifactPage,
    };
}

PageType folderPageType()
{
    return {
        .opens = ofKind(documents::DocumentKind::Folder),
        .tabFor = tabForFolder,
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<FolderPage>(parts.workbench, tab.as<tabs::FileTab>()->path);
            },
    };
}

PageType payloadPageType()
{
    return {
        .tab = tabs::tabTypeOf<PayloadTab>(),
        .opens = ofKind(documents::DocumentKind::Payload),
        .tabFor =
            [](const Document& document) {
                return tabs::Tab(PayloadTab{document.path, document.path.fileName().utf8()});
            },
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<PayloadPage>(parts.workbench, *tab.as<PayloadTab>());
            },
    };
}

PageType storeEditorPageType()
{
    return {
        .tab = tabs::tabTypeOf<StoreTab>(),
        .opens = ofKind(documents::DocumentKind::StoreManifest),
        .tabFor = tabForStoreManifest,
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<StoreEditorPage>(parts.workbench, tab.as<StoreTab>()->draft);
            },
    };
}

PageType diffPageType()
{
    return {
        .tab = tabs::tabTypeOf<DiffTab>(),
        .make = makeDiffPage,
    };
}

} // namespace ks
