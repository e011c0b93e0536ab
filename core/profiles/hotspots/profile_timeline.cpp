#include "core/profiles/hotspots/profile_timeline.h"

#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/profiles/hotspots/hotspot_tables.h"
#include "core/text/natural_order.h"
#include "core/text/text_codec.h"
#include <algorithm>
#include <map>

namespace ks::profiles {

namespace {

/// What a span stands for. A span's item numbers all kernels, events and steps through, process by process.
struct SpanSubject {
    enum class Kind : std::uint8_t { Kernel, Event, Step };

    std::size_t process = 0;
    Kind kind = Kind::Kernel;
    std::size_t index = 0;
};

class SpanIndex {
public:
    SpanIndex(Profile shown, CallNotes notes)
        : profile(std::move(shown))
        , m_notes(std::move(notes))
    {
        for (const ProcessPtr& process : profile.processes) {
            for (const std::size_t count : {process->kernels.size(), process->events.size(), process->steps.size()}) {
                m_firstItems.push_back(m_firstItems.back() + count);
            }
        }
    }

    std::uint32_t itemOf(const SpanSubject& subject) const
    {
        return static_cast<std::uint32_t>(
            m_firstItems[3 * subject.process + static_cast<std::size_t>(subject.kind)] + subject.index);
    }

    present::Facts factsOf(const present::Span& span) const
    {
        const SpanSubject subject = subjectOf(span);
        const ProfiledProcess& process = *profile.processes[subject.process];
        if (subject.kind == SpanSubject::Kind::Kernel) {
            return kernelFacts(process, subject.index);
        }
        const auto call = callOf(subject);
        return call && m_notes.facts ? m_notes.facts(subject.process, *call) : present::Facts();
    }

    void link(const present::Span& span, present::RowLinks& links) const
    {
        const SpanSubject subject = subjectOf(span);
        const ProfiledProcess& process = *profile.processes[subject.process];
        if (subject.kind == SpanSubject::Kind::Step) {
            links.add(present::RowsLink{
                "steps", present::filterFor(Text::tr("Step"), std::to_string(process.steps[subject.index].id))});
        } else if (subject.kind == SpanSubject::Kind::Kernel) {
            const Kernel& kernel = process.kernels[subject.index];
            links.add(present::RowsLink{kernel.isCommunication() ? "kernels" : shapeTableName,
                present::filterFor(Text::tr("Operator"), process.names[process.signatureOf(kernel).type])});
        } else if (const auto call = callOf(subject); call && m_notes.link) {
            m_notes.link(subject.process, *call, links);
        }
    }

    Profile profile;

private:
    SpanSubject subjectOf(const present::Span& span) const
    {
        const auto first = std::ranges::upper_bound(m_firstItems, span.item) - 1;
        const auto part = static_cast<std::size_t>(first - m_firstItems.begin());
        return {part / 3, static_cast<SpanSubject::Kind>(part % 3), span.item - *first};
    }

    /// The operator call that the event is, or prepares.
    std::optional<std::size_t> callOf(const SpanSubject& subject) const
    {
        const std::vector<OperatorCall>& calls = profile.processes[subject.process]->calls;
        const auto call = std::ranges::find_if(calls,
            [&](const OperatorCall& each) { return each.event == subject.index || each.preparation == subject.index; });
        return subject.kind == SpanSubject::Kind::Event && call != calls.end() ? std::optional(call - calls.begin())
                                                                               : std::nullopt;
    }

    CallNotes m_notes;
    std::vector<std::size_t> m_firstItems{0};
};

class LaneMaker {
public:
    LaneMaker(const SpanIndex& index, present::Timeline& timeline)
        : m_index(index)
        , m_timeline(timeline)
    {
    }

    void addProcess(std::size_t number)
    {
        m_number = number;
        m_process = m_index.profile.processes[number].get();
        m_group = m_index.profile.processes.size() > 1 ? text::translated(m_index.profile.labelOf(number)) : "";
        addSteps();
        addMarks();
        if (m_process->hasTimes()) {
            addStreams();
        }
        addThreads();
    }

    void finish()
    {
        for (NameId name = 0; name < m_names.size(); ++name) {
            m_timeline.names.push_back(m_names[name]);
        }
    }

private:
    present::Span spanOf(
        SpanSubject::Kind kind, std::size_t index, Nanoseconds start, Nanoseconds duration, std::string_view name)
    {
        return {.startNs = static_cast<std::uint64_t>(start - m_index.profile.origin),
            .durationNs = static_cast<std::uint64_t>(duration),
            .name = m_names.add(name),
            .item = m_index.itemOf({m_number, kind, index})};
    }

    present::Span eventSpan(std::size_t index)
    {
        const HostEvent& event = m_process->events[index];
        return spanOf(SpanSubject::Kind::Event, index, event.start, event.duration, m_process->names[event.name]);
    }

    void addLane(const Text& name, std::vector<present::Span> spans, bool isMarked = false)
    {
        if (!spans.empty()) {
            m_timeline.lanes.push_back(present::makeLane(m_group, text::translated(name), std::move(spans)));
            m_timeline.lanes.back().isMarked = isMarked;
        }
    }

    void addSteps()
    {
        std::vector<present::Span> spans;
        for (std::size_t index = 0; index < m_process->steps.size(); ++index) {
            const Step& step = m_process->steps[index];
            spans.push_back(spanOf(SpanSubject::Kind::Step, index, step.start, step.end - step.start,
                text::translated(Text::tr("Step %1", step.id))));
        }
        addLane(Text::tr("Steps"), std::move(spans));
    }

    void addMarks()
    {
        std::vector<present::Span> unserved;
        std::vector<present::Span> compiles;
        for (std::size_t index = 0; index < m_process->events.size(); ++index) {
            const HostEvent& event = m_process->events[index];
            const CallRole role = roleOfCall(m_process->names[event.name]);
            if (role == CallRole::PhaseOne) {
                unserved.push_back(eventSpan(index));
            } else if (role == CallRole::OpCompile && event.duration >= leastCompile) {
                compiles.push_back(eventSpan(index));
            }
        }
        addLane(Text::tr("Compiles"), std::move(compiles), true);
        addLane(Text::tr("Unserved calls"), std::move(unserved), true);
    }

    void addThreads()
    {
        std::map<std::uint32_t, std::vector<present::Span>> threads;
        for (std::size_t index = 0; index < m_process->events.size(); ++index) {
            threads[m_process->events[index].thread].push_back(eventSpan(index));
        }
        for (auto& [thread, spans] : threads) {
            addLane(Text::tr("Thread %1", thread), std::move(spans));
        }
    }

    void addStreams()
    {
        std::map<std::string, std::vector<present::Span>, decltype(&text::naturallyBefore)> streams(
            &text::naturallyBefore);
        std::vector<present::Span> communication;
        for (std::size_t index = 0; index < m_process->kernels.size(); ++index) {
            const Kernel& kernel = m_process->kernels[index];
            const present::Span span = spanOf(SpanSubject::Kind::Kernel, index, kernel.start, kernel.duration,
                m_process->names[m_process->signatureOf(kernel).type]);
            (kernel.isCommunication() ? communication : streams[m_process->names[kernel.stream]]).push_back(span);
        }
        for (auto& [stream, spans] : streams) {
            addLane(stream.empty() ? Text::tr("Kernels") : Text::tr("Stream %1", stream), std::move(spans));
        }
        addLane(Text::tr("Communication"), std::move(communication));
    }

    const SpanIndex& m_index;
    present::Timeline& m_timeline;
    Names m_names;
    std::size_t m_number = 0;
    const ProfiledProcess* m_process = nullptr;
    std::string m_group;
};

} // namespace

std::shared_ptr<const present::Timeline> timelineOf(const Profile& profile, CallNotes notes)
{
    const auto index = std::make_shared<const SpanIndex>(profile, std::move(notes));
    auto timeline = std::make_shared<present::Timeline>(present::Timeline{.title = Text::tr("Timeline"),
        .origin = Text::tr("Time since the profile began"),
        .table = operatorTableName,
        .details = [index](const present::Span& span) { return index->factsOf(span); },
        .link = [index](const present::Span& span, present::RowLinks& links) { index->link(span, links); }});
    LaneMaker lanes(*index, *timeline);
    for (std::size_t process = 0; process < profile.processes.size(); ++process) {
        lanes.addProcess(process);
    }
    lanes.finish();
    return timeline->lanes.empty() ? nullptr : timeline;
}

} // namespace ks::profiles
