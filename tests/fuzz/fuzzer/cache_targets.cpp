#include "core/base/strings.h"
#include "core/caches/explain/entries.h"
#include "core/caches/explain/explain.h"
#include "core/caches/importers/entry_source.h"
#include "core/caches/importers/singleop/singleop.h"
#include "core/caches/importers/trace_loader.h"
#include "core/caches/match/compare.h"
#include "core/caches/match/descriptor_part.h"
#include "core/caches/match/matcher.h"
#include "core/caches/match/smallest_change.h"
#include "core/descriptor/descriptor_json.h"
#include "core/descriptor/shorthand.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

namespace ks::fuzz {
namespace {

constexpr std::array ruleSets{caches::RuleSet::Ge, caches::RuleSet::AscendCl, caches::RuleSet::Exact};

void checkSpellings(const descriptor::Descriptor& descriptor)
{
    for (const std::string& text : {descriptor::shorthand(descriptor), text::oneLine(descriptor::toJson(descriptor))}) {
        const auto again = caches::parseDescriptorText(text);
        require(again && *again == descriptor, "a descriptor reads back as it was written", text);
    }
}

void checkPool(const descriptor::Descriptor& entry, const descriptor::Descriptor& request)
{
    caches::DescriptorPool pool;
    for (const descriptor::Descriptor* each : {&entry, &request}) {
        require(pool.descriptor(pool.intern(*each)) == *each, "a pool keeps what it is given",
            descriptor::shorthand(*each));
    }
}

void checkComparison(const descriptor::Descriptor& entry, const descriptor::Descriptor& request, caches::RuleSet rules)
{
    const caches::CompareResult result = caches::compareDescriptors(entry, request, rules);
    show(caches::report(result));
    show(caches::toJson(result));
    if (const auto changed = caches::smallestChange(entry, request, rules)) {
        require(caches::compare(rules, *changed, request).matches(), "the smallest change serves the request",
            descriptor::shorthand(*changed));
    }
}

/// The replay answers from an index, and compare() from the descriptors themselves.
void checkHits(const caches::Explanation& explanation)
{
    const caches::Trace& trace = *explanation.trace;
    for (const caches::EventId id : explanation.requests) {
        const caches::Outcome& outcome = explanation.replay.outcomes[id];
        if (outcome.cause == caches::none && outcome.entry != caches::none) {
            const descriptor::Descriptor request = trace.entryAt(id).descriptor;
            require(
                caches::compare(explanation.model.rules, trace.entryAt(outcome.entry).descriptor, request).matches(),
                "the entry of a simulated hit serves its request", descriptor::shorthand(request));
        }
    }
}

void checkExplanation(const std::shared_ptr<const caches::Trace>& trace, const caches::ExplainOptions& options)
{
    auto found = caches::explainTrace(trace, options, {});
    if (!succeeded(found)) {
        return;
    }
    const auto explanation = std::make_shared<const caches::Explanation>(std::move(*found));
    require(explanation->replay.requests() == explanation->requests.size(), "a request is a hit or a miss");
    require(
        caches::compareWithBaseline(*explanation, *explanation).newMisses == 0, "a run has no misses beyond its own");
    if (explanation->replay.evidence == present::Evidence::Simulated) {
        checkHits(*explanation);
    }
    const caches::ReplayResult result{.explanation = explanation};
    show(caches::report(result));
    show(caches::toJson(result));
    if (!explanation->requests.empty()) {
        show(caches::requestJson(*explanation, explanation->requests.size() - 1));
    }
    caches::SingleOpLosses losses;
    show(caches::toSingleOps(explanation->ranges.entries, explanation->model.rules, losses));
}

/// The input's length picks them, since no byte of a log is free for that.
caches::ExplainOptions whatIf(std::size_t choice)
{
    caches::ExplainOptions options{.rules = ruleSets.at(choice % ruleSets.size()), .simulate = true};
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
    const auto trace = caches::loadTrace({{writeScratch("trace", input)}}, {});
    if (!succeeded(trace) || (*trace)->events.empty()) {
        return;
    }
    // Explaining takes far longer than reading, so only inputs of some lengths get that far.
    constexpr std::size_t period = 8;
    if (input.size() % period == 0) {
        show(caches::report(caches::EntriesResult{*trace, (*trace)->described()}));
        checkExplanation(*trace, {});
    } else if (input.size() % period == 1) {
        checkExplanation(*trace, whatIf(input.size() / period));
    }
}

void descriptors(std::string_view input)
{
    std::vector<std::string_view> lines = split(input, '\n');
    lines.resize(3);
    const auto entry = caches::parseDescriptorText(lines[0]);
    if (!succeeded(entry)) {
        return;
    }
    // JSON cannot hold other bytes.
    if (isUtf8(lines[0])) {
        checkSpellings(*entry);
    }
    const descriptor::Descriptor request = caches::parseDescriptorText(lines[1]).value_or(*entry);
    checkPool(*entry, request);
    checkComparison(*entry, request, ruleSets.at(input.size() % ruleSets.size()));
    for (const caches::Part& part : caches::partsOf(*entry, request, true)) {
        if (caches::partText(*entry, part)) {
            succeeded(caches::withPart(*entry, part, lines[2]));
        }
    }
}

} // namespace ks::fuzz
