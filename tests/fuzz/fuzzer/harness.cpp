#include "tests/fuzz/fuzzer/harness.h"

#include "core/base/native_path.h"
#include "core/present/row_links.h"

#include <nlohmann/json.hpp>

#include <QByteArrayView>
#include <QTemporaryDir>

#include <fstream>
#include <iostream>

namespace ks::fuzz {
namespace {

void showRow(const present::Table& table, std::size_t row)
{
    for (const present::Column& column : table.columns) {
        const present::Cell cell = column.cell(row);
        require(!cell.number || !std::isnan(*cell.number), "a column can be sorted", table.name);
    }
    if (table.details) {
        table.details(row);
    }
    if (present::RowLinks links; table.link) {
        table.link(row, links);
    }
}

} // namespace

void require(bool holds, std::string_view promise, std::string_view evidence)
{
    if (!holds) {
        std::cerr << "BROKEN PROMISE: " << promise << '\n' << evidence << '\n';
        std::abort();
    }
}

const Path& scratchFolder()
{
    static const QTemporaryDir folder;
    static const Path path = folder.path().toStdString();
    require(folder.isValid(), "there is a temporary folder");
    return path;
}

Path writeScratch(const Path& name, std::string_view bytes)
{
    // Not saveFile, which waits for the disk.
    Path path = scratchFolder() / name;
    std::ofstream file(toNative(path), std::ios::binary);
    require((file << bytes << std::flush).good(), "the temporary folder can be written");
    return path;
}

bool isUtf8(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8();
}

void show(const present::Report& report)
{
    require(!report.headline.english().empty(), "a report has a headline");
    constexpr std::size_t rowsAtEachEnd = 3;
    for (const present::Table& table : report.tables) {
        for (std::size_t row = 0; row < table.rows; ++row) {
            if (row < rowsAtEachEnd || table.rows - row <= rowsAtEachEnd) {
                showRow(table, row);
            }
        }
    }
}

void show(const text::JsonOut& json)
{
    require(isUtf8(text::oneLine(json)), "JSON output is UTF-8");
}

} // namespace ks::fuzz
