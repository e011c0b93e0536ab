#include "core/kernels/tuning/search.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <unordered_set>

namespace ks::kernels {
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

/// Scores with their points, the best first.
using Ranking = std::set<std::pair<double, Point>>;

/// Counts how often each value of each axis is among the scored points, and among the best quarter of them.
class ValueTally {
public:
    explicit ValueTally(const Lattice& lattice)
        : m_lattice(lattice)
    {
        m_counts.reserve(lattice.radices.size());
        for (const std::uint64_t radix : lattice.radices) {
            m_counts.emplace_back(radix);
        }
    }

    void add(double score, Point point)
    {
        count(point, &Counts::all, 1);
        count(point, &Counts::good, 1);
        m_good.emplace(score, point);
        const auto worst = std::prev(m_good.end());
        count(worst->second, &Counts::good, -1);
        m_rest.insert(m_good.extract(worst));
        if (static_cast<double>(m_good.size()) < goodShare * static_cast<double>(m_good.size() + m_rest.size())) {
            count(m_rest.begin()->second, &Counts::good, 1);
            m_good.insert(m_rest.extract(m_rest.begin()));
        }
    }

    /// The log of how much more often than others the point's values are in the best quarter.
    double promiseOf(Point point) const
    {
        double sum = 0;
        for (std::size_t axis = 0; const std::uint64_t digit : m_lattice.digitsOf(point)) {
            const Counts& counts = m_counts[axis++][digit];
            sum += std::log(counts.good / counts.all);
        }
        return sum;
    }

private:
    static constexpr double goodShare = 0.25;

    /// A value starts as if it had done averagely twice.
    struct Counts {
        double good = 2 * goodShare;
        double all = 2;
    };

    void count(Point point, double Counts::* which, double change)
    {
        for (std::size_t axis = 0; const std::uint64_t digit : m_lattice.digitsOf(point)) {
            m_counts[axis++][digit].*which += change;
        }
    }

    const Lattice& m_lattice;
    std::vector<std::vector<Counts>> m_counts;
    Ranking m_good;
    Ranking m_rest;
};

class GuidedSearch : public Search {
public:
    GuidedSearch(const Lattice& lattice, std::uint64_t seed)
        : m_lattice(lattice)
        , m_dice(seed)
        , m_tally(lattice)
    {
    }

    std::optional<Point> next(std::size_t /*worker*/) override
    {
        constexpr std::size_t randomStart = 12;
        constexpr std::size_t randomEvery = 6;
        if (m_taken.size() >= m_lattice.points.size()) {
            return std::nullopt;
        }
        const bool explore = m_taken.size() < randomStart || !m_hasLearnt || m_taken.size() % randomEvery == 0;
        const Point point = explore ? anyFree() : mostPromising();
        m_taken.insert(point);
        return point;
    }

    void learn(Point point, std::optional<double> score) override
    {
        m_taken.insert(point);
        m_frontier.emplace(score.value_or(HUGE_VAL), point);
        m_tally.add(score.value_or(HUGE_VAL), point);
        m_hasLearnt = true;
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

    Point mostPromising()
    {
        constexpr std::size_t enough = 8;
        std::vector<Point> candidates;
        for (auto entry = m_frontier.begin(); entry != m_frontier.end() && candidates.size() < enough;) {
            const std::size_t before = candidates.size();
            addNeighbours(entry->second, candidates);
            entry = candidates.size() > before ? std::next(entry) : m_frontier.erase(entry);
        }
        for (std::size_t count = 0; count < enough; ++count) {
            candidates.push_back(anyFree());
        }
        return std::ranges::max(candidates, {}, [&](Point point) { return m_tally.promiseOf(point); });
    }

    const Lattice& m_lattice;
    std::mt19937_64 m_dice;
    std::unordered_set<Point> m_taken;
    /// The scored points that may still have a free neighbour.
    Ranking m_frontier;
    ValueTally m_tally;
    bool m_hasLearnt = false;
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

} // namespace ks::kernels
