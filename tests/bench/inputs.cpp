#include "tests/bench/inputs.h"

#include "core/artifacts/store/store.h"
#include "core/base/native_path.h"
#include "core/descriptor/shorthand.h"
#include "resources/makers/artifact_maker.h"
#include "resources/makers/elf_maker.h"
#include "resources/makers/profile_maker.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <random>

namespace ks::bench {

void makePacks(const Path& folder, int count, std::size_t largeBytes)
{
    std::filesystem::create_directories(toNative(folder));
    const std::string head = make::elf({.codeBytes = 1500});
    for (int index = 0; index < count; ++index) {
        const std::string name = "te_op_" + std::to_string(index);
        const std::string binary = head + name + std::string(index % 10 == 0 ? largeBytes : 0, 'x');
        std::ofstream(toNative(folder / (name + ".o")), std::ios::binary) << binary;
        std::ofstream(toNative(folder / (name + ".json"))) << text::indented(make::packJson(name, binary));
    }
}

void makeNetwork(const Path& path, int operators)
{
    make::ModelRecipe recipe{.attributes = {{"soc_version", "Ascend910B"}}};
    const auto add = [&](const std::string& type, std::vector<std::string> producers) {
        const std::string tensor = "f16[1,64,56,56]:NCHW";
        const auto call = descriptor::parseShorthand(type + "(" + tensor + ") -> (" + tensor + ")").value();
        const std::string name = "block_" + std::to_string(recipe.ops.size()) + "/" + type;
        const std::string kernel = producers.empty() ? "" : "code of " + name;
        recipe.ops.push_back({name, call, kernel, std::move(producers)});
        return name;
    };
    const auto convolve = [&](const std::string& input) { return add("Conv2D", {input, add("Const", {})}); };
    std::string last = add("Data", {});
    constexpr int operatorsInBlock = 8;
    for (int made = 0; made < operators; made += operatorsInBlock) {
        const std::string wide = convolve(add("Relu", {convolve(last)}));
        const std::string narrow = add("Relu", {convolve(last)});
        last = add("Relu", {add("Add", {last, add("Concat", {wide, narrow})})});
    }
    std::ofstream(toNative(path), std::ios::binary) << make::model(recipe);
}

void makeScatteredTrace(const Path& path, int requests)
{
    std::mt19937 generator(2); // NOLINT(bugprone-random-generator-seed): every run measures the same trace
    std::ofstream file(toNative(path));
    for (int request = 0; request < requests; ++request) {
        file << R"({"op_type":"Mix","tensors":[)";
        for (const char* end : {",", ",", ",", ",", ",", "]}\n"}) {
            file << R"({"dtype":"DT_FLOAT16","format":"ND","shape":[)";
            for (const char* next : {",", ",", ",", "]}"}) {
                file << 1 + generator() % 6 << next;
            }
            file << end;
        }
    }
}

void makeTrace(const Path& path, int requests)
{
    std::mt19937 generator(1); // NOLINT(bugprone-random-generator-seed): every run measures the same trace
    std::ofstream file(toNative(path));
    for (int request = 0; request < requests; ++request) {
        const auto call = generator() % static_cast<unsigned>(requests / 10);
        const std::string shape =
            "[" + std::to_string(1 + call / 2 % 50) + ",64," + std::to_string(1 + call / 100) + ",56]";
        file << R"({"op_type":")" << (call % 2 == 0 ? "Conv2D" : "Add") << R"(","tensors":[)";
        for (const char* end : {",", "]}\n"}) {
            file << R"({"dtype":"DT_FLOAT16","format":"NCHW","origin_format":"NCHW","shape":)" << shape
                 << R"(,"origin_shape":)" << shape << R"(,"shape_range":[]})" << end;
        }
    }
}

void makeSparseStore(const Path& path, std::uint32_t count, std::uint32_t payloadBytes)
{
    std::ofstream file(toNative(path), std::ios::binary);
    std::string head;
    appendNumber(head, count);
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::string name = "lib" + std::to_string(index) + ".so";
        for (const std::uint32_t word :
            {artifacts::storeItemMagic, static_cast<std::uint32_t>(name.size()), 0U, payloadBytes}) {
            appendNumber(head, word);
        }
        file << std::exchange(head, {}) << name;
        file.seekp(payloadBytes - 1, std::ios::cur).put('x');
    }
}

void makeLaunch(const Path& folder, int items, int builds)
{
    std::ofstream(toNative(folder / "k.cl"))
        << "kernel void k(global float* o) { float x = 0; for (int i = 0; i < STEPS; ++i) "
           "x += i; o[get_global_id(0)] = x * 0; }\n";
    text::Json launch{{"source", "k.cl"}, {"kernel", "k"}, {"defines", {{"STEPS", 1}}}, {"global", items},
        {"local", items == tunedItems ? 1 : items},
        {"args", {{{"buffer", "f32"}, {"count", items}, {"expect", {{"fill", 0}}}}}},
        {"tune", {{"local", localSizes}}}};
    for (int steps = 1; steps <= builds; ++steps) {
        launch["tune"]["defines"]["STEPS"].push_back(steps);
    }
    std::ofstream(toNative(folder / "k.json")) << launch;
}

void makeRivals(const Path& folder, int items)
{
    for (const auto& [name, steps] : {std::pair("k.cl", 500), std::pair("twin.cl", 500), std::pair("more.cl", 600)}) {
        std::ofstream(toNative(folder / name))
            << "// " << name << "\nkernel void k(global float* o) { float x = o[get_global_id(0)]; for (int i = 0; i < "
            << steps << "; ++i) x = x * 0.5f + 1; o[get_global_id(0)] = x; }\n";
    }
    std::ofstream(toNative(folder / "k.json")) << text::Json{{"source", "k.cl"}, {"kernel", "k"}, {"global", items},
        {"local", 32}, {"args", {{{"buffer", "f32"}, {"count", items}}}}};
}

void makeLongSource(const Path& path, int lines)
{
    std::ofstream file(toNative(path));
    for (int index = 0; index < lines / 4; ++index) {
        file << "static float step_" << index << "(float value)\n{\n    return value * " << index
             << " + get_global_id(0);\n}\n";
    }
    file << "kernel void k(global float* out) { *out = step_7(1); }\n";
}

void makeManyKernels(const Path& path, int lines)
{
    std::ofstream file(toNative(path));
    for (int index = 0; index < lines / 15; ++index) {
        file << "kernel void filter_" << index << R"((global float4* out, global const float4* in, int width)
{
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    float4 sum = 0.0f;
    for (int j = -1; j <= 1; ++j) {
        for (int i = -1; i <= 1; ++i) {
            const float4 pixel = in[max(y + j, 0) * width + clamp(x + i, 0, width - 1)];
            sum += pixel * exp(-dot(pixel, pixel) * )"
             << index << R"(.5f);
        }
    }
    out[y * width + x] = sqrt(fabs(sum));
}

)";
    }
}

void makeMatmul(const Path& path, int size)
{
    std::ofstream(toNative(path)) << R"({"version": 1, "source": ")" KERNELSCOPE_SOURCE
                                     R"(/tests/vectors/analysis/matmul.cl", "kernel": "naive", "defines": {"N": )"
                                  << size << R"(},
        "global": ["N", "N"], "local": [16, 16], "args": [{"name": "c", "buffer": "f32", "count": "N * N"},
        {"name": "a", "buffer": "f32", "count": "N * N", "init": {"random": 1}},
        {"name": "b", "buffer": "f32", "count": "N * N", "init": {"random": 2}},
        {"name": "n", "scalar": "i32", "value": "N"}], "options": "-O2"})";
}

std::vector<Path> makeModelsAndTraces(const Path& folder, int count)
{
    std::vector<Path> files;
    for (int index = 0; index < count; ++index) {
        files.push_back(folder / ("file" + std::to_string(index) + (index % 2 == 0 ? ".om" : ".jsonl")));
        if (index % 2 == 0) {
            makeNetwork(files.back(), 200);
        } else {
            makeTrace(files.back(), 2000);
        }
    }
    return files;
}

void makeProfile(const Path& folder, int events, int rank)
{
    // A call is queued, taken, made and launched, and its kernel runs. Every fifth is also prepared.
    constexpr int callsInAStep = 1000;
    constexpr int eventsInAStep = 5200;
    make::ProfileRecipe recipe{.rank = rank};
    for (int step = 0; step * eventsInAStep < events; ++step) {
        std::vector<make::CallRecipe>& calls = recipe.steps.emplace_back();
        for (int call = 0; call < callsInAStep; ++call) {
            const std::string type = "Operator" + std::to_string(call % 40);
            const std::string inputs =
                std::to_string(64 + step % 50) + "," + std::to_string(128 * (1 + call % 7)) + ";768";
            calls.push_back({"aclnn" + type, {{type, inputs, 5 + call % 60}}, call % 5 == 0 ? 30 : 0});
        }
    }
    if (const auto saved = make::saveProfile(folder, recipe); !saved) {
        throw std::runtime_error(saved.error().text().english());
    }
}

} // namespace ks::bench
