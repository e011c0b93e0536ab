#pragma once

#include "core/caches/importers/entry_source.h"
#include "core/caches/select/selection.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::caches {

struct SelectRequest {
    /// An op package's folder, or one of its index files.
    Path package;
    /// A descriptor, or the text of a "Cannot find bin of op" error.
    DescriptorInput call;
    /// For a pasted key that does not name its operator.
    std::string opType;
    /// Index into `artifacts::implementationModes`. By default the pasted key's, else the first.
    std::optional<std::size_t> mode;
    bool deterministic = false;
};

/// Finds the prebuilt binaries that serve a call. To ask again with no second reading, pass the package as `loaded`.
Result<Selection> selectBinary(
    const SelectRequest& request, const Task& task, std::shared_ptr<const artifacts::OpPackage> loaded = {});
present::CommandLine commandLine(const SelectRequest& request);
present::Report report(const Selection& selection);
text::JsonOut toJson(const Selection& selection);

/// All that a package serves, to show while no call is asked for.
struct PackageListing {
    std::shared_ptr<const artifacts::OpPackage> package;
    present::Report report;
};

Result<PackageListing> listPackage(const Path& package, const Task& task);

} // namespace ks::caches
