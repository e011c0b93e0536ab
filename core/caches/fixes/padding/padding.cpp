#include "core/caches/fixes/padding/padding.h"

#include "core/caches/fixes/padding/rough_padding.h"
#include "core/caches/fixes/padding/step_padding.h"
#include "core/caches/fixes/padding/work.h"

#include <mutex>

namespace ks::caches {
namespace {

std::string positionName(const std::string& opType, const Slot& slot)
{
    return opType + (slot.output ? " output " : " input ") + std::to_string(*slot.tensor)
        + (slot.field == descriptor::Field::OriginShape ? ", origin dimension " : ", dimension ")
        + std::to_string(*slot.index);
}

IndependentSize describeSize(const Forms& forms, const SteppedTrace& stepped, std::size_t independent)
{
    const std::vector<Columns::Column>& columns = stepped.columns.varying();
    const Columns::Column& own = columns[stepped.model.independents()[independent]];
    // A place that is no word of a oneDNN problem ranks last.
    const auto rankOf = [&](const std::pair<FormId, std::size_t>& position) {
        return std::ranges::find(problemSizes, forms.slotOf(position.first, position.second).attribute);
    };
    std::pair<FormId, std::size_t> named = own.positions.front();
    for (std::uint32_t column = 0; column < columns.size(); ++column) {
        if (stepped.model.repeats(column, independent)) {
            named = std::ranges::min({named, std::ranges::min(columns[column].positions, {}, rankOf)}, {}, rankOf);
        }
    }
    const auto [least, greatest] = std::ranges::minmax(own.values);
    IndependentSize size{.opType = forms.opTypeOf(named.first),
        .slot = forms.slotOf(named.first, named.second),
        .least = least,
        .greatest = greatest};
    size.name =
        size.slot.field == descriptor::Field::Attribute ? size.slot.attribute : positionName(size.opType, size.slot);
    return size;
}

/// The events with their padded requests. A step that is built from another has that one's events.
class PaddedEvents {
public:
    explicit PaddedEvents(const Trace& trace)
        : m_trace(trace)
        , m_requests(trace.events.size(), none)
    {
    }

    void replace(std::span<const EventId> step, const std::vector<DescriptorId>& requests)
    {
        for (std::size_t index = 0; index < step.size(); ++index) {
            m_requests[step[index]] = requests[index];
        }
    }

    void rebuild(
        std::span<const EventId> step, std::span<const EventId> source, const std::vector<DescriptorId>& requests)
    {
        for (const EventId event : step) {
            m_requests[event] = dropped;
        }
        m_rebuilt.emplace(step.front(), Rebuilt{source, &requests});
    }

    /// `otherwise` gives the descriptor of an event that is in no step.
    std::vector<Event> take(const std::function<DescriptorId(const Event&)>& otherwise)
    {
        std::vector<Event> events;
        events.reserve(m_trace.events.size());
        for (EventId id = 0; id < m_trace.events.size(); ++id) {
            const Event& recorded = m_trace.events[id];
            if (m_requests[id] != dropped) {
                events.emplace_back(recorded).descriptor =
                    m_requests[id] != none ? m_requests[id] : otherwise(recorded);
            } else if (const auto rebuilt = m_rebuilt.find(id); rebuilt != m_rebuilt.end()) {
                const auto& [source, requests] = rebuilt->second;
                for (std::size_t index = 0; index < source.size(); ++index) {
                    Event& made = events.emplace_back(recorded);
                    made.descriptor = (*requests)[index];
                    made.missMs = m_trace.events[source[index]].missMs;
                }
            }
        }
        return events;
    }

private:
    static constexpr DescriptorId dropped = none - 1;

    struct Rebuilt {
        std::span<const EventId> source;
        const std::vector<DescriptorId>* requests = nullptr;
    };

    const Trace& m_trace;
    std::vector<DescriptorId> m_requests;
    std::unordered_map<EventId, Rebuilt> m_rebuilt;
};

} // namespace

struct PaddingModel::Learnt {
    Forms forms;
    std::vector<RequestRun> runs;
    std::optional<SteppedTrace> stepped;
    std::optional<StepPadding> byStep;
    std::optional<RoughPadding> rough;
    std::once_flag workCounted;
    Work work;

    Learnt(const Trace& trace, const Task& task)
        : forms(trace.pool)
        , runs(requestRunsOf(trace))
        , stepped(findSteps(forms, runs, task))
    {
    }
};

PaddingModel::PaddingModel(const Trace& trace, const Task& task)
    : m_trace(trace)
    , m_learnt(std::make_unique<Learnt>(trace, task))
{
    Learnt& learnt = *m_learnt;
    if (!learnt.stepped) {
        learnt.rough.emplace(learnt.forms, learnt.runs);
        return;
    }
    // Rebuilding would part an event from its parent, or put a request into the wrong cache.
    const bool mayRebuild = !trace.hasPartitions()
        && std::ranges::all_of(trace.events, [](const Event& event) { return event.parent == 0; });
    learnt.byStep.emplace(learnt.forms, *learnt.stepped, mayRebuild);
    std::map<std::string, int> uses;
    for (std::size_t index = 0; index < learnt.stepped->model.independents().size(); ++index) {
        IndependentSize& size = m_sizes.emplace_back(describeSize(learnt.forms, *learnt.stepped, index));
        if (const int use = ++uses[size.name]; use > 1) {
            size.name += " #" + std::to_string(use);
        }
    }
}

PaddingModel::~PaddingModel() = default;

bool PaddingModel::isRough() const
{
    return m_learnt->rough && m_learnt->rough->padsAnything();
}

Trace PaddingModel::pad(std::uint64_t bucket, const std::vector<std::string>& names) const
{
    const Learnt& learnt = *m_learnt;
    PaddedPool pool(learnt.forms);
    PaddedEvents events(m_trace);
    std::vector<std::shared_ptr<const StepPadding::PaddedStep>> padded;
    if (learnt.stepped) {
        std::vector<bool> chosen;
        std::ranges::transform(m_sizes, std::back_inserter(chosen),
            [&](const IndependentSize& size) { return names.empty() || std::ranges::count(names, size.name) > 0; });
        padded = learnt.byStep->pad(bucket, chosen, pool);
        for (const SteppedTrace::Step& step : learnt.stepped->steps) {
            const StepPadding::PaddedStep& made = *padded[step.kind];
            if (learnt.byStep->rebuildsSteps()) {
                events.rebuild(step.events, learnt.stepped->distinct[made.builtFrom].events, made.requests);
            } else {
                events.replace(step.events, made.requests);
            }
        }
    }
    std::vector<DescriptorId> roughly(learnt.rough ? m_trace.pool.size() : 0, none);
    Trace trace{static_cast<const TraceOrigin&>(m_trace)};
    trace.events = events.take([&](const Event& event) {
        if (!learnt.rough || event.kind == Event::Kind::Entry) {
            return pool.unpadded(event.descriptor);
        }
        DescriptorId& made = roughly[event.descriptor];
        if (made == none) {
            made =
                pool.intern(learnt.forms.formOf(event.descriptor), learnt.rough->paddedSizes(event.descriptor, bucket));
        }
        return made;
    });
    trace.pool = pool.take();
    return trace;
}

ExtraWork PaddingModel::extraWorkOf(const Trace& padded) const
{
    std::call_once(m_learnt->workCounted, [&] { m_learnt->work = workOf(m_trace); });
    const Work before = m_learnt->work;
    const Work after = workOf(padded);
    const std::optional<double> timeMs = extraExecutionMs(m_trace, padded);
    if (before.multiplyAdds > 0) {
        return {.share = after.multiplyAdds / before.multiplyAdds - 1, .timeMs = timeMs};
    }
    return {
        .share = before.elements > 0 ? after.elements / before.elements - 1 : 0, .inElements = true, .timeMs = timeMs};
}

} // namespace ks::caches
