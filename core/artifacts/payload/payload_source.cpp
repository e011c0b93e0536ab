#include "core/artifacts/payload/payload_source.h"

#include "core/artifacts/artifact_reader.h"

namespace ks::artifacts {
namespace {

PayloadRef wholeFile(const os::File& file)
{
    return {PayloadRole::Kernel, {file.path().fileName().utf8()}, file.whole()};
}

} // namespace

Result<PayloadRef> findPayload(const Path& path, const std::optional<std::string>& name, bool orWhole, const Task& task)
{
    KS_TRY(file, os::File::open(path));
    if (!name && (sniffBinary(file) ? orWhole : !startsLikeJson(file))) {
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
