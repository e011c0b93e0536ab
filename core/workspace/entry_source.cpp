#include "core/workspace/entry_source.h"

#include "core/base/strings.h"
#include "core/cache/descriptor_json.h"
#include "core/cache/shorthand.h"
#include "core/platform/text_codec.h"
#include "core/platform/text_stream.h"
#include "core/traces/acl_op_text.h"
#include "core/workspace/trace_loader.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

bool exists(const Path& path)
{
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

/// Where the text was copied from, a long line may have been broken anywhere, or in place of a space.
std::optional<Descriptor> parseWrappedAclOp(std::string_view text)
{
    std::vector<std::string_view> lines = split(text, '\n');
    for (std::string_view& line : lines) {
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    }
    const auto brokenAnywhere = parseAclOp(joined(lines, ""));
    const auto brokenAtSpaces = parseAclOp(joined(lines, " "));
    const auto isWhole = [](const std::optional<Descriptor>& read) { return read && !read->unrecorded.isCut(); };
    return !isWhole(brokenAnywhere) && isWhole(brokenAtSpaces) ? brokenAtSpaces : brokenAnywhere;
}

/// The file's text, if it is one operator that was copied out of a log.
std::optional<std::string> pastedAclTextIn(const Path& path)
{
    // A pipe can be read only once.
    if (stampOf(path).value_or(FileStamp()).size == 0) {
        return std::nullopt;
    }
    const auto stream = TextStream::open(path);
    const std::string text = stream ? withPlainSpaces(stream->head()) : "";
    const auto op = aclOpTextIn(text);
    return op && !aclOpTextIn(op->substr(1)) ? std::optional(text) : std::nullopt;
}

Result<Descriptor> pick(const Path& path, const std::optional<std::string>& selector, const Task& task)
{
    if (const auto pasted = selector ? std::nullopt : pastedAclTextIn(path)) {
        return inFile(parseDescriptorText(*pasted), path.native());
    }
    KS_TRY(trace, loadTrace({{path}}, task));
    const std::vector<EventId> listed = trace->described();
    const Place file{path.native()};
    // A skipped line would shift every number after it.
    if (const auto damage = std::ranges::find(trace->problems, Severity::Error, &Problem::severity);
        damage != trace->problems.end() && (listed.empty() || damage->place.line > 0)) {
        return badInput(damage->message, damage->place);
    }
    if (listed.empty()) {
        return badInput(Text::tr("holds no descriptor"), file);
    }
    if (!selector && listed.size() > 1) {
        return badInput(Text::tr("holds %1 descriptors; choose one as %2#0 or %2#NAME", listed.size(), path), file);
    }
    if (const auto index = parseNumber<std::size_t>(selector.value_or("0")); index && *index < listed.size()) {
        return trace->entryAt(listed[*index]).descriptor;
    }
    const auto named =
        std::ranges::find(listed, *selector, [&](EventId event) { return trace->names[trace->events[event].name]; });
    if (named != listed.end()) {
        return trace->entryAt(*named).descriptor;
    }
    return badInput(
        Text::tr("has no descriptor named %1; its numbers are 0 to %2", *selector, listed.size() - 1), file);
}

} // namespace

Result<Descriptor> readDescriptor(const std::string& operand, const Task& task)
{
    if (exists(operand) || operand == "-") {
        return pick(operand, {}, task);
    }
    for (std::size_t mark = operand.find('#'); mark != std::string::npos; mark = operand.find('#', mark + 1)) {
        if (exists(operand.substr(0, mark))) {
            return pick(operand.substr(0, mark), operand.substr(mark + 1), task);
        }
    }
    if (operand.find_first_of("({") == std::string::npos && !aclOpTextIn(withPlainSpaces(operand))) {
        return badInput(
            Text::tr("there is no such file, and it is not a descriptor such as Add(f16[8,64])"), {operand});
    }
    return parseDescriptorText(operand);
}

bool isFromAclText(const Descriptor& descriptor)
{
    return descriptor.unrecorded.attributeTypes;
}

Result<Descriptor> parseDescriptorText(std::string_view text)
{
    const std::string plain = withPlainSpaces(text);
    if (const auto op = aclOpTextIn(plain)) {
        auto descriptor = parseWrappedAclOp(*op);
        return descriptor ? Result<Descriptor>(std::move(*descriptor))
                          : badInput(Text::tr("this operator text ends before its first tensor; copy all of the line"));
    }
    if (!trimmed(text).starts_with('{')) {
        return parseShorthand(text);
    }
    KS_TRY(json, parseJson(text));
    KS_TRY(entry, entryFromJson(JsonField(json)));
    return std::move(entry.descriptor);
}

Result<PackageCall> readPackageCall(
    const std::string& operand, const std::string& opType, const OpPackage& package, const Task& task)
{
    const std::string text = stampOf(operand) ? readTextFile(operand, 16 * mebibyte).value_or("") : operand;
    if (holdsPastedKey(text)) {
        return callFromPastedKey(text, opType, package);
    }
    KS_TRY(descriptor, readDescriptor(operand, task));
    return PackageCall{std::move(descriptor)};
}

} // namespace ks
