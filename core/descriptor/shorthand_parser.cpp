#include "core/base/bytes.h"
#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"

#include <nlohmann/json.hpp>

namespace ks::descriptor {
namespace {

struct Dim {
    tensor::DimRange range;
    bool ranged = false;
};

/// Recursive descent, with one function for each part of
///     Type(tensor, ...; name=value, ...) -> (tensor, ...) scope [...] binaries [...]
/// where a tensor is `dtype[dims]:format from [dims]:format range [...] storage_set`, and all after its dims is
/// optional.
class Parser {
public:
    explicit Parser(std::string_view text)
        : m_text(text)
    {
    }

    template <class Read>
    auto whole(Read read) -> std::invoke_result_t<Read, Parser&>
    {
        KS_TRY(value, std::invoke(read, *this));
        if (!rest().empty()) {
            return expected(Text::tr("the end"));
        }
        return std::move(value);
    }

    Result<Descriptor> descriptor()
    {
        Descriptor result;
        KS_SET(result.opType, word(Text::tr("an operator type, such as Add")));
        KS_CHECK(expect("("));
        KS_SET(result.tensors, itemsUntil(";)", &Parser::tensor));
        if (accept(";")) {
            KS_TRY(attributes, itemsUntil(")", &Parser::attribute));
            result.attributes.insert(attributes.begin(), attributes.end());
            if (result.attributes.size() != attributes.size()) {
                return badInput(Text::tr("an attribute is given twice"));
            }
            // As in JSON, null is no value.
            std::erase_if(result.attributes, [](const auto& each) { return each.second.isNull(); });
        }
        KS_CHECK(expect(")"));
        if (accept("->")) {
            const bool parenthesised = accept("(");
            KS_SET(result.outputs, itemsUntil(")", &Parser::tensor));
            if (parenthesised) {
                KS_CHECK(expect(")"));
            }
        }
        if (accept("scope")) {
            KS_SET(result.scopeId, scope());
        }
        if (accept("binaries")) {
            KS_SET(result.binaries, binaries());
        }
        return result;
    }

    Result<tensor::Dims> dims() { return list(&Parser::number<std::int64_t>); }
    Result<std::vector<std::uint64_t>> scope() { return list(&Parser::number<std::uint64_t>); }
    Result<std::vector<std::string>> binaries() { return list(&Parser::binary); }

    Result<std::vector<tensor::DimRange>> ranges()
    {
        return list([](Parser& parser) { return parser.dim().map([](const Dim& read) { return read.range; }); });
    }

    Result<Value> value()
    {
        if (rest().starts_with('[')) {
            // In JSON, the descriptor and its attributes take two of the levels.
            if (++m_depth > text::maxJsonDepth - 2) {
                return expected(Text::tr("lists that are nested less deeply"));
            }
            KS_TRY(elements, list(&Parser::value));
            --m_depth;
            return Value{std::move(elements)};
        }
        const bool quoted = rest().starts_with('"');
        KS_TRY(text, word(Text::tr("a value")));
        const auto json = quoted ? Result<text::Json>(text::Json(text)) : text::parseJson(lowered(text));
        if (!json) {
            return Value{text};
        }
        return valueFromJson(*json).value_or(Value{text});
    }

private:
    std::string_view rest()
    {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
        return m_text.substr(m_at);
    }

    bool accept(std::string_view token)
    {
        const bool found = lowered(rest().substr(0, token.size())) == token;
        if (found) {
            m_at += token.size();
        }
        return found;
    }

    Result<> expect(std::string_view token)
    {
        if (!accept(token)) {
            return expected(Text::of("'" + std::string(token) + "'"));
        }
        return {};
    }

    Failure expected(const Text& what)
    {
        const std::string_view found = rest().substr(0, 16);
        return badInput(found.empty() ? Text::tr("expected %1 at the end", what)
                                      : Text::tr("expected %1 at column %2, found '%3'", what, m_at + 1, found));
    }

    template <class Read, class T = std::invoke_result_t<Read, Parser&>::value_type>
    Result<std::vector<T>> itemsUntil(std::string_view closers, Read read)
    {
        std::vector<T> items;
        while (!rest().empty() && closers.find(rest().front()) == std::string_view::npos) {
            KS_TRY(item, std::invoke(read, *this));
            items.push_back(std::move(item));
            if (!accept(",")) {
                break;
            }
        }
        return items;
    }

    template <class Read, class T = std::invoke_result_t<Read, Parser&>::value_type>
    Result<std::vector<T>> list(Read read)
    {
        // A list that is the whole text needs no brackets.
        if (m_at == 0 && !rest().starts_with('[')) {
            return itemsUntil("]", read);
        }
        KS_CHECK(expect("["));
        KS_TRY(items, itemsUntil("]", read));
        KS_CHECK(expect("]"));
        return std::move(items);
    }

    Result<std::string> word(const Text& what)
    {
        const std::string_view text = rest();
        std::size_t end = 0;
        if (!text.starts_with('"')) {
            end = static_cast<std::size_t>(std::ranges::find_if(text, endsWord) - text.begin());
            if (end == 0) {
                return expected(what);
            }
            m_at += end;
            return std::string(text.substr(0, end));
        }
        for (end = 1; end < text.size() && text[end] != '"'; ++end) {
            if (text[end] == '\\') {
                ++end;
            }
        }
        const auto json = text::parseJson(text.substr(0, end + 1));
        if (!json) {
            return expected(Text::tr("text between two quotation marks"));
        }
        m_at += end + 1;
        return json->get<std::string>();
    }

    template <class T>
    Result<T> number()
    {
        const std::string_view digits = rest().substr(0, rest().find_first_not_of("+-0123456789"));
        const auto parsed = parseNumber<T>(digits);
        if (!parsed) {
            return expected(Text::tr("a whole number"));
        }
        m_at += digits.size();
        return *parsed;
    }

    Result<Dim> dim()
    {
        KS_TRY(low, number<std::int64_t>());
        if (!accept("..") && !accept("~")) {
            return Dim{{low, low}};
        }
        if (rest().empty() || rest().starts_with(',') || rest().starts_with(']')) {
            return Dim{.range = {low, tensor::DimRange::unbounded}, .ranged = true};
        }
        KS_TRY(high, number<std::int64_t>());
        return Dim{.range = {low, high}, .ranged = true};
    }

    Result<std::string> binary()
    {
        const std::size_t start = m_at;
        KS_TRY(digits, word(Text::tr("pairs of hex digits")));
        if (auto bytes = fromHex(lowered(digits) == "null" ? "" : digits)) {
            return std::move(*bytes);
        }
        m_at = start;
        return expected(Text::tr("pairs of hex digits"));
    }

    Result<tensor::Format> formatOr(const tensor::Format& fallback)
    {
        return accept(":") ? word(Text::tr("a format, such as ND")).map(tensor::Format::named) : fallback;
    }

    Result<tensor::TensorDesc> tensor()
    {
        tensor::TensorDesc result;
        KS_SET(result.dtype, word(Text::tr("a data type, such as f16")).map(tensor::DataType::named));
        KS_TRY(written, list(&Parser::dim));
        const bool dynamic = std::ranges::any_of(written, &Dim::ranged);
        for (const Dim& each : written) {
            result.shape.push_back(each.ranged ? tensor::unknownDim : each.range.low);
            if (dynamic) {
                result.shapeRange.push_back(each.range);
            }
        }
        KS_SET(result.format, formatOr(tensor::Format()));
        result.originShape = result.shape;
        result.originFormat = result.format;
        if (accept("from")) {
            KS_SET(result.originShape, dims());
            KS_SET(result.originFormat, formatOr(result.format));
        }
        if (accept("range")) {
            KS_SET(result.shapeRange, ranges());
        }
        result.storageFormatSet = accept("storage_set") && result.format == result.originFormat;
        return result;
    }

    Result<std::pair<std::string, Value>> attribute()
    {
        KS_TRY(name, word(Text::tr("an attribute's name")));
        KS_CHECK(expect("="));
        KS_TRY(read, value());
        return std::pair(std::move(name), std::move(read));
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_depth = 0;
};

} // namespace

bool endsWord(char character)
{
    return static_cast<unsigned char>(character) <= ' '
        || std::string_view("()[],;=\"").find(character) != std::string_view::npos;
}

Result<Descriptor> parseShorthand(std::string_view text)
{
    return Parser(text).whole(&Parser::descriptor);
}

Result<tensor::Dims> parseDims(std::string_view text)
{
    return Parser(trimmed(text)).whole(&Parser::dims);
}

Result<std::vector<tensor::DimRange>> parseRanges(std::string_view text)
{
    return Parser(trimmed(text)).whole(&Parser::ranges);
}

Result<Value> parseAttributeValue(std::string_view text)
{
    return Parser(text).whole(&Parser::value);
}

Result<std::vector<std::uint64_t>> parseScope(std::string_view text)
{
    return Parser(trimmed(text)).whole(&Parser::scope);
}

Result<std::vector<std::string>> parseBinaries(std::string_view text)
{
    return Parser(trimmed(text)).whole(&Parser::binaries);
}

} // namespace ks::descriptor
