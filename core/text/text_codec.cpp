#include "core/text/text_codec.h"

#include "core/os/file.h"
#include "core/text/qt_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringDecoder>

namespace ks::text {
namespace {

bool isPlainAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char character) { return character >= ' ' && character <= '~'; });
}

std::string withoutControls(std::string_view text, QStringView kept)
{
    if (isPlainAscii(text)) {
        return std::string(text);
    }
    constexpr char16_t controlPictures = 0x2400;
    QString result = toQString(text);
    for (QChar& character : result) {
        if (character.category() == QChar::Other_Control && !kept.contains(character)) {
            character = character < u' ' ? QChar(controlPictures + character.unicode()) : QChar::ReplacementCharacter;
        }
    }
    return result.toStdString();
}

} // namespace

std::string decodeText(std::string_view bytes)
{
    const QByteArrayView data(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QStringDecoder decoder(QStringConverter::encodingForData(data).value_or(QStringConverter::Utf8));
    return QString(decoder(data)).toStdString();
}

Result<std::string> readTextFile(const Path& path, std::uint64_t limit)
{
    KS_TRY(bytes, os::readFile(path, limit));
    return decodeText(bytes);
}

std::string printable(std::string_view text)
{
    return withoutControls(text, u"");
}

std::string printableLines(std::string_view text)
{
    return withoutControls(text, u"\n\t");
}

std::size_t displayWidth(std::string_view text)
{
    if (isPlainAscii(text)) {
        return text.size();
    }
    std::size_t width = 0;
    for (const uint character : toQString(text).toUcs4()) {
        const bool wide = (character >= 0x2E80 && character <= 0xD7A3) || (character >= 0xFF01 && character <= 0xFF60)
            || character >= 0x1F300;
        width += wide ? 2 : 1;
    }
    return width;
}

std::string translated(const Text& text)
{
    return text.render([](const std::string& pattern) {
        return QCoreApplication::translate("ks::Text", pattern.c_str()).toStdString();
    });
}

} // namespace ks::text
