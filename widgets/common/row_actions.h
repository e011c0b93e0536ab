#pragma once

#include "widgets/common/table_panel.h"

namespace ks {

/// The links of the first selected rows. Three are enough to tell one, two and many apart.
using SelectedLinks = std::vector<present::RowLinks>;

/// A button that follows the links of a table's selected rows.
struct RowAction {
    /// Its object name.
    QString name;
    QString text;
    QString tip;
    /// It shows only on tables that have such rows.
    std::function<bool(const present::RowLinks&)> appliesTo;
    std::function<bool(const SelectedLinks&)> canRun = [](const SelectedLinks& rows) { return rows.size() == 1; };
    std::function<void(TablePanel&, const SelectedLinks&)> run;
};

/// An action on one row that has a target of this type.
template <class Target>
RowAction rowActionOn(
    const QString& name, const QString& text, const QString& tip, std::function<void(const Target&)> follow)
{
    return {
        .name = name,
        .text = text,
        .tip = tip,
        .appliesTo = [](const present::RowLinks& links) { return links.find<Target>() != nullptr; },
        .run = [follow = std::move(follow)](
                   TablePanel&, const SelectedLinks& rows) { follow(*rows.front().find<Target>()); },
    };
}

/// Gives a panel the buttons of every feature, and keeps them in step with its selection.
class RowActions : public QObject {
    Q_OBJECT

public:
    RowActions(TablePanel& panel, Navigator& navigator);

    void add(const RowAction& action);

signals:
    void bytesWanted(ks::ByteRange range);
    void rowsWanted(const ks::present::RowsLink& link);

private:
    present::RowLinks linksOf(std::size_t row) const;
    SelectedLinks selectedLinks() const;
    void update();
    void activate(std::size_t row);

    TablePanel& m_panel;
    Navigator& m_navigator;
    std::vector<std::pair<QAction*, RowAction>> m_actions;
};

} // namespace ks
