#include "app/cli/shared_options.h"
#include "core/platform/output_file.h"
#include "core/profile/profile_file.h"
#include "core/report/launch_report.h"
#include "core/workspace/document_kind.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace ks::cli {
namespace {

class ProfileCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after({{"LAUNCH", &m_launch, Text::tr("A launch file, or a saved profile to show"), true},
            {"--samples", &m_samples,
                Text::tr("Take exactly this many. Default: until the median is within 2%, or for 10 s")},
            {"-o,--output", &m_output, Text::tr("Save the profile to this file")}});
    }

    Result<Answer> run(Console& console) override
    {
        if (m_samples && (*m_samples < 1 || std::cmp_greater(*m_samples, maxSamples))) {
            return fail(ErrorKind::Usage, Text::tr("--samples takes a number from 1 to %1", maxSamples));
        }
        if (m_output && stampOf(*m_output) && stampOf(*m_output)->size > 0
            && documentKindOf(*m_output) != DocumentKind::Profile) {
            return fail(ErrorKind::Usage, Text::tr("exists and is not a profile; choose another name"), {*m_output});
        }
        // Before the measuring, which would be lost.
        KS_CHECK(m_output ? makeFolder(resolvedPath(*m_output).parent_path()) : Result<>());
        KS_TRY(profile, documentKindOf(m_launch) == DocumentKind::Profile ? loadProfile(m_launch) : measure(console));
        if (m_output) {
            KS_CHECK(saveProfile(profile, *m_output));
        }
        if (console.wantsJson()) {
            console.json(toJson(profile));
        } else {
            KS_CHECK(console.show(profileReport(profile), 0));
        }
        return Answer::Yes;
    }

private:
    Result<Profile> measure(Console& console) const
    {
        KS_TRY(device, m_shared.device());
        KS_TRY(planned, m_shared.plan(m_launch));
        KS_TRY(session, DeviceSession::open(device, console.task()));
        auto outcome = runLaunch(session, std::move(planned), 0);
        showDiagnostics(console, session);
        KS_TRY(ran, std::move(outcome));
        return profileRun(session, ran, m_samples, console.task());
    }

    std::string m_launch;
    std::optional<std::int64_t> m_samples;
    std::optional<std::string> m_output;
    KernelOptions m_shared;
};

} // namespace

CommandPtr profileCommand()
{
    return std::make_unique<ProfileCommand>();
}

} // namespace ks::cli
