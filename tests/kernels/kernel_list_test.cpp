#include "core/kernels/sources/list_kernels.h"
#include "core/present/row_links.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(KernelList, ARowLeadsToItsOwnKernelAmongSimilarNames)
{
    const Scratch scratch;
    scratch.write("a.cl",
        "// kernel void add(global int* a)\n"
        "kernel void vec_add(global int* a) {}\n"
        "kernel void add_bias(global int* a) {}\n"
        "kernel void\nadd (global int* a) {}\n"
        "kernel void __attribute__((vec_type_hint(int))) sub(global int* a) {}\n");
    const present::Report report = kernels::report(ok(kernels::listKernels({.folder = scratch.path()}, {})));
    const present::Table& table = report.tables.at(0);
    std::map<std::string, std::uint64_t> lines;
    for (std::size_t row = 0; row < table.rows; ++row) {
        present::RowLinks links;
        table.link(row, links);
        lines[table.columns.front().cell(row).text] = links.file->line;
    }
    EXPECT_EQ(lines, (decltype(lines){{"add", 5}, {"add_bias", 3}, {"sub", 6}, {"vec_add", 2}}));
    EXPECT_THAT(table.columns.back().cell(0).text, testing::EndsWith(" and 2 more"));
}

TEST(KernelList, ASearchOfAScannedTreeReadsNoFileAgainAndSeesEdits)
{
    const Scratch scratch;
    const Path edited = scratch.write("a.cl", "kernel void a() {}");
    const Path changed = scratch.write("b.cl", "kernel void b() {}");
    const kernels::KernelList all = ok(kernels::listKernels({.folder = scratch.path()}, {}));
    scratch.write(changed, "kernel void b() { needle(); }");
    const kernels::KernelList found = ok(kernels::listKernels({.folder = scratch.path(),
                                                                  .overrides = {.edits = {{edited, "\nNeedle"}}},
                                                                  .search = " needle",
                                                                  .scanned = all.tree},
        {}));
    ASSERT_EQ(found.matches.size(), 1U);
    EXPECT_EQ(found.matches[0].file->path, edited);
    EXPECT_EQ(found.matches[0].line, 2U);
    EXPECT_THAT(found.kernels, ElementsAre(testing::Field(&kernels::ListedSource::name, "a")));
}

TEST(KernelList, ItsCommandLineHoldsTheSearchAndTheOverrides)
{
    const kernels::KernelListRequest request{.folder = "dnn",
        .overrides = {.byKernel = {{"a", "a.cl"}}, .ifPresent = {{"b", "b.cl"}, {"c", "c.cl"}}},
        .search = "-DX"};
    EXPECT_THAT(kernels::commandLine(request).words(),
        ElementsAre("kernels", "dnn", "--search=-DX", "--override", "a=a.cl", "--overrides", "b,b.cl:c,c.cl"));
}

} // namespace
} // namespace ks::test
