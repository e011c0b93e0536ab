#include "core/caches/fixes/fix_text.h"

#include "core/base/strings.h"
#include "core/caches/fixes/padding/padded_pool.h"
#include "core/present/units.h"

#include <cmath>

namespace ks::caches {
namespace {

Text capacityFixText(const Explanation& explanation, const Fix& fix)
{
    const CacheGroup& group = explanation.groups[fix.group];
    const Text raise = group.isOfPartitions()
        ? Text::tr("Raise the partition cache's capacity to %1", present::countText(fix.capacity))
        : Text::tr("Raise the capacity to %1", present::countText(fix.capacity));
    const std::string& setting = group.type->capacitySetting.empty() ? group.variable : group.type->capacitySetting;
    return setting.empty() || explanation.model.rules != group.type->rules ? raise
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

Text withTime(const Explanation& explanation, const Misses& misses)
{
    if (!explanation.trace->hasTimes) {
        return Text::of(present::countText(misses.count));
    }
    return Text::tr("%1 (%2)", present::countText(misses.count), present::durationText(misses.lostMs * 1e6));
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
    const Text prepare = Text::plural(
        "Prepare %n entries with ranges beforehand", "Prepare %n entry with ranges beforehand", fix.entries);
    const Text& condition = explanation.cacheType().rangesCondition;
    return condition.empty() ? prepare : Text::tr("%1, %2", prepare, condition);
}

Severity severityOf(const Explanation& explanation, const Fix& fix)
{
    const bool isRough = fix.kind == Fix::Kind::Padding && fix.sizes.empty();
    const bool showsNoCache = explanation.cacheType().requests == CacheType::Requests::Launches;
    const bool costsTooMuch = fix.extraWork.timeMs ? fix.netGainMs() <= 0 : fix.extraWork.share >= 1;
    return isRough || costsTooMuch || showsNoCache ? Severity::Warning : Severity::Success;
}

Text gainText(const Explanation& explanation, const Fix& fix)
{
    Text gain = Text::tr("misses: %1 now, %2", withTime(explanation, fix.before),
        present::qualified(withTime(explanation, fix.after), fix.after.evidence));
    if (fix.unexplained > 0) {
        gain = Text::tr("%1, of which %2 are unexplained", gain, present::countText(fix.unexplained));
    }
    if (!fix.extraWork.timeMs) {
        return gain;
    }
    const std::string extra = present::durationText(*fix.extraWork.timeMs * 1e6);
    const std::string net = present::durationText(std::abs(fix.netGainMs()) * 1e6);
    return fix.netGainMs() > 0
        ? Text::tr("%1; the extra work would take about %2, for a net gain of %3", gain, extra, net)
        : Text::tr("%1; the extra work would take about %2, for a net loss of %3", gain, extra, net);
}

} // namespace ks::caches
