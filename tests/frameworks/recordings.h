#pragma once

#include "core/caches/explain/explain.h"
#include "core/text/text_stream.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {

/// What closed_loops.py has recorded of the real frameworks.
inline Path recordingPath(const Path& name)
{
    return Path(KERNELSCOPE_SOURCE) / "tests/frameworks/recordings" / name;
}

inline std::string unpackedText(const Path& file)
{
    return ok(ok(text::TextStream::open(file)).whole(text::maxJsonBytes));
}

inline text::Json explained(const std::vector<Path>& paths)
{
    return caches::toJson(ok(caches::explain({.traces = paths}, {})));
}

inline text::Json explainedText(const std::string& log)
{
    const Scratch scratch;
    return explained({scratch.write("run.log", log)});
}

/// "blur shape 7", for each cause of an answer.
inline std::vector<std::string> compileCausesIn(const text::Json& answer)
{
    std::vector<std::string> causes;
    for (const text::Json& cause : answer["causes"]) {
        causes.push_back(cause["op_type"].get<std::string>() + " " + cause["cause"].get<std::string>() + " "
            + cause["count"].dump());
    }
    return causes;
}

/// For each fix that has a count, the misses after it.
inline text::Json promisesIn(const text::Json& answer)
{
    text::Json promises = text::Json::object();
    for (const text::Json& fix : answer["suggestions"]) {
        if (!fix["misses_after"].is_null()) {
            promises[fix["kind"].get<std::string>()] = fix["misses_after"];
        }
    }
    return promises;
}

} // namespace ks::test
