#include "core/kernels/doctor/drivers_row.h"

#include "core/base/strings.h"

namespace ks::kernels {
namespace {

std::string shortNameOf(const runtime::IcdState& icd)
{
    return Path(icd.file.empty() ? icd.library : icd.file).fileName().utf8();
}

/// The machine that is examined need not be this one.
bool isOfWindows(const runtime::DriverList& installed)
{
    return installed.vendors == runtime::windowsVendorsKey;
}

Text remedyFor(const runtime::IcdState& icd, const runtime::DriverList& installed)
{
    if (isOfWindows(installed)) {
        return Text::tr("Install that driver again, or remove its entry from the registry.");
    }
    if (icd.endsItsProcess) {
        return Text::tr("It takes every OpenCL program with it: install it again, or move its .icd file away.");
    }
    if (contains(icd.reason, "GLIBCXX_") || contains(icd.reason, "CXXABI_")) {
        return Text::tr("It needs a newer libstdc++: name the one that came with it in LD_PRELOAD.");
    }
    if (icd.reason.starts_with(icd.library + ": cannot open")) {
        return icd.file.empty() ? Text::tr("Install that driver, or correct the variable that names it.")
                                : Text::tr("Install that driver, or remove its .icd file.");
    }
    if (contains(icd.reason, "cannot open shared object")) {
        return Text::tr("Install that library, or add its folder to LD_LIBRARY_PATH.");
    }
    return Text::tr("Install that driver again, or correct its .icd file.");
}

Text unregisteredText(const runtime::IcdState& icd, const std::string& vendors)
{
    if (!icd.loaded) {
        return Text::tr("%1 is installed without an .icd file, and does not load: %2.", icd.library, icd.reason);
    }
    return Text::tr("%1 is installed without an .icd file, so the loader passes it over. Write that name into a file "
                    "such as %2.",
        icd.library, Path(vendors) / "gpu.icd");
}

Text whyNoDevice(const runtime::DriverList& installed, const std::optional<Text>& listingError)
{
    if (listingError) {
        return Text::tr("The loader cannot list the devices: %1", *listingError);
    }
    if (isOfWindows(installed)) {
        return Text::tr("No driver has a device. Install your GPU's driver, or use a remote host.");
    }
    if (installed.icds.empty()
        && std::ranges::count(installed.variables, "OCL_ICD_VENDORS", &runtime::Variable::name) > 0) {
        return Text::tr("OCL_ICD_VENDORS names %1, which has no .icd file or does not exist.", installed.vendors);
    }
    if (installed.icds.empty()) {
        return Text::tr("%1 has no .icd file. Install your GPU's OpenCL driver, or pocl-opencl-icd to run on the CPU.",
            installed.vendors);
    }
    if (std::ranges::any_of(installed.icds, &runtime::IcdState::endsItsProcess)) {
        return Text::tr("Until then, no device is tried.");
    }
    const auto passedOver =
        std::ranges::find_if(installed.icds, [](const runtime::IcdState& icd) { return icd.devices > 0; });
    if (passedOver != installed.icds.end()) {
        return Text::tr("%1 has a device, but the loader passes it over. Not every loader reads OCL_ICD_FILENAMES: "
                        "name the driver in an .icd file.",
            passedOver->library);
    }
    if (std::ranges::any_of(
            installed.icds, [](const runtime::IcdState& icd) { return icd.loaded && icd.devices == 0; })) {
        return Text::tr("No driver has a device. See that you may open /dev/nvidia*, /dev/kfd or /dev/dri, that no "
                        "variable hides the card, and for rusticl that RUSTICL_ENABLE names its driver.");
    }
    return Text::tr("There is no device.");
}

} // namespace

RowOutcome judgeDrivers(
    const runtime::DriverList& installed, std::size_t devices, const std::optional<Text>& listingError)
{
    // With no worker, nothing has been listed.
    if (installed.loader.empty() && listingError) {
        return rowFails(*listingError);
    }
    if (installed.loader.empty()) {
        return rowFails(
            Text::tr("There is no OpenCL loader. Install ocl-icd-libopencl1, and a driver such as pocl-opencl-icd."));
    }
    std::vector<Text> said;
    for (const runtime::IcdState& icd : installed.icds) {
        if (!icd.loaded) {
            said.push_back(
                Text::tr("%1 does not load: %2. %3", shortNameOf(icd), icd.reason, remedyFor(icd, installed)));
        }
    }
    const bool allLoad = said.empty();
    if (devices == 0) {
        said.push_back(whyNoDevice(installed, listingError));
    } else {
        said.push_back(Text::plural("The loader lists %n devices.", "The loader lists %n device.", devices));
    }
    for (const runtime::IcdState& icd : installed.icds) {
        if (icd.loaded && icd.devices == 0 && devices > 0) {
            said.push_back(Text::tr("%1 loads, but has no device.", shortNameOf(icd)));
        }
    }
    for (const runtime::IcdState& icd : installed.unregistered) {
        said.push_back(unregisteredText(icd, installed.vendors));
    }
    return {allLoad && devices > 0 ? DoctorStatus::Pass : DoctorStatus::Fail, present::sentences(said)};
}

} // namespace ks::kernels
