#include "core/profiles/hotspots/hotspot_rows.h"

#include "core/base/strings.h"
#include <algorithm>
#include <cmath>
#include <set>

namespace ks::profiles {

namespace {

/// Lists a text once among others.
void addToList(std::string& list, const std::string& item, std::string_view separator)
{
    constexpr std::size_t longestList = 400;
    const std::string mark(separator);
    if (list.empty()) {
        list = item;
    } else if (!item.empty() && list.size() < longestList && !contains(mark + list + mark, mark + item + mark)) {
        list += mark + item;
    }
}

} // namespace

void PipeUse::add(const std::string& pipe, double weightedRatio, double weightNs)
{
    Mean& mean = m_pipes[pipe];
    mean.sum += weightedRatio;
    mean.weight += weightNs;
}

PipeUse& PipeUse::operator+=(const PipeUse& other)
{
    for (const auto& [pipe, mean] : other.m_pipes) {
        add(pipe, mean.sum, mean.weight);
    }
    return *this;
}

std::map<std::string, double> PipeUse::ratios() const
{
    std::map<std::string, double> means;
    for (const auto& [pipe, mean] : m_pipes) {
        if (mean.sum > 0) {
            means[pipe] = mean.sum / mean.weight;
        }
    }
    return means;
}

std::optional<std::pair<std::string, double>> PipeUse::busiest() const
{
    std::optional<std::pair<std::string, double>> most;
    for (const auto& [pipe, ratio] : ratios()) {
        if (!pipeMeaning(pipe).empty() && (!most || ratio > most->second)) {
            most = {pipe, ratio};
        }
    }
    return most;
}

Text pipeMeaning(std::string_view pipe)
{
    static const std::map<std::string_view, Text> meanings{{"mac", Text::tr("cube unit")},
        {"vec", Text::tr("vector unit")}, {"scalar", Text::tr("scalar unit")}, {"mte1", Text::tr("moves on the chip")},
        {"mte2", Text::tr("loads from memory")}, {"mte3", Text::tr("stores to memory")},
        {"fixpipe", Text::tr("stores from the cube unit")}};
    if (pipe.starts_with("aic_") || pipe.starts_with("aiv_")) {
        pipe.remove_prefix(4);
    }
    const auto found = meanings.find(pipe);
    return found != meanings.end() ? found->second : Text();
}

HotspotRows rowsOf(const ProfiledProcess& process, const TimeFilter& filter)
{
    const std::size_t pipes = process.pipes.size();
    HotspotRows rows(process.signatures.size());
    // By signature, then pipe: the weighted sum of the ratios, and that of the weights.
    std::vector<std::pair<double, double>> sums(rows.size() * pipes);
    for (std::size_t index = 0; index < process.kernels.size(); ++index) {
        const Kernel& kernel = process.kernels[index];
        if (kernel.isCommunication() || !filter.accepts(kernel.start, kernel.end())) {
            continue;
        }
        const auto duration = static_cast<double>(kernel.duration);
        ++rows[kernel.signature].count;
        rows[kernel.signature].timeNs += duration;
        for (std::size_t pipe = 0; pipe < pipes; ++pipe) {
            if (const float ratio = process.ratios[index * pipes + pipe]; !std::isnan(ratio)) {
                sums[kernel.signature * pipes + pipe].first += ratio * duration;
                sums[kernel.signature * pipes + pipe].second += duration;
            }
        }
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Signature& signature = process.signatures[index];
        HotspotRow& row = rows[index];
        row.name = process.names[signature.type];
        row.implementation = process.names[signature.core];
        row.shape = process.names[signature.inputs.shapes];
        row.dtypes = process.names[signature.inputs.types];
        for (std::size_t pipe = 0; pipe < pipes; ++pipe) {
            if (const auto [sum, weight] = sums[index * pipes + pipe]; weight > 0) {
                row.pipes.add(process.pipes[pipe], sum, weight);
            }
        }
    }
    std::erase_if(rows, [](const HotspotRow& row) { return row.count == 0; });
    return merged(rows, RowKey::All);
}

HotspotRows merged(const HotspotRows& rows, RowKey key)
{
    HotspotRows sums;
    std::map<std::array<std::string_view, 3>, std::size_t> places;
    for (const HotspotRow& row : rows) {
        const std::string_view shape = key == RowKey::Name ? std::string_view() : row.shape;
        const std::string_view implementation = key == RowKey::All ? row.implementation : std::string_view();
        const auto [place, isNew] = places.try_emplace({row.name, shape, implementation}, sums.size());
        if (isNew) {
            sums.push_back({.name = row.name, .shape = std::string(shape)});
        }
        HotspotRow& sum = sums[place->second];
        // One core's name would stand for the launches whose core is not recorded too.
        if (!isNew && sum.implementation.empty() != row.implementation.empty()) {
            addToList(sum.implementation, "?", ", ");
        }
        addToList(sum.implementation, row.implementation, ", ");
        addToList(sum.dtypes, row.dtypes, " | ");
        sum.count += row.count;
        sum.timeNs += row.timeNs;
        sum.pipes += row.pipes;
    }
    std::ranges::stable_sort(sums, std::greater(), &HotspotRow::timeNs);
    return sums;
}

double totalNsOf(const HotspotRows& rows)
{
    double total = 0;
    for (const HotspotRow& row : rows) {
        total += row.timeNs;
    }
    return total;
}

void ChangeTally::add(const HotspotRows& now, double steps, const HotspotRows& baseline, double baselineSteps)
{
    const auto addSide = [this](const HotspotRows& rows, double divisor, HotspotChange::Side HotspotChange::* which) {
        for (const HotspotRow& row : rows) {
            HotspotChange& change =
                m_changes.try_emplace({row.name, row.shape}, HotspotChange{row.name, row.shape}).first->second;
            HotspotChange::Side& side = change.*which;
            addToList(side.implementation, row.implementation, ", ");
            side.count += static_cast<double>(row.count) / divisor;
            side.timeNs += row.timeNs / divisor;
        }
    };
    addSide(now, steps, &HotspotChange::now);
    addSide(baseline, baselineSteps, &HotspotChange::baseline);
}

std::vector<HotspotChange> ChangeTally::changes() const
{
    std::vector<HotspotChange> list;
    list.reserve(m_changes.size());
    for (const auto& [key, change] : m_changes) {
        list.push_back(change);
    }
    std::ranges::stable_sort(
        list, std::greater(), [](const HotspotChange& change) { return std::abs(change.differenceNs()); });
    return list;
}

} // namespace ks::profiles
