#include "core/kernels/metrics/line_findings.h"

#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/metrics/line_accesses.h"
#include "core/present/report.h"
#include "core/present/units.h"
#include "core/runtime/simulation/memory_model.h"

#include <numeric>

namespace ks::kernels {
namespace {

using runtime::AccessKind;
using runtime::MemorySpace;

/// A GPU's core issues about this many instructions in the time of one sector or pass.
constexpr std::uint64_t instructionsForSector = 4;
/// A row that starts inside a sector costs up to 1.5 times its ideal, and no change of the kernel avoids that.
constexpr double uncoalescedFrom = 1.75;
/// Below this, as when a warp reads one word from each of two rows, there is nothing to join.
constexpr double leastExcessSectors = 1.5;
constexpr double conflictingFrom = 1.5;
/// Of the lanes of an atomic.
constexpr double contendedFrom = 0.5;
/// Of all lane executions that the warps had room for.
constexpr double leastIdleShare = 0.15;
/// Up to this far apart, neighbours take fields of one record. Beyond, they walk down a column.
constexpr std::uint64_t widestRecord = 64;
constexpr std::uint64_t leastTileSectors = 8;
constexpr double leastShare = 0.002;
constexpr double leastShareToWarn = 0.05;

double ratioOf(std::uint64_t part, std::uint64_t whole)
{
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

std::string timesText(double ratio)
{
    return present::numberText(ratio, ratio < 100 ? 2 : 6);
}

/// Judges one kernel of a launch.
class StepJudge {
public:
    StepJudge(const SimulatedStep& step, const SourceMap& map)
        : m_step(step)
        , m_map(map)
        , m_lines(accessesByLine(step))
    {
        for (const LineAccesses& line : m_lines) {
            if (line.space == MemorySpace::Global) {
                m_buffers[{line.buffer, line.kind}].totals += line.totals;
            }
        }
        for (const runtime::BufferFootprint& each : step.groupFootprints) {
            m_buffers[{each.buffer, AccessKind::Load}].footprint += each.sectorsRead;
            m_buffers[{each.buffer, AccessKind::Store}].footprint += each.sectorsWritten;
        }
        for (const runtime::InstructionCounts& each : step.instructions) {
            m_instructions += each.warpExecutions;
        }
    }

    std::vector<LineFinding> findings() &&
    {
        for (const LineAccesses& line : m_lines) {
            if (line.space == MemorySpace::Global) {
                judgeSectors(line);
            } else if (line.space == MemorySpace::Local) {
                judgePasses(line);
            }
            judgeCollisions(line);
        }
        for (const auto& [key, traffic] : m_buffers) {
            if (key.second == AccessKind::Load) {
                judgeReloads(key.first, traffic);
            }
        }
        judgeBranches();
        judgeGroupSize();
        return std::move(m_findings);
    }

private:
    struct BufferTraffic {
        AccessTotals totals;
        /// In sectors, summed over the groups.
        std::uint64_t footprint = 0;
    };

    LineFinding& add(LineFinding::Kind kind, const runtime::CodePlace& place, std::uint64_t excess)
    {
        const SourceLocation outer = locationOf(place.outer, m_map);
        return m_findings.emplace_back(LineFinding{.kind = kind,
            .location = outer,
            .inner = place.inner.line > 0 ? locationOf(place.inner, m_map) : outer,
            .isMerged = place.isMerged,
            .excess = excess});
    }

    static Text subjectOf(const LineFinding& finding)
    {
        if (finding.location.line == 0) {
            return Text::tr("Code that the compiler has merged from several lines");
        }
        if (finding.inner == finding.location && finding.isMerged) {
            return Text::tr("The statement from line %1 on", finding.location.line);
        }
        if (finding.inner == finding.location) {
            return Text::tr("Line %1", finding.location.line);
        }
        return Text::tr("Line %1, through line %2 of %3,", finding.location.line, finding.inner.line,
            finding.inner.path.fileName());
    }

    bool hasRowsShorterThan(std::uint64_t items) const
    {
        return m_step.local.front() < items && itemsInGroup() > m_step.local.front();
    }

    Text adviceToWiden() const
    {
        return Text::tr("A warp spans several rows of a work-group of %1. Make its first dimension 32 wide.",
            sizeText(m_step.local));
    }

    std::uint64_t itemsInGroup() const
    {
        return std::accumulate(m_step.local.begin(), m_step.local.end(), std::uint64_t{1}, std::multiplies());
    }

    void adviseOnSectors(const LineAccesses& line, LineFinding& finding) const
    {
        const auto stride = line.stride();
        const BufferTraffic& buffer = m_buffers.at({line.buffer, line.kind});
        if (hasRowsShorterThan(runtime::sectorBytes / sizeof(float))) {
            finding.advice = adviceToWiden();
        } else if (!stride) {
            finding.advice = Text::tr("Order the data, or the work, so that neighbours take neighbouring elements.");
        } else if (*stride <= line.laneBytes()) {
            finding.advice = Text::tr("Give a warp longer pieces: wider rows, or a vector for each work-item.");
        } else if (*stride > widestRecord) {
            finding.advice =
                Text::tr("Transpose through local memory, or give neighbouring work-items neighbouring elements.");
        } else if (line.kind != AccessKind::Atomic
            && ratioOf(buffer.footprint, buffer.totals.ideal) < uncoalescedFrom) {
            finding.severity = Severity::Note;
            finding.advice = Text::tr("The group uses the rest of those sectors too, so a cache will absorb much of "
                                      "it. Move each work-item's values as one vector.");
        } else {
            finding.advice = Text::tr("Keep each field in an array of its own, so that neighbours lie side by side.");
        }
    }

    void judgeSectors(const LineAccesses& line)
    {
        const AccessTotals& totals = line.totals;
        if (totals.timesIdeal() < uncoalescedFrom || ratioOf(totals.excess(), totals.requests) < leastExcessSectors) {
            return;
        }
        LineFinding& finding = add(LineFinding::Kind::Uncoalesced, line.place, totals.excess());
        finding.buffer = line.buffer;
        const std::string times = timesText(totals.timesIdeal());
        finding.fault = line.kind == AccessKind::Load
            ? Text::tr("%1 loads %2 times the sectors that it needs: %3.", subjectOf(finding), times, line.pattern())
            : Text::tr("%1 stores %2 times the sectors that it needs: %3.", subjectOf(finding), times, line.pattern());
        adviseOnSectors(line, finding);
    }

    void adviseOnPasses(const LineAccesses& line, LineFinding& finding) const
    {
        const auto stride = line.stride();
        // Neighbours that lie an odd number of elements apart reach all banks, so the conflict is not theirs.
        const std::uint64_t element = std::max(line.laneBytes(), runtime::bankBytes);
        if (stride && *stride > 0 && *stride % (2 * element) == 0) {
            finding.advice = *stride >= widestRecord
                ? Text::tr("Pad each row of %1[] by one element.", line.buffer)
                : Text::tr("Index %1[] so that neighbours take neighbouring elements.", line.buffer);
        } else if (hasRowsShorterThan(runtime::warpWidth)) {
            finding.advice = adviceToWiden();
        } else if (stride) {
            finding.advice = Text::tr(
                "Choose a length for the rows of %1[] at which those pieces take different banks.", line.buffer);
        } else {
            finding.severity = Severity::Note;
            finding.advice =
                Text::tr("If the data picks those addresses, no padding helps: random ones take about 3.5 times.");
        }
    }

    void judgePasses(const LineAccesses& line)
    {
        if (line.totals.timesIdeal() < conflictingFrom) {
            return;
        }
        LineFinding& finding = add(LineFinding::Kind::BankConflict, line.place, line.totals.excess());
        finding.buffer = line.buffer;
        finding.fault = Text::tr("%1 has bank conflicts, and takes %2 times the passes that it needs: %3.",
            subjectOf(finding), timesText(line.totals.timesIdeal()), line.pattern());
        adviseOnPasses(line, finding);
    }

    void judgeCollisions(const LineAccesses& line)
    {
        const AccessTotals& totals = line.totals;
        if (ratioOf(totals.collisions, totals.lanes) < contendedFrom) {
            return;
        }
        LineFinding& finding = add(LineFinding::Kind::Contended, line.place, totals.collisions);
        finding.buffer = line.buffer;
        finding.fault = Text::tr("%1 has %2 lanes of a warp wait in turn for one element of %3[].", subjectOf(finding),
            timesText(ratioOf(totals.lanes, totals.lanes - totals.collisions)), line.buffer);
        finding.advice = Text::tr("Combine the values within the work-group first, and make one atomic of them.");
    }

    void judgeReloads(const std::string& buffer, const BufferTraffic& traffic)
    {
        // A footprint is in whole sectors, so this is the least that the count can be. The bytes say how often a value
        // is asked for, and the sectors that warps do not already share it.
        const double times = ratioOf(traffic.totals.bytes, traffic.footprint * runtime::sectorBytes);
        const bool isWorthATile = traffic.footprint >= leastTileSectors * m_step.groups;
        if (times < 8 || ratioOf(traffic.totals.ideal, traffic.footprint) < 4 || !isWorthATile) {
            return;
        }
        const LineAccesses& line = *std::ranges::max_element(m_lines, {}, [&](const LineAccesses& each) {
            const bool fits =
                each.buffer == buffer && each.kind == AccessKind::Load && each.space == MemorySpace::Global;
            return fits ? each.totals.bytes : 0;
        });
        LineFinding& finding = add(LineFinding::Kind::Reloaded, line.place, traffic.totals.ideal - traffic.footprint);
        finding.buffer = buffer;
        finding.fault = Text::tr("%1 has each work-group load the same values of %2[] at least %3 times.",
            subjectOf(finding), buffer, timesText(times));
        finding.advice = Text::tr("Load a tile once into local memory, or let each work-item make several outputs.");
    }

    void judgeBranches()
    {
        std::map<runtime::CodePlace, Counters> lines;
        for (const runtime::InstructionCounts& each : m_step.instructions) {
            if (each.branches > 0) {
                lines[each.place].add(each);
            }
        }
        for (const auto& [place, counters] : lines) {
            const double idle = ratioOf(counters.idleLanes, m_instructions) / runtime::warpWidth;
            if (idle < leastIdleShare) {
                continue;
            }
            LineFinding& finding = add(
                LineFinding::Kind::Divergence, place, counters.idleLanes / runtime::warpWidth / instructionsForSector);
            finding.fault =
                Text::tr("%1 splits its warp in %2 of its branches, which leaves %3 of the kernel's lanes idle.",
                    subjectOf(finding), present::percentText(ratioOf(counters.divergent, counters.branches)),
                    present::percentText(idle));
            finding.advice = Text::tr("Let neighbouring work-items take the same side, and run a loop equally often.");
        }
    }

    void judgeGroupSize()
    {
        const std::uint64_t items = itemsInGroup();
        const std::uint64_t lanes = (items + runtime::warpWidth - 1) / runtime::warpWidth * runtime::warpWidth;
        const double empty = ratioOf(lanes - items, lanes);
        if (empty < leastIdleShare) {
            return;
        }
        LineFinding& finding = add(LineFinding::Kind::PartialWarps, {m_step.kernelLine, m_step.kernelLine},
            m_instructions * (lanes - items) / lanes / instructionsForSector);
        finding.fault = Text::tr("Work-groups of %1 leave %2 of their warps' lanes empty.", sizeText(m_step.local),
            present::percentText(empty));
        finding.advice = Text::tr("Give a work-group a multiple of %1 work-items.", runtime::warpWidth);
    }

    const SimulatedStep& m_step;
    const SourceMap& m_map;
    std::vector<LineAccesses> m_lines;
    std::map<std::pair<std::string, AccessKind>, BufferTraffic> m_buffers;
    std::uint64_t m_instructions = 0;
    std::vector<LineFinding> m_findings;
};

} // namespace

Text LineFinding::message() const
{
    return present::sentences({fault, advice});
}

SourceLocation locationOf(const runtime::CompiledLine& line, const SourceMap& map)
{
    return line.line > 0 ? map.locationOf(line.file, line.line, 0) : SourceLocation();
}

std::vector<LineFinding> findingsOf(const Simulation& simulation, const Counters& total, const SourceMap& map)
{
    AccessTotals accesses = total.in(MemorySpace::Global);
    accesses += total.in(MemorySpace::Local);
    const std::uint64_t cost = accesses.cost + accesses.collisions + total.instructions / instructionsForSector;
    std::vector<LineFinding> findings;
    for (const SimulatedStep& step : simulation.steps) {
        for (LineFinding& finding : StepJudge(step, map).findings()) {
            finding.share = ratioOf(finding.excess, cost);
            if (finding.share < leastShareToWarn) {
                finding.severity = Severity::Note;
            }
            // Most kernels reload a few values, and a cache serves those.
            if (finding.share >= (finding.kind == LineFinding::Kind::Reloaded ? leastShareToWarn : leastShare)) {
                findings.push_back(std::move(finding));
            }
        }
    }
    std::ranges::stable_sort(findings, std::greater(), &LineFinding::excess);
    return findings;
}

} // namespace ks::kernels
