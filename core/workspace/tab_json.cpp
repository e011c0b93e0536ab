#include "core/workspace/tab_json.h"

#include "core/platform/json_or_null.h"
#include "core/platform/relative_path.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

class TabWriter {
public:
    explicit TabWriter(const Path& file)
        : m_file(file)
    {
    }

    JsonOut operator()(const FileTab& tab) const
    {
        JsonOut json{{"file", name(tab.path)}};
        if (tab.as) {
            json["as"] = nameOf(*tab.as);
        }
        return json;
    }

    JsonOut operator()(const CompareTab& tab) const
    {
        return {{"entry", tab.entry}, {"request", tab.request}, {"rules", nameOf(tab.rules)}};
    }
    JsonOut operator()(const DiffTab& tab) const { return {{"before", name(tab.before)}, {"after", name(tab.after)}}; }
    JsonOut operator()(const PayloadTab& tab) const
    {
        return {{"file", name(tab.path)}, {"payload", tab.name}, {"offset", tab.offset}};
    }
    JsonOut operator()(const SelectTab& tab) const
    {
        return {{"package", name(tab.package)}, {"request", tab.request}};
    }

    JsonOut operator()(const LibraryTab& tab) const { return {{"library", name(tab.folder)}}; }

    JsonOut operator()(const CaptureTab& tab) const { return {{"capture", name(tab.folder)}}; }

    JsonOut operator()(const TuneTab& tab) const
    {
        return {{"tune", nameOrNull(tab.launch)}, {"results", nameOrNull(tab.results)}};
    }

    JsonOut operator()(const StoreTab& tab) const
    {
        const StoreDraft& draft = tab.draft;
        JsonOut json{
            {"store", draft.kind == StoreKind::Libraries ? "so-store" : "kernel-store"}, {"items", JsonOut::array()}};
        if (!draft.original.empty()) {
            json["file"] = name(draft.original);
        }
        for (const DraftItem& item : draft.items) {
            const FileSlice& payload = item.payload;
            json["items"].push_back(
                {{"name_hex", toHex(item.name)}, {"vendor_hex", toHex(item.vendor)}, {"type", item.type},
                    {"file", name(payload.path)}, {"offset", payload.range.offset}, {"size", payload.range.size},
                    {"file_size", payload.stamp.size}, {"file_modified_ns", payload.stamp.modifiedNs}});
        }
        return json;
    }

    JsonOut operator()(const CacheQuestion& tab) const
    {
        const ExplainOptions& options = tab.options;
        const auto named = [](const auto& value) { return value ? JsonOut(nameOf(*value)) : JsonOut(); };
        return {{"traces", names(tab.traces)}, {"entries", names(tab.entries)}, {"baseline", nameOrNull(tab.baseline)},
            {"rules", named(options.rules)}, {"capacity", valueOrNull(options.capacity)},
            {"aging", named(options.aging)}, {"frozen", options.frozen}, {"simulate", options.simulate},
            {"with_ranges", options.withRanges}, {"pad", valueOrNull(options.padding)}, {"pad_sizes", options.padSizes},
            {"partition_capacity", valueOrNull(options.partitionCapacity)}};
    }

private:
    std::string name(const Path& path) const { return pathFrom(m_file, path); }

    JsonOut nameOrNull(const Path& path) const { return path.empty() ? JsonOut() : JsonOut(name(path)); }

    JsonOut names(const std::vector<Path>& paths) const
    {
        JsonOut list = JsonOut::array();
        std::ranges::transform(paths, std::back_inserter(list), [this](const Path& path) { return name(path); });
        return list;
    }

    const Path& m_file;
};

class TabReader {
public:
    explicit TabReader(const Path& file)
        : m_file(file)
    {
    }

    Result<Tab> read(const JsonField& field) const
    {
        if (field["store"]) {
            return storeTab(field);
        }
        if (field["traces"]) {
            return cacheTab(field);
        }
        if (field["library"]) {
            KS_TRY(folder, path(field["library"]));
            return LibraryTab{folder};
        }
        if (field["capture"]) {
            KS_TRY(folder, path(field["capture"]));
            return CaptureTab{folder};
        }
        if (field["tune"] || field["results"]) {
            KS_TRY(launch, field["tune"] ? path(field["tune"]) : Path());
            KS_TRY(results, field["results"] ? path(field["results"]) : Path());
            return TuneTab{launch, results};
        }
        KS_CHECK(field.expectObject(
            {"file", "as", "payload", "offset", "entry", "request", "rules", "package", "before", "after"}));
        if (field["package"]) {
            KS_TRY(package, path(field["package"]));
            KS_TRY(request, field["request"].string());
            return SelectTab{package, request};
        }
        if (field["entry"]) {
            KS_TRY(entry, field["entry"].string());
            KS_TRY(request, field["request"].string());
            return CompareTab{entry, request, ruleSetNamed(word(field["rules"])).value_or(RuleSet::Ge)};
        }
        if (field["before"]) {
            KS_TRY(before, path(field["before"]));
            KS_TRY(after, path(field["after"]));
            return DiffTab{before, after};
        }
        KS_TRY(file, path(field["file"]));
        if (!field["payload"]) {
            return FileTab{file, artifactKindNamed(word(field["as"]))};
        }
        KS_TRY(name, field["payload"].string());
        KS_TRY(offset, field["offset"].unsignedInteger());
        return PayloadTab{file, name, offset};
    }

private:
    static std::string word(const JsonField& field) { return field.string().value_or(""); }

    Result<Path> path(const JsonField& field) const
    {
        KS_TRY(name, field.string());
        return pathIn(m_file, name);
    }

    static Result<std::string> bytes(const JsonField& field)
    {
        KS_TRY(digits, field.string());
        const auto decoded = fromHex(digits);
        return decoded ? Result<std::string>(*decoded) : field.expected(Text::tr("pairs of hex digits"));
    }

    Result<DraftItem> storeItem(const JsonField& field) const
    {
        DraftItem item;
        FileSlice& payload = item.payload;
        KS_SET(item.name, bytes(field["name_hex"]));
        KS_SET(item.vendor, bytes(field["vendor_hex"]));
        KS_TRY(type, field["type"].unsignedInteger());
        item.type = static_cast<std::uint16_t>(type);
        KS_SET(payload.path, path(field["file"]));
        KS_SET(payload.range.offset, field["offset"].unsignedInteger());
        KS_SET(payload.range.size, field["size"].unsignedInteger());
        // Saving the store fails if the file is no longer the one that these offsets were taken from.
        KS_SET(payload.stamp.size, field["file_size"].unsignedInteger());
        KS_SET(payload.stamp.modifiedNs, field["file_modified_ns"].integer());
        payload.stamp.inode = stampOf(payload.path).value_or(FileStamp()).inode;
        return item;
    }

    Result<Tab> storeTab(const JsonField& field) const
    {
        StoreDraft draft{word(field["store"]) == "kernel-store" ? StoreKind::Kernels : StoreKind::Libraries};
        if (field["file"]) {
            KS_SET(draft.original, path(field["file"]));
        }
        KS_SET(draft.items, field["items"].listOf([this](const JsonField& item) { return storeItem(item); }));
        return StoreTab{std::move(draft)};
    }

    Result<Tab> cacheTab(const JsonField& field) const
    {
        const auto each = [this](const JsonField& name) { return path(name); };
        const auto flag = [&](std::string_view key) { return field[key].boolean().value_or(false); };
        CacheQuestion tab{.options = {.rules = ruleSetNamed(word(field["rules"])),
                              .aging = agingNamed(word(field["aging"])),
                              .frozen = flag("frozen"),
                              .simulate = flag("simulate"),
                              .withRanges = flag("with_ranges")}};
        KS_SET(tab.traces, field["traces"].listOf(each));
        KS_SET(tab.entries, field["entries"].listOf(each));
        if (tab.traces.empty()) {
            return field["traces"].expected(Text::tr("a file, or a list of files"));
        }
        if (field["baseline"]) {
            KS_SET(tab.baseline, path(field["baseline"]));
        }
        if (field["capacity"]) {
            KS_SET(tab.options.capacity, field["capacity"].unsignedInteger());
        }
        if (field["pad"]) {
            KS_SET(tab.options.padding, field["pad"].unsignedInteger());
        }
        if (field["pad_sizes"]) {
            KS_TRY(sizes, field["pad_sizes"].list());
            for (const JsonField& size : sizes) {
                KS_SET(tab.options.padSizes.emplace_back(), size.string());
            }
        }
        if (field["partition_capacity"]) {
            KS_SET(tab.options.partitionCapacity, field["partition_capacity"].unsignedInteger());
        }
        return tab;
    }

    const Path& m_file;
};

} // namespace

JsonOut tabJson(const Tab& tab, const Path& file)
{
    return std::visit(TabWriter(file), tab);
}

Result<Tab> readTab(const JsonField& field, const Path& file)
{
    return TabReader(file).read(field);
}

} // namespace ks
