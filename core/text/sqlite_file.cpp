#include "core/text/sqlite_file.h"

#include "core/base/strings.h"
#include "core/os/remote/remote_files.h"
#include "core/text/archive.h"
#include "core/text/decompressor.h"
#include "core/text/qt_text.h"

#include <QUrl>
#include <sqlite3.h>

namespace ks::text {
namespace {

Result<> copyDecompressed(const Path& path, const Task& task, const os::Write& write)
{
    KS_TRY(packed, Decompressor::open(path));
    std::uint64_t written = 0;
    for (bool more = true; more;) {
        std::string bytes;
        more = packed.appendTo(bytes, 4 * os::mebibyte);
        written += bytes.size();
        if (task.stopped()) {
            return cancelled();
        }
        if (written > std::clamp(packed.bytesRead() * maxArchiveRatio, leastUnpackLimit, maxUnpackedBytes)) {
            return fail(
                ErrorKind::Limit, Text::tr("this file unpacks to more than an archive may; unpack it first"), {path});
        }
        KS_CHECK(write(bytes));
    }
    if (packed.damage()) {
        return badInput(Text::tr("cannot be read to its end: %1", *packed.damage()), {path});
    }
    return {};
}

} // namespace

bool isSqlite(std::string_view head)
{
    return head.starts_with("SQLite format 3");
}

std::optional<std::int64_t> SqliteRow::integer(std::size_t cell) const
{
    const int column = m_columns[cell];
    if (column >= 0 && ::sqlite3_column_type(m_statement, column) == SQLITE_INTEGER) {
        return ::sqlite3_column_int64(m_statement, column);
    }
    return parseNumber<std::int64_t>(text(cell));
}

std::optional<double> SqliteRow::number(std::size_t cell) const
{
    const int column = m_columns[cell];
    const int type = column >= 0 ? ::sqlite3_column_type(m_statement, column) : SQLITE_NULL;
    if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) {
        return ::sqlite3_column_double(m_statement, column);
    }
    return parseNumber<double>(text(cell));
}

std::string_view SqliteRow::text(std::size_t cell) const
{
    const int column = m_columns[cell];
    const void* bytes = column >= 0 ? ::sqlite3_column_text(m_statement, column) : nullptr;
    if (!bytes) {
        return {};
    }
    return {static_cast<const char*>(bytes), static_cast<std::size_t>(::sqlite3_column_bytes(m_statement, column))};
}

SqliteFile::SqliteFile(Path path)
    : m_path(std::move(path))
    , m_database(nullptr, &::sqlite3_close)
{
}

Result<SqliteFile> SqliteFile::open(const Path& path, const Task& task)
{
    KS_TRY(file, os::File::open(path));
    KS_TRY(head, file.readHead({0, file.size()}, 64));
    SqliteFile opened(path);
    KS_TRY(local, os::readablePath(os::localPath(path)));
    Path plain = os::resolvedPath(local);
    if (isCompressed(head)) {
        KS_SET(opened.m_copy, os::PrivateFolder::make());
        KS_CHECK(opened.m_copy->write(
            "plain.db", [&](const os::Write& write) { return copyDecompressed(path, task, write); }));
        plain = opened.m_copy->path() / "plain.db";
    }

    // Without "immutable", SQLite makes a journal and lock files beside a database that is only read.
    const QByteArray address =
        "file:" + QByteArray::fromStdString(os::nameForLibrary(plain)).toPercentEncoding() + "?immutable=1";
    ::sqlite3* database = nullptr;
    const int status = ::sqlite3_open_v2(
        address.constData(), &database, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    opened.m_database.reset(database);
    if (status != SQLITE_OK) {
        return opened.damage();
    }
    // A view is a program, and opening a file never runs one.
    ::sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    if (::sqlite3_exec(database, "SELECT count(*) FROM sqlite_master", nullptr, nullptr, nullptr) != SQLITE_OK) {
        return opened.damage();
    }
    return opened;
}

Failure SqliteFile::damage() const
{
    return badInput(Text::tr("the database is cut or damaged: %1", ::sqlite3_errmsg(m_database.get())), {m_path});
}

Result<> SqliteFile::forEachRow(const std::string& table, std::initializer_list<const char*> columns, const Task& task,
    const std::function<Result<>(const SqliteRow&)>& take) const
{
    if (::sqlite3_table_column_metadata(
            m_database.get(), nullptr, table.c_str(), nullptr, nullptr, nullptr, nullptr, nullptr, nullptr)
        != SQLITE_OK) {
        return {};
    }
    ::sqlite3_stmt* prepared = nullptr;
    if (::sqlite3_prepare_v2(m_database.get(), ("SELECT * FROM " + table).c_str(), -1, &prepared, nullptr)
        != SQLITE_OK) {
        return damage();
    }
    const std::unique_ptr<::sqlite3_stmt, int (*)(::sqlite3_stmt*)> statement(prepared, &::sqlite3_finalize);

    std::vector<int> places;
    for (const char* name : columns) {
        int& place = places.emplace_back(::sqlite3_column_count(prepared) - 1);
        while (place >= 0 && ::sqlite3_stricmp(::sqlite3_column_name(prepared, place), name) != 0) {
            --place;
        }
    }
    const SqliteRow row(prepared, places);
    int status = SQLITE_OK;
    while ((status = ::sqlite3_step(prepared)) == SQLITE_ROW) {
        if (task.stopped()) {
            return cancelled();
        }
        KS_CHECK(take(row));
    }
    return status == SQLITE_DONE ? Result<>() : damage();
}

} // namespace ks::text
