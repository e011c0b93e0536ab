#include "core/caches/fixes/suggestion_export.h"

#include "core/base/strings.h"
#include "core/descriptor/descriptor_json.h"
#include "core/os/output_file.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

/// The entries as `--entries` will read them, which may differ from those that were meant.
Result<std::vector<descriptor::Entry>> readBack(const text::JsonOut& records, bool asSingleOps)
{
    std::vector<descriptor::Entry> entries;
    std::vector<Text> ignored;
    for (const text::JsonOut& record : records) {
        const text::Json written = text::Json::parse(text::oneLine(record));
        if (asSingleOps) {
            KS_TRY(entry, readSingleOp(text::JsonField(written), ignored));
            entries.push_back(std::move(*entry));
        } else {
            KS_SET(entries.emplace_back(), descriptor::entryFromJson(text::JsonField(written)));
        }
    }
    return entries;
}

Result<std::uint64_t> missesWith(
    const std::vector<descriptor::Entry>& entries, const ReplayResult& result, const Task& task)
{
    const ExplainOptions options{.rules = result.explanation->options.rules, .frozen = true, .simulate = true};
    KS_TRY(scenario,
        setUpScenario(std::make_shared<const Trace>(withEntries(*result.loaded.trace, entries)), options, task));
    KS_TRY(played, replay(*scenario.trace, scenario.model, Detail::CountsOnly, task));
    return played.misses;
}

void warnOfSource(const Explanation& explanation, Problems& warnings)
{
    if (explanation.model.rules == RuleSet::Exact) {
        warnings.push_back({Severity::Warning,
            Text::tr("an exact cache takes no ranges; these entries only show how the sizes vary")});
    }
    const auto lacksAttributes = [](const descriptor::Descriptor& entry) { return entry.unrecorded.attributes; };
    if (std::ranges::any_of(explanation.ranges.entries, lacksAttributes)) {
        warnings.push_back({Severity::Warning,
            Text::tr("the source records no attributes; add each operator's before you build these entries")});
    }
}

} // namespace

Result<SuggestionExport> saveSuggestions(const ReplayResult& result, const Path& path, const Task& task)
{
    KS_CHECK(refuseToOverwrite(result.loaded, path));
    const Explanation& explanation = *result.explanation;
    const bool asSingleOps = lowered(path.extension().utf8()) == ".json";
    SuggestionExport exported;
    warnOfSource(explanation, exported.warnings);
    text::JsonOut records = text::JsonOut::array();
    if (asSingleOps) {
        records = toSingleOps(explanation.ranges.entries, explanation.model.rules, exported);
    } else {
        for (const descriptor::Descriptor& entry : explanation.ranges.entries) {
            records.push_back(descriptor::toJson(entry));
        }
    }
    for (text::JsonOut& record : records) {
        // By this key the file is known as one that a later export may replace.
        record["suggested_by"] = "kernelscope";
    }
    KS_TRY(entries, readBack(records, asSingleOps));
    KS_SET(exported.missesAfter, missesWith(entries, result, task));
    const auto asLine = [](const text::JsonOut& record) { return text::oneLine(record) + "\n"; };
    KS_CHECK(os::saveFile(path, asSingleOps ? text::indented(records) : joined(records, "", asLine)));
    return exported;
}

Text exportText(const SuggestionExport& exported, const Path& path)
{
    const Text worth = Text::tr("Wrote %1; simulated misses with it: %2", path, exported.missesAfter);
    return exported.leftOut.empty() && exported.guessed.empty()
        ? worth
        : Text::tr("%1; entries left out: %2; attribute types guessed: %3", worth, exported.leftOut.size(),
              exported.guessed.size());
}

text::JsonOut toJson(const SuggestionExport& exported)
{
    text::JsonOut json{{"misses_after", exported.missesAfter}, {"left_out", text::JsonOut::array()},
        {"guessed", text::JsonOut::array()}};
    for (const auto& [opType, reason] : exported.leftOut) {
        json["left_out"].push_back({{"op_type", opType}, {"reason", reason.english()}});
    }
    for (const auto& [opType, attribute] : exported.guessed) {
        json["guessed"].push_back({{"op_type", opType}, {"attribute", attribute}});
    }
    return json;
}

} // namespace ks::caches
