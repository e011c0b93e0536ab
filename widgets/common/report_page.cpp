#include "widgets/common/report_page.h"

#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/report_view.h"

#include <QBoxLayout>

namespace ks {

ReportPage::ReportPage(Navigator& navigator, Source source)
    : Page(navigator, source.group, source.iconName)
    , m_source(std::move(source))
    , m_view(new ReportView(navigator))
{
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
}

void ReportPage::reload()
{
    banner()->hide();
    watch(m_source.tab.inputs());
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    job().start(m_source.load, [this](Result<present::Report> report) {
        if (!report) {
            m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
            showError(report.error());
            return;
        }
        setProblems(std::move(report->problems));
        m_view->setReport(std::move(*report));
    });
}

} // namespace ks
