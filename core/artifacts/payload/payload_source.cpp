#include "core/artifacts/payload/payload_source.h"

#include "core/artifacts/artifact_reader.h"
#include "core/text/archive.h"

#include <set>

namespace ks::artifacts {
namespace {

PayloadRef wholeFile(const os::File& file)
{
    return {{file.path().fileName().utf8()}, file.whole()};
}

} // namespace

Result<std::vector<PayloadRef>> selectPayloads(const Artifact& artifact, const std::vector<std::string>& names)
{
    std::vector<PayloadRef> all = payloadsOf(artifact);
    if (names.empty()) {
        return all;
    }
    std::vector<StoreItem> items;
    std::ranges::transform(all, std::back_inserter(items), &PayloadRef::item);
    std::set<std::size_t> chosen;
    for (const std::string& name : names) {
        const auto found = findItems(items, name);
        if (found.empty()) {
            return badInput(Text::tr("holds no kernel or library named %1", name), {artifact.path()});
        }
        chosen.insert(found.begin(), found.end());
    }
    std::vector<PayloadRef> selected;
    std::ranges::transform(chosen, std::back_inserter(selected), [&](std::size_t index) { return all[index]; });
    return selected;
}

Result<PayloadRef> findPayload(
    const Path& path, const std::optional<std::string>& name, WithoutName withoutName, const Task& task)
{
    if (!os::exists(path)) {
        KS_CHECK(text::reachThroughArchive(path, task));
    }
    KS_TRY(file, os::File::open(path));
    const bool isArtifact = recogniseFormat(file) || startsLikeJson(file);
    const bool wantsWhole = withoutName == WithoutName::WholeFile && recogniseFormat(file);
    if (!name && (!isArtifact || wantsWhole)) {
        return wholeFile(file);
    }
    KS_TRY(artifact, readArtifact(path, {}, task));
    KS_TRY(payloads, selectPayloads(artifact, name ? std::vector{*name} : std::vector<std::string>()));
    if (payloads.empty()) {
        return badInput(Text::tr("holds no kernel or library that can be read"), {path});
    }
    if (payloads.size() > 1) {
        return badInput(
            Text::tr("%1 kernels or libraries fit; name one as NAME, VENDOR/NAME or #NUMBER", payloads.size()), {path});
    }
    return payloads.front();
}

Result<PayloadRef> payloadAt(const Path& path, const std::string& name, std::uint64_t offset, const Task& task)
{
    if (!os::exists(path)) {
        KS_CHECK(text::reachThroughArchive(path, task));
    }
    KS_TRY(file, os::File::open(path));
    if (offset == 0) {
        return wholeFile(file);
    }
    KS_TRY(artifact, readArtifact(path, {}, task));
    std::vector<PayloadRef> payloads = payloadsOf(artifact);
    std::erase_if(payloads, [&](const PayloadRef& each) { return each.item.name != name; });
    if (payloads.empty()) {
        return badInput(Text::tr("holds no kernel or library named %1", name), {path});
    }
    // In a rebuilt file it has moved, but keeps its name.
    const auto exact =
        std::ranges::find(payloads, offset, [](const PayloadRef& each) { return each.slice.range.offset; });
    return exact != payloads.end() ? *exact : payloads.front();
}

} // namespace ks::artifacts
