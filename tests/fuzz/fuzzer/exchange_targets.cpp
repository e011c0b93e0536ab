#include "core/base/remote_name.h"
#include "core/base/strings.h"
#include "core/kernels/language/lsp_answers.h"
#include "core/os/remote/remote_listing.h"
#include "core/os/unpacked.h"
#include "core/text/archive.h"
#include "core/text/found_files.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

namespace ks::fuzz {

void archives(std::string_view input)
{
    const Path archive = writeScratch("input.tar", input);
    if (const auto reached = text::reachThroughArchive(archive, {}); succeeded(reached)) {
        for (const text::FoundFile& file : text::filesBelow(reached->path, {})) {
            require(file.path.normalised().utf8().starts_with(archive.utf8()), "a member lies in its archive");
            require(os::File::open(file.path).has_value(), "a listed member opens", file.path.utf8());
        }
    }
    os::releaseUnpackedExcept({});
}

void remoteListings(std::string_view input)
{
    std::string output(input);
    for (const os::ListedEntry& listed : os::takeListedEntries(output)) {
        require((Path("/top") / listed.name).normalised().utf8().starts_with("/top"), "a name lies in its folder",
            listed.name);
    }
    if (const auto name = parseRemoteName(input)) {
        require(!name->host.starts_with('-') && name->host.find_first_of(" /$`;'\"\n") == std::string::npos,
            "a host is a plain name", name->host);
    }
}

void clangdAnswers(std::string_view input)
{
    const text::Json json = text::Json::parse(input, nullptr, false);
    for (const Problem& problem : kernels::readLspDiagnostics(&json, "/k.cl", "kernel void k() {\n é + 名;\n}\n")) {
        require(!located(problem.location, problem.message).english().empty(), "a problem says something");
    }
    kernels::readInactiveRegions(&json);
    kernels::readInactiveTokens(json, 1);
    kernels::readOutline(json);
    kernels::readHover(json);
    kernels::readDefinition(json);
    kernels::readCompletions(json);
    kernels::readSignatures(json);
}

} // namespace ks::fuzz
