#include "tests/support/traces.h"

#include "core/caches/importers/trace_loader.h"
#include "core/descriptor/descriptor_json.h"
#include "core/descriptor/shorthand.h"

#include <nlohmann/json.hpp>

namespace ks::test {

std::string traceLines(const std::vector<std::string>& calls)
{
    std::string lines;
    for (const std::string& call : calls) {
        lines += text::oneLine(descriptor::toJson(described(call))) + "\n";
    }
    return lines;
}

std::string oneDnnHeader()
{
    return "onednn_verbose,v1,info,oneDNN v3.7.1 (commit N/A)\n";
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

std::string cannLine(int pid, const std::string& message, std::string_view seconds)
{
    const std::string id = std::to_string(pid);
    return "[INFO] ASCENDCL(" + id + ",app):2026-03-02-10:00:" + std::string(seconds) + ".000 [op.cpp:1]" + id
        + " Run: " + message + "\n";
}

std::string ascendClTensor(const std::string& dims, int storageFormat, int memoryType)
{
    return "[TensorDesc] DataType = 1, Format = 2, StorageFormat = " + std::to_string(storageFormat) + ", Shape = ["
        + dims + "], StorageShape = [" + (storageFormat < 0 ? "" : dims)
        + "], shapeRange = [], memtype = " + std::to_string(memoryType) + ", isConst = 0 ";
}

std::string ascendClOp(const std::string& type, const std::string& tensor, const std::string& attributes)
{
    return "OpType: " + type + ", InputDesc[0]: " + tensor + "OutputDesc[0]: " + tensor + "Attr: {" + attributes + "}";
}

std::string compiledCall(int pid, const std::string& type, const std::string& op, std::string_view doneAt)
{
    return cannLine(pid, "aclopCompile::aclOp = " + op, "10.000")
        + cannLine(pid, "AclOpMap::Insert success, seed = 7, op = " + op, doneAt)
        + cannLine(pid, "Compile operator " + type + " success", doneAt)
        + cannLine(pid, "ExecuteAsync::aclOp = " + op, doneAt)
        + cannLine(pid, "Match static model successfully. opType = " + type + ", opModel = 1", doneAt);
}

std::string kernelTable(const std::vector<int>& rows, const std::string& format)
{
    std::string table = "Name,Type,Input Shapes,Input Data Types,Input Formats,Output Shapes,Output Data Types,"
                        "Output Formats\n";
    for (const int count : rows) {
        const std::string tensor = R"(""")" + std::to_string(count) + R"(,4,4""",FLOAT16,)" + format;
        table.append("abs,Abs,").append(tensor).append(",").append(tensor).append("\n");
    }
    return table;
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

Path writeTwoChipPackage(const Scratch& scratch)
{
    text::Json index = text::Json::parse(contentOf(writeAbsPackage(scratch) / "config/chip/binary_info_config.json"));
    scratch.write("chips/config/ascend910b/binary_info_config.json", index.dump());
    index["Abs"]["binaryList"].erase(1);
    scratch.write("chips/config/ascend310p/binary_info_config.json", index.dump());
    return scratch / "chips";
}

std::shared_ptr<const caches::Trace> traceOf(const std::string& content, const Path& name)
{
    const Scratch scratch;
    return ok(caches::loadTrace({{scratch.write(name, content)}}, Task()));
}

caches::Explanation explained(const std::string& content, const caches::ExplainOptions& options)
{
    return ok(caches::explainTrace(traceOf(content), options, Task()));
}

std::vector<std::string> callsOf(const caches::Trace& trace)
{
    std::vector<std::string> calls;
    std::ranges::transform(trace.described(), std::back_inserter(calls),
        [&](caches::EventId id) { return descriptor::shorthand(trace.entryAt(id).descriptor); });
    return calls;
}

} // namespace ks::test
