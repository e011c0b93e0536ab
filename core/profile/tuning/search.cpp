#include "core/profile/tuning/search.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <unordered_set>

namespace ks {
namespace {

using Point = Lattice::Point;

class FullSearch : public Search {
public:
    FullSearch(const Lattice& lattice, std::uint64_t pointsOfOneBuild)
        : m_unclaimed(lattice.points)
        , m_pointsOfOneBuild(pointsOfOneBuild)
    {
    }

    std::optional<Point> next(std::size_t worker) override
    {
        std::span<const Point>& own = m_claimed[worker];
        while (!own.empty() || claim(own)) {
            const Point point = own.front();
            own = own.subspan(1);
            if (!m_known.contains(point)) {
                return point;
            }
        }
        return std::nullopt;
    }

    void learn(Point point, std::optional<double> /*score*/) override { m_known.insert(point); }

private:
    bool claim(std::span<const Point>& own)
    {
        if (!m_unclaimed.empty()) {
            const Point nextBuild = (m_unclaimed.front() / m_pointsOfOneBuild + 1) * m_pointsOfOneBuild;
            own = {m_unclaimed.begin(), std::ranges::lower_bound(m_unclaimed, nextBuild)};
            m_unclaimed = m_unclaimed.subspan(own.size());
            return true;
        }
        std::span<const Point>& longest =
            std::ranges::max_element(m_claimed, {}, [](const auto& each) { return each.second.size(); })->second;
        const std::span<const Point> whole = longest;
        longest = whole.first(whole.size() - whole.size() / 2);
        own = whole.last(whole.size() / 2);
        return !own.empty();
    }

    std::span<const Point> m_unclaimed;
    std::uint64_t m_pointsOfOneBuild;
    std::map<std::size_t, std::span<const Point>> m_claimed;
    std::unordered_set<Point> m_known;
};

class GuidedSearch : public Search {
public:
    GuidedSearch(const Lattice& lattice, std::uint64_t seed)
        : m_lattice(lattice)
        , m_dice(seed)
    {
    }

    std::optional<Point> next(std::size_t /*worker*/) override
    {
        constexpr std::size_t randomStart = 12;
        constexpr std::size_t randomEvery = 6;
        if (m_taken.size() >= m_lattice.points.size()) {
            return std::nullopt;
        }
        const bool explore = m_taken.size() < randomStart || m_ranked.empty() || m_taken.size() % randomEvery == 0;
        const Point point = explore ? anyFree() : mostPromising();
        m_taken.insert(point);
        return point;
    }

    void learn(Point point, std::optional<double> score) override
    {
        m_taken.insert(point);
        m_ranked.emplace(score.value_or(HUGE_VAL), point);
    }

private:
    Point anyFree()
    {
        const std::vector<Point>& points = m_lattice.points;
        std::size_t index = m_dice() % points.size();
        while (m_taken.contains(points[index])) {
            index = (index + 1) % points.size();
        }
        return points[index];
    }

    /// The free points that differ from this one on one axis.
    void addNeighbours(Point point, std::vector<Point>& candidates) const
    {
        constexpr std::uint64_t reach = 16;
        const std::vector<std::uint64_t> digits = m_lattice.digitsOf(point);
        for (std::size_t axis = 0; axis < digits.size(); ++axis) {
            std::vector<std::uint64_t> moved = digits;
            const std::uint64_t end = std::min(m_lattice.radices[axis], digits[axis] + reach + 1);
            for (moved[axis] -= std::min(reach, digits[axis]); moved[axis] < end; ++moved[axis]) {
                const Point neighbour = m_lattice.pointOf(moved);
                if (!m_taken.contains(neighbour) && m_lattice.contains(neighbour)) {
                    candidates.push_back(neighbour);
                }
            }
        }
    }

    /// For each value of each axis, the log of how much more often than others it is in the best quarter.
    std::vector<std::vector<double>> promiseOfValues() const
    {
        constexpr double goodShare = 0.25;
        std::vector<std::vector<double>> good;
        std::vector<std::vector<double>> all;
        for (const std::uint64_t radix : m_lattice.radices) {
            good.emplace_back(radix, 2 * goodShare);
            all.emplace_back(radix, 2);
        }
        double rank = 0;
        for (const auto& [score, point] : m_ranked) {
            const std::vector<std::uint64_t> digits = m_lattice.digitsOf(point);
            const bool isGood = rank++ < goodShare * static_cast<double>(m_ranked.size());
            for (std::size_t axis = 0; axis < digits.size(); ++axis) {
                good[axis][digits[axis]] += isGood ? 1 : 0;
                all[axis][digits[axis]] += 1;
            }
        }
        for (std::size_t axis = 0; axis < good.size(); ++axis) {
            std::ranges::transform(
                good[axis], all[axis], good[axis].begin(), [](double some, double of) { return std::log(some / of); });
        }
        return good;
    }

    Point mostPromising()
    {
        constexpr std::size_t enough = 8;
        std::vector<Point> candidates;
        for (auto entry = m_ranked.begin(); entry != m_ranked.end() && candidates.size() < enough; ++entry) {
            addNeighbours(entry->second, candidates);
        }
        for (std::size_t count = 0; count < enough; ++count) {
            candidates.push_back(anyFree());
        }
        const auto promise = promiseOfValues();
        return std::ranges::max(candidates, {}, [&](Point point) {
            double sum = 0;
            for (std::size_t axis = 0; const std::uint64_t digit : m_lattice.digitsOf(point)) {
                sum += promise[axis++][digit];
            }
            return sum;
        });
    }

    const Lattice& m_lattice;
    std::mt19937_64 m_dice;
    std::unordered_set<Point> m_taken;
    std::set<std::pair<double, Point>> m_ranked;
};

} // namespace

std::unique_ptr<Search> fullSearch(const Lattice& lattice, std::uint64_t pointsOfOneBuild)
{
    return std::make_unique<FullSearch>(lattice, pointsOfOneBuild);
}

std::unique_ptr<Search> guidedSearch(const Lattice& lattice, std::uint64_t seed)
{
    return std::make_unique<GuidedSearch>(lattice, seed);
}

} // namespace ks
