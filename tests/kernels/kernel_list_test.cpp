#include "core/kernels/sources/library_report.h"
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
    const present::Report report = kernels::libraryReport(
        {std::make_shared<const kernels::SourceTree>(ok(kernels::scanTree(scratch.path(), {})))});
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

} // namespace
} // namespace ks::test
