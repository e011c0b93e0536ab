#include "core/base/strings.h"
#include "core/descriptor/descriptor_json.h"
#include "core/descriptor/shorthand.h"
#include "core/os/output_file.h"
#include "core/os/sha256.h"
#include "core/runtime/protocol/plan.h"
#include "core/tensor/host_tensor.h"
#include "resources/makers/artifact_maker.h"
#include "resources/makers/elf_maker.h"

#include <elf.h>
#include <nlohmann/json.hpp>

#include "resources/makers/plog_maker.h"
#include "resources/makers/profile_maker.h"
#include <iostream>
#include <random>

namespace ks {
namespace {

descriptor::Descriptor described(std::string_view text)
{
    return descriptor::parseShorthand(text).value();
}

Result<> makePacks(const Path& folder)
{
    const std::array calls{"Add(f16[1..128,64], f16[64]) -> (f16[1..128,64])", "Add(f32[8,64], f32[64]) -> (f32[8,64])",
        "Cast(f32[8,64]) -> (f16[8,64])",
        "Conv2D(f16[1,1,224,224,16]:NC1HWC0, f16[9,2,16,16]:FRACTAL_Z) -> (f16[1,2,224,224,16]:NC1HWC0)",
        "Gelu(f16[-2]) -> (f16[-2])", "LayerNorm(f16[8,128,768], f16[768], f16[768]) -> (f16[8,128,768])",
        "MatMul(f16[8,1..128], f16[1..128,256]) -> (f16[8,256])", "ReduceSum(f32[8,128,768]) -> (f32[8,128])",
        "Relu(f16[8,256]) -> (f16[8,256])", "Softmax(f16[8,1000]) -> (f16[8,1000])"};
    KS_CHECK(os::makeFolder(folder));
    for (const std::string_view call : calls) {
        const descriptor::Descriptor descriptor = described(call);
        const std::string name = "te_" + lowered(descriptor.opType) + "_" + os::sha256(call).substr(0, 8);
        std::string binary = make::elf({name + "__kernel0", artifacts::ascendMachine, 96 * call.size()});
        text::JsonOut json = make::packJson(name, binary, descriptor);
        if (descriptor.tensors.front().isDynamic()) {
            json.update(
                {{"blockDim", -1}, {"opParaSize", 64}, {"workspace", {{"num", 1}, {"size", {-1}}, {"type", {0}}}}});
        } else if (descriptor.opType == "ReduceSum") {
            json["parameters"][1] = {{"dtype", "float32"}, {"init_value", 0.0}};
        } else if (descriptor.opType == "LayerNorm") {
            // As an interrupted build leaves it.
            binary.resize(binary.size() / 2);
        }
        KS_CHECK(os::saveFile(folder / (name + ".json"), text::indented(json)));
        KS_CHECK(os::saveFile(folder / (name + ".o"), binary));
    }
    return {};
}

std::vector<make::Item> libraries()
{
    return {{"libshape_inference.so", make::elf({"InferShape", EM_AARCH64, 6000}), "vendors/sample/op_proto", 0},
        {"libhost_tiling.so", make::elf({"Tiling", EM_AARCH64, 9000}), "vendors/sample/op_tiling", 0},
        {"libdevice_tiling.so", make::elf({"DeviceTiling", EM_AARCH64, 3000}), "vendors/sample/op_master_device", 1}};
}

std::string classifier()
{
    make::ModelRecipe recipe{"classifier",
        {{"soc_version", "Ascend310B4"}, {"atc_version", "7.6.0"}, {"opp_version", "7.6.0"}, {"framework_type", "Onnx"},
            {"host_env_os", "linux"}, {"host_env_cpu", "aarch64"}},
        {}, libraries(),
        {{1, runtime::materialise({runtime::Contents::Kind::Random}, tensor::ElementType::F16, 16384)}}};
    const std::vector<std::pair<std::string, std::string>> ops{{"features", "Data(f32[1..64,256]) -> (f32[1..64,256])"},
        {"to_half", "Cast(f32[1..64,256]) -> (f16[1..64,256])"},
        {"hidden", "MatMul(f16[1..64,256], f16[256,48]) -> (f16[1..64,48])"},
        {"bias", "Add(f16[1..64,48], f16[48]) -> (f16[1..64,48])"},
        {"activation", "Relu(f16[1..64,48]) -> (f16[1..64,48])"},
        {"logits", "MatMul(f16[1..64,48], f16[48,10]) -> (f16[1..64,10])"},
        {"scores", "Softmax(f16[1..64,10]) -> (f16[1..64,10])"}, {"output", "NetOutput(f16[1..64,10])"}};
    for (const auto& [name, call] : ops) {
        const bool hasKernel = name != "features" && name != "output";
        recipe.ops.push_back({name, described(call),
            hasKernel ? make::elf({"te_" + name + "__kernel0", artifacts::ascendMachine, 40 * call.size()}) : ""});
    }
    return make::model(recipe);
}

/// The product of the random matrices that matmul.json names by their seeds.
std::string matmulProduct()
{
    constexpr std::uint64_t n = 256;
    const std::string a = runtime::materialise({runtime::Contents::Kind::Random, 1}, tensor::ElementType::F32, n * n);
    const std::string b = runtime::materialise({runtime::Contents::Kind::Random, 2}, tensor::ElementType::F32, n * n);
    tensor::HostTensor product{tensor::ElementType::F32, {n, n}};
    for (std::uint64_t index = 0; index < n * n; ++index) {
        double sum = 0;
        for (std::uint64_t k = 0; k < n; ++k) {
            sum += double{numberAt<float>(a, 4 * (index / n * n + k))} * numberAt<float>(b, 4 * (k * n + index % n));
        }
        appendNumber(product.bytes, static_cast<float>(sum));
    }
    return tensor::npyHeader(product) + product.bytes;
}

/// A recogniser that is fed images of one height and any width, and now and then one that is not in half precision.
std::string imageTrace()
{
    std::mt19937 generator(1); // NOLINT(bugprone-random-generator-seed): the sample is the same in every build
    std::string lines;
    for (int image = 0; image < 300; ++image) {
        const auto steps = 6 + generator() % 20 + generator() % 21;
        const std::string input =
            std::string(image % 60 == 59 ? "f32" : "f16") + "[1,3,48," + std::to_string(8 * steps) + "]:NCHW";

        for (const std::string& call : {"Conv2D(" + input + ", f16[64,3,3,3]:NCHW; strides=[1,1,8,8]) -> (f16[1,64,6,"
                     + std::to_string(steps) + "]:NCHW)",
                 "MatMul(f16[" + std::to_string(steps) + ",384], f16[384,96]) -> (f16[" + std::to_string(steps)
                     + ",96])",
                 std::string("Softmax(f16[1,96]; axis=1) -> (f16[1,96])")}) {
            lines += text::oneLine(descriptor::toJson(described(call))) + "\n";
        }
    }
    return lines;
}

/// A text encoder that is fed sentences of any length, with the JIT compiler on. Once it is fixed, it pads them to 128
/// tokens and runs prebuilt kernels. The times are made up.
make::ProfileRecipe encoderRun(bool isFixed)
{
    make::ProfileRecipe run;
    for (const std::int64_t length : {96, 71, 118, 83}) {
        const std::int64_t tokens = isFixed ? 128 : length;
        const std::string rows = std::to_string(32 * tokens);
        const std::string scores = "384," + std::to_string(tokens) + "," + std::to_string(tokens);
        std::vector<make::CallRecipe>& calls = run.steps.emplace_back();
        calls.push_back({"aclnnCast", {{"Cast", "32," + std::to_string(tokens), 140, "AI_CPU"}}, 25});
        for (int layer = 0; layer < 6; ++layer) {
            // The first layer's calls leave entries that serve the others.
            const bool isNew = layer == 0 && !isFixed;
            const std::int64_t phaseOne = isNew ? 45 + length % 17 : 0;
            calls.insert(calls.end(),
                {{"aclnnLayerNorm", {{"LayerNormV3", rows + ",768;768;768", tokens / 3}}, phaseOne},
                    {"aclnnMatmul", {{"MatMulV2", rows + ",768;768,2304", tokens, "AI_CORE"}}, phaseOne},
                    {"aclop", {{"Select", joined(std::array{scores, scores, scores}, ";"), tokens / 4}},
                        isNew ? 1'100'000 + 1700 * length : 12},
                    {"aclnnSoftmax", {{"SoftmaxV2", scores, tokens / 2}}, phaseOne},
                    {"aclnnMatmul", {{"MatMulV2", rows + ",768;768,3072", 3 * tokens / 2, "AI_CORE"}}, phaseOne},
                    {"aclnnGelu", {{"Gelu", rows + ",3072", tokens / 2}}, phaseOne}});
        }
    }
    return run;
}

/// A log of a kernel that reads past its tensor, beside the kernel's pack.
Result<> makeFault(const Path& folder)
{
    const std::string kernel = "GatherRows_sample";
    const std::string binary = make::elf({kernel, artifacts::ascendMachine, 1024});
    KS_CHECK(os::makeFolder(folder / "kernels"));
    KS_CHECK(os::saveFile(folder / "kernels" / (kernel + ".json"), text::indented(make::packJson(kernel, binary))));
    KS_CHECK(os::saveFile(folder / "kernels" / (kernel + ".o"), binary));
    return os::saveFile(folder / "plog-4100.log", make::faultLog({.kernel = kernel, .offsets = {0x1a0, 0x1a8, 0x1a0}}));
}

Result<> makeSamples(const Path& folder)
{
    KS_CHECK(os::saveFile(folder / "images.jsonl", imageTrace()));
    KS_CHECK(makePacks(folder / "kernel_meta"));
    KS_CHECK(make::saveProfile(folder / "encoder_ascend_pt", encoderRun(false)));
    KS_CHECK(make::saveProfile(folder / "encoder_fixed_ascend_pt", encoderRun(true)));
    KS_CHECK(makeFault(folder / "fault"));
    KS_CHECK(os::saveFile(folder / "libraries.sostore", make::store(artifacts::StoreKind::Libraries, libraries())));
    KS_CHECK(os::saveFile(folder / "classifier.om", classifier()));
    return os::saveFile(folder / "matmul/product.npy", matmulProduct());
}

} // namespace
} // namespace ks

int main(int argc, char** argv)
{
    try {
        const auto made =
            argc == 2 ? ks::makeSamples(argv[1]) : ks::badInput(ks::Text::of("usage: make-samples FOLDER"));
        if (made) {
            return 0;
        }
        std::cerr << made.error().text().english() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}
