#include "core/kernels/sources/logged_options.h"

#include "core/base/strings.h"
#include "core/text/text_stream.h"

#include <algorithm>
#include <set>

namespace ks::kernels {

Result<std::vector<LoggedBuild>> readLoggedBuilds(
    const Path& log, const std::vector<std::string>& kernels, const Task& task)
{
    std::vector<LoggedBuild> builds;
    std::set<std::string> seen;
    std::set<std::string> others;
    const auto add = [&](std::string_view names, std::string_view options, std::uint64_t line) {
        LoggedBuild build{.options = std::string(trimmed(options)), .line = line};
        for (const std::string_view name : split(trimmed(names), ' ')) {
            others.insert(build.kernels.emplace_back(name));
        }
        if (std::ranges::find_first_of(build.kernels, kernels) != build.kernels.end()
            && seen.insert(build.options).second) {
            builds.push_back(std::move(build));
        }
    };
    // oneDNN logs a build either as one line, "kernel options,NAMES,OPTIONS", or as a "build kernels:" line that a
    // "build options:" line follows.
    std::string announced;
    KS_TRY(stream, text::TextStream::open(log));
    KS_CHECK(stream.forEachLine(task, [&](const text::TextStream::Line& line) {
        if (const auto rest = after(line.text, "kernel options,"); rest && contains(*rest, ",")) {
            add(rest->substr(0, rest->find(',')), *after(*rest, ","), line.number);
        } else if (const auto names = after(line.text, "build kernels:")) {
            announced = *names;
        } else if (const auto options = after(line.text, "build options:"); options && !announced.empty()) {
            add(std::exchange(announced, {}), *options, line.number);
        }
        return Result<>();
    }));
    if (builds.empty()) {
        return badInput(others.empty()
                ? Text::tr("logs no build options. Record it with ONEDNN_VERBOSE=debuginfo=5, or after 3.13 with "
                           "debuginfo=150 in a dev-mode build.")
                : Text::tr("logs no build of %1; its kernels are %2", joined(kernels, ", "), joined(others, ", ")),
            {stream.name()});
    }
    return builds;
}

} // namespace ks::kernels
