#include "core/base/native_path.h"
#include "core/kernels/capture/capture_report.h"
#include "core/kernels/capture/chrome_trace.h"
#include "core/kernels/capture/source_layout.h"
#include "core/kernels/capture/unpacking.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

namespace ks::fuzz {
namespace {

bool staysBelow(const Path& relative)
{
    return !relative.isAbsolute() && std::ranges::count(relative.parts(), Path("..")) == 0;
}

/// Before anything is written, so that a broken promise harms no file.
void checkPlaces(const kernels::Capture& capture)
{
    for (const kernels::CapturedBuild& build : capture.builds) {
        for (const auto& [path, text] : kernels::layoutOf(build).texts) {
            require(staysBelow(path), "a source stays in its capture", path.utf8());
        }
    }
    for (const kernels::SavedLaunch& saved : capture.saved) {
        require(saved.file.parent() == capture.folder / kernels::launchesFolder, "a launch file stays in its capture",
            saved.file.utf8());
    }
}

void checkJsonFile(const Path& path)
{
    const auto json = text::readJsonFile(path);
    require(json.has_value(), "a file written from a capture is JSON", json ? "" : json.error().text().english());
}

} // namespace

void journals(std::string_view input)
{
    const Path folder = scratchFolder() / "capture";
    std::filesystem::remove_all(toNative(folder));
    std::filesystem::create_directories(toNative(folder / runtime::journalFolder));
    writeScratch(folder / runtime::journalFolder / (std::string("1-1") + runtime::journalSuffix), input);
    auto read = kernels::readCapture(folder, {}, {});
    if (!succeeded(read)) {
        return;
    }
    const auto capture = std::make_shared<const kernels::Capture>(std::move(*read));
    checkPlaces(*capture);
    show(kernels::report(capture));
    show(kernels::toJson(*capture));
    if (const Path trace = folder / "trace.json"; succeeded(kernels::saveChromeTrace(*capture, trace, {}))) {
        checkJsonFile(trace);
    }
    if (succeeded(kernels::unpackCapture(*capture, kernels::Unpacking::Missing, {}))) {
        for (const kernels::SavedLaunch& saved : capture->saved) {
            checkJsonFile(saved.file);
        }
    }
}

} // namespace ks::fuzz
