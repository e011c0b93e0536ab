#include "core/kernels/tuning/tuning_map.h"

#include "core/kernels/tuning/parameter_effects.h"
#include "core/kernels/tuning/tuning_report.h"

#include <cmath>
#include <map>

namespace ks::kernels {
namespace {

/// Neighbouring values share a tile where there are very many.
class Side {
public:
    explicit Side(const TuningAxis& axis)
        : m_name(axis.name)
    {
        constexpr std::size_t mostTiles = 256;
        constexpr std::size_t mostTicks = 12;
        const std::size_t count = axis.values.size();
        m_tiles = std::clamp<std::size_t>(count, 1, mostTiles);
        for (std::size_t index = 0; index < count; ++index) {
            m_positions[axis.values[index]] = index * m_tiles / count;
            if (index % ((count + mostTicks - 1) / mostTicks) == 0) {
                m_ticks.emplace_back(
                    m_positions[axis.values[index]], axis.values[index].empty() ? "–" : axis.values[index]);
            }
        }
    }

    std::size_t tiles() const { return m_tiles; }
    const auto& ticks() const { return m_ticks; }

    std::optional<std::size_t> positionOf(const Configuration& configuration) const
    {
        // A map of one parameter has a single row, which holds everything.
        if (m_positions.empty()) {
            return 0;
        }
        const auto found = m_positions.find(valueOn(configuration, m_name));
        return found != m_positions.end() ? std::optional(found->second) : std::nullopt;
    }

private:
    std::string m_name;
    std::size_t m_tiles = 1;
    std::map<std::string, std::size_t> m_positions;
    present::AxisTicks m_ticks;
};

/// Removes the axis with this name. Without one, it takes the first, but `spared` only as the last.
TuningAxis take(std::vector<TuningAxis>& axes, const std::string& name, const std::string& spared)
{
    const auto chosen = std::ranges::max_element(
        axes, {}, [&](const TuningAxis& axis) { return std::tuple(axis.name == name, axis.name != spared); });
    if (chosen == axes.end()) {
        return {};
    }
    TuningAxis axis = std::move(*chosen);
    axes.erase(chosen);
    return axis;
}

/// Light is fast. Ratios count, not differences, or one slow configuration would flatten the rest.
void shade(present::HeatMap& map, const std::vector<const Trial*>& best, const Tuning& tuning)
{
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const Trial* trial : best) {
        if (trial && trial->status == TrialStatus::Ok) {
            low = std::min(low, trial->score);
            high = std::max(high, trial->score);
        }
    }
    const auto scaled = [&](double score) { return low > 0 ? std::log(score) : score; };
    const double range = high > low ? scaled(high) - scaled(low) : 0;
    for (const Trial* trial : best) {
        present::HeatMap::Tile& tile =
            map.tiles.emplace_back(present::HeatMap::Tile{.faulty = trial && trial->status != TrialStatus::Ok});
        if (trial && !tile.faulty) {
            tile.level = range > 0 ? static_cast<float>((scaled(high) - scaled(trial->score)) / range) : 1;
        }
    }
    if (range > 0) {
        map.levelTicks = {{0, scoreCell(tuning, high).text},
            {0.5, scoreCell(tuning, low > 0 ? std::sqrt(low * high) : (low + high) / 2).text}};
    }
    if (high >= low) {
        map.levelTicks.emplace_back(1, scoreCell(tuning, low).text);
    }
}

} // namespace

TuningMap tuningMap(const std::shared_ptr<const Tuning>& tuning, const std::string& across, const std::string& down)
{
    TuningMap made{{.title = Text::tr("Heat map"), .legend = Text::tr("The map needs results with different values.")}};
    std::vector<TuningAxis> axes = axesOf(tuning->trials);
    for (TuningAxis& axis : axes) {
        if (std::ranges::any_of(
                tuning->trials, [&](const Trial& trial) { return valueOn(trial.configuration, axis.name).empty(); })
            && std::ranges::count(axis.values, "") == 0) {
            axis.values.insert(axis.values.begin(), "");
        }
    }
    std::erase_if(axes, [](const TuningAxis& axis) { return axis.values.size() < 2; });
    if (axes.empty()) {
        return made;
    }
    std::ranges::transform(axes, std::back_inserter(made.axes), &TuningAxis::name);
    const std::vector<ParameterEffect> effects = effectsOf(*tuning, axes);
    std::ranges::stable_sort(axes, std::greater(), [&](const TuningAxis& axis) {
        const auto effect =
            std::ranges::find(effects, axis.name, [](const ParameterEffect& each) { return each.axis.name; });
        return std::pair(effect != effects.end() ? effect->factor : 0, axis.values.size());
    });
    const TuningAxis x = take(axes, across, down);
    const TuningAxis y = take(axes, down, {});
    const Side columns(x);
    const Side rows(y);
    made.across = x.name;
    made.down = y.name;
    present::HeatMap& map = made.map;
    map.xLabel = Text::of(x.name);
    map.yLabel = Text::of(y.name);
    map.columns = columns.tiles();
    map.rows = rows.tiles();
    map.xTicks = columns.ticks();
    map.yTicks = rows.ticks();

    std::vector<const Trial*> best(map.columns * map.rows);
    for (const Trial& trial : tuning->trials) {
        const auto column = columns.positionOf(trial.configuration);
        if (const auto row = rows.positionOf(trial.configuration); row && column) {
            const Trial*& held = best[*row * map.columns + *column];
            if (!held || std::tie(trial.status, trial.score) < std::tie(held->status, held->score)) {
                held = &trial;
            }
        }
    }
    shade(map, best, *tuning);
    for (const Trial* trial : best) {
        made.configurations.push_back(
            trial && trial->status == TrialStatus::Ok ? std::optional(trial->configuration) : std::nullopt);
    }
    map.legend = std::ranges::any_of(map.tiles, &present::HeatMap::Tile::faulty)
        ? Text::tr("The best result at each tile; lighter is faster. At red tiles nothing worked.")
        : Text::tr("The best result at each tile; lighter is faster.");
    map.tip = [tuning, best = std::move(best)](std::size_t tile) {
        const Trial* trial = best[tile];
        if (!trial) {
            return Text::tr("not tried");
        }
        return Text::tr("%1: %2", configurationText(trial->configuration),
            trial->status == TrialStatus::Ok ? Text::of(scoreCell(*tuning, trial->score).text) : trial->message);
    };
    return made;
}

} // namespace ks::kernels
