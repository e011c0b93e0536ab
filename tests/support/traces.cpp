#include "tests/support/traces.h"

#include "core/cache/descriptor_json.h"
#include "core/cache/shorthand.h"
#include "core/workspace/trace_loader.h"

#include <nlohmann/json.hpp>

namespace ks::test {

std::string traceLines(const std::vector<std::string>& calls)
{
    std::string lines;
    for (const std::string& call : calls) {
        lines += oneLine(toJson(described(call))) + "\n";
    }
    return lines;
}

std::string matmulLine(std::string_view state, int rows, std::string_view milliseconds)
{
    return "onednn_verbose,v1,primitive,create:" + std::string(state)
        + ",cpu,matmul,gemm,undef,src:f32::blocked:ab::f0 wei:f32::blocked:ab::f0 dst:f32::blocked:ab::f0,,,"
        + std::to_string(rows) + "x64:64x8," + std::string(milliseconds) + "\n";
}

std::string failedMatchLog()
{
    const auto line = [](int thread, const std::string& message) {
        return "[INFO] ASCENDCL(7,app):2024-07-04-12:03:16.238.621 [op.cpp:1]" + std::to_string(thread)
            + " Run: " + message + "\n";
    };
    const auto tensors = [](const std::string& dims) {
        const std::string tensor = "[TensorDesc] DataType = 1, Format = 2, StorageFormat = -1, Shape = [" + dims
            + "], StorageShape = [], shapeRange = [], memtype = 0, isConst = 0 ";
        return "InputDesc[0]: " + tensor + "OutputDesc[0]: " + tensor;
    };
    std::string log;
    for (const std::string dims : {"4, 4", "8, 8", "16, 16"}) {
        log += line(7,
            "Register model. OpModelDef = [OpModelDef] Path: m" + dims.substr(0, 1) + ".om, OpType: Gemm, "
                + tensors(dims) + ", Attr: {pads = [1, 1], transpose = False}, isStaticModelWithFuzzCompile: 0");
    }
    const auto call = [&](int thread, const std::string& transpose) {
        return line(thread,
            "OpExecutor::ExecuteAsync aclOp = OpType: Gemm, " + tensors("8, 8")
                + "Attr: {pads = [1, 1], transpose = " + transpose + "}");
    };
    return log + call(8, "False") + call(9, "True")
        + line(8, "Match static model successfully. opType = Gemm, opModel = m8.om")
        + line(9, "[Match][OpModel]MatchOpModel opName = Gemm fail from static map or dynamic map");
}

Path writeAbsPackage(const Scratch& scratch)
{
    scratch.write("opp/config/chip/binary_info_config.json", R"({"Abs": {"simplifiedKeyMode": 0,
        "params": {"inputs": [{"name": "x", "paramType": "required", "formatMode": "nd_agnostic"}],
                   "outputs": [{"name": "y", "paramType": "required", "formatMode": "nd_agnostic"}]},
        "binaryList": [{"simplifiedKey": ["Abs/d=0,p=0/1,2/1,2", "Abs/d=0,p=1/1,2/1,2"], "binPath": "abs_half.o"},
                       {"simplifiedKey": ["Abs/d=0,p=0/0,2/0,2", "Abs/d=0,p=1/0,2/0,2"], "binPath": "abs_float.o"}]}})");
    return scratch / "opp";
}

std::shared_ptr<const Trace> traceOf(const std::string& content, const Path& name)
{
    const Scratch scratch;
    return ok(loadTrace({{scratch.write(name, content)}}, Task()));
}

Explanation explained(const std::string& content, const ExplainOptions& options)
{
    return ok(explain(traceOf(content), options, Task()));
}

std::vector<std::string> callsOf(const Trace& trace)
{
    std::vector<std::string> calls;
    std::ranges::transform(trace.described(), std::back_inserter(calls),
        [&](EventId id) { return shorthand(trace.entryAt(id).descriptor); });
    return calls;
}

} // namespace ks::test
