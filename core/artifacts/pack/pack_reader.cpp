#include "core/artifacts/elf/elf_file.h"
#include "core/artifacts/pack/kernel_json.h"
#include "core/artifacts/pack/loader_rules.h"
#include "core/artifacts/pack/pack_descriptor.h"
#include "core/base/strings.h"
#include "core/os/sha256.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

PackFlavour flavourOf(const KernelJsonInfo& info, const text::Json& json)
{
    if (info.binFileSuffix) {
        return PackFlavour::Ascend;
    }
    if (text::member(json, "objSha256") || text::member(json, "threadNumber")) {
        return PackFlavour::AkgCpu;
    }
    return text::member(json, "blockIdx.x") ? PackFlavour::AkgCuda : PackFlavour::Unknown;
}

void findBinary(Pack& pack)
{
    std::vector<std::string> candidates;
    if (pack.flavour == PackFlavour::Ascend) {
        if (!pack.info.binFileName.empty()) {
            candidates.push_back(pack.info.binFileName + *pack.info.binFileSuffix);
        }
        candidates.push_back(pack.path.stem().utf8() + *pack.info.binFileSuffix);
    }
    candidates.push_back(mindSporeBinaryName(pack));
    std::erase_if(candidates, std::not_fn(isPlainFileName));

    const Path folder = pack.path.parent();
    for (const std::string& name : candidates) {
        pack.binary = os::stampOf(folder / name);
        if (pack.binary) {
            pack.binaryName = name;
            return;
        }
    }
    pack.binaryName = candidates.empty() ? "" : candidates.front();
}

void checkIntegrity(Pack& pack, bool hash, const Task& task, Problems& problems)
{
    const auto report = [&](Severity severity, Text message) {
        problems.push_back({severity, std::move(message), {pack.path}});
    };
    if (!pack.binary) {
        pack.integrity = Integrity::MissingBinary;
        report(hash ? Severity::Error : Severity::Warning, Text::tr("the binary %1 is missing", pack.binaryName));
        return;
    }
    const bool empty = pack.binary->size == 0;
    if (empty) {
        report(Severity::Error, Text::tr("the binary %1 is empty", pack.binaryName));
    }
    if (!hash) {
        return;
    }
    const auto digest = os::sha256OfFile(pack.binaryPath(), task);
    if (!digest) {
        pack.integrity = Integrity::Unreadable;
        report(Severity::Error, digest.error().text());
        return;
    }
    pack.binarySha256 = *digest;
    if (pack.info.sha256.empty()) {
        pack.integrity = Integrity::NoDigest;
        return;
    }
    pack.integrity = *digest == pack.info.sha256 ? Integrity::Ok : Integrity::Mismatch;
    if (pack.integrity == Integrity::Mismatch && !empty) {
        report(Severity::Error,
            Text::tr("the binary is not the one that the pack records: %1 has the SHA-256 %2, not %3", pack.binaryName,
                *digest, pack.info.sha256));
    }
}

void findDescriptor(Pack& pack, const text::Json& json, bool mayHaveInfo, Problems& problems)
{
    const std::string& name = pack.info.kernelName;
    if (const text::Json* support = text::member(json, "supportInfo"); text::member(support, "inputs")) {
        pack.entry = std::make_shared<descriptor::Entry>(
            descriptor::Entry{descriptorFromSupportInfo(*support, name), name, {pack.path}});
    }
    if (!mayHaveInfo) {
        return;
    }
    const Path infoPath = pack.path.withExtension(".info");
    if (!os::stampOf(infoPath)) {
        return;
    }
    const auto info = text::readJsonFile(infoPath);
    if (!info) {
        problems.push_back({Severity::Warning, info.error().message, info.error().location});
        return;
    }
    const text::Json* job = text::member(*info, "job_content");
    if (const text::Json* soc = text::member(job, "SocInfo")) {
        const text::Json* device = text::member(soc, "deviceId");
        pack.origin = std::make_shared<PackOrigin>(
            PackOrigin{.chip = text::asString(text::member(soc, "socVersion")).value_or(""),
                .device = device && device->is_number() ? text::oneLine(*device) : text::asString(device).value_or(""),
                .layer = text::asString(text::member(job, "full_name")).value_or("")});
    }
    if (auto descriptor = pack.entry ? std::nullopt : descriptorFromInfo(*info)) {
        pack.entry = std::make_shared<descriptor::Entry>(descriptor::Entry{std::move(*descriptor), name, {infoPath}});
    }
}

std::string codeDigestOf(const Pack& pack)
{
    constexpr std::uint64_t largestBinary = 256 * os::mebibyte;
    std::string image = os::readFile(pack.binaryPath(), largestBinary).value_or("");
    const std::string_view code = elfSection(image, ".text");
    return code.empty() ? "" : os::sha256(code);
}

} // namespace

std::string loaderKey(std::optional<Loader> loader)
{
    return std::string(loader ? nameAt(*loader, loaderKeys) : "");
}

bool isEditorsCopy(const Path& path)
{
    return path.utf8().starts_with(".ipynb_checkpoints/") || contains(path.utf8(), "/.ipynb_checkpoints/");
}

bool isPackJson(const text::Json& json)
{
    return !text::asString(text::member(json, "kernelName")).value_or("").empty()
        || !text::asString(text::member(json, "binFileName")).value_or("").empty();
}

Pack readPack(const Path& path, const text::Json& json, PackOptions options, const Task& task, Problems& problems)
{
    Pack pack{path};
    std::vector<WrongType> wrongTypes;
    pack.info = parseKernelJson(json, wrongTypes);
    for (const WrongType& wrong : wrongTypes) {
        problems.push_back({Severity::Warning,
            Text::tr(
                "%1 should be %2, but is %3", wrong.key, wrong.expected, abridged(text::oneLine(json[wrong.key]), 80)),
            {path}});
    }
    pack.flavour = flavourOf(pack.info, json);
    if (pack.flavour == PackFlavour::Ascend && !text::member(json, "blockDim")) {
        problems.push_back({Severity::Warning,
            Text::tr("blockDim is missing: GE takes 1, MindSpore takes 0, and MindSpore of 2021 refuses the pack"),
            {path}});
    }
    findBinary(pack);
    checkIntegrity(pack, options.hash, task, problems);
    if (options.hashCode && pack.binary) {
        pack.codeSha256 = codeDigestOf(pack);
    }
    pack.ge = judgeAsGe(pack, json);
    pack.mindSpore = judgeAsMindSpore(pack, json, task);
    findDescriptor(pack, json, options.mayHaveInfo, problems);
    return pack;
}

} // namespace ks::artifacts
