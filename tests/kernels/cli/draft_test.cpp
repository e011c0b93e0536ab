#include "tests/kernels/cli/gpu_fixture.h"

namespace ks::test {
namespace {

class Drafts : public Launches {
protected:
    text::Json draft(const std::string& source, const Path& name = "k.cl") const
    {
        const Finished run = cli({"new", scratch.write(name, source), "-o", launch, onCpu});
        EXPECT_EQ(run.status, 0) << run.err;
        return text::Json::parse(contentOf(launch));
    }

    /// At another size than the drafted one, the first buffer is written whole, and no access strays.
    void expectWorks(int size, int elements) const
    {
        const std::string define = "-DKS_SIZE=" + std::to_string(size);
        const text::Json output = answer({"run", launch, define})["buffers"][0];
        EXPECT_EQ(output["elements"], elements);
        EXPECT_EQ(output["elements_written"], elements);
        EXPECT_THAT(answer({"check", launch, define})["findings"], IsEmpty());
    }

    Path launch = scratch / "made/k.json";
};

TEST_F(Drafts, AMatrixKernelGetsItsDimensionsMacrosAndOffsets)
{
    const text::Json made = draft(R"(
        #if defined(SINGLE)
        #define REAL float
        #elif defined(DOUBLE)
        #define REAL double
        #endif
        int row() { return get_global_id(1); }
        kernel void k(global REAL* c, global const REAL* a, int offset, int rows, int ld, REAL alpha) {
            const int x = get_global_id(0);
            if (row() < rows && x < ld) c[offset + row() * ld + x] = alpha * a[x * ld + row()] + TILE; })");
    EXPECT_EQ(made["source"], "../k.cl");
    EXPECT_EQ(made["defines"]["SINGLE"], 1);
    EXPECT_EQ(made["defines"]["TILE"], 16);
    EXPECT_EQ(made["args"][2]["value"], 0);
    expectWorks(40, 1600);
}

TEST_F(Drafts, AGuessThatCrashesCostsOnlyAWorker)
{
    const text::Json made = draft(R"(kernel void k(global float* y, global const float* x, long which, int n) {
        const int i = get_global_id(0);
        if (i < n) y[i + (which << 40)] = x[i]; })");
    EXPECT_EQ(made["args"][2]["value"], 0);
    expectWorks(100, 100);
}

TEST_F(Drafts, AReductionKeepsItsWorkGroup)
{
    const text::Json made =
        draft(R"(kernel void k(global float* sums, global const float* x, local float* part, uint n) {
        const uint item = get_local_id(0), items = get_local_size(0);
        part[item] = 0;
        for (uint i = get_group_id(0) * items * 2 + item; i < n; i += items * 2 * get_num_groups(0))
            part[item] += x[i] + x[i + items];
        for (uint half_ = items / 2; barrier(CLK_LOCAL_MEM_FENCE), half_ > 0; half_ /= 2)
            if (item < half_) part[item] += part[item + half_];
        if (item == 0) sums[get_group_id(0)] = part[0]; })");
    EXPECT_GT(made["local"][0], 1);
}

TEST_F(Drafts, TheSizeGrowsOnlyWithABuffer)
{
    const text::Json made = draft(R"(kernel void k(global float* x, int n) {
        const int i = get_group_id(0) * 256 + get_local_id(0);
        if (i < n) x[i] += 1; })");
    EXPECT_GE(answer({"run", launch})["buffers"][0]["elements"].get<int>() * 2, made["defines"]["KS_SIZE"].get<int>());
}

TEST_F(Drafts, AWrappedSourceIsJoinedWithTheOneThatItNeeds)
{
    scratch.write("common.opencl", "R\"(\ntypedef float real;\n#define Twice(x) (2 * (x))\n)\"\n");
    const text::Json made =
        draft("// A note\nR\"(\nkernel void k(global real* y, const global real* x, const int n) {\n"
              "if (get_global_id(0) < n) y[get_global_id(0)] = Twice(x[get_global_id(0)]); }\n)\"\n",
            "level1/k.opencl");
    EXPECT_EQ(made["source"], text::Json({"../common.opencl", "../level1/k.opencl"}));
    expectWorks(100, 100);
}

TEST_F(Launches, ARunCountsWhatWasWrittenZerosOverZerosToo)
{
    const std::string blank = R"({"args": [{"name": "out", "buffer": "i32", "count": 64}]})";
    EXPECT_EQ(
        answer({"run", launchOf("if (i < 10) out[i] = i / 5;", blank), onCpu})["buffers"][0]["elements_written"], 10);
    EXPECT_THAT(cli({"run", launchOf("if (i > 64) out[i] = 1;", blank), onCpu}).out, HasSubstr("changed no element"));
}

TEST_F(ModelledGpu, WithoutACpuNoGuessIsLaunchedUnasked)
{
    const Variables gpu = modelledGpu(scratch, R"(.name = "gfx1100")");
    const Path source = scratch.write("k.cl", sourceOf("out[i] = -1 - i;"));
    EXPECT_THAT(cli({"new", source}, gpu).err, HasSubstr("a wild guess can reset"));
    EXPECT_THAT(cli({"new", source, "--try-on-device"}, gpu).err, HasSubstr("writes 100.0% of out"));
}

TEST(DraftSize, TheAnswerNamesTheUsersOwnAndTheOneThatWasTried)
{
    const Scratch scratch;
    EXPECT_THAT(cli({"new", samplePath("dense/dense.cl"), "-DKS_SIZE=50", "-o", scratch / "launch.json"}).out,
        AllOf(HasSubstr("KS_SIZE = 50; all sizes follow it"), HasSubstr("and not for your size")));
}

} // namespace
} // namespace ks::test
