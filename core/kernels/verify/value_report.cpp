#include "core/kernels/verify/value_report.h"

#include "core/base/strings.h"
#include "core/present/units.h"

#include <bit>
#include <cmath>

namespace ks::kernels {
namespace {

/// One buffer as far as it was read back, beside what was expected of it.
class Values {
public:
    Values(const std::shared_ptr<const VerifiedRun>& run, std::size_t index)
        : m_plan(present::partOfShared(run, run->launch.plan.buffers[index]))
        , m_got(run->ran.buffers[index].bytes)
    {
        if (run->ran.buffers[index].mismatches.value_or(tensor::Mismatches()).count > 0) {
            const runtime::Contents& wanted = m_plan->expected->values;
            m_wanted = wanted.data
                ? wanted.data
                : std::make_shared<const std::string>(runtime::materialise(wanted, m_plan->type, count()));
        }
    }

    const runtime::BufferPlan& plan() const { return *m_plan; }
    std::size_t count() const { return m_got.size() / tensor::sizeOf(m_plan->type); }
    tensor::Number at(std::size_t index) const { return tensor::loadElement(m_plan->type, gotElement(index)); }

    bool isWrong(std::size_t index) const
    {
        return m_wanted
            && !tensor::elementPasses(m_plan->type, gotElement(index), m_plan->expectedType(), wantedElement(index),
                m_plan->expected->tolerance);
    }

    present::Cell got(std::size_t index) const
    {
        return cellOf(m_plan->type, gotElement(index), isWrong(index) ? Severity::Error : Severity::None);
    }
    /// For a wrong element.
    present::Cell wanted(std::size_t index) const
    {
        return cellOf(m_plan->expectedType(), wantedElement(index), Severity::None);
    }

    /// "out[2,5]", outermost first.
    std::string nameOf(std::uint64_t index) const
    {
        std::vector<std::uint64_t> position = m_plan->shape;
        for (std::size_t axis = position.size(); axis-- > 0;) {
            position[axis] = index % m_plan->shape[axis];
            index /= m_plan->shape[axis];
        }
        return m_plan->name + bracketed(position);
    }

private:
    const char* gotElement(std::size_t index) const { return &m_got[index * tensor::sizeOf(m_plan->type)]; }
    const char* wantedElement(std::size_t index) const
    {
        return &(*m_wanted)[index * tensor::sizeOf(m_plan->expectedType())];
    }

    static present::Cell cellOf(tensor::ElementType type, const char* element, Severity severity)
    {
        const tensor::Number value = tensor::loadElement(type, element);
        present::Cell cell(tensor::elementText(type, element), severity);
        return std::isnan(value) ? cell : std::move(cell).sortedBy(value);
    }

    std::shared_ptr<const runtime::BufferPlan> m_plan;
    std::string_view m_got;
    /// Only where some are wrong.
    std::shared_ptr<const std::string> m_wanted;
};

present::Table valueTable(const std::vector<Values>& buffers)
{
    present::Table table{valueTableName, Text::tr("Values"), Text::tr("The launch has no buffers.")};
    table.columns.push_back(
        {Text::of("#"), present::ColumnStyle::Numeric, [](std::size_t row) { return present::Cell(row); }});
    for (const Values& values : buffers) {
        table.rows = std::max(table.rows, values.count());
        table.columns.push_back({Text::of(values.plan().name), present::ColumnStyle::Numeric,
            [values](std::size_t row) { return row < values.count() ? values.got(row) : present::Cell(); }});
    }
    return table;
}

present::Table wrongTable(const std::vector<Values>& buffers)
{
    using Element = std::pair<std::uint32_t, std::uint32_t>;
    std::vector<Element> wrong;
    for (std::size_t buffer = 0; buffer < buffers.size(); ++buffer) {
        for (std::size_t index = 0; index < buffers[buffer].count(); ++index) {
            if (buffers[buffer].isWrong(index)) {
                wrong.emplace_back(buffer, index);
            }
        }
    }
    return present::TableOf<Element>("wrong", Text::tr("Wrong"), std::move(wrong))
        .code(Text::tr("Element"),
            [buffers](const Element& each) {
                return present::Cell(buffers[each.first].nameOf(each.second)).sortedBy(each.second);
            })
        .number(Text::tr("Is"), [buffers](const Element& each) { return buffers[each.first].got(each.second); })
        .number(
            Text::tr("Expected"), [buffers](const Element& each) { return buffers[each.first].wanted(each.second); })
        .build(Text::tr("The wrong elements lie past the part that is shown. Save the buffers to see them."));
}

/// How elements lie in rows, and how many of them one tile stands for.
struct Tiling {
    std::size_t width = 1;
    std::size_t height = 1;
    std::size_t across = 1;
    std::size_t down = 1;
    std::size_t columns = 1;

    static std::size_t partsOf(std::size_t whole, std::size_t part) { return (whole + part - 1) / part; }

    static Tiling of(const Values& values, std::size_t side)
    {
        const runtime::BufferPlan& plan = values.plan();
        const auto root = static_cast<std::size_t>(std::lround(std::sqrt(plan.count)));
        Tiling tiling{root * root == plan.count ? root : std::bit_ceil(root)};
        if (plan.image && plan.image->rank() > 1) {
            tiling.width = plan.image->width * plan.image->channels();
        } else if (plan.shape.size() > 1 && plan.shape.back() > 1) {
            tiling.width = plan.shape.back();
        }
        tiling.width = std::min(tiling.width, values.count());
        tiling.height = partsOf(values.count(), tiling.width);
        tiling.across = partsOf(tiling.width, side);
        tiling.down = partsOf(tiling.height, side);
        tiling.columns = partsOf(tiling.width, tiling.across);
        return tiling;
    }

    std::size_t tileOf(std::size_t element) const
    {
        return element / width / down * columns + element % width / across;
    }
};

present::AxisTicks ticksOver(std::size_t tiles, std::size_t elementsOfTile)
{
    present::AxisTicks ticks;
    for (std::size_t tile = 0; tile < tiles; tile += std::bit_ceil(Tiling::partsOf(tiles, 6))) {
        ticks.emplace_back(tile, std::to_string(tile * elementsOfTile));
    }
    return ticks;
}

Text legendOf(const Values& values, const Tiling& tiling, bool anyWrong)
{
    std::vector<Text> parts;
    if (anyWrong) {
        parts.push_back(Text::tr("Red tiles hold wrong elements."));
    }
    if (tiling.across * tiling.down > 1) {
        parts.push_back(Text::tr("A tile stands for %1 x %2 elements, and shows its first, or its first wrong one.",
            tiling.across, tiling.down));
    }
    if (values.count() < values.plan().count) {
        parts.push_back(Text::tr("Only the first %1 of %2 elements are shown.", present::countText(values.count()),
            present::countText(values.plan().count)));
    }
    return present::sentences(parts);
}

/// The colour levels to label: three for a range of values, one for a constant, and none without a finite value.
std::vector<double> legendLevels(tensor::Number low, tensor::Number high)
{
    if (high > low) {
        return {0.0, 0.5, 1.0};
    }
    if (high == low) {
        return {0.5};
    }
    return {};
}

/// A large buffer has more elements than the map has tiles. Each tile shows its first wrong element, or else its first
/// one, so that a single wrong value stays visible. Colours span the values of the tiles that are right.
present::HeatMap mapOf(const Values& values, std::size_t side)
{
    const Tiling tiling = Tiling::of(values, side);
    present::HeatMap map{.title = Text::of(values.plan().name),
        .xLabel = Text::tr("Element in its row of %1", tiling.width),
        .yLabel = Text::tr("Row"),
        .columns = tiling.columns,
        .rows = Tiling::partsOf(tiling.height, tiling.down)};
    map.tiles.resize(map.columns * map.rows);
    std::vector<std::optional<std::size_t>> shown(map.tiles.size());
    for (std::size_t index = 0; index < values.count(); ++index) {
        const std::size_t tile = tiling.tileOf(index);
        const bool firstWrong = !map.tiles[tile].faulty && values.isWrong(index);
        if (firstWrong || !shown[tile]) {
            shown[tile] = index;
            map.tiles[tile].faulty = firstWrong;
        }
    }
    // Wrong values are often the poison pattern, and would flatten the rest.
    const auto counts = [&](std::size_t tile) {
        return shown[tile] && !map.tiles[tile].faulty && std::isfinite(values.at(*shown[tile]));
    };
    tensor::Number low = HUGE_VALL;
    tensor::Number high = -HUGE_VALL;
    for (std::size_t tile = 0; tile < shown.size(); ++tile) {
        if (counts(tile)) {
            low = std::min(low, values.at(*shown[tile]));
            high = std::max(high, values.at(*shown[tile]));
        }
    }
    for (std::size_t tile = 0; tile < shown.size(); ++tile) {
        if (counts(tile)) {
            map.tiles[tile].level =
                high > low ? static_cast<float>((values.at(*shown[tile]) - low) / (high - low)) : 0.5F;
        }
    }
    for (const double level : legendLevels(low, high)) {
        map.levelTicks.emplace_back(level, present::numberText(static_cast<double>(low + level * (high - low)), 5));
    }
    map.xTicks = ticksOver(map.columns, tiling.across);
    map.yTicks = ticksOver(map.rows, tiling.down);
    map.legend = legendOf(values, tiling, std::ranges::any_of(map.tiles, &present::HeatMap::Tile::faulty));
    map.tip = [values, shown = std::move(shown)](std::size_t tile) {
        if (!shown[tile]) {
            return Text();
        }
        const std::size_t index = *shown[tile];
        return values.isWrong(index)
            ? Text::tr("%1 is %2, not %3", values.nameOf(index), values.got(index).text, values.wanted(index).text)
            : Text::tr("%1 is %2", values.nameOf(index), values.got(index).text);
    };
    return map;
}

/// Heat maps come in this order: faulty buffers, verified ones, other outputs, inputs.
int interestRankOf(const VerifiedRun& run, std::size_t buffer)
{
    if (!run.faultsOf(buffer).empty()) {
        return 0;
    }
    if (run.ran.buffers[buffer].mismatches) {
        return 1;
    }
    return run.ran.buffers[buffer].writable ? 2 : 3;
}

} // namespace

void keepShownPart(VerifiedRun& run)
{
    for (runtime::BufferOutcome& buffer : run.ran.buffers) {
        buffer.bytes.resize(std::min(buffer.bytes.size(), shownBytesOfBuffer));
        buffer.bytes.shrink_to_fit();
    }
}

void addValues(present::Report& report, const std::shared_ptr<const VerifiedRun>& run, std::size_t mapSide)
{
    std::vector<Values> buffers;
    std::multimap<int, std::size_t> byInterest;
    for (std::size_t index = 0; index < run->ran.buffers.size(); ++index) {
        if (buffers.emplace_back(run, index).count() > 0) {
            byInterest.emplace(interestRankOf(*run, index), index);
        }
    }
    if (run->verified() == false) {
        report.tables.push_back(wrongTable(buffers));
    }
    report.tables.push_back(valueTable(buffers));
    for (const auto& [interest, index] : byInterest) {
        report.maps.push_back(mapOf(buffers[index], mapSide));
    }
}

} // namespace ks::kernels
