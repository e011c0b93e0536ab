#include "core/documents/diff_job.h"

#include "core/base/overloaded.h"
#include "core/documents/document_kind.h"

#include <nlohmann/json.hpp>

namespace ks::documents {
namespace {

using SharedArtifactDiff = std::shared_ptr<const artifacts::DiffResult>;

/// Everything but the three kinds of run counts as an artifact, whose diff says what is wrong with it.
DocumentKind kindToDiff(const Path& path, const Task& task)
{
    const DocumentKind kind = reachDocument(path, task).value_or(DocumentKind::Artifact);
    const bool isRun =
        kind == DocumentKind::Profile || kind == DocumentKind::Capture || kind == DocumentKind::TunerTable;
    return isRun ? kind : DocumentKind::Artifact;
}

} // namespace

bool DocumentDiff::differs() const
{
    return std::visit(Overloaded{[](const SharedArtifactDiff& each) { return !each->changes.empty(); },
                          [](const auto& each) { return !each.changes.empty(); }},
        of);
}

Result<DocumentDiff> diffDocuments(const artifacts::DiffRequest& request, const Task& task)
{
    const auto wrapped = [](auto diff) { return DocumentDiff{std::move(diff)}; };
    DocumentKind kind = DocumentKind::Artifact;
    if (!request.as) {
        const DocumentKind before = kindToDiff(request.before, task);
        const DocumentKind after = kindToDiff(request.after, task);
        // The reader of the one that is known says what the other lacks.
        kind = before == DocumentKind::Artifact ? after : before;
        if (after != kind && after != DocumentKind::Artifact) {
            return badInput(
                Text::tr("is of another kind than %1; diff takes two profiles, two captures or two tuner files",
                    request.before.fileName()),
                {request.after});
        }
    }
    switch (kind) {
    case DocumentKind::Profile: return kernels::diffProfiles(request.before, request.after).map(wrapped);
    case DocumentKind::Capture: return kernels::diffCaptures(request.before, request.after, task).map(wrapped);
    case DocumentKind::TunerTable: return kernels::diffTunerFiles(request.before, request.after).map(wrapped);
    default: break;
    }
    KS_TRY(diff, artifacts::diff(request, task));
    return wrapped(std::make_shared<const artifacts::DiffResult>(std::move(diff)));
}

present::Report report(const DocumentDiff& diff)
{
    return std::visit(Overloaded{[](const SharedArtifactDiff& each) { return artifacts::report(each); },
                          [](const auto& each) { return kernels::report(each); }},
        diff.of);
}

text::JsonOut toJson(const DocumentDiff& diff)
{
    return std::visit(Overloaded{[](const SharedArtifactDiff& each) { return artifacts::toJson(*each); },
                          [](const auto& each) { return kernels::toJson(each); }},
        diff.of);
}

} // namespace ks::documents
