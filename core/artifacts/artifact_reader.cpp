#include "core/artifacts/artifact_reader.h"

#include "core/artifacts/elf/elf_file.h"
#include "core/base/strings.h"
#include "core/text/text_codec.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

std::string headOf(const os::File& file)
{
    return file.readHead({0, file.size()}, om::headerSize).value_or("");
}

bool hasBinaryBeside(const Path& json)
{
    return std::ranges::any_of(std::array{".o", ".so", ".ptx"},
        [&](const char* suffix) { return os::stampOf(json.withExtension(suffix)).has_value(); });
}

Artifact packArtifact(const Path& path, const text::Json& json, PackOptions options, const Task& task)
{
    Artifact artifact;
    artifact.content = readPack(path, json, options, task, artifact.problems);
    return artifact;
}

Result<Artifact> readNamedPack(const Path& path, const ReadOptions& options, const Task& task)
{
    const auto json = text::readJsonFile(path);
    if (!json) {
        if (hasBinaryBeside(path)) {
            return Artifact{Unreadable{path}, {asProblem(json.error())}};
        }
        return Failure(json.error());
    }
    if (!isPackJson(*json)) {
        return badInput(Text::tr("this JSON is not a kernel pack: it has no kernelName and no binFileName"), {path});
    }
    return packArtifact(path, *json, {.hash = options.hash}, task);
}

Result<Artifact> readBinary(const os::File& file, ArtifactKind kind, bool hash, const Task& task)
{
    Artifact artifact;
    if (kind == ArtifactKind::Model) {
        KS_SET(artifact.content, om::readModel(file, hash, task, artifact.problems));
        return artifact;
    }
    Store store = readStore(file, {0, file.size()},
        kind == ArtifactKind::SoStore ? StoreKind::Libraries : StoreKind::Kernels, artifact.problems);
    if (hash) {
        KS_CHECK(hashItems(file, store.items, task));
    }
    artifact.content = std::move(store);
    return artifact;
}

} // namespace

std::optional<ArtifactKind> sniffBinary(const os::File& file)
{
    const std::string head = headOf(file);
    if (om::isModelHead(head, file.size())) {
        return ArtifactKind::Model;
    }
    if (numberAt<std::uint32_t>(head, 0) == storeItemMagic) {
        return ArtifactKind::KernelStore;
    }
    if (numberAt<std::uint32_t>(head, 4) == storeItemMagic || head == std::string(4, '\0')) {
        return ArtifactKind::SoStore;
    }
    return std::nullopt;
}

bool startsLikeJson(const os::File& file)
{
    const std::string text = text::decodeText(file.readHead({0, file.size()}, 4096).value_or(""));
    return trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
}

std::optional<Text> describeForeign(const os::File& file)
{
    const std::string head = headOf(file);
    if (head.empty()) {
        return Text::tr("the file is empty");
    }
    if (head.starts_with("PICO")) {
        return Text::tr("this is a PICO model for the SVP NPU of HiSilicon camera chips, another format than "
                        "Ascend's .om; Kernelscope does not read it");
    }
    if (head.starts_with("PK")) {
        return Text::tr("this is a ZIP archive, as OM2 models are; Kernelscope does not read it, but unzip does");
    }
    if (head.starts_with("version https://git-lfs")) {
        return Text::tr("this is a Git LFS pointer, not the file itself; run git lfs pull");
    }
    if (isElf(head)) {
        return Text::tr("this is a bare ELF binary; name its pack's .json file, or show it with the payload command");
    }
    return std::nullopt;
}

Result<Artifact> readArtifact(const Path& path, const ReadOptions& options, const Task& task)
{
    KS_TRY(file, os::File::open(path));
    const auto kind = options.as ? options.as : sniffBinary(file);
    if (kind && kind != ArtifactKind::Pack) {
        return readBinary(file, *kind, options.hash, task);
    }
    if (kind || startsLikeJson(file) || path.extension() == ".json") {
        return readNamedPack(path, options, task);
    }
    return badInput(describeForeign(file).value_or(
                        Text::tr("this is not a kernel pack, a so-store, a kernel store or an .om model")),
        {path});
}

std::optional<Artifact> readPossiblePack(const Path& path, PackOptions options, const Task& task)
{
    const auto json = text::readJsonFile(path);
    if (json) {
        return isPackJson(*json) ? std::optional(packArtifact(path, *json, options, task)) : std::nullopt;
    }
    if (hasBinaryBeside(path)) {
        return Artifact{Unreadable{path}, {asProblem(json.error())}};
    }
    return std::nullopt;
}

} // namespace ks::artifacts
