// An .om file is a header of 256 bytes, then one partition table for each model that it holds. A table is a count and
// rows of type, offset and size, in 32 or 64 bits; its partitions follow it in order. A bundle has one table, whose
// offsets count from the end of the header.

#include "core/artifacts/om/container.h"

#include <algorithm>
#include <map>

namespace ks::artifacts::om {
namespace {

constexpr std::uint32_t maxRows = 4096;
constexpr std::uint32_t maxTables = 65'536;

Header parseHeader(std::string_view head)
{
    Header header{numberAt<std::uint32_t>(head, versionAt), ModelType{numberAt<std::uint8_t>(head, modelTypeAt)}};
    const std::string_view name = head.substr(modelNameAt, 32);
    header.name = name.substr(0, name.find('\0'));
    // The first version has text where the second has these fields.
    if (header.isSecondVersion()) {
        header.modelCount = std::max(numberAt<std::uint32_t>(head, modelCountAt), 1U);
        header.tableBits = numberAt<std::uint64_t>(head, length64At) != 0 || header.type == ModelType::Flow ? 64 : 32;
        header.dynamic = head[dynamicAt] == 1;
    }
    if (header.type == ModelType::Bundle) {
        header.tableBits = 64;
    }
    return header;
}

/// The size of the whole file according to its header.
std::uint64_t statedSize(std::string_view head, const Header& header)
{
    const std::uint64_t length64 = header.tableBits == 64 ? numberAt<std::uint64_t>(head, length64At) : 0;
    const std::uint64_t length = length64 != 0 ? length64 : numberAt<std::uint32_t>(head, length32At);
    return header.type == ModelType::Bundle ? length : length + headerSize;
}

/// The first `size` bytes of `rest`, which ends where the model does.
Result<std::string> readOfTable(const os::File& file, ByteRange rest, std::uint64_t size)
{
    KS_TRY(bytes, file.readHead(rest, size));
    KS_CHECK(ByteReader(bytes, rest.offset).take(size, Text::tr("partition table")));
    return std::move(bytes);
}

/// Reads the table at `start`, and returns where the next one would begin.
Result<std::uint64_t> readTable(const os::File& file, ByteRange model, std::uint64_t start, Container& container)
{
    const bool wide = container.header.tableBits == 64;
    const std::uint64_t headSize = wide ? 8 : 4;
    const std::uint64_t rowSize = wide ? 24 : 12;
    KS_TRY(countField, readOfTable(file, {start, model.end() - start}, headSize));
    const auto count = numberAt<std::uint32_t>(countField, 0);
    if (count == 0 || count > maxRows) {
        return badInput(Text::tr("the partition table claims %1 rows", count), file.locationAt(start));
    }
    KS_TRY(rows, readOfTable(file, {start + headSize, model.end() - start - headSize}, count * rowSize));
    container.tables.push_back({start, headSize + rows.size()});

    std::uint64_t next = container.tables.back().end();
    const std::uint64_t base = container.header.type == ModelType::Bundle ? model.offset + headerSize : next;
    for (std::size_t at = 0; at < rows.size(); at += rowSize) {
        const std::uint64_t offset =
            wide ? numberAt<std::uint64_t>(rows, at + 8) : numberAt<std::uint32_t>(rows, at + 4);
        const std::uint64_t size =
            wide ? numberAt<std::uint64_t>(rows, at + 16) : numberAt<std::uint32_t>(rows, at + 8);
        // Upstream adds up sizes and ignores offsets; "nano" models pad to 8 bytes, and only offsets show that.
        const bool padded = offset < model.size && base + offset > next && base + offset - next < 16;
        const std::uint64_t begin = std::min(padded ? base + offset : next, model.end());
        const bool cut = size > model.end() - begin;
        container.partitions.push_back({
            .type = PartitionType{numberAt<std::uint32_t>(rows, at)},
            .table = container.tables.size() - 1,
            .range = {begin, cut ? model.end() - begin : size},
            .cut = cut,
        });
        next = container.partitions.back().range.end();
    }
    return next;
}

Result<> readTables(const os::File& file, ByteRange range, Container& container, bool sizeIsRight)
{
    const Header& header = container.header;
    const std::uint32_t count = header.type == ModelType::Bundle ? 1 : header.modelCount;
    if (count > maxTables) {
        return badInput(Text::tr("the header claims %1 models", count), file.locationAt(range.offset + modelCountAt));
    }
    std::uint64_t next = range.offset + headerSize;
    for (std::uint32_t table = 0; table < count; ++table) {
        const auto earlier = std::ssize(container.partitions);
        KS_SET(next, inFile(readTable(file, range, next, container), file.path()));
        const auto cut =
            std::ranges::find_if(container.partitions.begin() + earlier, container.partitions.end(), &Partition::cut);
        if (cut != container.partitions.end()) {
            return badInput(Text::tr("partition %1 runs past the end of the file", cut - container.partitions.begin()),
                file.locationAt(cut->range.offset));
        }
    }
    if (sizeIsRight && range.end() - next >= 8) {
        return badInput(Text::tr("%1 bytes belong to no partition", range.end() - next), file.locationAt(next));
    }
    return {};
}

} // namespace

bool isModelHead(std::string_view head, std::uint64_t fileSize)
{
    const bool bundle = numberAt<std::uint32_t>(head, 0) == 0
        && ModelType{numberAt<std::uint8_t>(head, modelTypeAt)} == ModelType::Bundle
        && numberAt<std::uint64_t>(head, length64At) == fileSize;
    return head.starts_with(fileMagic) || bundle;
}

Container readContainer(const os::File& file, ByteRange range, Problems& problems)
{
    Container container;
    const auto complain = [&](Text message, std::uint64_t offset) {
        problems.push_back({Severity::Error, std::move(message), file.locationAt(range.offset + offset)});
    };
    const auto head = file.readHead(range, headerSize);
    if (!head) {
        problems.push_back(asProblem(head.error()));
        return container;
    }
    if (head->size() < headerSize) {
        complain(Text::tr("the file ends inside the model's header of 256 bytes"), head->size());
        return container;
    }
    if (!isModelHead(*head, range.size)) {
        complain(Text::tr("the model does not start with IMOD"), 0);
    }
    container.header = parseHeader(*head);
    if ((*head)[encryptedAt] != 0) {
        complain(Text::tr("the model is marked as encrypted"), encryptedAt);
    }
    const std::uint64_t stated = statedSize(*head, container.header);
    if (stated != range.size) {
        complain(
            Text::tr("the header says that the model has %1 bytes, but it has %2. It was cut short, or altered by a "
                     "copy in text mode.",
                stated, range.size),
            container.header.tableBits == 64 ? length64At : length32At);
    }
    if (auto read = readTables(file, range, container, stated == range.size); !read) {
        problems.push_back(asProblem(read.error()));
    }
    return container;
}

std::string_view partitionName(PartitionType type, ModelType model)
{
    static const std::map<std::uint32_t, std::string_view> names{{0, "MODEL_DEF"}, {1, "WEIGHTS_DATA"},
        {2, "TASK_INFO"}, {3, "TBE_KERNELS"}, {4, "CUST_AICPU_KERNELS"}, {5, "SO_BINS"}, {6, "FLOW_MODEL"},
        {7, "FLOW_SUBMODEL"}, {8, "MODEL_INOUT_INFO"}, {9, "STATIC_TASK_DESC"}, {10, "DYNAMIC_TASK_DESC"},
        {11, "TASK_PARAM"}, {12, "TILING_DATA"}, {20, "PRE_MODEL_DESC"}, {21, "PRE_MODEL_SQE"}, {22, "PRE_KERNEL_ARGS"},
        {23, "PRE_MODEL_DESC_EXTEND"}, {24, "BUNDLE_MODEL_INFO"}, {25, "BUNDLE_MODEL_VAR_INFO"}, {26, "CUSTOM_OPS"}};
    // CANN 5.20 used 6 for what is now 8.
    const bool renumbered = type == PartitionType::FlowModel && model != ModelType::Flow;
    const auto found = names.find(renumbered ? 8 : static_cast<std::uint32_t>(type));
    return found != names.end() ? found->second : "";
}

} // namespace ks::artifacts::om
