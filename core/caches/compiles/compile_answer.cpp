#include "core/caches/compiles/compile_answer.h"

#include "core/base/strings.h"
#include "core/caches/compiles/compile_fixes.h"

#include <algorithm>
#include <cmath>

namespace ks::caches {
namespace {

void addTime(std::optional<double>& sum, std::optional<double> more)
{
    if (more) {
        sum = sum.value_or(0) + *more;
    }
}

void addToGroup(CompileGroup& group, const Compilation& compilation)
{
    group.cost.add(compilation);
    for (const std::string& value : compilation.reason().values) {
        group.values.add(value);
    }
    for (const CompileReason& other : compilation.reasons) {
        if (!other.argument.empty() && other.argument != compilation.reason().argument) {
            group.alsoDiffer.insert(other.argument);
        }
    }
}

std::vector<CompileGroup> groupsOf(const Compiles& compiles)
{
    using Key = std::tuple<std::uint32_t, CompileCause, CompileReason::Form, std::string_view,
        std::optional<std::uint32_t>, std::string_view>;
    std::map<Key, std::size_t> positions;
    std::vector<CompileGroup> groups;
    for (std::size_t index = 0; index < compiles.compilations.size(); ++index) {
        const Compilation& compilation = compiles.compilations[index];
        const CompileReason& reason = compilation.reason();
        // A guard that is not understood is shown as it is, so only equal ones go together.
        const std::string_view guard = reason.cause == CompileCause::Other ? std::string_view(reason.guard) : "";
        const auto [position, isNew] = positions.try_emplace(
            {compilation.function, reason.cause, reason.form, reason.argument, reason.dim, guard}, groups.size());
        if (isNew) {
            groups.push_back({.function = compilation.function, .first = index});
        }
        addToGroup(groups[position->second], compilation);
    }
    for (CompileGroup& group : groups) {
        const CompileReason& reason = compiles.compilations[group.first].reason();
        if (reason.cause != CompileCause::Shape) {
            continue;
        }
        for (const auto& [place, range] : compiles.functions[group.function].varyingSizes) {
            if (place.first != reason.argument) {
                group.alsoDiffer.insert(place.first);
            }
        }
    }
    return groups;
}

} // namespace

void SeenValues::add(const std::string& value)
{
    constexpr std::size_t mostListed = 6;
    const auto number = parseNumber<double>(value);
    m_areNumbers = m_areNumbers && number && std::isfinite(*number);
    if (m_areNumbers) {
        const auto [least, greatest] = m_range.value_or(std::pair(*number, *number));
        m_range = {std::min(least, *number), std::max(greatest, *number)};
    }
    if (std::ranges::count(m_first, value) == 0) {
        m_hasMore = m_first.size() == mostListed;
        if (!m_hasMore) {
            m_first.push_back(value);
        }
    }
}

std::optional<std::pair<double, double>> SeenValues::range() const
{
    return m_areNumbers ? m_range : std::nullopt;
}

Text SeenValues::text() const
{
    constexpr std::size_t longestValue = 60;
    if (const auto span = range(); span && m_first.size() > 3) {
        const auto spelt = [](double number) {
            return std::abs(number) < 1e15 && number == std::floor(number) ? std::to_string(std::llround(number))
                                                                           : shortest(number);
        };
        return Text::tr("%1 to %2", spelt(span->first), spelt(span->second));
    }
    return Text::of(joined(m_first, ", ", [](const std::string& value) {
        return value.empty() ? "?" : abridged(value, longestValue);
    }) + (m_hasMore ? ", …" : ""));
}

void CompileCost::add(const Compilation& compilation)
{
    add(CompileCost{compilation.count, compilation.timeMs, compilation.estimatedMs});
}

void CompileCost::add(const CompileCost& other)
{
    count += other.count;
    addTime(timeMs, other.timeMs);
    addTime(estimatedMs, other.estimatedMs);
}

const Fallback* CompileAnswer::fallbackOf(std::uint32_t function) const
{
    const auto found =
        std::ranges::find(fallbacks, function, [&](std::size_t index) { return compiles->fallbacks[index].function; });
    return found != fallbacks.end() ? &compiles->fallbacks[*found] : nullptr;
}

bool CompileAnswer::has(Compiler compiler) const
{
    return std::ranges::count(compiles->functions, compiler, &CompiledFunction::compiler) > 0;
}

CompileAnswer compileAnswerOf(std::shared_ptr<const Compiles> compiles)
{
    CompileAnswer answer{.compiles = std::move(compiles)};
    const Compiles& all = *answer.compiles;
    std::set<std::uint32_t> limited;
    for (std::size_t index = 0; index < all.fallbacks.size(); ++index) {
        if (limited.insert(all.fallbacks[index].function).second) {
            answer.fallbacks.push_back(index);
        }
    }
    answer.groups = groupsOf(all);
    const auto isRecompile = [&](const CompileGroup& group) {
        return answer.firstOf(group).reason().cause != CompileCause::FirstUse;
    };
    std::ranges::stable_sort(answer.groups, std::greater(), [&](const CompileGroup& group) {
        return std::tuple(isRecompile(group), limited.contains(group.function), group.cost.weight());
    });
    for (const CompileGroup& group : answer.groups) {
        answer.total.add(group.cost);
        if (isRecompile(group)) {
            answer.again.add(group.cost);
        }
    }
    answer.fixes = compileFixesOf(answer);
    return answer;
}

CompileComparison compareWithBaseline(const CompileAnswer& now, const CompileAnswer& baseline)
{
    // An edit moves a function's line, so only its name counts.
    const auto keyOf = [](const CompileAnswer& answer, const CompileGroup& group) {
        return std::pair(answer.functionOf(group).name, answer.firstOf(group).reason().cause);
    };
    std::map<std::pair<std::string, CompileCause>, NewCompiles> counts;
    for (std::size_t index = 0; index < now.groups.size(); ++index) {
        counts.try_emplace(keyOf(now, now.groups[index]), NewCompiles{index}).first->second.now +=
            now.groups[index].cost.count;
    }
    for (const CompileGroup& group : baseline.groups) {
        counts[keyOf(baseline, group)].before += group.cost.count;
    }
    CompileComparison comparison{baseline.total.count};
    for (const auto& [key, each] : counts) {
        if (each.now > each.before) {
            comparison.newMisses += each.now - each.before;
            comparison.causes.push_back(each);
        }
    }
    std::ranges::stable_sort(
        comparison.causes, std::greater(), [](const NewCompiles& each) { return each.now - each.before; });
    return comparison;
}

} // namespace ks::caches
