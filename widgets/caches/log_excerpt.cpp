#include "widgets/caches/log_excerpt.h"

#include "core/caches/importers/trace_loader.h"
#include "widgets/common/labels.h"
#include "widgets/common/report_view.h"

namespace ks {

LogExcerpt::LogExcerpt(ReportView& view, Banner& banner)
    : m_view(view)
    , m_banner(banner)
{
    setObjectName("logExcerpt");
    m_view.addView(this, tr("Log"));
}

void LogExcerpt::showLinesAround(const SourceLocation& location)
{
    m_reading.start([location](const Task& task) { return caches::linesAround(location, task); },
        [this](const Result<std::pair<std::string, std::uint64_t>>& excerpt) {
            if (!excerpt) {
                m_banner.announce(excerpt.error());
                return;
            }
            m_view.showView(this);
            setText(excerpt->first);
            showLine(excerpt->second);
        });
}

} // namespace ks
