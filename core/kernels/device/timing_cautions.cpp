#include "core/kernels/device/timing_cautions.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

void addCautions(present::Facts& facts, const TimingCautions& cautions)
{
    const auto add = [&](const Text& text) { facts.push_back({Text::tr("Caution"), {text, Severity::Warning}}); };
    if (cautions.clock == runtime::TimeSource::Host) {
        add(Text::tr("these are the host's times, because the device's timestamps are wrong"));
    }
    if (cautions.drifted) {
        add(Text::tr(
            "times did not become level in a warm-up of 5 s: the device's speed drifts, or it has other work"));
    }
}

text::JsonOut toJson(const TimingCautions& cautions)
{
    return {{"clock", nameAt(cautions.clock, timeSourceNames)}, {"drift", cautions.drifted}};
}

Result<TimingCautions> readTimingCautions(const text::JsonField& root)
{
    TimingCautions cautions;
    if (root["clock"]) {
        KS_SET(cautions.clock, root["clock"].oneOf<runtime::TimeSource>(timeSourceNames));
    }
    KS_SET(cautions.drifted, root["drift"].booleanOr(false));
    return cautions;
}

} // namespace ks::kernels
