#pragma once

#include "core/artifacts/pack/binary_resources.h"
#include "core/descriptor/descriptor.h"
#include "core/os/file.h"

#include <array>

namespace ks::artifacts {

/// A block count or workspace size that tiling decides.
constexpr std::int64_t setAtLaunch = -1;

enum class PackFlavour : std::uint8_t { Ascend, AkgCpu, AkgCuda, Unknown };
enum class Integrity : std::uint8_t { Unchecked, Ok, NoDigest, Mismatch, MissingBinary, Unreadable };
constexpr auto integrityNames =
    std::to_array<std::string_view>({"", "ok", "no_digest", "mismatch", "missing_binary", "unreadable"});

/// One kernel argument. Those with `filled` are set before the launch, to `initValue` if the pack gives one.
struct PackParameter {
    std::int64_t filled = 0;
    std::string dtype;
    descriptor::Value initValue;
};

struct GlobalWorkspace {
    std::int64_t size = 0;
    std::int64_t type = 0;
    bool isOverflow = false;
};

/// One function of a binary that holds one for each tiling key.
struct PackFunction {
    std::string name;
    std::optional<std::uint64_t> tilingKey;
    std::string kernelType;
    std::string taskRation;
    std::string deterministic;
};

enum class Loader : std::uint8_t { Ge, MindSpore };
/// As flags and JSON spell them.
constexpr auto loaderKeys = std::to_array<std::string_view>({"ge", "mindspore"});
constexpr auto loaderNames = std::to_array<std::string_view>({"GE", "MindSpore"});

/// Empty if there is none.
std::string loaderKey(std::optional<Loader> loader);

/// Whether a framework would load the pack: it would if there is no reason against.
struct LoaderVerdict {
    std::vector<Text> refusals;
    /// Keys that the pack has, and whose values it would drop without refusing the pack. Known for MindSpore only.
    std::vector<std::string> ignores;

    bool loads() const { return refusals.empty(); }
};

/// MindSpore's KernelJsonInfo, but with each value as it is written: -1 stays -1 and a ratio stays text.
struct KernelJsonInfo {
    std::string kernelName;
    std::string binFileName;
    std::optional<std::string> binFileSuffix;
    std::string magic;
    std::optional<std::int64_t> blockDim;
    std::string coreType;
    std::string sha256;
    std::int64_t opParaSize = 0;
    std::vector<PackParameter> parameters;
    std::vector<std::int64_t> workspaces;
    std::vector<std::int64_t> workspacesType;
    GlobalWorkspace globalWorkspace;
    bool hasKernelList = false;
    std::vector<PackFunction> kernelList;
    std::string taskRation;
    std::int64_t kbHit = 0;
    std::int64_t batchBindOnly = 0;
    std::int64_t modeInArgsFirstField = 0;
    std::vector<std::vector<std::int64_t>> argsRemap;
    /// Every other key, and any of the above that has the wrong type, with its value as JSON text.
    std::vector<std::pair<std::string, std::string>> otherKeys;
};

/// What a TBE `.info` file says of the request, beside the operator. Each can be empty.
struct PackOrigin {
    std::string chip;
    std::string device;
    /// The layer that first asked for it.
    std::string layer;
};

/// One JSON file and the binary beside it.
struct Pack {
    Path path;
    PackFlavour flavour = PackFlavour::Unknown;
    KernelJsonInfo info;
    /// The binary that was found, or else the first name that was tried.
    std::string binaryName;
    std::optional<os::FileStamp> binary;
    std::string binarySha256; ///< empty until hashed
    Integrity integrity = Integrity::Unchecked;
    LoaderVerdict ge;
    LoaderVerdict mindSpore;
    /// From `supportInfo` or the `.info` file. Shared, so that the many packs without one stay small.
    std::shared_ptr<const descriptor::Entry> entry;
    std::shared_ptr<const PackOrigin> origin;
    /// Of the binary's .text section, if that was asked for. Files never repeat, as each holds its kernel's name.
    std::string codeSha256;

    Path binaryPath() const { return path.parent() / binaryName; }
    const LoaderVerdict& verdictOf(Loader loader) const { return loader == Loader::Ge ? ge : mindSpore; }
    /// Whether a framework that it could be meant for refuses it. AKG's packs are never meant for GE.
    bool isRefused() const
    {
        return !mindSpore.loads() || (!ge.loads() && flavour != PackFlavour::AkgCpu && flavour != PackFlavour::AkgCuda);
    }
};

bool isPackJson(const text::Json& json);
/// Whether the file lies where Jupyter keeps its copies of edited files. No loader opens those.
bool isEditorsCopy(const Path& path);

struct PackOptions {
    bool hash = false;
    /// False when the caller has seen that there is no `.info` file, which saves looking.
    bool mayHaveInfo = true;
    bool hashCode = false;
    BinaryMeter meter = nullptr;
};

Pack readPack(const Path& path, const text::Json& json, PackOptions options, const Task& task, Problems& problems);

} // namespace ks::artifacts
