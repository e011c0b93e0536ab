#include "core/kernels/doctor/diagnosis_file.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_report.h"
#include "core/os/output_file.h"
#include "core/text/json_field.h"
#include "core/text/json_or_null.h"
#include "core/text/saved_header.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

text::JsonOut icdsJson(const std::vector<runtime::IcdState>& icds)
{
    text::JsonOut list = text::JsonOut::array();
    for (const runtime::IcdState& icd : icds) {
        list.push_back({{"file", icd.file.empty() ? icd.library : icd.file}, {"library", icd.library},
            {"loaded", icd.loaded}, {"reason", text::textOrNull(icd.reason)}, {"devices", icd.devices}});
    }
    return list;
}

Result<runtime::IcdState> readIcd(const text::JsonField& field)
{
    runtime::IcdState icd;
    KS_SET(icd.file, field["file"].string());
    KS_SET(icd.library, field["library"].string());
    KS_SET(icd.loaded, field["loaded"].boolean());
    KS_SET(icd.reason, field["reason"].stringOr(""));
    KS_SET(icd.devices, field["devices"].unsignedInteger());
    return icd;
}

Result<runtime::DriverList> readDriverList(const text::JsonField& root)
{
    runtime::DriverList installed;
    KS_SET(installed.system, root["system"].stringOr(""));
    if (root["loader"]) {
        KS_SET(installed.loader, root["loader"]["path"].string());
        KS_SET(installed.loaderHasLayers, root["loader"]["layers"].boolean());
    }
    KS_TRY(variables, root["environment"].members());
    for (const auto& [name, value] : variables) {
        KS_SET(installed.variables.emplace_back(runtime::Variable{name}).value, value.string());
    }
    KS_SET(installed.icds, root["icds"].listOf(readIcd));
    return installed;
}

Result<DoctorRow> readDoctorRow(const text::JsonField& field)
{
    DoctorRow row;
    KS_SET(row.name, field["name"].string());
    KS_SET(row.status, field["status"].oneOf<DoctorStatus>(doctorStatusNames));
    KS_SET(row.detail, field["detail"].stringOr("").map([](const std::string& text) { return Text::of(text); }));
    KS_SET(row.seconds, field["seconds"].number());
    return row;
}

Result<Diagnosis> readDiagnosis(const text::JsonField& root)
{
    if (root["kind"].string() != "doctor") {
        return badInput(Text::tr("is no report of doctor's"));
    }
    KS_CHECK(root.expectVersion(diagnosisFileVersion));
    Diagnosis diagnosis;
    KS_SET(diagnosis.release, root["kernelscope"].string());
    KS_SET(diagnosis.drivers, readDriverList(root));
    if (root["device"]) {
        KS_SET(diagnosis.device, readDevice(root["device"]));
    }
    if (root["clock"]) {
        ClockReading& clock = diagnosis.clock.emplace(ClockReading());
        KS_SET(clock.resolutionNs, root["clock"]["resolution_ns"].unsignedInteger());
        KS_SET(clock.rate, root["clock"]["rate"].number());
    }
    KS_SET(diagnosis.rows, root["checks"].listOf(readDoctorRow));
    if (diagnosis.rows.empty()) {
        return root["checks"].expected(Text::tr("at least one row"));
    }
    return diagnosis;
}

} // namespace

text::JsonOut toJson(const Diagnosis& diagnosis)
{
    const runtime::DriverList& drivers = diagnosis.drivers;
    text::JsonOut json{{"version", diagnosisFileVersion}, {"kind", "doctor"}, {"kernelscope", diagnosis.release},
        {"system", text::textOrNull(drivers.system)}, {"loader", nullptr}, {"environment", text::JsonOut::object()},
        {"icds", icdsJson(drivers.icds)}, {"device", nullptr}, {"clock", nullptr}, {"checks", text::JsonOut::array()}};
    if (!drivers.loader.empty()) {
        json["loader"] = {{"path", drivers.loader}, {"layers", drivers.loaderHasLayers}};
    }
    for (const runtime::Variable& variable : drivers.variables) {
        json["environment"][variable.name] = variable.value;
    }
    if (diagnosis.device) {
        json["device"] = toJson(*diagnosis.device);
    }
    if (diagnosis.clock) {
        json["clock"] = {{"resolution_ns", diagnosis.clock->resolutionNs}, {"rate", diagnosis.clock->rate}};
    }
    for (const DoctorRow& row : diagnosis.rows) {
        json["checks"].push_back({{"name", row.name}, {"status", nameAt(row.status, doctorStatusNames)},
            {"detail", row.detail.english()}, {"seconds", row.seconds}});
    }
    return json;
}

Result<> checkDiagnosisOutput(const Path& path)
{
    return text::checkNotNewer(path, "doctor", diagnosisFileVersion);
}

Result<> saveDiagnosis(const Diagnosis& diagnosis, const Path& path)
{
    KS_CHECK(checkDiagnosisOutput(path));
    return os::saveFile(path, text::indented(toJson(diagnosis)));
}

Result<Diagnosis> loadDiagnosis(const Path& path)
{
    KS_TRY(json, text::readJsonFile(path));
    return inFile(readDiagnosis(text::JsonField(json)), path);
}

} // namespace ks::kernels
