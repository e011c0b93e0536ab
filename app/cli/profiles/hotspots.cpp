#include "app/cli/profiles/commands.h"
#include "app/cli/time_range.h"
#include "core/documents/hotspots_job.h"
#include "core/profiles/hotspots/profile_timeline.h"

#include <nlohmann/json.hpp>

namespace ks::cli {

namespace {

class HotspotsCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"PATH", &m_request.paths,
                    Text::tr("A profile's folder or any of its files, a folder of ranks, a oneDNN log, or a capture"),
                    true},
            {"--baseline", &m_request.baseline, Text::tr("An earlier run; shows what has changed")},
            {"--rank", &m_request.rank, Text::tr("Only this rank")},
            {"--from", &m_from, Text::tr("Only what touches the time from these seconds after the recording began")},
            {"--to", &m_to, Text::tr("The end of that time")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_SET(m_request.range, rangeOfSeconds(m_from, m_to));
        if (m_request.range && !m_request.baseline.empty()) {
            return fail(ErrorKind::Usage, Text::tr("--baseline compares whole runs, so leave out --from and --to"));
        }
        KS_TRY(result, documents::findHotspots(m_request, console.task()));
        if (console.wantsJson()) {
            console.json(profiles::toJson(*result.hotspots));
            console.warn(result.hotspots->problems);
            return Answer::Yes;
        }
        present::Report report = profiles::report(result.hotspots);
        if (console.wantsHtml()) {
            report.timeline = profiles::timelineOf(result.hotspots->profile);
        }
        KS_CHECK(console.show(report, present::tablesBefore(report, profiles::shapeTableName)));
        return Answer::Yes;
    }

private:
    documents::HotspotsRequest m_request;
    std::optional<double> m_from;
    std::optional<double> m_to;
};

} // namespace

CommandPtr hotspotsCommand()
{
    return std::make_unique<HotspotsCommand>();
}

} // namespace ks::cli
