#include "tests/support/support.h"

#include <nlohmann/json.hpp>

#include <bit>

namespace ks::test {
namespace {

/// Creates two chained matmuls for each row count in its arguments, through the C API of oneDNN 2 or 3.
constexpr auto twoLayers = R"(
import ctypes, ctypes.util, sys
dnnl = ctypes.CDLL(ctypes.util.find_library("dnnl"))
CPU, F32 = 1, 3
def call(name, *arguments):
    if getattr(dnnl, name)(*arguments) != 0:
        sys.exit(name + " failed")
def described(create, desc, dims):
    call(create, ctypes.byref(desc), len(dims), (ctypes.c_int64 * 12)(*dims), F32, None)
    return desc
def planned(*shapes):
    plan = ctypes.c_void_p()
    if hasattr(dnnl, "dnnl_matmul_primitive_desc_create"):
        a, b, c = (described("dnnl_memory_desc_create_with_strides", ctypes.c_void_p(), dims) for dims in shapes)
        call("dnnl_matmul_primitive_desc_create", ctypes.byref(plan), engine, a, b, None, c, None)
    else:
        room = ctypes.create_string_buffer
        a, b, c = (described("dnnl_memory_desc_init_by_strides", room(4096), dims) for dims in shapes)
        operation = room(16384)
        call("dnnl_matmul_desc_init", operation, a, b, None, c)
        call("dnnl_primitive_desc_create", ctypes.byref(plan), operation, None, engine, None)
    return plan
engine = ctypes.c_void_p()
call("dnnl_engine_create", ctypes.byref(engine), CPU, ctypes.c_size_t(0))
for rows in map(int, sys.argv[1:]):
    for inner, outer in (40, 72), (72, 10):
        plan = planned((rows, inner), (inner, outer), (rows, outer))
        call("dnnl_primitive_create", ctypes.byref(ctypes.c_void_p()), plan)
)";

/// The answer for a real run, whose row counts are rounded up as `--pad` says.
text::Json answerToRun(const std::string& capacity, const std::string& pad = "1")
{
    Words arguments{"-c", twoLayers};
    for (int step = 0; step < 120; ++step) {
        const int rows = 2 + step * 7 % 30;
        const int bucket =
            pad == "pow2" ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(rows))) : std::stoi(pad);
        arguments.emplace_back(std::to_string((rows + bucket - 1) / bucket * bucket));
    }
    const Finished run =
        runProgram("/usr/bin/python3", arguments, {"ONEDNN_VERBOSE=2", "ONEDNN_PRIMITIVE_CACHE_CAPACITY=" + capacity});
    EXPECT_EQ(run.status, 0) << run.err;
    const Scratch scratch;
    return cli({"explain", "--json", scratch.write("run.log", run.out)}).json();
}

TEST(LiveOneDnn, EveryFixGivesTheMissesThatItPromises)
{
    const text::Json before = answerToRun("1024");
    ASSERT_EQ(before["misses"], 60);
    ASSERT_THAT(before["suggestions"], Not(IsEmpty()));
    for (const text::Json& fix : before["suggestions"]) {
        ASSERT_EQ(fix["kind"], "padding");
        EXPECT_EQ(answerToRun("1024", fix["pad"].get<std::string>())["misses"], fix["misses_after"]) << fix["pad"];
    }

    const text::Json starved = answerToRun("8");
    ASSERT_EQ(starved["misses"], 240);
    const auto raise =
        std::ranges::find(starved["suggestions"], "capacity", [](const text::Json& fix) { return fix["kind"]; });
    ASSERT_NE(raise, starved["suggestions"].end());
    EXPECT_EQ(
        answerToRun((*raise)["environment"]["ONEDNN_PRIMITIVE_CACHE_CAPACITY"])["misses"], (*raise)["misses_after"]);
}

} // namespace
} // namespace ks::test
