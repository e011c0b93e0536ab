#include "core/documents/verify_fix.h"

#include "app/cli/caches/cache_options.h"
#include "app/cli/caches/commands.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class VerifyFix : public Command {
public:
    std::vector<Option> options() override
    {
        return {
            {"CAPTURE", &m_request.capture, Text::tr("Recorded with capture --record. Its program is run again"), true},
            {"--fix", Count{.target = &m_request.fix, .least = 1},
                Text::tr("Its place among the fixes of explain, from 1. Default: the first that is a variable")},
            onlyOption(&m_request.part),
            {"-o,--output", Output{&m_request.output},
                Text::tr("The folder to record into. Default: a new one beside the capture")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(verified, documents::verifyFix(m_request, console.task()));
        if (console.wantsJson()) {
            console.json(documents::toJson(verified));
            console.warn(verified.problems);
        } else {
            KS_CHECK(console.show(documents::report(verified)));
        }
        return yesIf(verified.holds());
    }

private:
    documents::VerifyFixRequest m_request;
};

} // namespace

CommandPtr verifyFixCommand()
{
    return std::make_unique<VerifyFix>();
}

} // namespace ks::cli
