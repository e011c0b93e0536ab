#pragma once

#include "core/documents/verify_fix.h"

#include <QObject>

class QAction;

namespace ks {

class Page;
class ReportView;
class TablePanel;

/// The buttons of a table of fixes that act outside the answer: one copies a fix, and one runs the program again with
/// it.
class FixActions : public QObject {
    Q_OBJECT

public:
    FixActions(Page& page, ReportView& view, TablePanel& panel);

    /// The fixes are in the order of the table's rows.
    void setFixes(const caches::ExplainRequest& request, std::vector<caches::ApplicableFix> fixes);

    bool hasVerified() const { return !m_verified.empty(); }

private:
    /// The selected row, or else the first.
    std::size_t chosenRow() const;
    void offer();
    void copy();
    bool userAgreesToRun(const kernels::CaptureManifest& manifest, const caches::ApplicableFix& fix);
    void verify();
    void showVerified();

    Page& m_page;
    ReportView& m_view;
    TablePanel& m_panel;
    QAction* m_copy;
    QAction* m_verify;
    caches::ExplainRequest m_request;
    std::vector<caches::ApplicableFix> m_fixes;
    std::vector<documents::VerifiedFix> m_verified;
};

} // namespace ks
