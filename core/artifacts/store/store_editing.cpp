#include "core/artifacts/store/store_editing.h"

#include "core/artifacts/om/library_editing.h"
#include "core/base/strings.h"

#include <ranges>

namespace ks::artifacts {

Result<StoreDraft> editableDraft(const Artifact& artifact)
{
    const auto* store = artifact.as<Store>();
    const auto* model = artifact.as<om::Model>();
    if (!store && !model) {
        return badInput(Text::tr("this is not a so-store, a kernel store or a model"), {artifact.path()});
    }
    if (const auto damage = std::ranges::find(artifact.problems, Severity::Error, &Problem::severity);
        damage != artifact.problems.end()) {
        return badInput(model
                ? Text::tr("a damaged model cannot be edited (%1)", damage->message)
                : Text::tr("a damaged store cannot be edited (%1); extract what is left, and build a new one",
                      damage->message),
            damage->location);
    }
    if (store) {
        return draftOf(*store);
    }
    KS_CHECK(om::checkEditable(*model));
    StoreDraft draft = draftOf({.kind = StoreKind::Libraries, .slice = model->slice, .items = model->libraries});
    draft.intoModel = true;
    return draft;
}

Result<std::size_t> findOneItem(const StoreDraft& draft, std::string_view name)
{
    std::vector<StoreItem> items;
    std::ranges::transform(draft.items, std::back_inserter(items),
        [](const DraftItem& item) { return StoreItem{item.name, item.vendor}; });
    const auto found = findItems(items, name);
    if (found.size() == 1) {
        return found.front();
    }
    const auto spelled = [&](std::size_t index) {
        return "#" + std::to_string(index) + " " + qualifiedName(items[index]);
    };
    return badInput(found.empty() ? Text::tr("holds no kernel or library named %1", name)
                                  : Text::tr("%1 items are named %2; give the vendor or the number of one: %3",
                                        found.size(), name, joined(found, ", ", spelled)),
        {draft.original});
}

Result<> addFiles(StoreDraft& draft, const std::vector<Path>& files, const ItemProperties& properties)
{
    std::vector<DraftItem> items;
    for (const Path& file : files) {
        KS_SET(items.emplace_back(), draftItem(file));
    }
    for (DraftItem& item : items) {
        if (properties.name) {
            item.name = *properties.name;
        }
        item.vendor = properties.vendor;
        item.type = properties.type;
        addItem(draft, std::move(item));
    }
    return {};
}

Result<> replacePayload(StoreDraft& draft, std::size_t index, const Path& file)
{
    KS_TRY(item, draftItem(file));
    draft.items.at(index).payload = item.payload;
    return {};
}

void replaceItem(StoreDraft& draft, std::size_t index, DraftItem item)
{
    if (item.type == draft.items.at(index).type) {
        draft.items[index] = std::move(item);
        return;
    }
    removeItems(draft, {index});
    addItem(draft, std::move(item));
}

void removeItems(StoreDraft& draft, const std::set<std::size_t>& indices)
{
    // Last first, so that the other indices stay right.
    for (const std::size_t index : std::views::reverse(indices)) {
        draft.items.erase(draft.items.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

} // namespace ks::artifacts
