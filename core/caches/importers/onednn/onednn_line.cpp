#include "core/caches/importers/onednn/onednn_line.h"

#include "core/base/strings.h"
#include "core/caches/importers/onednn/onednn_descriptor.h"

#include <cmath>

namespace ks::caches {
namespace {

constexpr std::string_view verboseMarker = "_verbose,";
constexpr std::string_view decimalDigits = "0123456789";

/// Where the library's name starts, or the end of the text.
std::size_t findMarker(std::string_view text, std::size_t from)
{
    for (std::size_t at = text.find(verboseMarker, from); at != std::string_view::npos;
        at = text.find(verboseMarker, at + 1)) {
        for (const std::string_view library : {"onednn", "dnnl", "mkldnn", "onednn_graph"}) {
            if (text.substr(from, at - from).ends_with(library)) {
                return at - library.size();
            }
        }
    }
    return text.size();
}

std::string_view takeField(std::string_view& rest)
{
    const std::string_view field = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(rest.size(), field.size() + 1));
    return field;
}

/// A version, a timestamp and a component may stand before the operation.
std::string_view takeOperation(std::string_view& rest)
{
    while (!rest.empty()) {
        const std::string_view field = takeField(rest);
        const bool isNumber = field.find_first_not_of("0123456789.") == std::string_view::npos;
        if (!isNumber && field != "primitive" && field != "graph" && !field.starts_with('v')) {
            return field;
        }
    }
    return {};
}

/// Another thread's output may follow the time, and a program that sets its locale may write "1,5".
std::optional<float> parseMilliseconds(std::string_view text)
{
    std::string pointed;
    if (const std::size_t end = text.find_first_not_of(decimalDigits); end < text.size() && text[end] == ',') {
        pointed = text;
        pointed[end] = '.';
        text = pointed;
    }
    float milliseconds = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), milliseconds);
    // With a field too many, the problem would be taken for the time.
    const std::string_view next(end, text.data() + text.size());
    if (error != std::errc() || !std::isfinite(milliseconds) || milliseconds < 0 || next.starts_with('x')
        || (next.starts_with(',') && next.size() > 1)) {
        return std::nullopt;
    }
    return milliseconds;
}

/// The fields between a partition's identity and its time vary by version, and none is a number.
std::string_view lastNumberIn(std::string_view fields)
{
    while (!fields.empty() && decimalDigits.find(fields.front()) == std::string_view::npos) {
        takeField(fields);
    }
    return fields;
}

Event::Recorded outcomeOf(std::string_view state)
{
    if (state == "cache_hit" || state == "compiled_partition_cache_hit") {
        return Event::Recorded::Hit;
    }
    if (state == "kernel_cache_hit") {
        return Event::Recorded::ReusedKernel;
    }
    if (state == "nested_primitive_cache_hit") {
        return Event::Recorded::ReusedNested;
    }
    const bool isStored = state == "persistent_cache_hit" || state == "from_cache_blob";
    return isStored ? Event::Recorded::ReusedPersistent : Event::Recorded::Compiled;
}

OneDnnLine::Kind kindOf(std::string_view operation, std::string_view rest)
{
    using Kind = OneDnnLine::Kind;
    if (operation.ends_with(":check") || operation.ends_with(":dispatch")) {
        return Kind::Other;
    }
    if (operation.starts_with("create:")) {
        return Kind::Primitive;
    }
    if (operation.starts_with("create_nested:")) {
        return Kind::NestedPrimitive;
    }
    if (operation.starts_with("compile:")) {
        return Kind::Partition;
    }
    if (operation == "info") {
        const bool isVersion = rest.starts_with("oneDNN v") || rest.starts_with("DNNL v") || rest.starts_with("Intel");
        return isVersion ? Kind::Header : Kind::Other;
    }
    if (operation == "create") {
        return Kind::UncachedPrimitive;
    }
    return operation == "exec" ? Kind::Execution : Kind::Other;
}

std::size_t identityFieldsOf(const OneDnnLine& line, std::string_view fields)
{
    if (line.kind == OneDnnLine::Kind::Partition) {
        return partitionFields;
    }
    if (line.kind != OneDnnLine::Kind::UncachedPrimitive || !line.message.starts_with("mkldnn")) {
        return primitiveFields;
    }
    return primitiveFields - (fields.starts_with("cpu,") || fields.starts_with("gpu,") ? 1 : 2);
}

void readRequest(OneDnnLine& line, std::string_view fields)
{
    std::string_view rest = fields;
    for (std::size_t count = identityFieldsOf(line, fields); count > 0; --count) {
        takeField(rest);
    }
    const auto time = parseMilliseconds(line.kind == OneDnnLine::Kind::Partition ? lastNumberIn(rest) : trimmed(rest));
    if (!time) {
        line.kind = OneDnnLine::Kind::Broken;
        return;
    }
    line.identity = fields.substr(0, fields.size() - rest.size() - 1);
    line.milliseconds = *time;
}

} // namespace

std::optional<OneDnnLine> parseOneDnnLine(std::string_view text)
{
    const std::size_t start = findMarker(text, 0);
    if (start == text.size()) {
        return std::nullopt;
    }
    const std::size_t firstField = text.find(',', start) + 1;
    const std::size_t end = findMarker(text, firstField);
    std::string_view rest = text.substr(firstField, end - firstField);
    const std::string_view operation = takeOperation(rest);
    OneDnnLine line{.kind = kindOf(operation, rest),
        .before = text.substr(0, start),
        .after = text.substr(end),
        .message = text.substr(start, end - start)};
    if (line.isRequest()) {
        line.recorded = outcomeOf(operation.substr(operation.find(':') + 1));
        readRequest(line, rest);
    }
    return line;
}

} // namespace ks::caches
