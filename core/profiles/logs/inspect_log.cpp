#include "core/profiles/logs/inspect_log.h"

#include "core/base/strings.h"
#include "core/profiles/logs/log_files.h"
#include "core/text/text_stream.h"

namespace ks::profiles {

namespace {

class LogLister {
public:
    explicit LogLister(InspectedLog& log)
        : m_log(log)
        , m_level(uppered(trimmed(log.request.filter.level)))
        , m_module(uppered(trimmed(log.request.filter.module)))
    {
    }

    void beginFile() { m_passes = !m_log.request.filter.isSet(); }

    void take(const text::TextStream::Line& line)
    {
        const auto header = findLogHeader(line.text);
        if (header) {
            m_log.summary.add(*header);
            m_passes = (m_level.empty() || header->level == m_level) && (m_module.empty() || header->module == m_module)
                && m_log.request.filter.pid.value_or(header->pid) == header->pid;
        }
        if (!m_passes || trimmed(line.text).empty()) {
            return;
        }
        const bool hasRoom = m_log.lines.size() == m_log.passing && m_log.lines.size() < maxKeptLogLines
            && m_log.text.size() + line.text.size() <= maxKeptLogBytes;
        ++m_log.passing;
        if (m_log.request.keepsLines && hasRoom) {
            keep(header.value_or(LogHeader{.rest = line.text}), line.number);
        }
    }

private:
    void keep(const LogHeader& header, std::uint64_t number)
    {
        m_log.lines.push_back({.file = static_cast<std::uint32_t>(m_log.files.size() - 1),
            .number = number,
            .level = m_log.names.add(header.level),
            .module = m_log.names.add(header.module),
            .pid = header.pid,
            .start = static_cast<std::uint32_t>(m_log.text.size()),
            .timeLength = static_cast<std::uint32_t>(header.time.size()),
            .length = static_cast<std::uint32_t>(header.time.size() + header.rest.size())});
        m_log.text.append(header.time).append(header.rest);
    }

    InspectedLog& m_log;
    std::string m_level;
    std::string m_module;
    /// A line without a header goes with the one before it.
    bool m_passes = true;
};

} // namespace

Result<InspectedLog> inspectLog(const InspectLogRequest& request, const Task& task)
{
    KS_TRY(files, logFilesAt(request.paths, task));
    InspectedLog log{.request = request};
    LogLister lister(log);
    for (const Path& file : files) {
        KS_TRY(stream, text::TextStream::open(file));
        log.files.emplace_back(stream.name());
        lister.beginFile();
        KS_CHECK(stream.forEachLine(task, [&](const text::TextStream::Line& line) -> Result<> {
            lister.take(line);
            return {};
        }));
        if (stream.damage()) {
            log.problems.push_back(asProblem(*stream.damage()));
        }
    }
    if (log.summary.lines == 0) {
        return badInput(Text::tr("has no line of a CANN log"), {request.paths.front()});
    }
    return log;
}

present::CommandLine commandLine(const InspectLogRequest& request, const std::vector<Path>& files)
{
    const LogFilter& filter = request.filter;
    return present::CommandLine("inspect")
        .files(files)
        .option("--level", filter.level)
        .option("--module", filter.module)
        .option("--pid", filter.pid ? std::to_string(*filter.pid) : "");
}

} // namespace ks::profiles
