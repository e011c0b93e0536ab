#include "core/kernels/doctor/doctor.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/kernels/doctor/diagnosis_file.h"
#include "core/kernels/doctor/diagnosis_report.h"

namespace ks::cli {
namespace {

class DoctorCommand : public Command {
public:
    std::vector<Option> options() override
    {
        std::vector<Option> all{{"REPORT", &m_saved, Text::tr("A saved report to show, in place of a new one")},
            m_shared.deviceOption(),
            {"-o,--output", Output{&m_request.output}, Text::tr("Save the report to this file")},
            {"--only", &m_request.only, Text::tr("Run only this row, and icds")},
            {"--skip", &m_request.skip, Text::tr("Leave this row out")}};
        std::ranges::move(m_shared.remoteOptions(), std::back_inserter(all));
        return all;
    }

    Result<Answer> run(Console& console) override
    {
        if (!m_request.output.empty() && m_saved) {
            return fail(ErrorKind::Usage, Text::tr("give a saved report to show, or -o for a new one, but not both"));
        }
        KS_TRY(diagnosis, m_saved ? kernels::loadDiagnosis(*m_saved) : examine(console));
        KS_CHECK(printResult(console, diagnosis, 2));
        return yesIf(diagnosis.count(kernels::DoctorStatus::Fail) == 0);
    }

private:
    Result<kernels::Diagnosis> examine(Console& console)
    {
        KS_TRY(device, m_shared.device());
        m_request.device = device.device;
        m_request.host = device.host;
        KS_TRY(disruptive, kernels::runsDisruptiveRows(m_request));
        if (!m_request.output.empty()) {
            KS_CHECK(prepareOutput(m_request.output, documents::OutputKind::Diagnosis, {}));
            KS_CHECK(kernels::checkDiagnosisOutput(m_request.output));
        }
        if (disruptive) {
            console.warn({{Severity::Note,
                Text::tr("the last rows, crash and hang, can reset a GPU and so disturb its display and its other "
                         "users; --skip crash --skip hang leaves them out")}});
        }
        return kernels::diagnose(m_request, console.task());
    }

    std::optional<Path> m_saved;
    kernels::DoctorRequest m_request;
    KernelOptions m_shared;
};

} // namespace

CommandPtr doctorCommand()
{
    return std::make_unique<DoctorCommand>();
}

} // namespace ks::cli
