#pragma once

#include "core/present/buffer.h"
#include "widgets/common/job.h"
#include "widgets/common/navigator.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace ks {

class HeatMapView;
class PlainLabel;
class TablePanel;

/// One of several buffers as a picture, a heat map, a map of its errors or its values, in any shape, slice and channel.
class BufferView : public QWidget {
    Q_OBJECT

public:
    explicit BufferView(Navigator& navigator);
    ~BufferView() override;

    /// A buffer of the same name and shape stays chosen, and is looked at in the same way.
    void setBuffers(std::vector<present::Buffer> buffers);

private:
    const present::Buffer* buffer() const;
    void startAnew();
    void takeShape();
    void showChoice();
    void draw();

    std::vector<present::Buffer> m_buffers;
    present::BufferChoice m_choice;
    Job m_drawing{this};
    QComboBox* m_name;
    QComboBox* m_mode;
    QLineEdit* m_shape;
    QSpinBox* m_slice;
    QComboBox* m_channel;
    PlainLabel* m_error;
    HeatMapView* m_map;
    TablePanel* m_grid;
};

} // namespace ks
