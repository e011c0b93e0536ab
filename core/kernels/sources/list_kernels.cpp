#include "core/kernels/sources/list_kernels.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_source.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

/// `wanted` is in lower case.
bool holdsInAnyCase(std::string_view text, const std::string& wanted)
{
    return contains(lowered(text), wanted);
}

void addMatchingLines(KernelList& list, const TreeFile& file, const std::string& text, const std::string& wanted)
{
    constexpr std::size_t longestLine = 300;
    std::uint64_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (holdsInAnyCase(line, wanted)) {
            list.matches.push_back({&file, number, std::string(trimmed(line).substr(0, longestLine))});
        }
    }
}

void addSourcesOf(KernelList& list, const TreeFile& file, const Overrides& overrides)
{
    const bool edited = overrides.edits.contains(file.path);
    if (file.isHeader) {
        list.headers.push_back({.name = file.name, .file = &file, .path = file.path, .overridden = edited});
    }
    std::map<std::string_view, std::size_t> namesakes;
    for (const std::string& kernel : file.kernels) {
        ++namesakes[kernel];
    }
    for (const std::string& kernel : file.kernels) {
        const Path* other = overrides.fileFor(kernel);
        list.kernels.push_back({.name = kernel,
            .file = &file,
            .path = other ? *other : file.path,
            .overridden = edited || other,
            .neighbours = file.kernels.size() - namesakes[kernel]});
    }
}

const std::string& textInEffect(const TreeFile& file, const Edits& edits)
{
    const auto edit = edits.find(file.path);
    return edit != edits.end() ? edit->second : file.text;
}

std::vector<std::string> neighboursOf(const ListedSource& row)
{
    std::vector<std::string> others = row.file->kernels;
    std::erase(others, row.name);
    return others;
}

Text neighboursText(const ListedSource& row)
{
    if (row.neighbours <= 2) {
        return Text::of(joined(neighboursOf(row), ", "));
    }
    const auto first =
        std::ranges::find_if(row.file->kernels, [&](const std::string& name) { return name != row.name; });
    return Text::tr("%1 and %2 more", *first, row.neighbours - 1);
}

present::Cell overrideCell(const ListedSource& row)
{
    if (!row.overridden) {
        return {};
    }
    return {row.path == row.file->path ? Text::tr("on") : Text::of(row.path), Severity::Success};
}

present::Facts listedSourceFacts(const ListedSource& row)
{
    present::Facts facts{{Text::tr("Name"), row.name}, {Text::tr("File"), row.path.utf8()}};
    present::addIfKnown(facts, Text::tr("Shares its file with"), joined(neighboursOf(row), ", "));
    present::addIfKnown(facts, Text::tr("Includes"), joined(row.file->includes, ", "));
    return facts;
}

// The rows of these tables point into the tree, so each table's links hold on to it.

present::Table listedKernelTable(const KernelList& list)
{
    return present::TableOf<ListedSource>("kernels", Text::tr("Kernels"), list.kernels)
        .code(Text::tr("Name"), &ListedSource::name)
        .findable()
        .words(Text::tr("Override"), overrideCell)
        .words(Text::tr("File"), [](const ListedSource& row) { return row.file->name; })
        .words(Text::tr("Shares its file with"), neighboursText)
        .links([tree = list.tree, edits = list.edits](const ListedSource& row, present::RowLinks& links) {
            links.file = SourceLocation{row.path};
            if (row.path == row.file->path) {
                links.file->line = lineOfKernel(textInEffect(*row.file, edits), row.name);
            }
            links.add(SourceLink{row.file->path, row.name});
        })
        .details(listedSourceFacts)
        .build(Text::tr("No kernel here."));
}

present::Table listedHeaderTable(const KernelList& list)
{
    return present::TableOf<ListedSource>("headers", Text::tr("Headers"), list.headers)
        .code(Text::tr("Name"), &ListedSource::name)
        .words(Text::tr("Override"), overrideCell)
        .links([tree = list.tree](const ListedSource& row, present::RowLinks& links) {
            links.file = SourceLocation{row.path};
            links.add(SourceLink{.file = row.file->path});
        })
        .details(listedSourceFacts)
        .build(Text::tr("No header here."));
}

present::Table matchingLineTable(const KernelList& list)
{
    return present::TableOf<MatchingLine>(matchesTableName, Text::tr("Matches"), list.matches)
        .words(Text::tr("File"), [](const MatchingLine& found) { return found.file->name; })
        .number(Text::tr("Line"), &MatchingLine::line)
        .code(Text::tr("Text"), &MatchingLine::text)
        .links([tree = list.tree](const MatchingLine& found, present::RowLinks& links) {
            links.file = SourceLocation{.path = found.file->path, .line = found.line};
        })
        .build(Text::tr("No line holds this text."));
}

} // namespace

Result<KernelList> listKernels(const KernelListRequest& request, const Task& task)
{
    KernelList list{
        .tree = request.scanned, .edits = request.overrides.edits, .search = std::string(trimmed(request.search))};
    if (!list.tree) {
        KS_TRY(tree, scanTree(request.folder, task));
        list.tree = std::make_shared<const SourceTree>(std::move(tree));
    }
    list.problems = list.tree->problems;
    std::ranges::move(list.tree->problemsWith(request.overrides), std::back_inserter(list.problems));

    const std::string wanted = lowered(list.search);
    for (const TreeFile& file : list.tree->files) {
        const std::string& text = textInEffect(file, list.edits);
        const bool foundInText = !wanted.empty() && holdsInAnyCase(text, wanted);
        if (foundInText) {
            addMatchingLines(list, file, text, wanted);
        }
        if (foundInText || holdsInAnyCase(file.name, wanted)) {
            addSourcesOf(list, file, request.overrides);
        }
    }
    std::ranges::stable_sort(list.kernels, {}, &ListedSource::name);
    return list;
}

present::Report report(const KernelList& list)
{
    const Text counts = present::phrases({Text::plural("%n kernels", "%n kernel", list.kernels.size()),
        Text::plural("%n headers", "%n header", list.headers.size())});
    present::Report report{list.tree->oneDnn ? Text::tr("oneDNN: %1", counts) : counts};
    report.problems = list.problems;
    if (list.tree->oneDnn && !list.tree->oneDnn->hasOverrides) {
        present::addIfKnown(report.facts, Text::tr("Caution"),
            {Text::tr("this oneDNN is older than 3.6, and takes no overrides"), Severity::Warning});
    }
    if (!list.search.empty()) {
        report.headline = Text::tr("%1 in files with \"%2\"", report.headline, list.search);
        report.tables.push_back(matchingLineTable(list));
    }
    report.tables.push_back(listedKernelTable(list));
    report.tables.push_back(listedHeaderTable(list));
    return report;
}

text::JsonOut toJson(const KernelList& list)
{
    text::JsonOut json{{"onednn", list.tree->oneDnn.has_value()}, {"kernels", text::JsonOut::array()},
        {"headers", text::JsonOut::array()}, {"matches", text::JsonOut::array()}};
    for (const auto& [key, rows] : {std::pair("kernels", &list.kernels), std::pair("headers", &list.headers)}) {
        for (const ListedSource& row : *rows) {
            json[key].push_back({{"name", row.name}, {"path", row.path.utf8()}, {"overridden", row.overridden},
                {"includes", row.file->includes}, {"shares_file_with", neighboursOf(row)}});
        }
    }
    for (const MatchingLine& found : list.matches) {
        json["matches"].push_back({{"path", found.file->path.utf8()}, {"line", found.line}, {"text", found.text}});
    }
    return json;
}

present::CommandLine commandLine(const KernelListRequest& request)
{
    present::CommandLine line("kernels");
    line.file(request.folder);
    // As one word, since the text may start with a dash.
    line.flag("--search=" + request.search, !request.search.empty());
    addOverrideOptions(line, request.overrides);
    return line;
}

std::uint64_t lineOfKernel(const std::string& text, const std::string& kernel)
{
    const QRegularExpression head(R"((?://[^\n]*+|/\*.*?(?:\*/|\z))(*SKIP)(*FAIL)|(?:void|kernel|\)\))\s*+\b()"
            + QRegularExpression::escape(text::toQString(kernel)) + R"()\s*+\()",
        QRegularExpression::DotMatchesEverythingOption);
    const QString source = text::toQString(text);
    const auto match = head.match(source);
    return match.hasMatch() ? 1 + static_cast<std::uint64_t>(source.first(match.capturedStart(1)).count(u'\n')) : 0;
}

} // namespace ks::kernels
