#include "app/capture/compiler.h"

#include "app/capture/included_headers.h"
#include "app/capture/journal_writer.h"
#include "core/base/strings.h"

namespace ks::layer {
namespace {

/// How surely the text defines the kernel: 2 if its name follows "void", 1 if it is mentioned at all.
int evidenceOf(std::string_view text, const std::string& kernel)
{
    int evidence = 0;
    for (std::size_t at = text.find(kernel); at != std::string_view::npos; at = text.find(kernel, at + 1)) {
        const std::size_t end = at + kernel.size();
        if ((at == 0 || !isNameCharacter(text[at - 1])) && (end == text.size() || !isNameCharacter(text[end]))) {
            evidence = std::max(evidence, trimmed(text.substr(0, at)).ends_with("void") ? 2 : 1);
        }
    }
    return evidence;
}

int evidenceOf(const runtime::CompileUnit& unit, const runtime::LiveOverride& replacement)
{
    if (replacement.replaces) {
        return runtime::sourceTextDigest(unit.text) == replacement.replaces ? 2 : 0;
    }
    int evidence = 0;
    for (const std::string& kernel : replacement.kernels) {
        evidence = std::max(evidence, evidenceOf(unit.text, kernel));
    }
    return evidence;
}

cl_program programOf(cl_context context, const std::string& text)
{
    const char* start = text.c_str();
    return driver.clCreateProgramWithSource(context, 1, &start, nullptr, nullptr);
}

std::vector<runtime::HeaderFile> givenHeaders(const runtime::CompileUnit& unit)
{
    std::vector<runtime::HeaderFile> given = unit.headers;
    std::erase_if(given, [](const runtime::HeaderFile& header) { return header.name.starts_with('/'); });
    return given;
}

cl_int compileUnit(cl_context context, cl_program program, DeviceChoice devices, const runtime::CompileUnit& unit)
{
    const std::vector<runtime::HeaderFile> given = givenHeaders(unit);
    std::vector<cl_program> headers;
    std::vector<const char*> names;
    for (const runtime::HeaderFile& header : given) {
        headers.push_back(programOf(context, header.text));
        names.push_back(header.name.c_str());
    }
    const cl_int status = driver.clCompileProgram(program, devices.count, devices.list,
        withArgumentInfo(unit.options).c_str(), static_cast<cl_uint>(given.size()),
        given.empty() ? nullptr : headers.data(), given.empty() ? nullptr : names.data(), nullptr, nullptr);
    std::ranges::for_each(headers, driver.clReleaseProgram);
    return status;
}

/// After a failed compile, the program is the unit that failed, which has the log.
void compileAndLink(cl_context context, DeviceChoice devices, Substitute& made)
{
    std::vector<cl_program> objects;
    for (const runtime::CompileUnit& unit : made.record.units) {
        made.program = programOf(context, unit.text);
        if (compileUnit(context, made.program, devices, unit) != CL_SUCCESS) {
            made.status = CL_BUILD_PROGRAM_FAILURE;
            break;
        }
        objects.push_back(made.program);
    }
    if (made.status == CL_SUCCESS) {
        const std::string& options = made.record.options;
        made.program = driver.clLinkProgram(context, devices.count, devices.list,
            options.empty() || made.record.step != runtime::ProgramBuilt::Step::Link ? nullptr : options.c_str(),
            static_cast<cl_uint>(objects.size()), objects.data(), nullptr, nullptr, &made.status);
    }
    std::ranges::for_each(objects, driver.clReleaseProgram);
}

} // namespace

std::string withArgumentInfo(const std::string& options)
{
    return options + " -cl-kernel-arg-info";
}

void completeRecord(runtime::ProgramBuilt& record, cl_program program, DeviceChoice devices, cl_int status)
{
    constexpr std::size_t longestLog = 65536;
    record.durationNs = nowNs() - record.startNs;
    record.succeeded = status == CL_SUCCESS;
    record.kernels.clear();
    const std::vector<cl_device_id> all = devices.count > 0
        ? std::vector(devices.list, devices.list + devices.count)
        : askList<cl_device_id>(driver.clGetProgramInfo, program, CL_PROGRAM_DEVICES);
    if (!program || all.empty()) {
        return;
    }
    record.device = askText(driver.clGetDeviceInfo, all.front(), CL_DEVICE_NAME);
    if (!record.succeeded) {
        record.log =
            askText(driver.clGetProgramBuildInfo, program, all.front(), CL_PROGRAM_BUILD_LOG).substr(0, longestLog);
    } else if (ask<cl_program_binary_type>(driver.clGetProgramBuildInfo, program, all.front(), CL_PROGRAM_BINARY_TYPE)
            != CL_PROGRAM_BINARY_TYPE_LIBRARY
        && record.step != runtime::ProgramBuilt::Step::Compile) {
        const std::string names = askText(driver.clGetProgramInfo, program, CL_PROGRAM_KERNEL_NAMES);
        for (const std::string_view name : split(names, ';')) {
            record.kernels.emplace_back(trimmed(name));
        }
        std::erase(record.kernels, "");
    }
}

bool appliesTo(const runtime::ProgramBuilt& built, const runtime::LiveOverride& replacement)
{
    // A failed build names no kernels, and the override may be what mends it.
    if (replacement.replaces || !built.succeeded) {
        return std::ranges::any_of(
            built.units, [&](const runtime::CompileUnit& unit) { return evidenceOf(unit, replacement) == 2; });
    }
    return std::ranges::find_first_of(built.kernels, replacement.kernels) != built.kernels.end();
}

const runtime::LiveOverride* overrideFor(
    const runtime::ProgramBuilt& built, const std::vector<runtime::LiveOverride>& overrides)
{
    const runtime::LiveOverride* byName = nullptr;
    for (const runtime::LiveOverride& each : overrides) {
        if (!appliesTo(built, each)) {
            continue;
        }
        if (each.replaces) {
            return &each;
        }
        if (!byName) {
            byName = &each;
        }
    }
    return byName;
}

Substitute buildSubstitute(cl_context context, DeviceChoice devices, const runtime::ProgramBuilt& original,
    const runtime::LiveOverride& replacement)
{
    Substitute made{.record = original};
    std::vector<runtime::CompileUnit>& units = made.record.units;
    if (units.empty()) {
        units.push_back({.options = original.options});
    }
    runtime::CompileUnit& unit = *std::ranges::max_element(
        units, {}, [&](const runtime::CompileUnit& each) { return evidenceOf(each, replacement); });
    if (!original.units.empty()) {
        made.replaced = runtime::sourceTextDigest(unit.text);
    }
    // For headers that lie beside it. PoCL takes no folder with a space.
    const std::string folder = Path(replacement.file).parent().utf8();
    const bool searchable = folder.find_first_of(" \t\"'\\") == std::string::npos;
    unit = unitOf(replacement.text, unit.options + (searchable ? " -I " + folder : ""), givenHeaders(unit));

    made.record.overriddenBy = replacement.file;
    made.record.log.clear();
    made.record.startNs = nowNs();
    if (units.size() > 1 || !givenHeaders(unit).empty()) {
        compileAndLink(context, devices, made);
    } else {
        made.program = programOf(context, unit.text);
        made.status = driver.clBuildProgram(
            made.program, devices.count, devices.list, withArgumentInfo(unit.options).c_str(), nullptr, nullptr);
    }
    completeRecord(made.record, made.program, devices, made.status);
    return made;
}

} // namespace ks::layer
