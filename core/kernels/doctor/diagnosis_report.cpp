#include "core/kernels/doctor/diagnosis_report.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_model.h"
#include "core/kernels/device/device_report.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

present::Cell statusCell(const DoctorRow& row)
{
    switch (row.status) {
    case DoctorStatus::Pass: return {Text::tr("passes"), Severity::Success};
    case DoctorStatus::Fail: return {Text::tr("fails"), Severity::Error};
    case DoctorStatus::Skipped: break;
    }
    return {Text::tr("skipped"), Severity::Note};
}

present::Cell stateCell(const runtime::IcdState& icd)
{
    if (!icd.loaded) {
        return {Text::of(icd.reason), Severity::Error};
    }
    if (icd.devices == 0) {
        return {Text::tr("loads, but has no device"), Severity::Warning};
    }
    return {Text::plural("loads, with %n devices", "loads, with %n device", icd.devices), Severity::Success};
}

present::Report verdictOn(const Diagnosis& diagnosis)
{
    if (!diagnosis.device) {
        return {Text::tr("No OpenCL device can be used"), Severity::Error};
    }
    const std::string device = nameWithBoard(diagnosis.device->model());
    std::vector<std::string> failed;
    for (const DoctorRow& row : diagnosis.rows) {
        if (row.status == DoctorStatus::Fail) {
            failed.push_back(row.name);
        }
    }
    if (failed.empty()) {
        return {Text::tr("%1 passes every row that ran", device), Severity::Success};
    }
    return {Text::plural(
                "%n rows fail with %1: %2", "%n row fails with %1: %2", failed.size(), device, joined(failed, ", ")),
        Severity::Error};
}

present::Facts setupOf(const Diagnosis& diagnosis)
{
    const runtime::DriverList& drivers = diagnosis.drivers;
    present::Facts facts;
    // A table cuts a long detail short, and later failures often follow from the first.
    const auto failed = std::ranges::find(diagnosis.rows, DoctorStatus::Fail, &DoctorRow::status);
    if (failed != diagnosis.rows.end()) {
        facts.push_back({Text::tr("Why"), Text::tr("%1: %2", failed->name, failed->detail)});
    }
    if (const auto& device = diagnosis.device) {
        facts.push_back({Text::tr("Device"), deviceLabel(*device)});
        facts.push_back({Text::tr("Driver"), Text::tr("%1, of %2", device->driver, device->platform)});
    }
    if (!drivers.loader.empty()) {
        facts.push_back({Text::tr("Loader"),
            drivers.loaderHasLayers ? Text::tr("%1, with layers", drivers.loader)
                                    : Text::tr("%1, without layers", drivers.loader)});
    }
    present::addIfKnown(facts, Text::tr("System"), drivers.system);
    present::addIfKnown(facts, Text::of("Kernelscope"), diagnosis.release);
    return facts;
}

} // namespace

present::Report report(const Diagnosis& diagnosis)
{
    present::Report shown = verdictOn(diagnosis);
    shown.facts = setupOf(diagnosis);
    const std::size_t failures = diagnosis.count(DoctorStatus::Fail);
    shown.figures = {{present::countCell(diagnosis.count(DoctorStatus::Pass)), Text::tr("passed")},
        {{present::countText(failures), failures > 0 ? Severity::Error : Severity::None}, Text::tr("failed")},
        {present::countCell(diagnosis.count(DoctorStatus::Skipped)), Text::tr("skipped")}};
    shown.tables.push_back(present::TableOf<DoctorRow>("checks", Text::tr("Checks"), diagnosis.rows)
            .code(Text::tr("Row"), &DoctorRow::name)
            .words(Text::tr("Result"), statusCell)
            .number(Text::tr("Time"),
                [](const DoctorRow& row) {
                    return row.seconds > 0 ? present::durationCell(row.seconds * 1e9) : present::Cell();
                })
            .sentence(Text::tr("Detail"), &DoctorRow::detail)
            .build());
    shown.tables.push_back(present::TableOf<runtime::IcdState>("drivers", Text::tr("Drivers"), diagnosis.drivers.icds)
            .code(Text::tr("File"), &runtime::IcdState::file)
            .code(Text::tr("Library"), &runtime::IcdState::library)
            .sentence(Text::tr("Result"), stateCell)
            .build(Text::tr("No driver is registered.")));
    shown.tables.push_back(
        present::TableOf<runtime::Variable>("environment", Text::tr("Environment"), diagnosis.drivers.variables)
            .code(Text::tr("Variable"), &runtime::Variable::name)
            .sentence(Text::tr("Value"), &runtime::Variable::value)
            .build(Text::tr("No variable of a loader or a driver is set.")));
    return shown;
}

} // namespace ks::kernels
