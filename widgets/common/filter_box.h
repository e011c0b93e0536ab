#pragma once

#include <QLineEdit>
#include <QTimer>

namespace ks {

/// The one filter field: it waits for a pause in the typing, Escape clears it, and Down leads to what it has found.
class FilterBox : public QLineEdit {
    Q_OBJECT

public:
    explicit FilterBox(QWidget* parent = nullptr);

signals:
    void filterChanged();
    void rowsWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTimer m_debounce{this};
};

} // namespace ks
