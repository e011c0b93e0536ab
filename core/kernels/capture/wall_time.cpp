#include "core/kernels/capture/wall_time.h"

#include "core/base/strings.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

/// The transfers of one kind, or the waits in one call.
struct CallTotal {
    std::string_view name;
    std::uint64_t count = 0;
    std::uint64_t bytes = 0;
    std::uint64_t totalNs = 0;
};

std::vector<CallTotal> costliestFirst(std::vector<CallTotal> totals, std::span<const std::string_view> names)
{
    for (std::size_t index = 0; index < totals.size(); ++index) {
        totals[index].name = names[index];
    }
    std::erase_if(totals, [](const CallTotal& total) { return total.count == 0; });
    std::ranges::stable_sort(totals, std::greater(), &CallTotal::totalNs);
    return totals;
}

std::vector<CallTotal> transferTotalsOf(const Capture& capture)
{
    std::vector<CallTotal> totals(runtime::transferKindNames.size());
    for (const runtime::TransferEnded& transfer : capture.transfers) {
        CallTotal& total = totals[static_cast<std::size_t>(transfer.kind)];
        ++total.count;
        total.bytes += transfer.bytes;
        total.totalNs += transfer.durationNs;
    }
    return costliestFirst(std::move(totals), runtime::transferKindNames);
}

std::vector<CallTotal> waitTotalsOf(const Capture& capture)
{
    std::vector<CallTotal> totals(runtime::waitCallNames.size());
    for (const runtime::HostWaited& wait : capture.waits) {
        CallTotal& total = totals[static_cast<std::size_t>(wait.call)];
        ++total.count;
        total.totalNs += wait.durationNs;
    }
    return costliestFirst(std::move(totals), runtime::waitCallNames);
}

bool recordsTransfers(const Capture& capture)
{
    return !capture.processes.empty() && capture.processes.front().version >= 3;
}

/// The time that some spans cover between them.
class CoveredTime {
public:
    explicit CoveredTime(const Capture& capture)
        : m_from(capture.originNs())
    {
        if (const auto& range = capture.range) {
            m_to = m_from + static_cast<std::uint64_t>(std::clamp(range->to, 0.0, 1e18));
            m_from += static_cast<std::uint64_t>(std::clamp(range->from, 0.0, 1e18));
        }
    }

    /// Gives the time that these spans add.
    std::uint64_t add(const auto& spans)
    {
        for (const auto& span : spans) {
            m_spans.emplace_back(
                std::clamp(span.startNs, m_from, m_to), std::clamp(span.startNs + span.durationNs, m_from, m_to));
        }
        std::ranges::sort(m_spans);
        std::vector<std::pair<std::uint64_t, std::uint64_t>> merged;
        std::uint64_t covered = 0;
        for (const auto& [start, end] : m_spans) {
            if (merged.empty() || start > merged.back().second) {
                merged.emplace_back(start, start);
            }
            covered += std::max(end, merged.back().second) - merged.back().second;
            merged.back().second = std::max(end, merged.back().second);
        }
        m_spans = std::move(merged);
        return covered - std::exchange(m_covered, covered);
    }

    /// Until the run's end or the last span's, within the range.
    std::uint64_t until(std::uint64_t runEndNs) const
    {
        return std::max(std::clamp(runEndNs, m_from, m_to), m_spans.empty() ? 0 : m_spans.back().second) - m_from;
    }

private:
    std::uint64_t m_from;
    std::uint64_t m_to = UINT64_MAX;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> m_spans;
    std::uint64_t m_covered = 0;
};

Text wallTimeText(const WallTime& wall)
{
    std::vector<std::pair<std::uint64_t, Text>> parts{{wall.kernelsNs, Text::tr("kernels")},
        {wall.transfersNs, Text::tr("transfers")}, {wall.buildsNs, Text::tr("builds")},
        {wall.otherWaitsNs, Text::tr("other waits")}, {wall.restNs, Text::tr("the rest")}};
    std::vector<Text> shown;
    for (const auto& [time, name] : parts) {
        if (time > 0) {
            shown.push_back(Text::tr("%1 %2", name, present::durationText(static_cast<double>(time))));
        }
    }
    return Text::tr("%1: %2", present::durationText(static_cast<double>(wall.wholeNs())), present::phrases(shown));
}

} // namespace

WallTime wallTimeOf(const Capture& capture)
{
    std::vector<present::Span> builds;
    builds.reserve(capture.builds.size());
    for (const CapturedBuild& build : capture.builds) {
        builds.push_back({.startNs = build.record.startNs, .durationNs = build.record.durationNs});
    }
    CoveredTime covered(capture);
    WallTime wall{.kernelsNs = covered.add(capture.launches),
        .transfersNs = covered.add(capture.transfers),
        .buildsNs = covered.add(builds),
        .otherWaitsNs = covered.add(capture.waits)};
    wall.restNs = covered.until(capture.originNs() + capture.manifest.wallNs.value_or(0)) - wall.wholeNs();
    return wall;
}

void addWallTime(present::Report& report, const Capture& capture)
{
    if (!recordsTransfers(capture)) {
        return;
    }
    if (const WallTime wall = wallTimeOf(capture); wall.wholeNs() > 0) {
        report.facts.push_back({Text::tr("Wall time"), wallTimeText(wall)});
    }
    const auto count = [](const CallTotal& total) { return present::countCell(total.count); };
    const auto time = [](const CallTotal& total) { return present::durationCell(static_cast<double>(total.totalNs)); };
    report.tables.push_back(present::TableOf<CallTotal>("transfers", Text::tr("Transfers"), transferTotalsOf(capture))
            .words(Text::tr("Kind"), &CallTotal::name)
            .number(Text::tr("Device time"), time)
            .cost()
            .number(Text::tr("Count"), count)
            .summed()
            .number(Text::tr("Bytes"), [](const CallTotal& total) { return present::bytesCell(total.bytes); })
            .summed()
            .number(Text::tr("Rate"),
                [](const CallTotal& total) {
                    // A mapping may move nothing.
                    if (total.totalNs == 0 || total.name.ends_with("map")) {
                        return present::Cell();
                    }
                    const double rate = 1e9 * static_cast<double>(total.bytes) / static_cast<double>(total.totalNs);
                    return present::Cell(present::rateText(rate, "B/s")).sortedBy(rate);
                })
            .build(Text::tr("The program enqueued no transfer.")));
    report.tables.push_back(present::TableOf<CallTotal>("waits", Text::tr("Waits"), waitTotalsOf(capture))
            .code(Text::tr("Call"), &CallTotal::name)
            .number(Text::tr("Host time"), time)
            .cost()
            .tip(Text::tr(
                "A launch that is saved has ended before its call returns, so the program does not wait for that one"))
            .number(Text::tr("Count"), count)
            .summed()
            .build(Text::tr("The program waited in no call.")));
}

text::JsonOut wallTimeJson(const Capture& capture)
{
    text::JsonOut json{{"transfers", text::JsonOut::array()}, {"waits", text::JsonOut::array()}, {"wall", nullptr}};
    for (const CallTotal& total : transferTotalsOf(capture)) {
        json["transfers"].push_back(
            {{"kind", total.name}, {"count", total.count}, {"bytes", total.bytes}, {"total_ns", total.totalNs}});
    }
    for (const CallTotal& total : waitTotalsOf(capture)) {
        json["waits"].push_back({{"call", total.name}, {"count", total.count}, {"total_ns", total.totalNs}});
    }
    if (recordsTransfers(capture)) {
        const WallTime wall = wallTimeOf(capture);
        json["wall"] = {{"total_ns", wall.wholeNs()}, {"kernels_ns", wall.kernelsNs},
            {"transfers_ns", wall.transfersNs}, {"builds_ns", wall.buildsNs}, {"other_waits_ns", wall.otherWaitsNs},
            {"rest_ns", wall.restNs}};
    }
    return json;
}

} // namespace ks::kernels
