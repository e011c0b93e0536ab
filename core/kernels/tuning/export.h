#pragma once

#include "core/kernels/launch/armcl/tuner_table.h"
#include "core/kernels/tuning/tuning.h"

namespace ks::kernels {

/// Save a copy of a tuning in our own format.
struct ResultsExportRequest {
    std::shared_ptr<const Tuning> tuning;
    Path output;
    /// Unless the user has agreed to that, a file with results that the tuning lacks is not replaced.
    bool mayLoseResults = false;
};

Result<> exportResults(const ResultsExportRequest& request);

/// Save a tuning as T4, for Kernel Tuner and KTT.
struct T4ExportRequest {
    std::shared_ptr<const Tuning> tuning;
    Path output;
};

Result<> exportT4(const T4ExportRequest& request);

/// Store the best local size as one row of a tuner file of Arm Compute Library. Its other rows stay.
struct TunerFileExportRequest {
    std::shared_ptr<const Tuning> tuning;
    Path output;
    armcl::TunerHeader header = armcl::TunerHeader::With;
    /// The launch whose config_id names the row. If it is empty, the tuning's own does.
    Path launch;
    Edits edits;
};

/// Returns warnings about the file.
Result<Problems> exportTunerFile(const TunerFileExportRequest& request);

} // namespace ks::kernels
