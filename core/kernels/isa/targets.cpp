#include "core/kernels/isa/targets.h"

#include "core/base/strings.h"
#include "core/kernels/isa/offline_compiler.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

Result<TargetList> listTargets(const Task& task)
{
    KS_TRY(tools, Toolbox::open(std::chrono::seconds(20), task));
    TargetList list;
    for (const Vendor vendor : {Vendor::Amd, Vendor::Intel, Vendor::Nvidia}) {
        auto names = compilerOf(vendor).targets(tools);
        for (const Target& target : usualTargets()) {
            if (target.vendor == vendor && !names) {
                list.targets.push_back({target, names.error().message});
            } else if (target.vendor == vendor && std::erase(*names, target.name) > 0) {
                list.targets.push_back({target});
            }
        }
        for (const std::string& name : names.value_or(std::vector<std::string>())) {
            list.targets.push_back({{name, vendor}});
        }
    }
    if (task.stopped()) {
        return cancelled();
    }
    return list;
}

present::Report report(const TargetList& list)
{
    const auto available = static_cast<std::uint64_t>(std::ranges::count_if(list.targets, &OfferedTarget::isAvailable));
    present::Report shown{Text::plural("%n targets can be built for", "%n target can be built for", available)};
    for (const Vendor vendor : {Vendor::Amd, Vendor::Intel, Vendor::Nvidia}) {
        const auto first =
            std::ranges::find(list.targets, vendor, [](const OfferedTarget& each) { return each.target.vendor; });
        if (first != list.targets.end() && !first->isAvailable()) {
            shown.facts.push_back({Text::of(vendorName(vendor)), {first->missing, Severity::Warning}});
        }
    }
    shown.tables.push_back(present::TableOf<OfferedTarget>("targets", Text::tr("Targets"), list.targets)
            .code(Text::tr("Target"), [](const OfferedTarget& each) { return each.target.name; })
            .words(Text::tr("Vendor"), [](const OfferedTarget& each) { return vendorName(each.target.vendor); })
            .words(Text::tr("Such as"), [](const OfferedTarget& each) { return productOf(each.target); })
            .words(Text::tr("Compiler"),
                [](const OfferedTarget& each) {
                    return each.isAvailable() ? Text::tr("installed") : Text::tr("missing");
                })
            .build());
    return shown;
}

text::JsonOut toJson(const TargetList& list)
{
    text::JsonOut targets = text::JsonOut::array();
    for (const OfferedTarget& each : list.targets) {
        targets.push_back({{"name", each.target.name}, {"vendor", lowered(vendorName(each.target.vendor))},
            {"available", each.isAvailable()}});
        if (!each.isAvailable()) {
            targets.back()["install"] = each.missing.english();
        }
    }
    return {{"targets", std::move(targets)}};
}

} // namespace ks::kernels
