#pragma once

#include "core/artifacts/pack/pack.h"

namespace ks::artifacts {

/// What GE's JSON parser would object to. It checks no digest; its disk cache does, and recompiles on a mismatch.
LoaderVerdict judgeAsGe(const Pack& pack, const text::Json& json);

/// What MindSpore's KernelPack would object to. Digests count only once the pack has been hashed.
LoaderVerdict judgeAsMindSpore(const Pack& pack, const text::Json& json, const Task& task);

/// Whether a name from a pack's JSON stays in the pack's folder.
bool isPlainFileName(std::string_view name);
/// The file that MindSpore opens, which `binFileName` has no part in.
std::string mindSporeBinaryName(const Pack& pack);

} // namespace ks::artifacts
