#include "core/os/output_file.h"

#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/os/disk.h"
#include "core/os/qt_strings.h"
#include "core/os/stored_names.h"

#include <QSaveFile>

#include <fstream>

namespace ks::os {

Result<> checkWritableName(const Path& path)
{
    if (!path.host().empty()) {
        return badInput(
            Text::tr("cannot be written, as files on %1 are only read; choose a place on this machine", path.host()),
            {path});
    }
    for (const Path& spelling : {path, resolvedPath(path)}) {
        if (toPath(toQString(spelling)).utf8() != spelling.utf8()) {
            return badInput(
                Text::tr("cannot be written, as its path is not valid UTF-8; rename it, or choose another place"),
                {spelling});
        }
    }
    return {};
}

Result<> checkNotAnInput(const Path& output, const std::vector<Path>& inputs)
{
    const auto isOutput = [&](const Path& input) {
        if (input != "-") {
            return isSameFile(input, output);
        }
        const DiskEntry read = diskEntry(0);
        const DiskEntry written = diskEntry(output);
        return read.type == DiskEntry::Type::File && read.stamp == written.stamp;
    };
    if (std::ranges::any_of(inputs, isOutput)) {
        return fail(
            ErrorKind::Usage, Text::tr("is one of the inputs, which are never changed; choose another name"), {output});
    }
    return {};
}

Result<> checkFileOrAbsent(const Path& path)
{
    if (exists(path) && !stampOf(path)) {
        return badInput(Text::tr("cannot be written, as it is not a regular file"), {path});
    }
    return {};
}

Result<> saveFile(const Path& path, const Content& content)
{
    KS_CHECK(checkWritableName(path));
    KS_CHECK(checkFileOrAbsent(path));
    QSaveFile file(toQString(path));
    const auto unwritable = [&] {
        return badInput(Text::tr("cannot be written: %1", file.errorString().toStdString()), {path});
    };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return unwritable();
    }
    KS_CHECK(content([&](std::string_view bytes) -> Result<> {
        const auto size = static_cast<qint64>(bytes.size());
        return file.write(bytes.data(), size) == size ? Result<>() : unwritable();
    }));
    awaitClosing(path);
    return file.commit() ? Result<>() : unwritable();
}

Result<> saveFile(const Path& path, std::string_view bytes)
{
    return saveFile(path, [bytes](const Write& write) { return write(bytes); });
}

Result<> makeFolder(const Path& folder)
{
    KS_CHECK(checkWritableName(folder));
    if (const std::error_code error = makeFoldersOnDisk(folder)) {
        return badInput(Text::tr("the folder cannot be created: %1", error.message()), {folder});
    }
    return {};
}

Result<> renamePath(const Path& from, const Path& to)
{
    awaitClosing(from);
    awaitClosing(to);
    if (const std::error_code error = renameOnDisk(from, to)) {
        return badInput(Text::tr("cannot be renamed: %1", error.message()), {from});
    }
    return {};
}

void removeFile(const Path& path)
{
    removeFromDisk(path);
}

void writeScratchFile(const Path& path, std::string_view bytes)
{
    std::ofstream(toNative(path), std::ios::binary) << bytes;
}

void overwriteStart(const Path& path, std::string_view bytes)
{
    std::fstream(toNative(path), std::ios::binary | std::ios::in | std::ios::out) << bytes;
}

std::string safeFileName(std::string_view name)
{
    constexpr qsizetype longest = 200; // bytes; leaves room for a counter and a temporary suffix within 255
    const QString refused = "/\\:" + toQString(onWindows ? refusedOnWindows : std::string_view());
    QString text = toQString(name);
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character == QChar::ReplacementCharacter
            || refused.contains(character)) {
            character = u'_';
        }
    }
    text = text.right(longest);
    while (text.toUtf8().size() > longest || (!text.isEmpty() && text.front().isLowSurrogate())) {
        text.remove(0, 1);
    }
    if (text.startsWith(u'.') || text.startsWith(u'-')) {
        text[0] = u'_';
    }
    if (onWindows && isDeviceName(text.toStdString())) {
        text.prepend(u'_');
    }
    if (onWindows && (text.endsWith(u'.') || text.endsWith(u' '))) {
        text.back() = u'_';
    }
    return text.isEmpty() ? "unnamed" : text.toStdString();
}

Path FreshNames::next(std::string_view name)
{
    const Path safe = safeFileName(name);
    while (true) {
        const std::uint64_t use = ++m_uses[safe.utf8()];
        const std::string counter = use == 1 ? "" : "-" + std::to_string(use);
        Path path = m_folder / (safe.stem().utf8() + counter + safe.extension().utf8());
        if (!isNameTaken(path) && m_given.insert(onWindows ? lowered(path.utf8()) : path).second) {
            return path;
        }
    }
}

} // namespace ks::os
