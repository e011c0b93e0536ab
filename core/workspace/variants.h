#pragma once

#include "core/kernels/ab/ab_record.h"
#include "core/workspace/workspace.h"

namespace ks::workspace {

// A variant is a source and the launches that run it, since a coarser or tiled kernel needs its own sizes.
// What one of these functions displaces becomes the variant "previous".

/// Edits a launch. A draft has no file for the original source to run with, so it is kept as it stood when that source
/// was first edited.
void editLaunch(Workspace& workspace, const Path& path, std::string text);

/// Keeps the override of a source, which must have one, under a name.
void keepVariant(Workspace& workspace, const Path& source, const std::string& name);
/// Whether the source's override and its launches are now as that variant has them.
bool isCurrentVariant(const Workspace& workspace, const Path& source, const std::string& name);
Result<> useVariant(Workspace& workspace, const Path& source, const std::string& name);
Result<> removeVariant(Workspace& workspace, const Path& source, const std::string& name);
/// Goes back to the comparison's sources and launch.
void restoreComparison(Workspace& workspace, const kernels::AbComparison& comparison);

} // namespace ks::workspace
