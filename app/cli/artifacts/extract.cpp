#include "app/cli/shared_options.h"
#include "core/artifacts/artifact_json.h"
#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/payload/payload.h"
#include "core/present/problem_json.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Extract : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"FILE", &m_file, Text::tr("A store, a model or a pack"), true},
            {"NAME", &m_names, Text::tr("NAME, VENDOR/NAME or #NUMBER. Default: everything")},
            {"-o,--output", &m_folder, Text::tr("The folder to write into"), true}, m_as.option()};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(as, m_as.kind());
        KS_TRY(artifact, artifacts::readArtifact(m_file, {.as = as}, console.task()));
        KS_TRY(payloads, artifacts::selectPayloads(artifact, m_names));
        KS_TRY(written, artifacts::extractPayloads(payloads, m_folder, console.task()));
        if (console.wantsJson()) {
            text::JsonOut json{{"written", written}};
            present::addProblems(json, artifact.problems);
            console.json(json);
        } else {
            for (const Path& path : written) {
                console.line(Text::of(path));
            }
        }
        console.warn(artifact.problems);
        return Answer::Yes;
    }

private:
    std::string m_file;
    std::vector<std::string> m_names;
    std::string m_folder;
    KindOption m_as;
};

} // namespace

CommandPtr extractCommand()
{
    return std::make_unique<Extract>();
}

} // namespace ks::cli
