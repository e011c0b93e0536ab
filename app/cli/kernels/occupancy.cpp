#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/kernels/isa/occupancy_report.h"

namespace ks::cli {
namespace {

class OccupancyCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"--target", &m_target, Text::tr("The GPU: gfx1100, dg2-g10, sm_86"), true},
            {"--registers", Count{&m_registers}, Text::tr("Of each work-item; for Intel, 128 or 256"), true},
            {"--group-size", Count{.target = &m_groupSize, .least = 1}, Text::tr("Work-items in a group"), true},
            {"--local-bytes", Count{&m_localBytes}, Text::tr("Local memory of a group. Default: 0")},
            {"--scalar-registers", Count{&m_scalarRegisters}, Text::tr("Of a wave, for AMD. Default: 0")},
            {"--width", Count{.target = &m_width, .least = 1, .most = 64},
                Text::tr("Intel's SIMD width, by default 16; or 64 for such waves on a Radeon")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(target, kernels::targetNamed(m_target));
        KS_TRY(result,
            kernels::calculateOccupancy({target,
                {.registers = m_registers.value_or(0),
                    .scalarRegisters = m_scalarRegisters.value_or(0),
                    .localBytes = m_localBytes.value_or(0),
                    .groupSize = m_groupSize.value_or(1),
                    .width = m_width.value_or(0)}}));
        KS_CHECK(printResult(console, result));
        return yesIf(result.occupancy.resident > 0);
    }

private:
    std::string m_target;
    std::optional<std::uint64_t> m_registers;
    std::optional<std::uint64_t> m_groupSize;
    std::optional<std::uint64_t> m_localBytes;
    std::optional<std::uint64_t> m_scalarRegisters;
    std::optional<std::uint64_t> m_width;
};

} // namespace

CommandPtr occupancyCommand()
{
    return std::make_unique<OccupancyCommand>();
}

} // namespace ks::cli
