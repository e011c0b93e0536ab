#pragma once

#include <QLayout>

#include <vector>

namespace ks {

/// A row of controls that goes on in a second line where a split page is too narrow for it.
class WrappingLayout : public QLayout {
public:
    explicit WrappingLayout(QWidget* parent = nullptr);
    ~WrappingLayout() override;

    /// What is added after this stands on the right.
    void addStretch() { m_firstOnRight = m_items.size(); }

    void addItem(QLayoutItem* item) override { m_items.push_back(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;
    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override;
    void setGeometry(const QRect& rect) override;

private:
    /// One for each item; a null one for an item that is hidden.
    std::vector<QRect> placesWithin(int width) const;

    std::vector<QLayoutItem*> m_items;
    std::size_t m_firstOnRight = SIZE_MAX;
};

} // namespace ks
