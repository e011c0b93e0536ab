#include "core/kernels/tuning/space.h"

#include "core/base/strings.h"
#include "core/kernels/launch/dispatch_planner.h"
#include "core/kernels/launch/launch_rules.h"

#include <algorithm>

// A space can hold millions of configurations, so each is kept as one number: a point, with a digit for each define and
// then three for the local size. The points are found by a depth-first walk over the defines' values. A constraint is
// tested at the first depth at which all its names have values, which cuts off whole subtrees early. As the local size
// has the last digits, sorting the points puts those that share a build next to each other.

namespace ks::kernels {
namespace {

Failure tooMany(std::uint64_t limit)
{
    return fail(ErrorKind::Limit, Text::tr("tune: more than %1 configurations; list fewer values", limit));
}

/// A window's dispatches have three dimensions, so [8] and [8, 1, 1] are one size there.
runtime::WorkSize normalised(runtime::WorkSize local, const LaunchFile& launch)
{
    const bool windows = std::ranges::none_of(launch.steps, [](const StepSpec& step) { return step.window.empty(); });
    if (windows && !local.empty()) {
        local.resize(3, 1);
    }
    return local;
}

/// Tries each define's values in turn, and tests each constraint as soon as its names have values.
class Enumeration {
public:
    /// The position among the combinations of defines, and among `locals`.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> found;
    std::map<runtime::WorkSize, std::uint32_t> locals;

    Enumeration(const LaunchFile& launch, const TuneSpec& tune, const std::vector<TuningAxis>& axes,
        const runtime::DeviceInfo& device, const Task& task)
        : m_launch(launch)
        , m_tune(tune)
        , m_axes(axes)
        , m_device(device)
        , m_task(task)
        , m_scope(scopeOf(m_launch, {}))
        , m_due(axes.size() + 2)
    {
        // Here a define stands for all of its values, any of which may name another define.
        Scope every = m_scope;
        for (const TuningAxis& axis : axes) {
            every.names[axis.name] = joined(axis.values, " ");
            // So that the error for a misspelt name lists them all.
            m_scope.names[axis.name] = axis.values.front();
        }
        every.setLocal({1, 1, 1});
        for (const Formula& constraint : tune.constraints) {
            const std::set<std::string> used = namesUsedBy(constraint.text, every.names);
            std::size_t depth = axes.size();
            while (depth > 0 && !used.contains(axes[depth - 1].name)) {
                --depth;
            }
            const bool local = std::ranges::any_of(
                localAxisNames, [&](std::string_view name) { return used.contains(std::string(name)); });
            if (local) {
                depth = axes.size() + 1;
            }
            m_due[depth].push_back(constraint);
        }
    }

    Result<> descend(std::size_t depth, std::uint64_t combination)
    {
        KS_TRY(allowed, allows(depth));
        if (!allowed) {
            return {};
        }
        if (depth == m_axes.size()) {
            if (m_task.stopped()) {
                return cancelled();
            }
            return addLocalSizes(combination);
        }
        const TuningAxis& axis = m_axes[depth];
        for (std::size_t index = 0; index < axis.values.size(); ++index) {
            m_scope.names[axis.name] = axis.values[index];
            KS_CHECK(descend(depth + 1, combination * axis.values.size() + index));
        }
        return {};
    }

private:
    Result<bool> allows(std::size_t depth) const
    {
        for (const Formula& constraint : m_due[depth]) {
            KS_TRY(value, m_scope.integer(constraint));
            if (value == 0) {
                return false;
            }
        }
        return true;
    }

    /// Those that suit every kernel that shares the local size.
    Result<std::vector<runtime::WorkSize>> candidates(armcl::TunerMode mode)
    {
        // A global size may be rounded up to the local one.
        m_scope.setLocal({1, 1, 1});
        std::optional<std::vector<runtime::WorkSize>> common;
        for (const StepSpec& step : m_launch.steps) {
            if (step.local) {
                continue;
            }
            KS_TRY(global, globalSizeOf(step, m_scope));
            const auto [usable, fresh] = m_usable.try_emplace(global);
            if (fresh) {
                usable->second = armcl::usableLocalSizes(mode, global,
                    {.largest = m_device.largestGroup,
                        .largestSizes = m_device.largestGroupSizes,
                        .nonUniform = allowsNonUniformGroups(m_device, m_launch.options)});
            }
            if (common) {
                std::erase_if(*common, [&sizes = usable->second](const runtime::WorkSize& local) {
                    return std::ranges::count(sizes, local) == 0;
                });
            } else {
                common = usable->second;
            }
        }
        return common.value_or(std::vector<runtime::WorkSize>());
    }

    Result<std::vector<runtime::WorkSize>> localSizes()
    {
        if (const auto* mode = std::get_if<armcl::TunerMode>(&m_tune.local)) {
            return candidates(*mode);
        }
        const auto* listed = std::get_if<std::vector<Formulas>>(&m_tune.local);
        std::vector<runtime::WorkSize> sizes;
        for (const Formulas& formulas : listed ? std::span(*listed) : std::span(&m_launch.local, 1)) {
            KS_SET(sizes.emplace_back(), m_scope.sizes(formulas));
        }
        return sizes;
    }

    Result<> addLocalSizes(std::uint64_t combination)
    {
        KS_TRY(sizes, localSizes());
        for (const runtime::WorkSize& local : sizes) {
            if (!m_due.back().empty()) {
                m_scope.setLocal(local);
            }
            KS_TRY(allowed, allows(m_due.size() - 1));
            if (allowed) {
                found.emplace_back(
                    combination, locals.try_emplace(normalised(local, m_launch), locals.size()).first->second);
            }
        }
        if (found.size() > maxConfigurations) {
            return tooMany(maxConfigurations);
        }
        return {};
    }

    const LaunchFile& m_launch;
    const TuneSpec& m_tune;
    const std::vector<TuningAxis>& m_axes;
    const runtime::DeviceInfo& m_device;
    const Task& m_task;
    Scope m_scope;
    /// The constraints, by how many defines they need. The last entry holds those that need the local size.
    std::vector<Formulas> m_due;
    std::map<runtime::WorkSize, std::vector<runtime::WorkSize>> m_usable;
};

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

Result<TuningSpace> TuningSpace::of(const LaunchPlanner& planner, const runtime::DeviceInfo& device, const Task& task)
{
    const LaunchFile& launch = planner.file();
    const TuneSpec tune = launch.tune.value_or(TuneSpec{.local = armcl::TunerMode::Normal});
    TuningSpace space;
    const auto* listed = std::get_if<std::vector<Formulas>>(&tune.local);
    std::uint64_t combinations = listed ? listed->size() : 1;
    for (const auto& [name, values] : tune.defines) {
        space.m_defines.push_back({name, values});
        auto& positions = space.m_positions.emplace_back();
        for (std::uint64_t position = 0; const std::string& value : values) {
            positions.emplace(value, position++);
        }
        space.m_lattice.radices.push_back(values.size());
        combinations *= values.size();
        if (combinations > maxCombinations) {
            return tooMany(maxCombinations);
        }
    }
    Enumeration enumeration(launch, tune, space.m_defines, device, task);
    KS_CHECK(enumeration.descend(0, 0));

    std::vector<std::uint64_t> localDigits(enumeration.locals.size());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto sizeOn = [axis](const runtime::WorkSize& local) { return axis < local.size() ? local[axis] : 0; };
        std::set<std::uint64_t> sizes{0};
        for (const auto& [local, index] : enumeration.locals) {
            sizes.insert(sizeOn(local));
        }
        // A point must fit in 64 bits.
        if (sizes.size() > 8192) {
            return tooMany(8192);
        }
        space.m_local.at(axis).assign(sizes.begin(), sizes.end());
        space.m_lattice.radices.push_back(sizes.size());
        for (const auto& [local, index] : enumeration.locals) {
            localDigits[index] = localDigits[index] * sizes.size() + positionIn(space.m_local.at(axis), sizeOn(local));
        }
    }
    std::vector<Lattice::Point>& points = space.m_lattice.points;
    for (const auto& [combination, local] : enumeration.found) {
        points.push_back(combination * space.pointsOfOneBuild() + localDigits[local]);
    }
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());

    KS_SET(space.m_untuned, planner.untuned());
    space.m_untuned.local = normalised(space.m_untuned.local, launch);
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
