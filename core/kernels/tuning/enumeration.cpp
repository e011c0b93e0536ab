#include "core/kernels/tuning/enumeration.h"

#include "core/base/strings.h"
#include "core/kernels/launch/armcl/local_sizes.h"
#include "core/kernels/launch/dispatch_planner.h"
#include "core/kernels/launch/launch_rules.h"

namespace ks::kernels {
namespace {

// A depth-first walk over the defines' values. Three things keep it short where billions of combinations hold few valid
// ones. The defines are ordered so that constraints have all their values early. A constraint is tested at that depth,
// which cuts off whole subtrees. And before that depth it is tested on the ranges of the values that are still open.
class Enumeration {
public:
    Enumeration(const LaunchFile& launch, const TuneSpec& tune, const std::vector<TuningAxis>& axes,
        const runtime::DeviceInfo& device, const Task& task)
        : m_launch(launch)
        , m_tune(tune)
        , m_axes(axes)
        , m_device(device)
        , m_task(task)
        , m_scope(scopeOf(m_launch, {}))
    {
        std::vector<Constraint> constraints = readConstraints();
        orderAxes(constraints);
        scheduleTests(constraints);
    }

    Result<Enumerated> run()
    {
        KS_TRY(allowed, allows(m_ofNoDefine));
        if (allowed) {
            KS_CHECK(descend(0, 0));
        }
        return std::move(m_result);
    }

private:
    struct Constraint {
        Formula formula;
        std::set<std::size_t> axes;
        bool needsLocalSize = false;
    };

    static bool usesLocalSize(const std::set<std::string>& used)
    {
        return std::ranges::any_of(
            localAxisNames, [&](std::string_view name) { return used.contains(std::string(name)); });
    }

    /// One depth of the walk.
    struct Level {
        std::size_t axis = 0;
        /// What one step along its axis adds to a combination's position.
        std::uint64_t stride = 1;
        Formulas complete;
        Formulas partial;
        /// Of the names that get their values deeper down.
        ValueRanges open;
    };

    std::vector<Constraint> readConstraints()
    {
        // Here a define stands for all of its values, any of which may name another define.
        Scope every = m_scope;
        for (const TuningAxis& axis : m_axes) {
            every.names[axis.name] = joined(axis.values, " ");
            // So that the error for a misspelt name lists them all.
            m_scope.names[axis.name] = axis.values.front();
        }
        every.setLocal({1, 1, 1});
        std::vector<Constraint> constraints;
        for (const Formula& formula : m_tune.constraints) {
            const std::set<std::string> used = namesUsedBy(formula.text, every.names);
            Constraint& constraint = constraints.emplace_back(Constraint{formula});
            for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
                if (used.contains(m_axes[axis].name)) {
                    constraint.axes.insert(axis);
                }
            }
            constraint.needsLocalSize = usesLocalSize(used);
        }
        return constraints;
    }

    /// Next come the defines of the constraint that has the fewest combinations left open.
    void orderAxes(std::vector<Constraint> constraints)
    {
        std::vector<Level> unplaced(m_axes.size());
        for (std::size_t axis = m_axes.size(), stride = 1; axis-- > 0; stride *= m_axes[axis].values.size()) {
            unplaced[axis] = {.axis = axis, .stride = stride};
        }
        const auto openCombinations = [&](const Constraint& constraint) {
            double count = 1;
            for (const std::size_t axis : constraint.axes) {
                count *= static_cast<double>(m_axes[axis].values.size());
            }
            return count;
        };
        while (!constraints.empty()) {
            const std::set<std::size_t> next = std::ranges::min_element(constraints, {}, openCombinations)->axes;
            for (const std::size_t axis : next) {
                m_levels.push_back(*std::ranges::find(unplaced, axis, &Level::axis));
                std::erase_if(unplaced, [&](const Level& level) { return level.axis == axis; });
                std::ranges::for_each(constraints, [&](Constraint& each) { each.axes.erase(axis); });
            }
            std::erase_if(constraints, [](const Constraint& each) { return each.axes.empty(); });
        }
        m_levels.insert(m_levels.end(), unplaced.begin(), unplaced.end());
    }

    static ValueRange rangeOfAxis(const TuningAxis& axis)
    {
        ValueRange range{INT64_MAX, INT64_MIN};
        for (const std::string& text : axis.values) {
            const auto value = evaluate(text, {});
            if (!value) {
                return {};
            }
            range = {std::min(range.low, *value), std::max(range.high, *value)};
        }
        return range;
    }

    void scheduleTests(std::vector<Constraint>& constraints)
    {
        ValueRanges open;
        for (const TuningAxis& axis : m_axes) {
            open[axis.name] = rangeOfAxis(axis);
        }
        for (const std::string_view name : localAxisNames) {
            open[std::string(name)] = {1, INT32_MAX};
        }
        for (const Constraint& constraint : constraints) {
            if (constraint.needsLocalSize || constraint.axes.empty()) {
                (constraint.needsLocalSize ? m_ofLocalSize : m_ofNoDefine).push_back(constraint.formula);
            }
        }
        for (Level& level : m_levels) {
            open.erase(m_axes[level.axis].name);
            level.open = open;
            for (Constraint& constraint : constraints) {
                if (constraint.axes.erase(level.axis) > 0) {
                    const bool isComplete = constraint.axes.empty() && !constraint.needsLocalSize;
                    (isComplete ? level.complete : level.partial).push_back(constraint.formula);
                }
            }
        }
    }

    Result<> descend(std::size_t depth, std::uint64_t combination)
    {
        if (m_task.stopped()) {
            return cancelled();
        }
        if (depth == m_levels.size()) {
            return addLocalSizes(combination);
        }
        const Level& level = m_levels[depth];
        const TuningAxis& axis = m_axes[level.axis];
        const std::optional<Error> above = m_error;
        std::string& value = m_scope.names[axis.name];
        for (std::size_t index = 0; index < axis.values.size(); ++index) {
            value = axis.values[index];
            m_error = above;
            KS_TRY(allowed, allows(level.complete));
            m_tests += level.partial.size();
            if (allowed && std::ranges::all_of(level.partial, [&](const Formula& each) {
                    return mayHold(each.text, m_scope.names, level.open);
                })) {
                KS_CHECK(descend(depth + 1, combination + index * level.stride));
            }
        }
        return {};
    }

    Result<bool> allows(const Formulas& constraints)
    {
        if (m_tests > maxConstraintTests) {
            return fail(ErrorKind::Limit,
                Text::tr("tune: its constraints were tested %1 times without an end; list fewer values, or write "
                         "constraints on fewer names",
                    maxConstraintTests));
        }
        for (const Formula& constraint : constraints) {
            ++m_tests;
            const auto value = m_scope.integer(constraint);
            if (value == 0) {
                return false;
            }
            if (!value && !m_error) {
                m_error = value.error();
            }
        }
        return true;
    }

    /// Those that suit every kernel that shares the local size.
    Result<std::vector<runtime::WorkSize>> candidates(armcl::TunerMode mode)
    {
        std::optional<std::vector<runtime::WorkSize>> common;
        for (const StepSpec& step : m_launch.steps) {
            if (step.local) {
                continue;
            }
            KS_TRY(usable, usableFor(step, mode));
            if (common) {
                std::erase_if(*common,
                    [&usable](const runtime::WorkSize& local) { return std::ranges::count(usable, local) == 0; });
            } else {
                common = std::move(usable);
            }
        }
        return common.value_or(std::vector<runtime::WorkSize>());
    }

    Result<std::vector<runtime::WorkSize>> usableFor(const StepSpec& step, armcl::TunerMode mode)
    {
        m_scope.setLocal({1, 1, 1});
        // A global size may be rounded up to the local one, and then each candidate has its own to divide.
        const bool followsLocal = std::ranges::any_of(
            step.global, [this](const Formula& size) { return usesLocalSize(namesUsedBy(size.text, m_scope.names)); });
        const bool nonUniform = allowsNonUniformGroups(m_device, m_launch.options);
        KS_TRY(global, globalSizeOf(step, m_scope));
        const auto [known, fresh] = m_usable.try_emplace({global, followsLocal});
        if (fresh) {
            known->second = armcl::usableLocalSizes(mode, global,
                {.largest = m_device.largestGroup,
                    .largestSizes = m_device.largestGroupSizes,
                    .nonUniform = nonUniform || followsLocal});
        }
        std::vector<runtime::WorkSize> usable = known->second;
        if (followsLocal && !nonUniform) {
            std::erase_if(usable, [&](const runtime::WorkSize& local) {
                m_scope.setLocal(local);
                const auto own = globalSizeOf(step, m_scope);
                return !own || !std::ranges::equal(*own, local, [](auto all, auto group) { return all % group == 0; });
            });
        }
        return usable;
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
        const std::optional<Error> above = m_error;
        for (const runtime::WorkSize& local : sizes) {
            m_error = above;
            if (!m_ofLocalSize.empty()) {
                m_scope.setLocal(local);
            }
            KS_TRY(allowed, allows(m_ofLocalSize));
            if (allowed && m_error) {
                return Failure(*m_error);
            }
            if (allowed) {
                m_result.found.emplace_back(combination,
                    m_result.locals.try_emplace(normalisedLocal(local, m_launch), m_result.locals.size())
                        .first->second);
            }
        }
        if (m_result.found.size() > maxConfigurations) {
            return tooManyConfigurations(maxConfigurations);
        }
        return {};
    }

    const LaunchFile& m_launch;
    const TuneSpec& m_tune;
    const std::vector<TuningAxis>& m_axes;
    const runtime::DeviceInfo& m_device;
    const Task& m_task;
    Scope m_scope;
    std::vector<Level> m_levels;
    Formulas m_ofNoDefine;
    Formulas m_ofLocalSize;
    std::uint64_t m_tests = 0;
    /// Of a constraint on the way to here. Another may guard its division, so it counts only where all others hold.
    std::optional<Error> m_error;
    /// By the global size, and whether that follows the local one.
    std::map<std::pair<runtime::WorkSize, bool>, std::vector<runtime::WorkSize>> m_usable;
    Enumerated m_result;
};

} // namespace

Failure tooManyConfigurations(std::uint64_t limit)
{
    return fail(ErrorKind::Limit, Text::tr("tune: more than %1 configurations; list fewer values", limit));
}

runtime::WorkSize normalisedLocal(runtime::WorkSize local, const LaunchFile& launch)
{
    const bool windows = std::ranges::none_of(launch.steps, [](const StepSpec& step) { return step.window.empty(); });
    if (windows && !local.empty()) {
        local.resize(3, 1);
    }
    return local;
}

Result<Enumerated> enumerate(const LaunchFile& launch, const TuneSpec& tune, const std::vector<TuningAxis>& axes,
    const runtime::DeviceInfo& device, const Task& task)
{
    std::uint64_t combinations = 1;
    for (const TuningAxis& axis : axes) {
        combinations *= axis.values.size();
    }
    if (tune.constraints.empty() && combinations > maxConfigurations) {
        return tooManyConfigurations(maxConfigurations);
    }
    return Enumeration(launch, tune, axes, device, task).run();
}

} // namespace ks::kernels
