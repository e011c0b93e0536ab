#include "core/present/row_filter.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace ks::present {
namespace {

using Test = RowFilter::Term::Test;

bool isComparison(Test test)
{
    return test != Test::Contains && test != Test::Equal && test != Test::Unequal;
}

/// From 0 for no fit to 3 for the whole heading.
int fitOfName(const Column& column, const QString& name)
{
    if (name == text::toQString(column.alias)) {
        return 3;
    }
    int best = 0;
    for (const QString& heading : {text::toQString(column.title), text::toQString(column.title.english())}) {
        const QStringList words = heading.toCaseFolded().split(' ');
        const auto startsSo = [&](const QString& word) { return word.startsWith(name); };
        // One letter, as in N=64, is more likely a part of the text that is looked for.
        if (words.join("") == name) {
            best = 3;
        } else if (name.size() > 1 && startsSo(words.join(""))) {
            best = std::max(best, 2);
        } else if (name.size() > 1 && (std::ranges::any_of(words, startsSo) || words.back().endsWith(name))) {
            best = std::max(best, 1);
        }
    }
    return best;
}

std::optional<std::size_t> columnNamed(const Table& table, const QString& name, bool numericOnly)
{
    std::optional<std::size_t> found;
    int best = 0;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        if (const int fit = fitOfName(column, name.toCaseFolded());
            fit > best && (!numericOnly || column.style == ColumnStyle::Numeric)) {
            best = fit;
            found = index;
        }
    }
    return found;
}

Unit unitOfColumn(const Table& table, std::size_t column)
{
    constexpr std::size_t sampled = 1000;
    for (std::size_t row = 0; row < std::min(table.rows, sampled); ++row) {
        if (const Unit unit = table.columns[column].cell(row).unit; unit != Unit::None) {
            return unit;
        }
    }
    return Unit::None;
}

std::map<QString, long double> suffixesOf(Unit unit)
{
    switch (unit) {
    case Unit::Nanoseconds: return {{"ns", 1}, {"us", 1e3}, {"μs", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"min", 60e9}};
    case Unit::Bytes:
        return {{"", 1}, {"b", 1}, {"k", 0x1p10}, {"kib", 0x1p10}, {"kb", 1e3}, {"m", 0x1p20}, {"mib", 0x1p20},
            {"mb", 1e6}, {"g", 0x1p30}, {"gib", 0x1p30}, {"gb", 1e9}};
    case Unit::Share: return {{"", 0.01L}, {"%", 0.01L}};
    case Unit::Count:
    case Unit::None: break;
    }
    return {{"", 1}, {"k", 1e3}, {"m", 1e6}, {"g", 1e9}};
}

std::optional<long double> limitIn(const QString& typed, Unit unit)
{
    static const QRegularExpression pattern(R"(^([-+]?(?:\d{1,3}(?:,\d{3})+|\d*)\.?\d*(?:e[-+]?\d+)?)\s*(.*)$)");
    const QRegularExpressionMatch match = pattern.match(typed.toCaseFolded());
    const auto number = parseNumber<double>(match.captured(1).remove(',').toStdString());
    if (number == 0.0 && match.captured(2).isEmpty()) {
        return 0;
    }
    const auto suffixes = suffixesOf(unit);
    const auto suffix = suffixes.find(match.captured(2));
    if (!number || suffix == suffixes.end()) {
        return std::nullopt;
    }
    return static_cast<double>(*number * suffix->second);
}

/// Splits at spaces outside quotes, but keeps "time > 1 ms" together. A Chinese keyboard's signs count as ours.
QStringList wordsOfFilter(const std::string& typed)
{
    static const QRegularExpression spaced(R"((?<!-)\s*([<>]=?)\s*([-+.,\d]+)(?:\s+([nuµμm]?s|[kmg]i?b|b|%)(?=\s|$))?)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(R"((?:[^\s"]|"[^"]*"?)+)");
    // Every other piece lies between quotes, and stays as it is.
    QStringList pieces = text::toQString(typed).split('"');
    for (qsizetype index = 0; index < pieces.size(); index += 2) {
        pieces[index]
            .replace(u'：', ':')
            .replace(u'＝', '=')
            .replace(u'＜', '<')
            .replace(u'＞', '>')
            .replace(spaced, R"(\1\2\3)");
    }
    const QString line = pieces.join('"');
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
        words << match.captured();
    }
    return words;
}

bool passes(const RowFilter::Term& term, const Cell& cell)
{
    if (isComparison(term.test) && !cell.number) {
        return false;
    }
    const auto isEqual = [&] {
        return (term.number && cell.number == term.number)
            || text::toQString(cell.text).remove('"').compare(term.text, Qt::CaseInsensitive) == 0;
    };
    switch (term.test) {
    case Test::Equal: return isEqual();
    case Test::Unequal: return !isEqual();
    case Test::Less: return cell.number < term.number;
    case Test::AtMost: return cell.number <= term.number;
    case Test::Greater: return cell.number > term.number;
    case Test::AtLeast: return cell.number >= term.number;
    case Test::Contains: break;
    }
    return text::toQString(cell.text).remove('"').contains(term.text, Qt::CaseInsensitive);
}

} // namespace

Result<RowFilter> RowFilter::parse(const Table& table, const std::string& text)
{
    static const QRegularExpression pattern(
        R"(^([\w#][\w#-]*(?<!-))(!=|<=|>=|[:=<>])(.*)$)", QRegularExpression::UseUnicodePropertiesOption);
    static const QStringList signs{":", "=", "!=", "<", "<=", ">", ">="};
    RowFilter filter;
    for (QString word : wordsOfFilter(text)) {
        const QRegularExpressionMatch match = pattern.match(word);
        Term term{.test = static_cast<Test>(std::max<qsizetype>(0, signs.indexOf(match.captured(2)))),
            .text = match.captured(3).remove('"')};
        const auto column =
            match.hasMatch() ? columnNamed(table, match.captured(1), isComparison(term.test)) : std::nullopt;
        const bool comparesNumber = isComparison(term.test) && !term.text.isEmpty() && term.text.front().isDigit();
        if (!column && comparesNumber) {
            return badInput(Text::tr("No column of numbers is named %1.", match.captured(1).toStdString()));
        }
        if (!column) {
            filter.m_words << word.remove('"');
            continue;
        }
        term.column = *column;
        const Unit unit = unitOfColumn(table, *column);
        term.number = limitIn(term.text, unit);
        if (isComparison(term.test) && !term.number) {
            const Text& heading = table.columns[*column].title;
            return badInput(unit == Unit::Nanoseconds
                    ? Text::tr("Compare %1 with a time and its unit, such as 1ms.", heading)
                    : Text::tr("Compare %1 with a number.", heading));
        }
        filter.m_terms.push_back(std::move(term));
    }
    return filter;
}

bool RowFilter::accepts(const Table& table, std::size_t row) const
{
    if (!std::ranges::all_of(
            m_terms, [&](const Term& term) { return passes(term, table.columns[term.column].cell(row)); })) {
        return false;
    }
    QStringList words = m_words;
    for (auto column = table.columns.begin(); column != table.columns.end() && !words.isEmpty(); ++column) {
        const QString shown = text::toQString(column->cell(row).text).remove('"');
        words.removeIf([&](const QString& word) { return shown.contains(word, Qt::CaseInsensitive); });
    }
    return words.isEmpty();
}

std::string filterFor(const Text& heading, const std::string& value)
{
    const QString bare = text::toQString(value).remove('"');
    static const QRegularExpression special(R"([\s：＝＜＞])");
    const bool needsQuotes = bare.isEmpty() || bare.contains(special);
    return (text::toQString(heading).toLower().remove(' ') + '=' + (needsQuotes ? '"' + bare + '"' : bare))
        .toStdString();
}

} // namespace ks::present
