#pragma once

#include "core/present/report.h"
#include "widgets/common/page.h"

namespace ks {

class ReportView;

/// A page that is one report and no more.
class ReportPage : public Page {
    Q_OBJECT

public:
    struct Source {
        tabs::Tab tab;
        QString title;
        PageGroup group = PageGroup::Artifacts;
        QString iconName;
        present::CommandLine command;
        /// Runs off the window's thread.
        std::function<Result<present::Report>(const Task&)> load;
    };

    ReportPage(Navigator& navigator, Source source);

    QString title() const override { return m_source.title; }
    tabs::Tab tab() const override { return m_source.tab; }
    present::CommandLine command() const override { return m_source.command; }
    void reload() override;

private:
    Source m_source;
    ReportView* m_view;
};

} // namespace ks
