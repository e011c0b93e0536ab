#pragma once

#include "core/caches/select/select.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/page.h"

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace ks {

class ReportView;

/// Which prebuilt binary of an op package serves a typed call, or a pasted error.
class SelectPage : public Page {
    Q_OBJECT

public:
    SelectPage(Navigator& navigator, const SelectTab& tab);
    ~SelectPage() override;

    QString title() const override;
    tabs::Tab tab() const override;
    present::CommandLine command() const override;
    void reload() override;
    void undo() override;
    void redo() override;

private:
    caches::SelectRequest request() const;
    void listChips();
    void select();

    Path m_path;
    /// None until the package has been read.
    std::optional<caches::PackageListing> m_listing;
    QPlainTextEdit* m_call;
    QComboBox* m_chip;
    QComboBox* m_mode;
    QCheckBox* m_deterministic;
    ReportView* m_view;
};

} // namespace ks
