#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/output_file.h"
#include "core/os/sha256.h"
#include "resources/makers/elf_maker.h"
#include "tests/fuzz/seeder/seeds.h"

#include "core/kernels/isa/offline_build.h"
#include "resources/makers/plog_maker.h"
#include "resources/makers/profile_maker.h"
#include <iostream>

namespace ks::fuzz {
namespace {

std::string contentOf(const Path& path)
{
    return os::readFile(path, os::mebibyte).value();
}

/// Each file of the folder that has the extension.
Seeds filesIn(const Path& folder, std::string_view extension)
{
    Seeds seeds;
    for (const auto& entry : std::filesystem::directory_iterator(toNative(folder))) {
        if (entry.path().string().ends_with(extension)) {
            seeds.push_back(contentOf(fromNative(entry.path())));
        }
    }
    return seeds;
}

Seeds piecesOf(const Path& path, std::string_view separator)
{
    const std::string text = contentOf(path);
    Seeds seeds;
    for (std::size_t at = 0; at < text.size(); at += seeds.back().size() + separator.size()) {
        seeds.push_back(text.substr(at, text.find(separator, at) - at));
    }
    return seeds;
}

Seeds packSeeds(const Seeds& jsons, const Seeds& infos)
{
    const std::string binary = make::elf({"k__kernel0", artifacts::ascendMachine, 8});
    Seeds seeds;
    for (const std::string& json : jsons) {
        for (const std::string& info : infos) {
            seeds.push_back(joined(std::array{json, info, binary}, std::string_view("\0", 1)));
        }
    }
    return seeds;
}

Seeds profileSeeds()
{
    const make::ProfileTexts texts = make::profileTexts(
        {{{{"aclnnMul", {{"Mul", "8,64;64"}}, 30}}, {{"aclop", {{"Cast", "9", 5, "AI_CPU"}}, 2000}}}});
    return {texts.timeline, texts.kernelTable, texts.apiTable};
}

Seeds logSeeds()
{
    const auto missAt = [](int offset) {
        return make::aclnnMissLines({}, "self: " + make::aclTensorText({.offset = offset}) + ", dims: [0, 1]");
    };
    return {make::faultLog({.kernel = "k"}), missAt(0) + make::aclnnHitLine({}) + missAt(64),
        "Cannot find bin of op Abs, integral key 0/1/|float16/ND/float16/ND/."};
}

/// From those of the compilers that are installed.
Seeds gpuBinarySeeds(const Path& source)
{
    Seeds seeds;
    const kernels::AssembledProgram program = kernels::programOf({.source = source}).value();
    for (const char* name : {"gfx1100", "dg2-g10", "sm_86"}) {
        const kernels::Target target = kernels::targetNamed(name).value();
        if (const auto build =
                kernels::buildForTarget(program, target, kernels::Listing::No, std::chrono::minutes(2), {})) {
            seeds.push_back(build->binary);
        }
    }
    return seeds;
}

Result<> writeSeeds(const Path& tests, const Path& samples, const Path& output)
{
    const Path written = tests / "fuzz/seeds";
    std::vector<std::pair<Path, Seeds>> all{
        {"packs", packSeeds(filesIn(written / "packs", ".json"), filesIn(written / "packs", ".info"))},
        {"packs", packSeeds(filesIn(samples / "kernel_meta", ".json"), {""})},
        {"stores", storeSeeds()},
        {"stores", filesIn(samples, ".sostore")},
        {"models", modelSeeds()},
        {"models", filesIn(samples, ".om")},
        {"traces", filesIn(written / "traces", "")},
        {"traces", filesIn(samples, ".jsonl")},
        {"traces", filesIn(tests / "frozen/capture-1", ".jsonl")},
        {"profiles", profileSeeds()},
        {"logs", logSeeds()},
        {"torch", filesIn(written / "torch", "")},
        {"onednn", filesIn(written / "onednn", "")},
        {"triton", filesIn(written / "triton", "")},
        {"descriptors", piecesOf(written / "descriptors.txt", "\n\n")},
        {"launches", filesIn(written / "launches", ".json")},
        {"launches", filesIn(samples / "blend", ".json")},
        {"launches", filesIn(samples / "matmul", ".json")},
        {"launches", filesIn(tests / "frozen", "launch-1.json")},
        {"expressions", piecesOf(written / "expressions.txt", "\n")},
        {"python", piecesOf(written / "python.txt", "\n")},
        {"tuners", filesIn(written / "tuners", ".json")},
        {"problems", filesIn(written / "problems", ".json")},
        {"archives", archiveSeeds()},
        {"listings", filesIn(written / "listings", "")},
        {"clangd", filesIn(written / "clangd", ".json")},
        {"drafts", filesIn(samples / "dense", ".cl")},
        {"launches", filesIn(tests / "frozen/launch-1-reference", ".json")},
        {"journals", filesIn(tests / "frozen/capture-3/journal", ".journal")},
        {"npy", npySeeds()},
        {"npy", filesIn(samples / "matmul", ".npy")},
        {"diagnoses", filesIn(tests / "frozen", "doctor-1.json")},
        {"gpu", filesIn(written, ".ptx")},
        {"gpu", gpuBinarySeeds(samples / "transpose/tiled.cl")},
        {"messages", messageSeeds()},
        {"journals", journalSeeds()},
        {"journals", filesIn(tests / "frozen/capture-1/journal", ".journal")},
        {"journals", filesIn(tests / "frozen/capture-2/journal", ".journal")},
    };
    for (const auto& entry : std::filesystem::directory_iterator(toNative(tests / "fuzz/findings"))) {
        if (entry.is_directory()) {
            all.emplace_back(fromNative(entry.path().filename()), filesIn(fromNative(entry.path()), ""));
        }
    }
    for (const auto& [target, seeds] : all) {
        KS_CHECK(os::makeFolder(output / target));
        for (const std::string& seed : seeds) {
            KS_CHECK(os::saveFile(output / target / os::sha256(seed), seed));
        }
    }
    return {};
}

} // namespace
} // namespace ks::fuzz

int main(int argc, char** argv)
{
    try {
        const auto written = argc == 4 ? ks::fuzz::writeSeeds(argv[1], argv[2], argv[3])
                                       : ks::badInput(ks::Text::of("usage: make-seeds TESTS SAMPLES OUTPUT"));
        if (written) {
            return 0;
        }
        std::cerr << written.error().text().english() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}
