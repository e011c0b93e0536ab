#include "core/report/entry_report.h"

#include "core/cache/ge_match.h"
#include "core/cache/shorthand.h"
#include "core/report/row_links.h"
#include "core/report/units.h"

namespace ks {
namespace {

std::string sourceText(const Entry& entry)
{
    return Path(entry.source.path).filename().native()
        + (entry.source.line > 0 ? ":" + std::to_string(entry.source.line) : "");
}

Facts entryFacts(const Entry& entry)
{
    const Descriptor& descriptor = entry.descriptor;
    Facts facts{{Text::tr("Operator"), descriptor.opType}};
    addIfKnown(facts, Text::tr("Name"), entry.name);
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
    facts.push_back({Text::tr("Source"), sourceText(entry)});
    return facts;
}

} // namespace

Table entryTable(std::vector<Entry> entries)
{
    return TableOf<Entry>("entries", Text::tr("Cache entries"), std::move(entries))
        .position()
        .code(Text::tr("Descriptor"), [](const Entry& entry) { return shorthand(entry.descriptor); })
        .words(Text::tr("Name"), &Entry::name)
        .words(Text::tr("Source"), sourceText)
        .links([](const Entry& entry, RowLinks& links) {
            links.descriptor = entry.descriptor;
            links.file = entry.source;
            // A .info file is read as a part of its pack.
            if (Path source = entry.source.path; source.extension() == ".info") {
                links.file->path = source.replace_extension(".json");
            }
        })
        .details(entryFacts)
        .build(Text::tr("There are no descriptors here. Models, op packages and packs with a .info file have them; "
                        "the packs of GE's own kernel_meta do not."));
}

Report entryReport(EntryList list)
{
    const std::size_t count = list.entries.size();
    return {byCount(count, Text::tr("1 descriptor"), Text::tr("%1 descriptors", countText(count))),
        hasErrors(list.problems) ? Tone::Warning : Tone::Plain, {}, {entryTable(std::move(list.entries))},
        std::move(list.problems)};
}

} // namespace ks
