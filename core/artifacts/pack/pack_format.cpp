#include "core/artifacts/pack/pack_format.h"

#include "core/artifacts/pack/pack_json.h"
#include "core/artifacts/pack/pack_report.h"
#include "core/artifacts/triton/triton_content.h"
#include "core/os/sha256.h"

#include <nlohmann/json.hpp>
#include <set>

namespace ks::artifacts {
namespace {

/// Without the numbers of the compile job, and the values that only repeat the kernel's name.
void addInfoFields(const Pack& pack, DiffItem::Fields& fields)
{
    const Path path = pack.path.withExtension(".info");
    if (!os::stampOf(path)) {
        return;
    }
    const auto json = text::readJsonFile(path);
    if (!json) {
        fields["info.sha256"] = os::sha256OfFile(path, {}).value_or("");
        return;
    }
    DiffItem::Fields leaves;
    flatten(text::outlineOf(*json), "info", leaves);
    const std::set<std::string> ownNames{
        '"' + pack.info.kernelName + '"', '"' + pack.info.binFileName + '"', '"' + pack.path.stem().utf8() + '"'};
    for (auto& [key, value] : leaves) {
        if (key != "info.job_id" && key != "info.source_id" && (value == R"("")" || !ownNames.contains(value))) {
            fields[key] = std::move(value);
        }
    }
}

class PackContent final : public ContentOf<Pack> {
public:
    using ContentOf::ContentOf;

    const Path& path() const override { return data().path; }
    std::uint64_t size() const override { return data().binary.value_or(os::FileStamp()).size; }
    const os::FileSlice* bytes() const override { return nullptr; }
    Path binaryBeside() const override { return data().binaryPath(); }
    present::Cell summary() const override { return data().info.kernelName; }
    present::Facts facts() const override { return packFacts(data()); }
    present::Report report() const override { return packReport(sharedData()); }
    void addJson(text::JsonOut& json) const override { addPackJson(json, data()); }

    std::vector<PayloadRef> payloads() const override
    {
        const Pack& pack = data();
        if (!pack.binary) {
            return {};
        }
        const ByteRange whole{0, pack.binary->size};
        return {PayloadRef{
            .item = {.name = pack.binaryName, .payload = whole, .sha256 = pack.binarySha256},
            .slice = {pack.binaryPath(), *pack.binary, whole},
        }};
    }

    std::vector<descriptor::Entry> entries() const override
    {
        if (!data().entry || isEditorsCopy(path())) {
            return {};
        }
        return {*data().entry};
    }

    /// The JSON, the .info file and the binary together are one item.
    Result<std::vector<DiffItem>> diffItems(const std::string& name, const Task& /*task*/) const override
    {
        const Pack& pack = data();
        std::vector<DiffItem> items;
        DiffItem& item = items.emplace_back(DiffItem{.kind = DiffItemKind::Pack, .name = name});
        KS_TRY(json, text::readJsonFile(pack.path));
        flatten(text::outlineOf(json), "", item.fields);
        addInfoFields(pack, item.fields);
        if (pack.binary) {
            item.fields["binary.sha256"] = pack.binarySha256;
            item.fields["binary.size"] = std::to_string(pack.binary->size);
        }
        if (pack.entry) {
            setDescriptor(item, pack.entry->descriptor);
        }
        return items;
    }

    std::vector<text::OutlineNode> metadata() const override
    {
        std::vector<text::OutlineNode> nodes;
        // The reader has already reported a file that does not parse.
        for (const Path& file : {path(), path().withExtension(".info")}) {
            if (const auto json = text::readJsonFile(file)) {
                nodes.push_back(text::outlineOf(*json, file.fileName().utf8()));
            }
        }
        return nodes;
    }
};

bool hasBinaryBeside(const Path& json)
{
    return std::ranges::any_of(std::array{".o", ".so", ".ptx", ".cubin", ".hsaco", ".npubin"},
        [&](const char* suffix) { return os::stampOf(json.withExtension(suffix)).has_value(); });
}

Result<Artifact> readPackAsItIs(const Path& path, PackOptions options, const Task& task)
{
    const auto json = text::readJsonFile(path);
    if (!json) {
        if (hasBinaryBeside(path)) {
            return unreadableArtifact(path, asProblem(json.error()));
        }
        return Failure(json.error());
    }
    if (!isPackJson(*json) && isTritonPackJson(*json)) {
        Artifact artifact{.format = &packFormat()};
        artifact.content = tritonContent(readTritonPack(path, *json, options, task, artifact.problems));
        return artifact;
    }
    if (!isPackJson(*json)) {
        return badInput(Text::tr("this JSON is not a kernel pack: it has no kernelName and no binFileName"), {path});
    }
    Artifact artifact{.format = &packFormat()};
    artifact.content = std::make_shared<PackContent>(readPack(path, *json, options, task, artifact.problems));
    return artifact;
}

class PackFormat final : public ArtifactFormat {
public:
    std::string_view name() const override { return "pack"; }
    Text title() const override { return Text::tr("Kernel pack"); }
    /// Its keys can lie anywhere in the file, so JSON that no format recognises is tried as a pack.
    bool recognises(const FileHead& /*head*/) const override { return false; }

    Result<Artifact> read(const os::File& file, bool hash, const Task& task) const override
    {
        return readPackFile(file.path(), {.hash = hash}, task);
    }
};

} // namespace

const ArtifactFormat& packFormat()
{
    static const PackFormat format;
    return format;
}

Result<Artifact> readPackFile(const Path& path, PackOptions options, const Task& task)
{
    KS_TRY(artifact, readPackAsItIs(path, options, task));
    if (isEditorsCopy(path)) {
        artifact.problems = {
            {Severity::Note, Text::tr("this is an editor's copy of a pack; no loader opens it"), {path}}};
    }
    return std::move(artifact);
}

std::optional<Artifact> readPossiblePack(const Path& path, PackOptions options, const Task& task)
{
    auto artifact = readPackFile(path, options, task);
    if (!artifact) {
        return std::nullopt;
    }
    return std::move(*artifact);
}

bool countsAsPack(const Artifact& artifact)
{
    return artifact.format == &packFormat() || (!artifact.format && artifact.path().extension() == ".json");
}

} // namespace ks::artifacts
