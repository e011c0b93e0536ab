#include "core/kernels/sources/library_report.h"

#include "core/base/strings.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

/// A kernel, or a header.
struct LibraryRow {
    std::string name;
    const TreeFile* file = nullptr;
    /// The file in effect.
    Path path;
    bool overridden = false;
    /// How many other kernels its file defines.
    std::size_t neighbours = 0;
};

struct FoundLine {
    const TreeFile* file = nullptr;
    std::uint64_t line = 0;
    std::string text;
};

struct Listing {
    std::vector<LibraryRow> kernels;
    std::vector<LibraryRow> headers;
    std::vector<FoundLine> lines;
};

/// The line with the kernel's name in its head, or 0 where a macro hides that.
std::uint64_t lineOfKernel(const std::string& text, const std::string& kernel)
{
    const QRegularExpression head(R"((?://[^\n]*+|/\*.*?(?:\*/|\z))(*SKIP)(*FAIL)|(?:void|kernel|\)\))\s*+\b()"
            + QRegularExpression::escape(text::toQString(kernel)) + R"()\s*+\()",
        QRegularExpression::DotMatchesEverythingOption);
    const QString source = text::toQString(text);
    const auto match = head.match(source);
    return match.hasMatch() ? 1 + static_cast<std::uint64_t>(source.first(match.capturedStart(1)).count(u'\n')) : 0;
}

Listing listingOf(const LibraryView& view)
{
    Listing listing;
    const std::string wanted = lowered(trimmed(view.search));
    const auto fits = [&](std::string_view text) { return lowered(text).find(wanted) != std::string::npos; };
    for (const TreeFile& file : view.tree->files) {
        const auto edit = view.overrides.edits.find(file.path);
        const bool edited = edit != view.overrides.edits.end();
        const std::string& text = edited ? edit->second : file.text;
        const bool found = !wanted.empty() && fits(text);
        for (std::uint64_t number = 0; const std::string_view line : split(found ? std::string_view(text) : "", '\n')) {
            if (++number; found && fits(line)) {
                listing.lines.push_back({&file, number, std::string(trimmed(line).substr(0, 300))});
            }
        }
        if (!found && !fits(file.name)) {
            continue;
        }
        if (file.isHeader) {
            listing.headers.push_back({file.name, &file, file.path, edited});
        }
        std::map<std::string_view, std::size_t> namesakes;
        for (const std::string& kernel : file.kernels) {
            ++namesakes[kernel];
        }
        for (const std::string& kernel : file.kernels) {
            const Path* other = view.overrides.fileFor(kernel);
            listing.kernels.push_back(
                {kernel, &file, other ? *other : file.path, edited || other, file.kernels.size() - namesakes[kernel]});
        }
    }
    std::ranges::stable_sort(listing.kernels, {}, &LibraryRow::name);
    return listing;
}

std::vector<std::string> neighboursOf(const LibraryRow& row)
{
    std::vector<std::string> others = row.file->kernels;
    std::erase(others, row.name);
    return others;
}

Text neighboursText(const LibraryRow& row)
{
    if (row.neighbours <= 2) {
        return Text::of(joined(neighboursOf(row), ", "));
    }
    const auto first =
        std::ranges::find_if(row.file->kernels, [&](const std::string& name) { return name != row.name; });
    return Text::tr("%1 and %2 more", *first, row.neighbours - 1);
}

present::Table libraryTable(const LibraryView& view, std::vector<LibraryRow> rows, bool kernels)
{
    present::TableOf<LibraryRow> table(
        kernels ? "kernels" : "headers", kernels ? Text::tr("Kernels") : Text::tr("Headers"), std::move(rows));
    table.code(Text::tr("Name"), &LibraryRow::name).words(Text::tr("Override"), [](const LibraryRow& row) {
        return !row.overridden
            ? present::Cell()
            : present::Cell(row.path == row.file->path ? Text::tr("on") : Text::of(row.path), Severity::Success);
    });
    if (kernels) {
        table.words(Text::tr("File"), [](const LibraryRow& row) { return row.file->name; })
            .words(Text::tr("Shares its file with"), neighboursText);
    }
    return table
        .links(
            [tree = view.tree, edits = view.overrides.edits, kernels](const LibraryRow& row, present::RowLinks& links) {
                links.file = SourceLocation{row.path};
                if (kernels && row.path == row.file->path) {
                    const auto edit = edits.find(row.path);
                    links.file->line = lineOfKernel(edit != edits.end() ? edit->second : row.file->text, row.name);
                }
                links.add(SourceLink{row.file->path, kernels ? row.name : ""});
            })
        .details([](const LibraryRow& row) {
            present::Facts facts{{Text::tr("Name"), row.name}, {Text::tr("File"), row.path.utf8()}};
            present::addIfKnown(facts, Text::tr("Shares its file with"), joined(neighboursOf(row), ", "));
            present::addIfKnown(facts, Text::tr("Includes"), joined(row.file->includes, ", "));
            return facts;
        })
        .build(kernels ? Text::tr("No kernel here.") : Text::tr("No header here."));
}

} // namespace

present::Report libraryReport(const LibraryView& view)
{
    Listing listing = listingOf(view);
    const Text counts = present::phrases({byCount(listing.kernels.size(), Text::tr("1 kernel"),
                                              Text::tr("%1 kernels", present::countText(listing.kernels.size()))),
        byCount(listing.headers.size(), Text::tr("1 header"),
            Text::tr("%1 headers", present::countText(listing.headers.size())))});
    present::Report report{view.tree->oneDnn ? Text::tr("oneDNN: %1", counts) : counts};
    report.problems = view.tree->problems;
    if (view.tree->oneDnn && !view.tree->oneDnn->hasOverrides) {
        present::addIfKnown(report.facts, Text::tr("Caution"),
            {Text::tr("this oneDNN is older than 3.6, and takes no overrides"), Severity::Warning});
    }
    if (!trimmed(view.search).empty()) {
        report.headline = Text::tr("%1 in files with \"%2\"", report.headline, trimmed(view.search));
        report.tables.push_back(present::TableOf<FoundLine>("matches", Text::tr("Matches"), std::move(listing.lines))
                .words(Text::tr("File"), [](const FoundLine& found) { return found.file->name; })
                .number(Text::tr("Line"), &FoundLine::line)
                .code(Text::tr("Text"), &FoundLine::text)
                .links([tree = view.tree](const FoundLine& found, present::RowLinks& links) {
                    links.file = SourceLocation{found.file->path, {}, found.line};
                })
                .build(Text::tr("No line holds this text.")));
    }
    report.tables.push_back(libraryTable(view, std::move(listing.kernels), true));
    report.tables.push_back(libraryTable(view, std::move(listing.headers), false));
    return report;
}

text::JsonOut toJson(const LibraryView& view)
{
    const Listing listing = listingOf(view);
    text::JsonOut json{{"onednn", view.tree->oneDnn.has_value()}, {"kernels", text::JsonOut::array()},
        {"headers", text::JsonOut::array()}, {"matches", text::JsonOut::array()}};
    for (const auto& [key, rows] : {std::pair("kernels", &listing.kernels), std::pair("headers", &listing.headers)}) {
        for (const LibraryRow& row : *rows) {
            json[key].push_back({{"name", row.name}, {"path", row.path.utf8()}, {"overridden", row.overridden},
                {"includes", row.file->includes}, {"shares_file_with", neighboursOf(row)}});
        }
    }
    for (const FoundLine& found : listing.lines) {
        json["matches"].push_back({{"path", found.file->path.utf8()}, {"line", found.line}, {"text", found.text}});
    }
    return json;
}

} // namespace ks::kernels
