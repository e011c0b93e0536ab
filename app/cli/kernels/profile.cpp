#include "app/cli/shared_options.h"
#include "core/kernels/ab/ab_report.h"
#include "core/kernels/measure/profile_file.h"
#include "core/kernels/measure/profile_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class ProfileCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after({{"LAUNCH", &m_launch, Text::tr("A launch file, or a saved profile to show"), true},
            {"--samples", &m_samples,
                Text::tr("Take exactly this many. Default: until the median is within 2%, or for 10 s")},
            {"--cold", &m_cold, Text::tr("Empty the device's caches before each launch")},
            {"--no-history", &m_unrecorded, Text::tr("Keep this profile out of the kernel's history")},
            {"-o,--output", &m_output, Text::tr("Save the profile to this file")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(samples, countOf("--samples", m_samples, kernels::maxSamples));
        if (m_output) {
            KS_CHECK(prepareOutput(*m_output, documents::OutputKind::Profile, m_shared.inputsWith(m_launch)));
            KS_CHECK(kernels::checkProfileOutput(*m_output));
        }
        KS_TRY(profile,
            documents::documentKindOf(m_launch) == documents::DocumentKind::Profile ? kernels::loadProfile(m_launch)
                                                                                    : measure(console, samples));
        if (m_output) {
            KS_CHECK(kernels::saveProfile(profile, *m_output));
        }
        if (console.wantsJson()) {
            console.json(kernels::toJson(profile));
        } else {
            KS_CHECK(console.show(kernels::profileReport(profile)));
        }
        return Answer::Yes;
    }

private:
    Result<kernels::Profile> measure(Console& console, std::optional<std::uint64_t> samples) const
    {
        KS_TRY(device, m_shared.device());
        device.wantsRegisters = true;
        KS_TRY(planned, m_shared.plan(m_launch));
        KS_TRY(session, kernels::DeviceSession::open(device, console.task()));
        auto outcome = kernels::runLaunch(session, std::move(planned), 0);
        showDiagnostics(console, session.diagnostics());
        KS_TRY(ran, std::move(outcome));
        KS_TRY(profile,
            kernels::profileRun(
                session, ran, {samples, m_cold ? runtime::Caches::Cold : runtime::Caches::Hot}, console.task()));
        console.warn(m_unrecorded ? Problems() : kernels::addToHistory(profile));
        return std::move(profile);
    }

    std::string m_launch;
    std::optional<std::int64_t> m_samples;
    bool m_cold = false;
    bool m_unrecorded = false;
    std::optional<std::string> m_output;
    KernelOptions m_shared;
};

class History : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"LAUNCH", &m_launch, Text::tr("A launch file of the kernel"), true}, m_shared.workspaceOption()};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(overrides, m_shared.overrides());
        KS_TRY(launch, kernels::readLaunchFile(m_launch, overrides.edits));
        Problems problems;
        std::vector<kernels::PastProfile> history = kernels::historyOf(launch.path, launch.kernelNames(), problems);
        std::vector<kernels::PastAttempt> attempts = kernels::attemptsOf(launch.path, launch.kernelNames(), problems);
        console.warn(problems);
        if (!console.wantsJson()) {
            present::Report report = kernels::historyReport(launch.kernelNames(), std::move(history));
            report.tables.push_back(kernels::attemptTable(std::move(attempts)));
            KS_CHECK(console.show(report, 2));
            return Answer::Yes;
        }
        text::JsonOut profiles = text::JsonOut::array();
        for (const kernels::PastProfile& past : history) {
            profiles.push_back(kernels::toJson(past.profile));
            profiles.back().erase("samples_ns");
            profiles.back()["file"] = past.file.utf8();
        }
        text::JsonOut tried = text::JsonOut::array();
        for (const kernels::PastAttempt& past : attempts) {
            tried.push_back(kernels::toJson(past.attempt));
            tried.back()["file"] = past.file.utf8();
        }
        console.json({{"profiles", std::move(profiles)}, {"attempts", std::move(tried)}});
        return Answer::Yes;
    }

private:
    std::string m_launch;
    KernelOptions m_shared;
};

class PeaksCommand : public Command {
public:
    std::vector<Option> options() override { return m_shared.deviceOptions(); }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(device, m_shared.device());
        KS_TRY(session, kernels::DeviceSession::open(device, console.task()));
        KS_TRY(peaks, kernels::measurePeaks(session, console.task()));
        if (console.wantsJson()) {
            text::JsonOut json = kernels::toJson(peaks);
            json["device"] = session.device().name;
            console.json(json);
        } else {
            KS_CHECK(console.show(kernels::peaksReport(peaks, session.device())));
        }
        return Answer::Yes;
    }

private:
    KernelOptions m_shared;
};

} // namespace

CommandPtr profileCommand()
{
    return std::make_unique<ProfileCommand>();
}

CommandPtr historyCommand()
{
    return std::make_unique<History>();
}

CommandPtr peaksCommand()
{
    return std::make_unique<PeaksCommand>();
}

} // namespace ks::cli
