#include "core/profiles/ascend/timeline_file.h"

#include "core/base/strings.h"
#include "core/text/json_batches.h"
#include <algorithm>
#include <cmath>
#include <simdjson.h>

namespace ks::profiles {

namespace {

using JsonValue = simdjson::dom::element;

std::string_view stringIn(JsonValue value)
{
    std::string_view text;
    return value.get(text) == simdjson::SUCCESS ? text : std::string_view();
}

/// Also one that is quoted, or spelled 3.0 by a script that rewrote the timeline.
std::optional<std::int64_t> integerIn(JsonValue value)
{
    constexpr double largestExact = 0x1p53;
    if (std::int64_t number = 0; value.get(number) == simdjson::SUCCESS) {
        return number;
    }
    if (double real = 0;
        value.get(real) == simdjson::SUCCESS && real == std::trunc(real) && std::abs(real) <= largestExact) {
        return static_cast<std::int64_t>(real);
    }
    return parseNumber<std::int64_t>(stringIn(value));
}

std::optional<Nanoseconds> timeIn(JsonValue value)
{
    double number = 0;
    return value.get(number) == simdjson::SUCCESS ? fromMicroseconds(number)
                                                  : parseMicroseconds(trimmed(stringIn(value)));
}

/// The members that matter, found in one pass over an event.
struct TraceEvent {
    std::string_view phase;
    std::string_view name;
    std::string_view category;
    std::optional<JsonValue> start;
    std::optional<JsonValue> duration;
    std::optional<JsonValue> process;
    std::optional<JsonValue> thread;
    std::optional<JsonValue> arguments;

    explicit TraceEvent(simdjson::dom::object object)
    {
        for (const auto [key, value] : object) {
            if (key == "ph") {
                phase = stringIn(value);
            } else if (key == "name") {
                name = stringIn(value);
            } else if (key == "cat") {
                category = stringIn(value);
            } else if (key == "ts") {
                start = value;
            } else if (key == "dur") {
                duration = value;
            } else if (key == "pid") {
                process = value;
            } else if (key == "tid") {
                thread = value;
            } else if (key == "args") {
                arguments = value;
            }
        }
    }

    std::optional<JsonValue> argument(std::string_view key) const
    {
        JsonValue value;
        return arguments && (*arguments)[key].get(value) == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
    }
    std::optional<std::int64_t> number(std::string_view key) const
    {
        const auto value = argument(key);
        return value ? integerIn(*value) : std::nullopt;
    }
    std::int64_t threadId() const { return thread ? integerIn(*thread).value_or(0) : 0; }
};

/// The runtime's own tasks are named in capitals, such as MEMCPY_ASYNC, or after their type, such as "Notify Wait".
bool looksLikeKernel(std::string_view name, std::string_view taskType)
{
    constexpr auto kernelTypes = std::to_array<std::string_view>({"AI_", "MIX_", "KERNEL_"});
    const bool isOnCore =
        std::ranges::any_of(kernelTypes, [&](std::string_view type) { return taskType.starts_with(type); });
    return name != taskType && (isOnCore || (uppered(name) != name && !contains(name, " ")));
}

class TimelineReader {
public:
    TimelineReader(ProcessBuilder& builder, bool takesKernels)
        : m_builder(builder)
        , m_takesKernels(takesKernels)
    {
    }

    bool takeBatch(std::string& list)
    {
        list.reserve(list.size() + simdjson::SIMDJSON_PADDING);
        simdjson::dom::array events;
        if (m_parser.parse(list).get(events) != simdjson::SUCCESS) {
            return false;
        }
        for (const JsonValue each : events) {
            simdjson::dom::object object;
            if (m_outcome && each.get(object) == simdjson::SUCCESS) {
                m_outcome = take(TraceEvent(object));
            }
        }
        return true;
    }

    const Result<>& outcome() const { return m_outcome; }
    std::uint64_t taken() const { return m_taken; }
    std::uint64_t untimed() const { return m_untimed; }

private:
    // Lanes may be named only at the end of the file, so an event is known by its own fields.
    Result<> take(const TraceEvent& event)
    {
        if (event.phase != "X" || event.category == "python_function") {
            return {};
        }
        const auto step = event.name.starts_with("ProfilerStep#") ? after(event.name, "#") : std::nullopt;
        const bool isOfQueue = event.category == "enqueue" || event.category == "dequeue";
        if (!step && event.category == "cpu_op") {
            return {};
        }
        const auto connection = event.number("connection_id");
        const bool isOfCann = event.name.starts_with("AscendCL@") || event.name.starts_with("Node@")
            || (connection && contains(event.name, "@") && !event.argument("Task Type"));
        // Releases of 2023 give a task no connection.
        if (!step && !isOfQueue && !isOfCann && !connection && !event.argument("Task Type")) {
            return {};
        }
        const auto start = event.start ? timeIn(*event.start) : std::nullopt;
        const auto duration = event.duration ? timeIn(*event.duration) : std::nullopt;
        if (!start || !duration || !isSaneDuration(*duration)) {
            ++m_untimed;
            return {};
        }

        ProfiledProcess& process = m_builder.process;
        if ((step || isOfQueue) && event.process && !process.pid) {
            process.pid = integerIn(*event.process);
        }
        if (step) {
            if (const auto id = parseNumber<std::int32_t>(*step)) {
                process.steps.push_back({*id, *start, *start + *duration});
            }
            return {};
        }
        ++m_taken;
        if (!isOfQueue && !isOfCann) {
            return takeTask(event, {*start, connection.value_or(-1), process.names.add(event.name)}, *duration);
        }
        HostEvent call{.start = *start, .duration = *duration, .thread = static_cast<std::uint32_t>(event.threadId())};
        if (isOfQueue) {
            call.kind = event.category == "enqueue" ? HostEvent::Kind::Enqueue : HostEvent::Kind::Dequeue;
            call.id = event.number("correlation_id").value_or(-1);
            call.name = process.names.add(event.name);
        } else {
            call.id = connection.value_or(-1);
            call.name = process.names.add(*after(event.name, "@"));
        }
        return m_builder.addEvent(call);
    }

    Result<> takeTask(const TraceEvent& event, const DeviceTask& task, Nanoseconds duration)
    {
        if (task.connection >= 0) {
            m_builder.tasks.push_back(task);
        }
        if (!m_takesKernels) {
            return {};
        }
        const auto type = event.argument("Task Type");
        const std::string_view core = type ? stringIn(*type) : "COMMUNICATION";
        if (type ? !looksLikeKernel(event.name, core) : !lowered(event.name).starts_with("hcom")) {
            return {};
        }
        const auto model = event.number("Model Id");
        m_builder.process.kernelsAreInferred = true;
        return m_builder.addKernel({.name = event.name,
                                       .core = core == "Other" ? "" : core,
                                       .stream = type ? std::to_string(event.threadId()) : "",
                                       .model = model ? std::to_string(*model) : ""},
            {.start = task.start, .duration = duration});
    }

    ProcessBuilder& m_builder;
    bool m_takesKernels;
    simdjson::dom::parser m_parser;
    Result<> m_outcome;
    std::uint64_t m_taken = 0;
    std::uint64_t m_untimed = 0;
};

} // namespace

bool looksLikeTimeline(std::string_view head)
{
    head = trimmed(head.substr(0, 65536));
    const std::string_view first = trimmed(head.substr(std::min<std::size_t>(1, head.size())));
    const bool isList = (head.starts_with('[') && first.starts_with('{'))
        || (head.starts_with('{') && contains(head, "\"traceEvents\""));
    return isList && contains(head, "\"ph\"") && contains(head, "\"pid\"");
}

Result<> readTimeline(text::TextStream& stream, bool takesKernels, ProcessBuilder& builder, const Task& task)
{
    TimelineReader reader(builder, takesKernels);
    KS_TRY(damage, text::readJsonBatches(stream, "\"traceEvents\"", task, [&](std::string& list) {
        return reader.takeBatch(list);
    }));
    KS_CHECK(reader.outcome());
    const Path path = stream.name();
    if (damage.brokenElements > 0) {
        builder.damaged({.message = Text::plural("%n events are not valid JSON and are left out; this is the first",
                             "%n event is not valid JSON and is left out", damage.brokenElements),
            .location = {path, damage.firstBrokenOffset}});
    }
    if (reader.untimed() > 0) {
        builder.damaged({.message = Text::plural("%n events have no valid time and are left out",
                             "%n event has no valid time and is left out", reader.untimed()),
            .location = {path}});
    }
    if (stream.damage()) {
        builder.damaged(*stream.damage());
    } else if (damage.isCut) {
        builder.damaged(
            {.message = Text::tr("the timeline is cut short, so its later events are missing"), .location = {path}});
    } else if (reader.taken() == 0 && damage.brokenElements == 0) {
        return badInput(Text::tr("this timeline has no call of CANN's and no task of an Ascend device"), {path});
    }
    return {};
}

} // namespace ks::profiles
