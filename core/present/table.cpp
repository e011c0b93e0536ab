#include "core/present/table.h"

#include "core/text/text_codec.h"

namespace ks::present {

Cell::Cell(std::string plain, Severity shade)
    : text(std::move(plain))
    , severity(shade)
{
}

Cell::Cell(std::string_view plain, Severity shade)
    : Cell(std::string(plain), shade)
{
}

Cell::Cell(const char* plain, Severity shade)
    : Cell(std::string(plain), shade)
{
}

Cell::Cell(const Text& words, Severity shade)
    : Cell(text::translated(words), shade)
{
}

Cell Cell::sortedBy(long double value, Unit in) &&
{
    number = value;
    unit = in;
    return std::move(*this);
}

Facts factsOf(const Table& table, std::size_t row)
{
    if (table.details) {
        return table.details(row);
    }
    Facts facts;
    for (const Column& column : table.columns) {
        facts.push_back({column.title, column.cell(row)});
    }
    return facts;
}

} // namespace ks::present
