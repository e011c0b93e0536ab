#include "core/kernels/launch/scope.h"

#include "core/base/strings.h"

#include <algorithm>

namespace ks::kernels {
namespace {

/// On Windows the standard library reads a long double as a double, which rounds a whole number past 53 bits.
std::optional<tensor::Number> exactNumber(std::string_view text)
{
    if (const auto whole = parseNumber<std::uint64_t>(text)) {
        return *whole;
    }
    if (const auto whole = parseNumber<std::int64_t>(text)) {
        return *whole;
    }
    return parseNumber<tensor::Number>(text);
}

/// The kernel's compiler makes 0.25 of a define such as 1.0/4.0, and an expression here would make 0 of it.
bool truncatesFraction(const std::string& expression, const ExpressionNames& names)
{
    const bool hasPoint = contains(expression, ".")
        || std::ranges::any_of(
            namesUsedBy(expression, names), [&](const std::string& name) { return contains(names.at(name), "."); });
    return hasPoint && !evaluate(expression, names, Division::Exact);
}

} // namespace

Failure invalid(const std::string& key, const Text& why)
{
    return badInput(Text::tr("%1: %2", key, why));
}

Scope scopeOf(const LaunchFile& launch, const Defines& changed)
{
    Scope scope{changed};
    scope.names.insert(launch.defines.begin(), launch.defines.end());
    return scope;
}

void Scope::setLocal(const runtime::WorkSize& local)
{
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::string name = std::string("local_") + "xyz"[axis];
        if (local.empty()) {
            names.erase(name);
        } else {
            names[name] = std::to_string(axis < local.size() ? local[axis] : 1);
        }
    }
}

Result<std::int64_t> Scope::integer(const Formula& formula) const
{
    auto value = evaluate(formula.text, names);
    if (!value) {
        return invalid(formula.key, value.error().message);
    }
    return value;
}

Result<std::uint64_t> Scope::size(const Formula& formula, std::int64_t least) const
{
    KS_TRY(value, integer(formula));
    if (value < least) {
        return invalid(formula.key, Text::tr("must be at least %1, but is %2", least, value));
    }
    return static_cast<std::uint64_t>(value);
}

Result<runtime::WorkSize> Scope::sizes(const Formulas& formulas, std::int64_t least) const
{
    runtime::WorkSize values;
    for (const Formula& formula : formulas) {
        KS_SET(values.emplace_back(), size(formula, least));
    }
    return values;
}

Result<std::uint64_t> Scope::count(const Formula& formula, tensor::ElementType type) const
{
    KS_TRY(elements, size(formula));
    if (elements > maxBufferBytes / tensor::sizeOf(type)) {
        return fail(ErrorKind::Limit,
            Text::tr("%1: %2 elements are past the limit of %3 bytes", formula.key, elements, maxBufferBytes));
    }
    return elements;
}

Result<std::string> Scope::element(const Formula& formula, tensor::ElementType type) const
{
    const auto defined = names.find(trimmed(formula.text));
    std::string_view text = trimmed(defined != names.end() ? defined->second : formula.text);
    if (text.ends_with('f') && parseNumber<double>(text.substr(0, text.size() - 1))) {
        text.remove_suffix(1);
    }
    // A double is read as a double, since rounding twice could end one step away.
    std::optional<tensor::Number> value =
        tensor::isFloat(type) ? std::optional<tensor::Number>(parseNumber<double>(text)) : exactNumber(text);
    const bool octal = text.size() > 1 && text.starts_with('0') && text.find('.') == std::string_view::npos;
    if (!value || octal) {
        KS_SET(value, integer(formula));
        if ((tensor::isFloat(type) && contains(text, "/")) || truncatesFraction(formula.text, names)) {
            return invalid(formula.key, Text::tr("expressions divide whole numbers; write the value as a decimal"));
        }
    }
    if (!tensor::canHold(type, *value)) {
        return invalid(formula.key, Text::tr("%1 cannot hold %2", tensor::nameOf(type), text));
    }
    return tensor::elementBytes(type, *value);
}

} // namespace ks::kernels
