#include "core/kernels/tuning/space.h"

#include "core/base/strings.h"

#include <algorithm>

// A space can hold millions of configurations, so each is kept as one number: a point, with a digit for each define and
// then three for the local size. As the local size has the last digits, sorting the points puts those that share a
// build next to each other.

namespace ks::kernels {
namespace {

Result<> checkPointsFit(const Lattice& lattice)
{
    std::uint64_t count = 1;
    for (const std::uint64_t radix : lattice.radices) {
        if (count > INT64_MAX / radix) {
            return fail(ErrorKind::Limit,
                Text::tr("tune: its lists have more combinations than 64 bits can count; list fewer values"));
        }
        count *= radix;
    }
    return {};
}

/// In sorted sizes; their number, if it is not among them.
std::uint64_t positionIn(const runtime::WorkSize& sizes, std::uint64_t size)
{
    const auto found = std::ranges::lower_bound(sizes, size);
    return found != sizes.end() && *found == size ? static_cast<std::uint64_t>(found - sizes.begin()) : sizes.size();
}

} // namespace

std::vector<std::uint64_t> Lattice::digitsOf(Point point) const
{
    std::vector<std::uint64_t> digits(radices.size());
    for (std::size_t axis = radices.size(); axis-- > 0; point /= radices[axis]) {
        digits[axis] = point % radices[axis];
    }
    return digits;
}

Lattice::Point Lattice::pointOf(const std::vector<std::uint64_t>& digits) const
{
    Point point = 0;
    for (std::size_t axis = 0; axis < radices.size(); ++axis) {
        point = point * radices[axis] + digits[axis];
    }
    return point;
}

bool Lattice::contains(Point point) const
{
    return std::ranges::binary_search(points, point);
}

Result<TuningSpace> TuningSpace::of(const LaunchFile& launch, const runtime::DeviceInfo& device, const Task& task)
{
    const TuneSpec tune = launch.tune.value_or(TuneSpec{.local = armcl::TunerMode::Normal});
    TuningSpace space;
    for (const auto& [name, values] : tune.defines) {
        space.m_defines.push_back({name, values});
        auto& positions = space.m_positions.emplace_back();
        for (std::uint64_t position = 0; const std::string& value : values) {
            positions.emplace(value, position++);
        }
        space.m_lattice.radices.push_back(values.size());
    }
    KS_CHECK(checkPointsFit(space.m_lattice));
    KS_TRY(enumeration, enumerate(launch, tune, space.m_defines, device, task));

    std::vector<std::uint64_t> localDigits(enumeration.locals.size());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto sizeOn = [axis](const runtime::WorkSize& local) { return axis < local.size() ? local[axis] : 0; };
        std::set<std::uint64_t> sizes{0};
        for (const auto& [local, index] : enumeration.locals) {
            sizes.insert(sizeOn(local));
        }
        space.m_local.at(axis).assign(sizes.begin(), sizes.end());
        space.m_lattice.radices.push_back(sizes.size());
        for (const auto& [local, index] : enumeration.locals) {
            localDigits[index] = localDigits[index] * sizes.size() + positionIn(space.m_local.at(axis), sizeOn(local));
        }
    }
    KS_CHECK(checkPointsFit(space.m_lattice));
    std::vector<Lattice::Point>& points = space.m_lattice.points;
    for (const auto& [combination, local] : enumeration.found) {
        points.push_back(combination * space.pointsOfOneBuild() + localDigits[local]);
    }
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());

    KS_SET(space.m_untuned, untunedOf(launch));
    space.m_untuned.local = normalisedLocal(space.m_untuned.local, launch);
    Scope scope = scopeOf(launch, space.m_untuned.defines);
    scope.setLocal(space.m_untuned.local);
    space.m_allowsUntuned =
        std::ranges::none_of(tune.constraints, [&](const Formula& each) { return scope.integer(each) == 0; });
    return space;
}

void TuningSpace::narrowTo(const Shard& shard)
{
    std::vector<Lattice::Point>& points = m_lattice.points;
    const auto startsBuild = [&](std::size_t index) {
        return index == 0 || points[index] / pointsOfOneBuild() != points[index - 1] / pointsOfOneBuild();
    };
    std::uint64_t builds = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (startsBuild(index)) {
            ++builds;
        }
    }
    std::vector<Lattice::Point> own;
    for (std::size_t index = 0, turn = 0; index < points.size(); ++index) {
        if (builds < shard.count || startsBuild(index)) {
            ++turn;
        }
        if (turn % shard.count == shard.index) {
            own.push_back(points[index]);
        }
    }
    const bool untunedIsApart = !find(m_untuned);
    points = std::move(own);
    // An untuned launch that is none of the points goes to shard 0.
    const bool ownsUntuned = untunedIsApart ? shard.index == 0 : find(m_untuned).has_value();
    m_allowsUntuned = m_allowsUntuned && ownsUntuned;
}

std::uint64_t TuningSpace::size() const
{
    if (m_allowsUntuned && !find(m_untuned)) {
        return m_lattice.points.size() + 1;
    }
    return m_lattice.points.size();
}

std::uint64_t TuningSpace::pointsOfOneBuild() const
{
    return m_local[0].size() * m_local[1].size() * m_local[2].size();
}

Configuration TuningSpace::at(Lattice::Point point) const
{
    const std::vector<std::uint64_t> digits = m_lattice.digitsOf(point);
    Configuration configuration;
    for (std::size_t axis = 0; axis < m_defines.size(); ++axis) {
        configuration.defines[m_defines[axis].name] = m_defines[axis].values[digits[axis]];
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
        configuration.local.push_back(m_local.at(axis)[digits[m_defines.size() + axis]]);
    }
    std::erase(configuration.local, 0);
    return configuration;
}

std::optional<Lattice::Point> TuningSpace::find(const Configuration& configuration) const
{
    std::vector<std::uint64_t> digits;
    digits.reserve(m_lattice.radices.size());
    for (std::size_t axis = 0; axis < m_defines.size(); ++axis) {
        const auto found = m_positions[axis].find(valueOn(configuration, m_defines[axis].name));
        digits.push_back(found != m_positions[axis].end() ? found->second : m_lattice.radices[axis]);
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
        digits.push_back(
            positionIn(m_local.at(axis), axis < configuration.local.size() ? configuration.local[axis] : 0));
    }
    const bool inside =
        configuration.defines.size() == m_defines.size() && std::ranges::equal(digits, m_lattice.radices, std::less());
    if (!inside || !m_lattice.contains(m_lattice.pointOf(digits))) {
        return std::nullopt;
    }
    return m_lattice.pointOf(digits);
}

} // namespace ks::kernels
