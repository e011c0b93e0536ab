#pragma once

#include "widgets/artifacts/hex_view.h"

namespace ks {

/// The hex view, with a go-to box and a line that names the field under the cursor.
class HexPanel : public QWidget {
    Q_OBJECT

public:
    explicit HexPanel(QWidget* parent = nullptr);

    HexView* view() const { return m_view; }

private:
    HexView* m_view;
};

} // namespace ks
