#include "app/cli/remote_inputs.h"

#include "core/os/remote/remote_files.h"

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

Result<> reachRemoteInputs(const std::vector<Option>& options, const Task& task)
{
    for (const Option& option : options) {
        for (Path* path : inputsOf(option.target)) {
            KS_SET(*path, os::reachRemote(*path, task));
        }
    }
    return {};
}

} // namespace ks::cli
