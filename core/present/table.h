#pragma once

#include "core/base/result.h"

#include <functional>
#include <memory>

namespace ks::present {

/// One value as it is shown, already in the user's language.
struct Cell {
    std::string text;
    Severity severity = Severity::None;
    /// What the column sorts by, and what an export holds in place of "1.2 MiB".
    std::optional<long double> number;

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

    Cell sortedBy(long double value) &&;
};

struct Fact {
    Text label;
    Cell value;
};
using Facts = std::vector<Fact>;

enum class ColumnStyle : std::uint8_t { Words, Sentence, Numeric, Code, Link };

struct Column {
    Text title;
    ColumnStyle style = ColumnStyle::Words;
    std::function<Cell(std::size_t row)> cell;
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
