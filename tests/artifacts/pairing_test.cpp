#include "core/artifacts/artifact.h"
#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/om/info_list.h"
#include "core/artifacts/om/model.h"
#include "core/artifacts/om/pairing.h"
#include "resources/makers/artifact_maker.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <protozero/pbf_writer.hpp>

#include <numeric>

namespace ks::test {
namespace {

/// Each of the user's operators reads one conversion, whose name is invented, of an earlier one. The conversions are
/// numbered and stored in the given order.
make::ModelRecipe networkOf(const std::vector<std::size_t>& sources, const std::vector<std::size_t>& numbers)
{
    make::ModelRecipe recipe{.ops = {{"layer0", described("Data(f16[1])")}}};
    recipe.ops.resize(1 + sources.size());
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const std::string conversion = "trans_Cast_" + std::to_string(numbers[index]);
        recipe.ops[1 + numbers[index]] = {
            conversion, described("Cast(f16[1])"), "", {{"layer" + std::to_string(sources[index])}}};
        recipe.ops.push_back({"layer" + std::to_string(index + 1), described("Relu(f16[1])"), "", {{conversion}}});
    }
    return recipe;
}

TEST(Pairing, InventedNamesAndTheOrderOfOperatorsDoNotMatter)
{
    const Scratch scratch;
    EXPECT_TRUE(rc::check([&] {
        std::vector<std::size_t> sources(between<std::size_t>(1, 12));
        std::vector<std::size_t> inOrder(sources.size());
        std::iota(inOrder.begin(), inOrder.end(), 0);
        std::vector<std::size_t> shuffled = inOrder;
        for (const std::size_t index : inOrder) {
            sources[index] = between<std::size_t>(0, index);
            std::swap(shuffled[index], shuffled[between<std::size_t>(0, index)]);
        }
        const auto read = [&](const char* name, const std::vector<std::size_t>& numbers) {
            return ok(artifacts::readArtifact(scratch.write(name, make::model(networkOf(sources, numbers))), {}, {}));
        };
        const artifacts::Artifact before = read("before.om", inOrder);
        const artifacts::Artifact after = read("after.om", shuffled);
        const auto pairing =
            artifacts::om::pairOperators(*before.as<artifacts::om::Model>(), *after.as<artifacts::om::Model>());
        for (const std::size_t index : inOrder) {
            RC_ASSERT(pairing.inAfter.at(1 + index).value_or(0) == 1 + shuffled[index]);
            RC_ASSERT(pairing.inBefore.at(1 + shuffled[index]).value_or(0) == 1 + index);
        }
    }));
}

std::string definitionWithSizes(const std::vector<std::int64_t>& sizes, bool packed)
{
    std::string bytes;
    protozero::pbf_writer definition(bytes);
    definition.add_string(1, "before");
    {
        protozero::pbf_writer entry(definition, 11);
        entry.add_string(1, "om_info_list");
        protozero::pbf_writer value(entry, 2);
        protozero::pbf_writer list(value, 1);
        if (packed) {
            list.add_packed_int64(3, sizes.begin(), sizes.end());
        } else {
            std::ranges::for_each(sizes, [&](std::int64_t size) { list.add_int64(3, size); });
        }
        list.add_int64(20, 2);
    }
    definition.add_string(12, "after");
    return bytes;
}

TEST(InfoList, OnlyTheFifthOfFiveSizesChanges)
{
    EXPECT_TRUE(rc::check([] {
        const auto anySize = [] { return (std::int64_t{1} << between(0, 40)) - between(0, 1); };
        std::vector<std::int64_t> sizes(between<std::size_t>(4, 6));
        std::ranges::generate(sizes, anySize);
        const bool packed = *rc::gen::arbitrary<bool>();
        const std::string before = definitionWithSizes(sizes, packed);
        const std::int64_t size = anySize();
        if (sizes.size() == 5) {
            sizes.back() = size;
        }
        RC_ASSERT(artifacts::om::withStoreSize(before, static_cast<std::uint64_t>(size))
            == definitionWithSizes(sizes, packed));
    }));
}

} // namespace

} // namespace ks::test
