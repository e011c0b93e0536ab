#include "core/artifacts/store/store_jobs.h"

#include "core/artifacts/om/library_editing.h"
#include "core/artifacts/om/model_format.h"
#include "core/present/problem_json.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

Result<StoreDraft> readDraft(const Path& store, const Task& task)
{
    return readArtifact(store, {}, task).and_then(editableDraft);
}

} // namespace

Result<StoreResult> writeStore(const StoreDraft& draft, const Path& output, const Task& task)
{
    StoreResult result{output, draft.items.size()};
    if (!draft.intoModel) {
        KS_CHECK(saveStore(draft, output, task));
        return result;
    }
    KS_TRY(original, readArtifact(draft.original, {.as = &modelFormat()}, task));
    KS_CHECK(editableDraft(original));
    KS_SET(result.warnings, om::saveWithLibraries(*original.as<om::Model>(), draft, output, task));
    return result;
}

Result<StoreResult> buildStore(const StoreBuildRequest& request, const Task& task)
{
    KS_TRY(draft, readManifest(request.manifest, request.kind));
    return writeStore(draft, request.output, task);
}

Result<StoreResult> addToStore(const StoreAddRequest& request, const Task& task)
{
    if (request.properties.name && request.files.size() > 1) {
        return fail(ErrorKind::Usage, Text::tr("--name goes with one file only"));
    }
    KS_TRY(draft, readDraft(request.store, task));
    KS_CHECK(addFiles(draft, request.files, request.properties));
    return writeStore(draft, request.output, task);
}

Result<StoreResult> replaceInStore(const StoreReplaceRequest& request, const Task& task)
{
    KS_TRY(draft, readDraft(request.store, task));
    KS_TRY(index, findOneItem(draft, request.name));
    KS_CHECK(replacePayload(draft, index, request.file));
    return writeStore(draft, request.output, task);
}

Result<StoreResult> removeFromStore(const StoreRemoveRequest& request, const Task& task)
{
    KS_TRY(draft, readDraft(request.store, task));
    std::set<std::size_t> indices;
    for (const std::string& name : request.names) {
        KS_TRY(index, findOneItem(draft, name));
        indices.insert(index);
    }
    removeItems(draft, indices);
    return writeStore(draft, request.output, task);
}

present::Report report(const StoreResult& result)
{
    return {Text::tr("Wrote %1, which holds %2", result.written, Text::plural("%n items", "%n item", result.items)),
        Severity::Success};
}

text::JsonOut toJson(const StoreResult& result)
{
    text::JsonOut json{{"written", text::JsonOut::array({result.written.utf8()})}, {"items", result.items}};
    present::addProblems(json, result.warnings);
    return json;
}

present::CommandLine commandLine(const StoreBuildRequest& request)
{
    return present::CommandLine("store build")
        .file(request.manifest)
        .flag("--kernels", request.kind == StoreKind::Kernels)
        .fileOption("-o", request.output);
}

present::CommandLine commandLine(const StoreAddRequest& request)
{
    const ItemProperties& properties = request.properties;
    present::CommandLine command("store add");
    command.file(request.store).files(request.files);
    command.option("--name", properties.name.value_or("")).option("--vendor", properties.vendor);
    if (properties.type != 0) {
        command.number("--type", properties.type);
    }
    return command.fileOption("-o", request.output);
}

present::CommandLine commandLine(const StoreReplaceRequest& request)
{
    return present::CommandLine("store replace")
        .file(request.store)
        .operand(request.name)
        .file(request.file)
        .fileOption("-o", request.output);
}

present::CommandLine commandLine(const StoreRemoveRequest& request)
{
    present::CommandLine command("store remove");
    command.file(request.store);
    for (const std::string& name : request.names) {
        command.operand(name);
    }
    return command.fileOption("-o", request.output);
}

} // namespace ks::artifacts
