#include "core/artifacts/triton/triton_content.h"

#include "core/artifacts/triton/triton_report.h"
#include "core/base/strings.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

class TritonContent final : public ContentOf<TritonPack> {
public:
    using ContentOf::ContentOf;

    const Path& path() const override { return data().path; }
    std::uint64_t size() const override { return data().binary.value_or(os::FileStamp()).size; }
    const os::FileSlice* bytes() const override { return nullptr; }
    Path binaryBeside() const override { return data().binaryPath; }
    present::Cell summary() const override { return data().name; }
    present::Facts facts() const override { return tritonFacts(data()); }
    present::Report report() const override { return tritonReport(data()); }
    std::vector<descriptor::Entry> entries() const override { return {}; }

    void addJson(text::JsonOut& json) const override
    {
        const TritonPack& pack = data();
        json["flavour"] = "triton";
        json["kernel_name"] = pack.name;
        if (pack.integrity != Integrity::Unchecked) {
            json["integrity"] = nameAt(pack.integrity, integrityNames);
        }
        json["binary"] = pack.binary ? text::JsonOut{{"name", pack.binaryPath.fileName()}, {"size", pack.binary->size},
                                           {"sha256", text::textOrNull(pack.binarySha256)}}
                                     : text::JsonOut();
        text::JsonOut stages = text::JsonOut::array();
        for (const os::FileSlice& stage : pack.stages) {
            stages.push_back(stage.path);
        }
        json["triton"] = {{"backend", pack.target.backend}, {"arch", pack.target.arch},
            {"num_warps", text::valueOrNull(pack.warps)}, {"binary", pack.binaryPath}, {"relocated", pack.isRelocated},
            {"hash", pack.hash}, {"version", text::textOrNull(pack.version)}, {"shared", pack.sharedBytes},
            {"ir", std::move(stages)},
            {"registers", pack.resources ? text::JsonOut(pack.resources->registers) : text::JsonOut()},
            {"occupancy", pack.resources ? text::valueOrNull(pack.resources->occupancy) : text::JsonOut()}};
    }

    std::vector<PayloadRef> payloads() const override
    {
        const TritonPack& pack = data();
        if (!pack.binary) {
            return {};
        }
        PayloadRef binary = payloadOfFile({pack.binaryPath, *pack.binary, {0, pack.binary->size}});
        binary.item.sha256 = pack.binarySha256;
        return {binary};
    }

    Result<std::vector<DiffItem>> diffItems(const std::string& name, const Task& /*task*/) const override
    {
        DiffItem item{.kind = DiffItemKind::Pack, .name = name};
        KS_TRY(json, text::readJsonFile(path()));
        flatten(text::outlineOf(json), "", item.fields);
        if (data().binary) {
            item.fields["binary.sha256"] = data().binarySha256;
            item.fields["binary.size"] = std::to_string(size());
        }
        return std::vector{item};
    }

    std::vector<text::OutlineNode> metadata() const override
    {
        const auto json = text::readJsonFile(path());
        return json ? std::vector{text::outlineOf(*json, path().fileName().utf8())} : std::vector<text::OutlineNode>();
    }
};

} // namespace

std::shared_ptr<const ArtifactContent> tritonContent(TritonPack pack)
{
    return std::make_shared<TritonContent>(std::move(pack));
}

PayloadRef payloadOfFile(const os::FileSlice& file)
{
    return {.item = {.name = file.path.fileName().utf8(), .payload = file.range}, .slice = file};
}

} // namespace ks::artifacts
