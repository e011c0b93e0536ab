#include "app/cli/cache_options.h"
#include "core/base/strings.h"
#include "core/capture/unpacking.h"
#include "core/platform/output_file.h"
#include "core/profile/profile_file.h"
#include "core/profile/tuning/tuning_file.h"
#include "core/report/artifact_report.h"
#include "core/report/capture_report.h"
#include "core/report/explanation_report.h"
#include "core/report/html_page.h"
#include "core/report/profile_report.h"
#include "core/report/tuning_map.h"
#include "core/report/tuning_report.h"
#include "core/workspace/document_kind.h"
#include "core/workspace/input_files.h"
#include "core/workspace/output_guard.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class ReportCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_cache.after(
            {{"FILE", &m_files,
                 Text::tr("Traces, models, captures, saved profiles and tuning results; each gets a section"), true},
                {"-o,--output", &m_output, Text::tr("The HTML page to write"), true},
                {"--across", &m_across,
                    Text::tr("The parameter along a tuning's heat map. Default: the one with the most values")},
                {"--down", &m_down, Text::tr("The parameter down it")},
                {"--join", &m_join, Text::tr("Replay the files as one trace, as explain does")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(all, m_cache.question(m_files));
        KS_CHECK(checkOutput(m_output, OutputKind::Page, inputsOf(all)));
        std::vector<Section> sections;
        for (const std::string& file : m_files) {
            if (!m_join || sections.empty()) {
                KS_TRY(report, reportOn(m_join ? m_files : std::vector{file}, console));
                console.warn(report.problems);
                sections.push_back({file, std::move(report)});
            }
        }
        KS_CHECK(saveFile(m_output, htmlPage(sections, console.homePaths())));
        if (console.wantsJson()) {
            console.json({{"written", JsonOut::array({m_output})}});
        } else {
            console.line(Text::tr("Wrote %1", m_output));
        }
        return Answer::Yes;
    }

private:
    Result<Report> reportOnTuning(const Path& file) const
    {
        KS_TRY(loaded, loadTuning(file));
        const auto tuning = std::make_shared<const Tuning>(std::move(loaded));
        TuningMap map = tuningMap(tuning, m_across, m_down);
        if ((!m_across.empty() && map.across != m_across) || (!m_down.empty() && map.down != m_down)) {
            return fail(ErrorKind::Usage, Text::tr("--across and --down take two of %1", joined(map.axes, ", ")),
                {file.native()});
        }
        Report report = tuningReport(tuning);
        report.maps = {std::move(map.map)};
        return report;
    }

    Result<Report> reportOn(const std::vector<std::string>& files, Console& console) const
    {
        const auto kind = documentKindOf(files.front());
        if (kind == DocumentKind::Tuning) {
            return reportOnTuning(files.front());
        }
        if (kind == DocumentKind::Capture) {
            KS_TRY(capture, openCapture(files.front(), console.task()));
            return captureReport(std::make_shared<const Capture>(std::move(capture)));
        }
        if (kind == DocumentKind::Profile) {
            return loadProfile(files.front()).map(profileReport);
        }
        KS_TRY(question, m_cache.question(files));
        if (kind == DocumentKind::Artifact && files.size() == 1 && question.entries.empty()) {
            KS_TRY(inventory, takeInventory(files.front(), {}, console.task()));
            if (!inventory.isFolder && inventory.artifacts.size() == 1
                && inventory.artifacts.front()->as<om::Model>()) {
                return artifactReport(inventory.artifacts.front());
            }
        }
        KS_TRY(study, studyCache(question, {}, console.task()));
        KS_CHECK(refuseToOverwrite(study, m_output));
        return explanationReport(study.explanation, study.baseline);
    }

    std::vector<std::string> m_files;
    std::string m_output;
    std::string m_across;
    std::string m_down;
    bool m_join = false;
    CacheOptions m_cache;
};

} // namespace

CommandPtr reportCommand()
{
    return std::make_unique<ReportCommand>();
}

} // namespace ks::cli
