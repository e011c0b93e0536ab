#include "core/kernels/tuning/tune.h"

#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/documents/tuning_outputs.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/measure/profiler.h"
#include "core/kernels/tuning/apply.h"
#include "core/kernels/tuning/export.h"
#include "core/kernels/tuning/interchange/t1.h"
#include "core/kernels/tuning/interchange/tuner_results.h"
#include "core/kernels/tuning/parameter_effects.h"
#include "core/kernels/tuning/preview.h"
#include "core/kernels/tuning/saved_results.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/os/interruption.h"
#include "core/os/output_file.h"
#include "core/text/text_codec.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Tune : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.withReference({{"LAUNCH", &m_input,
                                           Text::tr("A launch file or a T1 problem; or results to show: ours, T4, "
                                                    "Kernel Tuner's, KTT's, CLBlast's, or an ArmCL tuner file"),
                                           true},
            {"--samples", Count{.target = &m_request.samples, .least = 1, .most = kernels::maxSamples},
                Text::tr("Timings of each configuration. Default: 3 to 25, by its speed")},
            {"-o,--output", Output{&m_outputs.results},
                Text::tr("Save the results here as they come, and resume from here")},
            {"--max-configs", Count{.target = &m_request.mostTrials, .least = 1, .most = 1'000'000'000},
                Text::tr("Guided search of at most this many configurations")},
            {"--max-seconds", &m_request.mostTime,
                Text::tr("Guided search that starts no configuration after this long")},
            {"--no-perturb", &m_noPerturb,
                Text::tr("Do not verify again on random values where the data is degenerate")},
            {"--dry-run", &m_dryRun, Text::tr("Print the space and its size, and try nothing")},
            {"--flags", &m_asFlags, Text::tr("Print only the best configuration, as -D flags")},
            {"--seed", &m_seed, Text::tr("Of the guided search. Default: 1")},
            {"--workers", Count{.target = &m_request.workers, .least = 1, .most = kernels::maxTuningWorkers},
                Text::tr("At most this many build at once for a device. Default: one a core, up to 8")},
            {"--spread", &m_spread,
                Text::tr("Also use this host's devices of the same model; \"local\" is this machine")},
            {"--shard", &m_shard, Text::tr("I/N: search only the Ith of N parts, for merge to join")},
            {"--apply", Output{&m_outputs.appliedLaunch},
                Text::tr("Write the launch with the best configuration to this file, which may be the launch itself")},
            {"--launch", &m_launch, Text::tr("The launch that saved or T4 results are for")},
            {"--t4", Output{&m_outputs.t4}, Text::tr("Export the results as T4")},
            {"--armcl-csv,--acl-csv", Output{&m_outputs.tunerFile},
                Text::tr(
                    "Store the best local size in this Arm Compute Library tuner file, under the launch's config_id")},
            {"--armcl-no-header,--acl-no-header", &m_withoutHeader,
                Text::tr("Write that file for Arm Compute Library before 21.02")}});
    }

    Result<Answer> run(Console& console) override
    {
        const auto kind = documents::reachDocument(m_input, console.task());
        if (kind == documents::DocumentKind::TunerTable) {
            return showTunerTable(console);
        }
        KS_TRY(overrides, m_shared.overrides());
        const bool isProblem = kind == documents::DocumentKind::TuningProblem;
        if (m_dryRun) {
            KS_TRY(request, tuneRequest(overrides));
            KS_TRY(preview,
                isProblem ? kernels::previewT1(m_input, request.shard, console.task())
                          : kernels::previewSpace(request, console.task()));
            KS_CHECK(printResult(console, preview));
            return Answer::Yes;
        }
        if (isProblem) {
            KS_CHECK(takeLaunchOfProblem(console));
        }
        const bool isSaved = kind == documents::DocumentKind::Tuning;
        const auto tuning = std::make_shared<kernels::Tuning>();
        if (isSaved) {
            KS_SET(*tuning, load(console, overrides));
            if (m_outputs.results) {
                KS_CHECK(kernels::exportResults({.tuning = tuning, .output = *m_outputs.results}));
            }
        } else {
            KS_SET(*tuning, search(console, overrides));
        }
        if (m_outputs.t4) {
            KS_CHECK(kernels::exportT4({.tuning = tuning, .output = *m_outputs.t4}));
        }
        const kernels::Trial* best = kernels::bestOf(*tuning);
        if (best && (tuning->finished || isSaved)) {
            KS_CHECK(useBest(console, tuning, best->configuration, overrides));
        }
        KS_CHECK(m_asFlags ? showFlags(console, *tuning) : show(console, tuning));
        KS_CHECK(console.finish());
        os::Interruption::passOn();
        // With more shards than configurations, an empty one must not fail its job array.
        return yesIf(best || (m_shard && tuning->trials.empty() && tuning->spaceSize > 0));
    }

private:
    Result<> takeLaunchOfProblem(Console& console)
    {
        if (m_outputs.appliedLaunch) {
            return fail(ErrorKind::Usage,
                Text::tr("--apply needs a launch; make one of this problem with: new FILE -o LAUNCH"), {m_input});
        }
        for (const Path& output : m_outputs.all()) {
            KS_CHECK(os::checkNotAnInput(output, {m_input}));
        }
        KS_TRY(made, kernels::savedLaunchOfT1(m_input, console.task()));
        console.warn(made.notes);
        m_input = made.place;
        return {};
    }

    static Result<> showFlags(Console& console, const kernels::Tuning& tuning)
    {
        console.warn(tuning.problems);
        const kernels::Trial* best = kernels::bestOf(tuning);
        if (!best) {
            console.warn({{Severity::Warning, Text::tr("No configuration works")}});
            return {};
        }
        if (const auto note = kernels::noteOnFlags(best->configuration)) {
            console.warn({{Severity::Note, *note}});
        }
        const std::string flags = kernels::flagsOf(best->configuration);
        if (console.wantsJson()) {
            console.json({{"flags", flags}});
        } else {
            console.write(text::printable(flags) + "\n");
        }
        return {};
    }

    Result<> checkOutputs(const std::string& configId, const kernels::Overrides& overrides) const
    {
        const bool lacksConfigId = m_outputs.tunerFile && configId.empty();
        if (m_launch.empty() && (m_outputs.appliedLaunch || lacksConfigId)) {
            return fail(ErrorKind::Usage, Text::tr("these results name no launch; give one with --launch"));
        }
        if (lacksConfigId) {
            return fail(ErrorKind::Usage, Text::tr("--armcl-csv needs a \"config_id\" in the launch"));
        }
        std::vector<Path> inputs = m_shared.inputsWith(m_launch);
        inputs.push_back(m_input);
        return documents::prepareTuningOutputs(m_outputs, m_launch, overrides.edits, inputs);
    }

    Result<kernels::Tuning> load(Console& console, const kernels::Overrides& overrides)
    {
        KS_TRY(tuning, kernels::openTuning({m_input}, console.task()));
        if (m_launch.empty()) {
            m_launch = tuning.launch;
        }
        std::string configId = tuning.configId;
        if (m_outputs.tunerFile && !m_launch.empty()) {
            KS_TRY(launch, kernels::readLaunchFile(m_launch, overrides.edits));
            configId = launch.configId;
        }
        KS_CHECK(checkOutputs(configId, overrides));
        return std::move(tuning);
    }

    Result<kernels::TuneRequest> tuneRequest(const kernels::Overrides& overrides) const
    {
        kernels::TuneRequest request = m_request;
        request.launch = m_input;
        request.overrides = overrides;
        KS_SET(request.reference, m_shared.reference(m_input, overrides.edits));
        request.results = m_outputs.results.value_or(Path());
        request.perturbing = m_noPerturb ? kernels::Perturbing::No : kernels::Perturbing::Yes;
        KS_SET(request.device, m_shared.device(!m_spread.empty()));
        if (m_seed) {
            request.seed = static_cast<std::uint64_t>(*m_seed);
        }
        if (m_shard) {
            KS_SET(request.shard, kernels::parseShard(*m_shard));
        }
        for (const std::string& host : m_spread) {
            KS_SET(request.spreadHosts.emplace_back(), host == "local" ? kernels::Host() : m_shared.remoteHost(host));
        }
        return request;
    }

    Result<kernels::Tuning> search(Console& console, const kernels::Overrides& overrides)
    {
        KS_TRY(request, tuneRequest(overrides));
        m_launch = m_input;
        KS_TRY(launch, kernels::readLaunchFile(m_launch, overrides.edits));
        KS_CHECK(checkOutputs(launch.configId, overrides));
        const os::Interruption interruption;
        auto tuning = kernels::tune(request, {interruption.token(), console.task().onProgress});
        if (!tuning) {
            os::Interruption::passOn();
        }
        return tuning;
    }

    Result<> useBest(Console& console, const std::shared_ptr<const kernels::Tuning>& tuning,
        const kernels::Configuration& best, const kernels::Overrides& overrides) const
    {
        if (m_outputs.appliedLaunch) {
            KS_TRY(applied,
                kernels::applyConfiguration(
                    {.tuning = tuning, .configuration = best, .launch = m_launch, .overrides = overrides}));
            console.warn(applied.warnings);
            KS_TRY(text, kernels::movedLaunchText(applied.text, m_launch, *m_outputs.appliedLaunch));
            KS_CHECK(kernels::saveSource(*m_outputs.appliedLaunch, text));
        }
        if (m_outputs.tunerFile) {
            const auto header =
                m_withoutHeader ? kernels::armcl::TunerHeader::Without : kernels::armcl::TunerHeader::With;
            KS_TRY(warnings,
                kernels::exportTunerFile({.tuning = tuning,
                    .output = *m_outputs.tunerFile,
                    .header = header,
                    .launch = m_launch,
                    .edits = overrides.edits}));
            console.warn(warnings);
        }
        return {};
    }

    static Result<> show(Console& console, const std::shared_ptr<const kernels::Tuning>& tuning)
    {
        if (console.wantsJson()) {
            console.warn(tuning->problems);
            text::JsonOut json = kernels::toJson(*tuning);
            json["file"] = tuning->file.utf8();
            json["parameters"] = text::JsonOut::array();
            for (const kernels::ParameterEffect& effect :
                kernels::effectsOf(*tuning, kernels::axesOf(tuning->trials))) {
                json["parameters"].push_back(
                    {{"name", effect.axis.name}, {"matters_by", effect.factor}, {"best", effect.bestValue}});
            }
            console.json(json);
            return {};
        }
        present::Report report = kernels::report(tuning);
        present::addIfKnown(report.facts, Text::tr("Results in"), tuning->file.utf8());
        constexpr std::size_t screenful = 40;
        if (tuning->trials.size() > screenful) {
            return console.show(report, present::tablesBefore(report, kernels::trialTableName));
        }
        return console.show(report, present::tablesBefore(report, kernels::trialTableName) + 1);
    }

    Result<Answer> showTunerTable(Console& console) const
    {
        if (m_asFlags) {
            return fail(ErrorKind::Usage, Text::tr("holds local sizes and no defines, so it has no flags"), {m_input});
        }
        KS_TRY(table, kernels::openTunerFile({m_input}, console.task()));
        for (const Path& output : m_outputs.all()) {
            table.problems.push_back(
                {Severity::Warning, Text::tr("was not written, as a tuner file holds no results to export"), {output}});
        }
        if (console.wantsJson()) {
            console.warn(table.problems);
            console.json(kernels::toJson(table));
        } else {
            KS_CHECK(console.show(kernels::report(std::move(table))));
        }
        return Answer::Yes;
    }

    Path m_input;
    /// The part of it that flags fill in directly.
    kernels::TuneRequest m_request;
    documents::TuningOutputs m_outputs;
    std::optional<std::int64_t> m_seed;
    std::vector<std::string> m_spread;
    std::optional<std::string> m_shard;
    Path m_launch;
    bool m_withoutHeader = false;
    bool m_dryRun = false;
    bool m_asFlags = false;
    bool m_noPerturb = false;
    KernelOptions m_shared;
};

} // namespace

CommandPtr tuneCommand()
{
    return std::make_unique<Tune>();
}

} // namespace ks::cli
