#include "core/kernels/diff/profile_diff.h"

#include "core/kernels/measure/profile_file.h"
#include "core/kernels/measure/statistics.h"
#include "core/present/problem_json.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

NamedItems settingsOfProfile(const Profile& profile)
{
    const text::JsonOut json = toJson(profile);
    NamedItems settings;
    for (const char* key : {"kernel", "global", "local", "options", "source_sha256", "problem_sha256", "device",
             "driver", "compute_units", "memory_gib", "board", "verified", "overran", "clock", "caches"}) {
        const text::JsonOut& value = json.at(key);
        settings[key]["value"] = value.is_string() ? value.get<std::string>() : text::oneLine(value);
    }
    return settings;
}

/// The digest covers the options too.
bool digestHidesSource(const ProfileDiff& diff)
{
    return diff.before.options != diff.after.options;
}

/// Nothing where the later profile has no time.
std::optional<double> ratioOfMedians(const ProfileDiff& diff)
{
    const double after = medianIntervalOf(diff.after.samplesNs).median;
    return after > 0 ? std::optional(medianIntervalOf(diff.before.samplesNs).median / after) : std::nullopt;
}

} // namespace

Result<ProfileDiff> diffProfiles(const Path& before, const Path& after)
{
    ProfileDiff diff;
    KS_SET(diff.before, loadProfile(before));
    KS_SET(diff.after, loadProfile(after));
    diff.changes = changesBetweenItems(settingsOfProfile(diff.before), settingsOfProfile(diff.after));
    std::erase_if(diff.changes, [&](const ItemChange& change) {
        if (change.name == "source_sha256") {
            return digestHidesSource(diff);
        }
        // An earlier release has not recorded the following, which is no difference.
        if (change.name == "problem_sha256") {
            return diff.before.problemDigest.empty() || diff.after.problemDigest.empty();
        }
        return (change.name == "compute_units" || change.name == "memory_gib" || change.name == "board")
            && diff.before.device.matches(diff.after.device);
    });
    return diff;
}

present::Report report(const ProfileDiff& diff)
{
    present::Report shown{.tables = {changeTableOf(diff.changes)}};
    for (const auto& [profile, label] :
        {std::pair(&diff.before, Text::tr("before")), std::pair(&diff.after, Text::tr("after"))}) {
        const ConfidenceInterval time = medianIntervalOf(profile->samplesNs);
        shown.figures.push_back({present::durationCell(time.median), label,
            Text::tr("%1 to %2", present::durationText(time.low), present::durationText(time.high))});
    }
    shown.headline =
        Text::tr("The median went from %1 to %2", shown.figures[0].value.text, shown.figures[1].value.text);
    if (const auto ratio = ratioOfMedians(diff)) {
        shown.headline = Text::tr("%1, a ratio of %2", shown.headline, present::factorText(*ratio));
    }
    shown.facts = {{Text::tr("Kernel"), diff.after.kernel},
        {Text::tr("Caution"), Text::tr("the two were not timed in turns, so this is no verdict; A/B (ab) gives one")}};
    if (digestHidesSource(diff)) {
        shown.facts.push_back({Text::tr("Source"), Text::tr("not compared, as its digest covers the options too")});
    }
    if (diff.after.verified == false || diff.after.overran || diff.before.verified == false || diff.before.overran) {
        shown.facts.push_back({Text::tr("Outputs"), {Text::tr("wrong in at least one of the two"), Severity::Error}});
    }
    return shown;
}

text::JsonOut toJson(const ProfileDiff& diff)
{
    text::JsonOut json = changesJson(diff.changes, "setting");
    json["speedup"] = text::valueOrNull(ratioOfMedians(diff));
    present::addProblems(json, {});
    return json;
}

} // namespace ks::kernels
