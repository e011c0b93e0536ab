#include "core/artifacts/elf/elf_file.h"
#include "core/artifacts/store/store.h"
#include "core/base/strings.h"
#include "core/os/parallel.h"
#include "core/os/sha256.h"

#include <mutex>
#include <unordered_set>

namespace ks::artifacts {
namespace {

struct ItemHead {
    std::uint32_t magic = 0;
    std::uint16_t type = 0;
    std::uint64_t nameSize = 0;
    std::uint64_t vendorSize = 0;
    std::uint64_t payloadSize = 0;
};

ItemHead parseHead(std::string_view bytes, StoreKind kind)
{
    const auto u32 = [&](std::size_t offset) { return numberAt<std::uint32_t>(bytes, offset); };
    if (kind == StoreKind::Kernels) {
        return {.magic = u32(0), .nameSize = u32(4), .payloadSize = u32(8)};
    }
    return {
        .magic = u32(0),
        .type = numberAt<std::uint16_t>(bytes, 6),
        .nameSize = numberAt<std::uint16_t>(bytes, 4),
        .vendorSize = u32(8),
        .payloadSize = u32(12),
    };
}

/// Walks the items as upstream's loader does, and notes where the store is worse than that loader notices.
class StoreReader {
public:
    StoreReader(const os::File& file, ByteRange range, StoreKind kind, Problems& problems)
        : m_file(file)
        , m_problems(problems)
        , m_store{kind, file.whole().at(range)}
        , m_at(range.offset)
    {
    }

    Store read()
    {
        if (auto walked = walk(); !walked) {
            m_problems.push_back(asProblem(walked.error()));
        }
        return std::move(m_store);
    }

private:
    std::uint64_t remaining() const { return m_store.slice.range.end() - m_at; }

    void complain(Text message, std::uint64_t offset)
    {
        m_problems.push_back({Severity::Error, std::move(message), m_file.locationAt(offset)});
    }

    /// For damage that every item can have. Only its first few cases are reported.
    void complainAgain(int& cases, Text message)
    {
        ++cases;
        if (cases <= mostReported) {
            complain(std::move(message), m_at);
        }
    }

    Result<> walk()
    {
        const std::uint64_t start = m_at;
        const bool counted = m_store.kind == StoreKind::Libraries;
        if (remaining() == 0) {
            return badInput(Text::tr("the store is empty: it has no bytes at all"), m_file.locationAt(start));
        }
        // The loader reads no count from four bytes or fewer, and accepts them whatever they are.
        m_store.upstreamAccepts = !counted || remaining() <= 4;
        std::uint32_t count = 0;
        if (counted) {
            KS_TRY(head, m_file.readHead({m_at, remaining()}, 4));
            KS_SET(count, inFile(ByteReader(head, m_at).read<std::uint32_t>(Text::tr("entry count")), m_file.path()));
            m_at += 4;
        }

        bool fits = true;
        while (fits && remaining() > itemHeadSize(m_store.kind)) {
            KS_SET(fits, readItem());
        }
        if (fits && remaining() > 0) {
            complain(Text::tr("%1 bytes are left after the last whole item", remaining()), m_at);
        }
        if (counted && count != m_store.items.size()) {
            complain(Text::tr("the entry count is %1, but %2 could be read", count, m_store.items.size()), start);
        } else {
            m_store.upstreamAccepts = true;
        }
        return {};
    }

    /// False if the item does not fit, where upstream stops quietly.
    Result<bool> readItem()
    {
        const std::size_t index = m_store.items.size();
        const std::uint64_t headSize = itemHeadSize(m_store.kind);
        KS_TRY(bytes, m_file.read({m_at, headSize}));
        const ItemHead head = parseHead(bytes, m_store.kind);
        const std::uint64_t textSize = head.nameSize + head.vendorSize;
        if (textSize + head.payloadSize > remaining() - headSize) {
            complain(head.magic != storeItemMagic ? Text::tr("%1 bytes are left after the last whole item", remaining())
                                                  : Text::tr("item %1 needs %2 bytes, but only %3 are left", index,
                                                        headSize + textSize + head.payloadSize, remaining()),
                m_at);
            return false;
        }
        if (head.payloadSize == 0 && m_store.kind == StoreKind::Libraries) {
            return badInput(Text::tr("item %1 has an empty payload", index), m_file.locationAt(m_at));
        }
        if (index == maxStoreItems || std::max(head.nameSize, head.vendorSize) > maxStoreNameBytes) {
            return fail(ErrorKind::Limit,
                Text::tr("item %1 is past the limits of %2 items and %3 bytes for a name", index, maxStoreItems,
                    maxStoreNameBytes),
                m_file.locationAt(m_at));
        }
        if (head.magic != storeItemMagic) {
            complainAgain(m_badMagics,
                Text::tr("item %1 has the magic 0x%2 in place of 0x%3", index, hexNumber(head.magic, 8),
                    hexNumber(storeItemMagic)));
        }

        KS_TRY(text, m_file.readHead({m_at + headSize, textSize + head.payloadSize}, textSize + elfHeadSize));
        StoreItem item{
            .name = text.substr(0, head.nameSize),
            .vendor = text.substr(head.nameSize, head.vendorSize),
            .type = head.type,
            .headOffset = m_at,
            .payload = {m_at + headSize + textSize, head.payloadSize},
            .machine = elfMachine(text.substr(textSize)),
        };
        if (m_store.kind == StoreKind::Kernels && !m_names.insert(item.name).second) {
            complainAgain(
                m_repeats, Text::tr("item %1 repeats the name %2; upstream keeps only the first", index, item.name));
        }
        m_at = item.payload.end();
        m_store.items.push_back(std::move(item));
        return true;
    }

    static constexpr int mostReported = 20;

    const os::File& m_file;
    Problems& m_problems;
    Store m_store;
    std::uint64_t m_at;
    std::unordered_set<std::string> m_names;
    int m_badMagics = 0;
    int m_repeats = 0;
};

} // namespace

Store readStore(const os::File& file, ByteRange range, StoreKind kind, Problems& problems)
{
    return StoreReader(file, range, kind, problems).read();
}

Result<> hashItems(const os::File& file, std::vector<StoreItem>& items, const Task& task)
{
    std::mutex mutex;
    Result<> outcome;
    Progress progress{Text::tr("Hashing"), 0, items.size()};
    os::parallelFor(items.size(), task, [&](std::size_t index) {
        auto digest = os::sha256(file, items[index].payload, task);
        const std::scoped_lock lock(mutex);
        if (digest) {
            items[index].sha256 = std::move(*digest);
        } else {
            outcome = Failure(digest.error());
        }
        ++progress.done;
        task.report(progress);
    });
    if (task.stopped()) {
        return cancelled();
    }
    return outcome;
}

std::string qualifiedName(const StoreItem& item)
{
    return item.vendor.empty() ? item.name : item.vendor + "/" + item.name;
}

std::vector<std::size_t> findItems(const std::vector<StoreItem>& items, std::string_view name)
{
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].name == name || qualifiedName(items[index]) == name) {
            found.push_back(index);
        }
    }
    const auto index = name.starts_with('#') ? parseNumber<std::size_t>(name.substr(1)) : std::nullopt;
    if (found.empty() && index && *index < items.size()) {
        found.push_back(*index);
    }
    return found;
}

} // namespace ks::artifacts
