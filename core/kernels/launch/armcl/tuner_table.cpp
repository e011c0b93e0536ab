#include "core/kernels/launch/armcl/tuner_table.h"

#include "core/base/strings.h"
#include "core/os/output_file.h"
#include "core/text/csv_rows.h"
#include "core/text/qt_text.h"
#include "core/text/text_stream.h"

#include <QRegularExpression>

namespace ks::kernels::armcl {
namespace {

constexpr std::size_t maxRows = 1'000'000;

std::optional<std::int64_t> wholeNumber(std::string_view text)
{
    // A spreadsheet may write 4 as 4.0 or 4,00. With three zeros it could be thousands.
    static const QRegularExpression zeros("[.,]00?$");
    return parseNumber<std::int64_t>(text::toQString(trimmed(text)).remove(zeros).toStdString());
}

class TableReader {
public:
    explicit TableReader(const Path& path)
        : m_table{path}
    {
    }

    Result<> take(const text::TextStream::Line& line)
    {
        m_location = {.path = m_table.path, .line = line.number};
        text::CsvRow fields = m_csv.parse(line.text);
        while (!fields.empty() && trimmed(fields.back()).empty()) {
            fields.pop_back();
        }
        if (fields.empty()) {
            warn(Text::tr("Arm Compute Library fails on a blank line"));
            return {};
        }
        if (fields.size() == 1 && m_table.rows.empty()
            && std::ranges::count(fields[0], ',') + std::ranges::count(fields[0], '\t') < 3) {
            takeHeader(lowered(trimmed(fields[0])));
            return {};
        }
        return takeRow(fields);
    }

    TunerTable& table() { return m_table; }

private:
    void warn(Text message) { m_table.problems.push_back({Severity::Warning, std::move(message), m_location}); }

    void takeHeader(const std::string& text)
    {
        if (text == "lws" || text == "lws wbsm" || text == "wbsm lws") {
            m_table.hasBatchModifiers = text != "lws";
        } else {
            warn(Text::tr("this is neither the header nor a row, and Arm Compute Library fails on it"));
        }
    }

    Result<> takeRow(const text::CsvRow& fields)
    {
        const std::size_t wanted = m_table.hasBatchModifiers ? 5 : 4;
        if (fields.size() < wanted) {
            return badInput(
                Text::tr("expected %1, with semicolons between them", wanted == 5 ? "key;x;y;z;wbsm" : "key;x;y;z"),
                m_location);
        }
        if (fields.size() > wanted) {
            warn(Text::tr("the fields after the first %1 are ignored", wanted));
        }
        TunerRow row{.key = std::string(trimmed(fields[0])), .line = m_location.line};
        for (std::size_t index = 1; index < wanted; ++index) {
            const auto number = wholeNumber(fields[index]);
            if (!number || (index < 4 && !tensor::canHold(tensor::ElementType::U32, *number))) {
                return badInput(Text::tr("\"%1\" is not a size", fields[index]), m_location);
            }
            if (index < 4) {
                row.local.push_back(static_cast<std::uint64_t>(*number));
            } else {
                row.batchModifier = *number;
            }
        }
        if (const std::size_t zeros = std::erase(row.local, 0); zeros == 1 || zeros == 2) {
            return badInput(Text::tr("either all three sizes are 0, or none is"), m_location);
        }
        if (!m_keys.insert(row.key).second) {
            warn(Text::tr("%1 has an earlier row, which wins", row.key));
        } else if (m_table.rows.size() == maxRows) {
            return fail(ErrorKind::Limit, Text::tr("a tuner file is limited to %1 rows", maxRows), m_location);
        } else {
            m_table.rows.push_back(std::move(row));
        }
        return {};
    }

    TunerTable m_table;
    text::CsvRows m_csv{';'};
    std::set<std::string> m_keys;
    SourceLocation m_location;
};

} // namespace

Result<const TunerRow*> TunerTable::find(const std::string& configId) const
{
    static const QRegularExpression gpu(R"(^_[a-z][a-z0-9]*_MP\d+$)");
    std::vector<const TunerRow*> found;
    for (const TunerRow& row : rows) {
        if (row.key == configId) {
            return &row;
        }
        if (row.key.starts_with(configId) && gpu.match(text::toQString(row.key.substr(configId.size()))).hasMatch()) {
            found.push_back(&row);
        }
    }
    if (found.size() > 1) {
        return badInput(Text::tr("has rows for several GPUs; give one of them whole as the config_id: %1",
                            joined(found, ", ", [](const TunerRow* row) { return row->key; })),
            {path});
    }
    return found.empty() ? nullptr : found.front();
}

bool looksLikeTunerTable(std::string_view head)
{
    static const QRegularExpression form(
        R"(\A(?:[^\r\n]*[\r\n]+){0,3}?(?:"?lws(?: wbsm)?"?[;,\t]*|"?\w+"?(?:; ?"?-?\d+"?){3,4};*)"
        // A key that ends in a GPU is enough, so that the reader can say what is wrong with the rest of its row.
        R"(|"?\w+_MP\d+"?[;,\t].*) *(?:[\r\n]|\z))",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(text::toQString(head.substr(0, 4096))).hasMatch();
}

Result<TunerTable> readTunerTable(const Path& path)
{
    KS_TRY(stream, text::TextStream::open(path));
    TableReader reader(path);
    KS_CHECK(stream.forEachLine({}, [&](const text::TextStream::Line& line) { return reader.take(line); }));
    if (stream.damage()) {
        return Failure(*stream.damage());
    }
    return std::move(reader.table());
}

Result<Problems> storeInTunerTable(
    const Path& path, const std::string& configId, runtime::WorkSize local, TunerHeader header)
{
    if (configId.empty() || configId.find_first_of(";\"\r\n") != std::string::npos) {
        return badInput(
            Text::tr("a row of the tuner file needs the launch's \"config_id\", with no semicolon or quote in it"));
    }
    TunerTable table;
    if (os::stampOf(path)) {
        KS_SET(table, readTunerTable(path));
    }
    if (table.rows.empty() && !table.problems.empty()) {
        return fail(ErrorKind::Usage, Text::tr("exists and is not a tuner file; choose another name"), {path});
    }
    KS_TRY(known, table.find(configId));
    Problems changes;
    for (const Problem& problem : table.problems) {
        changes.push_back(
            {Severity::Warning, Text::tr("%1; that part is not written back", problem.message), problem.location});
    }
    const auto namesGpu = [](const std::string& key) {
        return text::toQString(key).contains(QRegularExpression(R"(_MP\d+$)"));
    };
    if (!known && !namesGpu(configId) && std::ranges::any_of(table.rows, namesGpu, &TunerRow::key)) {
        changes.push_back({Severity::Warning,
            Text::tr("its other keys end in a GPU, as in _g76_MP10; the library finds the new row only if the "
                     "config_id does too"),
            {path}});
    }
    if (!local.empty()) {
        local.resize(3, 1);
    }
    if (known) {
        table.rows[static_cast<std::size_t>(known - table.rows.data())].local = std::move(local);
    } else {
        table.rows.push_back({.key = configId, .local = std::move(local)});
    }

    std::string text;
    if (table.hasBatchModifiers) {
        text = "lws wbsm\n";
    } else if (header == TunerHeader::With) {
        text = "lws\n";
    }
    for (const TunerRow& each : table.rows) {
        text += each.key + ";" + (each.local.empty() ? "0;0;0" : joined(each.local, ";"));
        if (table.hasBatchModifiers) {
            text += ";" + std::to_string(each.batchModifier);
        }
        text += "\n";
    }
    KS_CHECK(os::saveFile(path, text));
    return changes;
}

} // namespace ks::kernels::armcl
