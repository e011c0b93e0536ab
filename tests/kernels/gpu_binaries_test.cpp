#include "core/kernels/isa/amd/code_object.h"
#include "core/kernels/isa/intel/zebin.h"
#include "core/kernels/isa/line_table.h"
#include "core/kernels/isa/nvidia/cubin.h"
#include "core/kernels/isa/nvidia/ptx.h"
#include "core/kernels/isa/offline_build.h"
#include "tests/support/generators.h"
#include "tests/support/gpu_compilers.h"

namespace ks::test {
namespace {

void expectDamageIsSurvived(const std::string& target, Result<kernels::MachineCode> (*read)(std::string))
{
    const auto program = ok(kernels::programOf({.source = vectorPath("analysis/lines.cl")}));
    const std::string binary = ok(kernels::buildForTarget(program, ok(kernels::targetNamed(target)),
                                      kernels::Listing::No, std::chrono::minutes(2), {}))
                                   .binary;
    EXPECT_EQ(ok(read(binary)).kernels.size(), 3U);
    EXPECT_FALSE(read(binary.substr(0, binary.size() / 8)));
    EXPECT_TRUE(rc::check([&] {
        const std::string altered = damaged(binary);
        const auto code = read(altered);
        RC_ASSERT((code ? code->kernels.size() <= 3U : !code.error().message.empty()));
        std::vector<kernels::Instruction> first(1);
        kernels::LineTable(altered).place(first, 0);
    }));
}

TEST(GpuBinaries, ADamagedCodeObjectIsRefusedOrRead)
{
    SKIP_ON_WINDOWS("it needs a GPU's compiler");
    expectDamageIsSurvived("gfx1100", kernels::readCodeObject);
}

TEST(GpuBinaries, ADamagedZebinIsRefusedOrRead)
{
    SKIP_ON_WINDOWS("it needs a GPU's compiler");
    expectDamageIsSurvived("tgllp", kernels::readZebin);
}

TEST(GpuBinaries, ADamagedCubinIsRefusedOrRead)
{
    SKIP_ON_WINDOWS("it needs a GPU's compiler");
    SKIP_WITHOUT_NVIDIA_COMPILER();
    expectDamageIsSurvived("sm_86", kernels::readCubin);
}

TEST(GpuBinaries, PtxGivesItsKernelsInstructionsWithTheirLines)
{
    const std::string text = contentOf(Path(KERNELSCOPE_SOURCE) / "tests/fuzz/seeds/scale.ptx");
    const kernels::MachineCode code = kernels::readPtx(text);
    EXPECT_EQ(code.target.name, "sm_60");
    ASSERT_EQ(code.kernels.size(), 1U);
    EXPECT_EQ(code.kernels[0].name, "scale");
    EXPECT_EQ(code.kernels[0].requiredGroupSize, 128U);
    std::vector<std::string> listed;
    for (const kernels::Instruction& each : code.kernels[0].instructions) {
        listed.push_back(
            each.location.path.utf8() + ":" + std::to_string(each.location.line) + " " + each.label + each.text);
    }
    EXPECT_THAT(listed,
        ElementsAre("scale.py:4 ld.param.u64 %rd1, [data]", "scale.py:5 ld.global.v2.f32 {%f1, %f2}, [%rd1]",
            "scale.py:5 mul.f32 %f1, %f1, %f2", "scale.py:6 st.global.f32 [%rd1], %f1", "scale.py:6 DONEret"));
    EXPECT_TRUE(rc::check([&] { RC_ASSERT(kernels::readPtx(damaged(text)).kernels.size() <= 1U); }));
}

} // namespace
} // namespace ks::test
