#pragma once

#include "core/caches/compiles/compiles.h"

#include <memory>
#include <set>

namespace ks::caches {

/// Different values as they were met, and their range if all are numbers.
class SeenValues {
public:
    void add(const std::string& value);
    /// "9 to 52", or "'sin', 'cos', …". Empty if there are none.
    Text text() const;
    std::optional<std::pair<double, double>> range() const;
    bool isSingle() const { return m_first.size() == 1; }
    /// The first that was met, if any.
    std::string first() const { return m_first.empty() ? "" : m_first.front(); }

private:
    std::vector<std::string> m_first;
    bool m_hasMore = false;
    bool m_areNumbers = true;
    std::optional<std::pair<double, double>> m_range;
};

struct CompileCost {
    std::uint64_t count = 0;
    std::optional<double> timeMs;
    /// From the times of Triton's files.
    std::optional<double> estimatedMs;

    void add(const Compilation& compilation);
    void add(const CompileCost& other);
    /// The costlier is the greater.
    auto weight() const { return std::pair(timeMs.value_or(0), count); }
};

/// The compiles of one function that have one cause, in one argument and dimension.
struct CompileGroup {
    std::uint32_t function = 0;
    /// Index of the first, whose reason stands for them all.
    std::size_t first = 0;
    CompileCost cost;
    SeenValues values;
    /// Other arguments that have changed at the same time.
    std::set<std::string> alsoDiffer;
};

struct CompileFix {
    enum class Kind : std::uint8_t {
        MarkDynamic,
        MarkUnbacked,
        PassTensor,
        Cast,
        Contiguous,
        KeepConstant,
        RaiseLimit,
        DoNotSpecialize,
        RuntimeArgument
    };

    struct Target {
        std::string argument;
        std::optional<std::uint32_t> dim;

        auto operator<=>(const Target&) const = default;
    };

    Kind kind = Kind::MarkDynamic;
    /// All have one name, and are nearly always one.
    std::set<std::uint32_t> functions;
    /// Each with its first reason.
    std::map<Target, CompileReason> targets;
    /// The first reason that it is aimed at.
    CompileReason example;
    /// Of the global state, what changes.
    std::set<std::string> states;
    CompileCost ended;
    /// Of the whole source, with this fix alone. It is a lower bound. None where the source cannot tell.
    std::optional<std::uint64_t> missesAfter;
    /// They apply it with no edit.
    std::map<std::string, std::string> environment;
};

constexpr auto compileFixNames = std::to_array<std::string_view>({"mark_dynamic", "mark_unbacked", "pass_tensor",
    "cast", "contiguous", "keep_constant", "raise_limit", "do_not_specialize", "runtime_argument"});

/// Why the functions or kernels of a source were compiled so often, summed over its processes.
struct CompileAnswer {
    std::shared_ptr<const Compiles> compiles;
    CompileCost total;
    /// Without the first uses, whose time includes one-off work.
    CompileCost again;
    /// Those of functions that have hit their limit first, then by cost, with the first uses last.
    std::vector<CompileGroup> groups;
    /// One for each function, as indexes into the fallbacks.
    std::vector<std::size_t> fallbacks;
    /// Most time saved first, or without times, most compiles.
    std::vector<CompileFix> fixes;

    const CompiledFunction& functionOf(const CompileGroup& group) const { return compiles->functions[group.function]; }
    const CompiledFunction& functionOf(const CompileFix& fix) const
    {
        return compiles->functions[*fix.functions.begin()];
    }
    const Compilation& firstOf(const CompileGroup& group) const { return compiles->compilations[group.first]; }
    /// Null if the function has not hit its limit.
    const Fallback* fallbackOf(std::uint32_t function) const;
    bool has(Compiler compiler) const;
};

CompileAnswer compileAnswerOf(std::shared_ptr<const Compiles> compiles);

/// The compiles of one name and cause, where there are more than in an earlier run.
struct NewCompiles {
    /// Index of the first of its groups.
    std::size_t group = 0;
    std::uint64_t before = 0;
    std::uint64_t now = 0;
};

struct CompileComparison {
    std::uint64_t missesBefore = 0;
    std::uint64_t newMisses = 0;
    /// The most first.
    std::vector<NewCompiles> causes;
};

CompileComparison compareWithBaseline(const CompileAnswer& now, const CompileAnswer& baseline);

} // namespace ks::caches
