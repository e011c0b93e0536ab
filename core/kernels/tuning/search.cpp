#include "core/kernels/tuning/search.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <unordered_set>

// The full search walks the sorted points. Those of one build lie together, and each worker claims one such run at a
// time, so that it builds once. When no run is left, an idle worker takes the back half of the longest that another
// has.
//
// The guided search is a local search, steered by a simple model. Its first 12 points, and every sixth after them, are
// random. For any other it gathers candidates: untried neighbours of the best points so far, and a few random points.
// It takes the one whose values, axis by axis, are most often among the best quarter of the results, much as a
// tree-structured Parzen estimator does.
//
// A step must not cost more as results pile up. So the counts behind the model are updated with each result and never
// recomputed, and a point whose neighbours have all been tried leaves the frontier for good.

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
            ++m_visits;
            if (!m_known.contains(point)) {
                return point;
            }
        }
        return std::nullopt;
    }

    void learn(Point point, std::optional<double> /*score*/) override { m_known.insert(point); }
    std::uint64_t pointsVisited() const override { return m_visits; }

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
    std::uint64_t m_visits = 0;
};

/// Scores with their points, the best first.
using ScoredPoints = std::set<std::pair<double, Point>>;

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
        // The point joins the good ones, and their worst leaves. If they are then too few, the best of the rest joins
        // them.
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

    std::uint64_t pointsVisited() const { return m_visits; }

private:
    static constexpr double goodShare = 0.25;

    /// A value starts as if it had done averagely twice.
    struct Counts {
        double good = 2 * goodShare;
        double all = 2;
    };

    void count(Point point, double Counts::* which, double change)
    {
        ++m_visits;
        for (std::size_t axis = 0; const std::uint64_t digit : m_lattice.digitsOf(point)) {
            m_counts[axis++][digit].*which += change;
        }
    }

    const Lattice& m_lattice;
    std::vector<std::vector<Counts>> m_counts;
    ScoredPoints m_good;
    ScoredPoints m_rest;
    std::uint64_t m_visits = 0;
};

class GuidedSearch : public Search {
public:
    GuidedSearch(const Lattice& lattice, std::uint64_t seed)
        : m_lattice(lattice)
        , m_random(seed)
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

    std::uint64_t pointsVisited() const override { return m_visits + m_tally.pointsVisited(); }

private:
    bool isFree(Point point)
    {
        ++m_visits;
        return !m_taken.contains(point);
    }

    Point anyFree()
    {
        const std::vector<Point>& points = m_lattice.points;
        std::size_t index = m_random() % points.size();
        while (!isFree(points[index])) {
            index = (index + 1) % points.size();
        }
        return points[index];
    }

    /// The free points that differ from this one on one axis.
    void addNeighbours(Point point, std::vector<Point>& candidates)
    {
        constexpr std::uint64_t reach = 16;
        const std::vector<std::uint64_t> digits = m_lattice.digitsOf(point);
        for (std::size_t axis = 0; axis < digits.size(); ++axis) {
            std::vector<std::uint64_t> moved = digits;
            const std::uint64_t end = std::min(m_lattice.radices[axis], digits[axis] + reach + 1);
            for (moved[axis] -= std::min(reach, digits[axis]); moved[axis] < end; ++moved[axis]) {
                const Point neighbour = m_lattice.pointOf(moved);
                if (isFree(neighbour) && m_lattice.contains(neighbour)) {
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
            if (candidates.size() > before) {
                ++entry;
            } else {
                entry = m_frontier.erase(entry);
            }
        }
        for (std::size_t count = 0; count < enough; ++count) {
            candidates.push_back(anyFree());
        }
        return std::ranges::max(candidates, {}, [&](Point point) { return m_tally.promiseOf(point); });
    }

    const Lattice& m_lattice;
    std::mt19937_64 m_random;
    std::unordered_set<Point> m_taken;
    /// The scored points that may still have a free neighbour.
    ScoredPoints m_frontier;
    ValueTally m_tally;
    bool m_hasLearnt = false;
    std::uint64_t m_visits = 0;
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
