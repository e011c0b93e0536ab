#include "core/kernels/draft/scalar_roles.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

namespace ks::kernels {
namespace {

std::string sizeSquared()
{
    return std::string(draftSizeName) + " * " + draftSizeName;
}

/// "batchStride" becomes "batch_stride".
QString wordsOfName(const std::string& name)
{
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    return text::toQString(name).replace(hump, "_").toLower();
}

struct NameRule {
    const char* pattern;
    ScalarRole role;
    std::vector<std::string> values;
};

/// The first that matches counts. Each pattern is of whole words.
std::vector<NameRule> nameRules()
{
    using enum ScalarRole;
    return {{"batch_(stride|offset)|delta_offset|slice_pitch", Stride, {sizeSquared(), "0"}},
        {R"(\w*offset\w*|off|start|base|begin|shift)", Offset, {"0", "1"}},
        {R"((is|do|use|has|enable)_\w+|\w*(transpose|conjugate|rotated)|flags?|mode|axis)", Mode, {"0", "1"}},
        {R"(pad\w*|border|halo|margin)", Border, {"1", "0"}}, {R"(^[lr]?p\d$)", Border, {"0", "1"}},
        {R"(inc[xy]?|steps?|iters?|iterations?|dilation|stride_[xyzhw]|^[rsd]\d$)", Step, {"1", "2"}},
        {R"(ld[a-dxy]?|\w*pitch|strides?)", Stride, {draftSizeName, "1"}},
        {R"(radius|filter|kernel_(w|h|size|width|height)|k[wh]|ksize)", Radius, {"3", "1"}}};
}

} // namespace

ScalarGuesser::ScalarGuesser(const KernelReading& reading, std::vector<std::uint64_t> elementBytes)
    : m_reading(reading)
    , m_elementBytes(std::move(elementBytes))
{
}

/// ggml's neTD is the size of tensor T in dimension D, and nbTD its stride in bytes. The output has no T.
std::optional<ScalarGuess> ScalarGuesser::guessGgml(const QString& name) const
{
    static const QRegularExpression pattern(R"(^n([eb])(\d)?([0-3])(_|$))");
    const auto match = pattern.match(name);
    if (!match.hasMatch() || m_elementBytes.empty()) {
        return std::nullopt;
    }
    const unsigned axis = match.captured(3).toUInt();
    if (match.captured(1) == "e") {
        return ScalarGuess{.role = ScalarRole::Size, .values = {{axis < 2 ? draftSizeName : "1"}}};
    }
    const std::size_t last = m_elementBytes.size() - 1;
    const std::string bytes = std::to_string(
        m_elementBytes[match.hasCaptured(2) ? std::min<std::size_t>(match.captured(2).toUInt(), last) : last]);
    const std::array<std::string, 3> strides{bytes, bytes + " * " + draftSizeName, bytes + " * " + sizeSquared()};
    return ScalarGuess{.role = ScalarRole::Stride, .values = {{strides.at(std::min(axis, 2U))}}};
}

ScalarGuess ScalarGuesser::guessInteger(const std::string& name) const
{
    const QString words = wordsOfName(name);
    if (const auto ggml = guessGgml(words)) {
        return *ggml;
    }
    for (const NameRule& rule : nameRules()) {
        if (words.contains(QRegularExpression(QString("(^|_)(%1)(_|$)").arg(rule.pattern)))) {
            return {.role = rule.role, .values = {rule.values}};
        }
    }
    const bool isLetter = name.size() == 1 && contains("ijkrt", name);
    if (m_reading.isBound(name)) {
        // A size of 1 would make any output look dense, so that is not tried.
        return {.role = ScalarRole::Size, .values = {{draftSizeName, sizeSquared()}}};
    }
    if (isLetter) {
        return {.role = ScalarRole::Position, .values = {{"1", "0", draftSizeName}}};
    }
    if (m_reading.picksMode(name)) {
        return {.role = ScalarRole::Mode, .values = {{"0", "1", draftSizeName}}};
    }
    if (words.contains(QRegularExpression("^[mn][a-z]?$|(^|_)(width|height|rows|cols|size|count|len|length|num)"))) {
        return {.role = ScalarRole::Size, .values = {{draftSizeName, sizeSquared()}}};
    }
    return {.values = {{draftSizeName, "16", "1", "0", sizeSquared()}}};
}

ScalarGuess ScalarGuesser::guess(const std::string& name, VectorType type)
{
    // They differ, so that swapped arguments show.
    constexpr std::array factors{"1.25", "0.75", "1.125", "0.875", "1.5", "0.625", "1.375"};
    ScalarGuess scalar{.role = ScalarRole::Factor};
    if (!tensor::isFloat(type.element)) {
        scalar = guessInteger(name.substr(name.rfind('.') + 1));
    } else if (contains(lowered(name), "eps")) {
        scalar.values = {{"1e-05"}};
    } else if (lowered(name).starts_with("min") || lowered(name).starts_with("low")) {
        scalar.values = {{"-0.5", "0"}};
    } else {
        scalar.values = {{factors.at(m_floats++ % factors.size()), "1", "0"}};
    }
    if (tensor::sizeOf(type.element) == 1 && scalar.values.value() == draftSizeName) {
        scalar.values = {{"1", "0"}};
    }
    scalar.name = name;
    scalar.type = type;
    return scalar;
}

Text roleText(ScalarRole role)
{
    switch (role) {
    case ScalarRole::Size: return Text::tr("taken for a size");
    case ScalarRole::Stride: return Text::tr("taken for a stride");
    case ScalarRole::Offset: return Text::tr("taken for an offset");
    case ScalarRole::Step: return Text::tr("taken for a step");
    case ScalarRole::Border: return Text::tr("taken for a border");
    case ScalarRole::Radius: return Text::tr("taken for a filter's size");
    case ScalarRole::Position: return Text::tr("taken for an index");
    case ScalarRole::Mode: return Text::tr("taken for a flag");
    case ScalarRole::Factor: return Text::tr("an arbitrary value");
    case ScalarRole::Unknown: break;
    }
    return Text::tr("its use is unclear");
}

} // namespace ks::kernels
