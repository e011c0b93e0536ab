#pragma once

#include "widgets/caches/parts_model.h"
#include "widgets/common/page.h"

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
    ComparePage(Navigator& navigator, const workspace::CompareTab& tab);

    QString title() const override;
    workspace::Tab tab() const override;
    std::vector<std::string> command() const override;

    /// With no side given, the request if only that is empty, else the entry.
    void setSide(const descriptor::Descriptor& descriptor, std::optional<CompareSide> side);

private:
    void setUpTable();
    caches::RuleSet rules() const;
    void judge();

    Headline* m_verdict;
    FactsView* m_facts;
    QPushButton* m_apply;
    QComboBox* m_rules;
    DescriptorBox* m_entry;
    DescriptorBox* m_request;
    PartsModel m_parts;
    QTableView* m_table;
};

} // namespace ks
