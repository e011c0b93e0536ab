#include "core/kernels/capture/chrome_trace.h"

#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/output_file.h"
#include "core/text/json.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace ks::kernels {
namespace {

/// Perfetto drops an event that overlaps another on its track, so concurrent ones get tracks of their own.
class TraceEvents {
public:
    TraceEvents(const Capture& capture, const os::Write& write)
        : m_capture(capture)
        , m_write(write)
    {
        for (const runtime::ProcessStarted& process : capture.processes) {
            append({{"ph", "M"}, {"name", "process_name"}, {"pid", process.process},
                {"args", {{"name", process.program}}}});
        }
    }

    /// The events of one category must be added in the order of their starts.
    Result<> add(
        const char* category, const std::string& name, std::size_t process, ByteRange span, text::JsonOut details)
    {
        const std::uint64_t pid = m_capture.processes[process].process;
        std::vector<Track>& tracks = m_tracks[{pid, category}];
        auto track = std::ranges::find_if(tracks, [&](const Track& each) { return each.endNs <= span.offset; });
        if (track == tracks.end()) {
            track = tracks.insert(track, {++m_trackCount});
            append({{"ph", "M"}, {"name", "thread_name"}, {"pid", pid}, {"tid", track->number},
                {"args", {{"name", category}}}});
        }
        track->endNs = span.end();
        append({{"ph", "X"}, {"cat", category}, {"name", name}, {"pid", pid}, {"tid", track->number},
            {"ts", static_cast<double>(span.offset - std::min(span.offset, m_capture.originNs())) / 1e3},
            {"dur", static_cast<double>(span.size) / 1e3}, {"args", std::move(details)}});
        if (m_text.size() > os::mebibyte) {
            return m_write(std::exchange(m_text, {}));
        }
        return {};
    }

    Result<> finish() { return m_write(m_text + "\n]}\n"); }

private:
    struct Track {
        std::uint64_t number = 0;
        std::uint64_t endNs = 0;
    };

    void append(const text::JsonOut& event)
    {
        m_text.append(std::exchange(m_separator, ",\n")).append(text::oneLine(event));
    }

    const Capture& m_capture;
    const os::Write& m_write;
    std::string m_text = R"({"displayTimeUnit": "ns", "traceEvents": [)";
    const char* m_separator = "\n";
    std::map<std::pair<std::uint64_t, std::string>, std::vector<Track>> m_tracks;
    std::uint64_t m_trackCount = 0;
};

template <class Item>
std::vector<std::uint32_t> orderOf(const std::vector<Item>& items, auto start)
{
    std::vector<std::uint32_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return start(items[index]); });
    return order;
}

} // namespace

Result<> saveChromeTrace(const Capture& capture, const Path& path, const Task& task)
{
    return os::saveFile(path, [&](const os::Write& write) -> Result<> {
        TraceEvents events(capture, write);
        for (const std::uint32_t index :
            orderOf(capture.builds, [](const CapturedBuild& each) { return each.record.startNs; })) {
            const CapturedBuild& build = capture.builds[index];
            if (!capture.touchesRange(build)) {
                continue;
            }
            KS_CHECK(events.add("build", build.name, build.process, {build.record.startNs, build.record.durationNs},
                {{"options", optionsOf(build.record)}, {"device", build.record.device}, {"repeated", build.repeats}}));
        }
        for (const std::uint32_t index : orderOf(capture.launches, std::mem_fn(&CapturedLaunch::startNs))) {
            if (task.stopped()) {
                return cancelled();
            }
            if (const CapturedLaunch& launch = capture.launches[index]; launch.state == CapturedLaunch::State::Timed) {
                const LaunchKind& kind = capture.kinds[launch.kind];
                KS_CHECK(events.add("kernel", kind.label, launch.process, {launch.startNs, launch.durationNs},
                    {{"global", kind.global}, {"local", kind.local}}));
            }
        }
        const auto start = [](const auto& each) { return each.startNs; };
        for (const std::uint32_t index : orderOf(capture.transfers, start)) {
            const auto& transfer = capture.transfers[index];
            KS_CHECK(events.add("transfer", std::string(nameAt(transfer.kind, runtime::transferKindNames)),
                transfer.process, {transfer.startNs, transfer.durationNs}, {{"bytes", transfer.bytes}}));
        }
        for (const std::uint32_t index : orderOf(capture.waits, start)) {
            const auto& wait = capture.waits[index];
            KS_CHECK(events.add("wait", std::string(nameAt(wait.call, runtime::waitCallNames)), wait.process,
                {wait.startNs, wait.durationNs}, text::JsonOut::object()));
        }
        return events.finish();
    });
}

} // namespace ks::kernels
