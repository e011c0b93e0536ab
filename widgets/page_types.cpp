#include "widgets/page_types.h"

#include "widgets/artifacts/artifact_page_types.h"
#include "widgets/caches/cache_page_types.h"
#include "widgets/kernels/kernel_page_types.h"
#include "widgets/opening_page.h"
#include "widgets/profiles/profile_page_types.h"

namespace ks {
namespace {

/// Every page. The first that opens a document gets it.
const std::vector<PageType>& pageTypes()
{
    static const std::vector<PageType> types{
        libraryPageType(),
        capturePageType(),
        sourcePageType(),
        launchPageType(),
        tuningProblemPageType(),
        profilePageType(),
        tuningPageType(),
        tunerTablePageType(),
        doctorPageType(),
        diagnosisPageType(),
        cachePageType(),
        hotspotsPageType(),
        logPageType(),
        faultsPageType(),
        comparePageType(),
        pairsPageType(),
        selectPageType(),
        folderPageType(),
        payloadPageType(),
        storeEditorPageType(),
        diffPageType(),
        artifactPageType(),
    };
    return types;
}

} // namespace

std::vector<tabs::TabType> tabTypes()
{
    std::vector<tabs::TabType> types;
    std::ranges::transform(pageTypes(), std::back_inserter(types), &PageType::tab);
    return types;
}

const PageType* pageTypeFor(const Document& document)
{
    const auto found =
        std::ranges::find_if(pageTypes(), [&](const PageType& type) { return type.opens && type.opens(document); });
    return found != pageTypes().end() ? &*found : nullptr;
}

PagePtr makePage(const PageParts& parts, const tabs::Tab& tab)
{
    if (const auto* file = tab.as<tabs::FileTab>()) {
        if (file->format.empty()) {
            return std::make_unique<OpeningPage>(parts, file->path);
        }
        return artifactPageType().make(parts, tab);
    }
    const auto type = std::ranges::find(pageTypes(), tab.type(), [](const PageType& each) { return each.tab.tag; });
    if (type == pageTypes().end()) {
        throw std::logic_error("no page is listed for tabs of the type " + std::string(tab.type()));
    }
    return type->make(parts, tab);
}

} // namespace ks
