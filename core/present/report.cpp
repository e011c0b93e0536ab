#include "core/present/report.h"

#include "core/base/strings.h"
#include "core/present/row_links.h"
#include "core/text/text_codec.h"

namespace ks::present {
namespace {

/// In halves, so that a long list does not nest deeply.
Text joinedBy(const Text& pair, std::span<const Text> parts)
{
    if (parts.size() <= 1) {
        return parts.empty() ? Text() : parts.front();
    }
    const std::size_t half = parts.size() / 2;
    return {pair.pattern, {joinedBy(pair, parts.first(half)), joinedBy(pair, parts.subspan(half))}, true};
}

Cell positionCell(const SourceLocation& location)
{
    if (location.offset) {
        return Cell(Text::tr("byte %1", *location.offset)).sortedBy(*location.offset);
    }
    if (location.line == 0) {
        return {};
    }
    return Cell(location.column > 0 ? Text::tr("line %1, column %2", location.line, location.column)
                                    : Text::tr("line %1", location.line))
        .sortedBy(location.line);
}

} // namespace

Facts Report::factsAfterLead() const
{
    // A short value, such as a chip's name, is still looked for among the facts.
    constexpr std::size_t shortestSentence = 24;
    const std::string said = text::translated(verdict);
    Facts rest = facts;
    std::erase_if(rest, [&](const Fact& fact) {
        const auto isFigure = [&](const KeyFigure& figure) {
            return figure.value.text == fact.value.text
                && lowered(figure.label.english()) == lowered(fact.label.english());
        };
        return (fact.value.text.size() >= shortestSentence && contains(said, fact.value.text))
            || std::ranges::any_of(figures, isFigure);
    });
    return rest;
}

Cell severityCell(Severity severity)
{
    switch (severity) {
    case Severity::Error: return {Text::tr("error"), Severity::Error};
    case Severity::Warning: return {Text::tr("warning"), Severity::Warning};
    case Severity::None:
    case Severity::Success:
    case Severity::Note: break;
    }
    return {Text::tr("note"), Severity::Note};
}

Table problemTable(std::shared_ptr<const Problems> problems)
{
    return TableOf<Problem>("problems", Text::tr("Problems"), std::move(problems))
        .words(Text::tr("Severity"), [](const Problem& problem) { return severityCell(problem.severity); })
        .words(
            Text::tr("File"), [](const Problem& problem) { return locationText({problem.location.path.fileName()}); })
        .words(Text::tr("Place"), [](const Problem& problem) { return positionCell(problem.location); })
        .words(Text::tr("Message"), &Problem::message)
        .links([](const Problem& problem, RowLinks& links) {
            if (!problem.location.path.empty()) {
                links.file = problem.location;
            }
        })
        .details([](const Problem& problem) {
            Facts facts{{Text::tr("Severity"), severityCell(problem.severity)}, {Text::tr("Message"), problem.message}};
            addIfKnown(facts, Text::tr("File"), locationText({problem.location.path}));
            addIfKnown(facts, Text::tr("Place"), positionCell(problem.location));
            return facts;
        })
        .build(Text::tr("No problems on this page."));
}

std::size_t tablesBefore(const Report& report, std::string_view name)
{
    return static_cast<std::size_t>(std::ranges::find(report.tables, name, &Table::name) - report.tables.begin());
}

Text sentences(const std::vector<Text>& parts)
{
    return joinedBy(Text::tr("%1 %2"), parts);
}

Text phrases(const std::vector<Text>& parts)
{
    return joinedBy(Text::tr("%1, %2"), parts);
}

Text clauses(const std::vector<Text>& parts)
{
    return joinedBy(Text::tr("%1; %2"), parts);
}

void addIfKnown(Facts& facts, Text label, Cell value)
{
    if (!value.text.empty()) {
        facts.push_back({std::move(label), std::move(value)});
    }
}

} // namespace ks::present
