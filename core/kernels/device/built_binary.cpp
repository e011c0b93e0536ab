#include "core/kernels/device/built_binary.h"

#include "core/kernels/device/device_session.h"
#include "core/kernels/isa/gpu_binary.h"
#include "core/kernels/isa/offline_build.h"
#include "core/os/output_file.h"
#include "core/present/hex_dump.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

constexpr std::size_t mostDumpedBytes = 65536;

/// PTX is text with a NUL at its end.
bool isTextBinary(std::string_view bytes)
{
    return bytes.find('\0') >= bytes.size() - 1;
}

bool isDisassembled(const BinaryResult& result)
{
    return result.code && result.code->has_value();
}

Result<BinaryResult> binaryOf(const BuildRequest& request, const Task& task)
{
    KS_TRY(program, programOf(request.program));
    if (request.target) {
        KS_TRY(build, buildForTarget(program, *request.target, Listing::No, request.device.buildLimit, task));
        return BinaryResult{std::move(build.compilation), request.target->name, std::move(build.binary)};
    }
    KS_TRY(session, DeviceSession::open(request.device, task));
    BinaryResult result{.device = session.device().name};
    KS_SET(result.compilation, compile(session, program));
    if (result.compilation.program) {
        KS_SET(result.bytes, session.binaryOf(*result.compilation.program));
    }
    return result;
}

} // namespace

Result<BinaryResult> buildBinary(const BinaryRequest& request, const Task& task)
{
    KS_TRY(result, binaryOf(request.build, task));
    if (result.compilation.succeeded() && request.saveTo) {
        result.saved = os::saveFile(*request.saveTo, result.bytes);
    }
    if (request.disassembles && isGpuBinary(result.bytes)) {
        result.code = isaOfBuiltBinary(result.bytes, request.build.program, task);
    }
    return std::move(result);
}

present::Report report(const BinaryResult& result)
{
    if (isDisassembled(result)) {
        present::Report shown = report(**result.code);
        shown.facts.push_back({Text::tr("Device"), result.device});
        return shown;
    }
    present::Report shown{
        .headline = Text::tr("The built binary, of %1", present::bytesText(result.bytes.size())),
        .facts = {{Text::tr("Device"), result.device},
            {Text::tr("Instructions"),
                result.code
                    ? result.code->error().message
                    : Text::tr("This driver's format is not read. Assembly shows what a GPU's compiler makes.")}},
    };
    if (!isTextBinary(result.bytes) && result.bytes.size() > mostDumpedBytes) {
        shown.facts.push_back(
            {Text::tr("Shown"), Text::tr("its first %1; Save writes all of it", present::bytesText(mostDumpedBytes))});
    }
    return shown;
}

std::string listingOf(const BinaryResult& result)
{
    if (isTextBinary(result.bytes)) {
        return result.bytes.substr(0, result.bytes.find('\0'));
    }
    if (isDisassembled(result)) {
        return {};
    }
    return present::hexDump(std::string_view(result.bytes).substr(0, mostDumpedBytes), 0);
}

present::CommandLine commandLine(const BinaryRequest& request)
{
    // The command line prints no binary, so it always needs a file.
    const Path usualFile = request.build.program.source.stem().utf8() + ".bin";
    return commandLine(request.build).fileOption("--binary", request.saveTo.value_or(usualFile));
}

} // namespace ks::kernels
