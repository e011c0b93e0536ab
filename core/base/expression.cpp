#include "core/base/expression.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

// A recursive-descent parser that computes as it reads, and builds no tree. Each level of precedence is one function
// of Evaluator, which calls the next tighter one for its operands:
//
//     logicalOr      ||  or
//     logicalAnd     &&  and
//     logicalNot     not
//     comparisons    <  <=  >  >=  ==  !=      chained: a < b < c means a < b && b < c
//     binary         << >>,  then + -,  then * / %
//     operand        brackets, unary ! + -, a number, a function, or a name
//
// A name stands for another expression, which a second Evaluator reads. Its value is remembered, so names that each use
// the one before twice do not take exponential time. One depth counts both brackets and names: it bounds the stack, and
// ends a name that refers to itself. Arithmetic is done in 128 bits and then narrowed, which is how overflow is found.
//
// Every value is a range. Most are of one number; a tuning gives wider ones to the names that it has not chosen yet.

namespace ks {
namespace {

using Integer = std::int64_t;
__extension__ using Wide = __int128;

Result<Integer> narrowed(Wide value)
{
    if (value < std::numeric_limits<Integer>::min() || value > std::numeric_limits<Integer>::max()) {
        return badInput(Text::tr("the result does not fit in 64 bits"));
    }
    return static_cast<Integer>(value);
}

Result<Integer> applyDivision(std::string_view operation, Wide left, Wide right)
{
    if (right == 0) {
        return badInput(Text::tr("division by zero"));
    }
    if (operation == "/") {
        return narrowed(left / right);
    }
    if (operation == "%") {
        return narrowed(left % right);
    }
    // Division rounds toward zero, which for a negative quotient is already upward.
    Wide roundedUp = left / right;
    if (left % right != 0 && (left < 0) == (right < 0)) {
        ++roundedUp;
    }
    return narrowed(operation == "ceil_div" ? roundedUp : roundedUp * right);
}

Result<Integer> apply(std::string_view operation, Wide left, Wide right)
{
    if (operation == "+") {
        return narrowed(left + right);
    }
    if (operation == "-") {
        return narrowed(left - right);
    }
    if (operation == "*") {
        return narrowed(left * right);
    }
    if (operation == "min") {
        return narrowed(std::min(left, right));
    }
    if (operation == "max") {
        return narrowed(std::max(left, right));
    }
    if (operation != "<<" && operation != ">>") {
        return applyDivision(operation, left, right);
    }
    if (left < 0 || right < 0 || right > 62) {
        return badInput(Text::tr("a shift needs a value that is not negative, and 0 to 62 places"));
    }
    const std::uint64_t power = std::uint64_t{1} << static_cast<unsigned>(right);
    return narrowed(operation == "<<" ? left * power : left / power);
}

ValueRange exactly(Integer value)
{
    return {value, value};
}

bool isTrue(ValueRange value)
{
    return value.low > 0 || value.high < 0;
}

bool isFalse(ValueRange value)
{
    return value.low == 0 && value.high == 0;
}

ValueRange truth(bool always, bool never)
{
    return {.low = always ? 1 : 0, .high = never ? 0 : 1};
}

/// Apart from the cases that come first, each operation has its extremes at the ends of its operands.
ValueRange applyToRanges(std::string_view operation, ValueRange left, ValueRange right)
{
    const bool divides = operation == "/" || operation == "%" || operation == "ceil_div" || operation == "round_up";
    if (divides && (right.low <= 0 || left.low < 0 || operation == "round_up")) {
        return {};
    }
    if (operation == "%") {
        return left.high < right.low ? left : ValueRange{0, std::min(left.high, right.high - 1)};
    }
    ValueRange result{INT64_MAX, INT64_MIN};
    for (const Integer first : {left.low, left.high}) {
        for (const Integer second : {right.low, right.high}) {
            const auto corner = apply(operation, first, second);
            if (!corner) {
                return {};
            }
            result = {std::min(result.low, *corner), std::max(result.high, *corner)};
        }
    }
    return result;
}

ValueRange compared(std::string_view comparison, ValueRange left, ValueRange right)
{
    if (comparison.starts_with('>')) {
        std::swap(left, right);
    }
    const bool equal = left.isExact() && right.isExact() && left.low == right.low;
    const bool apart = left.high < right.low || left.low > right.high;
    if (comparison == "==" || comparison == "!=") {
        return comparison == "==" ? truth(equal, apart) : truth(apart, equal);
    }
    if (comparison.ends_with('=')) {
        return truth(left.high <= right.low, left.low > right.high);
    }
    return truth(left.high < right.low, left.low >= right.high);
}

Result<Integer> literal(std::string_view word)
{
    const std::string lower = lowered(word);
    const std::string_view digits = std::string_view(lower).substr(0, lower.find_last_not_of("ul") + 1);
    // Hex and octal are read as C reads them, since the kernel gets the same define.
    const bool hex = digits.starts_with("0x");
    if (hex || (digits.size() > 1 && digits.starts_with('0') && digits.find('.') == std::string_view::npos)) {
        Integer value = 0;
        const auto [end, error] =
            std::from_chars(digits.data() + (hex ? 2 : 1), digits.data() + digits.size(), value, hex ? 16 : 8);
        if (error == std::errc() && end == digits.data() + digits.size()) {
            return value;
        }
    } else if (const auto whole = parseNumber<Integer>(digits)) {
        return *whole;
    } else if (const auto real = parseNumber<double>(digits); real && *real <= 0x1p53 && *real == std::trunc(*real)) {
        return static_cast<Integer>(*real);
    }
    return badInput(Text::tr("%1 is not a whole number of 64 bits", word));
}

class Evaluator {
public:
    Evaluator(std::string_view text, const ExpressionNames& names, ValueRanges& known, Division division)
        : m_rest(text)
        , m_names(names)
        , m_known(known)
        , m_division(division)
    {
    }

    Result<ValueRange> whole(int depth)
    {
        KS_TRY(value, logicalOr(depth));
        if (!trimmed(m_rest).empty()) {
            return expected(Text::tr("an operator"));
        }
        return value;
    }

private:
    bool take(std::string_view token)
    {
        m_rest = trimmed(m_rest);
        if (!m_rest.starts_with(token)) {
            return false;
        }
        m_rest.remove_prefix(token.size());
        return true;
    }

    /// Does not take the start of a longer name, such as the "or" of "order".
    bool takeWord(std::string_view word)
    {
        m_rest = trimmed(m_rest);
        if (m_rest.size() > word.size() && isNameCharacter(m_rest[word.size()])) {
            return false;
        }
        return take(word);
    }

    /// What follows a settled && or || is read but not computed, so that `n != 0 && 64 % n == 0` is safe.
    template <class Read>
    Result<ValueRange> skippedIf(bool settled, Read read)
    {
        const bool before = std::exchange(m_skipping, m_skipping || settled);
        auto value = read();
        m_skipping = before;
        return value;
    }

    Result<ValueRange> computed(std::string_view operation, ValueRange left, ValueRange right) const
    {
        if (m_skipping) {
            return exactly(0);
        }
        if (!left.isExact() || !right.isExact()) {
            return applyToRanges(operation, left, right);
        }
        if (m_division == Division::Exact && operation == "/" && apply("%", left.low, right.low).value_or(0) != 0) {
            return badInput(Text::tr("%1 is no multiple of %2", left.low, right.low));
        }
        return apply(operation, left.low, right.low).map(exactly);
    }

    Result<ValueRange> logicalOr(int depth)
    {
        KS_TRY(value, logicalAnd(depth));
        while (take("||") || takeWord("or")) {
            KS_TRY(right, skippedIf(isTrue(value), [&] { return logicalAnd(depth); }));
            value = truth(isTrue(value) || isTrue(right), isFalse(value) && isFalse(right));
        }
        return value;
    }

    Result<ValueRange> logicalAnd(int depth)
    {
        KS_TRY(value, logicalNot(depth));
        while (take("&&") || takeWord("and")) {
            KS_TRY(right, skippedIf(isFalse(value), [&] { return logicalNot(depth); }));
            value = truth(isTrue(value) && isTrue(right), isFalse(value) || isFalse(right));
        }
        return value;
    }

    Result<ValueRange> logicalNot(int depth)
    {
        std::size_t count = 0;
        while (takeWord("not")) {
            ++count;
        }
        KS_TRY(value, comparisons(depth));
        for (; count > 0; --count) {
            value = truth(isFalse(value), isTrue(value));
        }
        return value;
    }

    Result<ValueRange> comparisons(int depth)
    {
        constexpr auto signs = std::to_array<std::string_view>({"<=", ">=", "==", "!=", "<", ">"});
        KS_TRY(left, binary(0, depth));
        std::optional<ValueRange> allHold;
        while (true) {
            const auto* sign = std::ranges::find_if(signs, [&](std::string_view each) { return take(each); });
            if (sign == signs.end()) {
                return allHold.value_or(left);
            }
            KS_TRY(right, binary(0, depth));
            const ValueRange before = allHold.value_or(exactly(1));
            const ValueRange holds = compared(*sign, left, right);
            allHold = truth(isTrue(before) && isTrue(holds), isFalse(before) || isFalse(holds));
            left = right;
        }
    }

    Failure expected(const Text& what) const
    {
        return badInput(trimmed(m_rest).empty()
                ? Text::tr("expected %1 at the end", what)
                : Text::tr("expected %1 at \"%2\"", what, trimmed(m_rest).substr(0, 20)));
    }

    Result<ValueRange> binary(std::size_t level, int depth)
    {
        static const std::vector<std::vector<std::string_view>> levels{{"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}};
        if (level == levels.size()) {
            return operand(depth);
        }
        KS_TRY(value, binary(level + 1, depth));
        while (true) {
            const auto operation =
                std::ranges::find_if(levels[level], [&](std::string_view each) { return take(each); });
            if (operation == levels[level].end()) {
                return value;
            }
            KS_TRY(right, binary(level + 1, depth));
            KS_SET(value, computed(*operation, value, right));
        }
    }

    Result<ValueRange> closedBy(std::string_view token, int depth)
    {
        KS_TRY(value, logicalOr(depth + 1));
        if (!take(token)) {
            return expected(Text::of("\"" + std::string(token) + "\""));
        }
        return value;
    }

    Result<ValueRange> operand(int depth)
    {
        constexpr int deepest = 64;
        if (depth > deepest) {
            return badInput(Text::tr("a name refers to itself, or brackets are nested deeper than %1", deepest));
        }
        if (take("(")) {
            return closedBy(")", depth);
        }
        if (take("!")) {
            return operand(depth + 1).map([](ValueRange value) { return truth(isFalse(value), isTrue(value)); });
        }
        if (take("+")) {
            return operand(depth + 1);
        }
        if (take("-")) {
            return operand(depth + 1).and_then([this](ValueRange value) { return computed("-", exactly(0), value); });
        }
        const auto* end =
            std::ranges::find_if_not(m_rest, [](char each) { return isNameCharacter(each) || each == '.'; });
        const std::string_view word(m_rest.begin(), end);
        if (word.empty()) {
            return expected(Text::tr("a number or a name"));
        }
        m_rest.remove_prefix(word.size());
        if (word.front() >= '0' && word.front() <= '9') {
            return literal(word).map(exactly);
        }
        if ((word == "min" || word == "max" || word == "ceil_div" || word == "round_up") && take("(")) {
            KS_TRY(left, closedBy(",", depth));
            KS_TRY(right, closedBy(")", depth));
            return computed(word, left, right);
        }
        return named(word, depth);
    }

    Result<ValueRange> named(std::string_view name, int depth)
    {
        if (const auto known = m_known.find(name); known != m_known.end()) {
            return known->second;
        }
        const auto found = m_names.find(name);
        if (found == m_names.end()) {
            if (m_names.empty()) {
                return badInput(Text::tr("the name %1 is not defined", name));
            }
            return badInput(Text::tr("the name %1 is not defined; the names are %2", name,
                joined(m_names, ", ", [](const auto& each) { return each.first; })));
        }
        if (m_skipping) {
            return exactly(0);
        }
        KS_TRY(value, Evaluator(found->second, m_names, m_known, m_division).whole(depth + 1));
        m_known.emplace(name, value);
        return value;
    }

    std::string_view m_rest;
    const ExpressionNames& m_names;
    ValueRanges& m_known;
    Division m_division;
    bool m_skipping = false;
};

} // namespace

Result<std::int64_t> evaluate(std::string_view expression, const ExpressionNames& names, Division division)
{
    ValueRanges known;
    return Evaluator(expression, names, known, division).whole(0).map([](ValueRange value) { return value.low; });
}

bool mayHold(std::string_view expression, const ExpressionNames& names, ValueRanges ranges)
{
    return !isFalse(Evaluator(expression, names, ranges, Division::Truncating).whole(0).value_or(ValueRange()));
}

std::set<std::string> namesUsedBy(std::string_view expression, const ExpressionNames& names)
{
    std::set<std::string> used;
    for (std::vector<std::string_view> pending{expression}; !pending.empty();) {
        std::string_view rest = pending.back();
        pending.pop_back();
        while (!rest.empty()) {
            const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, isNameCharacter));
            rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
            if (const auto found = names.find(word); found != names.end() && used.insert(found->first).second) {
                pending.emplace_back(found->second);
            }
        }
    }
    return used;
}

} // namespace ks
