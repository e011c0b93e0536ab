#pragma once

#include "core/artifacts/payload/payload.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/common/page.h"

namespace ks {

class HexPanel;
class ReportView;
class TextView;

/// One kernel or library: its ELF tables, its text, its bytes.
class PayloadPage : public Page {
    Q_OBJECT

public:
    PayloadPage(Navigator& navigator, PayloadTab tab);

    QString title() const override;
    tabs::Tab tab() const override { return m_tab; }
    present::CommandLine command() const override { return artifacts::commandLine(request()); }
    void reload() override;
    bool reveal(const SourceLocation& location) override;

private:
    artifacts::PayloadRequest request() const;

    PayloadTab m_tab;
    ReportView* m_view;
    TextView* m_text;
    HexPanel* m_hex;
};

} // namespace ks
