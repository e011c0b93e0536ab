#include "widgets/caches/what_if_dialog.h"

#include "core/caches/fixes/padding/padded_pool.h"
#include "widgets/common/named.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace ks {
namespace {

constexpr int greatestSetting = 99'999'999;

int asSetting(std::uint64_t value)
{
    return static_cast<int>(std::min<std::uint64_t>(value, greatestSetting));
}

} // namespace

WhatIfDialog::WhatIfDialog(const caches::Explanation& explanation, QWidget* parent)
    : QDialog(parent)
    , m_options(explanation.options)
    , m_padding(named("padding", new QComboBox))
    , m_bucket(named("bucket", new QSpinBox))
    , m_sizes(named("sizesToPad", new QListWidget))
    , m_withRanges(named("withRanges", new QCheckBox(tr("Entries with &ranges are prepared beforehand"))))
    , m_partitionCapacity(named("partitionCapacity", new QSpinBox))
{
    setWindowTitle(tr("What If"));
    m_padding->addItems({tr("None"), tr("To multiples"), tr("To powers of two")});
    m_bucket->setRange(1, greatestSetting);
    m_bucket->setValue(32);
    if (m_options.padding == caches::powersOfTwo) {
        m_padding->setCurrentIndex(PowersOfTwo);
    } else if (m_options.padding) {
        m_padding->setCurrentIndex(Multiples);
        m_bucket->setValue(asSetting(*m_options.padding));
    }
    listSizes(explanation.sizes);
    m_withRanges->setChecked(m_options.withRanges);
    m_partitionCapacity->setRange(-1, greatestSetting);
    m_partitionCapacity->setSpecialValueText(tr("Source's capacity"));
    m_partitionCapacity->setValue(m_options.partitionCapacity ? asSetting(*m_options.partitionCapacity) : -1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Padding"), m_padding);
    form->addRow(tr("&Multiples of"), m_bucket);
    form->addRow(tr("&Sizes to pad"), m_sizes);
    form->addRow(tr("P&artition cache"), m_partitionCapacity);
    form->addRow(m_withRanges);
    form->addRow(buttons);
    form->setRowVisible(m_sizes, !explanation.sizes.empty());
    form->setRowVisible(m_partitionCapacity, explanation.groups.back().isOfPartitions());
    form->setRowVisible(m_withRanges, explanation.model.rules != caches::RuleSet::Exact);

    const auto enableFields = [this, buttons] {
        const bool pads = m_padding->currentIndex() != NoPadding;
        m_bucket->setEnabled(m_padding->currentIndex() == Multiples);
        m_sizes->setEnabled(pads);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!pads || m_sizes->count() == 0 || !tickedSizes().empty());
    };
    enableFields();
    connect(m_padding, &QComboBox::currentIndexChanged, this, enableFields);
    connect(m_sizes, &QListWidget::itemChanged, this, enableFields);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void WhatIfDialog::listSizes(const std::vector<caches::IndependentSize>& sizes)
{
    for (const caches::IndependentSize& size : sizes) {
        const QString name = QString::fromStdString(size.name);
        auto* item = new QListWidgetItem(
            tr("%1 (%2 to %3)").arg(name, QString::number(size.least), QString::number(size.greatest)), m_sizes);
        item->setData(Qt::UserRole, name);
        const bool isPadded = m_options.padSizes.empty() || std::ranges::count(m_options.padSizes, size.name) > 0;
        item->setCheckState(isPadded ? Qt::Checked : Qt::Unchecked);
    }
}

std::vector<std::string> WhatIfDialog::tickedSizes() const
{
    std::vector<std::string> names;
    for (int row = 0; row < m_sizes->count(); ++row) {
        if (const QListWidgetItem* item = m_sizes->item(row); item->checkState() == Qt::Checked) {
            names.push_back(item->data(Qt::UserRole).toString().toStdString());
        }
    }
    return names;
}

caches::ExplainOptions WhatIfDialog::options() const
{
    caches::ExplainOptions chosen = m_options;
    chosen.padding.reset();
    chosen.padSizes.clear();
    if (m_padding->currentIndex() != NoPadding) {
        chosen.padding = m_padding->currentIndex() == PowersOfTwo ? caches::powersOfTwo
                                                                  : static_cast<std::uint64_t>(m_bucket->value());
        chosen.padSizes = tickedSizes();
    }
    chosen.withRanges = m_withRanges->isChecked();
    const int capacity = m_partitionCapacity->value();
    chosen.partitionCapacity = capacity < 0 ? std::nullopt : std::optional(static_cast<std::uint64_t>(capacity));
    return chosen;
}

} // namespace ks
