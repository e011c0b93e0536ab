#include "widgets/kernels/measure/profile_page.h"

#include "core/kernels/measure/profile.h"
#include "core/kernels/measure/profile_report.h"
#include "core/text/qt_text.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/kernels/launch/result_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ks {

ProfilePage::ProfilePage(Navigator& navigator, Path path)
    : Page(navigator, PageGroup::Kernels, "profile")
    , m_path(std::move(path))
    , m_view(new ResultView(navigator))
    , m_openLaunch(named("openLaunch", new QPushButton(tr("Open Its Launch"))))
{
    m_openLaunch->setEnabled(false);
    connect(m_openLaunch, &QPushButton::clicked, this, [this] { this->navigator().openLocation({m_launch}); });
    m_view->headline()->addWidget(m_openLaunch);
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
}

QString ProfilePage::title() const
{
    return text::toQString(m_path.fileName());
}

present::CommandLine ProfilePage::command() const
{
    return kernels::commandLine(kernels::SavedProfileRequest{m_path});
}

void ProfilePage::reload()
{
    banner()->hide();
    watch({m_path});
    job().start(
        [request = kernels::SavedProfileRequest{m_path}](const Task& task) {
            return kernels::openProfile(request, task).map([](const kernels::Profile& profile) {
                return std::pair(profile.launch, kernels::profileReport(profile));
            });
        },
        [this](Result<std::pair<Path, present::Report>> profile) {
            if (profile) {
                m_launch = profile->first;
                m_view->showResult({.report = std::move(profile->second)});
                m_openLaunch->setEnabled(true);
            } else {
                showError(profile.error());
            }
        });
}

} // namespace ks
