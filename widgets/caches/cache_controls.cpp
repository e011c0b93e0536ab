#include "widgets/caches/cache_controls.h"

#include "widgets/common/named.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <array>

namespace ks {

CacheControls::CacheControls(QWidget* parent)
    : QWidget(parent)
    , m_rules(named("rules", new QComboBox))
    , m_policy(named("policy", new QComboBox))
    , m_size(named("capacity", new QSpinBox))
    , m_k(named("lruK", new QSpinBox))
    , m_frozen(named("frozen", new QCheckBox(tr("Precompiled only"))))
    , m_simulate(named("simulate", new QCheckBox(tr("Simulate"))))
{
    m_rules->addItems({tr("Source's rules"), tr("GE's rules"), tr("AscendCL's rules"), tr("Exact rules")});
    m_rules->setAccessibleName(tr("Rules"));
    m_rules->setToolTip(tr("The rules by which an entry serves a request"));
    m_policy->setToolTip(tr("How many entries the cache holds, and which it drops when it is full"));
    m_policy->addItems({tr("Source's capacity"), tr("LRU of capacity"), tr("GE's LRU, interval"),
        tr("GE's LRU-K, depth"), tr("Takes no more at"), tr("Drops 30 at")});
    m_policy->setAccessibleName(tr("Eviction"));
    m_size->setRange(0, 99'999'999);
    m_size->setValue(1024);
    m_size->setAccessibleName(tr("Size"));
    m_k->setAccessibleName("K");
    m_k->setRange(2, 999);
    m_k->setPrefix("k = ");
    m_frozen->setToolTip(tr("A miss adds nothing, as with precompiled operators"));
    m_simulate->setToolTip(tr("Ignore the outcomes that the log recorded"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* field : std::initializer_list<QWidget*>{m_rules, m_policy, m_size, m_k, m_frozen, m_simulate}) {
        layout->addWidget(field);
    }

    m_debounce.setSingleShot(true);
    m_debounce.setInterval(250);
    connect(&m_debounce, &QTimer::timeout, this, &CacheControls::edited);
    const auto changed = [this] {
        showFieldsInUse();
        m_debounce.start();
    };
    for (const QComboBox* box : {m_rules, m_policy}) {
        connect(box, &QComboBox::currentIndexChanged, this, changed);
    }
    for (const QSpinBox* box : {m_size, m_k}) {
        connect(box, &QSpinBox::valueChanged, this, changed);
    }
    for (const QCheckBox* box : {m_frozen, m_simulate}) {
        connect(box, &QCheckBox::toggled, this, changed);
    }
    showFieldsInUse();
}

void CacheControls::offerCapacity(bool offered)
{
    m_policy->setVisible(offered || m_policy->currentIndex() != SourcesOwn);
    m_simulate->setVisible(offered || m_simulate->isChecked());
}

void CacheControls::showFieldsInUse()
{
    m_size->setVisible(m_policy->currentIndex() != SourcesOwn);
    m_k->setVisible(m_policy->currentIndex() == GeLruK);
}

caches::ExplainOptions CacheControls::options() const
{
    caches::ExplainOptions chosen{.frozen = m_frozen->isChecked(), .simulate = m_simulate->isChecked()};
    const auto size = static_cast<std::uint64_t>(m_size->value());
    if (m_rules->currentIndex() > 0) {
        chosen.rules = static_cast<caches::RuleSet>(m_rules->currentIndex() - 1);
    }
    switch (static_cast<Policy>(m_policy->currentIndex())) {
    case SourcesOwn: break;
    case Lru: chosen.capacity = size; break;
    case GeInterval: chosen.aging = {caches::Aging::Policy::Interval, size}; break;
    case GeLruK: chosen.aging = {caches::Aging::Policy::LruK, size, static_cast<std::uint64_t>(m_k->value())}; break;
    case Freeze:
        chosen.capacity = size;
        chosen.whenFull = caches::WhenFull::Freeze;
        break;
    case LruBatch:
        chosen.capacity = size;
        chosen.whenFull = caches::WhenFull::LruBatch;
        break;
    }
    return chosen;
}

void CacheControls::setOptions(const caches::ExplainOptions& options)
{
    const auto set = [](QSpinBox* box, std::uint64_t value) {
        box->setValue(static_cast<int>(std::min<std::uint64_t>(value, INT32_MAX)));
    };
    m_rules->setCurrentIndex(options.rules ? static_cast<int>(*options.rules) + 1 : 0);
    const Policy ofCapacity = std::array{Lru, Freeze, LruBatch}.at(static_cast<std::size_t>(options.whenFull));
    m_policy->setCurrentIndex(options.capacity ? ofCapacity : SourcesOwn);
    if (options.capacity) {
        set(m_size, *options.capacity);
    } else if (options.aging) {
        m_policy->setCurrentIndex(options.aging->policy == caches::Aging::Policy::Interval ? GeInterval : GeLruK);
        set(m_size, options.aging->size);
        set(m_k, options.aging->k);
    }
    m_frozen->setChecked(options.frozen);
    m_simulate->setChecked(options.simulate);
    m_debounce.stop();
}

} // namespace ks
