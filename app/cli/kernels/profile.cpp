#include "core/kernels/measure/profile.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/kernels/measure/profile_file.h"
#include "core/kernels/measure/profile_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class ProfileCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.withReference({{"LAUNCH", &m_launch, Text::tr("A launch file, or a saved profile to show"),
                                           true},
            {"--samples", Count{.target = &m_samples, .least = 1, .most = kernels::maxSamples},
                Text::tr("Take exactly this many. Default: until the median is within 2%, or for 10 s")},
            {"--cold", &m_cold, Text::tr("Empty the device's caches before each launch")},
            {"--roofline", &m_roofline,
                Text::tr("Count the work by a simulation, for the roofline. That is the default, except with --json "
                         "and --csv")},
            {"--no-roofline", &m_noRoofline, Text::tr("Do not count it")},
            {"--no-history", &m_unrecorded, Text::tr("Keep this profile out of the kernel's history")},
            {"-o,--output", Output{&m_output}, Text::tr("Save the profile to this file")}});
    }

    Result<Answer> run(Console& console) override
    {
        if (m_output) {
            KS_CHECK(prepareOutput(*m_output, documents::OutputKind::Profile, m_shared.inputsWith(m_launch)));
            KS_CHECK(kernels::checkProfileOutput(*m_output));
        }
        if (documents::documentKindOf(m_launch) == documents::DocumentKind::Profile) {
            KS_CHECK(showSaved(console));
        } else {
            KS_CHECK(measure(console));
        }
        return Answer::Yes;
    }

private:
    Result<> measure(Console& console) const
    {
        // Counting takes a second or more, which a script pays only if it asks.
        const bool isForScript = console.wantsJson() || console.wantsCsv();
        kernels::ProfileRequest request{
            .sampling = {m_samples, m_cold ? runtime::Caches::Cold : runtime::Caches::Hot},
            .keepInHistory = !m_unrecorded,
            .countsWork = !m_noRoofline && (m_roofline || !isForScript),
        };
        KS_SET(request.device, m_shared.device());
        KS_SET(request.launch, m_shared.launch(m_launch));
        kernels::JobDiagnostics diagnostics;
        auto outcome = kernels::profileKernel(request, console.task(), diagnostics);
        showDiagnostics(console, diagnostics.problems);
        KS_TRY(result, std::move(outcome));
        KS_CHECK(saveIfAsked(result.profile));
        return printResult(console, result);
    }

    Result<> showSaved(Console& console) const
    {
        KS_TRY(profile, kernels::openProfile({m_launch}, console.task()));
        KS_CHECK(saveIfAsked(profile));
        if (console.wantsJson()) {
            console.json(kernels::toJson(profile));
            return {};
        }
        return console.show(kernels::profileReport(profile));
    }

    Result<> saveIfAsked(const kernels::Profile& profile) const
    {
        if (!m_output) {
            return {};
        }
        return kernels::saveProfile(profile, *m_output);
    }

    Path m_launch;
    std::optional<std::uint64_t> m_samples;
    bool m_cold = false;
    bool m_roofline = false;
    bool m_noRoofline = false;
    bool m_unrecorded = false;
    std::optional<Path> m_output;
    KernelOptions m_shared;
};

} // namespace

CommandPtr profileCommand()
{
    return std::make_unique<ProfileCommand>();
}

} // namespace ks::cli
