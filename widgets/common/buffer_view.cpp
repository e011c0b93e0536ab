#include "widgets/common/buffer_view.h"

#include "core/base/strings.h"
#include "core/present/buffer_views.h"
#include "core/text/qt_text.h"
#include "widgets/common/heat_map_view.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/table_panel.h"
#include "widgets/common/wrapping_layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace ks {

BufferView::BufferView(Navigator& navigator)
    : m_name(named("bufferName", new QComboBox))
    , m_mode(named("bufferMode", new QComboBox))
    , m_shape(named("bufferShape", new QLineEdit))
    , m_slice(named("bufferSlice", new QSpinBox))
    , m_channel(named("bufferChannel", new QComboBox))
    , m_error(new PlainLabel({}, Severity::Error))
    , m_map(new HeatMapView(navigator))
    , m_grid(new TablePanel(navigator))
{
    auto* bar = new WrappingLayout;
    for (const auto& [control, name] : std::initializer_list<std::pair<QWidget*, QString>>{{m_name, tr("Buffer")},
             {m_mode, tr("Show as")}, {m_shape, tr("Shape")}, {m_slice, tr("Slice")}, {m_channel, tr("Channel")}}) {
        control->setAccessibleName(name);
        control->setToolTip(name);
        bar->addWidget(control);
    }
    for (QComboBox* box : {m_name, m_mode, m_channel}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    m_shape->setToolTip(tr("The shape, outermost first. A last size up to 4, of three or more, is channels."));
    m_slice->setPrefix(tr("Slice") + ' ');
    m_error->setWordWrap(true);
    m_error->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(m_error);
    layout->addWidget(m_map, 1);
    layout->addWidget(m_grid, 1);
    m_grid->hide();

    connect(m_name, &QComboBox::currentIndexChanged, this, &BufferView::startAnew);
    connect(m_shape, &QLineEdit::editingFinished, this, &BufferView::takeShape);
    connect(m_mode, &QComboBox::currentIndexChanged, this, [this] {
        m_choice.mode = static_cast<present::BufferMode>(m_mode->currentData().toInt());
        draw();
    });
    connect(m_slice, &QSpinBox::valueChanged, this, [this](int slice) {
        m_choice.slice = static_cast<std::uint64_t>(slice);
        draw();
    });
    connect(m_channel, &QComboBox::currentIndexChanged, this, [this](int row) {
        m_choice.channel = row > 0 ? std::optional<std::uint64_t>(row - 1) : std::nullopt;
        draw();
    });
}

BufferView::~BufferView()
{
    discard(std::move(m_buffers));
}

const present::Buffer* BufferView::buffer() const
{
    return m_name->currentIndex() >= 0 ? &m_buffers[static_cast<std::size_t>(m_name->currentIndex())] : nullptr;
}

void BufferView::setBuffers(std::vector<present::Buffer> buffers)
{
    const present::Buffer before = buffer() ? *buffer() : present::Buffer();
    discard(std::exchange(m_buffers, std::move(buffers)));
    {
        const QSignalBlocker quiet(m_name);
        m_name->clear();
        for (const present::Buffer& each : m_buffers) {
            m_name->addItem(text::toQString(each.name));
        }
        m_name->setCurrentText(text::toQString(before.name));
    }
    if (buffer() && buffer()->name == before.name && buffer()->shape == before.shape) {
        showChoice();
    } else {
        startAnew();
    }
}

void BufferView::startAnew()
{
    if (buffer()) {
        m_choice = present::defaultChoice(*buffer());
        showChoice();
    }
}

void BufferView::takeShape()
{
    if (!buffer()) {
        return;
    }
    const auto shape = present::parseBufferShape(m_shape->text().toStdString(), *buffer());
    m_error->setVisible(!shape);
    if (!shape) {
        m_error->setText(text::toQString(shape.error().message));
    } else if (*shape != m_choice.shape) {
        m_choice = {.mode = m_choice.mode, .shape = *shape};
        showChoice();
    }
}

void BufferView::showChoice()
{
    using enum present::BufferMode;
    const present::BufferGeometry geometry = present::BufferGeometry::of(m_choice.shape);
    const std::array quiet{QSignalBlocker(m_mode), QSignalBlocker(m_slice), QSignalBlocker(m_channel)};
    if (m_choice.mode == Errors && !buffer()->isWrong) {
        m_choice.mode = HeatMap;
    }
    m_mode->clear();
    for (const auto& [mode, name] : {std::pair(Picture, tr("Picture")), std::pair(HeatMap, tr("Heat map")),
             std::pair(Errors, tr("Error map")), std::pair(Values, tr("Values"))}) {
        if (mode != Errors || buffer()->isWrong) {
            m_mode->addItem(name, static_cast<int>(mode));
        }
    }
    m_mode->setCurrentIndex(m_mode->findData(static_cast<int>(m_choice.mode)));
    m_shape->setText(text::toQString(joined(m_choice.shape, ",")));
    m_error->hide();
    m_slice->setRange(0, static_cast<int>(std::min<std::uint64_t>(geometry.slices - 1, INT32_MAX)));
    m_slice->setValue(static_cast<int>(m_choice.slice));
    m_slice->setVisible(geometry.slices > 1);
    m_channel->clear();
    m_channel->addItem(tr("All channels"));
    for (std::uint64_t channel = 0; channel < geometry.channels; ++channel) {
        const bool hasLetters = buffer()->channels.size() == geometry.channels;
        m_channel->addItem(text::toQString(
            Text::tr("Channel %1", hasLetters ? buffer()->channels.substr(channel, 1) : std::to_string(channel))));
    }
    m_channel->setCurrentIndex(m_choice.channel ? static_cast<int>(*m_choice.channel) + 1 : 0);
    m_channel->setVisible(geometry.channels > 1);
    draw();
}

void BufferView::draw()
{
    const bool asValues = m_choice.mode == present::BufferMode::Values;
    m_grid->setVisible(asValues);
    m_map->setVisible(!asValues);
    if (asValues) {
        m_drawing.cancel();
        m_grid->setTable(present::gridOf(*buffer(), m_choice));
        return;
    }
    // A picture needs its pixels. A heat map with tiles smaller than its crosses would hide how many are wrong.
    const std::size_t side = m_choice.mode == present::BufferMode::Picture ? 1024 : 256;
    m_drawing.start(
        [shown = *buffer(), choice = m_choice, side](const Task&) { return present::mapOf(shown, choice, side); },
        [this](present::HeatMap map) {
            map.title = {};
            m_map->setMap(std::move(map));
        });
}

} // namespace ks
