#include "core/profiles/ascend/database.h"

#include "core/base/strings.h"
#include "core/text/json.h"
#include "core/text/sqlite_file.h"
#include <nlohmann/json.hpp>
#include <set>
#include <unordered_map>

namespace ks::profiles {

namespace {

/// The tables have no indexes, so they are joined here, where SQLite would build temporary files.
class DatabaseReader {
public:
    DatabaseReader(const text::SqliteFile& file, ProcessBuilder& builder, const Task& task)
        : m_file(file)
        , m_builder(builder)
        , m_process(builder.process)
        , m_task(task)
    {
    }

    Result<> read(WantedParts wanted)
    {
        KS_CHECK(m_file.forEachRow("STRING_IDS", {"id", "value"}, m_task, [&](const Row& row) -> Result<> {
            m_strings[row.integer(0).value_or(-1)] = m_texts.add(row.text(1));
            return {};
        }));
        if (m_strings.empty()) {
            return badInput(
                Text::tr("this database is no Ascend profile: it has no STRING_IDS"), {m_process.files.back()});
        }
        KS_CHECK(readSettings());
        KS_CHECK(readTasks(wanted));
        if (wanted.kernels) {
            KS_CHECK(readCounters());
            KS_CHECK(readCommunication());
        }
        if (wanted.hostCalls) {
            KS_CHECK(readCannCalls());
            KS_CHECK(readQueue());
        }
        if (m_untimed > 0) {
            m_builder.warn(Text::plural("%n events have no valid time and are left out",
                "%n event has no valid time and is left out", m_untimed));
        }
        return m_process.steps.empty() ? readSteps() : Result<>();
    }

private:
    using Row = text::SqliteRow;

    struct Interval {
        Nanoseconds start = 0;
        Nanoseconds duration = 0;
    };

    NameId textIdIn(const Row& row, std::size_t cell) const
    {
        const auto id = row.integer(cell);
        const auto found = id ? m_strings.find(*id) : m_strings.end();
        return found != m_strings.end() ? found->second : 0;
    }
    const std::string& textIn(const Row& row, std::size_t cell) const { return m_texts[textIdIn(row, cell)]; }

    /// From the first two cells.
    std::optional<Interval> intervalIn(const Row& row)
    {
        const auto start = row.integer(0);
        const auto end = row.integer(1);
        if (!start || !end || !isSaneStart(*start) || !isSaneStart(*end) || !isSaneDuration(*end - *start)) {
            ++m_untimed;
            return std::nullopt;
        }
        return Interval{*start, *end - *start};
    }

    Result<> readSettings()
    {
        KS_CHECK(m_file.forEachRow("RANK_DEVICE_MAP", {"rankId"}, m_task, [&](const Row& row) -> Result<> {
            if (!m_process.rank && row.integer(0) >= 0) {
                m_process.rank = row.integer(0);
            }
            return {};
        }));
        return m_file.forEachRow("META_DATA", {"name", "value"}, m_task, [&](const Row& row) -> Result<> {
            if (row.text(0) == "ENV_VARIABLES" && m_process.aclnnCacheLimit.empty()) {
                const text::Json variables = text::parseJson(row.text(1)).value_or(text::Json());
                m_process.aclnnCacheLimit = text::asString(text::member(variables, "ACLNN_CACHE_LIMIT")).value_or("");
            }
            return {};
        });
    }

    Result<> readTasks(WantedParts wanted)
    {
        std::unordered_map<std::int64_t, std::array<NameId, 10>> described;
        KS_CHECK(m_file.forEachRow("COMPUTE_TASK_INFO",
            {"name", "opType", "taskType", "opState", "inputShapes", "inputDataTypes", "inputFormats", "outputShapes",
                "outputDataTypes", "outputFormats", "globalTaskId"},
            m_task, [&](const Row& row) -> Result<> {
                std::array<NameId, 10>& cells = described[row.integer(10).value_or(-1)];
                for (std::size_t cell = 0; cell < cells.size(); ++cell) {
                    cells.at(cell) = textIdIn(row, cell);
                }
                return {};
            }));
        return m_file.forEachRow("TASK",
            {"startNs", "endNs", "globalTaskId", "connectionId", "modelId", "streamId", "deviceId"}, m_task,
            [&](const Row& row) -> Result<> {
                const auto info = described.find(row.integer(2).value_or(-2));
                const auto interval = info != described.end() ? intervalIn(row) : std::nullopt;
                if (!interval) {
                    return {};
                }
                const auto cell = [&](std::size_t index) -> std::string_view {
                    return m_texts[info->second.at(index)];
                };
                if (wanted.hostCalls) {
                    m_builder.tasks.push_back(
                        {interval->start, row.integer(3).value_or(-1), m_process.names.add(cell(0))});
                }
                if (!wanted.kernels) {
                    return {};
                }
                m_kernels.emplace(info->first, m_process.kernels.size());
                return m_builder.addKernel({.name = cell(0),
                                               .type = cell(1),
                                               .core = cell(2),
                                               .state = cell(3),
                                               .stream = row.text(5),
                                               .device = row.text(6),
                                               .model = row.text(4),
                                               .inputs = {cell(4), cell(5), cell(6)},
                                               .outputs = {cell(7), cell(8), cell(9)}},
                    {.start = interval->start, .duration = interval->duration});
            });
    }

    Result<> readCounters()
    {
        struct Counter {
            std::optional<std::size_t> pipe;
            bool isCoreTime = false;
        };
        std::unordered_map<NameId, Counter> counters;
        std::set<std::size_t> absurd;
        KS_CHECK(m_file.forEachRow(
            "TASK_PMU_INFO", {"globalTaskId", "name", "value"}, m_task, [&](const Row& row) -> Result<> {
                const NameId name = textIdIn(row, 1);
                const auto [counter, isNew] = counters.try_emplace(name);
                if (isNew) {
                    counter->second = {m_builder.pipeOf(m_texts[name]), ProcessBuilder::isCoreTime(m_texts[name])};
                }
                const auto value = row.number(2);
                // A replayed graph may run one task many times, and the table does not say which run it counted.
                const auto kernel = m_kernels.find(row.integer(0).value_or(-2));
                if (!value || kernel == m_kernels.end()) {
                    return {};
                }
                if (counter->second.pipe) {
                    m_builder.setRatio(kernel->second, *counter->second.pipe, static_cast<float>(*value));
                } else if (counter->second.isCoreTime
                    && *value > 2 * static_cast<double>(m_process.kernels[kernel->second].duration)) {
                    absurd.insert(kernel->second);
                }
                return {};
            }));
        m_process.absurdCounters += absurd.size();
        return {};
    }

    Result<> readCommunication()
    {
        return m_file.forEachRow("COMMUNICATION_OP",
            {"startNs", "endNs", "opName", "opType", "connectionId", "deviceId"}, m_task,
            [&](const Row& row) -> Result<> {
                const auto interval = intervalIn(row);
                if (!interval) {
                    return {};
                }
                m_builder.tasks.push_back(
                    {interval->start, row.integer(4).value_or(-1), m_process.names.add(textIn(row, 2))});
                return m_builder.addKernel(
                    {.name = textIn(row, 2), .type = textIn(row, 3), .core = "COMMUNICATION", .device = row.text(5)},
                    {.start = interval->start, .duration = interval->duration});
            });
    }

    /// The row has a start, an end, a thread and a name.
    Result<> addEvent(const Row& row, HostEvent::Kind kind, std::int64_t id)
    {
        const auto interval = intervalIn(row);
        if (!interval) {
            return {};
        }
        const auto globalThread = static_cast<std::uint64_t>(row.integer(2).value_or(0));
        if (!m_process.pid && globalThread >> 32U != 0) {
            m_process.pid = globalThread >> 32U;
        }
        return m_builder.addEvent({.start = interval->start,
            .duration = interval->duration,
            .id = id,
            .name = m_process.names.add(textIn(row, 3)),
            .thread = static_cast<std::uint32_t>(globalThread),
            .kind = kind});
    }

    Result<> readCannCalls()
    {
        return m_file.forEachRow("CANN_API", {"startNs", "endNs", "globalTid", "name", "connectionId"}, m_task,
            [&](const Row& row) { return addEvent(row, HostEvent::Kind::Cann, row.integer(4).value_or(-1)); });
    }

    Result<> readQueue()
    {
        constexpr std::int64_t queueType = 50002;
        std::unordered_map<std::int64_t, std::int64_t> correlations;
        KS_CHECK(m_file.forEachRow("CONNECTION_IDS", {"id", "connectionId"}, m_task, [&](const Row& row) -> Result<> {
            correlations.emplace(row.integer(0).value_or(-1), row.integer(1).value_or(-1));
            return {};
        }));
        return m_file.forEachRow("PYTORCH_API", {"startNs", "endNs", "globalTid", "name", "connectionId", "type"},
            m_task, [&](const Row& row) -> Result<> {
                if (row.integer(5) != queueType) {
                    return {};
                }
                const auto correlation = correlations.find(row.integer(4).value_or(-2));
                return addEvent(row,
                    textIn(row, 3).starts_with("Enqueue") ? HostEvent::Kind::Enqueue : HostEvent::Kind::Dequeue,
                    correlation != correlations.end() ? correlation->second : -1);
            });
    }

    Result<> readSteps()
    {
        return m_file.forEachRow("STEP_TIME", {"startNs", "endNs", "id"}, m_task, [&](const Row& row) -> Result<> {
            const auto id = parseNumber<std::int32_t>(row.text(2));
            if (const auto interval = intervalIn(row); interval && id) {
                m_process.steps.push_back({*id, interval->start, interval->start + interval->duration});
            }
            return {};
        });
    }

    const text::SqliteFile& m_file;
    ProcessBuilder& m_builder;
    ProfiledProcess& m_process;
    const Task& m_task;
    Names m_texts;
    std::unordered_map<std::int64_t, NameId> m_strings;
    /// The first kernel of each `globalTaskId`.
    std::unordered_map<std::int64_t, std::size_t> m_kernels;
    std::uint64_t m_untimed = 0;
};

} // namespace

Result<> readDatabase(const Path& path, WantedParts wanted, ProcessBuilder& builder, const Task& task)
{
    task.report({Text::tr("Reading the database")});
    KS_TRY(file, text::SqliteFile::open(path, task));
    return DatabaseReader(file, builder, task).read(wanted);
}

} // namespace ks::profiles
