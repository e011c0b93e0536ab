#include "core/artifacts/toy/toy_format.h"

#include "core/artifacts/artifact.h"
#include "core/os/sha256.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

constexpr std::string_view toyMagic = "TOY1";

struct Toy {
    os::FileSlice file;
    StoreItem kernel;
};

class ToyContent final : public ContentOf<Toy> {
public:
    using ContentOf::ContentOf;

    const Path& path() const override { return data().file.path; }
    std::uint64_t size() const override { return data().file.range.size; }
    const os::FileSlice* bytes() const override { return &data().file; }
    present::Cell summary() const override { return "Toy of 1 kernel"; }
    present::Facts facts() const override { return {{Text::tr("Size"), data().kernel.payload.size}}; }
    present::Report report() const override { return {.headline = Text::of(summary().text), .facts = facts()}; }
    void addJson(text::JsonOut& json) const override { json["kernel_size"] = data().kernel.payload.size; }

    std::vector<PayloadRef> payloads() const override
    {
        return {PayloadRef{PayloadRole::Kernel, data().kernel, data().file.at(data().kernel.payload)}};
    }

    std::vector<descriptor::Entry> entries() const override
    {
        return {descriptor::Entry{{.opType = "Toy"}, data().kernel.name, {path()}}};
    }

    Result<std::vector<DiffItem>> diffItems(const std::string& /*name*/, const Task& /*task*/) const override
    {
        const StoreItem& kernel = data().kernel;
        return std::vector{
            DiffItem{.kind = DiffItemKind::Kernel, .name = kernel.name, .fields = {{"sha256", kernel.sha256}}}};
    }
};

class ToyFormat final : public ArtifactFormat {
public:
    std::string_view name() const override { return "toy"; }
    Text title() const override { return Text::of("Toy"); }
    bool recognises(const FileHead& head) const override { return head.bytes.starts_with(toyMagic); }

    Result<Artifact> read(const os::File& file, bool hash, const Task& task) const override
    {
        Artifact artifact{.format = this};
        const std::uint64_t start = std::min<std::uint64_t>(toyMagic.size(), file.size());
        Toy toy{file.whole(), {.name = "kernel", .payload = {start, file.size() - start}}};
        if (toy.kernel.payload.size == 0) {
            artifact.problems.push_back({Severity::Error, Text::of("it holds no kernel"), file.locationAt(start)});
        }
        if (hash) {
            KS_SET(toy.kernel.sha256, os::sha256(file, toy.kernel.payload, task));
        }
        artifact.content = std::make_shared<ToyContent>(std::move(toy));
        return artifact;
    }
};

} // namespace

const ArtifactFormat& toyFormat()
{
    static const ToyFormat format;
    return format;
}

} // namespace ks::artifacts
