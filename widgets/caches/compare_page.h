#pragma once

#include "core/caches/match/compare.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/caches/parts_model.h"
#include "widgets/common/page.h"
#include "widgets/workbench.h"

class QCheckBox;
class QComboBox;
class QPushButton;
class QTableView;

namespace ks {

class DescriptorBox;
class FactsView;
class Headline;

/// Whether an entry serves a request, judged anew at each keystroke in either side's text or in the table.
class ComparePage : public Page {
    Q_OBJECT

public:
    ComparePage(Workbench& navigator, const CompareTab& tab);

    QString title() const override;
    tabs::Tab tab() const override;
    present::CommandLine command() const override;
    ReportMaker reportToExport() const override;

    /// With no side given, the request if only that is empty, else the entry.
    void setSide(const descriptor::Descriptor& descriptor, std::optional<CompareSide> side);

private:
    void setUpTable();
    caches::RuleSet rules() const;
    caches::CompareRequest request() const;
    Text whatIsMissing() const;
    void judge();
    void foldEqualRows();
    /// Makes one step of Undo out of the changes that these boxes have just had.
    void addStepFor(const std::vector<DescriptorBox*>& boxes);

    Headline* m_verdict;
    FactsView* m_facts;
    QPushButton* m_apply;
    QComboBox* m_rules;
    DescriptorBox* m_entry;
    DescriptorBox* m_request;
    /// None while either side is empty or wrong.
    std::optional<caches::CompareResult> m_result;
    PartsModel m_parts;
    QTableView* m_table;
    QCheckBox* m_showEqual;
};

} // namespace ks
