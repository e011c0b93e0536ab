#include "app/cli/remote_inputs.h"

#include "core/base/system.h"
#include "core/os/remote/remote_files.h"
#include "core/os/wildcards.h"

namespace ks::cli {
namespace {

std::vector<Path*> inputsOf(const Option::Target& target)
{
    if (const auto* one = std::get_if<Path*>(&target)) {
        return {*one};
    }
    if (const auto* given = std::get_if<std::optional<Path>*>(&target); given && **given) {
        return {&***given};
    }
    std::vector<Path*> paths;
    if (const auto* list = std::get_if<std::vector<Path>*>(&target)) {
        std::ranges::transform(**list, std::back_inserter(paths), [](Path& path) { return &path; });
    }
    return paths;
}

} // namespace

Result<> reachRemoteInputs(const std::vector<Option>& options, Console& console)
{
    for (const Option& option : options) {
        if (const auto* list = std::get_if<std::vector<Path>*>(&option.target); list && onWindows) {
            **list = os::withWildcardsExpanded(**list);
        }
        for (Path* path : inputsOf(option.target)) {
            KS_SET(*path, os::reachRemote(*path, console.task()));
        }
    }
    for (const Option& option : options) {
        if (const auto* output = std::get_if<Output>(&option.target)) {
            const Path path = output->path();
            if (path.host().empty() && os::hostNamedBy(path)) {
                console.warn(
                    {{Severity::Note, Text::tr("is a name on this machine, as an output is never remote"), {path}}});
            }
        }
    }
    return {};
}

} // namespace ks::cli
