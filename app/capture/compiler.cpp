#include "app/capture/compiler.h"

#include "app/capture/included_headers.h"
#include "app/capture/journal_writer.h"
#include "core/base/strings.h"
#include "core/runtime/protocol/named_options.h"

namespace ks::layer {
namespace {

/// How surely a text holds a kernel, the weakest first.
enum class Match : std::uint8_t { None, Mentioned, Defined };

/// A name that follows "void" counts as a definition.
Match matchOf(std::string_view text, const std::string& kernel)
{
    Match match = Match::None;
    for (std::size_t at = text.find(kernel); at != std::string_view::npos; at = text.find(kernel, at + 1)) {
        const std::size_t end = at + kernel.size();
        const bool startsWord = at == 0 || !isNameCharacter(text[at - 1]);
        const bool endsWord = end == text.size() || !isNameCharacter(text[end]);
        if (!startsWord || !endsWord) {
            continue;
        }
        if (trimmed(text.substr(0, at)).ends_with("void")) {
            return Match::Defined;
        }
        match = Match::Mentioned;
    }
    return match;
}

Match matchOf(const runtime::CompileUnit& unit, const runtime::LiveOverride& replacement)
{
    if (replacement.replaces) {
        return runtime::sourceTextDigest(unit.text) == replacement.replaces ? Match::Defined : Match::None;
    }
    Match best = Match::None;
    for (const std::string& kernel : replacement.kernels) {
        best = std::max(best, matchOf(unit.text, kernel));
    }
    return best;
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
    const cl_int status =
        driver.clCompileProgram(program, devices.count, devices.list, withArgumentInfo(unit.options).c_str(),
            static_cast<cl_uint>(given.size()), listOrNull(headers), listOrNull(names), nullptr, nullptr);
    std::ranges::for_each(headers, driver.clReleaseProgram);
    return status;
}

/// If a unit does not compile, that unit becomes `made.program`, so that its build log can be read.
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
        const bool hasLinkOptions = !options.empty() && made.record.step == runtime::ProgramBuilt::Step::Link;
        made.program =
            driver.clLinkProgram(context, devices.count, devices.list, hasLinkOptions ? options.c_str() : nullptr,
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
        return std::ranges::any_of(built.units,
            [&](const runtime::CompileUnit& unit) { return matchOf(unit, replacement) == Match::Defined; });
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
        units, {}, [&](const runtime::CompileUnit& each) { return matchOf(each, replacement); });
    if (!original.units.empty()) {
        made.replaced = runtime::sourceTextDigest(unit.text);
    }
    // Headers beside the override are found too, unless the folder's name needs quotes, which PoCL does not take.
    const std::string folder = Path(replacement.file).parent().utf8();
    std::string options = runtime::withOptions(unit.options, replacement.options);
    if (folder.find_first_of(" \t\"'\\") == std::string::npos) {
        options += " -I " + folder;
    }
    unit = unitOf(replacement.text, options, givenHeaders(unit));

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
