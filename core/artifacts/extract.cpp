#include "core/artifacts/extract.h"

#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/payload/payload_source.h"
#include "core/os/output_file.h"
#include "core/present/problem_json.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {

Result<ExtractResult> extractPayloads(const std::vector<PayloadRef>& payloads, const Path& folder, const Task& task)
{
    KS_CHECK(os::makeFolder(folder));
    os::FreshNames names(folder);
    ExtractResult result{.folder = folder};
    for (const PayloadRef& payload : payloads) {
        task.report({Text::tr("Extracting"), result.written.size(), payloads.size()});
        KS_TRY(source, os::File::reopen(payload.slice));
        const Path& file = result.written.emplace_back(names.next(payload.item.name));
        KS_CHECK(os::saveFile(
            file, [&](const os::Write& write) { return source.stream(payload.slice.range, task, write); }));
    }
    return result;
}

Result<ExtractResult> extract(const ExtractRequest& request, const Task& task)
{
    KS_TRY(artifact, readArtifact(request.file, {.as = request.as}, task));
    KS_TRY(payloads, selectPayloads(artifact, request.names));
    KS_TRY(result, extractPayloads(payloads, request.folder, task));
    result.problems = std::move(artifact.problems);
    return std::move(result);
}

present::Report report(const ExtractResult& result)
{
    return {
        .headline = Text::tr("Files written to %1: %2", result.folder, result.written.size()),
        .severity = Severity::Success,
        .problems = result.problems,
    };
}

text::JsonOut toJson(const ExtractResult& result)
{
    text::JsonOut json{{"written", result.written}};
    present::addProblems(json, result.problems);
    return json;
}

present::CommandLine commandLine(const ExtractRequest& request)
{
    present::CommandLine command("extract");
    command.file(request.file);
    for (const std::string& name : request.names) {
        command.operand(name);
    }
    return command.fileOption("-o", request.folder).option("--as", forcedFormatName(request.as));
}

} // namespace ks::artifacts
