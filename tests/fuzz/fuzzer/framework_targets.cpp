#include "core/base/strings.h"
#include "core/caches/explain/explain.h"
#include "core/documents/hotspots_job.h"
#include "core/kernels/capture/onednn_splitter.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

namespace ks::fuzz {
namespace {

void checkCompiles(const std::vector<Path>& paths)
{
    const auto result = caches::explain({.traces = paths}, {});
    const auto* compiled = succeeded(result) ? std::get_if<caches::CompileResult>(&*result) : nullptr;
    if (!compiled) {
        return;
    }
    for (const caches::ApplicableFix& fix : caches::applicableFixesOf(*result)) {
        require(fix.missesAfter <= compiled->answer->total.count, "no fix promises more compiles than there are");
    }
    show(caches::report(*result));
    show(caches::toJson(*result));
}

} // namespace

void torchLogs(std::string_view input)
{
    checkCompiles({writeScratch("torch", input)});
}

void oneDnnLogs(std::string_view input)
{
    const Path path = writeScratch("onednn", input);
    if (const auto found = documents::findHotspots({.paths = {path}, .baseline = path}, {}); succeeded(found)) {
        show(profiles::report(found->hotspots));
        show(profiles::toJson(*found->hotspots));
    }
    kernels::OneDnnSplitter splitter;
    std::size_t bytes = 0;
    for (const std::string_view piece :
        {input.substr(0, input.size() / 2), input.substr(input.size() / 2), std::string_view()}) {
        const kernels::OneDnnSplitter::Parts parts = splitter.split(piece);
        bytes += parts.own.size() + parts.log.size();
    }
    require(bytes == input.size(), "no byte of a program's output is lost");
}

void tritonPacks(std::string_view input)
{
    std::vector<std::string_view> parts = split(input, '\0');
    parts.resize(3);
    writeScratch("first.ttir", parts[1]);
    writeScratch("second.ttir", parts[2]);
    checkCompiles({writeScratch("first.json", parts[0]),
        writeScratch("second.json", R"({"hash": "2", "name": "k", "target": {}})")});
}

} // namespace ks::fuzz
