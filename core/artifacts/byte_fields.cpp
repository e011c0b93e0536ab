#include "core/artifacts/byte_fields.h"

namespace ks::artifacts {
namespace {

using enum ByteField::Role;

class FieldCollector {
public:
    explicit FieldCollector(ByteRange window)
        : m_window(window)
    {
    }

    std::vector<ByteField> take() { return std::move(m_fields); }

    void addStore(const Store& store)
    {
        if (store.kind == StoreKind::Libraries) {
            at(store.slice.range.offset).next(4, Length, Text::tr("entry count"));
        }
        addItems(store.items, store.kind);
    }

    void addModel(const om::Model& model)
    {
        addModelHeader(model.container.header, model.slice.range.offset);
        for (const ByteRange& table : model.container.tables) {
            addTable(table, static_cast<std::uint64_t>(model.container.header.tableBits) / 8);
        }
        for (const om::Partition& partition : model.container.partitions) {
            at(partition.range.offset)
                .next(partition.range.size, Body,
                    Text::tr("partition %1 %2", static_cast<std::uint32_t>(partition.type),
                        om::partitionName(partition.type, model.container.header.type)));
        }
        addItems(model.libraries, StoreKind::Libraries);
        addItems(model.kernels, StoreKind::Kernels);
        for (const om::Model& nested : model.nested) {
            addModel(nested);
        }
    }

    void addElf(const ElfFile& elf, std::uint64_t start)
    {
        const auto word = static_cast<std::uint64_t>(elf.bits) / 8;
        at(start).next(4, Magic, Text::tr("ELF magic")).next(12, Name, Text::of("e_ident"));
        next(2, Scalar, Text::of("e_type"))
            .next(2, Scalar, Text::of("e_machine"))
            .next(4, Scalar, Text::of("e_version"));
        next(word, Scalar, Text::of("e_entry")).next(word, Length, Text::of("e_phoff"));
        next(word, Length, Text::of("e_shoff")).next(4, Scalar, Text::of("e_flags"));
        for (const char* name : {"e_ehsize", "e_phentsize", "e_phnum", "e_shentsize", "e_shnum", "e_shstrndx"}) {
            next(2, Length, Text::of(name));
        }
        constexpr std::uint32_t noBits = 8;
        for (const ElfSection& section : elf.sections) {
            if (section.type != noBits) {
                at(start + section.range.offset).next(section.range.size, Body, Text::tr("section %1", section.name));
            }
        }
    }

private:
    FieldCollector& at(std::uint64_t offset)
    {
        m_at = offset;
        return *this;
    }

    FieldCollector& next(std::uint64_t size, ByteField::Role role, Text name)
    {
        if (size > 0 && m_at < m_window.end() && m_at + size > m_window.offset) {
            m_fields.push_back({{m_at, size}, role, std::move(name)});
        }
        m_at += size;
        return *this;
    }

    void addItems(const std::vector<StoreItem>& items, StoreKind kind)
    {
        auto item = std::ranges::partition_point(
            items, [&](const StoreItem& each) { return each.payload.end() <= m_window.offset; });
        for (; item != items.end() && item->headOffset < m_window.end(); ++item) {
            at(item->headOffset).next(4, Magic, Text::tr("item magic"));
            if (kind == StoreKind::Libraries) {
                next(2, Length, Text::tr("name length")).next(2, Scalar, Text::tr("library type"));
                next(4, Length, Text::tr("vendor length"));
            } else {
                next(4, Length, Text::tr("name length"));
            }
            next(4, Length, Text::tr("payload length")).next(item->name.size(), Name, Text::tr("name"));
            next(item->vendor.size(), Name, Text::tr("vendor"));
            next(item->payload.size, Body, Text::tr("payload of %1", item->name));
        }
    }

    void addModelHeader(const om::Header& header, std::uint64_t start)
    {
        at(start).next(4, Magic, Text::tr("model magic")).next(4, Length, Text::tr("header size"));
        next(4, Scalar, Text::tr("format version")).next(64, Body, Text::tr("checksum"));
        next(4, Length, Text::tr("32-bit length"));
        at(start + 82).next(1, Scalar, Text::tr("model type"));
        at(start + 84).next(32, Name, Text::tr("model name"));
        at(start + 152).next(4, Scalar, Text::tr("IR version"));
        if (header.isSecondVersion()) {
            next(4, Length, Text::tr("model count"));
        }
        next(20, Name, Text::tr("platform version")).next(1, Scalar, Text::tr("platform type"));
        if (header.isSecondVersion()) {
            at(start + 184).next(8, Length, Text::tr("64-bit length")).next(1, Scalar, Text::tr("host check"));
            next(1, Scalar, Text::tr("dynamic shapes"));
        }
    }

    void addTable(ByteRange table, std::uint64_t word)
    {
        at(table.offset).next(word, Length, Text::tr("partition count"));
        while (m_at < std::min(table.end(), m_window.end())) {
            next(word, Scalar, Text::tr("partition type")).next(word, Length, Text::tr("partition offset"));
            next(word, Length, Text::tr("partition size"));
        }
    }

    ByteRange m_window;
    std::uint64_t m_at = 0;
    std::vector<ByteField> m_fields;
};

} // namespace

std::vector<ByteField> fieldsIn(const Artifact& artifact, ByteRange window)
{
    FieldCollector collector(window);
    if (const auto* store = artifact.as<Store>()) {
        collector.addStore(*store);
    } else if (const auto* model = artifact.as<om::Model>()) {
        collector.addModel(*model);
    }
    return collector.take();
}

std::vector<ByteField> fieldsIn(const Payload& payload, ByteRange window)
{
    FieldCollector collector(window);
    if (payload.elf) {
        collector.addElf(*payload.elf, payload.slice.range.offset);
    }
    return collector.take();
}

} // namespace ks::artifacts
