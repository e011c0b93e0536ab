#include "core/platform/output_file.h"

#include "core/platform/qt_text.h"

#include <QSaveFile>

namespace ks {

Result<> checkWritableName(const Path& path)
{
    for (const Path& spelling : {path, resolvedPath(path)}) {
        if (toPath(toQString(spelling)).native() != spelling.native()) {
            return badInput(
                Text::tr("cannot be written, as its path is not valid UTF-8; rename it, or choose another place"),
                {spelling.native()});
        }
    }
    return {};
}

Result<> checkNotAnInput(const Path& output, const std::vector<Path>& inputs)
{
    const auto isOutput = [&](const Path& input) { return isSameFile(input == "-" ? "/dev/stdin" : input, output); };
    if (std::ranges::any_of(inputs, isOutput)) {
        return fail(ErrorKind::Usage, Text::tr("is one of the inputs, which are never changed; choose another name"),
            {output.native()});
    }
    return {};
}

Result<> checkFileOrAbsent(const Path& path)
{
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored) && !stampOf(path)) {
        return badInput(Text::tr("cannot be written, as it is not a regular file"), {path.native()});
    }
    return {};
}

Result<> saveFile(const Path& path, const Content& content)
{
    KS_CHECK(checkFileOrAbsent(path));
    KS_CHECK(checkWritableName(path));
    QSaveFile file(toQString(path));
    const auto unwritable = [&] {
        return badInput(Text::tr("cannot be written: %1", file.errorString().toStdString()), {path.native()});
    };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return unwritable();
    }
    KS_CHECK(content([&](std::string_view bytes) -> Result<> {
        const auto size = static_cast<qint64>(bytes.size());
        return file.write(bytes.data(), size) == size ? Result<>() : unwritable();
    }));
    return file.commit() ? Result<>() : unwritable();
}

Result<> saveFile(const Path& path, std::string_view bytes)
{
    return saveFile(path, [bytes](const Write& write) { return write(bytes); });
}

Result<> makeFolder(const Path& folder)
{
    KS_CHECK(checkWritableName(folder));
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        return badInput(Text::tr("the folder cannot be created: %1", error.message()), {folder.native()});
    }
    return {};
}

std::string safeFileName(std::string_view name)
{
    constexpr qsizetype longest = 200; // bytes; leaves room for a counter and a temporary suffix within 255
    QString text = toQString(name);
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character == QChar::ReplacementCharacter
            || QStringView(u"/\\:").contains(character)) {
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
    return text.isEmpty() ? "unnamed" : text.toStdString();
}

Path FreshNames::next(std::string_view name)
{
    const Path safe = safeFileName(name);
    while (true) {
        const std::uint64_t use = ++m_uses[safe.native()];
        const std::string counter = use == 1 ? "" : "-" + std::to_string(use);
        Path path = m_folder / (safe.stem().native() + counter + safe.extension().native());
        std::error_code ignored;
        if (!std::filesystem::exists(std::filesystem::symlink_status(path, ignored)) && m_given.insert(path).second) {
            return path;
        }
    }
}

} // namespace ks
