#include "widgets/common/timeline_view.h"

#include "core/text/qt_text.h"
#include "widgets/common/image_export.h"
#include "widgets/common/job.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>
#include <cmath>

namespace ks {
namespace {

/// The horizontal scroll bar counts in these parts of the whole.
constexpr double scrollSteps = 1'000'000;

} // namespace

TimelineView::TimelineView(Navigator& navigator)
    : m_navigator(navigator)
{
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(90);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto add = [this](const char* name, const QString& text, Qt::Key key, const std::function<void()>& act) {
        QAction* action = named(name, addAction(text, QKeySequence(key), this, act));
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    add("zoomToSelection", tr("Zoom to the Selection"), Qt::Key_F, [this] { zoomToSelection(); });
    add("resetZoom", tr("Reset Zoom"), Qt::Key_Home, [this] { setWindow(m_whole); });
    add("chooseVisibleRange", tr("Choose the Range in Sight"), Qt::Key_M, [this] { chooseRange(m_window); });
    add("clearRange", tr("Clear the Range"), Qt::Key_Escape, [this] { chooseRange({}); });
    named("exportAsImage",
        addAction(tr("Export as Image…"), this, [this] { exportAsImage(*viewport(), m_navigator, "timeline.png"); }));
    connect(horizontalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        const double from = horizontalScrollBar()->sliderPosition() / scrollSteps * m_whole.to;
        m_window = {from, from + m_window.length()};
        viewport()->update();
    });
}

TimelineView::~TimelineView()
{
    releaseInBackground(std::move(m_timeline));
}

void TimelineView::setTimeline(std::shared_ptr<const present::Timeline> timeline)
{
    if (timeline == m_timeline) {
        return;
    }
    releaseInBackground(std::exchange(m_timeline, std::move(timeline)));
    m_lines.clear();
    m_nameWidth = 0;
    for (const present::Lane& lane : m_timeline->lanes) {
        if (!lane.group.empty() && (m_lines.empty() || m_lines.back().lane->group != lane.group)) {
            m_lines.push_back({&lane});
        }
        for (const present::Track& track : lane.tracks) {
            m_lines.push_back({&lane, &track});
        }
        m_nameWidth = std::max(m_nameWidth, fontMetrics().horizontalAdvance(text::toQString(lane.name)) + 24);
    }
    m_selected.reset();
    m_range.reset();
    // A margin keeps the last span off the edge.
    m_whole = {0, 1.01 * m_timeline->whole().to};
    setWindow(m_whole);
}

int TimelineView::lineHeight() const
{
    return fontMetrics().height() + 7;
}

int TimelineView::rulerHeight() const
{
    return fontMetrics().height() + 8;
}

QRect TimelineView::tracksRect() const
{
    return viewport()->rect().adjusted(std::min(m_nameWidth, viewport()->width() / 4), rulerHeight(), 0, 0);
}

double TimelineView::pixelNs() const
{
    return m_window.length() / std::max(tracksRect().width(), 1);
}

double TimelineView::timeAt(double x) const
{
    return m_window.from + (x - tracksRect().left()) * pixelNs();
}

double TimelineView::xOf(double timeNs) const
{
    // Qt draws in 32-bit numbers, and a long span reaches far past the edge when zoomed in.
    return std::clamp(tracksRect().left() + (timeNs - m_window.from) / pixelNs(), -10.0, viewport()->width() + 10.0);
}

int TimelineView::topOf(std::size_t line) const
{
    return rulerHeight() + (static_cast<int>(line) - verticalScrollBar()->value()) * lineHeight();
}

QPoint TimelineView::pointAt(double timeNs, std::size_t lane) const
{
    const auto line = std::ranges::find(m_lines, m_timeline->lanes.at(lane).tracks.data(), &Line::track);
    return {static_cast<int>(xOf(timeNs)), topOf(static_cast<std::size_t>(line - m_lines.begin())) + lineHeight() / 2};
}

std::optional<std::size_t> TimelineView::lineAt(int y) const
{
    const int line = (y - rulerHeight()) / lineHeight() + verticalScrollBar()->value();
    return y >= rulerHeight() && std::cmp_less(line, m_lines.size()) ? std::optional<std::size_t>(line) : std::nullopt;
}

std::optional<present::SpanBlock> TimelineView::blockAt(QPoint point) const
{
    const auto line = lineAt(point.y());
    if (!line || !m_lines[*line].track || !tracksRect().contains(point)) {
        return std::nullopt;
    }
    // A span that is one pixel wide can still be hit.
    constexpr double reach = 3;
    const double time = timeAt(point.x());
    const auto blocks = m_lines[*line].track->blocksIn({time - reach * pixelNs(), time + reach * pixelNs()}, pixelNs());
    const auto nearest = std::ranges::min_element(blocks, {}, [time](const present::SpanBlock& block) {
        return std::abs(std::clamp(time, block.range.from, block.range.to) - time);
    });
    return nearest != blocks.end() ? std::optional(*nearest) : std::nullopt;
}

void TimelineView::setWindow(present::TimeRange window)
{
    constexpr double shortestNs = 20;
    const double length = std::min(std::max(window.length(), shortestNs), m_whole.to);
    const double from = std::clamp(window.from, 0.0, m_whole.to - length);
    m_window = {from, from + length};
    updateScrollBars();
    viewport()->update();
}

void TimelineView::updateScrollBars()
{
    const auto steps = [this](double time) { return static_cast<int>(time / m_whole.to * scrollSteps); };
    QScrollBar* across = horizontalScrollBar();
    across->setRange(0, steps(m_whole.to - m_window.length()));
    across->setPageStep(std::max(1, steps(m_window.length())));
    across->setSingleStep(std::max(1, steps(m_window.length() / 10)));
    across->setValue(steps(m_window.from));
    const int linesInSight = std::max(1, tracksRect().height() / lineHeight());
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_lines.size()) - linesInSight));
    verticalScrollBar()->setPageStep(linesInSight);
}

void TimelineView::zoom(double factor, double aroundNs)
{
    setWindow({aroundNs - (aroundNs - m_window.from) * factor, aroundNs + (m_window.to - aroundNs) * factor});
}

void TimelineView::pan(double shareOfWindow)
{
    const double by = shareOfWindow * m_window.length();
    setWindow({m_window.from + by, m_window.to + by});
}

void TimelineView::chooseRange(std::optional<present::TimeRange> range)
{
    // Whole nanoseconds, so that the copied command line chooses the same calls.
    m_range = range ? std::optional(present::TimeRange{std::round(range->from), std::round(range->to)}) : std::nullopt;
    viewport()->update();
    emit rangeChosen(m_range);
}

void TimelineView::showSpan(const present::SpanLink& link)
{
    const auto start = static_cast<double>(link.startNs);
    const auto duration = static_cast<double>(link.durationNs);
    const double margin = std::max(4 * duration, 1000.0);
    setWindow({start - margin, start + duration + margin});
    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        if (!m_lines[line].track) {
            continue;
        }
        const std::vector<present::Span>& spans = m_lines[line].track->spans();
        const auto span = std::ranges::lower_bound(spans, link.startNs, {}, &present::Span::startNs);
        if (span != spans.end() && span->startNs == link.startNs && span->durationNs == link.durationNs) {
            select(Selected{line, static_cast<std::size_t>(span - spans.begin())});
            return;
        }
    }
}

const present::Span* TimelineView::selectedSpan() const
{
    return m_selected ? &m_lines[m_selected->line].track->spans()[m_selected->span] : nullptr;
}

void TimelineView::select(std::optional<Selected> selected)
{
    m_selected = selected;
    viewport()->update();
    const present::Span* span = selectedSpan();
    if (!span) {
        return;
    }
    m_navigator.showDetails(*this, m_timeline->factsOf(*span));
    const auto start = static_cast<double>(span->startNs);
    if (start > m_window.to || static_cast<double>(span->endNs()) < m_window.from) {
        setWindow({start - m_window.length() / 2, start + m_window.length() / 2});
    }
    QScrollBar* down = verticalScrollBar();
    const auto line = static_cast<int>(selected->line);
    down->setValue(std::clamp(down->value(), line - down->pageStep() + 1, line));
}

void TimelineView::selectNearestTo(double timeNs)
{
    std::optional<Selected> nearest;
    double least = HUGE_VAL;
    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        if (const present::Track* track = m_lines[line].track) {
            const std::size_t index = track->nearestTo(timeNs);
            const present::Span& span = track->spans()[index];
            const double distance =
                std::max(static_cast<double>(span.startNs) - timeNs, timeNs - static_cast<double>(span.endNs()));
            if (distance < least) {
                least = distance;
                nearest = Selected{line, index};
            }
        }
    }
    select(nearest);
}

void TimelineView::stepAlong(int by)
{
    if (!m_selected) {
        selectNearestTo(m_window.from + m_window.length() / 2);
        return;
    }
    const auto last = std::ssize(m_lines[m_selected->line].track->spans()) - 1;
    const auto next = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(m_selected->span) + by, 0, last);
    select(Selected{m_selected->line, static_cast<std::size_t>(next)});
}

void TimelineView::stepAcross(int by)
{
    const double time = m_selected ? static_cast<double>(selectedSpan()->startNs) : m_window.from;
    for (std::ptrdiff_t line = m_selected ? static_cast<std::ptrdiff_t>(m_selected->line) + by : 0;
        line >= 0 && line < std::ssize(m_lines); line += by) {
        if (const present::Track* track = m_lines[static_cast<std::size_t>(line)].track) {
            select(Selected{static_cast<std::size_t>(line), track->nearestTo(time)});
            return;
        }
    }
}

void TimelineView::zoomToSelection()
{
    std::optional<present::TimeRange> wanted = m_range;
    if (const present::Span* span = selectedSpan()) {
        wanted = {static_cast<double>(span->startNs), static_cast<double>(span->endNs())};
    }
    if (wanted) {
        const double margin = std::max(wanted->length() / 4, 10.0);
        setWindow({wanted->from - margin, wanted->to + margin});
    }
}

void TimelineView::follow()
{
    present::RowLinks links;
    if (const present::Span* span = selectedSpan(); span && m_timeline->link) {
        m_timeline->link(*span, links);
        if (const auto* rows = links.find<present::RowsLink>()) {
            emit rowsWanted(*rows);
        } else {
            m_navigator.followRow({}, links);
        }
    }
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    updateScrollBars();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    const QPoint turn = event->angleDelta();
    if (event->position().x() < tracksRect().left()) {
        QAbstractScrollArea::wheelEvent(event);
    } else if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan(-0.1 * (turn.x() + turn.y()) / notch);
    } else {
        zoom(std::pow(0.7, turn.y() / notch), timeAt(event->position().x()));
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    m_windowWhenPressed = m_window;
    m_dragging = false;
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    const int moved = event->pos().x() - m_pressedAt.x();
    const bool pans = event->buttons().testFlag(Qt::MiddleButton) || event->modifiers().testFlag(Qt::ShiftModifier);
    if (pans) {
        setWindow({m_windowWhenPressed.from - moved * pixelNs(), m_windowWhenPressed.to - moved * pixelNs()});
    } else if (event->buttons().testFlag(Qt::LeftButton)
        && (m_dragging || std::abs(moved) > QApplication::startDragDistance())) {
        m_dragging = true;
        const auto inSight = [this](int x) { return std::clamp(timeAt(x), m_window.from, m_window.to); };
        m_range = {
            inSight(std::min(m_pressedAt.x(), event->pos().x())), inSight(std::max(m_pressedAt.x(), event->pos().x()))};
        viewport()->update();
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_dragging, false)) {
        chooseRange(m_range);
        return;
    }
    if (event->button() != Qt::LeftButton || m_window != m_windowWhenPressed) {
        return;
    }
    if (blockAt(event->pos())) {
        const std::size_t line = *lineAt(event->pos().y());
        select(Selected{line, m_lines[line].track->nearestTo(timeAt(event->pos().x()))});
        return;
    }
    select({});
    if (m_range) {
        chooseRange({});
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (blockAt(event->pos())) {
        zoomToSelection();
    } else {
        setWindow(m_whole);
    }
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const present::Span* span = selectedSpan();
    const double middle = m_window.from + m_window.length() / 2;
    const double centre = span ? std::clamp(static_cast<double>(span->startNs), m_window.from, m_window.to) : middle;
    switch (event->key()) {
    case Qt::Key_W:
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(0.6, centre); break;
    case Qt::Key_S:
    case Qt::Key_Minus: zoom(1 / 0.6, centre); break;
    case Qt::Key_A: pan(-0.2); break;
    case Qt::Key_D: pan(0.2); break;
    case Qt::Key_Left: stepAlong(-1); break;
    case Qt::Key_Right: stepAlong(1); break;
    case Qt::Key_Up: stepAcross(m_selected ? -1 : 1); break;
    case Qt::Key_Down: stepAcross(1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: follow(); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto line = lineAt(help->pos().y());
    Text tip = m_timeline->origin;
    if (const auto block = blockAt(help->pos())) {
        tip = m_timeline->describe(*m_lines[*line].track, *block);
    } else if (line && help->pos().x() < tracksRect().left()) {
        tip = Text::of(m_lines[*line].track ? m_lines[*line].lane->name : m_lines[*line].lane->group);
    } else if (help->pos().y() >= rulerHeight()) {
        tip = Text::tr("The wheel zooms, a drag chooses a range, and Shift with a drag moves.");
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text::toQString(tip)), viewport());
    return true;
}

} // namespace ks
