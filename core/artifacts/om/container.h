#pragma once

#include "core/os/file.h"

namespace ks::artifacts::om {

constexpr std::uint64_t headerSize = 256;
constexpr std::string_view fileMagic = "IMOD";

/// Where the header's fields start.
constexpr std::size_t versionAt = 8;
constexpr std::size_t checksumAt = 12;
constexpr std::size_t length32At = 76;
constexpr std::size_t encryptedAt = 80;
constexpr std::size_t checksumFlagAt = 81;
constexpr std::size_t modelTypeAt = 82;
constexpr std::size_t modelNameAt = 84;
constexpr std::size_t modelCountAt = 156;
constexpr std::size_t length64At = 184;
constexpr std::size_t dynamicAt = 193;

/// The partition types that are decoded. Any other number is shown as bytes.
enum class PartitionType : std::uint32_t {
    ModelDef = 0,
    Weights = 1,
    Tasks = 2,
    TbeKernels = 3,
    AiCpuKernels = 4,
    Libraries = 5,
    FlowModel = 6,
    FlowSubmodel = 7,
    BundledModel = 24,
};

enum class ModelType : std::uint8_t { Ordinary = 0, Flow = 3, Bundle = 5 };

struct Header {
    std::uint32_t version = 0;
    ModelType type = ModelType::Ordinary;
    std::string name;
    std::uint32_t modelCount = 1;
    int tableBits = 32;
    bool dynamic = false;

    bool isSecondVersion() const { return version >= 0x20000000; }
};

struct Partition {
    PartitionType type = PartitionType::ModelDef;
    std::size_t table = 0;
    ByteRange range; ///< from the start of the file
    bool cut = false; ///< the file ends before it does, and `range` is the part that is there
    bool decoded = false; ///< the model's reader has made operators, items or a nested model of its bytes
};

/// The header and partition tables of an .om file.
struct Container {
    Header header;
    std::vector<ByteRange> tables;
    std::vector<Partition> partitions;
};

/// Whether the first headerSize bytes are those of a model. A bundle has no magic.
bool isModelHead(std::string_view head, std::uint64_t fileSize);

Container readContainer(const os::File& file, ByteRange range, Problems& problems);

/// Upstream's name for the type, or nothing.
std::string_view partitionName(PartitionType type, ModelType model);

} // namespace ks::artifacts::om
