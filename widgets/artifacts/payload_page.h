#pragma once

#include "widgets/common/page.h"

namespace ks {

class HexPanel;
class ReportView;
class TextView;

/// One kernel or library: its ELF tables, its text, its bytes.
class PayloadPage : public Page {
    Q_OBJECT

public:
    PayloadPage(Navigator& navigator, workspace::PayloadTab tab);

    QString title() const override;
    workspace::Tab tab() const override { return m_tab; }
    std::vector<std::string> command() const override;
    void reload() override;
    bool reveal(const SourceLocation& location) override;

private:
    workspace::PayloadTab m_tab;
    ReportView* m_view;
    TextView* m_text;
    HexPanel* m_hex;
};

} // namespace ks
