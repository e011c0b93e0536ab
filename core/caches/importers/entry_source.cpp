#include "core/caches/importers/entry_source.h"

#include "core/base/strings.h"
#include "core/caches/importers/cann/ascendcl_op_text.h"
#include "core/caches/importers/trace_loader.h"
#include "core/descriptor/descriptor_json.h"
#include "core/descriptor/shorthand.h"
#include "core/os/remote/remote_files.h"
#include "core/text/archive.h"
#include "core/text/text_stream.h"

#include <nlohmann/json.hpp>

namespace ks::caches {
namespace {

/// Where the text was copied from, a long line may have been broken anywhere, or in place of a space.
std::optional<descriptor::Descriptor> parseWrappedAscendClOp(std::string_view text)
{
    std::vector<std::string_view> lines = split(text, '\n');
    for (std::string_view& line : lines) {
        if (line.ends_with('\r')) {
            line.remove_suffix(1);
        }
    }
    const auto brokenAnywhere = parseAscendClOp(joined(lines, ""));
    const auto brokenAtSpaces = parseAscendClOp(joined(lines, " "));
    const auto isWhole = [](const std::optional<descriptor::Descriptor>& read) {
        return read && !read->unrecorded.isCut();
    };
    return !isWhole(brokenAnywhere) && isWhole(brokenAtSpaces) ? brokenAtSpaces : brokenAnywhere;
}

/// The file's text, if it is one operator that was copied out of a log.
std::optional<std::string> pastedAscendClTextIn(const Path& path)
{
    // A pipe can be read only once.
    if (os::stampOf(path).value_or(os::FileStamp()).size == 0) {
        return std::nullopt;
    }
    const auto stream = text::TextStream::open(path);
    const std::string text = stream ? withPlainSpaces(stream->head()) : "";
    const auto op = ascendClOpTextIn(text);
    return op && !ascendClOpTextIn(op->substr(1)) ? std::optional(text) : std::nullopt;
}

Result<descriptor::Descriptor> pick(const Path& path, const std::optional<std::string>& selector, const Task& task)
{
    if (const auto pasted = selector ? std::nullopt : pastedAscendClTextIn(path)) {
        return inFile(parseDescriptorText(*pasted), path.utf8());
    }
    KS_TRY(trace, loadTrace({{path}}, task));
    const std::vector<EventId> listed = trace->described();
    const SourceLocation file{path};
    // A skipped line would shift every number after it.
    if (const auto damage = std::ranges::find(trace->problems, Severity::Error, &Problem::severity);
        damage != trace->problems.end() && (listed.empty() || damage->location.line > 0)) {
        return badInput(damage->message, damage->location);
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

Result<descriptor::Descriptor> readDescriptor(const std::string& typed, const Task& task)
{
    const bool isText = typed.find_first_of("({") != std::string::npos || ascendClOpTextIn(withPlainSpaces(typed));
    const bool isLocal = isText || os::isNameTaken(typed.substr(0, typed.find('#')));
    KS_TRY(reached, isLocal ? Path(typed) : os::reachRemote(typed, task));
    const std::string& operand = reached.utf8();
    if (!os::exists(operand) && operand.find('(') == std::string::npos) {
        KS_CHECK(text::reachThroughArchive(operand, task));
    }
    if (os::exists(operand) || operand == "-") {
        return pick(operand, {}, task);
    }
    for (std::size_t mark = operand.find('#'); mark != std::string::npos; mark = operand.find('#', mark + 1)) {
        if (os::exists(operand.substr(0, mark))) {
            return pick(operand.substr(0, mark), operand.substr(mark + 1), task);
        }
    }
    if (!isText) {
        return badInput(
            Text::tr("there is no such file, and it is not a descriptor such as Add(f16[8,64])"), {operand});
    }
    return parseDescriptorText(operand);
}

bool isFromAscendClText(const descriptor::Descriptor& descriptor)
{
    return descriptor.unrecorded.attributeTypes;
}

Result<descriptor::Descriptor> parseDescriptorText(std::string_view text)
{
    const std::string plain = withPlainSpaces(text);
    if (const auto op = ascendClOpTextIn(plain)) {
        auto descriptor = parseWrappedAscendClOp(*op);
        return descriptor ? Result<descriptor::Descriptor>(std::move(*descriptor))
                          : badInput(Text::tr("this operator text ends before its first tensor; copy all of the line"));
    }
    if (!trimmed(text).starts_with('{')) {
        return descriptor::parseShorthand(text);
    }
    KS_TRY(json, text::parseJson(text));
    KS_TRY(entry, descriptor::entryFromJson(text::JsonField(json)));
    return std::move(entry.descriptor);
}

Result<descriptor::Descriptor> readDescriptor(const DescriptorInput& input, const Task& task)
{
    return input.mayNameFile ? readDescriptor(input.text, task) : parseDescriptorText(input.text);
}

} // namespace ks::caches
