#include "core/kernels/draft/sizing.h"

#include "core/base/expression.h"
#include "core/base/strings.h"
#include "core/kernels/draft/growth.h"
#include "core/kernels/launch/launch_text.h"

#include <cmath>
#include <numeric>

namespace ks::kernels {
namespace {

struct Need {
    /// In elements, and a whole number of vectors.
    std::uint64_t count = 0;
    bool isRead = false;
    bool isWritten = false;
};

Need needOf(const std::string& name, const MemoryGuess& memory, const BestGuess& tried)
{
    Need need;
    const std::uint64_t size = tensor::sizeOf(memory.type.element);
    for (const runtime::BufferReach& reach : tried.reach ? tried.reach->buffers : std::vector<runtime::BufferReach>()) {
        if (reach.buffer == name) {
            need = {(std::max(reach.read, reach.written) + size - 1) / size, reach.read > 0, reach.written > 0};
        }
    }
    for (const WrittenBuffer& output : tried.outcome.outputs) {
        if (output.name == name) {
            need.count = std::max(need.count, output.end);
            need.isWritten = true;
        }
    }
    const std::uint64_t lanes = memory.type.roomLanes();
    need.count = (need.count + lanes - 1) / lanes * lanes;
    return need;
}

/// For want of a second simulation: the power of the size that the count is nearest to.
std::uint64_t likelyCountAtTwice(std::uint64_t count, std::uint64_t size)
{
    const double power = std::log(static_cast<double>(count)) / std::log(static_cast<double>(size));
    return count << static_cast<unsigned>(std::floor(power + 0.2));
}

std::string countFormula(const MemoryGuess& memory, const LaunchGuess& guess, const CountsBySize& counts, Fit fit)
{
    const runtime::WorkSize& local = guess.local.value();
    const std::uint64_t items = std::reduce(local.begin(), local.end(), std::uint64_t{1}, std::multiplies());
    if (memory.kind == MemoryGuess::Kind::Local && counts.first == counts.second && counts.first % items == 0) {
        const std::string group = local.size() == 1 ? "local_x" : "local_x * local_y * local_z";
        return counts.first <= items ? group : std::to_string(counts.first / items) + " * " + group;
    }
    if (counts.second == 0 && counts.first == 0) {
        return Growth{.power = memory.kind == MemoryGuess::Kind::Global ? 1U : 0U, .times = memory.type.roomLanes()}
            .text();
    }
    return fitGrowth(counts, fit).text();
}

LaunchGuess withFormulas(const KernelReading& reading, const BestGuess& first, const BestGuess& second)
{
    LaunchGuess guess = first.guess;
    guess.global = globalFormulas(reading, guess, first.groups, second.groups);
    for (const auto& [name, memory] : guess.memory()) {
        const Need small = needOf(name, *memory, first);
        Need large = needOf(name, *memory, second);
        if (!second.reach && small.isRead && memory->kind != MemoryGuess::Kind::Local) {
            large.count = std::max(large.count, likelyCountAtTwice(small.count, guess.size));
        } else if (!second.reach) {
            large.count = std::max(large.count, small.count);
        }
        memory->count = countFormula(
            *memory, guess, {guess.size, small.count, large.count}, small.isWritten ? Fit::Tight : Fit::Generous);
    }
    guess.size = second.guess.size;
    return guess;
}

/// Each buffer gets what it was seen to need. Where that is not known, it keeps the room that it had in the trials.
Result<SizedGuess> withPlainCounts(GuessRunner& runner, const BestGuess& best, Bounds bounds)
{
    SizedGuess sized{.guess = best.guess, .bounds = bounds};
    for (const auto& [name, memory] : sized.guess.memory()) {
        const Need need = needOf(name, *memory, best);
        if (need.count > 0
            && (bounds == Bounds::Inside || (need.isWritten && memory->kind == MemoryGuess::Kind::Global))) {
            memory->count = std::to_string(need.count);
        } else if (memory->kind == MemoryGuess::Kind::Local) {
            constexpr std::uint64_t bytesThatFitAnyGpu = 8U << 10U;
            memory->count = std::to_string(bytesThatFitAnyGpu / tensor::sizeOf(memory->type.element));
        }
    }
    KS_SET(sized.outcome, runner.run(sized.guess));
    return sized;
}

/// Smaller buffers start with the same values, so other outputs mean that a work-group which was not simulated has
/// read past an end. A kernel that differs from itself cannot show that.
Result<bool> givesSameOutput(GuessRunner& runner, const GuessOutcome& tight, const TriedGuess& roomy)
{
    if (tight.failure || tight.digest == roomy.outcome.digest) {
        return !tight.failure;
    }
    KS_TRY(again, runner.run(roomy.guess));
    return again.digest != roomy.outcome.digest;
}

bool fitsAnyDevice(LaunchGuess guess)
{
    constexpr std::uint64_t mostImageSide = 2048;
    const std::map<MemoryGuess::Kind, std::uint64_t> mostBytes{{MemoryGuess::Kind::Global, 64U << 20U},
        {MemoryGuess::Kind::Constant, 64U << 10U}, {MemoryGuess::Kind::Local, 32U << 10U},
        {MemoryGuess::Kind::Image, 0}};
    Scope scope{{{draftSizeName, std::to_string(guess.size)}}};
    scope.setLocal(guess.local.value());
    std::map<MemoryGuess::Kind, std::uint64_t> bytes;
    for (const auto& [name, memory] : guess.memory()) {
        if (memory->kind == MemoryGuess::Kind::Image) {
            bytes[memory->kind] += guess.size > mostImageSide ? 1 : 0;
        } else {
            bytes[memory->kind] +=
                scope.size({memory->count}).value_or(maxBufferBytes) * tensor::sizeOf(memory->type.element);
        }
    }
    return std::ranges::all_of(bytes, [&](const auto& each) { return each.second <= mostBytes.at(each.first); });
}

double worstShareWritten(const GuessOutcome& outcome)
{
    double worst = 1;
    for (const WrittenBuffer& output : outcome.outputs) {
        worst = std::min(worst, static_cast<double>(output.written) / static_cast<double>(output.count));
    }
    return worst;
}

/// The guess at each size that works, the smallest first.
Result<std::vector<SizedGuess>> scaledUp(GuessRunner& runner, const SizedGuess& start)
{
    constexpr std::uint64_t enoughNs = 1'000'000;
    constexpr std::uint64_t mostSize = 1U << 20U;
    std::vector<SizedGuess> sizes{start};
    // Where no buffer would grow, a larger size would only make the scalars untrue.
    const bool grows = std::ranges::any_of(sizes.back().guess.memory(), [](const auto& each) {
        return each.second->kind == MemoryGuess::Kind::Image || contains(each.second->count, draftSizeName);
    });
    while (grows && sizes.back().guess.size < mostSize) {
        // A first launch also pages its buffers in, so a long one is repeated.
        if (sizes.back().outcome.timeNs >= enoughNs) {
            KS_TRY(again, runner.run(sizes.back().guess));
            if (again.failure || again.timeNs >= enoughNs) {
                break;
            }
        }
        SizedGuess next = sizes.back();
        next.guess.size *= 2;
        if (!fitsAnyDevice(next.guess)) {
            break;
        }
        KS_SET(next.outcome, runner.run(next.guess));
        if (next.outcome.score() < start.outcome.score() - 0.05
            || worstShareWritten(next.outcome) < worstShareWritten(start.outcome) - 0.05) {
            break;
        }
        sizes.push_back(std::move(next));
    }
    return sizes;
}

/// Nothing if the kernel does not behave alike at twice the size.
Result<std::optional<SizedGuess>> sizeByFormulas(
    GuessRunner& runner, const KernelReading& reading, const BestGuess& first)
{
    LaunchGuess twice = first.guess;
    twice.size *= 2;
    std::uint64_t room = trialElements;
    for (const auto& [name, memory] : twice.memory()) {
        room = std::max(room, 16 * needOf(name, *memory, first).count);
    }
    KS_TRY(tried, settleGrid(runner, reading, twice, room));
    BestGuess second{std::move(tried)};
    if (second.outcome.score() < first.outcome.score() - 0.2) {
        return std::nullopt;
    }
    second.reach = runner.reachOf(second.guess);
    SizedGuess start{
        .guess = withFormulas(reading, first, second), .bounds = Bounds::InsideWhenSmaller, .followsSize = true};
    KS_SET(start.outcome, runner.run(start.guess));
    KS_TRY(same, givesSameOutput(runner, start.outcome, second));
    if (!same || (second.reach && second.reach->strays > 0)) {
        return std::nullopt;
    }
    KS_TRY(sizes, scaledUp(runner, start));
    for (; !sizes.empty(); sizes.pop_back()) {
        const auto reach = runner.reachOf(sizes.back().guess);
        if (!reach || reach->strays == 0) {
            sizes.back().bounds = reach ? Bounds::Inside : Bounds::InsideWhenSmaller;
            return sizes.back();
        }
    }
    return std::nullopt;
}

Result<SizedGuess> sizeInBounds(GuessRunner& runner, const KernelReading& reading, const BestGuess& best)
{
    if (!best.guess.hasFixedGrid) {
        KS_TRY(scaled, sizeByFormulas(runner, reading, best));
        if (scaled) {
            return std::move(*scaled);
        }
    }
    KS_TRY(plain, withPlainCounts(runner, best, Bounds::Inside));
    KS_TRY(same, givesSameOutput(runner, plain.outcome, best));
    if (!same) {
        return withPlainCounts(runner, best, Bounds::Unknown);
    }
    return std::move(plain);
}

} // namespace

Result<SizedGuess> sizeGuess(GuessRunner& runner, const KernelReading& reading, const BestGuess& best)
{
    if (!best.reach || best.reach->strays > 0) {
        return withPlainCounts(runner, best, best.reach ? Bounds::Stray : Bounds::Unknown);
    }
    KS_TRY(sized, sizeInBounds(runner, reading, best));
    for (const auto& [name, memory] : sized.guess.memory()) {
        const Need need = needOf(name, *memory, best);
        memory->isBlank = memory->isBlank || (need.isWritten && !need.isRead);
    }
    return std::move(sized);
}

} // namespace ks::kernels
