#include "core/base/strings.h"
#include "core/kernels/tuning/interchange/python_expression.h"

#include <algorithm>

namespace ks::kernels {
namespace {

/// Recursive descent, with one function for each group of Python's levels of precedence.
class PythonParser {
public:
    explicit PythonParser(std::string_view text)
        : m_rest(text)
    {
    }

    Result<PythonNode> whole()
    {
        KS_TRY(node, choice());
        if (!trimmed(m_rest).empty()) {
            return unexpected();
        }
        return std::move(node);
    }

private:
    using Kind = PythonNode::Kind;

    Failure unexpected() const
    {
        if (trimmed(m_rest).empty()) {
            return badInput(Text::tr("the expression ends too early"));
        }
        return badInput(Text::tr("this part of Python is not read: \"%1\"", abridged(trimmed(m_rest), 20)));
    }

    /// Does not take the start of a longer name or operator.
    bool take(std::string_view token)
    {
        m_rest = trimmed(m_rest);
        const char next = m_rest.size() > token.size() ? m_rest[token.size()] : ' ';
        const bool goesOn =
            isNameCharacter(token.back()) ? isNameCharacter(next) : contains("*/<>", token) && next == token.back();
        if (!m_rest.starts_with(token) || goesOn) {
            return false;
        }
        m_rest.remove_prefix(token.size());
        return true;
    }

    std::optional<std::string> takeOneOf(const std::vector<std::string_view>& tokens)
    {
        const auto found = std::ranges::find_if(tokens, [this](std::string_view token) { return take(token); });
        return found != tokens.end() ? std::optional(std::string(*found)) : std::nullopt;
    }

    Result<> require(std::string_view token) { return take(token) ? Result<>() : unexpected(); }

    /// Every node counts, as a long sum is as deep a tree as nested brackets are.
    Result<> deepen()
    {
        constexpr int deepest = 200;
        if (++m_depth > deepest) {
            return fail(ErrorKind::Limit, Text::tr("an expression is limited to %1 levels", deepest));
        }
        return {};
    }

    Result<PythonNode> choice()
    {
        const int depth = m_depth;
        KS_CHECK(deepen());
        KS_TRY(node, logic("or"));
        if (take("if")) {
            KS_TRY(condition, logic("or"));
            KS_CHECK(require("else"));
            KS_TRY(other, choice());
            node = {Kind::Choice, {}, {std::move(node), std::move(condition), std::move(other)}};
        }
        m_depth = depth;
        return std::move(node);
    }

    template <class Read>
    Result<PythonNode> chain(const std::vector<std::string_view>& operators, Read operand)
    {
        KS_TRY(node, operand());
        while (const auto name = takeOneOf(operators)) {
            KS_CHECK(deepen());
            KS_TRY(right, operand());
            node = {Kind::Binary, *name, {std::move(node), std::move(right)}};
        }
        return std::move(node);
    }

    Result<PythonNode> logic(std::string_view word)
    {
        return chain({word}, [&]() -> Result<PythonNode> { return word == "or" ? logic("and") : negation(); });
    }

    Result<PythonNode> negation()
    {
        if (!take("not")) {
            return comparisons();
        }
        KS_CHECK(deepen());
        KS_TRY(operand, negation());
        return PythonNode{Kind::Unary, "not", {std::move(operand)}};
    }

    /// a < b < c becomes a < b and b < c.
    Result<PythonNode> comparisons()
    {
        KS_TRY(left, arithmetic(0));
        std::optional<PythonNode> all;
        while (auto sign = takeOneOf({"<=", ">=", "==", "!=", "<", ">", "in", "not"})) {
            KS_CHECK(deepen());
            if (sign == "not") {
                KS_CHECK(require("in"));
                sign = "not in";
            }
            KS_TRY(right, arithmetic(0));
            PythonNode one{Kind::Comparison, *sign, {std::move(left), right}};
            all = all ? PythonNode{Kind::Binary, "and", {std::move(*all), std::move(one)}} : std::move(one);
            left = std::move(right);
        }
        return all.value_or(left);
    }

    Result<PythonNode> arithmetic(std::size_t level)
    {
        static const std::vector<std::vector<std::string_view>> levels{{"<<", ">>"}, {"+", "-"}, {"//", "*", "/", "%"}};
        if (level == levels.size()) {
            return signedPower();
        }
        return chain(levels[level], [&]() -> Result<PythonNode> { return arithmetic(level + 1); });
    }

    Result<PythonNode> signedPower()
    {
        if (const auto sign = takeOneOf({"-", "+"})) {
            KS_CHECK(deepen());
            KS_TRY(operand, signedPower());
            return PythonNode{Kind::Binary, *sign, {{Kind::Number, "0"}, std::move(operand)}};
        }
        KS_TRY(node, atom());
        while (take("[")) {
            KS_CHECK(deepen());
            KS_TRY(index, choice());
            KS_CHECK(require("]"));
            node = {Kind::Index, {}, {std::move(node), std::move(index)}};
        }
        if (take("**")) {
            KS_CHECK(deepen());
            KS_TRY(exponent, signedPower());
            node = {Kind::Binary, "**", {std::move(node), std::move(exponent)}};
        }
        return std::move(node);
    }

    std::string_view takeWord()
    {
        m_rest = trimmed(m_rest);
        const bool isNumber = !leadingDigits(m_rest).empty() || m_rest.starts_with('.');
        std::size_t size = 0;
        while (size < m_rest.size()
            && (isNameCharacter(m_rest[size])
                || (isNumber
                    && (m_rest[size] == '.'
                        || (contains("+-", m_rest.substr(size, 1)) && contains("eE", m_rest.substr(size - 1, 1))))))) {
            ++size;
        }
        return std::exchange(m_rest, m_rest.substr(size)).substr(0, size);
    }

    Result<PythonNode> comprehension(PythonNode element, std::string_view closing)
    {
        PythonNode node{Kind::Comprehension, std::string(takeWord()), {std::move(element)}};
        KS_CHECK(require("in"));
        KS_SET(node.operands.emplace_back(), logic("or"));
        if (take("if")) {
            KS_SET(node.operands.emplace_back(), logic("or"));
        }
        KS_CHECK(require(closing));
        return node;
    }

    /// `hasComma` tells a tuple from brackets.
    Result<PythonNode> items(std::string_view closing, bool& hasComma)
    {
        PythonNode list{Kind::List};
        while (!take(closing)) {
            KS_TRY(item, choice());
            if (list.operands.empty() && take("for")) {
                return comprehension(std::move(item), closing);
            }
            list.operands.push_back(std::move(item));
            if (!take(",")) {
                KS_CHECK(require(closing));
                break;
            }
            hasComma = true;
        }
        return list;
    }

    Result<PythonNode> atom()
    {
        bool hasComma = false;
        if (take("[")) {
            return items("]", hasComma);
        }
        if (take("(")) {
            KS_TRY(list, items(")", hasComma));
            return list.kind == Kind::List && list.operands.size() == 1 && !hasComma ? list.operands.front() : list;
        }
        if (const auto quote = takeOneOf({"'", "\""})) {
            const std::string_view text = m_rest.substr(0, m_rest.find_first_of(*quote + "\\"));
            m_rest.remove_prefix(text.size());
            KS_CHECK(require(*quote));
            return PythonNode{Kind::String, std::string(text)};
        }
        const std::string word(takeWord());
        if (word == "True" || word == "False") {
            return PythonNode{Kind::Number, word == "True" ? "1" : "0"};
        }
        if (parseNumber<double>(word) && (!leadingDigits(word).empty() || word.starts_with('.'))) {
            return PythonNode{Kind::Number, word};
        }
        if (word.empty() || !leadingDigits(word).empty() || word.starts_with('.')) {
            return unexpected();
        }
        if (!take("(")) {
            return PythonNode{Kind::Name, word};
        }
        KS_TRY(arguments, items(")", hasComma));
        return PythonNode{Kind::Call, word, arguments.kind == Kind::List ? arguments.operands : std::vector{arguments}};
    }

    std::string_view m_rest;
    int m_depth = 0;
};

} // namespace

Result<PythonNode> parsePython(std::string_view text)
{
    constexpr std::size_t longest = 65'536;
    if (text.size() > longest) {
        return fail(ErrorKind::Limit, Text::tr("an expression is limited to %1 bytes", longest));
    }
    return PythonParser(text).whole();
}

} // namespace ks::kernels
