#include "core/artifacts/diff/diff_summary.h"

#include "core/artifacts/om/model_json.h"
#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks::artifacts {
namespace {

Text fromTo(const std::string& before, const std::string& after)
{
    const auto side = [](const std::string& value) { return value.empty() ? Text::tr("absent") : Text::of(value); };
    return Text::tr("%1 → %2", side(before), side(after));
}

std::uint64_t countOf(const DiffResult& result, ChangeKind change, std::optional<DiffItemKind> kind = {})
{
    return static_cast<std::uint64_t>(std::ranges::count_if(result.changes,
        [&](const Change& each) { return each.change == change && each.kind == kind.value_or(each.kind); }));
}

/// Names are left out, as those of outputs are often invented.
std::string shapesText(const std::vector<om::NamedTensor>& tensors)
{
    return joined(tensors, ", ", [](const om::NamedTensor& each) { return descriptor::briefText({each.tensor}); });
}

Text interfaceSentence(const ModelComparison& models)
{
    constexpr std::size_t longest = 70;
    const auto& [before, after] = models.summaries;
    std::vector<Text> parts;
    if (models.chips[0] != models.chips[1]) {
        parts.push_back(Text::tr("The chip changed: %1.", fromTo(models.chips[0], models.chips[1])));
    }
    // Only the first of these is told. The facts have the rest.
    using Tensors = std::vector<om::NamedTensor>;
    const auto changeIn = [](std::string (*describe)(const Tensors&), const Tensors& first, const Tensors& second) {
        return describe(first) == describe(second)
            ? Text()
            : fromTo(abridged(describe(first), longest), abridged(describe(second), longest));
    };
    for (const auto describe : {&shapesText, &om::givenNamesText}) {
        if (const Text change = changeIn(describe, before.inputs, after.inputs); !change.empty()) {
            parts.push_back(Text::tr("The inputs changed: %1.", change));
            break;
        }
        if (const Text change = changeIn(describe, before.outputs, after.outputs); !change.empty()) {
            parts.push_back(Text::tr("The outputs changed: %1.", change));
            break;
        }
    }
    return parts.empty() ? Text::tr("The chip, inputs and outputs are the same.") : present::sentences(parts);
}

/// What changed beside the operators and their kernels. Of the target, its fields are named or left out.
std::string otherChangesText(const DiffResult& result, bool withTarget)
{
    std::set<std::string> names;
    for (const Change& change : result.changes) {
        if (change.kind == DiffItemKind::Target) {
            for (const FieldChange& field : change.fields) {
                if (withTarget) {
                    names.insert(field.field);
                }
            }
        } else if (change.kind != DiffItemKind::Operator && !change.ofOperator) {
            names.insert(change.name);
        }
    }
    names.erase("soc_version");
    return abridged(joined(names, ", "), 200);
}

Text operatorSentence(const DiffResult& result)
{
    const ModelComparison& models = *result.models;
    const std::uint64_t added = countOf(result, ChangeKind::Added, DiffItemKind::Operator);
    const std::uint64_t removed = countOf(result, ChangeKind::Removed, DiffItemKind::Operator);
    const std::uint64_t changed = countOf(result, ChangeKind::Changed, DiffItemKind::Operator);
    if (added + removed + changed == 0) {
        const std::string others = otherChangesText(result, true);
        return others.empty() ? Text::tr("No operator changed.") : Text::tr("No operator changed, only %1.", others);
    }
    std::vector<Text> parts;
    const std::uint64_t otherwise = changed - std::min(changed, models.reshaped);
    for (const auto& [count, words] : {std::pair(added, Text::tr("%1 added", present::countText(added))),
             std::pair(removed, Text::tr("%1 removed", present::countText(removed))),
             std::pair(models.reshaped, Text::tr("%1 reshaped", present::countText(models.reshaped))),
             std::pair(otherwise,
                 Text::tr("%1 with other attributes, kernels or connections", present::countText(otherwise)))}) {
        if (count > 0) {
            parts.push_back(words);
        }
    }
    return Text::tr(
        "Operators: %1; %2 match by structure.", present::phrases(parts), present::countText(models.matched));
}

/// The options that only one of two command lines has.
std::string optionsOnlyIn(const std::string& line, const std::string& other)
{
    const std::vector<std::string_view> others = split(other, ' ');
    const std::set<std::string_view> known(others.begin(), others.end());
    std::vector<std::string_view> words = split(line, ' ');
    std::erase_if(words, [&](std::string_view word) { return word.empty() || known.contains(word); });
    return joined(words, " ");
}

present::Facts modelChangeFacts(const DiffResult& result)
{
    const ModelComparison& models = *result.models;
    const auto& [before, after] = models.summaries;
    present::Facts facts;
    const auto add = [&](const Text& label, const std::string& first, const std::string& second) {
        if (first != second) {
            facts.push_back({label, fromTo(first, second)});
        }
    };
    const auto size = [](std::optional<std::int64_t> bytes) {
        return bytes ? present::bytesText(static_cast<std::uint64_t>(*bytes)) : "";
    };
    add(Text::tr("Chip"), models.chips[0], models.chips[1]);
    add(Text::tr("Inputs"), shapesText(before.inputs), shapesText(after.inputs));
    add(Text::tr("Outputs"), shapesText(before.outputs), shapesText(after.outputs));
    add(Text::tr("Working memory"), size(before.memorySize), size(after.memorySize));
    add(Text::tr("Weights"), size(before.weightSize), size(after.weightSize));
    present::addIfKnown(facts, Text::tr("Operator counts"), joined(models.opTypes, ", ", [](const auto& each) {
        return each.first + " " + std::to_string(each.second[0]) + " → " + std::to_string(each.second[1]);
    }));
    add(Text::tr("Kernel launches"), present::countText(before.kernelLaunches),
        present::countText(after.kernelLaunches));
    add(Text::tr("MACs, inferred"), present::countText(before.macs), present::countText(after.macs));
    if (before.commandLine && after.commandLine) {
        add(Text::tr("Command line"), optionsOnlyIn(*before.commandLine, *after.commandLine),
            optionsOnlyIn(*after.commandLine, *before.commandLine));
    }
    for (const Change& change : result.changes) {
        for (const FieldChange& field :
            change.kind == DiffItemKind::Target ? std::span(change.fields) : std::span<const FieldChange>()) {
            if (field.field != "soc_version" && field.field != "memory_size") {
                add(field.label, field.before.value_or(""), field.after.value_or(""));
            }
        }
    }
    present::addIfKnown(facts, Text::tr("Also changed"), otherChangesText(result, false));
    return facts;
}

present::Report summaryOfModels(const DiffResult& result)
{
    const ModelComparison& models = *result.models;
    return {.headline = present::sentences({interfaceSentence(models), operatorSentence(result)}),
        .facts = modelChangeFacts(result),
        .figures = {{present::countCell(models.matched), Text::tr("operators matched"),
                        Text::tr("Paired by structure, since atc invents many names anew on each run")},
            {present::countCell(models.reshaped), Text::tr("reshaped"),
                Text::tr("A type, format or stored shape differs")},
            {present::countCell(countOf(result, ChangeKind::Added, DiffItemKind::Operator)), Text::tr("added")},
            {present::countCell(countOf(result, ChangeKind::Removed, DiffItemKind::Operator)), Text::tr("removed")}}};
}

/// Of one item, its first field with both values. Of many, the fields that most of them change.
Text fieldSentence(const DiffResult& result)
{
    constexpr std::size_t mostNamed = 3;
    constexpr std::size_t longest = 60;
    std::map<std::string_view, std::uint64_t> uses;
    std::vector<const FieldChange*> firsts;
    for (const Change& change : result.changes) {
        for (const FieldChange& field : change.fields) {
            if (uses[field.field]++ == 0) {
                firsts.push_back(&field);
            }
        }
    }
    if (firsts.empty()) {
        return {};
    }
    if (countOf(result, ChangeKind::Changed) == 1) {
        // A pack's name and digest follow from what it computes.
        const auto descriptor = std::ranges::find(firsts, "descriptor", &FieldChange::field);
        const bool otherChip = firsts.front()->field.find(".SocInfo.") != std::string::npos;
        const FieldChange& first = descriptor == firsts.end() || otherChip ? *firsts.front() : **descriptor;
        constexpr std::size_t digestStart = 12;
        const std::size_t length = first.field.ends_with("sha256") ? digestStart : longest;
        const Text change = Text::tr("%1: %2", first.label,
            fromTo(abridged(first.before.value_or(""), length), abridged(first.after.value_or(""), length)));
        return firsts.size() == 1
            ? Text::tr("%1.", change)
            : Text::plural("%1, and %n more fields.", "%1, and %n more field.", firsts.size() - 1, change);
    }
    std::ranges::stable_sort(firsts, std::greater(), [&](const FieldChange* field) { return uses[field->field]; });
    std::vector<Text> named;
    for (const FieldChange* field : std::span(firsts).first(std::min(mostNamed, firsts.size()))) {
        named.push_back(Text::tr("%1 (%2)", field->label, present::countText(uses[field->field])));
    }
    return Text::tr("Most often changed: %1.", present::phrases(named));
}

} // namespace

present::Report summaryOfChanges(const DiffResult& result)
{
    if (result.models) {
        return summaryOfModels(result);
    }
    const auto count = [&](ChangeKind kind) { return present::countText(countOf(result, kind)); };
    present::Report report{.headline = Text::tr("%1 added, %2 removed, %3 changed", count(ChangeKind::Added),
                               count(ChangeKind::Removed), count(ChangeKind::Changed)),
        .figures = {{count(ChangeKind::Added), Text::tr("added")}, {count(ChangeKind::Removed), Text::tr("removed")},
            {count(ChangeKind::Changed), Text::tr("changed")}}};
    if (const Text fields = fieldSentence(result); !fields.empty()) {
        report.headline = present::sentences({Text::tr("%1.", report.headline), fields});
    }
    return report;
}

text::JsonOut toJson(const ModelComparison& comparison)
{
    const auto& [before, after] = comparison.summaries;
    const auto both = [](text::JsonOut first, text::JsonOut second) {
        return text::JsonOut::array({std::move(first), std::move(second)});
    };
    return {{"chip", both(text::textOrNull(comparison.chips[0]), text::textOrNull(comparison.chips[1]))},
        {"inputs", both(toJson(before.inputs), toJson(after.inputs))},
        {"outputs", both(toJson(before.outputs), toJson(after.outputs))},
        {"memory_size", both(text::valueOrNull(before.memorySize), text::valueOrNull(after.memorySize))},
        {"weight_size", both(text::valueOrNull(before.weightSize), text::valueOrNull(after.weightSize))},
        {"op_types", comparison.opTypes}, {"matched", comparison.matched}, {"reshaped", comparison.reshaped}};
}

} // namespace ks::artifacts
