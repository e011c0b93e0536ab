#include "widgets/common/row_actions.h"

#include "core/descriptor/shorthand.h"
#include "core/kernels/ab/ab_report.h"
#include "core/kernels/sources/library_report.h"
#include "widgets/common/file_dialogs.h"

#include <QAction>

#include <set>

namespace ks {
namespace {

caches::RuleSet rulesOf(const present::RowLinks& links)
{
    const auto* rules = links.find<caches::RuleSet>();
    return rules ? *rules : caches::RuleSet::Ge;
}

} // namespace

RowActions::RowActions(TablePanel& panel, Navigator& navigator)
    : QObject(&panel)
    , m_panel(panel)
    , m_navigator(navigator)
    , m_open(add(tr("Open"), tr("Open the file, or show the log's line"),
          [this](const present::RowLinks& links) { m_navigator.openLocation(*links.file); }))
    , m_binary(add(tr("Binary"), tr("Show the kernel or library"),
          [this](const present::RowLinks& links) { openPayload(*links.find<artifacts::PayloadRef>()); }))
    , m_extract(add(tr("Extract…"), tr("Write the selected binaries into a folder"),
          [this](const present::RowLinks&) { extractSelection(); }))
    , m_bytes(add(tr("Bytes"), tr("Show these bytes"),
          [this](const present::RowLinks& links) { emit bytesWanted(*links.bytes); }))
    , m_asEntry(add(tr("As Entry"), tr("Compare, with this as what the cache holds"),
          [this](const present::RowLinks& links) {
              m_navigator.compare(*links.find<descriptor::Descriptor>(), CompareSide::Entry);
          }))
    , m_asRequest(add(tr("As Request"), tr("Compare, with this as what is asked for"),
          [this](const present::RowLinks& links) {
              m_navigator.compare(*links.find<descriptor::Descriptor>(), CompareSide::Request);
          }))
    , m_both(add(tr("Compare"), tr("Compare two selected descriptors, or diff two selected files"),
          [this](const present::RowLinks&) { compareSelection(); }))
    , m_toLaunch(add(tr("To Launch"), tr("Give a launch these tensors"),
          [this](const present::RowLinks& links) { m_navigator.useInLaunch(*links.find<descriptor::Descriptor>()); }))
    , m_apply(add(tr("Apply"), tr("Put this configuration into the launch, as an edit"),
          [this](const present::RowLinks& links) { emit applyWanted(*links.find<kernels::Configuration>()); }))
    , m_restore(add(tr("Restore"), tr("Make this attempt's source the override again"),
          [this](const present::RowLinks& links) { emit restoreWanted(links.find<kernels::AttemptLink>()->file); }))
    , m_override(add(tr("Override"), tr("Copy its file into the workspace, and edit it there"),
          [this](const present::RowLinks& links) {
              emit overrideWanted(links.find<kernels::SourceLink>()->file, links.find<kernels::SourceLink>()->kernel);
          }))
{
    connect(&panel, &TablePanel::selectionChanged, this, &RowActions::update);
    connect(&panel, &TablePanel::rowActivated, this, &RowActions::activate);
}

QAction* RowActions::add(
    const QString& text, const QString& tip, const std::function<void(const present::RowLinks&)>& follow)
{
    auto* action = new QAction(text, this);
    action->setToolTip(tip);
    action->setVisible(false);
    connect(action, &QAction::triggered, this, [this, follow] { follow(linksOf(m_panel.selectedRows(1).at(0))); });
    m_panel.addRowAction(action);
    return action;
}

present::RowLinks RowActions::linksOf(std::size_t row) const
{
    present::RowLinks links;
    if (const present::Table& table = m_panel.table(); table.link && row < table.rows) {
        table.link(row, links);
    }
    return links;
}

void RowActions::update()
{
    const present::RowOrder rows = m_panel.selectedRows(3);
    // With none selected, two rows say which buttons the table has. A model's first operator has no kernel.
    if (rows.empty()) {
        offerFor(linksOf(m_panel.table().rows / 2), {});
    }
    offerFor(linksOf(rows.empty() ? 0 : rows[0]), rows);
}

void RowActions::offerFor(const present::RowLinks& first, const present::RowOrder& rows)
{
    const present::RowLinks second = rows.size() == 2 ? linksOf(rows[1]) : present::RowLinks();
    // A button that has appeared stays, so that the bar does not jump from row to row.
    const auto offer = [](QAction* action, bool linked, bool usable) {
        action->setVisible(action->isVisible() || linked);
        action->setEnabled(linked && usable);
    };
    offer(m_open, first.file.has_value(), rows.size() == 1);
    offer(m_binary, first.find<artifacts::PayloadRef>() != nullptr, rows.size() == 1);
    offer(m_extract, first.find<artifacts::PayloadRef>() != nullptr, !rows.empty());
    offer(m_bytes, first.bytes.has_value(), rows.size() == 1);
    offer(m_asEntry, first.find<descriptor::Descriptor>() != nullptr, rows.size() == 1);
    offer(m_asRequest, first.find<descriptor::Descriptor>() != nullptr, rows.size() == 1);
    offer(m_toLaunch, first.find<descriptor::Descriptor>() != nullptr, rows.size() == 1);
    offer(m_apply, first.find<kernels::Configuration>() != nullptr, rows.size() == 1);
    offer(m_restore, first.find<kernels::AttemptLink>() != nullptr, rows.size() == 1);
    offer(m_override, first.find<kernels::SourceLink>() != nullptr, rows.size() == 1);
    offer(m_both,
        first.find<descriptor::DescriptorPair>() || first.find<descriptor::Descriptor>()
            || (first.file && first.find<artifacts::PayloadRef>()),
        first.find<descriptor::DescriptorPair>()
            ? rows.size() == 1
            : (first.find<descriptor::Descriptor>() && second.find<descriptor::Descriptor>())
                || (first.file && second.file));
}

void RowActions::activate(std::size_t row)
{
    const present::RowLinks links = linksOf(row);
    if (links.find<descriptor::DescriptorPair>()) {
        compare(links.find<descriptor::DescriptorPair>()->entry, links.find<descriptor::DescriptorPair>()->request,
            rulesOf(links));
    } else if (links.find<descriptor::Descriptor>() && m_panel.table().name == "entries") {
        m_navigator.compare(*links.find<descriptor::Descriptor>(), std::nullopt);
    } else if (links.file) {
        m_navigator.openLocation(*links.file);
    } else if (links.find<artifacts::PayloadRef>()) {
        openPayload(*links.find<artifacts::PayloadRef>());
    } else if (links.bytes) {
        emit bytesWanted(*links.bytes);
    }
}

void RowActions::openPayload(const artifacts::PayloadRef& payload)
{
    if (payload.slice.range.offset == 0) {
        m_navigator.openTab(workspace::PayloadTab{payload.slice.path, payload.slice.path.fileName().utf8()});
    } else {
        m_navigator.openTab(workspace::PayloadTab{payload.slice.path, payload.item.name, payload.slice.range.offset});
    }
}

void RowActions::compare(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, caches::RuleSet rules)
{
    m_navigator.openTab(workspace::CompareTab{descriptor::shorthand(entry), descriptor::shorthand(request), rules});
}

void RowActions::compareSelection()
{
    const present::RowOrder rows = m_panel.selectedRows(2);
    const present::RowLinks first = linksOf(rows.front());
    const present::RowLinks second = linksOf(rows.back());
    const bool files = first.file && second.file && m_panel.table().name == "artifacts";
    if (first.find<descriptor::DescriptorPair>()) {
        compare(first.find<descriptor::DescriptorPair>()->entry, first.find<descriptor::DescriptorPair>()->request,
            rulesOf(first));
    } else if (files) {
        m_navigator.openTab(workspace::DiffTab{first.file->path, second.file->path});
    } else if (first.find<descriptor::Descriptor>() && second.find<descriptor::Descriptor>()) {
        compare(*first.find<descriptor::Descriptor>(), *second.find<descriptor::Descriptor>(), rulesOf(first));
    }
}

void RowActions::extractSelection()
{
    // Taken first, since the table may change while the dialog is open.
    const auto link = m_panel.table().link;
    const present::RowOrder rows = m_panel.selectedRows();
    const auto folder = askForFolder(&m_panel, tr("Extract Into"));
    if (!folder) {
        return;
    }
    startSideJob(
        this,
        [link, rows, folder](const Task& task) {
            std::vector<artifacts::PayloadRef> payloads;
            std::set<std::pair<Path, std::uint64_t>> taken;
            for (const std::size_t row : rows) {
                present::RowLinks links;
                link(row, links);
                if (links.find<artifacts::PayloadRef>()
                    && taken
                        .emplace(links.find<artifacts::PayloadRef>()->slice.path,
                            links.find<artifacts::PayloadRef>()->slice.range.offset)
                        .second) {
                    payloads.push_back(*links.find<artifacts::PayloadRef>());
                }
            }
            return artifacts::extractPayloads(payloads, *folder, task);
        },
        [this, folder](const Result<std::vector<Path>>& written) {
            m_navigator.announce(
                written ? Text::tr("Files written to %1: %2", *folder, written->size()) : written.error().text(),
                written ? Severity::Success : Severity::Error);
        });
}

} // namespace ks
