#include "core/profiles/onednn/onednn_hotspots.h"

#include "core/base/strings.h"
#include "core/present/units.h"

#include <algorithm>

namespace ks::profiles {
namespace {

using RefusalsByProblem = std::map<OneDnnProblem, Refusals>;

void addRefusals(RefusalsByProblem& all, const RefusalsByProblem& more)
{
    for (const auto& [problem, refusals] : more) {
        const auto [sum, isNew] = all.try_emplace(problem, refusals);
        if (isNew) {
            continue;
        }
        for (const auto& [reason, count] : refusals.reasons) {
            sum->second.reasons[reason] += count;
        }
        sum->second.includeReference = sum->second.includeReference || refusals.includeReference;
        sum->second.isSettled = sum->second.isSettled && refusals.isSettled;
    }
}

void addReasons(Finding& finding, const Refusals& refusals)
{
    finding.reasons.assign(refusals.reasons.begin(), refusals.reasons.end());
    std::ranges::stable_sort(finding.reasons, std::greater(), [](const auto& reason) { return reason.second; });
}

/// With the few that are as common.
std::string commonestReasonsOf(const Finding& finding)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<std::string> named;
    for (const auto& [reason, count] : finding.reasons) {
        if (count == finding.reasons.front().second && named.size() < mostNamed) {
            named.push_back(reason);
        }
    }
    return joined(named, "; ");
}

Finding referenceFinding(const HotspotRow& row, double totalNs, const RefusalsByProblem& refusals)
{
    Finding finding{.kind = Finding::Kind::Reference,
        .name = row.name,
        .share = row.timeNs / std::max(totalNs, 1.0),
        .implementation = row.implementation,
        .shape = row.shape};
    if (const auto own = refusals.find({row.name, row.shape}); own != refusals.end()) {
        addReasons(finding, own->second);
    }
    finding.message = present::sentences({Text::tr("%1 fell to %2, oneDNN's slow generic code, for %3 of the time.",
                                              row.name, row.implementation, present::percentText(*finding.share)),
        finding.reasons.empty() ? Text::tr("To learn why, record with ONEDNN_VERBOSE=2,dispatch (oneDNN 3.2 or later).")
                                : Text::tr("The commonest refusal of faster code: %1.", commonestReasonsOf(finding))});
    return finding;
}

Finding noImplementationFinding(const OneDnnProblem& problem, const Refusals& refusals)
{
    Finding finding{.kind = Finding::Kind::NoImplementation,
        .name = problem.first,
        .shape = problem.second,
        .location = refusals.location};
    addReasons(finding, refusals);
    finding.message = Text::tr("No implementation took this %1, so it could not be made. The commonest refusal: %2.",
        problem.first, commonestReasonsOf(finding));
    return finding;
}

void warnOfWarmUp(const OneDnnRank& rank, Problems& problems)
{
    constexpr double leastShare = 0.25;
    constexpr std::uint64_t fewestExecutions = 100;
    std::uint64_t executions = 0;
    for (const HotspotRow& row : rank.rows) {
        executions += row.count;
    }
    const double share = rank.longestNs / std::max(totalNsOf(rank.rows), 1.0);
    if (share >= leastShare && executions >= fewestExecutions) {
        problems.push_back({Severity::Warning,
            Text::tr("this one execution takes %1 of the time. It is the first of its shape, which may include one-off "
                     "work, such as starting threads.",
                present::percentText(share)),
            rank.longest});
    }
}

void addReorderFinding(Hotspots& found)
{
    constexpr double leastShare = 0.1;
    const double share = reorderShareOf(found.rows);
    if (share >= leastShare) {
        found.findings.push_back({.kind = Finding::Kind::Conversions,
            .message = Text::tr("Reorders take %1 of the time, and only convert layouts. Keep tensors in the layout "
                                "that the primitives want; in PyTorch, try memory_format=torch.channels_last.",
                present::percentText(share)),
            .name = "reorder",
            .share = share});
    }
}

} // namespace

double reorderShareOf(const HotspotRows& rows)
{
    double reorderNs = 0;
    for (const HotspotRow& row : rows) {
        reorderNs += row.name == "reorder" ? row.timeNs : 0;
    }
    return reorderNs / std::max(totalNsOf(rows), 1.0);
}

Hotspots hotspotsOf(const OneDnnTimes& times, std::optional<std::int64_t> rank)
{
    HotspotRows rows;
    Problems problems = times.problems;
    RefusalsByProblem refusals;
    std::map<std::string, LoggedError> errors;
    std::map<std::array<std::string_view, 3>, SourceLocation> firstRuns;
    for (const auto& [number, own] : times.ranks) {
        if (rank && number != rank) {
            continue;
        }
        rows.insert(rows.end(), own.rows.begin(), own.rows.end());
        for (std::size_t index = 0; index < own.rows.size(); ++index) {
            if (const HotspotRow& row = own.rows[index]; isReferenceImplementation(row.implementation)) {
                firstRuns.try_emplace({row.name, row.implementation, row.shape}, own.locations[index]);
            }
        }
        addRefusals(refusals, own.refusals);
        warnOfWarmUp(own, problems);
        for (const auto& [words, error] : own.errors) {
            errors.try_emplace(words, LoggedError{.location = error.location}).first->second.count += error.count;
        }
    }

    Hotspots found{.source = Hotspots::Source::OneDnn, .rows = merged(rows, RowKey::All), .problems = problems};
    const double totalNs = totalNsOf(found.rows);
    for (const HotspotRow& row : found.rows) {
        if (const auto first = firstRuns.find({row.name, row.implementation, row.shape}); first != firstRuns.end()) {
            found.findings.emplace_back(referenceFinding(row, totalNs, refusals)).location = first->second;
        }
    }
    addReorderFinding(found);
    std::ranges::stable_sort(found.findings, std::greater(), &Finding::share);
    for (const auto& [problem, own] : refusals) {
        // Frameworks also ask for a primitive only to learn its layouts, and then make none.
        if (!own.isSettled && own.includeReference) {
            found.findings.push_back(noImplementationFinding(problem, own));
        }
    }
    for (const auto& [words, error] : errors) {
        found.findings.push_back({.kind = Finding::Kind::Error,
            .message = Text::plural("oneDNN reported %n times: %1", "oneDNN reported: %1", error.count, words),
            .location = error.location});
    }
    return found;
}

} // namespace ks::profiles
