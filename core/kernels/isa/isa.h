#pragma once

#include "core/artifacts/payload/payload.h"
#include "core/kernels/device/compilation.h"
#include "core/kernels/device/device_options.h"
#include "core/kernels/isa/machine_code.h"
#include "core/kernels/isa/occupancy_report.h"

namespace ks::kernels {

struct PlannedLaunch;

struct IsaOptions {
    /// The kernel to report on. By default a launch's own, or else the first.
    std::string kernel;
    /// In place of the launch's.
    std::optional<std::uint64_t> groupSize;
    /// For each program that is run.
    std::chrono::milliseconds limit = buildTimeout;
};

/// Say what a GPU's compiler makes of a source, or of a launch's program.
struct IsaRequest {
    ProgramSpec program;
    Target target;
    IsaOptions options;
};

/// Say the same of a code object, a zebin, a cubin or PTX, which may lie in a pack.
struct BinaryIsaRequest {
    artifacts::PayloadRequest payload;
    /// For PTX.
    std::optional<Target> target;
    IsaOptions options;
};

struct AnalysedKernel {
    KernelCode code;
    /// With the local memory of the launch's arguments.
    ResourceUse use;
    /// Nothing has said how large its work-groups are.
    bool groupSizeAssumed = false;
    /// None for a target whose core is not known.
    std::optional<OccupancyResult> occupancy;
};

struct IsaResult {
    Target target;
    std::string compiler;
    /// If not, the diagnostics say why.
    bool built = true;
    Problems diagnostics;
    std::vector<Text> cautions;
    /// The one that the report is about comes first. Tables share them.
    std::shared_ptr<const std::vector<AnalysedKernel>> kernels = std::make_shared<std::vector<AnalysedKernel>>();
    /// The text of each line that the first one's instructions name, where the source is at hand.
    std::map<std::pair<Path, std::uint64_t>, std::string> sourceLines;
};

Result<IsaResult> compileIsa(const IsaRequest& request, const Task& task);
/// The same for a launch that is already planned.
Result<IsaResult> isaOfLaunch(
    const PlannedLaunch& launch, const Target& target, const IsaOptions& options, const Task& task);
Result<IsaResult> readIsa(const BinaryIsaRequest& request, const Task& task);
/// Of the binary that a driver has made of the program.
Result<IsaResult> isaOfBuiltBinary(const std::string& bytes, const ProgramSpec& program, const Task& task);

present::CommandLine commandLine(const IsaRequest& request);
present::CommandLine commandLine(const BinaryIsaRequest& request);

// These are in isa_report.cpp.
constexpr const char* instructionsTableName = "instructions";
present::Report report(const IsaResult& result);
text::JsonOut toJson(const IsaResult& result);
/// "596 bytes", in the compiler's own unit.
Text spillsText(const KernelCode& kernel, Vendor vendor);

} // namespace ks::kernels
