#pragma once

#include "core/caches/explain/explanation.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace ks {

/// Which cache a trace is replayed through.
class CacheControls : public QWidget {
    Q_OBJECT

public:
    /// The rows of the policy box.
    enum Policy : std::uint8_t { SourcesOwn, Lru, GeInterval, GeLruK, Freeze, LruBatch };

    explicit CacheControls(QWidget* parent = nullptr);

    /// Without any what-if: a change here ends the trying of a fix.
    caches::ExplainOptions options() const;
    void setOptions(const caches::ExplainOptions& options);
    /// A source with no order has no capacity, and no outcomes to ignore.
    void offerCapacity(bool offered);

signals:
    void edited();

private:
    void showFieldsInUse();

    QComboBox* m_rules;
    QComboBox* m_policy;
    QSpinBox* m_size;
    QSpinBox* m_k;
    QCheckBox* m_frozen;
    QCheckBox* m_simulate;
    QTimer m_debounce{this};
};

} // namespace ks
