#include "core/profiles/faults/faults.h"
#include "app/cli/profiles/commands.h"
#include "core/os/file.h"
#include "core/os/remote/remote_files.h"
#include "core/profiles/faults/fault_lines.h"

#include <nlohmann/json.hpp>

namespace ks::cli {

namespace {

class FaultsCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"LOG", &m_operands, Text::tr("Logs, folders of logs, or any text; - is standard input")},
            {"--text", &m_request.text, Text::tr("The error itself, as a terminal showed it")},
            {"--packs", &m_request.packs,
                Text::tr("A folder that holds the kernel's pack, to find the function and the offset in it")}};
    }

    Result<Answer> run(Console& console) override
    {
        for (const std::string& operand : m_operands) {
            if (profiles::isFaultLine(operand) && !os::exists(operand)) {
                m_request.text += "\n" + operand;
            } else {
                KS_TRY(log, os::reachRemote(operand, console.task()));
                m_request.logs.push_back(std::move(log));
            }
        }
        if (m_request.logs.empty() && m_request.text.empty()) {
            return fail(ErrorKind::Usage, Text::tr("name a log or a folder of logs, or paste the error with --text"));
        }
        KS_TRY(found, profiles::findFaults(m_request, console.task()));
        const auto result = std::make_shared<const profiles::FaultsResult>(std::move(found));
        if (console.wantsJson()) {
            console.json(profiles::toJson(*result));
            console.warn(result->problems);
        } else {
            KS_CHECK(console.show(profiles::report(result)));
        }
        return yesIf(result->faults.empty());
    }

private:
    std::vector<std::string> m_operands;
    profiles::FaultsRequest m_request;
};

} // namespace

CommandPtr faultsCommand()
{
    return std::make_unique<FaultsCommand>();
}

} // namespace ks::cli
