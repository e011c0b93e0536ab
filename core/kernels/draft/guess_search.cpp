#include "core/kernels/draft/guess_search.h"

#include <functional>

namespace ks::kernels {
namespace {

/// False if it would change nothing.
using Change = std::function<bool(LaunchGuess&)>;

template <class T>
bool choose(Choices<T>& choices, std::size_t option)
{
    return option < choices.all.size() && std::exchange(choices.chosen, option) != option;
}

constexpr std::size_t mostOptions = 5;

/// Several guesses may be wrong alike, and then no single change helps. So all of a kind change together first.
std::vector<Change> changesToAll()
{
    std::vector<Change> changes{[](LaunchGuess& guess) {
        return std::ranges::count_if(guess.memory(), [](const auto& each) {
            return each.second->fillings.value() == Filling::Signed && choose(each.second->fillings, 1);
        }) > 0;
    }};
    for (std::size_t option = 1; option < mostOptions; ++option) {
        changes.emplace_back([option](LaunchGuess& guess) {
            return std::ranges::count_if(guess.memory(), [&](const auto& each) {
                return !tensor::isFloat(each.second->type.element) && choose(each.second->fillings, option);
            }) > 0;
        });
        for (const ScalarRole role : {ScalarRole::Unknown, ScalarRole::Border}) {
            changes.emplace_back([option, role](LaunchGuess& guess) {
                return std::ranges::count_if(guess.scalars(), [&](ScalarGuess* each) {
                    return each->role == role && choose(each->values, option);
                }) > 1;
            });
        }
    }
    return changes;
}

std::vector<Change> changesTo(LaunchGuess guess)
{
    std::vector<Change> changes = changesToAll();
    const auto addLocals = [&](bool single) {
        for (std::size_t option = 1; option < guess.local.all.size(); ++option) {
            if ((std::ranges::max(guess.local.all[option]) == 1) == single) {
                changes.emplace_back([option](LaunchGuess& changed) { return choose(changed.local, option); });
            }
        }
    };
    addLocals(false);
    const auto addScalars = [&](bool floats) {
        for (std::size_t index = 0; const ScalarGuess* scalar : guess.scalars()) {
            for (std::size_t option = 0;
                tensor::isFloat(scalar->type.element) == floats && option < scalar->values.all.size(); ++option) {
                changes.emplace_back(
                    [index, option](LaunchGuess& changed) { return choose(changed.scalars()[index]->values, option); });
            }
            ++index;
        }
    };
    addScalars(false);
    for (std::size_t index = 0; const auto& [name, memory] : guess.memory()) {
        for (std::size_t option = 1; memory->kind != MemoryGuess::Kind::Local && option < memory->fillings.all.size();
            ++option) {
            changes.emplace_back([index, option](LaunchGuess& changed) {
                return choose(changed.memory()[index].second->fillings, option);
            });
        }
        ++index;
    }
    addScalars(true);
    // Groups of one work-item often run, but leave out what the kernel is about.
    addLocals(true);
    return changes;
}

double scoreOfGuess(const BestGuess& guess)
{
    return guess.reach && guess.reach->strays > 0 ? guess.outcome.score() / 4 : guess.outcome.score();
}

} // namespace

Result<BestGuess> searchGuesses(GuessRunner& runner, const KernelReading& reading, const LaunchGuess& first)
{
    constexpr double goodEnough = 0.9;
    constexpr double leastGain = 0.03;
    constexpr std::size_t mostGuesses = 60;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);

    std::optional<BestGuess> best;
    const auto attempt = [&](const LaunchGuess& guess) -> Result<> {
        KS_TRY(tried, settleGrid(runner, reading, guess, trialElements));
        BestGuess candidate{std::move(tried)};
        const auto isBetter = [&] { return !best || scoreOfGuess(candidate) > scoreOfGuess(*best) + leastGain; };
        // Writing next to nothing is the easiest way to a dense output.
        if (best && best->outcome.score() > 0.3 && scoreOfGuess(*best) == best->outcome.score()
            && 16 * candidate.outcome.written() < best->outcome.written()) {
            return {};
        }
        if (isBetter() && !candidate.outcome.failure) {
            candidate.reach = runner.reachOf(candidate.guess);
        }
        if (isBetter()) {
            best = std::move(candidate);
        }
        return {};
    };

    KS_CHECK(attempt(first));
    std::size_t guesses = 1;
    for (const Change& change : changesTo(first)) {
        if (scoreOfGuess(*best) >= goodEnough || guesses == mostGuesses
            || std::chrono::steady_clock::now() > deadline) {
            break;
        }
        if (LaunchGuess changed = best->guess; change(changed)) {
            ++guesses;
            KS_CHECK(attempt(changed));
        }
    }
    return std::move(*best);
}

} // namespace ks::kernels
