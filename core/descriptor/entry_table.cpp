#include "core/descriptor/entry_table.h"

#include "core/descriptor/ge_hash.h"
#include "core/descriptor/shorthand.h"
#include "core/present/report.h"
#include "core/present/row_links.h"
#include "core/text/text_codec.h"

namespace ks::descriptor {
namespace {

present::Facts entryFacts(const Entry& entry)
{
    const Descriptor& descriptor = entry.descriptor;
    present::Facts facts{{Text::tr("Operator"), descriptor.opType}};
    present::addIfKnown(facts, Text::tr("Name"), entry.name);
    for (std::size_t index = 0; index < descriptor.tensors.size(); ++index) {
        facts.push_back({Text::tr("Input %1", index), shorthand(descriptor.tensors[index])});
    }
    for (std::size_t index = 0; index < descriptor.outputs.size(); ++index) {
        facts.push_back({Text::tr("Output %1", index), shorthand(descriptor.outputs[index])});
    }
    for (const auto& [name, value] : descriptor.attributes) {
        facts.push_back({Text::of(name), valueText(value)});
    }
    if (const auto hash = geHash(descriptor)) {
        facts.push_back({Text::tr("GE hash"), *hash});
    }
    present::addIfKnown(facts, Text::tr("Source"), sourceText(entry.source));
    return facts;
}

} // namespace

std::string sourceText(const SourceLocation& source)
{
    return text::translated(locationText({.path = source.path.fileName(), .line = source.line}));
}

std::optional<SourceLocation> fileOf(SourceLocation source)
{
    if (source.path.empty()) {
        return std::nullopt;
    }
    // A .info file is read as a part of its pack.
    if (source.path.extension() == ".info") {
        source.path = source.path.withExtension(".json");
    }
    return source;
}

present::Table entryTable(std::vector<Entry> entries)
{
    const auto shared = std::make_shared<const std::vector<Entry>>(std::move(entries));
    return entryTable(shared->size(), [shared](std::size_t row) { return (*shared)[row]; });
}

present::Table entryTable(std::size_t count, const std::function<Entry(std::size_t row)>& entryAt)
{
    using present::ColumnStyle;
    return {
        .name = entryTableName,
        .title = Text::tr("Cache entries"),
        .whenEmpty =
            Text::tr("There are no descriptors here. Models, op packages and packs with a .info file have them; "
                     "the packs of GE's own kernel_meta do not."),
        .rows = count,
        .columns =
            {
                {Text::of("#"), ColumnStyle::Numeric, [](std::size_t row) { return row; }},
                {.title = Text::tr("Descriptor"),
                    .style = ColumnStyle::Code,
                    .cell = [entryAt](std::size_t row) { return shorthand(entryAt(row).descriptor); },
                    .findable = true,
                    .alias = "op"},
                {Text::tr("Name"), ColumnStyle::Words, [entryAt](std::size_t row) { return entryAt(row).name; }},
                {Text::tr("Source"), ColumnStyle::Words,
                    [entryAt](std::size_t row) { return sourceText(entryAt(row).source); }},
            },
        .link =
            [entryAt](std::size_t row, present::RowLinks& links) {
                Entry entry = entryAt(row);
                links.add(std::move(entry.descriptor));
                links.file = fileOf(entry.source);
            },
        .details = [entryAt](std::size_t row) { return entryFacts(entryAt(row)); },
    };
}

} // namespace ks::descriptor
