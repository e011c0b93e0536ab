#include "core/artifacts/artifact.h"

#include "core/os/sha256.h"

namespace ks::artifacts {
namespace {

class UnreadableContent final : public ContentOf<Path> {
public:
    using ContentOf::ContentOf;

    const Path& path() const override { return data(); }
    std::uint64_t size() const override { return 0; }
    const os::FileSlice* bytes() const override { return nullptr; }
    present::Cell summary() const override { return {}; }
    present::Facts facts() const override { return {}; }
    present::Report report() const override { return {Text::tr("Nothing could be read")}; }
    void addJson(text::JsonOut& /*json*/) const override {}
    std::vector<PayloadRef> payloads() const override { return {}; }
    std::vector<descriptor::Entry> entries() const override { return {}; }

    Result<std::vector<DiffItem>> diffItems(const std::string& name, const Task& task) const override
    {
        const std::string digest = os::sha256OfFile(path(), task).value_or("");
        return std::vector{DiffItem{.name = name, .fields = {{"unreadable.sha256", digest}}}};
    }
};

} // namespace

Artifact unreadableArtifact(const Path& path, Problem why)
{
    return {.content = std::make_shared<UnreadableContent>(path), .problems = {std::move(why)}};
}

std::vector<descriptor::Entry> entriesOf(const Artifact& artifact)
{
    return artifact.content->entries();
}

std::vector<PayloadRef> payloadsOf(const Artifact& artifact)
{
    std::vector<PayloadRef> payloads = artifact.content->payloads();
    std::ranges::stable_sort(payloads, {}, [](const PayloadRef& payload) { return payload.slice.range.offset; });
    return payloads;
}

} // namespace ks::artifacts
