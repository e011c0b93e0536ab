#include "core/artifacts/artifact_json.h"
#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/artifact_report.h"
#include "core/artifacts/diff/diff.h"
#include "core/artifacts/om/model.h"
#include "core/artifacts/om/model_format.h"
#include "core/artifacts/payload/payload.h"
#include "core/artifacts/store/store_editing.h"
#include "core/artifacts/store/store_format.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

namespace ks::fuzz {
namespace {

bool liesWithin(ByteRange range, std::uint64_t size)
{
    return range.offset <= size && range.size <= size - range.offset;
}

void showPayload(const artifacts::PayloadRef& location)
{
    const auto payload = artifacts::readPayload(location.item.name, location.slice);
    require(succeeded(payload), "a listed payload can be read");
    show(artifacts::report(std::make_shared<const artifacts::Payload>(*payload)));
    show(artifacts::toJson(*payload));
    artifacts::fieldsIn(*payload, location.slice.range);
}

/// Null if the file is refused.
artifacts::ArtifactPtr inspect(const Path& path, const artifacts::ArtifactFormat* as)
{
    auto read = artifacts::readArtifact(path, {.hash = true, .as = as}, {});
    if (!succeeded(read)) {
        return nullptr;
    }
    auto artifact = std::make_shared<const artifacts::Artifact>(std::move(*read));
    show(artifacts::artifactReport(artifact));
    if (!artifact->format) {
        require(artifact->damaged(), "an unreadable file is damaged");
        return artifact;
    }
    show(artifacts::toJson(*artifact));
    artifact->content->metadata();
    artifacts::entriesOf(*artifact);
    for (const artifacts::ByteField& field : artifact->content->fieldsIn({0, artifact->size()})) {
        require(field.range.offset < artifact->size(), "a field starts in its file", field.name.english());
    }
    const std::vector<artifacts::PayloadRef> payloads = artifacts::payloadsOf(*artifact);
    for (const artifacts::PayloadRef& payload : payloads) {
        require(liesWithin(payload.slice.range, payload.slice.stamp.size), "a payload lies in its file");
    }
    if (!payloads.empty()) {
        showPayload(payloads.back());
    }
    if (const auto diff = artifacts::diff({path, path, as}, {}); succeeded(diff)) {
        require(diff->changes.empty(), "a file does not differ from itself");
    }
    return artifact;
}

void checkCopy(const artifacts::Artifact& artifact, std::string_view bytes)
{
    require(artifact.as<artifacts::Store>()->upstreamAccepts, "upstream accepts a sound store");
    const Path copy = scratchFolder() / "copy";
    if (succeeded(artifacts::editableDraft(artifact).and_then(
            [&](const auto& draft) { return artifacts::saveStore(draft, copy, {}); }))) {
        require(os::readFile(copy, bytes.size()).value_or("") == bytes, "a sound store is saved as it was read");
    }
}

std::string_view takeUntilZero(std::string_view& rest)
{
    const std::string_view part = rest.substr(0, rest.find('\0'));
    rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    return part;
}

} // namespace

void packs(std::string_view input)
{
    const Path path = writeScratch("k.json", takeUntilZero(input));
    writeScratch("k.info", takeUntilZero(input));
    for (const char* name : {"k.o", "k.so", "k.ptx"}) {
        writeScratch(name, input);
    }
    inspect(path, {});
}

void stores(std::string_view input)
{
    const Path path = writeScratch("store", input);
    for (const artifacts::ArtifactFormat* kind : {&artifacts::soStoreFormat(), &artifacts::kernelStoreFormat()}) {
        const artifacts::ArtifactPtr artifact = inspect(path, kind);
        require(artifact != nullptr, "a damaged store still opens");
        if (!artifact->damaged()) {
            checkCopy(*artifact, input);
        }
    }
}

void models(std::string_view input)
{
    const artifacts::ArtifactPtr artifact = inspect(writeScratch("model.om", input), &artifacts::modelFormat());
    require(artifact != nullptr, "a damaged model still opens");
    const artifacts::om::Model& model = *artifact->as<artifacts::om::Model>();
    for (const artifacts::om::Partition& partition : model.container.partitions) {
        require(liesWithin(partition.range, input.size()), "a partition lies in its file");
    }
    artifacts::om::singleOpOf(model);
}

} // namespace ks::fuzz
