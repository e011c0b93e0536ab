#include "widgets/common/row_actions.h"

#include <QAction>

namespace ks {

RowActions::RowActions(TablePanel& panel, Navigator& navigator)
    : QObject(&panel)
    , m_panel(panel)
    , m_navigator(navigator)
{
    add({
        .name = "openRow",
        .text = tr("Open"),
        .tip = tr("Open the file, or show the log's line"),
        .appliesTo = [](const present::RowLinks& links) { return links.file.has_value(); },
        .run = [this](TablePanel&, const SelectedLinks& rows) { m_navigator.openLocation(*rows.front().file); },
    });
    add(rowActionOn<present::RowsLink>("showRows", tr("Rows"), tr("Show the rows that this one sums up"),
        [this](const present::RowsLink& link) { emit rowsWanted(link); }));
    for (const RowAction& action : navigator.rowActions()) {
        add(action);
    }
    add({
        .name = "showBytes",
        .text = tr("Bytes"),
        .tip = tr("Show these bytes"),
        .appliesTo = [](const present::RowLinks& links) { return links.bytes.has_value(); },
        .run = [this](TablePanel&, const SelectedLinks& rows) { emit bytesWanted(*rows.front().bytes); },
    });
    connect(&panel, &TablePanel::selectionChanged, this, &RowActions::update);
    connect(&panel, &TablePanel::rowActivated, this, &RowActions::activate);
}

void RowActions::add(const RowAction& action)
{
    auto* button = new QAction(action.text, this);
    button->setObjectName(action.name);
    button->setToolTip(action.tip);
    button->setVisible(false);
    connect(button, &QAction::triggered, this, [this, run = action.run] { run(m_panel, selectedLinks()); });
    m_panel.addRowAction(button);
    m_actions.emplace_back(button, action);
}

present::RowLinks RowActions::linksOf(std::size_t row) const
{
    present::RowLinks links;
    if (const present::Table& table = m_panel.table(); table.link && row < table.rows) {
        table.link(row, links);
    }
    return links;
}

SelectedLinks RowActions::selectedLinks() const
{
    SelectedLinks links;
    for (const std::size_t row : m_panel.selectedRows(3)) {
        links.push_back(linksOf(row));
    }
    return links;
}

void RowActions::update()
{
    const SelectedLinks selected = selectedLinks();
    // With none selected, two rows say which buttons the table has, as its first row may lack some links.
    const SelectedLinks typical = selected.empty() ? SelectedLinks{linksOf(0), linksOf(m_panel.table().rows / 2)}
                                                   : SelectedLinks{selected.front()};
    for (const auto& [button, action] : m_actions) {
        const bool applies = std::ranges::any_of(typical, action.appliesTo);
        // A button that has appeared stays, so that the bar does not jump from row to row.
        button->setVisible(button->isVisible() || applies);
        button->setEnabled(applies && !selected.empty() && action.canRun(selected));
    }
}

void RowActions::activate(std::size_t row)
{
    const present::RowLinks links = linksOf(row);
    if (const auto* rows = links.find<present::RowsLink>()) {
        emit rowsWanted(*rows);
    } else if (!m_navigator.followRow(m_panel.table(), links) && links.bytes) {
        emit bytesWanted(*links.bytes);
    }
}

} // namespace ks
