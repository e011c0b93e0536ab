#include "core/text/text_codec.h"

#include "core/os/file.h"
#include "core/text/qt_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringDecoder>
#include <QTranslator>
#include <utf8proc.h>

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

constexpr const char* textContext = "ks::Text";

/// It asks the translators themselves, as QCoreApplication::translate would fill in %n without separators.
QString pluralForm(const Text& text)
{
    const QCoreApplication* application = QCoreApplication::instance();
    if (!application) {
        return toQString(text.englishPattern());
    }
    // Qt counts in an int. No language's forms depend on more than the last digits of a large number.
    constexpr std::uint64_t million = 1'000'000;
    const auto count = static_cast<int>(text.count < million ? text.count : million + text.count % million);
    for (const auto* translator : application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly)) {
        if (QString form = translator->translate(textContext, text.pattern.c_str(), text.singular.c_str(), count);
            !form.isEmpty()) {
            return form;
        }
    }
    return toQString(text.englishPattern());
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
        width += static_cast<std::size_t>(::utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)));
    }
    return width;
}

std::string localNumber(std::uint64_t number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(number)).toStdString();
}

std::string translated(const Text& text)
{
    return text.render([](const Text& part) {
        if (part.isPlural()) {
            return pluralForm(part).replace("%n", toQString(localNumber(part.count))).toStdString();
        }
        return QCoreApplication::translate(textContext, part.pattern.c_str()).toStdString();
    });
}

} // namespace ks::text
