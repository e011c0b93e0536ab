#include "core/kernels/doctor/diagnosis_file.h"
#include "core/kernels/doctor/diagnosis_report.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

namespace ks::fuzz {

void diagnoses(std::string_view input)
{
    if (const auto diagnosis = kernels::loadDiagnosis(writeScratch("doctor.json", input)); succeeded(diagnosis)) {
        show(kernels::toJson(*diagnosis));
        show(kernels::report(*diagnosis));
    }
}

} // namespace ks::fuzz
