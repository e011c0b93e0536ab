#include "core/artifacts/triton/triton_ir.h"

#include "core/base/strings.h"
#include "core/text/text_codec.h"

#include <algorithm>
#include <utility>

namespace ks::artifacts {
namespace {

constexpr std::uint64_t maxIrBytes = 64 * os::mebibyte;

/// Splits at the commas outside all brackets and quotes, up to the bracket that closes the list.
std::vector<std::string_view> itemsOfIrList(std::string_view text)
{
    std::vector<std::string_view> items;
    std::size_t start = 0;
    int depth = 0;
    bool isQuoted = false;
    for (std::size_t at = 0; at < text.size() && depth >= 0; ++at) {
        const char each = text[at];
        isQuoted = isQuoted != (each == '"');
        if (!isQuoted) {
            depth += static_cast<int>(contains("([{<", {&each, 1})) - static_cast<int>(contains(")]}>", {&each, 1}));
        }
        if (depth < 0 || (each == ',' && depth == 0 && !isQuoted)) {
            items.push_back(trimmed(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    return items;
}

std::string_view withoutLocation(std::string_view text)
{
    return text.substr(0, text.find(" loc("));
}

void readIrSignature(std::string_view line, TritonIr& ir)
{
    for (const std::string_view item : itemsOfIrList(after(line, "(").value_or(""))) {
        const std::string_view bare = withoutLocation(item);
        const std::size_t colon = bare.find(": ");
        if (!bare.starts_with('%') || colon == std::string_view::npos) {
            continue;
        }
        const std::string_view rest = bare.substr(colon + 2);
        const std::string_view attributes = after(rest, " {").value_or("");
        TritonArgument& argument = ir.arguments.emplace_back(std::string(bare.substr(1, colon - 1)),
            std::string(rest.substr(0, rest.find(" {"))), std::string(attributes.substr(0, attributes.rfind('}'))));
        ir.namesArguments = ir.namesArguments || argument.name != "arg" + std::to_string(ir.arguments.size() - 1);
    }
}

/// Without the names of values, which follow those of Python's variables.
std::string withoutValueNames(std::string_view line)
{
    std::string kept;
    bool isInName = false;
    for (const char each : line) {
        isInName = isInName && (isNameCharacter(each) || each == '-' || each == '.' || each == '$');
        if (!isInName) {
            kept += each;
        }
        isInName = isInName || each == '%';
    }
    return kept;
}

void addExtents(std::string_view line, std::set<std::uint64_t>& extents)
{
    for (auto rest = after(line, "tensor<"); rest; rest = after(*rest, "tensor<")) {
        for (std::string_view digits = leadingDigits(*rest); !digits.empty(); digits = leadingDigits(*rest)) {
            extents.insert(parseNumber<std::uint64_t>(digits).value_or(0));
            rest->remove_prefix(std::min(rest->size(), digits.size() + 1));
        }
    }
}

/// Follows aliases such as `#loc15 = loc("i"(#loc3))` to a file's line. For a call, that is the callee's.
SourceLocation locationOfAlias(std::string_view text, std::string alias)
{
    constexpr int mostSteps = 16;
    for (int step = 0; step < mostSteps; ++step) {
        const std::string start = alias + " = loc(";
        const std::string_view rest = after(text, start).value_or("");
        const std::string_view body = rest.substr(0, rest.find('\n'));
        if (const std::size_t end = body.find("\":");
            body.starts_with('"') && end != std::string_view::npos && end > 0) {
            const std::string_view numbers = body.substr(end + 2);
            return {.path = body.substr(1, end - 1),
                .line = parseNumber<std::uint64_t>(leadingDigits(numbers)).value_or(0),
                .column = parseNumber<std::uint64_t>(leadingDigits(after(numbers, ":").value_or(""))).value_or(0) + 1};
        }
        const auto next = after(body, "#loc");
        if (!next) {
            break;
        }
        alias = "#loc" + std::string(leadingDigits(*next));
    }
    return {};
}

std::string irTextOf(const TritonPack& pack, std::string_view suffix)
{
    const os::FileSlice* stage = pack.stage(suffix);
    return stage ? text::readTextFile(stage->path, maxIrBytes).value_or("") : "";
}

} // namespace

std::string_view TritonConstant::value() const
{
    const std::string_view literal = std::string_view(text).substr(0, text.find(" : "));
    const auto inner = after(literal, "dense<");
    return inner ? inner->substr(0, inner->rfind('>')) : literal;
}

std::optional<TritonIr> parseTritonIr(std::string_view text)
{
    TritonIr ir;
    bool hasKernel = false;
    std::string operations;
    std::string whole;
    for (const std::string_view untrimmed : split(text, '\n')) {
        const std::string_view line = trimmed(untrimmed);
        if (line.empty() || line.starts_with("#loc")) {
            continue;
        }
        if (line.starts_with("tt.func public ") && !std::exchange(hasKernel, true)) {
            readIrSignature(line, ir);
            continue;
        }
        const std::string bare = withoutValueNames(withoutLocation(line));
        whole.append(bare).append("\n");
        addExtents(bare, ir.extents);
        if (const auto constant = after(bare, "= arith.constant ")) {
            const std::string_view location = after(line, " loc(").value_or("");
            ir.constants.push_back({std::string(*constant), std::string(location.substr(0, location.find(')')))});
        } else {
            std::ranges::copy_if(
                bare, std::back_inserter(operations), [](char each) { return each < '0' || each > '9'; });
        }
    }
    if (!hasKernel) {
        return std::nullopt;
    }
    ir.operations = std::hash<std::string>()(operations);
    ir.whole = std::hash<std::string>()(whole);
    ir.definition = locationOfAlias(text, "#loc");
    ir.definition.column = 0;
    return ir;
}

std::optional<TritonIr> readTritonIr(const TritonPack& pack, std::string_view suffix)
{
    return parseTritonIr(irTextOf(pack, suffix));
}

SourceLocation whereConstantsDiffer(const TritonPack& first, const TritonPack& second)
{
    const std::string_view suffix = first.stage(".source") && second.stage(".source") ? ".source" : ".ttir";
    const std::string text = irTextOf(first, suffix);
    const TritonIr own = parseTritonIr(text).value_or(TritonIr());
    const TritonIr other = readTritonIr(second, suffix).value_or(TritonIr());
    const auto differing =
        std::ranges::mismatch(own.constants, other.constants, {}, &TritonConstant::value, &TritonConstant::value).in1;
    return differing != own.constants.end() && differing->alias.starts_with("#loc")
        ? locationOfAlias(text, differing->alias)
        : SourceLocation();
}

Text specializationText(const TritonArgument* argument)
{
    if (!argument) {
        return Text::of("1");
    }
    const bool isPointer = argument->type.starts_with("!tt.ptr");
    Text alignment = isPointer ? Text::tr("any address") : Text::tr("any value");
    if (contains(argument->attributes, "tt.divisibility")) {
        alignment = isPointer ? Text::tr("aligned to 16 bytes") : Text::tr("a multiple of 16");
    }
    return contains(argument->attributes, "tt.pointer_range") ? Text::tr("%1 in a buffer under 2 GB", alignment)
                                                              : alignment;
}

} // namespace ks::artifacts
