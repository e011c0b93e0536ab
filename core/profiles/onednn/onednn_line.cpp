#include "core/profiles/onednn/onednn_line.h"

#include "core/base/strings.h"
#include "core/text/onednn_marker.h"

#include <algorithm>
#include <cmath>

namespace ks::profiles {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

std::string_view takeField(std::string_view& rest)
{
    const std::string_view field = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(rest.size(), field.size() + 1));
    return field;
}

struct Operation {
    std::string_view name;
    bool isOfGraph = false;
};

/// A version, a timestamp and a component may stand before the operation.
Operation takeOperation(std::string_view& rest)
{
    Operation operation;
    while (!rest.empty()) {
        const std::string_view field = takeField(rest);
        const bool isNumber =
            std::ranges::all_of(field, [](char each) { return (each >= '0' && each <= '9') || each == '.'; });
        if (field == "graph") {
            operation.isOfGraph = true;
        } else if (!isNumber && field != "primitive" && field != "common" && !field.starts_with('v')) {
            operation.name = field;
            break;
        }
    }
    return operation;
}

/// Another thread's output may follow the time, and a program that sets its locale may write "1,5".
std::optional<double> parseMilliseconds(std::string_view text)
{
    std::string pointed;
    if (const std::size_t end = text.find_first_not_of(decimalDigits); end < text.size() && text[end] == ',') {
        pointed = text;
        pointed[end] = '.';
        text = pointed;
    }
    double milliseconds = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), milliseconds);
    // With a field too many, the problem would be taken for the time.
    const std::string_view next(end, text.data() + text.size());
    if (error != std::errc() || !std::isfinite(static_cast<float>(milliseconds)) || milliseconds < 0
        || next.starts_with('x') || (next.starts_with(',') && next.size() > 1)) {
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

OneDnnLine::Kind kindOf(std::string_view operation, bool isOfGraph, std::string_view rest)
{
    using Kind = OneDnnLine::Kind;
    if (operation == "exec" || operation == "exec:external") {
        return isOfGraph ? Kind::PartitionExecution : Kind::Execution;
    }
    if (operation == "error" || operation.ends_with(":check")) {
        return Kind::Error;
    }
    if (operation.ends_with(":dispatch")) {
        return isOfGraph ? Kind::Other : Kind::Dispatch;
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
    return operation == "create" ? Kind::UncachedPrimitive : Kind::Other;
}

std::size_t identityFieldsOf(const OneDnnLine& line, std::string_view fields)
{
    if (line.kind == OneDnnLine::Kind::Partition) {
        return partitionFields;
    }
    const bool mayBeOld = line.kind == OneDnnLine::Kind::UncachedPrimitive || line.kind == OneDnnLine::Kind::Execution;
    if (!mayBeOld || !line.message.starts_with("mkldnn")) {
        return primitiveFields;
    }
    return primitiveFields - (fields.starts_with("cpu,") || fields.starts_with("gpu,") ? 1 : 2);
}

void readIdentityAndTime(OneDnnLine& line, std::string_view fields)
{
    std::string_view rest = fields;
    for (std::size_t count = identityFieldsOf(line, fields); count > 0; --count) {
        takeField(rest);
    }
    const auto time = parseMilliseconds(line.kind == OneDnnLine::Kind::Partition ? lastNumberIn(rest) : trimmed(rest));
    if (!time) {
        if (line.isRequest()) {
            line.kind = OneDnnLine::Kind::Broken;
        }
        return;
    }
    line.identity = fields.substr(0, fields.size() - rest.size() - 1);
    line.milliseconds = *time;
}

} // namespace

std::optional<OneDnnLine> parseOneDnnLine(std::string_view text)
{
    const std::size_t start = text::findOneDnnMarker(text);
    if (start == text.size()) {
        return std::nullopt;
    }
    const std::size_t firstField = text.find(',', start) + 1;
    const std::size_t end = text::findOneDnnMarker(text, firstField);
    std::string_view rest = text.substr(firstField, end - firstField);
    const Operation operation = takeOperation(rest);
    const bool isOfGraph = operation.isOfGraph || text.substr(start).starts_with("onednn_graph");
    OneDnnLine line{.kind = kindOf(operation.name, isOfGraph, rest),
        .before = text.substr(0, start),
        .after = text.substr(end),
        .message = text.substr(start, end - start),
        .state = operation.name.substr(operation.name.find(':') + 1),
        .fields = rest};
    if (line.isRequest() || line.kind == OneDnnLine::Kind::Execution) {
        readIdentityAndTime(line, rest);
    }
    return line;
}

} // namespace ks::profiles
