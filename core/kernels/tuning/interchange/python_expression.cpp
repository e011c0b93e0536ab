#include "core/kernels/tuning/interchange/python_expression.h"

#include "core/base/strings.h"

#include <algorithm>
#include <cmath>

namespace ks::kernels {
namespace {

using PythonList = std::vector<PythonValue>;
using NodeKind = PythonNode::Kind;

/// Bounds the nodes that one expression computes and the elements that it makes.
constexpr std::uint64_t mostPythonSteps = 1'000'000;

Failure wrongOperands(const std::string& operation)
{
    return badInput(Text::tr("%1 cannot take these values", operation));
}

PythonValue pythonTruth(bool truth)
{
    return {std::int64_t{truth ? 1 : 0}};
}

Result<PythonValue> wholeValue(long double number)
{
    if (!(std::abs(number) < 0x1p63L)) {
        return badInput(Text::tr("the result does not fit in 64 bits"));
    }
    return PythonValue{static_cast<std::int64_t>(number)};
}

long double wideOf(const PythonValue& value)
{
    const auto* whole = std::get_if<std::int64_t>(&value.value);
    return whole ? static_cast<long double>(*whole) : value.number().value_or(0);
}

template <class Number>
Number applyPython(const std::string& operation, Number left, Number right)
{
    const Number remainder = right == 0 ? 0 : std::fmod(left, right);
    // Python's remainder has the sign of the divisor.
    const Number modulo = remainder != 0 && (remainder < 0) != (right < 0) ? remainder + right : remainder;
    switch (operation.front()) {
    case '+': return left + right;
    case '-': return left - right;
    case '%': return modulo;
    case '*': return operation == "*" ? left * right : std::pow(left, right);
    case '/': return operation == "/" ? left / right : std::round((left - modulo) / right);
    default: return std::floor(left * std::exp2(operation == "<<" ? right : -right));
    }
}

Result<PythonValue> computeArithmetic(const std::string& operation, const PythonValue& left, const PythonValue& right)
{
    if (!left.number() || !right.number()) {
        return wrongOperands(operation);
    }
    if (right.number() == 0 && (operation.starts_with('/') || operation == "%")) {
        return badInput(Text::tr("division by zero"));
    }
    const bool areWhole =
        std::holds_alternative<std::int64_t>(left.value) && std::holds_alternative<std::int64_t>(right.value);
    if (areWhole && operation != "/" && (operation != "**" || right.number() >= 0)) {
        return wholeValue(applyPython(operation, wideOf(left), wideOf(right)));
    }
    return PythonValue{applyPython(operation, *left.number(), *right.number())};
}

std::partial_ordering orderOfValues(const PythonValue& left, const PythonValue& right)
{
    if (left.number() && right.number()) {
        return wideOf(left) <=> wideOf(right);
    }
    const auto* first = std::get_if<std::string>(&left.value);
    const auto* second = std::get_if<std::string>(&right.value);
    return first && second ? *first <=> *second : std::partial_ordering::unordered;
}

Result<PythonValue> computeComparison(const std::string& sign, const PythonValue& left, const PythonValue& right)
{
    if (sign.ends_with("in")) {
        const auto* list = std::get_if<PythonList>(&right.value);
        if (!list) {
            return wrongOperands(sign);
        }
        return pythonTruth(std::ranges::any_of(*list, [&](const PythonValue& each) {
            return std::is_eq(orderOfValues(left, each));
        }) == (sign == "in"));
    }
    const std::partial_ordering order = orderOfValues(left, right);
    if (std::is_eq(order)) {
        return pythonTruth(sign.ends_with('=') && sign != "!=");
    }
    return pythonTruth(
        sign == "!=" || (std::is_lt(order) && sign.starts_with('<')) || (std::is_gt(order) && sign.starts_with('>')));
}

class PythonComputer {
public:
    explicit PythonComputer(PythonScope& scope)
        : m_scope(scope)
    {
    }

    Result<PythonValue> compute(const PythonNode& node)
    {
        KS_CHECK(spend(1));
        switch (node.kind) {
        case NodeKind::Number:
            if (const auto whole = parseNumber<std::int64_t>(node.text)) {
                return PythonValue{*whole};
            }
            return PythonValue{parseNumber<double>(node.text).value_or(0)};
        case NodeKind::String: return PythonValue{node.text};
        case NodeKind::Name: return named(node.text);
        case NodeKind::Unary:
            return compute(node.operands[0]).map([](const PythonValue& value) { return pythonTruth(!value.isTrue()); });
        case NodeKind::Choice:
            return compute(node.operands[1]).and_then([&](const PythonValue& condition) {
                return compute(node.operands[condition.isTrue() ? 0 : 2]);
            });
        case NodeKind::Call: return call(node);
        case NodeKind::List:
            return computeAll(node.operands).map([](PythonList list) { return PythonValue{std::move(list)}; });
        case NodeKind::Comprehension: return comprehend(node);
        default: return combine(node);
        }
    }

private:
    Result<> spend(std::uint64_t steps)
    {
        m_steps += steps;
        if (m_steps > mostPythonSteps) {
            return fail(ErrorKind::Limit, Text::tr("an expression is limited to %1 steps", mostPythonSteps));
        }
        return {};
    }

    static std::uint64_t weightOf(const PythonValue& value)
    {
        std::uint64_t weight = 1;
        if (const auto* list = std::get_if<PythonList>(&value.value)) {
            std::ranges::for_each(*list, [&](const PythonValue& each) { weight += weightOf(each); });
        }
        return weight;
    }

    Result<PythonValue> named(const std::string& name)
    {
        const auto found = m_scope.names.find(name);
        if (found == m_scope.names.end()) {
            return badInput(Text::tr("the name %1 is not defined", name));
        }
        KS_CHECK(spend(weightOf(found->second)));
        return found->second;
    }

    Result<PythonList> computeAll(const std::vector<PythonNode>& nodes)
    {
        PythonList values;
        for (const PythonNode& node : nodes) {
            KS_SET(values.emplace_back(), compute(node));
        }
        return values;
    }

    Result<PythonValue> combine(const PythonNode& node)
    {
        KS_TRY(left, compute(node.operands[0]));
        if (node.text == "and" || node.text == "or") {
            return left.isTrue() == (node.text == "or") ? left : compute(node.operands[1]);
        }
        KS_TRY(right, compute(node.operands[1]));
        auto* list = std::get_if<PythonList>(&left.value);
        if (node.kind == NodeKind::Index) {
            const auto* index = std::get_if<std::int64_t>(&right.value);
            if (!list || !index || *index >= std::ssize(*list) || *index < -std::ssize(*list)) {
                return wrongOperands("[]");
            }
            return (*list)[static_cast<std::size_t>(*index < 0 ? *index + std::ssize(*list) : *index)];
        }
        if (const auto* more = std::get_if<PythonList>(&right.value); list && more && node.text == "+") {
            list->insert(list->end(), more->begin(), more->end());
            return left;
        }
        return node.kind == NodeKind::Comparison ? computeComparison(node.text, left, right)
                                                 : computeArithmetic(node.text, left, right);
    }

    Result<PythonValue> range(const PythonList& arguments)
    {
        if (arguments.empty() || arguments.size() > 3 || !std::ranges::all_of(arguments, [](const PythonValue& each) {
                return std::holds_alternative<std::int64_t>(each.value);
            })) {
            return wrongOperands("range");
        }
        const long double end = wideOf(arguments[arguments.size() > 1 ? 1 : 0]);
        const long double step = arguments.size() > 2 ? wideOf(arguments[2]) : 1;
        PythonList values;
        // They are whole numbers, and in this type the last step cannot overflow.
        long double at = arguments.size() > 1 ? wideOf(arguments[0]) : 0;
        while (step < 0 ? at > end : at < end) {
            KS_CHECK(spend(1));
            values.push_back({static_cast<std::int64_t>(at)});
            at += step;
        }
        return PythonValue{std::move(values)};
    }

    Result<PythonList> argumentsOf(const PythonNode& node)
    {
        if (node.operands.size() == 1 && node.operands[0].kind == NodeKind::Name
            && (node.text == "min" || node.text == "max")) {
            if (const auto found = m_scope.lists.find(node.operands[0].text); found != m_scope.lists.end()) {
                return PythonList{found->second};
            }
        }
        return computeAll(node.operands);
    }

    Result<PythonValue> call(const PythonNode& node)
    {
        constexpr std::array functions{"range", "min", "max", "list", "len", "abs", "int", "float"};
        if (std::ranges::count(functions, node.text) == 0) {
            return badInput(
                Text::tr("%1 is none of the functions that are read: %2", node.text, joined(functions, ", ")));
        }
        KS_TRY(arguments, argumentsOf(node));
        if (node.text == "range") {
            return range(arguments);
        }
        const auto* list = arguments.size() == 1 ? std::get_if<PythonList>(&arguments[0].value) : nullptr;
        if (const PythonList& all = list ? *list : arguments;
            (node.text == "min" || node.text == "max") && !all.empty()) {
            return node.text == "min" ? std::ranges::min(all, {}, wideOf) : std::ranges::max(all, {}, wideOf);
        }
        if (list && (node.text == "list" || node.text == "len")) {
            return node.text == "list" ? arguments[0] : PythonValue{std::int64_t{std::ssize(*list)}};
        }
        if (arguments.size() != 1 || !arguments[0].number() || node.text.starts_with('l')) {
            return wrongOperands(node.text);
        }
        if (node.text == "abs") {
            return wideOf(arguments[0]) < 0 ? computeArithmetic("-", {}, arguments[0]) : arguments[0];
        }
        return node.text == "int" ? wholeValue(wideOf(arguments[0])) : PythonValue{*arguments[0].number()};
    }

    Result<PythonValue> comprehend(const PythonNode& node)
    {
        KS_TRY(source, compute(node.operands[1]));
        const auto* list = std::get_if<PythonList>(&source.value);
        if (!list) {
            return wrongOperands("for");
        }
        auto outer = m_scope.names.extract(node.text);
        Result<PythonList> values = PythonList();
        for (std::size_t index = 0; values && index < list->size(); ++index) {
            m_scope.names[node.text] = (*list)[index];
            auto value = node.operands.size() > 2 ? compute(node.operands[2]) : pythonTruth(true);
            if (value && !value->isTrue()) {
                continue;
            }
            value = value.and_then([&](const PythonValue&) { return compute(node.operands[0]); });
            if (value) {
                values->push_back(std::move(*value));
            } else {
                values = Failure(value.error());
            }
        }
        m_scope.names.erase(node.text);
        m_scope.names.insert(std::move(outer));
        return std::move(values).map([](PythonList all) { return PythonValue{std::move(all)}; });
    }

    PythonScope& m_scope;
    std::uint64_t m_steps = 0;
};

} // namespace

std::optional<double> PythonValue::number() const
{
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return static_cast<double>(*whole);
    }
    const auto* real = std::get_if<double>(&value);
    return real ? std::optional(*real) : std::nullopt;
}

bool PythonValue::isTrue() const
{
    if (const auto* list = std::get_if<PythonList>(&value)) {
        return !list->empty();
    }
    return number() ? number() != 0 : !std::get<std::string>(value).empty();
}

std::optional<std::string> PythonValue::text() const
{
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return std::to_string(*whole);
    }
    if (const auto real = number()) {
        const std::string digits = shortest(*real);
        return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
    }
    const auto* words = std::get_if<std::string>(&value);
    return words ? std::optional(*words) : std::nullopt;
}

Result<PythonValue> computePython(const PythonNode& node, PythonScope& scope)
{
    return PythonComputer(scope).compute(node);
}

} // namespace ks::kernels
