#pragma once

#include "core/kernels/capture/framework_logs.h"
#include "core/kernels/capture/loader_choice.h"
#include "core/os/child_process.h"
#include "core/runtime/protocol/journal.h"

namespace ks::kernels {

constexpr std::int64_t captureFileVersion = 1;

// Paths below a capture's folder.
constexpr const char* launchesFolder = "launches";
constexpr const char* sourcesFolder = "sources";
constexpr const char* programOutputFile = "output.txt";

/// What was run and how it ended. It is written before the program starts, and again after.
struct CaptureManifest {
    std::vector<std::string> command;
    Path workingFolder;
    std::string started;
    /// The texts of its overrides are not saved.
    runtime::LayerSettings settings;
    std::optional<os::ProgramEnd> end;
    /// From the program's start to its end.
    std::optional<std::uint64_t> wallNs;
    /// Why a journal is cut.
    std::string journalError;
    /// Its launch files, sources and build trace are complete.
    bool unpacked = false;
    std::optional<LoaderSwap> loaderSwap;
    /// Those whose logs were recorded, and the variables that a second run needs to be like this one.
    Frameworks frameworks;
    Variables environment;
};

bool isCaptureFolder(const Path& folder);
Result<CaptureManifest> loadManifest(const Path& folder);
Result<> saveManifest(const CaptureManifest& manifest, const Path& folder);

/// "NAME" or "NAME:INDEX".
Result<runtime::LaunchChoice> parseLaunchChoice(std::string_view text);
std::string choiceText(const runtime::LaunchChoice& choice);

} // namespace ks::kernels
