#include "widgets/caches/cache_tabs.h"

#include "core/artifacts/package/simplified_key.h"
#include "core/base/strings.h"
#include "core/text/json_or_null.h"

namespace ks {

text::JsonOut CacheTab::toJson(const tabs::TabPaths& paths) const
{
    const caches::ExplainOptions& options = request.options;
    const auto named = [](const auto& value) { return value ? text::JsonOut(nameOf(*value)) : text::JsonOut(); };
    text::JsonOut json{{"traces", paths.write(request.traces)}, {"entries", paths.write(request.entries)},
        {"baseline", paths.write(request.baseline)}, {"rules", named(options.rules)},
        {"capacity", text::valueOrNull(options.capacity)}, {"aging", named(options.aging)}, {"frozen", options.frozen},
        {"simulate", options.simulate}, {"with_ranges", options.withRanges},
        {"pad", text::valueOrNull(options.padding)}, {"pad_sizes", options.padSizes},
        {"partition_capacity", text::valueOrNull(options.partitionCapacity)}};
    if (request.part) {
        json["only"] = nameAt(*request.part, caches::sourcePartNames);
    }
    if (options.whenFull != caches::WhenFull::Lru) {
        json["policy"] = nameAt(options.whenFull, caches::whenFullNames);
    }
    return json;
}

Result<CacheTab> CacheTab::fromJson(const text::JsonField& field, const tabs::TabPaths& paths)
{
    const auto flag = [&](std::string_view key) { return field[key].boolean().value_or(false); };
    caches::ExplainRequest request{.options = {.rules = caches::ruleSetNamed(field["rules"].string().value_or("")),
                                       .aging = caches::agingNamed(field["aging"].string().value_or("")),
                                       .frozen = flag("frozen"),
                                       .simulate = flag("simulate"),
                                       .withRanges = flag("with_ranges")}};
    KS_SET(request.traces, paths.readList(field["traces"]));
    KS_SET(request.entries, paths.readList(field["entries"]));
    if (request.traces.empty()) {
        return field["traces"].expected(Text::tr("a file, or a list of files"));
    }
    KS_SET(request.baseline, paths.readIfGiven(field["baseline"]));
    if (field["capacity"]) {
        KS_SET(request.options.capacity, field["capacity"].unsignedInteger());
    }
    if (field["only"]) {
        KS_SET(request.part, field["only"].oneOf<caches::SourcePart>(caches::sourcePartNames));
    }
    if (field["policy"]) {
        KS_SET(request.options.whenFull, field["policy"].oneOf<caches::WhenFull>(caches::whenFullNames));
    }
    if (field["pad"]) {
        KS_SET(request.options.padding, field["pad"].unsignedInteger());
    }
    if (field["pad_sizes"]) {
        KS_SET(request.options.padSizes, field["pad_sizes"].listOf(&text::JsonField::string));
    }
    if (field["partition_capacity"]) {
        KS_SET(request.options.partitionCapacity, field["partition_capacity"].unsignedInteger());
    }
    return CacheTab{request};
}

text::JsonOut CompareTab::toJson(const tabs::TabPaths& /*paths*/) const
{
    return {{"entry", entry}, {"request", request}, {"rules", caches::nameOf(rules)}};
}

Result<CompareTab> CompareTab::fromJson(const text::JsonField& field, const tabs::TabPaths& /*paths*/)
{
    KS_CHECK(field.expectObject({"type", "entry", "request", "rules"}));
    KS_TRY(entry, field["entry"].string());
    KS_TRY(request, field["request"].string());
    const auto rules = caches::ruleSetNamed(field["rules"].string().value_or(""));
    return CompareTab{entry, request, rules.value_or(caches::RuleSet::Ge)};
}

text::JsonOut SelectTab::toJson(const tabs::TabPaths& paths) const
{
    text::JsonOut json{{"package", paths.write(package)}, {"request", request},
        {"mode", artifacts::implementationModes.at(mode)}, {"deterministic", deterministic}};
    if (!soc.empty()) {
        json["soc"] = soc;
    }
    return json;
}

Result<SelectTab> SelectTab::fromJson(const text::JsonField& field, const tabs::TabPaths& paths)
{
    KS_CHECK(field.expectObject({"type", "package", "request", "mode", "deterministic", "soc"}));
    KS_TRY(package, paths.read(field["package"]));
    KS_TRY(request, field["request"].string());
    SelectTab tab{.package = package, .request = request, .soc = field["soc"].string().value_or("")};
    if (field["mode"]) {
        KS_SET(tab.mode, field["mode"].oneOf<std::size_t>(artifacts::implementationModes));
    }
    KS_SET(tab.deterministic, field["deterministic"].booleanOr(false));
    return tab;
}

} // namespace ks
