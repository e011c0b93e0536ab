#include "core/workspace/tab_json.h"

#include "core/os/relative_path.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::workspace {
namespace {

class TabWriter {
public:
    explicit TabWriter(const Path& file)
        : m_file(file)
    {
    }

    text::JsonOut operator()(const FileTab& tab) const
    {
        text::JsonOut json{{"file", name(tab.path)}};
        if (tab.as) {
            json["as"] = artifacts::nameOf(*tab.as);
        }
        return json;
    }

    text::JsonOut operator()(const CompareTab& tab) const
    {
        return {{"entry", tab.entry}, {"request", tab.request}, {"rules", caches::nameOf(tab.rules)}};
    }
    text::JsonOut operator()(const DiffTab& tab) const
    {
        return {{"before", name(tab.before)}, {"after", name(tab.after)}};
    }
    text::JsonOut operator()(const PayloadTab& tab) const
    {
        return {{"file", name(tab.path)}, {"payload", tab.name}, {"offset", tab.offset}};
    }
    text::JsonOut operator()(const SelectTab& tab) const
    {
        return {{"package", name(tab.package)}, {"request", tab.request}};
    }

    text::JsonOut operator()(const LibraryTab& tab) const { return {{"library", name(tab.folder)}}; }

    text::JsonOut operator()(const CaptureTab& tab) const { return {{"capture", name(tab.folder)}}; }

    text::JsonOut operator()(const TuneTab& tab) const
    {
        return {{"tune", nameOrNull(tab.launch)}, {"results", nameOrNull(tab.results)}};
    }

    text::JsonOut operator()(const StoreTab& tab) const
    {
        const artifacts::StoreDraft& draft = tab.draft;
        text::JsonOut json{{"store", draft.kind == artifacts::StoreKind::Libraries ? "so-store" : "kernel-store"},
            {"items", text::JsonOut::array()}};
        if (!draft.original.empty()) {
            json["file"] = name(draft.original);
        }
        for (const artifacts::DraftItem& item : draft.items) {
            const os::FileSlice& payload = item.payload;
            json["items"].push_back(
                {{"name_hex", toHex(item.name)}, {"vendor_hex", toHex(item.vendor)}, {"type", item.type},
                    {"file", name(payload.path)}, {"offset", payload.range.offset}, {"size", payload.range.size},
                    {"file_size", payload.stamp.size}, {"file_modified_ns", payload.stamp.modifiedNs}});
        }
        return json;
    }

    text::JsonOut operator()(const caches::CacheQuestion& tab) const
    {
        const caches::ExplainOptions& options = tab.options;
        const auto named = [](const auto& value) { return value ? text::JsonOut(nameOf(*value)) : text::JsonOut(); };
        return {{"traces", names(tab.traces)}, {"entries", names(tab.entries)}, {"baseline", nameOrNull(tab.baseline)},
            {"rules", named(options.rules)}, {"capacity", text::valueOrNull(options.capacity)},
            {"aging", named(options.aging)}, {"frozen", options.frozen}, {"simulate", options.simulate},
            {"with_ranges", options.withRanges}, {"pad", text::valueOrNull(options.padding)},
            {"pad_sizes", options.padSizes}, {"partition_capacity", text::valueOrNull(options.partitionCapacity)}};
    }

private:
    std::string name(const Path& path) const { return os::pathFrom(m_file, path); }

    text::JsonOut nameOrNull(const Path& path) const
    {
        return path.empty() ? text::JsonOut() : text::JsonOut(name(path));
    }

    text::JsonOut names(const std::vector<Path>& paths) const
    {
        text::JsonOut list = text::JsonOut::array();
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

    Result<Tab> read(const text::JsonField& field) const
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
            return CompareTab{entry, request, caches::ruleSetNamed(word(field["rules"])).value_or(caches::RuleSet::Ge)};
        }
        if (field["before"]) {
            KS_TRY(before, path(field["before"]));
            KS_TRY(after, path(field["after"]));
            return DiffTab{before, after};
        }
        KS_TRY(file, path(field["file"]));
        if (!field["payload"]) {
            return FileTab{file, artifacts::artifactKindNamed(word(field["as"]))};
        }
        KS_TRY(name, field["payload"].string());
        KS_TRY(offset, field["offset"].unsignedInteger());
        return PayloadTab{file, name, offset};
    }

private:
    static std::string word(const text::JsonField& field) { return field.string().value_or(""); }

    Result<Path> path(const text::JsonField& field) const
    {
        KS_TRY(name, field.string());
        return os::pathIn(m_file, name);
    }

    static Result<std::string> bytes(const text::JsonField& field)
    {
        KS_TRY(digits, field.string());
        const auto decoded = fromHex(digits);
        return decoded ? Result<std::string>(*decoded) : field.expected(Text::tr("pairs of hex digits"));
    }

    Result<artifacts::DraftItem> storeItem(const text::JsonField& field) const
    {
        artifacts::DraftItem item;
        os::FileSlice& payload = item.payload;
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
        payload.stamp.inode = os::stampOf(payload.path).value_or(os::FileStamp()).inode;
        return item;
    }

    Result<Tab> storeTab(const text::JsonField& field) const
    {
        artifacts::StoreDraft draft{
            word(field["store"]) == "kernel-store" ? artifacts::StoreKind::Kernels : artifacts::StoreKind::Libraries};
        if (field["file"]) {
            KS_SET(draft.original, path(field["file"]));
        }
        KS_SET(draft.items, field["items"].listOf([this](const text::JsonField& item) { return storeItem(item); }));
        return StoreTab{std::move(draft)};
    }

    Result<Tab> cacheTab(const text::JsonField& field) const
    {
        const auto each = [this](const text::JsonField& name) { return path(name); };
        const auto flag = [&](std::string_view key) { return field[key].boolean().value_or(false); };
        caches::CacheQuestion tab{.options = {.rules = caches::ruleSetNamed(word(field["rules"])),
                                      .aging = caches::agingNamed(word(field["aging"])),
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
            for (const text::JsonField& size : sizes) {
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

text::JsonOut tabJson(const Tab& tab, const Path& file)
{
    return std::visit(TabWriter(file), tab);
}

Result<Tab> readTab(const text::JsonField& field, const Path& file)
{
    return TabReader(file).read(field);
}

} // namespace ks::workspace
