#pragma once

#include "core/present/table.h"

#include <QString>
#include <QStringList>

namespace ks::present {

/// What is typed into a table's filter. A row must pass every term, in any letter case:
///
///     conv          some column holds the word
///     op:conv       that column holds it; any start of a word of the heading names a column
///     type=Cast     that column is this, or with != is not; quotes keep spaces
///     time>1ms      also <, <= and >=, with the units that the column shows
class RowFilter {
public:
    /// Fails for a comparison that names no column of numbers, or lacks a unit.
    static Result<RowFilter> parse(const Table& table, const std::string& text);

    /// The table must have the columns of the one that it was parsed for.
    bool accepts(const Table& table, std::size_t row) const;

    struct Term {
        enum class Test : std::uint8_t { Contains, Equal, Unequal, Less, AtMost, Greater, AtLeast };

        std::size_t column = 0;
        Test test = Test::Contains;
        QString text;
        std::optional<long double> number;
    };

private:
    QStringList m_words;
    std::vector<Term> m_terms;
};

/// The term for the rows whose cell under this heading is the value.
std::string filterFor(const Text& heading, const std::string& value);

} // namespace ks::present
