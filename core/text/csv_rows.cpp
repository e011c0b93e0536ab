#include "core/text/csv_rows.h"

#include <csv.h>

namespace ks::text {

CsvRows::CsvRows(char separator)
    : m_parser(std::make_unique<csv_parser>())
{
    ::csv_init(m_parser.get(), 0);
    ::csv_set_delim(m_parser.get(), static_cast<unsigned char>(separator));
}

CsvRows::~CsvRows()
{
    ::csv_free(m_parser.get());
}

const CsvRow& CsvRows::parse(std::string_view line)
{
    const auto takeCell = [](void* text, std::size_t size, void* row) {
        static_cast<CsvRow*>(row)->emplace_back(std::string_view(static_cast<const char*>(text), size));
    };
    m_row.clear();
    ::csv_parse(m_parser.get(), line.data(), line.size(), takeCell, nullptr, &m_row);
    ::csv_fini(m_parser.get(), takeCell, nullptr, &m_row);
    return m_row;
}

} // namespace ks::text
