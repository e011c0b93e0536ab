#include "widgets/profiles/profile_page_types.h"

#include "widgets/profiles/faults_page.h"
#include "widgets/profiles/hotspots_page.h"
#include "widgets/profiles/log_page.h"

namespace ks {

PageType hotspotsPageType()
{
    return {
        .tab = tabs::tabTypeOf<HotspotsTab>(),
        .opens = ofKind(documents::DocumentKind::AscendProfile),
        .tabFor = [](const Document& document) { return tabs::Tab(HotspotsTab{{document.path}}); },
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<HotspotsPage>(parts.workbench, *tab.as<HotspotsTab>());
            },
    };
}

PageType logPageType()
{
    return {
        .tab = tabs::tabTypeOf<LogTab>(),
        .make = [](const PageParts& parts,
                    const tabs::Tab& tab) { return std::make_unique<LogPage>(parts.workbench, *tab.as<LogTab>()); },
    };
}

PageType faultsPageType()
{
    return {
        .tab = tabs::tabTypeOf<FaultsTab>(),
        .opens = ofKind(documents::DocumentKind::FaultText),
        .tabFor = [](const Document& document) { return tabs::Tab(FaultsTab{{{document.path}}}); },
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<FaultsPage>(parts.workbench, tab.as<FaultsTab>()->request);
            },
    };
}

} // namespace ks
