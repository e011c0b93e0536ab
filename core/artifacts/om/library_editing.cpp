#include "core/artifacts/om/library_editing.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/artifacts/om/info_list.h"

#include <algorithm>

namespace ks::artifacts::om {
namespace {

constexpr std::size_t tableHeadSize = 8;
constexpr std::size_t tableRowSize = 24;
constexpr std::size_t rowOffsetAt = 8;
constexpr std::size_t rowSizeAt = 16;
/// Upstream's loader refuses a longer table.
constexpr std::size_t mostRowsLoaded = 8;

template <class T>
void setNumberAt(std::string& bytes, std::size_t offset, T value)
{
    std::memcpy(bytes.data() + offset, &value, sizeof(T));
}

/// One partition of the first table, as it will be written.
struct NewPartition {
    /// Its row, of which the offset and the size are set last.
    std::string row;
    std::uint64_t size = 0;
    os::Content content;
};

Result<> checkOffsetsAreSums(const os::File& file, const Container& container)
{
    auto partition = container.partitions.begin();
    for (const ByteRange& table : container.tables) {
        KS_TRY(rows, file.read(table));
        std::uint64_t sum = 0;
        for (std::size_t at = tableHeadSize; at < rows.size(); at += tableRowSize, ++partition) {
            if (numberAt<std::uint64_t>(rows, at + rowOffsetAt) != sum) {
                return badInput(Text::tr("its partitions are padded, so its libraries cannot be edited"),
                    file.locationAt(table.offset + at));
            }
            sum += partition->range.size;
        }
    }
    return {};
}

Result<std::vector<NewPartition>> newPartitions(
    const os::File& file, const Model& model, const NewPartition& store, const Task& task)
{
    KS_TRY(table, file.read(model.container.tables.front()));
    std::vector<NewPartition> partitions;
    bool hadStore = false;
    for (std::size_t index = 0; tableHeadSize + index * tableRowSize < table.size(); ++index) {
        const ByteRange range = model.container.partitions[index].range;
        const PartitionType type = model.container.partitions[index].type;
        NewPartition kept{.row = table.substr(tableHeadSize + index * tableRowSize, tableRowSize),
            .size = range.size,
            .content = [&file, &task, range](const os::Write& write) { return file.stream(range, task, write); }};
        if (type == PartitionType::ModelDef) {
            const std::string bytes = withStoreSize(*model.definitions.front()->bytes, store.size);
            kept.size = bytes.size();
            kept.content = [bytes](const os::Write& write) { return write(bytes); };
        } else if (type == PartitionType::Libraries) {
            hadStore = true;
            kept.size = store.size;
            kept.content = store.content;
        }
        if (type != PartitionType::Libraries || store.size > 0) {
            partitions.push_back(std::move(kept));
        }
    }
    if (!hadStore && store.size > 0) {
        if (partitions.size() >= mostRowsLoaded) {
            return badInput(
                Text::tr("it has %1 partitions already, and GE loads no more", partitions.size()), {file.path()});
        }
        // GE writes it first.
        partitions.insert(partitions.begin(), store);
    }
    return partitions;
}

Result<Problems> warningsAbout(const StoreDraft& draft, const Target& target)
{
    constexpr std::size_t elfTypeAt = 16;
    constexpr std::uint16_t sharedObject = 3;
    Problems warnings;
    for (const DraftItem& item : draft.items) {
        if (item.payload.path == draft.original) {
            continue;
        }
        KS_TRY(file, os::File::reopen(item.payload));
        KS_TRY(head, file.readHead(item.payload.range, elfHeadSize));
        const StoreItem library{.type = item.type, .machine = elfMachine(head)};
        if (!library.machine || numberAt<std::uint16_t>(head, elfTypeAt) != sharedObject) {
            warnings.push_back({Severity::Warning,
                Text::tr("%1 is not an ELF shared object, so the model may fail to load", item.name),
                {item.payload.path}});
        } else if (isForWrongHost(library, target)) {
            warnings.push_back({Severity::Warning,
                Text::tr("the library %1 is built for %2, but the model's host CPU is %3", item.name,
                    machineName(*library.machine), target.hostCpu),
                {item.payload.path}});
        }
    }
    return warnings;
}

} // namespace

Result<> checkEditable(const Model& model)
{
    const Container& container = model.container;
    const SourceLocation location{model.slice.path};
    if (container.header.type == ModelType::Flow || container.header.type == ModelType::Bundle) {
        return badInput(Text::tr("it holds other models, so its libraries cannot be edited"), location);
    }
    if (container.header.tableBits != 64) {
        return badInput(Text::tr("it has 32-bit tables, and so is older than libraries in models"), location);
    }
    KS_TRY(file, os::File::reopen(model.slice));
    KS_TRY(header, file.read({0, headerSize}));
    if (header.find_first_not_of('\0', checksumAt) < length32At || header[checksumFlagAt] != 0) {
        return badInput(Text::tr("it has a checksum, which an edit would break"), file.locationAt(checksumAt));
    }
    const auto isStore = [](const Partition& partition) { return partition.type == PartitionType::Libraries; };
    const auto store = std::ranges::find_if(container.partitions, isStore);
    if (std::ranges::count_if(container.partitions, isStore) > 1
        || (store != container.partitions.end() && store->table > 0)) {
        return badInput(Text::tr("it has a so-store in a place where GE writes none"), location);
    }
    return checkOffsetsAreSums(file, container);
}

Result<Problems> saveWithLibraries(const Model& model, const StoreDraft& draft, const Path& output, const Task& task)
{
    KS_CHECK(checkEditable(model));
    KS_TRY(storeSize, checkDraft(draft, output));
    KS_TRY(warnings, warningsAbout(draft, model.target));
    NewPartition store{.row = std::string(tableRowSize, '\0'),
        .size = draft.items.empty() ? 0 : storeSize,
        .content = [&](const os::Write& write) { return writeItems(draft, write, task); }};
    setNumberAt(store.row, 0, PartitionType::Libraries);
    KS_TRY(file, os::File::reopen(model.slice));
    KS_TRY(partitions, newPartitions(file, model, store, task));

    KS_TRY(head, file.read({0, headerSize + tableHeadSize}));
    setNumberAt(head, headerSize, static_cast<std::uint32_t>(partitions.size()));
    std::uint64_t start = 0;
    for (NewPartition& partition : partitions) {
        setNumberAt(partition.row, rowOffsetAt, start);
        setNumberAt(partition.row, rowSizeAt, partition.size);
        head += partition.row;
        start += partition.size;
    }
    // Offsets count from the end of their own table, so later tables stay as they are.
    const std::size_t oldRows = (model.container.tables.front().size - tableHeadSize) / tableRowSize;
    const std::uint64_t restAt = model.container.partitions[oldRows - 1].range.end();
    const ByteRange rest{restAt, file.size() - restAt};
    setNumberAt<std::uint64_t>(head, length64At, head.size() + start + rest.size - headerSize);

    const auto content = [&](const os::Write& write) -> Result<> {
        KS_CHECK(write(head));
        for (const NewPartition& partition : partitions) {
            KS_CHECK(partition.content(write));
        }
        return file.stream(rest, task, write);
    };
    KS_CHECK(os::saveFile(output, content));
    return std::move(warnings);
}

} // namespace ks::artifacts::om
