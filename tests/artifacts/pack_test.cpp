#include "core/artifacts/artifact_json.h"
#include "core/artifacts/artifact_report.h"
#include "core/artifacts/inventory.h"
#include "core/descriptor/shorthand.h"
#include "core/os/sha256.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

class Packs : public testing::Test {
protected:
    static artifacts::Artifact read(const Path& path) { return ok(artifacts::readArtifact(path, {.hash = true}, {})); }
    artifacts::Pack packWith(const std::string& changes) const
    {
        return *read(scratch.writePack("k", changes)).as<artifacts::Pack>();
    }
    artifacts::Inventory scan() const { return ok(artifacts::takeInventory(scratch.path(), {.hash = true}, {})); }

    static std::vector<std::string> namedAs(Severity severity, const artifacts::Inventory& inventory)
    {
        std::vector<std::string> names;
        for (const Problem& problem : inventory.allProblems()) {
            if (problem.severity == severity) {
                names.push_back(problem.location.path.fileName().utf8());
            }
        }
        return names;
    }

    Scratch scratch;
};

TEST_F(Packs, ValuesKeepTheirMeaning)
{
    const artifacts::Artifact artifact =
        read(scratch.writePack("k", R"({"blockDim": -1, "workspace": {"num": 2, "size": [-1, 64], "type": [0, 2]},
        "kernelList": [{"kernelName": "k_1", "tilingKey": 10000000000000000021}], "taskRation": "1:2",
        "parameters": [null, {"dtype": "float32", "init_value": 1.5}], "args_remap": [[0], [1, 2]],
        "globalworkspace_spec_workspace": {"size": 32, "type": 0}, "novel": {"a": [1]}})"));
    const text::JsonOut json = artifacts::toJson(artifact);
    EXPECT_EQ(json["block_dim"], -1);
    EXPECT_EQ(json["workspaces"].dump() + json["workspaces_type"].dump(), "[-1,64][0,2]");
    EXPECT_EQ(json["kernel_list"][0]["tiling_key"].dump(), "10000000000000000021");
    EXPECT_EQ(json["task_ration"], "1:2");
    EXPECT_EQ(json["parameters"].dump() + json["atomic_init_info"].dump(),
        R"([0,1][{"index":1,"dtype":"float32","init_value":1.5}])");
    EXPECT_EQ(json["args_remap"].dump(), "[[0],[1,2]]");
    EXPECT_EQ(json["global_workspace"].dump(), R"({"size":32,"type":0,"is_overflow":true})");
    EXPECT_EQ(json["other_keys"].dump(), R"({"novel":{"a":[1]}})");
    const present::Facts facts = artifacts::artifactFacts(artifact);
    EXPECT_EQ(std::ranges::find(facts, Text::tr("Blocks"), &present::Fact::label)->value.text, "set at launch");
}

TEST_F(Packs, EachFlavourFindsItsOwnBinary)
{
    scratch.write("cpu.so", "library");
    scratch.write("cpu.o", "object");
    scratch.write("cuda.ptx", ".version 7.0");
    const artifacts::Pack cpu =
        *read(scratch.write("cpu.json",
                  R"({"kernelName": "k", "threadNumber": "null", "sha256": ")" + os::sha256("library") + "\"}"))
             .as<artifacts::Pack>();
    EXPECT_EQ(std::tuple(cpu.flavour, cpu.binaryName, cpu.integrity),
        std::tuple(artifacts::PackFlavour::AkgCpu, "cpu.so", artifacts::Integrity::Ok));
    const artifacts::Pack cuda =
        *read(scratch.write("cuda.json", R"({"kernelName": "k", "blockIdx.x": 4})")).as<artifacts::Pack>();
    EXPECT_EQ(std::tuple(cuda.flavour, cuda.binaryName, cuda.integrity),
        std::tuple(artifacts::PackFlavour::AkgCuda, "cuda.ptx", artifacts::Integrity::NoDigest));
}

TEST_F(Packs, ANameFromTheFileCannotLeaveTheFolder)
{
    scratch.write("outside.o", "binary");
    const Path path = scratch.writePack("inner/k", R"({"binFileName": "../outside"})");
    std::filesystem::remove(toNative(scratch / "inner/k.o"));
    EXPECT_EQ(read(path).as<artifacts::Pack>()->integrity, artifacts::Integrity::MissingBinary);
}

TEST_F(Packs, AWholeNumberMayBeSpelledWithAPoint)
{
    EXPECT_EQ(packWith(R"({"blockDim": 8.0})").info.blockDim, 8);
    EXPECT_EQ(packWith(R"({"blockDim": 8.5})").info.blockDim, std::nullopt);
}

TEST_F(Packs, EachLoaderGetsItsOwnVerdict)
{
    const std::vector<std::tuple<const char*, bool, bool>> cases{{"{}", true, true},
        {R"({"magic": "NEW"})", false, true}, {R"({"blockDim": 70000})", false, true},
        {R"({"sha256": "00"})", true, false}, {R"({"taskRation": "0:0"})", false, true},
        {R"({"workspace": {"num": 2, "size": [1]}})", false, true}, {R"({"debugOptions": "printf"})", false, true}};
    for (const auto& [changes, ge, mindSpore] : cases) {
        const artifacts::Pack pack = packWith(changes);
        EXPECT_EQ(std::pair(pack.ge.loads(), pack.mindSpore.loads()), std::pair(ge, mindSpore)) << changes;
    }
}

TEST_F(Packs, DescriptorsComeFromSupportInfoOrTheInfoFile)
{
    EXPECT_EQ(descriptor::shorthand(packWith(R"({"supportInfo": {"simplifiedKey": ["Abs/d=0,p=0/27,2"],
        "inputs": [{"dtype": "bfloat16", "format": "ND", "shape": [-2]}, null], "outputs": []}})")
                      .entry->descriptor),
        "Abs(bf16[-2])");
    scratch.write("k.info",
        R"({"op": "Fused_Add", "input_desc": [[{"data_type": "float32", "shape": [2, 3], "format": "DefaultFormat"}]],
        "output_desc": [], "op_desc": [{"name": "Add"}]})");
    EXPECT_THAT(packWith("{}").entry->descriptor.tensors.at(0).shape, ElementsAre(2, 3));
}

TEST_F(Packs, AnInterruptedBuildHasExactlyItsDamagedPacksNamed)
{
    for (const char* name : {"a", "b", "c", "d", "e", "resaved", "empty", "cut", "wrong", "missing"}) {
        scratch.writePack(name, "{}", name);
    }
    scratch.write("resaved.json", "\xEF\xBB\xBF" + contentOf(scratch / "resaved.json") + "\r\n");
    scratch.write("empty.o", "");
    scratch.write("cut.json", contentOf(scratch / "cut.json").substr(0, 60));
    scratch.write("wrong.o", "other");
    std::filesystem::remove(toNative(scratch / "missing.o"));
    scratch.write("orphan.o", "x");
    scratch.write("unrelated.json", "not JSON at all");
    const std::size_t files = ok(os::listFolder(scratch.path(), {})).files.size();

    const artifacts::Inventory inventory = scan();
    EXPECT_THAT(namedAs(Severity::Error, inventory),
        UnorderedElementsAre("empty.json", "cut.json", "wrong.json", "missing.json"));
    EXPECT_THAT(namedAs(Severity::Note, inventory), ElementsAre("orphan.o"));
    const artifacts::InventoryTotals totals = artifacts::totalsOf(inventory.artifacts);
    EXPECT_THAT(std::pair(totals.packs, totals.damaged), testing::Pair(10U, 4U));
    EXPECT_EQ(ok(os::listFolder(scratch.path(), {})).files.size(), files);
}

TEST_F(Packs, ABadKeyIsNamedWithEachLoadersVerdictAndTheRestIsShown)
{
    scratch.writePack("kernel_meta_7/kernel_meta/absent", R"({"blockDim": null})");
    scratch.writePack("kernel_meta_7/kernel_meta/string", R"({"blockDim": "1"})");
    const artifacts::Inventory inventory = scan();
    EXPECT_THAT(messagesOf(inventory.allProblems()),
        ElementsAre(HasSubstr("absent.json: blockDim is missing"),
            HasSubstr("string.json: blockDim should be a whole number")));
    const artifacts::Pack& absent = *inventory.artifacts.at(0)->as<artifacts::Pack>();
    const artifacts::Pack& string = *inventory.artifacts.at(1)->as<artifacts::Pack>();
    EXPECT_TRUE(absent.ge.loads() && absent.mindSpore.loads());
    EXPECT_TRUE(!string.ge.loads() && string.mindSpore.loads());
    EXPECT_EQ(std::pair(string.info.kernelName, string.integrity),
        std::pair(std::string("string__kernel0"), artifacts::Integrity::Ok));
}

TEST_F(Packs, AScanFindsHiddenFoldersAndDuplicatesAndSurvivesALoop)
{
    SKIP_ON_WINDOWS("it makes a link");
    scratch.writePack("a/k");
    scratch.writePack(".hidden/k");
    scratch.writePack("a/other", "{}", "different");
    std::filesystem::create_directory_symlink(toNative(scratch.path()), toNative(scratch / "a/loop"));
    const artifacts::Inventory inventory = scan();
    EXPECT_EQ(inventory.nameOf(*inventory.artifacts.at(0)), ".hidden/k.json");
    const artifacts::InventoryTotals totals = artifacts::totalsOf(inventory.artifacts);
    EXPECT_THAT(totals.copies, ElementsAre(2, 2, 1));
    EXPECT_EQ(totals.duplicates, 1U);
    EXPECT_THAT(namedAs(Severity::Note, inventory), ElementsAre("loop"));
}

TEST_F(Packs, ErrorsAreListedBeforeWarningsAndNotes)
{
    scratch.write("a.o", "no pack names it");
    const Path path = scratch.writePack("k", R"({"blockDim": "1", "sha256": "00"})");
    const auto severities = [](const Problems& problems) {
        std::vector<Severity> found;
        std::ranges::transform(problems, std::back_inserter(found), &Problem::severity);
        return found;
    };
    EXPECT_THAT(severities(scan().allProblems()), ElementsAre(Severity::Error, Severity::Warning, Severity::Note));
    EXPECT_THAT(severities(artifacts::artifactReport(std::make_shared<artifacts::Artifact>(read(path))).problems),
        ElementsAre(Severity::Error, Severity::Warning));
}

TEST_F(Packs, AStoppedScanSaysSo)
{
    scratch.writePack("k");
    std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(artifacts::takeInventory(scratch.path(), {}, {stop.get_token()}).error().kind, ErrorKind::Cancelled);
}

TEST_F(Packs, AnyValueUnderAnyKeyStillGivesAPack)
{
    const std::vector<std::string> keys{"binFileSuffix", "blockDim", "magic", "parameters", "workspace", "kernelList",
        "taskRation", "args_remap", "supportInfo", "sha256", "core_type", "globalworkspace_spec_workspace",
        "debugOptions", "opParaSize"};
    const std::vector<std::string> values{"-9", "1e99", "18446744073709551615", R"("")", R"("1:")", "true", "[]",
        "[null, -1, [2]]", R"([{"tilingKey": -1, "dtype": 3}])",
        R"({"size": [[]], "num": "x", "inputs": [[1], {"shape": 3, "range": [[1]]}], "attrs": [4]})"};
    EXPECT_TRUE(rc::check([&] {
        text::JsonOut changes = text::JsonOut::object();
        for (int count = between(1, 4); count > 0; --count) {
            changes[*rc::gen::elementOf(keys)] = text::JsonOut::parse(*rc::gen::elementOf(values));
        }
        const auto artifact = std::make_shared<const artifacts::Artifact>(read(scratch.writePack("k", changes.dump())));
        RC_ASSERT(artifacts::toJson(*artifact)["kernel_name"] == "k__kernel0");
        RC_ASSERT(!artifacts::artifactReport(artifact).facts.empty());
    }));
}

} // namespace
} // namespace ks::test
