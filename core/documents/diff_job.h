#pragma once

#include "core/kernels/diff/capture_diff.h"
#include "core/kernels/diff/profile_diff.h"
#include "core/kernels/diff/tuner_file_diff.h"

namespace ks::documents {

struct DocumentDiff {
    std::variant<std::shared_ptr<const artifacts::DiffResult>, kernels::ProfileDiff, kernels::CaptureDiff,
        kernels::TunerFileDiff>
        of;

    /// Times alone are no difference.
    bool differs() const;
};

/// Two artifacts, profiles, captures or tuner files.
Result<DocumentDiff> diffDocuments(const artifacts::DiffRequest& request, const Task& task);
present::Report report(const DocumentDiff& diff);
text::JsonOut toJson(const DocumentDiff& diff);

} // namespace ks::documents
