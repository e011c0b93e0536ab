#include "widgets/common/graph_view.h"

#include "core/present/report.h"
#include "core/present/row_order.h"
#include "core/present/units.h"
#include "core/text/qt_text.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/graph_canvas.h"
#include "widgets/common/image_export.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>
#include <cmath>

namespace ks {
namespace {

QColor categoryColour(std::size_t category)
{
    return category == 0 ? severityColour(Severity::Note) : plotColour(category - 1);
}

bool haveOneLayout(const present::Graph& first, const present::Graph& second)
{
    const auto words = [](const present::Graph::Node& node) { return std::tie(node.title, node.subtitle); };
    const auto ends = [](const present::Graph::Edge& edge) { return std::pair(edge.from, edge.to); };
    return std::ranges::equal(first.nodes, second.nodes, {}, words, words)
        && std::ranges::equal(first.edges, second.edges, {}, ends, ends);
}

std::vector<NodeLook> looksByCost(const std::vector<present::Cell>& costs)
{
    long double greatest = 0;
    for (const present::Cell& cost : costs) {
        greatest = std::max(greatest, cost.number.value_or(0));
    }
    std::vector<NodeLook> looks;
    for (const present::Cell& cost : costs) {
        if (!cost.number || greatest <= 0) {
            looks.push_back({.colour = categoryColour(0), .strength = 0.05F});
            continue;
        }
        // The root keeps the middling apart from the negligible.
        const auto level = static_cast<float>(std::sqrt(std::max(0.0L, *cost.number) / greatest));
        looks.push_back(
            {.colour = plotColour(1), .strength = 0.05F + 0.6F * level, .value = text::toQString(cost.text)});
    }
    return looks;
}

} // namespace

GraphView::GraphView(Navigator& navigator)
    : m_navigator(navigator)
    , m_search(named("graphSearch", new FilterBox))
    , m_colourBy(named("colourBy", new QComboBox))
    , m_legend(new QLabel)
    , m_note(named("graphNote", new PlainLabel({}, Severity::Note)))
    , m_message(named("graphMessage", new PlainLabel({}, Severity::Note)))
    , m_canvas(new GraphCanvas)
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setToolTip(tr("As a table's filter. Enter goes to the next one found."));
    m_search->setMaximumWidth(260);
    m_colourBy->setAccessibleName(tr("Colour by"));
    m_colourBy->setToolTip(m_colourBy->accessibleName());
    m_colourBy->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_legend->setTextFormat(Qt::RichText);
    m_legend->setMinimumWidth(10);
    m_note->setMinimumWidth(10);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(true);
    (new QVBoxLayout(m_canvas))->addWidget(m_message);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(0, 4, 0, 4);
    bar->setSpacing(6);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_colourBy);
    bar->addWidget(m_legend);
    bar->addSpacing(8);
    bar->addWidget(m_note, 1);
    const auto addButton = [&](const char* name, const QString& text, const QString& tip,
                               const std::function<void()>& act) {
        auto* action = named(name, m_canvas->addAction(tip, this, act));
        action->setIconText(text);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        bar->addWidget(button);
        return action;
    };
    addButton("zoomOut", "−", tr("Zoom Out"), [this] { m_canvas->zoom(0.8); });
    addButton("zoomIn", "+", tr("Zoom In"), [this] { m_canvas->zoom(1.25); });
    addButton("fitGraph", tr("Fit"), tr("Show All of It"), [this] { m_canvas->fit(); });
    addButton("exportAsImage", {}, tr("Export as Image…"), [this] {
        exportAsImage(*m_canvas, m_navigator, "graph.png");
    })->setIcon(icon("save"));
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_canvas, 1);
    relayFocus(this, m_canvas);

    connect(m_search, &FilterBox::filterChanged, this, &GraphView::search);
    connect(m_search, &FilterBox::returnPressed, this, &GraphView::goToNextFound);
    connect(m_search, &FilterBox::rowsWanted, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_colourBy, &QComboBox::currentIndexChanged, this, &GraphView::recolour);
    connect(m_canvas, &GraphCanvas::nodeChosen, this, &GraphView::choose);
    connect(m_canvas, &GraphCanvas::nodeActivated, this,
        [this](std::size_t node) { emit rowActivated(m_graph->nodes[node].row); });
}

void GraphView::setGraph(std::shared_ptr<const present::Graph> graph, present::Table table)
{
    const bool same = m_graph && haveOneLayout(*m_graph, *graph);
    releaseInBackground(std::exchange(m_graph, std::move(graph)));
    discard(std::exchange(m_table, std::move(table)));
    if (same) {
        return;
    }
    m_layingOut.cancel();
    m_searching.cancel();
    m_laidOut = false;
    m_selected.reset();
    m_found.clear();
    m_canvas->setGraph(m_graph, {});
    const QSignalBlocker quiet(m_colourBy);
    m_colourBy->clear();
    m_colourBy->addItem(text::toQString(m_graph->categoryTitle));
    for (int index = 0; const present::Column& column : m_table.columns) {
        if (column.total == present::Total::Cost) {
            m_colourBy->addItem(text::toQString(column.title), index);
        }
        ++index;
    }
    recolour();
    layOutIfNeeded();
}

void GraphView::showEvent(QShowEvent* /*event*/)
{
    layOutIfNeeded();
}

void GraphView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_graph) {
        recolour();
    }
}

/// For the first time, or around a selection that lies outside the part that is shown.
void GraphView::layOutIfNeeded()
{
    const bool lacksSelection = m_selected && !m_canvas->graphLayout().boxOf(*m_selected);
    const bool underWay = m_layingOut.isRunning() && !m_laidOut;
    if (!m_graph || m_graph->nodes.empty() || !isVisible() || underWay || (m_laidOut && !lacksSelection)) {
        return;
    }
    m_message->setText(tr("Laying out the graph…"));
    m_message->setVisible(!m_laidOut);
    m_layingOut.start(
        [graph = m_graph, centre = m_selected.value_or(0), partOnly = m_laidOut](const Task& task) {
            return partOnly ? present::layOutNeighbourhood(*graph, centre, task)
                            : present::layOutGraph(*graph, centre, task);
        },
        [this](Result<present::GraphLayout> laidOut) {
            m_message->setVisible(!laidOut);
            if (!laidOut) {
                m_message->setText(text::toQString(
                    present::sentences({laidOut.error().message, Text::tr("The tables have the same operators.")})));
                return;
            }
            m_laidOut = true;
            m_canvas->setGraph(m_graph, std::move(*laidOut));
            goTo(m_selected);
            describe();
        });
}

void GraphView::goTo(std::optional<std::size_t> node)
{
    m_selected = node;
    m_canvas->select(node);
    layOutIfNeeded();
}

void GraphView::selectRow(std::size_t row)
{
    const auto node = std::ranges::find(m_graph->nodes, row, &present::Graph::Node::row);
    goTo(node != m_graph->nodes.end() ? std::optional<std::size_t>(node - m_graph->nodes.begin()) : std::nullopt);
}

void GraphView::choose(std::size_t node)
{
    goTo(node);
    const std::size_t row = m_graph->nodes[node].row;
    emit rowChosen(row);
    m_navigator.showDetails(*this, present::factsOf(m_table, row));
    describe();
}

void GraphView::recolour()
{
    const QVariant column = m_colourBy->currentData();
    m_colouring.start(
        [graph = m_graph, cell = column.isValid() ? m_table.columns[column.toInt()].cell : nullptr](const Task&) {
            std::vector<present::Cell> costs;
            if (cell) {
                for (const present::Graph::Node& node : graph->nodes) {
                    costs.push_back(cell(node.row));
                }
            }
            return costs;
        },
        [this](const std::vector<present::Cell>& costs) {
            std::vector<NodeLook> looks = looksByCost(costs);
            for (std::size_t node = looks.size(); node < m_graph->nodes.size(); ++node) {
                looks.push_back({categoryColour(m_graph->nodes[node].category)});
            }
            for (const std::size_t node : m_found) {
                looks[node].found = true;
            }
            m_canvas->setLooks(std::move(looks));
            describe();
        });
}

void GraphView::search()
{
    m_searching.start(
        [graph = m_graph, table = m_table, words = m_search->text().trimmed().toStdString()](const Task& task) {
            const present::RowOrder rows =
                words.empty() ? present::RowOrder() : present::orderRows(table, {words}, task);
            std::vector<std::size_t> found;
            for (std::size_t node = 0; node < graph->nodes.size(); ++node) {
                if (std::ranges::binary_search(rows, graph->nodes[node].row)) {
                    found.push_back(node);
                }
            }
            return found;
        },
        [this](std::vector<std::size_t> found) {
            m_found = std::move(found);
            recolour();
            if (!m_found.empty()) {
                choose(m_found.front());
            }
        });
}

void GraphView::goToNextFound()
{
    if (!m_found.empty()) {
        const auto next = m_selected ? std::ranges::upper_bound(m_found, *m_selected) : m_found.end();
        choose(next != m_found.end() ? *next : m_found.front());
    }
}

void GraphView::describe()
{
    QString legend;
    const auto addKey = [&legend](const QColor& colour, const Text& name) {
        legend += "<span style='color:" + colour.name() + "'>■</span>&nbsp;" + text::toQString(name).toHtmlEscaped()
            + "&nbsp;&nbsp; ";
    };
    if (m_colourBy->currentIndex() == 0) {
        for (std::size_t category = 0; category < m_graph->categories.size(); ++category) {
            if (std::ranges::count(m_graph->nodes, category, &present::Graph::Node::category) > 0) {
                addKey(categoryColour(category), m_graph->categories[category]);
            }
        }
    } else if (m_colourBy->currentIndex() > 0) {
        addKey(plotColour(1), Text::tr("deeper for more, as written in each box"));
        addKey(categoryColour(0), Text::tr("not known"));
    }
    m_legend->setText(legend);

    Text note = m_graph->note;
    if (const std::size_t shown = m_canvas->graphLayout().boxes.size(); m_laidOut && shown < m_graph->nodes.size()) {
        note = Text::tr("Too large to draw whole: the %1 of %2 nodes nearest the selection.", present::countText(shown),
            present::countText(m_graph->nodes.size()));
    }
    if (!m_search->text().trimmed().isEmpty()) {
        note = present::sentences({Text::tr("%1 found.", present::countText(m_found.size())), note});
    }
    m_note->setText(text::toQString(note));
    m_note->setToolTip(plainToolTip(m_note->text()));
}

} // namespace ks
