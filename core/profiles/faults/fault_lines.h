#pragma once

#include "core/profiles/faults/fault.h"

namespace ks::profiles {

// The pieces in which CANN reports a fault. The words around them differ between releases, and anything may stand
// before them, so each is known by the few words that all releases share.

/// "... core id is N, error code = C ... pc start: S, current: P".
bool isCoreLine(std::string_view text);
/// "errcode:(A, B, C) errorStr: TEXT". It follows a core's line, or is the end of it.
bool isExtensionLine(std::string_view text);
bool isAiCoreTaskLine(std::string_view text);
bool isAiCpuTaskLine(std::string_view text);
bool isAiCpuDetailLine(std::string_view text);
/// Whether it makes a fault by itself.
bool isFaultLine(std::string_view text);
/// The status that "error code is 507015" stands for, or null.
const TaskStatus* apiErrorIn(std::string_view text);

/// The decimal or hexadecimal number behind the first `mark`.
std::optional<std::uint64_t> numberAfter(std::string_view text, std::string_view mark);
/// The name behind it. Empty if there is none, or it is "none".
std::string_view nameAfter(std::string_view text, std::string_view mark);
/// The sentence behind it, without the fields that follow.
std::string wordsAfter(std::string_view text, std::string_view mark);

/// The text is the core's line, and then its extension if it has one.
FaultedCore parseCore(std::string_view text);

} // namespace ks::profiles
