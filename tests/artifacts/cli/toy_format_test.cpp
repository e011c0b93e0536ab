#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(ToyFormat, WorksInEveryCommand)
{
    const Scratch scratch;
    const Path first = scratch.write("toys/first", "TOY1abc");
    const Path second = scratch.write("toys/second", "TOY1abcd");
    EXPECT_THAT(cli({"inspect", first}).out, StartsWith("Toy of 1 kernel"));
    EXPECT_EQ(cli({"inspect", scratch / "toys", "--json"}).json()["artifacts"][1]["kernel_size"], 4);
    const Path unmarked = scratch.write("unmarked", "????ab");
    EXPECT_EQ(cli({"inspect", unmarked, "--as", "toy", "--json"}).json()["artifacts"][0]["kind"], "toy");
    EXPECT_EQ(cli({"verify", first}).status, 0);
    EXPECT_EQ(cli({"verify", scratch.write("cut", "TOY1")}).status, 1);
    EXPECT_EQ(cli({"diff", first, second, "--json"}).json()["changed"][0]["name"], "kernel");
    cli({"extract", first, "-o", scratch / "out"});
    EXPECT_EQ(contentOf(scratch / "out/kernel"), "abc");
    EXPECT_EQ(cli({"entries", first, "--json"}).jsonLines().at(0)["op_type"], "Toy");
}

} // namespace
} // namespace ks::test
