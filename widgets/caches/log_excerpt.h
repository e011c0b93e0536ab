#pragma once

#include "core/base/result.h"
#include "widgets/common/job.h"
#include "widgets/common/text_view.h"

namespace ks {

class Banner;
class ReportView;

/// A tab of a report that shows the lines of a log around one.
class LogExcerpt : public TextView {
    Q_OBJECT

public:
    LogExcerpt(ReportView& view, Banner& banner);

    void showLinesAround(const SourceLocation& location);

private:
    ReportView& m_view;
    Banner& m_banner;
    Job m_reading{this};
};

} // namespace ks
