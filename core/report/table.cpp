#include "core/report/table.h"

#include "core/platform/text_codec.h"

namespace ks {

Cell::Cell(std::string plain, Tone shade)
    : text(std::move(plain))
    , tone(shade)
{
}

Cell::Cell(std::string_view plain, Tone shade)
    : Cell(std::string(plain), shade)
{
}

Cell::Cell(const char* plain, Tone shade)
    : Cell(std::string(plain), shade)
{
}

Cell::Cell(const Text& words, Tone shade)
    : Cell(translated(words), shade)
{
}

Cell Cell::sortedBy(long double value) &&
{
    number = value;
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

} // namespace ks
