#pragma once

#include "core/artifacts/package/op_package.h"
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
    SelectPage(Navigator& navigator, const workspace::SelectTab& tab);
    ~SelectPage() override;

    QString title() const override;
    workspace::Tab tab() const override;
    std::vector<std::string> command() const override;
    void reload() override;

private:
    void select();

    Path m_path;
    std::shared_ptr<const artifacts::OpPackage> m_package;
    /// Every signature, shown while nothing is asked.
    present::Table m_entries;
    QPlainTextEdit* m_request;
    QComboBox* m_mode;
    QCheckBox* m_deterministic;
    ReportView* m_view;
};

} // namespace ks
