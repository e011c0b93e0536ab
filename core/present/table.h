#pragma once

#include "core/base/result.h"

#include <functional>
#include <memory>

namespace ks::present {

/// What a cell's number counts. A group's total and a filter's limit are in the same unit.
enum class Unit : std::uint8_t { None, Count, Bytes, Nanoseconds, Share };

/// One value as it is shown, already in the user's language.
struct Cell {
    std::string text;
    Severity severity = Severity::None;
    /// What the column sorts by, and what an export holds in place of "1.2 MiB".
    std::optional<long double> number;
    Unit unit = Unit::None;

    Cell() = default;
    Cell(std::string plain, Severity shade = Severity::None);
    Cell(std::string_view plain, Severity shade = Severity::None);
    Cell(const char* plain, Severity shade = Severity::None);
    Cell(const Text& words, Severity shade = Severity::None);

    template <std::integral Integer>
        requires(!std::is_same_v<Integer, bool>)
    Cell(Integer value)
        : text(std::to_string(value))
        , number(value)
    {
    }

    Cell sortedBy(long double value, Unit in = Unit::None) &&;
};

struct Fact {
    Text label;
    Cell value;
};
using Facts = std::vector<Fact>;

enum class ColumnStyle : std::uint8_t { Words, Sentence, Numeric, Code, Link };

/// Whether a column's numbers add up. A cost does, and is also drawn as a bar.
enum class Total : std::uint8_t { None, Sum, Cost };

/// Where a column shows unasked. The window offers every column, and CSV has them all. HTML follows the window.
enum class Shown : std::uint8_t { Everywhere, InWindow, InTerminal };

struct Column {
    Text title;
    ColumnStyle style = ColumnStyle::Words;
    std::function<Cell(std::size_t row)> cell;
    Total total = Total::None;
    Shown shown = Shown::Everywhere;
    /// CSV puts it after the other columns, which scripts may already count.
    bool appended = false;
    /// The palette looks here for a name or a shape.
    bool findable = false;
    /// A short name for filters, such as "op".
    std::string alias;
    Text tip;
};

class RowLinks;

/// Rows that are worded only when they are asked for. It owns what it shows, and any thread may read it.
struct Table {
    std::string name; ///< for the command line
    Text title;
    Text whenEmpty;
    std::size_t rows = 0;
    std::vector<Column> columns;
    /// Where a row leads, if anywhere.
    std::function<void(std::size_t row, RowLinks& links)> link;
    /// More about a row than its columns say.
    std::function<Facts(std::size_t row)> details;
    /// The filter that the window starts with.
    std::string filter;
};

/// Builds a table over a list, from functions of one element.
template <class Row>
class TableOf {
public:
    using Rows = std::shared_ptr<const std::vector<Row>>;

    TableOf(std::string name, Text title, Rows rows)
        : m_rows(std::move(rows))
        , m_table{std::move(name), std::move(title), {}, m_rows->size()}
    {
    }

    TableOf(std::string name, Text title, std::vector<Row> rows)
        : TableOf(std::move(name), std::move(title), std::make_shared<const std::vector<Row>>(std::move(rows)))
    {
    }

    using CellOf = std::function<Cell(const Row&)>;

    TableOf& words(Text title, CellOf cell) { return add(std::move(title), ColumnStyle::Words, std::move(cell)); }
    /// Words that are the point of the table, and get the room.
    TableOf& sentence(Text title, CellOf cell) { return add(std::move(title), ColumnStyle::Sentence, std::move(cell)); }
    TableOf& number(Text title, CellOf cell) { return add(std::move(title), ColumnStyle::Numeric, std::move(cell)); }
    TableOf& code(Text title, CellOf cell) { return add(std::move(title), ColumnStyle::Code, std::move(cell)); }

    /// One click on a plain cell of it follows the row's link.
    TableOf& link(Text title, CellOf cell) { return add(std::move(title), ColumnStyle::Link, std::move(cell)); }

    /// The position in the list, from 0.
    TableOf& position()
    {
        m_table.columns.push_back({Text::of("#"), ColumnStyle::Numeric, [](std::size_t row) { return Cell(row); }});
        return *this;
    }

    // These describe the column that was added last.
    TableOf& summed() { return set(&Column::total, Total::Sum); }
    TableOf& cost() { return set(&Column::total, Total::Cost); }
    TableOf& shown(Shown where) { return set(&Column::shown, where); }
    TableOf& appended() { return set(&Column::appended, true); }
    TableOf& findable() { return set(&Column::findable, true); }
    TableOf& alias(std::string name) { return set(&Column::alias, std::move(name)); }
    TableOf& tip(Text text) { return set(&Column::tip, std::move(text)); }

    TableOf& links(std::function<void(const Row&, RowLinks&)> link)
    {
        m_table.link = [rows = m_rows, link = std::move(link)](
                           std::size_t row, RowLinks& to) { link((*rows)[row], to); };
        return *this;
    }

    TableOf& details(std::function<Facts(const Row&)> facts)
    {
        m_table.details = [rows = m_rows, facts = std::move(facts)](std::size_t row) { return facts((*rows)[row]); };
        return *this;
    }

    Table build(Text whenEmpty = {})
    {
        m_table.whenEmpty = std::move(whenEmpty);
        return std::move(m_table);
    }

private:
    template <class Value>
    TableOf& set(Value Column::* field, Value value)
    {
        m_table.columns.back().*field = std::move(value);
        return *this;
    }

    TableOf& add(Text title, ColumnStyle style, CellOf cell)
    {
        m_table.columns.push_back({std::move(title), style,
            [rows = m_rows, cell = std::move(cell)](std::size_t row) { return cell((*rows)[row]); }});
        return *this;
    }

    Rows m_rows;
    Table m_table;
};

/// A member of something shared, which keeps its owner alive.
template <class Owner, class Member>
std::shared_ptr<const Member> partOfShared(const std::shared_ptr<Owner>& owner, const Member& member)
{
    return {owner, &member};
}

/// The row's details, or else its cells.
Facts factsOf(const Table& table, std::size_t row);

} // namespace ks::present
