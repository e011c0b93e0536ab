#include "core/base/native_path.h"
#include "tests/bench/inputs.h"

#include <fstream>

namespace ks::bench {

void makeTritonCache(const Path& folder, int variants)
{
    std::string body;
    for (int line = 0; line < 200; ++line) {
        body += "    %" + std::to_string(line) + " = arith.addi %cst, %cst : tensor<64xi32> loc(#loc1)\n";
    }
    for (int length = 0; length < variants; ++length) {
        const Path entry = folder / std::to_string(length);
        std::filesystem::create_directories(toNative(entry));
        std::ofstream(toNative(entry / "rope.json"))
            << R"({"name": "rope", "num_warps": 4, "target": {"backend": "cuda", "arch": 80}, "hash": ")" << length
            << "\"}";
        std::ofstream(toNative(entry / "__grp__rope.json"))
            << R"({"child_paths": {"rope.json": ")" << (entry / "rope.json").utf8() << "\"}}";
        std::ofstream(toNative(entry / "rope.ttir"))
            << "module {\n  tt.func public @rope(%x: !tt.ptr<f32>) {\n    %cst = arith.constant dense<" << length
            << "> : tensor<64xi32>\n"
            << body << "  }\n}\n";
        std::ofstream(toNative(entry / "rope.cubin")) << "binary";
    }
}

void makeExecutions(const Path& file, int lines)
{
    std::ofstream log(toNative(file));
    for (int line = 0; line < lines; ++line) {
        const int width = 20 + line % 500;
        log << "onednn_verbose,v1,primitive,exec,cpu,convolution,jit:avx512_core,forward_inference,src:f32:a:blocked:"
               "aBcd16b::f0 "
               "wei:f32:a:blocked:ABcd16b16a::f0 "
               "dst:f32:a:blocked:aBcd16b::f0,attr-scratchpad:user,alg:convolution_direct,mb4_ic32oc64_"
               "ih96oh96kh3sh1dh0ph1_iw"
            << width << "ow" << width << "kw3sw1dw0pw1," << 0.01 * (1 + line % 977) << "\n";
    }
}

void makeTorchTrace(const Path& file, int compiles)
{
    std::string payload;
    for (int line = 0; line < 2000; ++line) {
        payload += "\t" + std::string(98, 'x') + "\n";
    }
    std::ofstream trace(toNative(file));
    for (int number = 0; number < compiles; ++number) {
        const auto record = [&](const std::string& body) -> std::ostream& {
            return trace << "V0102 10:00:00.000000 41 torch/_dynamo/utils.py:1] {" << body
                         << R"(, "frame_id": 0, "frame_compile_id": )" << number << "}\n";
        };
        record(R"("artifact": {"name": "recompile_reasons"})")
            << "\t0/0: tensor 'x' size mismatch at index 0. expected 2, actual " << number + 2 << "\n";
        record(R"("inductor_output_code": {})") << payload;
        record(R"("compilation_metrics": {"co_name": "forward", "entire_frame_compile_time_s": 1.5})");
    }
}

} // namespace ks::bench
