#include "app/cli/shared_options.h"

namespace ks::cli {
namespace {

class New : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after(
            {{"FILE", &m_source, Text::tr("An OpenCL C source, named as the launch file will see it"), true},
                {"--kernel", &m_kernel, Text::tr("Needed when the source has several")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(overrides, m_shared.overrides());
        KS_TRY(device, m_shared.device());
        KS_TRY(session, DeviceSession::open(device, console.task()));
        const auto draft = draftFromSource(session, m_source, m_source, m_kernel, overrides);
        showDiagnostics(console, session);
        KS_TRY(text, draft);
        console.write(text);
        return Answer::Yes;
    }

private:
    std::string m_source;
    std::string m_kernel;
    KernelOptions m_shared;
};

} // namespace

CommandPtr newCommand()
{
    return std::make_unique<New>();
}

} // namespace ks::cli
