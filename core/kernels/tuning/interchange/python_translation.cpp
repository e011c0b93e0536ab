#include "core/kernels/tuning/interchange/python_translation.h"

#include "core/base/expression.h"
#include "core/base/strings.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <random>

namespace ks::kernels {
namespace {

using Kind = PythonNode::Kind;

/// Two expressions of whole numbers.
struct Fraction {
    std::string above;
    std::string below = "1";
};

std::string grouped(const std::string& text)
{
    return std::ranges::all_of(text, isNameCharacter) ? text : "(" + text + ")";
}

std::string product(const std::string& left, const std::string& right)
{
    if (left == "1" || right == "1") {
        return left == "1" ? right : left;
    }
    return grouped(left) + " * " + grouped(right);
}

std::optional<Fraction> fractionOf(const PythonValue& value)
{
    const double number = value.number().value_or(NAN);
    for (std::int64_t below = 1; below <= 1'000'000; below *= 10) {
        const double above = std::round(number * static_cast<double>(below));
        if (std::abs(above) < 0x1p53 && above / static_cast<double>(below) == number) {
            return Fraction{std::to_string(static_cast<std::int64_t>(above)), std::to_string(below)};
        }
    }
    return std::nullopt;
}

class Translator {
public:
    explicit Translator(PythonScope scope)
        : m_scope(std::move(scope))
    {
    }

    Result<std::string> translate(const PythonNode& node, PythonUse use)
    {
        if (const auto direct = symbolic(node)) {
            const bool divides = use == PythonUse::Size && direct->below != "1";
            std::string text = divides ? grouped(direct->above) + " / " + grouped(direct->below) : direct->above;
            KS_TRY(same, agrees(text, node, use));
            if (same) {
                return text;
            }
        }
        return tabulated(node, use);
    }

private:
    using Visit = std::function<Result<>(const ExpressionNames&)>;

    const std::vector<PythonValue>& valuesOf(const std::string& name) const
    {
        return std::get<std::vector<PythonValue>>(m_scope.lists.at(name).value);
    }

    double combinationsOf(const PythonNode& node) const
    {
        double count = 1;
        for (const std::string& name : parametersOf(node, m_scope)) {
            count *= static_cast<double>(valuesOf(name).size());
        }
        return count;
    }

    /// Gives the node's parameters each combination of their values, or a seeded sample of them.
    Result<> forEachCombination(const PythonNode& node, const Visit& visit)
    {
        constexpr double mostVisits = 20'000;
        const std::set<std::string> names = parametersOf(node, m_scope);
        const double all = combinationsOf(node);
        std::mt19937_64 random(names.size());
        for (std::uint64_t number = 0; static_cast<double>(number) < std::min(all, mostVisits); ++number) {
            ExpressionNames values;
            std::uint64_t digits = all > mostVisits ? random() : number;
            for (const std::string& name : names) {
                const std::vector<PythonValue>& list = valuesOf(name);
                m_scope.names[name] = list[digits % list.size()];
                values[name] = list[digits % list.size()].text().value_or("");
                digits /= list.size();
            }
            KS_CHECK(visit(values));
        }
        return {};
    }

    Result<std::int64_t> wanted(const PythonNode& node, PythonUse use)
    {
        KS_TRY(value, computePython(node, m_scope));
        if (use == PythonUse::Condition) {
            return value.isTrue() ? 1 : 0;
        }
        if (!value.number() || !(std::abs(*value.number()) < 0x1p62)) {
            return badInput(Text::tr("a size must be a number"));
        }
        return static_cast<std::int64_t>(*value.number());
    }

    /// Where Python fails, as by dividing by zero, another condition is taken to rule those values out.
    Result<bool> agrees(const std::string& text, const PythonNode& node, PythonUse use)
    {
        bool same = true;
        KS_CHECK(forEachCombination(node, [&](const ExpressionNames& values) -> Result<> {
            if (const auto want = wanted(node, use)) {
                const auto got = evaluate(text, values);
                same = same && got && (use == PythonUse::Size ? *got == *want : (*got != 0) == (*want != 0));
            }
            return {};
        }));
        return same;
    }

    Result<std::string> tabulated(const PythonNode& node, PythonUse use)
    {
        constexpr double mostRows = 4096;
        std::vector<std::string> rows;
        if (combinationsOf(node) > mostRows) {
            return badInput(Text::tr("a launch's expressions cannot say this, and it has too many cases to list"));
        }
        KS_CHECK(forEachCombination(node, [&](const ExpressionNames& values) -> Result<> {
            KS_TRY(value, wanted(node, use));
            for (const auto& [name, text] : values) {
                if (!parseNumber<double>(text) || !evaluate(text, {})) {
                    return badInput(
                        Text::tr("it uses %1, whose value %2 is no whole number; a launch computes only with those",
                            name, text));
                }
            }
            const std::string test =
                joined(values, " && ", [](const auto& each) { return each.first + " == " + each.second; });
            if (value != 0) {
                rows.push_back(product(values.empty() ? "1" : "(" + test + ")", std::to_string(value)));
            }
            return {};
        }));
        return rows.empty() ? "0" : joined(rows, use == PythonUse::Size ? " + " : " || ");
    }

    std::optional<Fraction> symbolic(const PythonNode& node)
    {
        if (parametersOf(node, m_scope).empty()) {
            const auto value = computePython(node, m_scope);
            return value ? fractionOf(*value) : std::nullopt;
        }
        if (node.kind == Kind::Name) {
            return Fraction{node.text};
        }
        std::vector<Fraction> operands;
        if (node.kind == Kind::Unary || node.kind == Kind::Binary || node.kind == Kind::Comparison
            || node.kind == Kind::Call) {
            for (const PythonNode& operand : node.operands) {
                if (auto part = symbolic(operand)) {
                    operands.push_back(std::move(*part));
                }
            }
        }
        if (node.kind == Kind::Unary && operands.size() == 1) {
            return Fraction{"!" + grouped(operands[0].above)};
        }
        if (auto both = operands.size() == 2 && node.operands.size() == 2 ? combined(node, operands[0], operands[1])
                                                                          : std::nullopt) {
            return both;
        }
        const auto table = tabulated(node, PythonUse::Size);
        return table ? std::optional(Fraction{*table}) : std::nullopt;
    }

    static std::optional<Fraction> combined(const PythonNode& node, const Fraction& left, const Fraction& right)
    {
        // Fractions multiply in length, so a long chain of them is left to a table.
        constexpr std::size_t longest = 65'536;
        const std::string& operation = node.text;
        const std::string first = product(left.above, right.below);
        const std::string second = product(right.above, left.below);
        const std::string below = product(left.below, right.below);
        const auto infix = [&](const std::string& sign) { return grouped(first) + " " + sign + " " + grouped(second); };
        if (first.size() + second.size() > longest) {
            return std::nullopt;
        }
        if (operation == "*") {
            return Fraction{product(left.above, right.above), below};
        }
        if (operation == "/") {
            return Fraction{first, second};
        }
        if (operation == "//") {
            return Fraction{infix("/")};
        }
        if (operation == "+" || operation == "-" || operation == "%" || operation == "<<" || operation == ">>") {
            return Fraction{infix(operation), below};
        }
        if (operation == "min" || operation == "max") {
            return Fraction{operation + "(" + first + ", " + second + ")", below};
        }
        if (operation == "and" || operation == "or" || (node.kind == Kind::Comparison && !operation.ends_with("in"))) {
            return Fraction{infix(operation)};
        }
        return std::nullopt;
    }

    PythonScope m_scope;
};

/// The first name that the scope does not have. A comprehension's variable counts as defined inside it.
std::optional<std::string> unknownNameIn(const PythonNode& node, const PythonScope& scope)
{
    if (node.kind == Kind::Name && !scope.names.contains(node.text) && !scope.lists.contains(node.text)) {
        return node.text;
    }
    for (const PythonNode& operand : node.operands) {
        if (auto name = unknownNameIn(operand, scope);
            name && (node.kind != Kind::Comprehension || name != node.text)) {
            return name;
        }
    }
    return std::nullopt;
}

} // namespace

std::set<std::string> parametersOf(const PythonNode& node, const PythonScope& scope)
{
    std::set<std::string> names;
    if (node.kind == Kind::Name && scope.lists.contains(node.text)) {
        names.insert(node.text);
    }
    const bool takesWholeList = node.kind == Kind::Call && (node.text == "min" || node.text == "max")
        && node.operands.size() == 1 && node.operands[0].kind == Kind::Name;
    for (std::size_t index = 0; !takesWholeList && index < node.operands.size(); ++index) {
        names.merge(parametersOf(node.operands[index], scope));
    }
    return names;
}

Result<std::string> translatePython(const PythonNode& node, PythonUse use, const PythonScope& scope)
{
    if (const auto name = unknownNameIn(node, scope)) {
        return badInput(Text::tr("the name %1 is not defined", *name));
    }
    return Translator(scope).translate(node, use);
}

} // namespace ks::kernels
