#include "core/kernels/launch/define_value.h"

#include "core/base/strings.h"
#include "core/kernels/launch/expression.h"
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
