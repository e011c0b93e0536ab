#include "core/kernels/tuning/tuning.h"

#include "core/base/strings.h"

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

std::optional<TrialStatus> statusOf(ErrorKind kind)
{
    switch (kind) {
    case ErrorKind::Device:
    case ErrorKind::Cancelled: return std::nullopt;
    case ErrorKind::Build: return TrialStatus::Build;
    case ErrorKind::Killed:
    case ErrorKind::Crash: return TrialStatus::Crash;
    case ErrorKind::Timeout: return TrialStatus::Timeout;
    default: return TrialStatus::Launch;
    }
}

FinalistRanking rankFinalists(const Tuning& tuning)
{
    FinalistRanking ranking;
    std::vector<std::vector<std::uint64_t>> times;
    std::ranges::transform(tuning.finalists, std::back_inserter(times), &Finalist::samplesNs);
    if (times.empty()) {
        return ranking;
    }
    const std::vector<std::uint64_t>& leader = times[leaderOf(times)];
    for (const Finalist& finalist : tuning.finalists) {
        const PairedResult behind = comparePaired(leader, finalist.samplesNs);
        ranking.entries.push_back({.configuration = finalist.configuration,
            .medianNs = medianIntervalOf(finalist.samplesNs).median,
            .behind = behind,
            .tied = behind.verdict != SpeedVerdict::Slower});
    }
    std::ranges::sort(ranking.entries, {}, &FinalistRanking::Entry::medianNs);
    const auto winner = std::ranges::min_element(ranking.entries, {}, [&](const FinalistRanking::Entry& entry) {
        const bool untuned = entry.configuration == tuning.untuned;
        const bool close = entry.tied && (untuned || entry.behind.ratio.median <= smallestDifference);
        return std::tuple(!close, !untuned, entry.configuration);
    });
    std::rotate(ranking.entries.begin(), winner, winner + 1);
    const auto samples = [&](const std::optional<Configuration>& configuration) {
        return std::ranges::find_if(
            tuning.finalists, [&](const Finalist& each) { return each.configuration == configuration; });
    };
    if (const auto untuned = samples(tuning.untuned); untuned != tuning.finalists.end()) {
        ranking.untuned = comparePaired(samples(ranking.entries.front().configuration)->samplesNs, untuned->samplesNs);
    }
    return ranking;
}

const Trial* bestOf(const Tuning& tuning)
{
    const FinalistRanking ranking = rankFinalists(tuning);
    const Trial* best = nullptr;
    for (const Trial& trial : tuning.trials) {
        if (trial.status != TrialStatus::Ok) {
            continue;
        }
        if (!ranking.entries.empty() && trial.configuration == ranking.entries.front().configuration) {
            return &trial;
        }
        if (!best || trial.score < best->score) {
            best = &trial;
        }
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

} // namespace ks::kernels
