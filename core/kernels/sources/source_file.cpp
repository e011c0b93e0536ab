#include "core/kernels/sources/source_file.h"

#include "core/base/strings.h"
#include "core/kernels/sources/text_diff.h"
#include "core/os/output_file.h"
#include "core/text/archive.h"
#include "core/text/qt_text.h"

#include <QStringEncoder>

namespace ks::kernels {
namespace {

std::string_view lineEndOf(std::string_view text)
{
    if (contains(text, "\r\n")) {
        return "\r\n";
    }
    if (contains(text, "\r") && !contains(text, "\n")) {
        return "\r";
    }
    return "\n";
}

} // namespace

Result<std::string> readSource(const Path& path, const Edits& edits)
{
    if (const auto edit = edits.find(os::resolvedPath(path)); edit != edits.end()) {
        return edit->second;
    }
    if (!os::exists(path)) {
        KS_CHECK(text::reachThroughArchive(path, {}));
    }
    KS_TRY(text, text::readTextFile(path, runtime::maxSourceBytes));
    return text::toQString(text).replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

// A model with a byte order mark has a known encoding, and the text is simply encoded so. Any other may be in a legacy
// encoding that cannot be told. Its lines are then aligned with the text's, and an unchanged line is copied as it was.
Result<std::string> encodedLike(std::string_view model, const std::string& text)
{
    const std::string_view end = lineEndOf(text::decodeText(model));
    const auto marked =
        QStringConverter::encodingForData(QByteArrayView(model.data(), static_cast<qsizetype>(model.size())));
    if (marked) {
        QStringEncoder encoder(*marked, QStringConverter::Flag::WriteBom);
        return QByteArray(encoder(text::toQString(joined(split(text, '\n'), end)))).toStdString();
    }

    const std::vector<std::string_view> raw = linesWithEnds(model);
    const std::string read = joined(
        raw, "", [](std::string_view line) { return text::toQString(line).replace("\r\n", "\n").toStdString(); });
    constexpr std::string_view lost = "\uFFFD";
    std::string bytes;
    std::size_t passed = 0;
    std::uint64_t number = 0;
    for (const LinePair& pair : alignLines(read, text)) {
        if (pair.after) {
            ++number;
        }
        if (!pair.changed()) {
            bytes += raw[passed];
        } else if (pair.after && contains(*pair.after, lost) && read != model && !contains(model, lost)) {
            return badInput(
                Text::tr(
                    "this changed line held text that is not UTF-8, which would be lost; retype or remove that text"),
                {.line = number});
        } else if (pair.after) {
            bytes += joined(split(*pair.after, '\n'), end);
        }
        if (pair.before) {
            ++passed;
        }
    }
    return bytes;
}

Result<> saveSource(const Path& path, const std::string& text, const Path& model)
{
    const Path& like = os::stampOf(model) ? model : path;
    KS_TRY(bytes, inFile(encodedLike(os::readFile(like, runtime::maxSourceBytes).value_or(""), text), like));
    return os::saveFile(path, bytes);
}

} // namespace ks::kernels
