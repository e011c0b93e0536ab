#include "core/present/buffer_views.h"

#include "core/base/strings.h"
#include "core/present/report.h"
#include "core/present/units.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ks::present {
namespace {

std::size_t partsOf(std::size_t whole, std::size_t part)
{
    return (whole + part - 1) / part;
}

/// One slice as a grid. Where every channel is shown they lie side by side, each as a panel of its own, since
/// interleaved they would look like stripes.
struct SliceGrid {
    BufferGeometry geometry;
    BufferChoice choice;
    std::size_t count = 0;

    SliceGrid(const Buffer& buffer, const BufferChoice& chosen)
        : geometry(BufferGeometry::of(chosen.shape))
        , choice(chosen)
        , count(buffer.count)
    {
    }

    bool isInColour() const { return choice.mode == BufferMode::Picture && !choice.channel && geometry.channels > 1; }
    std::uint64_t panels() const { return choice.channel || isInColour() ? 1 : geometry.channels; }
    std::uint64_t columns() const { return geometry.width * panels(); }

    /// The elements of one place: all channels of a pixel in colour, and else one.
    template <class Take>
    void forEachAt(std::uint64_t y, std::uint64_t column, const Take& take) const
    {
        const std::uint64_t first = choice.channel.value_or(column / geometry.width);
        for (std::uint64_t channel = first; channel < (isInColour() ? geometry.channels : first + 1); ++channel) {
            if (const auto index = geometry.indexOf(choice.slice, y, column % geometry.width, channel); index < count) {
                take(index);
            }
        }
    }
};

/// The place that a tile shows.
struct TilePlace {
    std::uint32_t y = 0;
    std::uint32_t column = 0;
};

struct ValueRange {
    long double low = HUGE_VALL;
    long double high = -HUGE_VALL;

    void take(long double value)
    {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }

    float levelOf(long double value) const
    {
        return high > low ? static_cast<float>(std::clamp((value - low) / (high - low), 0.0L, 1.0L)) : 0.5F;
    }
};

/// A large slice has more places than the map has tiles. Each tile shows its first wrong place, or else its first one,
/// so that a single wrong value stays visible.
class BufferMapMaker {
public:
    BufferMapMaker(const Buffer& buffer, const BufferChoice& choice, std::size_t side)
        : m_buffer(buffer)
        , m_grid(buffer, choice)
        , m_across(partsOf(m_grid.columns(), side))
        , m_down(partsOf(m_grid.geometry.height, side))
    {
        m_map.columns = partsOf(m_grid.columns(), m_across);
        m_map.rows = partsOf(m_grid.geometry.height, m_down);
        m_map.tiles.resize(m_map.columns * m_map.rows);
    }

    HeatMap make() &&
    {
        choosePlaces();
        if (m_grid.choice.mode == BufferMode::Picture) {
            paintPixels();
        } else {
            shadeLevels();
        }
        label();
        return std::move(m_map);
    }

private:
    void choosePlaces()
    {
        m_places.reserve(m_map.tiles.size());
        for (std::size_t tile = 0; tile < m_map.tiles.size(); ++tile) {
            m_places.push_back({static_cast<std::uint32_t>(tile / m_map.columns * m_down),
                static_cast<std::uint32_t>(tile % m_map.columns * m_across)});
        }
        const BufferGeometry& geometry = m_grid.geometry;
        for (std::uint32_t y = 0; m_buffer.isWrong && y < geometry.height; ++y) {
            for (std::uint32_t column = 0; column < m_grid.columns(); ++column) {
                const std::size_t tile = y / m_down * m_map.columns + column / m_across;
                m_grid.forEachAt(y, column, [&](std::size_t index) {
                    if (!m_map.tiles[tile].faulty && m_buffer.isWrong(index)) {
                        m_map.tiles[tile].faulty = true;
                        m_places[tile] = {y, column};
                    }
                });
            }
        }
    }

    template <class Take>
    void forEachShown(const Take& take)
    {
        for (std::size_t tile = 0; tile < m_places.size(); ++tile) {
            m_grid.forEachAt(
                m_places[tile].y, m_places[tile].column, [&](std::size_t index) { take(m_map.tiles[tile], index); });
        }
    }

    /// What a tile's level stands for. Wrong values are often the poison pattern, and would flatten the rest.
    long double measureOf(const HeatMap::Tile& tile, std::size_t index) const
    {
        if (m_grid.choice.mode != BufferMode::Errors) {
            return tile.faulty ? NAN : m_buffer.value(index);
        }
        return tile.faulty ? std::abs(m_buffer.value(index) - m_buffer.expected(index).number.value_or(NAN)) : NAN;
    }

    void shadeLevels()
    {
        forEachShown([this](HeatMap::Tile& tile, std::size_t index) { m_range.take(measureOf(tile, index)); });
        forEachShown([this](HeatMap::Tile& tile, std::size_t index) {
            if (const long double measure = measureOf(tile, index); std::isfinite(measure)) {
                tile = {.level = m_range.levelOf(measure)};
            }
        });
        for (const double level : {0.0, 0.5, 1.0}) {
            if (m_range.high > m_range.low || (m_range.high == m_range.low && level == 0.5)) {
                m_map.levelTicks.emplace_back(
                    level, numberText(static_cast<double>(m_range.low + level * (m_range.high - m_range.low)), 5));
            }
        }
    }

    /// Which of red, green, blue and opacity a channel is.
    std::size_t roleOf(std::size_t index) const
    {
        const BufferGeometry& geometry = m_grid.geometry;
        const std::size_t channel =
            (geometry.planar ? index / (geometry.width * geometry.height) : index) % geometry.channels;
        return m_buffer.channels.size() == geometry.channels ? std::string_view("RGBA").find(m_buffer.channels[channel])
                                                             : channel;
    }

    void paintPixels()
    {
        constexpr std::size_t opacity = 3;
        bool anyOpaque = false;
        forEachShown([&](HeatMap::Tile& tile, std::size_t index) {
            if (m_grid.isInColour() && roleOf(index) == opacity) {
                anyOpaque = anyOpaque || m_buffer.value(index) > 0;
            } else {
                m_range.take(measureOf(tile, index));
            }
        });
        if (m_buffer.white || (m_range.low >= 0 && m_range.high <= 1)) {
            m_range = {0, m_buffer.white.value_or(1)};
        }
        forEachShown([&](HeatMap::Tile& tile, std::size_t index) {
            const long double value = m_buffer.value(index);
            const auto strength =
                static_cast<std::uint8_t>(std::isnan(value) ? 0 : std::lround(255 * m_range.levelOf(value)));
            auto pixel = tile.pixel.value_or(std::array<std::uint8_t, 4>{0, 0, 0, 255});
            if (!m_grid.isInColour()) {
                pixel = {strength, strength, strength, 255};
            } else if (roleOf(index) != opacity || anyOpaque) {
                // Kernels often leave the fourth channel at 0, and the picture would be blank.
                pixel.at(roleOf(index)) = strength;
            }
            tile.pixel = pixel;
        });
        m_map.tileAspect = static_cast<double>(m_across) / static_cast<double>(m_down);
    }

    static AxisTicks ticksOver(std::size_t tiles, std::size_t placesOfTile, std::uint64_t period)
    {
        AxisTicks ticks;
        for (std::size_t tile = 0; tile < tiles; tile += std::bit_ceil(partsOf(tiles, 8))) {
            ticks.emplace_back(tile, std::to_string(tile * placesOfTile % period));
        }
        return ticks;
    }

    Text legend() const
    {
        std::vector<Text> parts;
        if (m_grid.choice.mode == BufferMode::Errors) {
            parts.push_back(Text::tr("The size of each error. Right elements are blank."));
        } else if (m_grid.choice.mode == BufferMode::Picture) {
            parts.push_back(Text::tr("Black is %1, and white is %2.", numberText(static_cast<double>(m_range.low), 5),
                numberText(static_cast<double>(m_range.high), 5)));
        }
        if (std::ranges::any_of(m_map.tiles, &HeatMap::Tile::faulty)) {
            parts.push_back(Text::tr("Red tiles hold wrong elements."));
        }
        if (m_grid.panels() > 1) {
            parts.push_back(Text::tr("The %1 channels lie side by side.", m_grid.panels()));
        }
        if (m_grid.geometry.slices > 1) {
            parts.push_back(Text::tr("This is slice %1 of 0 to %2.", m_grid.choice.slice, m_grid.geometry.slices - 1));
        }
        if (m_across * m_down > 1) {
            parts.push_back(Text::tr(
                "A tile stands for %1 x %2 elements, and shows its first, or its first wrong one.", m_across, m_down));
        }
        const BufferGeometry whole = BufferGeometry::of(m_buffer.shape);
        if (const std::uint64_t all = whole.slices * whole.height * whole.width * whole.channels;
            m_buffer.count < all) {
            parts.push_back(
                Text::tr("Only the first %1 of %2 elements are shown.", countText(m_buffer.count), countText(all)));
        }
        return sentences(parts);
    }

    void label()
    {
        m_map.title = Text::of(m_buffer.name);
        m_map.xLabel = Text::tr("Element in its row of %1", m_grid.geometry.width);
        m_map.yLabel = Text::tr("Row");
        m_map.xTicks = ticksOver(m_map.columns, m_across, m_grid.geometry.width);
        m_map.yTicks = ticksOver(m_map.rows, m_down, m_grid.geometry.height);
        m_map.legend = legend();
        m_map.tip = [buffer = m_buffer, grid = m_grid,
                        places = std::make_shared<const std::vector<TilePlace>>(std::move(m_places))](
                        std::size_t tile) {
            std::vector<Text> parts;
            grid.forEachAt((*places)[tile].y, (*places)[tile].column, [&](std::size_t index) {
                const std::string value = buffer.cell(index).text;
                parts.push_back(buffer.isWrong && buffer.isWrong(index)
                        ? Text::tr("%1 is %2, not %3", buffer.nameOf(index), value, buffer.expected(index).text)
                        : Text::tr("%1 is %2", buffer.nameOf(index), value));
            });
            return clauses(parts);
        };
    }

    const Buffer& m_buffer;
    SliceGrid m_grid;
    std::size_t m_across;
    std::size_t m_down;
    HeatMap m_map;
    std::vector<TilePlace> m_places;
    ValueRange m_range;
};

} // namespace

HeatMap mapOf(const Buffer& buffer, const BufferChoice& choice, std::size_t side)
{
    return BufferMapMaker(buffer, choice, side).make();
}

Table gridOf(const Buffer& buffer, const BufferChoice& choice)
{
    constexpr std::uint64_t mostColumns = 512;
    const BufferGeometry geometry = BufferGeometry::of(choice.shape);
    const std::uint64_t channels = choice.channel ? 1 : geometry.channels;
    const std::uint64_t width = std::min(geometry.width, mostColumns / channels);
    // A row that is too long for the table goes on in the next.
    const std::uint64_t linesOfRow = partsOf(geometry.width, width);
    Table table{.name = "grid", .title = Text::of(buffer.name), .rows = geometry.height * linesOfRow};
    table.columns.push_back({Text::tr("Row"), ColumnStyle::Numeric, [=](std::size_t line) {
                                 const std::string from = ", +" + std::to_string(line % linesOfRow * width);
                                 return Cell(
                                     std::to_string(line / linesOfRow) + (linesOfRow > 1 ? from : ""), Severity::Note)
                                     .sortedBy(line);
                             }});
    const auto shared = std::make_shared<const Buffer>(buffer);
    for (std::uint64_t column = 0; column < width * channels; ++column) {
        const std::uint64_t channel = choice.channel.value_or(column % channels);
        const std::string heading =
            std::to_string(column / channels) + (channels > 1 ? "." + std::to_string(channel) : "");
        table.columns.push_back({Text::of(heading), ColumnStyle::Numeric, [=, slice = choice.slice](std::size_t line) {
                                     const std::uint64_t x = line % linesOfRow * width + column / channels;
                                     const std::uint64_t index = geometry.indexOf(slice, line / linesOfRow, x, channel);
                                     return x < geometry.width && index < shared->count ? shared->cell(index) : Cell();
                                 }});
    }
    return table;
}

} // namespace ks::present
