#include "core/caches/fixes/fix_text.h"

#include "core/base/strings.h"
#include "core/caches/fixes/padding/padded_pool.h"
#include "core/present/units.h"

namespace ks::caches {
namespace {

Text capacityFixText(const Explanation& explanation, const Fix& fix)
{
    const CacheGroup& group = explanation.groups[fix.group];
    const Text raise = group.isOfPartitions()
        ? Text::tr("Raise the partition cache's capacity to %1", present::countText(fix.capacity))
        : Text::tr("Raise the capacity to %1", present::countText(fix.capacity));
    const std::string setting = group.source == Source::AscendCl ? "max_opqueue_num" : group.variable;
    return setting.empty() || explanation.model.rules != rulesOf(group.source) ? raise
                                                                               : Text::tr("%1 (%2)", raise, setting);
}

Text paddingFixText(const Fix& fix)
{
    const Text sizes = fix.sizes.empty() ? Text::tr("the varying sizes") : Text::of(joined(fix.sizes, " + "));
    const Text pad = *fix.options.padding == powersOfTwo
        ? Text::tr("Pad %1 to powers of two, for %2", sizes, extraWorkText(fix.extraWork))
        : Text::tr("Pad %1 to multiples of %2, for %3", sizes, *fix.options.padding, extraWorkText(fix.extraWork));
    return fix.sizes.empty() ? Text::tr("%1 (a rough estimate: no repeating steps were found)", pad) : pad;
}

Text withTime(const Explanation& explanation, std::uint64_t misses, double milliseconds)
{
    return explanation.trace->hasTimes
        ? Text::tr("%1 (%2)", present::countText(misses), present::durationText(milliseconds * 1e6))
        : Text::of(present::countText(misses));
}

} // namespace

Text extraWorkText(const ExtraWork& work)
{
    return work.inElements ? Text::tr("%1 more elements", present::percentText(work.share))
                           : Text::tr("%1 more multiply-adds", present::percentText(work.share));
}

Text fixText(const Explanation& explanation, const Fix& fix)
{
    switch (fix.kind) {
    case Fix::Kind::Capacity: return capacityFixText(explanation, fix);
    case Fix::Kind::Padding: return paddingFixText(fix);
    case Fix::Kind::Ranges: break;
    }
    const Text prepare = byCount(fix.entries, Text::tr("Prepare 1 entry with ranges beforehand"),
        Text::tr("Prepare %1 entries with ranges beforehand", present::countText(fix.entries)));
    return explanation.source() == Source::KernelTable
        ? Text::tr("%1, if the program calls ACL itself: torch_npu does not load such models", prepare)
        : prepare;
}

Severity toneOf(const Explanation& explanation, const Fix& fix)
{
    const bool isRough = fix.kind == Fix::Kind::Padding && fix.sizes.empty();
    return isRough || fix.extraWork.share >= 1 || explanation.source() == Source::KernelTable ? Severity::Warning
                                                                                              : Severity::Success;
}

Text gainText(const Explanation& explanation, const Fix& fix)
{
    const Text gain =
        Text::tr("misses: %1 now, %2 in a simulation", withTime(explanation, fix.missesBefore, fix.lostMsBefore),
            withTime(explanation, fix.missesAfter, fix.lostMsAfter));
    return fix.unexplained > 0 ? Text::tr("%1, of which %2 are unexplained", gain, present::countText(fix.unexplained))
                               : gain;
}

} // namespace ks::caches
