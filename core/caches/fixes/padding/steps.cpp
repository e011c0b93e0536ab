// Cuts a log into the steps of the program that made it, such as one inference each.
//
// An anchor is a form of request whose sizes vary and which recurs throughout the log. The best anchors are those whose
// count divides the counts of most other requests, as that of a request made once in each step does. A candidate cut
// starts a step a few requests before every m-th anchor. Each is tried on a sample of its steps, and the one that
// leaves the fewest independent sizes is then fitted to the whole log.

#include "core/caches/fixes/padding/steps.h"

#include <random>
#include <set>

namespace ks::caches {
namespace {

constexpr std::size_t leastSteps = 8;
constexpr std::size_t mostAnchorsInStep = 16;
constexpr std::size_t mostRequestsBeforeAnchor = 8;

struct StepCut {
    FormId anchor = 0;
    std::size_t anchorsInStep = 1;
    std::size_t requestsBefore = 0;
};

struct FormUse {
    std::size_t count = 0;
    std::size_t first = 0;
    std::size_t last = 0;
    /// The first few that differ in their sizes.
    std::vector<DescriptorId> examples;
};

struct Anchors {
    std::vector<FormId> best;
    /// The position of the first request of any form that could be one.
    std::size_t firstVarying = SIZE_MAX;
};

Anchors anchorsOf(const Forms& forms, const std::vector<DescriptorId>& requests)
{
    constexpr std::size_t leastVariety = 4;
    constexpr std::size_t mostAnchors = 3;
    std::vector<FormUse> uses(forms.count());
    for (std::size_t position = 0; position < requests.size(); ++position) {
        const DescriptorId request = requests[position];
        FormUse& use = uses[forms.formOf(request)];
        if (use.count++ == 0) {
            use.first = position;
        }
        use.last = position;
        const auto same = [&](DescriptorId other) {
            return std::ranges::equal(forms.sizesOf(other), forms.sizesOf(request));
        };
        if (use.examples.size() < leastVariety && std::ranges::none_of(use.examples, same)) {
            use.examples.push_back(request);
        }
    }
    Anchors anchors;
    std::map<std::size_t, std::size_t> requestsByCount;
    std::map<std::size_t, FormId> earliestByCount;
    for (FormId form = 0; form < uses.size(); ++form) {
        const FormUse& use = uses[form];
        requestsByCount[use.count] += use.count;
        if (use.examples.size() == leastVariety && 2 * (use.last - use.first) > requests.size()) {
            FormId& earliest = earliestByCount.try_emplace(use.count, form).first->second;
            earliest = std::ranges::min({earliest, form}, {}, [&](FormId each) { return uses[each].first; });
            anchors.firstVarying = std::min(anchors.firstVarying, use.first);
        }
    }
    std::multimap<std::size_t, FormId, std::greater<>> ranked;
    for (const auto& [count, form] : earliestByCount) {
        std::size_t requestsInStepWithIt = 0;
        for (const auto& [otherCount, total] : requestsByCount) {
            if (otherCount % count == 0) {
                requestsInStepWithIt += total;
            }
        }
        ranked.emplace(requestsInStepWithIt, form);
    }
    for (auto each = ranked.begin(); each != ranked.end() && anchors.best.size() < mostAnchors; ++each) {
        anchors.best.push_back(each->second);
    }
    return anchors;
}

std::vector<std::size_t> positionsOf(const Forms& forms, const std::vector<DescriptorId>& requests, FormId form)
{
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < requests.size(); ++position) {
        if (forms.formOf(requests[position]) == form) {
            positions.push_back(position);
        }
    }
    return positions;
}

/// The steps of one run under one cut.
class CutRun {
public:
    CutRun(const RequestRun& run, std::span<const std::size_t> anchors, const StepCut& cut)
        : m_run(run)
        , m_anchors(anchors)
        , m_cut(cut)
    {
        // A step that began before the log did is left out.
        while (!m_anchors.empty() && m_anchors.front() < cut.requestsBefore) {
            m_anchors = m_anchors.subspan(std::min(cut.anchorsInStep, m_anchors.size()));
        }
    }

    std::size_t stepCount() const { return (m_anchors.size() + m_cut.anchorsInStep - 1) / m_cut.anchorsInStep; }
    StepRequests requestsOf(std::size_t step) const { return partOf(m_run.requests, step); }
    std::span<const EventId> eventsOf(std::size_t step) const { return partOf(m_run.events, step); }

    /// Up to `count` steps from all over the run, but not its last, which may be cut.
    std::vector<StepRequests> sample(std::size_t count) const
    {
        const std::size_t whole = stepCount() - 1;
        const std::size_t taken = std::min(count, whole);
        std::minstd_rand generator; // NOLINT(bugprone-random-generator-seed): one log must always give one answer
        std::vector<StepRequests> steps;
        for (std::size_t share = 0; share < taken; ++share) {
            const std::size_t first = share * whole / taken;
            steps.push_back(requestsOf(first + generator() % ((share + 1) * whole / taken - first)));
        }
        return steps;
    }

private:
    std::size_t startOf(std::size_t step) const
    {
        return step < stepCount() ? m_anchors[step * m_cut.anchorsInStep] - m_cut.requestsBefore : m_run.events.size();
    }

    std::span<const std::uint32_t> partOf(const std::vector<std::uint32_t>& all, std::size_t step) const
    {
        return std::span(all).subspan(startOf(step), startOf(step + 1) - startOf(step));
    }

    const RequestRun& m_run;
    std::span<const std::size_t> m_anchors;
    StepCut m_cut;
};

class CutFinder {
public:
    CutFinder(const Forms& forms, const RequestRun& run, const Task& task)
        : m_forms(forms)
        , m_run(run)
        , m_task(task)
    {
    }

    std::optional<StepCut> bestFor(FormId anchor, std::size_t firstVarying)
    {
        const std::vector<std::size_t> anchors = positionsOf(m_forms, m_run.requests, anchor);
        std::set<std::size_t> leads{anchors.front() - firstVarying};
        for (std::size_t lead = 0; lead <= mostRequestsBeforeAnchor; ++lead) {
            leads.insert(lead);
        }
        // Long steps allow fewer tries, so that the cost stays linear in the log.
        m_requestsLeft = 1'000'000 + 4 * m_run.requests.size();
        std::optional<StepCut> best;
        std::size_t fewest = SizeModel::Limits().independentSizes + 1;
        for (std::size_t every = 1; every <= mostAnchorsInStep; ++every) {
            for (const std::size_t lead : leads) {
                const StepCut cut{.anchor = anchor, .anchorsInStep = every, .requestsBefore = lead};
                const CutRun steps(m_run, anchors, cut);
                if (fewest == 0 || steps.stepCount() < leastSteps || m_task.stopped()) {
                    break;
                }
                if (const auto count = independentSizesIn(steps, fewest - 1)) {
                    fewest = *count;
                    best = cut;
                }
            }
        }
        return best;
    }

private:
    std::optional<std::size_t> independentSizesIn(const CutRun& steps, std::size_t most)
    {
        // A fit to a few steps refuses most cuts. It allows one size more, as a few steps can put the columns in a
        // wrong order.
        constexpr std::size_t smallSample = 10;
        constexpr std::size_t largeSample = 64;
        const std::vector<StepRequests> few = steps.sample(smallSample);
        if (!isRegular(few)) {
            return std::nullopt;
        }
        const std::size_t mostInFew = most > 0 ? most + 1 : 0;
        if (!fitted(few, mostInFew)) {
            return std::nullopt;
        }
        return fitted(steps.sample(largeSample), most);
    }

    /// The steps of one program make the same number of requests, or one of a few numbers.
    static bool isRegular(const std::vector<StepRequests>& steps)
    {
        std::map<std::size_t, std::size_t> byLength;
        return std::ranges::any_of(steps, [&](StepRequests step) { return ++byLength[step.size()] == 3; });
    }

    std::optional<std::size_t> fitted(const std::vector<StepRequests>& steps, std::size_t most)
    {
        for (const StepRequests step : steps) {
            m_requestsLeft -= std::min(m_requestsLeft, step.size());
        }
        if (m_requestsLeft == 0) {
            return std::nullopt;
        }
        const auto model = SizeModel::fit(Columns(m_forms, steps), {.independentSizes = most});
        return model ? std::optional(model->independents().size()) : std::nullopt;
    }

    const Forms& m_forms;
    const RequestRun& m_run;
    const Task& m_task;
    std::size_t m_requestsLeft = 0;
};

std::optional<SteppedTrace> fitAll(const Forms& forms, const std::vector<RequestRun>& runs, const StepCut& cut)
{
    std::vector<SteppedTrace::Step> steps;
    std::vector<SteppedTrace::DistinctStep> distinct;
    std::vector<StepRequests> requests;
    std::unordered_map<std::string_view, std::uint32_t> kinds;
    for (const RequestRun& run : runs) {
        const std::vector<std::size_t> anchors = positionsOf(forms, run.requests, cut.anchor);
        const CutRun cutRun(run, anchors, cut);
        for (std::size_t step = 0; step < cutRun.stepCount(); ++step) {
            const StepRequests made = cutRun.requestsOf(step);
            const auto [kind, isNew] =
                kinds.try_emplace({reinterpret_cast<const char*>(made.data()), made.size_bytes()}, distinct.size());
            if (isNew) {
                distinct.push_back({made, cutRun.eventsOf(step)});
                requests.push_back(made);
            }
            if (step > 0 && step + 1 < cutRun.stepCount()) {
                distinct[kind->second].atEdge = false;
            }
            steps.push_back({cutRun.eventsOf(step), kind->second});
        }
    }
    const auto atEdges =
        static_cast<std::size_t>(std::ranges::count(distinct, true, &SteppedTrace::DistinctStep::atEdge));
    Columns columns(forms, requests);
    auto model = SizeModel::fit(columns, {.missingSteps = std::clamp<std::size_t>(atEdges, 1, runs.size())});
    if (!model) {
        return std::nullopt;
    }
    return SteppedTrace{.steps = std::move(steps),
        .distinct = std::move(distinct),
        .columns = std::move(columns),
        .model = std::move(*model)};
}

} // namespace

std::optional<SteppedTrace> findSteps(const Forms& forms, const std::vector<RequestRun>& runs, const Task& task)
{
    if (runs.empty()) {
        return std::nullopt;
    }
    const RequestRun& longest =
        *std::ranges::max_element(runs, {}, [](const RequestRun& run) { return run.events.size(); });
    const Anchors anchors = anchorsOf(forms, longest.requests);
    CutFinder finder(forms, longest, task);
    for (const FormId anchor : anchors.best) {
        const auto cut = finder.bestFor(anchor, anchors.firstVarying);
        if (!cut) {
            continue;
        }
        if (auto stepped = fitAll(forms, runs, *cut)) {
            return stepped;
        }
    }
    return std::nullopt;
}

} // namespace ks::caches
