#include "core/kernels/tuning/tuning.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"

#include <algorithm>
#include <cmath>

namespace ks::kernels {
namespace {

bool comesBefore(const std::string& first, const std::string& second)
{
    const auto key = [](const std::string& text) {
        const double number = parseNumber<double>(text).value_or(HUGE_VAL);
        return std::pair<double, std::string_view>(std::isnan(number) ? HUGE_VAL : number, text);
    };
    return key(first) < key(second);
}

} // namespace

Standing standingOf(const Tuning& tuning)
{
    Standing standing;
    std::vector<std::vector<std::uint64_t>> times;
    std::ranges::transform(tuning.finalists, std::back_inserter(times), &Finalist::samplesNs);
    if (times.empty()) {
        return standing;
    }
    const std::vector<std::uint64_t>& leader = times[leaderOf(times)];
    for (const Finalist& finalist : tuning.finalists) {
        const PairedResult behind = comparePaired(leader, finalist.samplesNs);
        standing.entries.push_back(
            {finalist.configuration, medianIntervalOf(finalist.samplesNs).median, behind, behind.pace != Pace::Slower});
    }
    std::ranges::sort(standing.entries, {}, &Standing::Entry::medianNs);
    const auto winner = std::ranges::min_element(standing.entries, {}, [&](const Standing::Entry& entry) {
        const bool untuned = entry.configuration == tuning.untuned;
        const bool close = entry.tied && (untuned || entry.behind.ratio.median <= smallestDifference);
        return std::tuple(!close, !untuned, entry.configuration);
    });
    std::rotate(standing.entries.begin(), winner, winner + 1);
    const auto samples = [&](const std::optional<Configuration>& configuration) {
        return std::ranges::find_if(
            tuning.finalists, [&](const Finalist& each) { return each.configuration == configuration; });
    };
    if (const auto untuned = samples(tuning.untuned); untuned != tuning.finalists.end()) {
        standing.untuned =
            comparePaired(samples(standing.entries.front().configuration)->samplesNs, untuned->samplesNs);
    }
    return standing;
}

const Trial* bestOf(const Tuning& tuning)
{
    const Standing standing = standingOf(tuning);
    const Trial* best = nullptr;
    for (const Trial& trial : tuning.trials) {
        if (trial.status != TrialStatus::Ok) {
            continue;
        }
        if (!standing.entries.empty() && trial.configuration == standing.entries.front().configuration) {
            return &trial;
        }
        best = !best || trial.score < best->score ? &trial : best;
    }
    return best;
}

std::vector<TuningAxis> axesOf(const std::vector<Trial>& trials)
{
    std::map<std::string, std::set<std::string>> defines;
    std::array<std::set<std::string>, 3> local;
    for (const Trial& trial : trials) {
        for (const auto& [name, value] : trial.configuration.defines) {
            defines[name].insert(value);
        }
        for (std::size_t axis = 0; axis < trial.configuration.local.size(); ++axis) {
            local.at(axis).insert(std::to_string(trial.configuration.local[axis]));
        }
    }
    std::vector<TuningAxis> axes;
    const auto add = [&](std::string_view name, const std::set<std::string>& values) {
        if (!values.empty()) {
            axes.push_back({std::string(name), {values.begin(), values.end()}});
            std::ranges::sort(axes.back().values, comesBefore);
        }
    };
    for (const auto& [name, values] : defines) {
        add(name, values);
    }
    for (std::size_t axis = 0; axis < local.size(); ++axis) {
        add(localAxisNames.at(axis), local.at(axis));
    }
    return axes;
}

std::string valueOn(const Configuration& configuration, const std::string& axis)
{
    if (const auto found = configuration.defines.find(axis); found != configuration.defines.end()) {
        return found->second;
    }
    const auto position = static_cast<std::size_t>(std::ranges::find(localAxisNames, axis) - localAxisNames.begin());
    return position < configuration.local.size() ? std::to_string(configuration.local[position]) : "";
}

runtime::WorkSize localSizeOf(const Configuration& configuration, std::size_t rank)
{
    if (!configuration.local.empty() || !configuration.defines.contains("block_size_x")) {
        return configuration.local;
    }
    runtime::WorkSize local;
    for (const char* name : {"block_size_x", "block_size_y", "block_size_z"}) {
        local.push_back(parseNumber<std::uint64_t>(valueOn(configuration, name)).value_or(1));
    }
    while (local.size() > rank && local.back() == 1) {
        local.pop_back();
    }
    return local;
}

Problems checkResultsFit(const Tuning& tuning, const Path& launch, const Overrides& overrides)
{
    if (tuning.digest.empty() || LaunchPlanner::open(launch, overrides).map(&LaunchPlanner::digest) == tuning.digest) {
        return {};
    }
    return {{Severity::Warning,
        Text::tr("these results are of another source or launch, so the configuration may be wrong here; run it, or "
                 "tune again"),
        {launch}}};
}

Result<std::string> applyConfiguration(std::string_view launch, const Tuning& tuning, Configuration configuration)
{
    if (tuning.launch.empty() && configuration.local.empty()) {
        KS_TRY(file, parseLaunchFile(launch, {}));
        KS_SET(configuration.local,
            configuration.defines.contains("block_size_x")
                ? localSizeOf(configuration, std::max<std::size_t>(file.steps.front().global.size(), 1))
                : scopeOf(file, configuration.defines).sizes(file.local));
    }
    return withConfiguration(launch, configuration);
}

} // namespace ks::kernels
