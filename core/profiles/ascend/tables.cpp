#include "core/profiles/ascend/tables.h"

#include "core/base/strings.h"
#include "core/text/csv_rows.h"
#include <algorithm>
#include <cmath>

namespace ks::profiles {

namespace {

using ColumnIndex = std::optional<std::size_t>;

/// Finds columns by their titles, of which only the letters and digits count: "timeus" finds "Time (us)".
class HeadRow {
public:
    template <class Cells>
    explicit HeadRow(const Cells& row)
    {
        for (const auto& title : row) {
            std::string& key = m_keys.emplace_back(lowered(title));
            std::erase_if(key, [](char each) { return (each < 'a' || each > 'z') && (each < '0' || each > '9'); });
        }
    }

    ColumnIndex find(std::initializer_list<std::string_view> keys) const
    {
        for (const std::string_view key : keys) {
            if (const auto found = std::ranges::find(m_keys, key); found != m_keys.end()) {
                return found - m_keys.begin();
            }
        }
        return std::nullopt;
    }

private:
    std::vector<std::string> m_keys;
};

using HeadTest = bool (*)(const HeadRow&);

bool isKernelHead(const HeadRow& head)
{
    // `task_time` and `op_statistic` lie beside the kernel table, and have a type but no core and no shapes.
    return head.find({"optype", "type"}) && head.find({"inputshapes", "tasktype", "acceleratorcore"});
}

bool isApiHead(const HeadRow& head)
{
    return head.find({"apiname"}) && head.find({"count"}) && head.find({"timeus"}) && head.find({"maxus"});
}

struct HeadPlace {
    char separator = ',';
    std::uint64_t linesAbove = 0;
};

std::optional<HeadPlace> findHead(std::string_view head, HeadTest isHead)
{
    head = head.substr(0, 65536);
    std::uint64_t above = 0;
    for (const std::string_view line : split(head, contains(head, "\n") ? '\n' : '\r')) {
        for (const char separator : {',', ';', '\t', '|'}) {
            if (isHead(HeadRow(split(trimmed(line), separator)))) {
                return HeadPlace{separator, above};
            }
        }
        ++above;
    }
    return std::nullopt;
}

/// A row with as many cells as its head row.
class TableRow {
public:
    TableRow(const text::CsvRow& cells, char separator, std::uint64_t line)
        : m_cells(cells)
        , m_separator(separator)
        , m_line(line)
    {
    }

    std::uint64_t line() const { return m_line; }
    std::string_view operator[](ColumnIndex column) const { return column ? bareCell(m_cells[*column]) : ""; }

    /// A spreadsheet that separates by semicolons writes decimal commas; one that does not may group thousands.
    std::string numeral(ColumnIndex column) const
    {
        std::string text((*this)[column]);
        if (m_separator == ',' || text.find('.', text.rfind(',')) != std::string::npos) {
            std::erase(text, ',');
        } else if (contains(text, ",")) {
            std::erase(text, '.');
            std::ranges::replace(text, ',', '.');
        }
        return text;
    }
    std::optional<double> number(ColumnIndex column) const { return parseNumber<double>(numeral(column)); }
    std::optional<Nanoseconds> duration(ColumnIndex column) const
    {
        const auto time = parseMicroseconds(numeral(column));
        return time && isSaneDuration(*time) ? time : std::nullopt;
    }
    /// Also one that is spelled 3.0.
    std::optional<std::int32_t> whole(ColumnIndex column) const
    {
        const auto value = number(column);
        const bool fits = value && *value == std::trunc(*value) && std::abs(*value) <= INT32_MAX;
        return fits ? std::optional(static_cast<std::int32_t>(*value)) : std::nullopt;
    }

private:
    const text::CsvRow& m_cells;
    char m_separator;
    std::uint64_t m_line;
};

/// `Reader` takes each head row with `begin`, and the others with `take`.
template <class Reader>
Result<> readRows(text::TextStream& stream, HeadTest isHead, ProcessBuilder& builder, const Task& task)
{
    const auto head = findHead(stream.head(), isHead);
    if (!head) {
        return badInput(Text::tr("the head row that this table should have is missing"), {stream.name()});
    }
    Reader reader{builder};
    text::CsvRows rows(head->separator);
    text::CsvRow titles;
    KS_CHECK(stream.forEachLine(task, [&](const text::TextStream::Line& line) -> Result<> {
        if (line.number <= head->linesAbove) {
            return {};
        }
        const text::CsvRow& row = rows.parse(line.text);
        if (std::ranges::all_of(row, [](const std::string& cell) { return bareCell(cell).empty(); })) {
            return {};
        }
        // Slices that were joined repeat their head row.
        if (titles.empty() || (row.back() == titles.back() && isHead(HeadRow(row)))) {
            titles = row;
            reader.begin(titles);
            return {};
        }
        if (row.size() != titles.size()) {
            builder.broken(
                Text::tr("the row has %1 fields, but the head row has %2", row.size(), titles.size()), line.number);
            return {};
        }
        return reader.take(TableRow(row, head->separator, line.number));
    }));
    if (stream.damage()) {
        builder.damaged(*stream.damage());
    }
    return {};
}

class KernelRows {
public:
    explicit KernelRows(ProcessBuilder& builder)
        : m_builder(builder)
    {
    }

    void begin(const text::CsvRow& titles)
    {
        const HeadRow head(titles);
        m_columns = {.name = head.find({"opname", "name"}),
            .type = head.find({"optype", "type"}),
            .core = head.find({"tasktype", "acceleratorcore"}),
            .state = head.find({"opstate"}),
            .stream = head.find({"streamid"}),
            .device = head.find({"deviceid"}),
            .model = head.find({"modelid"}),
            .step = head.find({"stepid"}),
            // The oldest files name no unit for the start, and it has not always been the same.
            .start = head.find({"taskstarttimeus", "starttimeus"}),
            .duration = head.find({"taskdurationus", "durationus"}),
            .inputs = {head.find({"inputshapes"}), head.find({"inputdatatypes"}), head.find({"inputformats"})},
            .outputs = {head.find({"outputshapes"}), head.find({"outputdatatypes"}), head.find({"outputformats"})}};
        for (std::size_t column = 0; column < titles.size(); ++column) {
            if (const auto pipe = m_builder.pipeOf(titles[column])) {
                m_columns.ratios.emplace_back(column, *pipe);
            } else if (ProcessBuilder::isCoreTime(titles[column])) {
                m_columns.coreTimes.push_back(column);
            }
        }
        ProfiledProcess& process = m_builder.process;
        process.hasStarts = process.hasStarts && m_columns.start;
        process.hasDurations = process.hasDurations && m_columns.duration;
    }

    Result<> take(const TableRow& row)
    {
        const Columns& columns = m_columns;
        const std::string startText = row.numeral(columns.start);
        const auto start = columns.start ? parseMicroseconds(startText) : 0;
        const auto duration = columns.duration ? row.duration(columns.duration) : 0;
        if (!start || !duration) {
            m_builder.broken(
                Text::tr("\"%1\" is no time in microseconds", row[start ? columns.duration : columns.start]),
                row.line());
            return {};
        }
        checkDigits(startText);
        const auto cellsOf = [&](const std::array<ColumnIndex, 3>& side) {
            return std::array{row[side[0]], row[side[1]], row[side[2]]};
        };
        KS_CHECK(m_builder.addKernel({.name = row[columns.name],
                                         .type = row[columns.type],
                                         .core = row[columns.core],
                                         .state = row[columns.state],
                                         .stream = row[columns.stream],
                                         .device = row[columns.device],
                                         .model = row[columns.model],
                                         .inputs = cellsOf(columns.inputs),
                                         .outputs = cellsOf(columns.outputs)},
            {.start = *start,
                .duration = *duration,
                .step = row.whole(columns.step),
                .line = static_cast<std::uint32_t>(row.line())}));
        takeCounters(row, *duration);
        return {};
    }

private:
    struct Columns {
        ColumnIndex name;
        ColumnIndex type;
        ColumnIndex core;
        ColumnIndex state;
        ColumnIndex stream;
        ColumnIndex device;
        ColumnIndex model;
        ColumnIndex step;
        ColumnIndex start;
        ColumnIndex duration;
        std::array<ColumnIndex, 3> inputs;
        std::array<ColumnIndex, 3> outputs;
        /// Each column with its pipe.
        std::vector<std::pair<std::size_t, std::size_t>> ratios;
        std::vector<std::size_t> coreTimes;
    };

    /// A spreadsheet saves 1736408883704643.212 as 1.73641E+15, which would put all kernels at one time.
    void checkDigits(std::string_view start)
    {
        constexpr std::size_t enoughDigits = 17;
        const std::size_t exponent = start.find_first_of("eE");
        if (exponent < enoughDigits && std::exchange(m_builder.process.hasStarts, false)) {
            m_builder.warn(Text::tr("the start time %1 has lost its digits, as in a spreadsheet, so busy and idle time "
                                    "cannot be told; use the profiler's own file",
                start));
        }
    }

    void takeCounters(const TableRow& row, Nanoseconds duration)
    {
        for (const auto& [column, pipe] : m_columns.ratios) {
            if (const auto ratio = row.number(column)) {
                m_builder.setRatio(m_builder.process.kernels.size() - 1, pipe, static_cast<float>(*ratio));
            }
        }
        const auto isAbsurd = [&](std::size_t column) { return row.duration(column).value_or(0) > 2 * duration; };
        if (m_columns.duration && std::ranges::any_of(m_columns.coreTimes, isAbsurd)) {
            ++m_builder.process.absurdCounters;
        }
    }

    ProcessBuilder& m_builder;
    Columns m_columns;
};

class ApiRows {
public:
    explicit ApiRows(ProcessBuilder& builder)
        : m_builder(builder)
    {
    }

    void begin(const text::CsvRow& titles)
    {
        const HeadRow head(titles);
        m_name = head.find({"apiname"});
        m_count = head.find({"count"});
        m_total = head.find({"timeus"});
        m_longest = head.find({"maxus"});
    }

    Result<> take(const TableRow& row)
    {
        const auto count = row.whole(m_count);
        const auto total = row.duration(m_total);
        const auto longest = row.duration(m_longest);
        if (!count || *count < 0 || !total || !longest) {
            m_builder.broken(Text::tr("the count or the times of %1 are no numbers", row[m_name]), row.line());
            return {};
        }
        ProfiledProcess& process = m_builder.process;
        process.hostCalls = HostCalls::Totals;
        process.hostFile = m_builder.currentFile();
        process.apiTotals.push_back({.name = std::string(row[m_name]),
            .count = static_cast<std::uint64_t>(*count),
            .total = *total,
            .longest = *longest});
        return {};
    }

private:
    ProcessBuilder& m_builder;
    ColumnIndex m_name;
    ColumnIndex m_count;
    ColumnIndex m_total;
    ColumnIndex m_longest;
};

} // namespace

bool looksLikeKernelTable(std::string_view head)
{
    return findHead(head, isKernelHead).has_value();
}

bool looksLikeApiTable(std::string_view head)
{
    return findHead(head, isApiHead).has_value();
}

Result<> readKernelTable(text::TextStream& stream, ProcessBuilder& builder, const Task& task)
{
    return readRows<KernelRows>(stream, isKernelHead, builder, task);
}

Result<> readApiTable(text::TextStream& stream, ProcessBuilder& builder, const Task& task)
{
    return readRows<ApiRows>(stream, isApiHead, builder, task);
}

} // namespace ks::profiles
