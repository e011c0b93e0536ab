#include "widgets/caches/compare_page.h"

#include "core/descriptor/shorthand.h"
#include "core/text/qt_text.h"
#include "widgets/caches/descriptor_box.h"
#include "widgets/caches/range_delegate.h"
#include "widgets/common/facts_view.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

namespace ks {

ComparePage::ComparePage(Workbench& navigator, const CompareTab& tab)
    : Page(navigator, PageGroup::Comparisons, "compare")
    , m_verdict(new Headline)
    , m_facts(new FactsView(FactsView::Layout::Summary))
    , m_apply(named("applySmallestChange", new QPushButton(tr("Apply Smallest Change"))))
    , m_rules(named("rules", new QComboBox))
    , m_entry(new DescriptorBox(navigator, tr("Entry, in the cache"), "Add(f16[1..128,64]:ND, f16[64])"))
    , m_request(new DescriptorBox(navigator, tr("Request, asked for"), "Add(f16[131,64], f16[64])"))
    , m_table(named("fields", new QTableView))
    , m_showEqual(named("showEqualFields", new QCheckBox))
{
    m_table->setAccessibleName(tr("Both descriptors, field by field"));
    m_entry->setObjectName("entry");
    m_request->setObjectName("request");
    auto* swap = named("swapSides", new QToolButton);
    swap->setIcon(icon("compare"));
    swap->setToolTip(tr("Swap the sides"));
    swap->setAccessibleName(swap->toolTip());
    swap->setAutoRaise(true);
    auto* sides = new QHBoxLayout;
    sides->addWidget(m_entry, 1);
    sides->addWidget(swap);
    sides->addWidget(m_request, 1);
    // The verdict keeps its height, so that the text does not move under the cursor.
    m_verdict->setMinimumHeight(3 * fontMetrics().height());
    m_verdict->addWidget(m_apply);
    m_verdict->addWidget(m_rules);
    m_rules->addItems({tr("GE's rules"), tr("AscendCL's rules"), tr("Exact rules")});
    m_rules->setAccessibleName(tr("Rules"));
    m_rules->setCurrentIndex(static_cast<int>(tab.rules));
    connect(m_rules, &QComboBox::currentIndexChanged, this, &ComparePage::judge);
    body()->addWidget(m_verdict);
    body()->addLayout(sides);
    body()->addWidget(m_facts);
    body()->addWidget(m_showEqual, 0, Qt::AlignLeft);
    connect(m_showEqual, &QCheckBox::toggled, this, &ComparePage::foldEqualRows);
    body()->addWidget(m_table, 1);
    setUpTable();
    relayFocus(this, m_entry);

    m_entry->setText(tab.entry);
    m_request->setText(tab.request);
    for (const DescriptorBox* box : {m_entry, m_request}) {
        connect(box, &DescriptorBox::changed, this, [this, box] {
            if (box->descriptor() && caches::isFromAscendClText(*box->descriptor())) {
                m_rules->setCurrentIndex(static_cast<int>(caches::RuleSet::AscendCl));
            }
            judge();
        });
    }
    connect(swap, &QToolButton::clicked, this, [this] {
        const std::string entry = m_entry->text();
        m_entry->setText(m_request->text());
        m_request->setText(entry);
        addStepFor({m_entry, m_request});
    });
    connect(m_apply, &QPushButton::clicked, this, [this] {
        if (m_result && m_result->smallestChange) {
            setSide(*m_result->smallestChange, CompareSide::Entry);
        }
    });
    judge();
}

void ComparePage::setUpTable()
{
    m_table->setModel(&m_parts);
    m_table->setItemDelegateForColumn(PartsModel::RangeColumn, new RangeDelegate(m_parts, this));
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setIconSize({14, 14});
    int column = 0;
    for (const int characters : {28, 26, 26, 20}) {
        m_table->setColumnWidth(column++, characters * fontMetrics().averageCharWidth());
    }
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable) && !m_table->indexWidget(index)) {
            m_table->edit(index);
        }
    });
    // Queued, because the new text may reset the model whose editor is still closing.
    connect(
        &m_parts, &PartsModel::edited, this,
        [this](CompareSide side, const descriptor::Descriptor& edited) { setSide(edited, side); },
        Qt::QueuedConnection);
    connect(&m_parts, &PartsModel::refused, this, [this](const Error& error) { banner()->announce(error); });
}

QString ComparePage::title() const
{
    const auto& named = m_entry->descriptor() ? m_entry->descriptor() : m_request->descriptor();
    return named ? text::toQString(Text::tr("Compare %1", text::printable(named->opType))) : tr("Compare");
}

tabs::Tab ComparePage::tab() const
{
    return CompareTab{m_entry->text(), m_request->text(), rules()};
}

caches::RuleSet ComparePage::rules() const
{
    return static_cast<caches::RuleSet>(m_rules->currentIndex());
}

caches::CompareRequest ComparePage::request() const
{
    return {.entry = {.text = m_entry->text(), .mayNameFile = false},
        .request = {.text = m_request->text(), .mayNameFile = false},
        .rules = rules()};
}

present::CommandLine ComparePage::command() const
{
    return m_result ? caches::commandLine(request()) : present::CommandLine();
}

void ComparePage::setSide(const descriptor::Descriptor& descriptor, std::optional<CompareSide> side)
{
    if (!side) {
        const bool onlyRequestIsEmpty = !m_entry->text().empty() && m_request->text().empty();
        side = onlyRequestIsEmpty ? CompareSide::Request : CompareSide::Entry;
    }
    DescriptorBox* box = side == CompareSide::Request ? m_request : m_entry;
    box->setText(descriptor::shorthand(descriptor));
    addStepFor({box});
}

Text ComparePage::whatIsMissing() const
{
    if (m_entry->descriptor()) {
        return Text::tr("Now type or choose the request.");
    }
    if (m_request->descriptor()) {
        return Text::tr("Now type or choose the entry.");
    }
    return Text::tr("Type or choose two descriptors to see whether the entry serves the request.");
}

void ComparePage::judge()
{
    banner()->hide();
    // Each box shows the error in its own text, so a failure here needs no message.
    if (auto result = caches::compare(request(), Task())) {
        m_result = std::move(*result);
        present::Report report = caches::report(*m_result);
        m_verdict->set(report.headline, report.severity);
        m_facts->setFacts(std::move(report.facts));
        m_parts.setComparison(*m_result);
        if (!m_table->hasFocus()) {
            m_table->scrollTo(m_parts.index(m_parts.firstFailureRow(), 0));
        }
    } else {
        m_result.reset();
        m_verdict->set(whatIsMissing(), Severity::Note);
        m_facts->setFacts({});
    }
    m_table->setEnabled(m_result.has_value());
    foldEqualRows();
    m_apply->setVisible(m_result && m_result->smallestChange);
    emit stateChanged();
}

void ComparePage::foldEqualRows()
{
    std::vector<bool> equal;
    equal.reserve(static_cast<std::size_t>(m_parts.rowCount()));
    for (int row = 0; row < m_parts.rowCount(); ++row) {
        equal.push_back(m_parts.isEqualAt(row));
    }
    const auto count = static_cast<std::size_t>(std::ranges::count(equal, true));
    // With nothing else to show, the equal ones are the answer.
    const bool folds = m_result && count > 0 && count < equal.size();
    m_showEqual->setVisible(folds);
    m_showEqual->setText(text::toQString(Text::plural("Show the %n equal fields", "Show the %n equal field", count)));
    for (int row = 0; row < m_parts.rowCount(); ++row) {
        const bool isBeingEdited = m_table->hasFocus() && row == m_table->currentIndex().row();
        m_table->setRowHidden(row, folds && !m_showEqual->isChecked() && equal[row] && !isBeingEdited);
    }
}

void ComparePage::addStepFor(const std::vector<DescriptorBox*>& boxes)
{
    const auto inEach = [boxes](void (DescriptorBox::*step)()) {
        return [boxes, step] {
            std::ranges::for_each(boxes, step);
            return true;
        };
    };
    addUndoStep(inEach(&DescriptorBox::undo), inEach(&DescriptorBox::redo));
}

Page::ReportMaker ComparePage::reportToExport() const
{
    present::Report report = m_result ? caches::report(*m_result) : present::Report{whatIsMissing()};
    report.facts.insert(
        report.facts.begin(), {{Text::tr("Entry"), m_entry->text()}, {Text::tr("Request"), m_request->text()}});
    return [report] { return report; };
}

} // namespace ks
