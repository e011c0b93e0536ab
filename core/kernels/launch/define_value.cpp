#include "core/kernels/launch/define_value.h"

#include "core/base/expression.h"
#include "core/base/strings.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace ks::kernels {
namespace {

/// A literal, one of OpenCL's constants, or a cast.
bool spellsAFloat(const std::string& text)
{
    static const QRegularExpression sign(
        R"((?<![\w.])(\d+\.|\.\d|\d+[eE][-+]?\d|0[xX][\da-fA-F.]+[pP])|)"
        R"(\b(M_(E|PI|LN\d|LOG\d+E|SQRT\d|[12]_(SQRT)?PI)\w*|(FLT|DBL|HALF)_(MAX|MIN|EPSILON))\b|)"
        R"(\(\s*(half|float|double)\d*\s*\))");
    return text::toQString(text).contains(sign);
}

bool involvesAFloat(const std::string& expression, const Defines& defines)
{
    return spellsAFloat(expression)
        || std::ranges::any_of(
            namesUsedBy(expression, defines), [&](const std::string& name) { return spellsAFloat(defines.at(name)); });
}

/// Whether it is one C expression with an operator outside all brackets, which a neighbour could tear apart.
bool isCompoundExpression(const std::string& text)
{
    static const QRegularExpression compound(R"((?x)
        (?(DEFINE)
            (?<round> \( (?: [^()]++ | (?&round) )*+ \) )
            (?<square> \[ (?: [^\[\]]++ | (?&square) )*+ \] )
            (?<number> \.?\d (?: [eEpP][-+] | [\w.] )*+ )
            (?<name> (?! (?: if|else|for|while|do|switch|case|return )\b ) [A-Za-z_]\w*+ )
            (?<operand> [-+!~\s]*+ (?: (?: (?&round) \s*+ )++ (?: (?&number) | (?&name) )?+ | (?&number) | (?&name) )
                (?: \s*+ (?: (?&round) | (?&square) | (?: \. | -> ) (?&name) ) )*+ \s*+ )
        )
        ^ (?&operand) (?: (?: [<>=!]= | << | >> | && | \|\| | [-+*/%<>&|^?:] ) (?&operand) )++ $)");
    return text::toQString(text).contains(compound);
}

} // namespace

Result<std::pair<std::string, std::string>> parseDefine(std::string_view text)
{
    const std::string_view name = trimmed(text.substr(0, text.find('=')));
    if (name.empty() || !leadingDigits(name).empty() || !std::ranges::all_of(name, isNameCharacter)) {
        return fail(
            ErrorKind::Usage, Text::tr("a define is NAME=VALUE, with a C identifier as its name, not %1", text));
    }
    return std::pair(std::string(name), std::string(trimmed(after(text, "=").value_or("1"))));
}

std::vector<std::string_view> splitOutsideBrackets(std::string_view text)
{
    std::vector<std::string_view> values;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (depth == 0 && (text[at] == ',' || text[at] == ';'))) {
            values.push_back(trimmed(text.substr(start, at - start)));
            start = at + 1;
        } else if (text[at] == '(') {
            ++depth;
        } else if (text[at] == ')') {
            --depth;
        }
    }
    std::erase(values, "");
    return values;
}

std::string valueForKernel(const std::string& written, const Defines& defines)
{
    if (written.find_first_of("+-*/%<>(?=&|", 1) == std::string::npos || parseNumber<double>(written)) {
        return written;
    }
    const bool floating = involvesAFloat(written, defines);
    const auto number = evaluate(written, defines);
    if (!number) {
        return floating && isCompoundExpression(written) ? "(" + written + ")" : written;
    }
    // Whole numbers would get 1.0/4.0 wrong. With any of these signs, the value is a size or a truth value.
    const bool arithmetic = written.find_first_of("%<>=!&|,") == std::string::npos;
    return floating && arithmetic ? "(" + written + ")" : std::to_string(*number);
}

} // namespace ks::kernels
