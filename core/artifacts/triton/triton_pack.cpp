#include "core/artifacts/triton/triton_pack.h"

#include "core/base/strings.h"
#include "core/os/sha256.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

namespace ks::artifacts {
namespace {

constexpr std::array tritonStages{
    ".source", ".ttir", ".ttgir", ".llir", ".ptx", ".amdgcn", ".ttadapter", ".mlirbc", ".bcmlir"};
constexpr std::array tritonBinaries{".cubin", ".hsaco", ".npubin"};

/// What the compiler has found out, and so is not in the key; and what the pack has members for.
bool isNoTritonOption(std::string_view key)
{
    constexpr auto keys = std::to_array<std::string_view>(
        {"hash", "name", "target", "arch", "triton_version", "shared", "tmem_size", "tensordesc_meta", "kernel_name",
            "mix_mode", "parallel_mode", "tensor_kinds", "required_ub_bits", "bitcodes"});
    return std::ranges::count(keys, key) > 0 || contains(key, "_scratch_");
}

void readTritonMetadata(TritonPack& pack, const text::Json& json)
{
    const text::Json* target = text::member(json, "target");
    const text::Json* arch = text::member(target, "arch");
    pack.name = text::asString(text::member(json, "name")).value_or("");
    pack.hash = text::asString(text::member(json, "hash")).value_or("");
    pack.target = {text::asString(text::member(target, "backend")).value_or(""),
        text::asString(arch).value_or(arch ? text::oneLine(*arch) : "")};
    pack.version = text::asString(text::member(json, "triton_version")).value_or("");
    pack.warps = text::asInteger(text::member(json, "num_warps"));
    pack.sharedBytes = static_cast<std::uint64_t>(
        std::max<std::int64_t>(text::asInteger(text::member(json, "shared")).value_or(0), 0));
    for (const auto& [key, value] : json.items()) {
        if (!isNoTritonOption(key)) {
            (uppered(key) == key ? pack.environment : pack.options)[key] = text::oneLine(value);
        }
    }
}

void findTritonBinary(TritonPack& pack, bool hash, const Task& task, Problems& problems)
{
    const std::string& backend = pack.target.backend;
    const char* ofGpu = backend == "hip" ? ".hsaco" : ".cubin";
    pack.binaryPath = pack.path.withExtension(backend == "npu" ? ".npubin" : ofGpu);
    pack.binary = os::stampOf(pack.binaryPath);
    // Other back ends have suffixes of their own.
    for (const char* suffix : {".cubin", ".hsaco", ".npubin", ".zebin", ".spv", ".so"}) {
        if (const auto other = pack.binary ? std::nullopt : os::stampOf(pack.path.withExtension(suffix))) {
            pack.binaryPath = pack.path.withExtension(suffix);
            pack.binary = other;
        }
    }
    if (!pack.binary) {
        pack.integrity = Integrity::MissingBinary;
        problems.push_back({hash ? Severity::Error : Severity::Warning,
            Text::tr("the binary %1 is missing", pack.binaryPath.fileName()), {pack.path}});
        return;
    }
    if (pack.binary->size == 0) {
        problems.push_back(
            {Severity::Error, Text::tr("the binary %1 is empty", pack.binaryPath.fileName()), {pack.path}});
    }
    if (hash) {
        const auto digest = os::sha256OfFile(pack.binaryPath, task);
        pack.binarySha256 = digest.value_or("");
        pack.integrity = digest ? Integrity::NoDigest : Integrity::Unreadable;
        if (!digest) {
            problems.push_back({Severity::Error, digest.error().text(), {pack.path}});
        }
    }
}

void readTritonIndex(TritonPack& pack, Problems& problems)
{
    const Path folder = pack.path.parent();
    const Path index = folder / ("__grp__" + pack.path.fileName().utf8());
    const auto stamp = os::stampOf(index);
    if (!stamp) {
        return;
    }
    const auto json = text::readJsonFile(index);
    const text::Json* children = json ? text::member(*json, "child_paths") : nullptr;
    if (!children || !children->is_object()) {
        problems.push_back({Severity::Warning,
            json ? Text::tr("this index has no child_paths, so Triton would compile its kernel again")
                 : json.error().message,
            json ? SourceLocation{index} : json.error().location});
        return;
    }
    std::set<Path> named;
    for (const text::Json& child : *children) {
        named.insert(index.onSameMachine(text::asString(&child).value_or("")).parent());
    }
    // Only a folder of the same name is asked whether it is this one under another path, as through a link.
    const Path own = os::resolvedPath(folder.empty() ? "." : folder);
    pack.isRelocated = std::ranges::any_of(named, [&](const Path& each) {
        return each != own && (each.fileName() != own.fileName() || !os::isSameFile(each, own));
    });

    constexpr std::int64_t shortestNs = 1'000'000;
    constexpr std::int64_t longestNs = 3'600'000'000'000;
    const std::int64_t writingNs = pack.stages.empty() ? 0 : stamp->modifiedNs - pack.stages.front().stamp.modifiedNs;
    if (!pack.isRelocated && writingNs >= shortestNs && writingNs <= longestNs) {
        pack.writingNs = writingNs;
    }
}

} // namespace

const os::FileSlice* TritonPack::stage(std::string_view suffix) const
{
    const auto found =
        std::ranges::find_if(stages, [&](const os::FileSlice& each) { return each.path.utf8().ends_with(suffix); });
    return found != stages.end() ? &*found : nullptr;
}

bool isTritonPackJson(const text::Json& json)
{
    const text::Json* target = text::member(json, "target");
    return text::asString(text::member(json, "hash")) && text::asString(text::member(json, "name")) && target
        && target->is_object();
}

bool isTritonStageName(std::string_view name)
{
    return std::ranges::any_of(tritonStages, [&](const char* suffix) { return name.ends_with(suffix); });
}

bool isTritonBinaryName(std::string_view name)
{
    return std::ranges::any_of(tritonBinaries, [&](const char* suffix) { return name.ends_with(suffix); });
}

TritonPack readTritonPack(
    const Path& path, const text::Json& json, PackOptions options, const Task& task, Problems& problems)
{
    TritonPack pack{.path = path, .modifiedNs = os::stampOf(path).value_or(os::FileStamp()).modifiedNs};
    readTritonMetadata(pack, json);
    for (const char* suffix : tritonStages) {
        if (const auto stamp = os::stampOf(path.withExtension(suffix))) {
            pack.stages.push_back({path.withExtension(suffix), *stamp, {0, stamp->size}});
        }
    }
    findTritonBinary(pack, options.hash, task, problems);
    readTritonIndex(pack, problems);
    if (options.meter && pack.binary) {
        pack.resources = options.meter(pack.binaryPath);
    }
    return pack;
}

} // namespace ks::artifacts
