#include "widgets/caches/cache_page_types.h"

#include "core/caches/match/compare_pairs.h"
#include "core/descriptor/shorthand.h"
#include "core/text/qt_text.h"
#include "widgets/caches/cache_page.h"
#include "widgets/caches/compare_page.h"
#include "widgets/caches/select_page.h"
#include "widgets/common/report_page.h"

namespace ks {
namespace {

/// A file that holds one pair opens as its comparison.
bool holdsOnePair(const Document& document)
{
    constexpr std::uint64_t longestPair = 65536;
    if (document.kind != documents::DocumentKind::DescriptorPairs
        || os::stampOf(document.path).value_or(os::FileStamp()).size > longestPair) {
        return false;
    }
    const auto pairs = caches::readPairFile(document.path, {});
    return pairs && pairs->size() == 1;
}

Result<tabs::Tab> tabForOnePair(const Document& document)
{
    KS_TRY(pairs, caches::readPairFile(document.path, {}));
    CompareTab tab;
    if (!pairs.empty()) {
        tab = {descriptor::shorthand(pairs.front().entry), descriptor::shorthand(pairs.front().request)};
    }
    return tabs::Tab(tab);
}

PagePtr makePairsPage(const PageParts& parts, const tabs::Tab& tab)
{
    const Path path = tab.as<tabs::FileTab>()->path;
    const caches::ComparePairsRequest request{.file = path};
    const auto load = [request](const Task& task) -> Result<present::Report> {
        KS_TRY(result, caches::comparePairs(request, task));
        return caches::report(result);
    };
    return std::make_unique<ReportPage>(parts.workbench,
        ReportPage::Source{.tab = tab,
            .title = text::toQString(path.fileName()),
            .group = PageGroup::Comparisons,
            .iconName = "list",
            .command = caches::commandLine(request),
            .load = load});
}

} // namespace

PageType cachePageType()
{
    return {
        .tab = tabs::tabTypeOf<CacheTab>(),
        .opens = ofKind(documents::DocumentKind::Trace),
        .tabFor = [](const Document& document) { return tabs::Tab(CacheTab{{.traces = {document.path}}}); },
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<CachePage>(parts.workbench, tab.as<CacheTab>()->request);
            },
    };
}

PageType comparePageType()
{
    return {
        .tab = tabs::tabTypeOf<CompareTab>(),
        .opens = holdsOnePair,
        .tabFor = tabForOnePair,
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<ComparePage>(parts.workbench, *tab.as<CompareTab>());
            },
    };
}

PageType pairsPageType()
{
    return {
        .opens = ofKind(documents::DocumentKind::DescriptorPairs),
        .make = makePairsPage,
    };
}

PageType selectPageType()
{
    return {
        .tab = tabs::tabTypeOf<SelectTab>(),
        .opens = ofKind(documents::DocumentKind::PackageIndex),
        .tabFor = [](const Document& document) { return tabs::Tab(SelectTab{document.path}); },
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<SelectPage>(parts.workbench, *tab.as<SelectTab>());
            },
    };
}

} // namespace ks
