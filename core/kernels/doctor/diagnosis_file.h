#pragma once

#include "core/kernels/doctor/diagnosis.h"
#include "core/text/json.h"

namespace ks::kernels {

constexpr std::int64_t diagnosisFileVersion = 1;

/// What `doctor --json` prints, and what it saves.
text::JsonOut toJson(const Diagnosis& diagnosis);

/// Fails if the file is a report of a newer release, as saving does.
Result<> checkDiagnosisOutput(const Path& path);
Result<> saveDiagnosis(const Diagnosis& diagnosis, const Path& path);
Result<Diagnosis> loadDiagnosis(const Path& path);

} // namespace ks::kernels
