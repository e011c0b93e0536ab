#pragma once

#include "core/base/task.h"
#include "core/kernels/launch/armcl/tuner_table.h"
#include "core/kernels/tuning/tuning.h"
#include "core/present/command_line.h"
#include "core/present/report.h"

namespace ks::kernels {

/// Show a saved tuning, or T4 results. Nothing runs.
struct SavedTuningRequest {
    Path file;
};

Result<Tuning> openTuning(const SavedTuningRequest& request, const Task& task);
present::CommandLine commandLine(const SavedTuningRequest& request);

/// Show the local sizes in a tuner file of Arm Compute Library.
struct TunerFileRequest {
    Path file;
};

Result<armcl::TunerTable> openTunerFile(const TunerFileRequest& request, const Task& task);
present::Report report(armcl::TunerTable table);
text::JsonOut toJson(const armcl::TunerTable& table);
present::CommandLine commandLine(const TunerFileRequest& request);

} // namespace ks::kernels
