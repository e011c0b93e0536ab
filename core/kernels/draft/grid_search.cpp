#include "core/kernels/draft/grid_search.h"

#include "core/kernels/draft/first_guess.h"

namespace ks::kernels {
namespace {

class GridSearch {
public:
    GridSearch(GuessRunner& runner, const KernelReading& reading, LaunchGuess guess, std::uint64_t room)
        : m_runner(runner)
        , m_reading(reading)
        , m_room(room)
        , m_best{std::move(guess)}
    {
        giveRoom();
    }

    Result<TriedGuess> settle()
    {
        if (m_best.guess.hasFixedGrid) {
            KS_SET(m_best.outcome, m_runner.run(m_best.guess));
            return m_best;
        }
        const runtime::WorkSize usual = usualGroups(m_reading, m_best.guess);
        KS_SET(m_best, tryGroups(usual));
        if (const runtime::WorkSize single(usual.size(), 1); m_best.outcome.failure && usual != single) {
            KS_SET(m_best, tryGroups(single));
        }
        for (std::size_t axis = 0; axis < usual.size() && !m_best.outcome.failure; ++axis) {
            const AxisUse& use = m_reading.axes().at(axis);
            if ((use.globalId || use.groupId) && (!use.gridSize || axis > 0)) {
                KS_CHECK(settleAxis(axis));
            } else if (use.gridSize) {
                KS_CHECK(growToGuard(axis));
            }
        }
        return m_best;
    }

private:
    void giveRoom()
    {
        constexpr std::uint64_t constantBytes = 64U << 10U;
        const auto memory = m_best.guess.memory();
        const auto locals = static_cast<std::uint64_t>(
            std::ranges::count(memory, MemoryGuess::Kind::Local, [](const auto& each) { return each.second->kind; }));
        for (const auto& [name, each] : memory) {
            const std::uint64_t size = tensor::sizeOf(each->type.element);
            std::uint64_t count = m_room;
            if (each->kind == MemoryGuess::Kind::Local) {
                count = std::min(constantBytes, m_runner.device().localMemory / (locals + 1)) / size;
            } else if (each->kind == MemoryGuess::Kind::Constant) {
                count = constantBytes / size;
            } else {
                m_lanes = std::max(m_lanes, each->type.roomLanes());
            }
            each->count = std::to_string(count);
        }
    }

    Result<TriedGuess> tryGroups(const runtime::WorkSize& groups)
    {
        TriedGuess tried{m_best.guess, groups};
        for (std::size_t axis = 0; axis < groups.size(); ++axis) {
            tried.guess.global[axis] = std::to_string(groups[axis] * tried.guess.local.value()[axis]);
        }
        KS_SET(tried.outcome, m_runner.run(tried.guess));
        return tried;
    }

    Result<TriedGuess> tryOn(std::size_t axis, std::uint64_t count)
    {
        runtime::WorkSize groups = m_best.groups;
        groups[axis] = count;
        return tryGroups(groups);
    }

    /// True if more groups come to write no more.
    Result<bool> growToGuard(std::size_t axis)
    {
        const std::uint64_t size = m_best.guess.size;
        const std::uint64_t items = m_best.guess.local.value()[axis];
        const std::uint64_t most = axis == 0 ? 2 * size * size / items : 2 * size;
        for (TriedGuess last = m_best; last.groups[axis] <= most && last.outcome.farthestEnd() <= m_room / 2;) {
            KS_TRY(twice, tryOn(axis, 2 * last.groups[axis]));
            if (twice.outcome.failure) {
                break;
            }
            if (twice.outcome.written() <= last.outcome.written()) {
                m_best = std::move(last);
                return true;
            }
            last = std::move(twice);
        }
        return false;
    }

    /// The last group then has work, so a simulation of it sees the end of each buffer.
    Result<> dropIdleGroups(std::size_t axis)
    {
        for (std::uint64_t tooFew = 0, fewer = m_best.groups[axis] - 1; fewer > tooFew;
            fewer = (tooFew + m_best.groups[axis]) / 2) {
            KS_TRY(tried, tryOn(axis, fewer));
            if (tried.outcome.written() == m_best.outcome.written() && tried.outcome.digest == m_best.outcome.digest) {
                m_best = std::move(tried);
            } else {
                tooFew = fewer;
            }
        }
        return {};
    }

    Result<> settleAxis(std::size_t axis)
    {
        KS_TRY(hasGuard, growToGuard(axis));
        if (hasGuard) {
            return m_reading.axes().at(axis).gridSize || m_best.outcome.outputs.empty() ? Result<>()
                                                                                        : dropIdleGroups(axis);
        }
        // Groups that overlap write less than each does alone.
        KS_TRY(single, tryOn(axis, 1));
        while (10 * m_best.outcome.written() < 9 * m_best.groups[axis] * single.outcome.written()
            && m_best.groups[axis] > 1) {
            KS_TRY(half, tryOn(axis, m_best.groups[axis] / 2));
            if (half.outcome.failure) {
                break;
            }
            m_best = std::move(half);
        }
        // The scalars describe a square, which a further dimension should fill.
        const std::uint64_t square = m_best.guess.size * m_best.guess.size * m_lanes;
        while (axis > 0 && m_best.groups[axis] < m_best.guess.size) {
            KS_TRY(twice, tryOn(axis, 2 * m_best.groups[axis]));
            if (twice.outcome.failure || twice.outcome.farthestEnd() > square + square / 8) {
                break;
            }
            m_best = std::move(twice);
        }
        return {};
    }

    GuessRunner& m_runner;
    const KernelReading& m_reading;
    std::uint64_t m_room;
    std::uint64_t m_lanes = 1;
    TriedGuess m_best;
};

} // namespace

Result<TriedGuess> settleGrid(GuessRunner& runner, const KernelReading& reading, LaunchGuess guess, std::uint64_t room)
{
    return GridSearch(runner, reading, std::move(guess), room).settle();
}

} // namespace ks::kernels
