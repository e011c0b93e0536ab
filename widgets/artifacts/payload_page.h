#pragma once

#include "core/artifacts/payload/payload.h"
#include "core/kernels/isa/isa.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/common/page.h"

namespace ks {

class AssemblyControls;
class HexPanel;
class ReportView;
class TextView;

/// One kernel or library: its ELF tables, its text, its bytes, and for a GPU its registers and instructions.
class PayloadPage : public Page {
    Q_OBJECT

public:
    PayloadPage(Navigator& navigator, PayloadTab tab);

    QString title() const override;
    tabs::Tab tab() const override { return m_tab; }
    present::CommandLine command() const override;
    void reload() override;
    bool reveal(const SourceLocation& location) override;

private:
    artifacts::PayloadRequest request() const;
    kernels::BinaryIsaRequest isaRequest() const;
    void disassemble();

    PayloadTab m_tab;
    ReportView* m_view;
    TextView* m_text;
    HexPanel* m_hex;
    AssemblyControls* m_controls;
    std::shared_ptr<const artifacts::Payload> m_payload;
    bool m_showsInstructions = false;
};

} // namespace ks
