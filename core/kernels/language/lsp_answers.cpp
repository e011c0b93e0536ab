#include "core/kernels/language/lsp_answers.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"

#include <QUrl>

namespace ks::kernels {
namespace {

using text::member;

std::uint64_t countIn(const text::Json* value)
{
    return static_cast<std::uint64_t>(std::clamp<std::int64_t>(text::asInteger(value).value_or(0), 0, INT32_MAX));
}

std::string_view lineOfText(const std::vector<std::string_view>& lines, std::uint64_t number)
{
    return number >= 1 && number <= lines.size() ? lines[number - 1] : "";
}

/// The protocol counts columns in UTF-16 units. Without the file's lines, they are taken for bytes.
SourceLocation startOfRange(const text::Json* range, const Path& path, const std::vector<std::string_view>& lines = {})
{
    const text::Json* start = member(range, "start");
    SourceLocation location{
        .path = path, .line = countIn(member(start, "line")) + 1, .column = countIn(member(start, "character")) + 1};
    if (const std::string_view line = lineOfText(lines, location.line); !line.empty()) {
        location.column = text::toQString(line).left(static_cast<qsizetype>(location.column) - 1).toUtf8().size() + 1;
    }
    return location;
}

SourceLocation readLspLocation(const text::Json* location)
{
    const QUrl uri(text::toQString(text::asString(member(location, "uri")).value_or("")));
    return startOfRange(member(location, "range"), text::toPath(uri.toLocalFile()));
}

/// Every variable that is in no other address space is in this one, so it says nothing.
std::string readable(const text::Json* words)
{
    return text::toQString(text::asString(words).value_or(""))
        .remove("__private ")
        .replace("*__private", "*")
        .trimmed()
        .toStdString();
}

} // namespace

std::string uriOf(const Path& path)
{
    return QUrl::fromLocalFile(text::toQString(path)).toEncoded().toStdString();
}

text::JsonOut lspPlaceOf(const SourceLocation& location, std::string_view text)
{
    const std::string_view before = lineOfText(split(text, '\n'), location.line).substr(0, location.column - 1);
    return {{"textDocument", {{"uri", uriOf(location.path)}}},
        {"position", {{"line", location.line - 1}, {"character", text::toQString(before).size()}}}};
}

Problems readLspDiagnostics(const text::Json* list, const Path& path, std::string_view text)
{
    const std::vector<std::string_view> lines = split(text, '\n');
    Problems problems;
    for (const text::Json& each : text::asList(list)) {
        const std::uint64_t severity = countIn(member(each, "severity"));
        if (severity > 2 || text::asString(member(each, "code")) == "unused-includes") {
            continue;
        }
        std::string message = readable(member(each, "message"));
        for (const char* tail : {"\n", " (fix available)", " (fixes available)"}) {
            message.resize(std::min(message.size(), message.find(tail)));
        }
        Problem problem{severity == 2 ? Severity::Warning : Severity::Error, Text::of(message),
            startOfRange(member(each, "range"), path, lines)};
        const auto related = text::asList(member(each, "relatedInformation"));
        if (const auto inner = after(message, "In included file: "); inner && !related.empty()) {
            problems.push_back(
                {problem.severity, Text::of(*inner), readLspLocation(member(related.front(), "location"))});
        }
        problems.push_back(std::move(problem));
    }
    return problems;
}

std::vector<LineSpan> readInactiveRegions(const text::Json* list)
{
    std::vector<LineSpan> spans;
    for (const text::Json& range : text::asList(list)) {
        spans.push_back(
            {countIn(member(member(range, "start"), "line")) + 1, countIn(member(member(range, "end"), "line")) + 1});
    }
    return spans;
}

std::vector<LineSpan> readInactiveTokens(const text::Json& result, std::int64_t commentType)
{
    // A token is five numbers, of which the first counts lines from the token before, and the fourth is its type.
    constexpr std::size_t numbers = 5;
    const std::span<const text::Json> data = text::asList(member(result, "data"));
    std::vector<LineSpan> spans;
    std::uint64_t line = 1;
    for (std::size_t at = 0; at + numbers <= data.size(); at += numbers) {
        line += countIn(&data[at]);
        if (text::asInteger(&data[at + 3]) != commentType) {
            continue;
        }
        if (spans.empty() || spans.back().last + 1 < line) {
            spans.push_back({line});
        }
        spans.back().last = line;
    }
    return spans;
}

std::vector<OutlineEntry> readOutline(const text::Json& result)
{
    std::vector<OutlineEntry> outline;
    for (const text::Json& symbol : text::asList(&result)) {
        if (const std::string name = readable(member(symbol, "name")); !name.empty() && !name.starts_with('(')) {
            outline.push_back({name, startOfRange(member(symbol, "selectionRange"), {}).line});
        }
    }
    std::ranges::stable_sort(outline, {}, &OutlineEntry::line);
    return outline;
}

std::string readHover(const text::Json& result)
{
    constexpr std::size_t longest = 1500;
    return abridged(
        text::toQString(readable(member(member(result, "contents"), "value"))).replace("\n\n", "\n").toStdString(),
        longest);
}

std::optional<SourceLocation> readDefinition(const text::Json& result)
{
    const auto places = text::asList(&result);
    return places.empty() ? std::nullopt : std::optional(readLspLocation(&places.front()));
}

std::vector<Completion> readCompletions(const text::Json& result)
{
    std::map<std::string, std::string> byName;
    for (const text::Json& item : text::asList(member(result, "items"))) {
        const std::string name = readable(member(item, "filterText"));
        const std::string label = readable(member(item, "label"));
        if (!name.empty() && std::ranges::all_of(name, isNameCharacter)) {
            byName.try_emplace(name, label.substr(std::min(label.find('('), label.size())));
        }
    }
    std::vector<Completion> completions;
    completions.reserve(byName.size());
    for (const auto& [name, parameters] : byName) {
        completions.push_back({name, parameters});
    }
    return completions;
}

Signatures readSignatures(const text::Json& result)
{
    Signatures signatures{.parameter = countIn(member(result, "activeParameter"))};
    for (const text::Json& each : text::asList(member(result, "signatures"))) {
        signatures.overloads.push_back(readable(member(each, "label")));
    }
    return signatures;
}

} // namespace ks::kernels
