#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/os/unpacked.h"
#include <functional>
#include <memory>

struct sqlite3; // NOLINT(readability-identifier-naming): SQLite's
struct sqlite3_stmt; // NOLINT(readability-identifier-naming)

namespace ks::text {

bool isSqlite(std::string_view head);

/// One row of a table. Its cells are in the order in which their columns were asked for.
class SqliteRow {
public:
    SqliteRow(::sqlite3_stmt* statement, const std::vector<int>& columns)
        : m_statement(statement)
        , m_columns(columns)
    {
    }

    // Each gives nothing for NULL, and for a column that the table lacks. Text that spells a number is that number.
    std::optional<std::int64_t> integer(std::size_t cell) const;
    std::optional<double> number(std::size_t cell) const;
    std::string_view text(std::size_t cell) const;

private:
    ::sqlite3_stmt* m_statement;
    const std::vector<int>& m_columns;
};

/// An SQLite database, which may be compressed. It is only read, and nothing is written beside it.
class SqliteFile {
public:
    static Result<SqliteFile> open(const Path& path, const Task& task);

    /// A table that is absent has no rows.
    Result<> forEachRow(const std::string& table, std::initializer_list<const char*> columns, const Task& task,
        const std::function<Result<>(const SqliteRow&)>& take) const;

private:
    explicit SqliteFile(Path path);
    Failure damage() const;

    Path m_path;
    /// Holds the plain copy of a compressed file.
    std::unique_ptr<os::PrivateFolder> m_copy;
    std::unique_ptr<::sqlite3, int (*)(::sqlite3*)> m_database;
};

} // namespace ks::text
