#include "core/artifacts/store/store_report.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/artifacts/payload/payload_ref.h"
#include "core/base/strings.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

#include <array>
#include <set>

namespace ks::artifacts {
namespace {

/// "0 (host tiling)".
present::Cell libraryTypeCell(std::uint16_t type)
{
    const std::array names{
        Text::tr("host tiling"), Text::tr("device tiling"), Text::tr("auto-fusion"), Text::tr("custom operators")};
    return Text::tr("%1 (%2)", type, type < names.size() ? names.at(type) : Text::tr("unknown"));
}

present::Table draftTable(const StoreDraft& draft)
{
    present::TableOf<DraftItem> table("items", Text::tr("Items"), draft.items);
    table.position().words(Text::tr("Name"), &DraftItem::name);
    if (draft.kind == StoreKind::Libraries) {
        table.words(Text::tr("Vendor"), &DraftItem::vendor);
        table.words(Text::tr("Type"), [](const DraftItem& item) { return libraryTypeCell(item.type); });
    }
    return table
        .number(Text::tr("Size"), [](const DraftItem& item) { return present::bytesCell(item.payload.range.size); })
        .cost()
        .words(Text::tr("Taken from"), [](const DraftItem& item) { return item.payload.path.fileName().utf8(); })
        .build(draft.intoModel ? Text::tr("The model has no libraries. Add Files puts some in.")
                               : Text::tr("The store is empty. Add a file to it."));
}

} // namespace

present::Table itemTable(
    StoreKind kind, const std::shared_ptr<const std::vector<StoreItem>>& items, const os::FileSlice& file)
{
    const bool libraries = kind == StoreKind::Libraries;
    present::TableOf<StoreItem> table(
        libraries ? "libraries" : "kernels", libraries ? Text::tr("Libraries") : Text::tr("Kernels"), items);
    table.position().words(Text::tr("Name"), &StoreItem::name).findable();
    if (libraries) {
        table.words(Text::tr("Vendor"), &StoreItem::vendor);
        table.words(Text::tr("Type"), [](const StoreItem& item) { return libraryTypeCell(item.type); });
    }
    return table
        .words(Text::tr("Machine"),
            [](const StoreItem& item) {
                return item.machine ? present::Cell(machineName(*item.machine))
                                    : present::Cell(Text::tr("not ELF"), Severity::Note);
            })
        .number(Text::tr("Size"), [](const StoreItem& item) { return present::bytesCell(item.payload.size); })
        .cost()
        .code(Text::of("SHA-256"), &StoreItem::sha256)
        .links([=](const StoreItem& item, present::RowLinks& links) {
            links.add(PayloadRef{item, file.at(item.payload)});
            links.bytes = {item.headOffset, item.payload.end() - item.headOffset};
        })
        .build(libraries ? Text::tr("There are no libraries.") : Text::tr("There are no kernels."));
}

present::Report draftReport(const StoreDraft& draft)
{
    const bool libraries = draft.kind == StoreKind::Libraries;
    Text headline = libraries ? Text::tr("A so-store to write; no original is changed")
                              : Text::tr("A kernel store to write; no original is changed");
    if (draft.intoModel) {
        headline = Text::tr("The libraries of a model to write; no original is changed");
    }
    std::uint64_t bytes = 0;
    for (const DraftItem& item : draft.items) {
        bytes += item.payload.range.size;
    }
    return {.headline = headline,
        .tables = {draftTable(draft)},
        .figures = {{present::countCell(draft.items.size()),
                        libraries ? Text::plural("libraries", "library", draft.items.size())
                                  : Text::plural("kernels", "kernel", draft.items.size())},
            {present::bytesCell(bytes), Text::tr("of binaries")}}};
}

Text storeHeadline(const Store& store)
{
    const std::size_t count = store.items.size();
    if (store.kind == StoreKind::Libraries) {
        return Text::plural("So-store of %n libraries", "So-store of %n library", count);
    }
    return Text::plural("Kernel store of %n kernels", "Kernel store of %n kernel", count);
}

present::Facts storeFacts(const Store& store)
{
    std::set<std::string> machines;
    for (const StoreItem& item : store.items) {
        if (item.machine) {
            machines.insert(machineName(*item.machine));
        }
    }
    present::Facts facts{{Text::tr("Size"), present::bytesCell(store.slice.range.size)},
        {Text::of("GE"),
            store.upstreamAccepts ? present::Cell(Text::tr("would load it"), Severity::Success)
                                  : present::Cell(Text::tr("would refuse it"), Severity::Error)}};
    present::addIfKnown(facts, Text::tr("Built for"), joined(machines, ", "));
    return facts;
}

present::Report storeReport(const std::shared_ptr<const Store>& store)
{
    return {.headline = storeHeadline(*store),
        .facts = storeFacts(*store),
        .tables = {itemTable(store->kind, present::partOfShared(store, store->items), store->slice)}};
}

} // namespace ks::artifacts
