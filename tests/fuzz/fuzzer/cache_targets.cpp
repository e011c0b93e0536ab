#include "core/base/strings.h"
#include "core/cache/descriptor_json.h"
#include "core/cache/descriptor_part.h"
#include "core/cache/matcher.h"
#include "core/cache/shorthand.h"
#include "core/cache/smallest_change.h"
#include "core/report/comparison_report.h"
#include "core/report/entry_report.h"
#include "core/report/explanation_report.h"
#include "core/traces/singleop.h"
#include "core/workspace/entry_source.h"
#include "core/workspace/trace_loader.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

namespace ks::fuzz {
namespace {

constexpr std::array ruleSets{RuleSet::Ge, RuleSet::Acl, RuleSet::Exact};

void checkSpellings(const Descriptor& descriptor)
{
    for (const std::string& text : {shorthand(descriptor), oneLine(toJson(descriptor))}) {
        const auto again = parseDescriptorText(text);
        require(again && *again == descriptor, "a descriptor reads back as it was written", text);
    }
}

void checkPool(const Descriptor& entry, const Descriptor& request)
{
    DescriptorPool pool;
    for (const Descriptor* each : {&entry, &request}) {
        require(pool.descriptor(pool.intern(*each)) == *each, "a pool keeps what it is given", shorthand(*each));
    }
}

void checkComparison(const Descriptor& entry, const Descriptor& request, RuleSet rules)
{
    show(comparisonReport(entry, request, rules));
    show(comparisonJson(entry, request, rules));
    if (const auto changed = smallestChange(entry, request, rules)) {
        require(
            compare(rules, *changed, request).matches(), "the smallest change serves the request", shorthand(*changed));
    }
}

/// The replay answers from an index, and compare() from the descriptors themselves.
void checkHits(const Explanation& explanation)
{
    const Trace& trace = *explanation.trace;
    for (const EventId id : explanation.requests) {
        const Outcome& outcome = explanation.replay.outcomes[id];
        if (outcome.cause == none && outcome.entry != none) {
            const Descriptor request = trace.entryAt(id).descriptor;
            require(compare(explanation.model.rules, trace.entryAt(outcome.entry).descriptor, request).matches(),
                "the entry of a simulated hit serves its request", shorthand(request));
        }
    }
}

void checkExplanation(const std::shared_ptr<const Trace>& trace, const ExplainOptions& options)
{
    auto found = explain(trace, options, {});
    if (!succeeded(found)) {
        return;
    }
    const auto explanation = std::make_shared<const Explanation>(std::move(*found));
    require(explanation->replay.requests() == explanation->requests.size(), "a request is a hit or a miss");
    require(compareWithBaseline(*explanation, *explanation).freshMisses == 0, "a run has no misses beyond its own");
    if (!explanation->replay.recorded) {
        checkHits(*explanation);
    }
    show(explanationReport(explanation, {}));
    show(toJson(*explanation, {}));
    if (!explanation->requests.empty()) {
        show(requestJson(*explanation, explanation->requests.size() - 1));
    }
    SingleOpLosses losses;
    show(toSingleOps(explanation->ranges.entries, explanation->model.rules, losses));
}

/// The input's length picks them, since no byte of a log is free for that.
ExplainOptions whatIf(std::size_t choice)
{
    ExplainOptions options{.rules = ruleSets.at(choice % ruleSets.size()), .simulate = true};
    switch (choice / ruleSets.size() % 5) {
    case 0: options.capacity = 1; break;
    case 1: options.withRanges = true; break;
    case 2: options.padding = 16; break;
    case 3: options.frozen = true; break;
    default: break;
    }
    return options;
}

} // namespace

void traces(std::string_view input)
{
    const auto trace = loadTrace({{writeScratch("trace", input)}}, {});
    if (!succeeded(trace) || (*trace)->events.empty()) {
        return;
    }
    // Explaining takes far longer than reading, so only inputs of some lengths get that far.
    constexpr std::size_t period = 8;
    if (input.size() % period == 0) {
        show(entryReport(*trace));
        checkExplanation(*trace, {});
    } else if (input.size() % period == 1) {
        checkExplanation(*trace, whatIf(input.size() / period));
    }
}

void descriptors(std::string_view input)
{
    std::vector<std::string_view> lines = split(input, '\n');
    lines.resize(3);
    const auto entry = parseDescriptorText(lines[0]);
    if (!succeeded(entry)) {
        return;
    }
    // JSON cannot hold other bytes.
    if (isUtf8(lines[0])) {
        checkSpellings(*entry);
    }
    const Descriptor request = parseDescriptorText(lines[1]).value_or(*entry);
    checkPool(*entry, request);
    checkComparison(*entry, request, ruleSets.at(input.size() % ruleSets.size()));
    for (const Part& part : partsOf(*entry, request, true)) {
        if (partText(*entry, part)) {
            succeeded(withPart(*entry, part, lines[2]));
        }
    }
}

} // namespace ks::fuzz
