#pragma once

#include "core/artifacts/package/package_report.h"
#include "core/caches/importers/entry_source.h"
#include "core/caches/select/selection.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::caches {

struct SelectRequest {
    /// An op package's folder, or one of its index files.
    Path package;
    /// A descriptor, or the text of the runtime's error.
    DescriptorInput call;
    /// For a pasted key that does not name its operator.
    std::string opType;
    /// Index into `artifacts::implementationModes`. By default the pasted key's, else the first.
    std::optional<std::size_t> mode;
    bool deterministic = false;
    /// Empty for every chip.
    std::string soc;
};

struct ChipSelection : Selection {
    std::string soc;
    /// All that the chip has for the operator.
    std::vector<artifacts::PackageSignature> signatures;
};

struct SelectResult {
    std::string opType;
    /// By name. There is at least one.
    std::vector<ChipSelection> chips;
    /// The pasted error has no key, so nothing was looked up.
    bool namesOnlyOperator = false;
    /// The chip that the pasted error names, if it does.
    std::string failedOn;

    bool isServed() const;
};

/// Finds the prebuilt binaries that serve a call. To ask again with no second reading, pass the package as `loaded`.
Result<SelectResult> selectBinary(
    const SelectRequest& request, const Task& task, std::shared_ptr<const artifacts::OpPackage> loaded = {});
present::CommandLine commandLine(const SelectRequest& request);
present::Report report(const SelectResult& result);
text::JsonOut toJson(const SelectResult& result);

/// All that a package serves, to show while no call is asked for.
struct PackageListing {
    std::shared_ptr<const artifacts::OpPackage> package;
    present::Report report;
};

Result<PackageListing> listPackage(const Path& package, const Task& task);

} // namespace ks::caches
