#pragma once

#include "core/kernels/ab/ab.h"
#include "core/kernels/device/built_binary.h"
#include "core/kernels/device/preprocessed_text.h"
#include "core/kernels/draft/drafting.h"
#include "core/kernels/launch/dry_run.h"
#include "core/kernels/measure/profile.h"
#include "core/kernels/metrics/metrics.h"
#include "core/kernels/sweep/sweep_report.h"
#include "core/kernels/verify/check.h"
#include "core/kernels/verify/run.h"
#include "widgets/kernels/launch/result_view.h"

namespace ks {

// How a kernel page shows the result of each job. These touch no widget, so they run on the job's thread.

ShownResult viewOf(const kernels::RunResult& result);
ShownResult viewOf(const kernels::ProfileResult& result);
ShownResult viewOf(const kernels::AbResult& result);
ShownResult viewOf(const kernels::Sweep& result);
ShownResult viewOf(const kernels::DraftResult& result);
ShownResult viewOf(const kernels::CheckResult& result);
ShownResult viewOf(const kernels::Metrics& result);
ShownResult viewOf(const kernels::IsaResult& result);
ShownResult viewOf(const kernels::DryRunResult& result);
ShownResult viewOf(const kernels::PreprocessResult& result);
ShownResult viewOf(const kernels::BinaryResult& result);
ShownResult viewOf(const kernels::HistoryResult& result);
ShownResult viewOf(const kernels::PeaksResult& result);

/// What stands in for the result of a job that has failed.
present::Report launchFailureReport(const Error& error);

} // namespace ks
