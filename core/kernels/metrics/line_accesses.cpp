#include "core/kernels/metrics/line_accesses.h"

#include "core/present/units.h"

namespace ks::kernels {

std::optional<std::uint64_t> LineAccesses::stride() const
{
    for (const auto& [bytes, count] : pairsByStride) {
        if (2 * count >= pairs) {
            return bytes;
        }
    }
    return std::nullopt;
}

Text LineAccesses::pattern() const
{
    const auto apart = stride();
    if (!apart) {
        return Text::tr("the addresses of a warp are scattered over %1[]", buffer);
    }
    if (*apart <= laneBytes()) {
        return Text::tr("a warp reaches many short pieces of %1[]", buffer);
    }
    if (kind == runtime::AccessKind::Load) {
        return Text::tr("neighbouring work-items read %1 apart in %2[]", present::bytesText(*apart), buffer);
    }
    return Text::tr("neighbouring work-items write %1 apart in %2[]", present::bytesText(*apart), buffer);
}

std::vector<LineAccesses> accessesByLine(const SimulatedStep& step)
{
    std::map<std::tuple<runtime::CodePlace, runtime::MemorySpace, runtime::AccessKind, std::string>, LineAccesses>
        lines;
    for (const runtime::AccessCounts& each : step.accesses) {
        const LineAccesses first{.place = each.place, .space = each.space, .kind = each.kind, .buffer = each.buffer};
        LineAccesses& line = lines.try_emplace({each.place, each.space, each.kind, each.buffer}, first).first->second;
        line.totals += totalsOf(each);
        line.pairs += each.pairs;
        for (const runtime::StrideCount& stride : each.strides) {
            line.pairsByStride[stride.bytes] += stride.pairs;
        }
    }
    std::vector<LineAccesses> listed;
    listed.reserve(lines.size());
    for (auto& [key, line] : lines) {
        listed.push_back(std::move(line));
    }
    return listed;
}

} // namespace ks::kernels
