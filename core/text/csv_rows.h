#pragma once

#include <memory>
#include <string>
#include <vector>

struct csv_parser; // NOLINT(readability-identifier-naming): libcsv's

namespace ks::text {

using CsvRow = std::vector<std::string>;

/// Splits lines of CSV. A row is one line, so an open quote in a cut line cannot swallow the rows after it.
class CsvRows {
public:
    explicit CsvRows(char separator);
    CsvRows(const CsvRows&) = delete;
    CsvRows& operator=(const CsvRows&) = delete;
    ~CsvRows();

    /// It holds until the next call.
    const CsvRow& parse(std::string_view line);

private:
    std::unique_ptr<csv_parser> m_parser;
    CsvRow m_row;
};

} // namespace ks::text
