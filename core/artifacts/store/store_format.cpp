#include "core/artifacts/store/store_format.h"

#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/store/store_items.h"
#include "core/artifacts/store/store_report.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

class StoreContent final : public ContentOf<Store> {
public:
    using ContentOf::ContentOf;

    const Path& path() const override { return data().slice.path; }
    std::uint64_t size() const override { return data().slice.range.size; }
    const os::FileSlice* bytes() const override { return &data().slice; }
    present::Cell summary() const override { return storeHeadline(data()); }
    present::Facts facts() const override { return storeFacts(data()); }
    present::Report report() const override { return storeReport(sharedData()); }
    std::vector<descriptor::Entry> entries() const override { return {}; }

    void addJson(text::JsonOut& json) const override
    {
        const Store& store = data();
        json["upstream_accepts"] = store.upstreamAccepts;
        json[store.kind == StoreKind::Libraries ? "libraries" : "kernels"] = itemsJson(store.items, store.kind);
    }

    std::vector<PayloadRef> payloads() const override
    {
        std::vector<PayloadRef> found;
        addItemPayloads(found, data().items, data().slice);
        return found;
    }

    Result<std::vector<DiffItem>> diffItems(const std::string& /*name*/, const Task& /*task*/) const override
    {
        std::vector<DiffItem> items;
        addItemsToDiff(items, data().items, data().kind);
        return items;
    }

    std::vector<ByteField> fieldsIn(ByteRange window) const override
    {
        FieldCollector fields(window);
        if (data().kind == StoreKind::Libraries) {
            fields.at(data().slice.range.offset).next(4, ByteField::Role::Length, Text::tr("entry count"));
        }
        addItemFields(fields, data().items, data().kind);
        return fields.take();
    }
};

class StoreFormat final : public ArtifactFormat {
public:
    explicit StoreFormat(StoreKind kind)
        : m_kind(kind)
    {
    }

    std::string_view name() const override { return m_kind == StoreKind::Libraries ? "so-store" : "kernel-store"; }

    Text title() const override
    {
        return m_kind == StoreKind::Libraries ? Text::tr("So-store") : Text::tr("Kernel store");
    }

    bool recognises(const FileHead& head) const override
    {
        // Four zero bytes are an empty store only when the user names the file.
        if (head.foundInFolder && head.fileSize <= 4) {
            return false;
        }
        if (m_kind == StoreKind::Kernels) {
            return numberAt<std::uint32_t>(head.bytes, 0) == storeItemMagic;
        }
        return numberAt<std::uint32_t>(head.bytes, 4) == storeItemMagic || head.bytes == std::string(4, '\0');
    }

    Result<Artifact> read(const os::File& file, bool hash, const Task& task) const override
    {
        Artifact artifact{.format = this};
        Store store = readStore(file, {0, file.size()}, m_kind, artifact.problems);
        if (hash) {
            KS_CHECK(hashItems(file, store.items, task));
        }
        artifact.content = std::make_shared<StoreContent>(std::move(store));
        return artifact;
    }

private:
    StoreKind m_kind;
};

} // namespace

const ArtifactFormat& soStoreFormat()
{
    static const StoreFormat format(StoreKind::Libraries);
    return format;
}

const ArtifactFormat& kernelStoreFormat()
{
    static const StoreFormat format(StoreKind::Kernels);
    return format;
}

bool isStoreFile(const os::File& file)
{
    const ArtifactFormat* format = recogniseFormat(file);
    return format == &soStoreFormat() || format == &kernelStoreFormat();
}

} // namespace ks::artifacts
