#pragma once

#include "core/artifacts/payload/payload.h"
#include "core/kernels/launch/configuration.h"
#include "widgets/common/table_panel.h"

namespace ks {

/// The buttons that follow the links of a panel's selected rows. Each shows only where the table has such links.
class RowActions : public QObject {
    Q_OBJECT

public:
    RowActions(TablePanel& panel, Navigator& navigator);

signals:
    void bytesWanted(ks::ByteRange range);
    void applyWanted(const ks::kernels::Configuration& configuration);
    void restoreWanted(const ks::Path& attempt);
    void overrideWanted(const ks::Path& source, const std::string& kernel);

private:
    QAction* add(const QString& text, const QString& tip, const std::function<void(const present::RowLinks&)>& follow);
    present::RowLinks linksOf(std::size_t row) const;
    void update();
    void offerFor(const present::RowLinks& first, const present::RowOrder& rows);
    void activate(std::size_t row);
    void openPayload(const artifacts::PayloadRef& payload);
    void compare(const descriptor::Descriptor& entry, const descriptor::Descriptor& request, caches::RuleSet rules);
    void compareSelection();
    void extractSelection();

    TablePanel& m_panel;
    Navigator& m_navigator;
    QAction* m_open;
    QAction* m_binary;
    QAction* m_extract;
    QAction* m_bytes;
    QAction* m_asEntry;
    QAction* m_asRequest;
    QAction* m_both;
    QAction* m_toLaunch;
    QAction* m_apply;
    QAction* m_restore;
    QAction* m_override;
};

} // namespace ks
