#include "app/cli/shared_options.h"
#include "core/kernels/device/remote.h"
#include "core/kernels/measure/profiler.h"
#include "core/kernels/tuning/shards.h"
#include "core/kernels/tuning/t4.h"
#include "core/kernels/tuning/tuner.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/os/interruption.h"
#include "core/os/output_file.h"
#include "core/text/json_comments.h"
#include "core/text/saved_header.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Tune : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after({{"LAUNCH", &m_input,
                                   Text::tr("A launch file; or saved results, T4 results or an ACL tuner file to show"),
                                   true},
            {"--samples", &m_samples, Text::tr("Timings of each configuration. Default: 3 to 25, by its speed")},
            {"-o,--output", &m_output, Text::tr("Save the results here as they come, and resume from here")},
            {"--max-configs", &m_mostTrials, Text::tr("Guided search of at most this many configurations")},
            {"--max-seconds", &m_mostSeconds, Text::tr("Guided search that starts no configuration after this long")},
            {"--no-perturb", &m_realDataOnly,
                Text::tr("Do not verify again on random values where the data is degenerate")},
            {"--seed", &m_seed, Text::tr("Of the guided search. Default: 1")},
            {"--workers", &m_workers, Text::tr("How many build at once for a device. Default: one a core, up to 8")},
            {"--spread", &m_spread,
                Text::tr("Also use this host's devices of the same model; \"local\" is this machine")},
            {"--shard", &m_shard, Text::tr("I/N: search only the Ith of N parts, for merge to join")},
            {"--apply", &m_applied,
                Text::tr("Write the launch with the best configuration to this file, which may be the launch itself")},
            {"--launch", &m_launch, Text::tr("The launch that saved or T4 results are for")},
            {"--t4", &m_t4, Text::tr("Export the results as T4")},
            {"--acl-csv", &m_tunerFile,
                Text::tr("Store the best local size in this ACL tuner file, under the launch's config_id")},
            {"--acl-no-header", &m_headless, Text::tr("Write that file for ACL before 21.02")}});
    }

    Result<Answer> run(Console& console) override
    {
        const auto kind = documents::documentKindOf(m_input);
        if (kind == documents::DocumentKind::TunerTable) {
            return showTunerTable(console);
        }
        KS_TRY(overrides, m_shared.overrides());
        KS_TRY(found, kind == documents::DocumentKind::Tuning ? load(overrides) : search(console, overrides));
        const auto tuning = std::make_shared<const kernels::Tuning>(std::move(found));
        const kernels::Trial* best = kernels::bestOf(*tuning);
        KS_CHECK(m_t4 ? kernels::saveT4(*tuning, *m_t4) : Result<>());
        if (best && (tuning->finished || kind == documents::DocumentKind::Tuning)) {
            KS_CHECK(useBest(console, *tuning, best->configuration, overrides));
        }
        KS_CHECK(show(console, tuning));
        KS_CHECK(console.finish());
        os::Interruption::passOn();
        // With more shards than configurations, an empty one must not fail its job array.
        return yesIf(best || (m_shard && tuning->trials.empty() && tuning->spaceSize > 0));
    }

private:
    Result<> checkOutputsDiffer() const
    {
        std::set<Path> taken;
        for (const auto& output : {m_output, m_t4, m_applied, m_tunerFile}) {
            if (output && !taken.insert(os::resolvedPath(*output)).second) {
                return fail(ErrorKind::Usage, Text::tr("is named for two outputs; choose another name"), {*output});
            }
        }
        return {};
    }

    /// The launch itself may be written over, and so may an earlier copy of it.
    Result<> checkAppliedOutput(const std::vector<Path>& inputs) const
    {
        if (os::resolvedPath(*m_applied).parent() != os::resolvedPath(m_launch).parent()) {
            return fail(
                ErrorKind::Usage, Text::tr("must lie in the launch's folder, where its paths start"), {*m_applied});
        }
        KS_CHECK(text::checkNotNewer(*m_applied, "", kernels::launchFileVersion));
        if (os::isSameFile(*m_applied, m_launch)) {
            return {};
        }
        KS_CHECK(documents::checkOutput(*m_applied, documents::OutputKind::Launch, inputs));
        KS_TRY(overrides, m_shared.overrides());
        KS_TRY(launch, kernels::readLaunchFile(m_launch, overrides.edits));
        if (os::stampOf(*m_applied).value_or(os::FileStamp()).size == 0) {
            return {};
        }
        const auto earlier = kernels::readLaunchFile(*m_applied, {});
        // A copy in another folder names its sources as the launch does.
        if (!earlier || earlier->kernelNames() != launch.kernelNames()
            || !std::ranges::equal(earlier->sources, launch.sources, {}, &Path::fileName, &Path::fileName)) {
            return fail(ErrorKind::Usage,
                Text::tr(
                    "exists and is not a launch of %1 from the same source; choose another name", launch.kernelNames()),
                {*m_applied});
        }
        if (const std::string notes = text::commentsOf(earlier->text);
            !notes.empty() && notes != text::commentsOf(launch.text)) {
            return fail(ErrorKind::Usage, Text::tr("has comments of its own, which would be lost; choose another name"),
                {*m_applied});
        }
        return {};
    }

    /// Before the search, whose time would be lost.
    Result<> checkOutputs(const std::string& configId) const
    {
        if ((m_applied && m_launch.empty()) || (m_tunerFile && configId.empty())) {
            return fail(ErrorKind::Usage,
                m_launch.empty() ? Text::tr("these results name no launch; give one with --launch")
                                 : Text::tr("--acl-csv needs a \"config_id\" in the launch"));
        }
        KS_CHECK(checkOutputsDiffer());
        std::vector<Path> inputs = m_shared.inputsWith(m_launch);
        inputs.emplace_back(m_input);
        if (m_output) {
            KS_CHECK(os::checkNotAnInput(*m_output, inputs));
        }
        if (m_t4) {
            KS_CHECK(kernels::checkTuningOutput(*m_t4));
            if (text::savedKindOf(*m_t4) == "tuning") {
                return fail(ErrorKind::Usage, Text::tr("holds the results themselves; choose another name"), {*m_t4});
            }
            KS_CHECK(prepareOutput(*m_t4, documents::OutputKind::T4, inputs));
        }
        // A tuner file only gets a row, so it may be the one that the launch takes its local size from.
        if (m_tunerFile && !documents::isEarlierOutput(*m_tunerFile, documents::OutputKind::TunerTable)) {
            KS_CHECK(documents::checkOutput(*m_tunerFile, documents::OutputKind::TunerTable, inputs));
        }
        return m_applied ? checkAppliedOutput(inputs) : Result<>();
    }

    Result<kernels::Tuning> load(const kernels::Overrides& overrides)
    {
        KS_TRY(tuning, kernels::loadTuning(m_input));
        m_launch = m_launch.empty() ? tuning.launch.utf8() : m_launch;
        if (m_tunerFile && !m_launch.empty()) {
            KS_TRY(launch, kernels::readLaunchFile(m_launch, overrides.edits));
            tuning.configId = launch.configId;
        }
        KS_CHECK(checkOutputs(tuning.configId));
        if (m_output) {
            KS_CHECK(kernels::checkLosesNoResults(tuning, *m_output));
            KS_CHECK(kernels::saveTuning(tuning, *m_output));
        }
        return std::move(tuning);
    }

    Result<kernels::Tuning> search(Console& console, const kernels::Overrides& overrides)
    {
        kernels::TuneOptions chosen{
            .seed = static_cast<std::uint64_t>(m_seed.value_or(1)), .file = m_output.value_or("")};
        KS_SET(chosen.device, m_shared.device());
        KS_SET(chosen.samples, countOf("--samples", m_samples, kernels::maxSamples));
        KS_SET(chosen.mostTrials, countOf("--max-configs", m_mostTrials, 1'000'000'000));
        KS_SET(chosen.workers, countOf("--workers", m_workers, kernels::maxTuningWorkers));
        KS_SET(chosen.mostTime, durationOf("--max-seconds", m_mostSeconds));
        KS_SET(chosen.shard, m_shard ? kernels::parseShard(*m_shard) : kernels::Shard());
        chosen.perturbing = m_realDataOnly ? kernels::Perturbing::No : kernels::Perturbing::Yes;
        for (const std::string& host : m_spread) {
            KS_CHECK(kernels::checkHostName(host));
            chosen.spread.push_back(host == "local" ? "" : host);
        }
        KS_TRY(planner, kernels::LaunchPlanner::open(m_input, overrides));
        m_launch = m_input;
        KS_CHECK(checkOutputs(planner.file().configId));
        const os::Interruption interruption;
        auto tuning = kernels::tuneLaunch(planner, chosen, {interruption.token(), console.task().onProgress});
        if (!tuning) {
            os::Interruption::passOn();
        }
        return tuning;
    }

    Result<> useBest(Console& console, const kernels::Tuning& tuning, const kernels::Configuration& best,
        const kernels::Overrides& overrides) const
    {
        if (m_applied) {
            KS_TRY(text, kernels::readSource(m_launch, overrides.edits));
            KS_TRY(applied, inFile(kernels::applyConfiguration(text, tuning, best), m_launch));
            console.warn(kernels::checkResultsFit(tuning, m_launch, overrides));
            KS_CHECK(kernels::saveSource(*m_applied, applied));
        }
        if (m_tunerFile) {
            KS_TRY(warnings,
                kernels::armcl::storeInTunerTable(*m_tunerFile, tuning.configId, kernels::localSizeOf(best, 3),
                    m_headless ? kernels::armcl::TunerHeader::Without : kernels::armcl::TunerHeader::With));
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
            console.json(json);
            return {};
        }
        present::Report report = kernels::tuningReport(tuning);
        present::addIfKnown(report.facts, Text::tr("Results in"), tuning->file.utf8());
        constexpr std::size_t screenful = 40;
        return console.show(report, report.tables.size() - (tuning->trials.size() > screenful ? 1 : 0));
    }

    Result<Answer> showTunerTable(Console& console) const
    {
        KS_TRY(table, kernels::armcl::readTunerTable(m_input));
        if (!console.wantsJson()) {
            KS_CHECK(console.show(kernels::tunerTableReport(std::move(table))));
            return Answer::Yes;
        }
        console.warn(table.problems);
        text::JsonOut rows = text::JsonOut::array();
        for (const kernels::armcl::TunerRow& row : table.rows) {
            rows.push_back(
                {{"config_id", row.key}, {"local", row.local.empty() ? text::JsonOut() : text::JsonOut(row.local)},
                    {"wbsm", row.batchModifier}});
        }
        console.json({{"kernels", std::move(rows)}});
        return Answer::Yes;
    }

    std::string m_input;
    std::optional<std::int64_t> m_samples;
    std::optional<std::string> m_output;
    std::optional<std::int64_t> m_mostTrials;
    std::optional<double> m_mostSeconds;
    std::optional<std::int64_t> m_seed;
    std::optional<std::int64_t> m_workers;
    std::vector<std::string> m_spread;
    std::optional<std::string> m_shard;
    std::optional<std::string> m_applied;
    std::string m_launch;
    std::optional<std::string> m_t4;
    std::optional<std::string> m_tunerFile;
    bool m_headless = false;
    bool m_realDataOnly = false;
    KernelOptions m_shared;
};

} // namespace

CommandPtr tuneCommand()
{
    return std::make_unique<Tune>();
}

} // namespace ks::cli
