#pragma once

#include "core/caches/explain/explanation.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QListWidget;
class QSpinBox;

namespace ks {

/// Asks for a change to the program, to be replayed: padding, ranges, or another partition cache.
class WhatIfDialog : public QDialog {
    Q_OBJECT

public:
    /// The rows of the padding box.
    enum Padding : std::uint8_t { NoPadding, Multiples, PowersOfTwo };

    WhatIfDialog(const caches::Explanation& explanation, QWidget* parent);

    /// The explanation's, with the change.
    caches::ExplainOptions options() const;

private:
    void listSizes(const std::vector<caches::IndependentSize>& sizes);
    std::vector<std::string> tickedSizes() const;

    caches::ExplainOptions m_options;
    QComboBox* m_padding;
    QSpinBox* m_bucket;
    QListWidget* m_sizes;
    QCheckBox* m_withRanges;
    QSpinBox* m_partitionCapacity;
};

} // namespace ks
