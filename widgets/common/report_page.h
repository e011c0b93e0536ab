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
        workspace::Tab tab;
        QString title;
        PageGroup group = PageGroup::Artifacts;
        QString iconName;
        std::vector<std::string> command;
        std::vector<Path> watched;
        /// Runs off the window's thread.
        std::function<Result<present::Report>(const Task&)> load;
    };

    ReportPage(Navigator& navigator, Source source);

    QString title() const override { return m_source.title; }
    workspace::Tab tab() const override { return m_source.tab; }
    std::vector<std::string> command() const override { return m_source.command; }
    void reload() override;

private:
    Source m_source;
    ReportView* m_view;
};

} // namespace ks
