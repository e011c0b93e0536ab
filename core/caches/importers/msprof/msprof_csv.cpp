#include "core/caches/importers/msprof/msprof_csv.h"

#include "core/base/strings.h"
#include "core/caches/importers/msprof_importer.h"
#include "core/caches/importers/text_memo.h"
#include "core/text/csv_rows.h"

namespace ks::caches {
namespace {

std::string_view bare(std::string_view cell)
{
    constexpr std::string_view padding = " \t\"";
    cell.remove_prefix(std::min(cell.find_first_not_of(padding), cell.size()));
    return cell.substr(0, cell.find_last_not_of(padding) + 1);
}

bool isBlank(std::string_view cell)
{
    return cell.empty() || lowered(cell) == "n/a";
}

/// Letter case, spaces and underscores aside.
std::string headKey(std::string_view title)
{
    std::string key = lowered(title);
    std::erase_if(key, [](char each) { return each == ' ' || each == '_' || each == '"' || each == '\t'; });
    return key;
}

struct TensorColumns {
    std::optional<std::size_t> shapes;
    std::optional<std::size_t> types;
    std::optional<std::size_t> formats;
};

struct Columns {
    std::size_t count = 0;
    std::size_t type = 0;
    std::optional<std::size_t> name;
    std::optional<std::size_t> device;
    TensorColumns inputs;
    TensorColumns outputs;
};

template <class Cells>
std::optional<Columns> columnsOf(const Cells& row)
{
    const auto find = [&](std::initializer_list<std::string_view> titles) -> std::optional<std::size_t> {
        for (const std::string_view title : titles) {
            if (const auto found = std::ranges::find(row, title, headKey); found != row.end()) {
                return found - row.begin();
            }
        }
        return std::nullopt;
    };
    const auto type = find({"optype", "type"});
    if (!type || !find({"inputshapes", "tasktype", "acceleratorcore"})) {
        return std::nullopt;
    }
    return Columns{.count = row.size(),
        .type = *type,
        .name = find({"opname", "name"}),
        .device = find({"deviceid"}),
        .inputs = {find({"inputshapes"}), find({"inputdatatypes"}), find({"inputformats"})},
        .outputs = {find({"outputshapes"}), find({"outputdatatypes"}), find({"outputformats"})}};
}

/// The separator of the head row, and how many lines stand above it.
std::optional<std::pair<char, std::uint64_t>> findHead(std::string_view head)
{
    head = head.substr(0, 65536);
    std::uint64_t above = 0;
    for (const std::string_view line : split(head, head.find('\n') == std::string_view::npos ? '\r' : '\n')) {
        for (const char separator : {',', ';', '\t', '|'}) {
            if (columnsOf(split(trimmed(line), separator))) {
                return std::pair(separator, above);
            }
        }
        ++above;
    }
    return std::nullopt;
}

Result<tensor::Dims> shapeOf(std::string_view text)
{
    tensor::Dims dims;
    for (const std::string_view size : text.empty() ? std::vector<std::string_view>() : split(text, ',')) {
        const auto number = parseNumber<std::int64_t>(trimmed(size));
        if (!number || (trimmed(size).size() > 1 && trimmed(size).starts_with('0'))) {
            return badInput(
                Text::tr("the shape \"%1\" is not whole numbers with commas between; a spreadsheet may have "
                         "changed it, so use the profiler's own file",
                    text));
        }
        dims.push_back(*number);
    }
    return dims;
}

Result<std::vector<tensor::TensorDesc>> tensorsOf(const text::CsvRow& row, const TensorColumns& columns)
{
    const auto parts = [&](std::optional<std::size_t> column) { return split(column ? bare(row[*column]) : "", ';'); };
    const auto shapes = parts(columns.shapes);
    const auto types = parts(columns.types);
    const auto formats = parts(columns.formats);
    if (shapes.size() != types.size() || formats.size() != types.size()) {
        return badInput(
            Text::tr("the row has %1 shapes, %2 types and %3 formats", shapes.size(), types.size(), formats.size()));
    }
    std::vector<tensor::TensorDesc> tensors;
    for (std::size_t index = 0; index < types.size(); ++index) {
        KS_TRY(shape, shapeOf(bare(shapes[index])));
        const std::string_view type = bare(types[index]);
        const tensor::DataType known = tensor::DataType::named(type);
        const std::string_view layout = bare(formats[index]);
        const tensor::Format format = tensor::Format::named(layout.substr(layout.starts_with("FORMAT_") ? 7 : 0));
        tensors.push_back(
            {.dtype = known.name().starts_with("DT_") ? known : tensor::DataType::named("DT_" + std::string(type)),
                .format = format,
                .originFormat = format,
                .shape = shape,
                .originShape = shape});
    }
    return tensors;
}

class ProfileReader {
public:
    ProfileReader(TraceBuilder& builder, ProfiledProcesses& processes)
        : m_builder(builder)
        , m_processes(processes)
    {
    }

    Result<> take(const text::CsvRow& row, std::uint64_t line)
    {
        if (std::ranges::all_of(row, [](const std::string& cell) { return bare(cell).empty(); })) {
            return {};
        }
        // Slices that were joined repeat their head row.
        if (!m_columns || (row.size() > m_columns->type && row[m_columns->type] == m_typeTitle)) {
            m_columns = columnsOf(row);
            m_typeTitle = m_columns ? row[m_columns->type] : "";
            return {};
        }
        const Columns& columns = *m_columns;
        if (row.size() != columns.count) {
            m_builder.broken(
                {.message = Text::tr("the row has %1 fields, but the head row has %2", row.size(), columns.count)},
                line);
        } else if (isBlank(bare(row[columns.type])) || !columns.inputs.types
            || isBlank(bare(row[*columns.inputs.types]))) {
            ++m_builder.trace().skippedRows;
            ++m_skipped;
        } else if (const auto descriptor = descriptorOf(row); !descriptor) {
            m_builder.broken(descriptor.error(), line);
        } else {
            const std::string name(columns.name ? bare(row[*columns.name]) : "");
            const CacheId cache = m_processes.cacheOf(columns.device ? bare(row[*columns.device]) : "");
            return m_builder.add({.descriptor = *descriptor, .name = m_builder.nameId(name), .cache = cache}, line);
        }
        return {};
    }

    bool lacksShapes() const { return m_skipped > 0 && m_builder.eventCount() == 0; }

private:
    Result<DescriptorId> descriptorOf(const text::CsvRow& row)
    {
        const Columns& columns = *m_columns;
        std::string key = row[columns.type];
        for (const TensorColumns& side : {columns.inputs, columns.outputs}) {
            for (const auto column : {side.shapes, side.types, side.formats}) {
                key.append("\n").append(column ? row[*column] : "");
            }
        }
        m_memo.trim(m_builder.trace().pool.size());
        if (const DescriptorId* known = m_memo.find(key)) {
            return *known;
        }
        descriptor::Descriptor descriptor{std::string(bare(row[columns.type]))};
        descriptor.unrecorded = {.attributes = true, .constants = true, .origins = true};
        KS_SET(descriptor.tensors, tensorsOf(row, columns.inputs));
        if (columns.outputs.types && !isBlank(bare(row[*columns.outputs.types]))) {
            // They are no part of GE's key, so a row does not fail for them.
            descriptor.outputs = tensorsOf(row, columns.outputs).value_or(std::vector<tensor::TensorDesc>());
        }
        return m_memo.add(key, m_builder.intern(descriptor));
    }

    TraceBuilder& m_builder;
    ProfiledProcesses& m_processes;
    std::optional<Columns> m_columns;
    std::string m_typeTitle;
    TextMemo<DescriptorId> m_memo;
    std::uint64_t m_skipped = 0;
};

} // namespace

bool looksLikeMsprof(std::string_view head)
{
    return findHead(head).has_value();
}

Result<> readMsprof(text::TextStream& stream, TraceBuilder& builder, ProfiledProcesses& processes, const Task& task)
{
    const auto [separator, above] = findHead(stream.head()).value();
    processes.beginTable(stream.name());
    ProfileReader reader(builder, processes);
    text::CsvRows rows(separator);
    KS_CHECK(stream.forEachLine(task, [&, linesAbove = above](const text::TextStream::Line& line) -> Result<> {
        if (line.number <= linesAbove) {
            return {};
        }
        return reader.take(rows.parse(line.text), line.number);
    }));
    if (reader.lacksShapes()) {
        return badInput(kernelTableCache().howToRecord, builder.locationAt(0));
    }
    return {};
}

} // namespace ks::caches
