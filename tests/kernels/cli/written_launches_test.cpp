#include "core/tensor/host_tensor.h"
#include "tests/kernels/cli/launch_fixture.h"

namespace ks::test {
namespace {

class WrittenLaunches : public Launches {
protected:
    void saveDoubles(const Path& name, const std::vector<double>& values) const
    {
        scratch.write(name,
            tensor::npyHeader({tensor::ElementType::F64, {values.size()}})
                .append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(double)));
    }

    std::string doubling(const std::string& type, const std::string& typeInC) const
    {
        return launchOfSource("kernel void k(global " + typeInC + "* y) { y[get_global_id(0)] *= 2; }",
            R"({"global": [2], "local": null, "args": [{"buffer": ")" + type
                + R"(", "init": {"file": "x.npy"}, "expect": {"file": "y.npy"}}]})");
    }
};

TEST_F(WrittenLaunches, Float64FilesFillAnyBufferThatHoldsTheirValues)
{
    saveDoubles("x.npy", {3, 0.1});
    saveDoubles("y.npy", {6, 0.2});
    EXPECT_EQ(answer({"run", doubling("f32", "float")})["verified"], true);
    EXPECT_THAT(refusal("input", {"run", doubling("i32", "int")}), HasSubstr("element 1 is 0.1"));
    saveDoubles("x.npy", {3, 4});
    saveDoubles("y.npy", {6, 9});
    EXPECT_EQ(answer({"run", doubling("i32", "int")}, 1)["verified"], false);
    saveDoubles("x.npy", {1e300, 4});
    EXPECT_THAT(refusal("input", {"run", doubling("f32", "float")}), HasSubstr("f32 cannot hold"));
}

TEST_F(WrittenLaunches, CommentsSurviveApply)
{
    const auto launchWith = [](const std::string& value) {
        return R"(// Adds V.
{"version": 1, "source": "k.cl", "kernel": "k", "global": [64], "local": [64], # one group
 "defines": {"V": )"
            + value + R"( /* "best" so far */},
 "args": [{"buffer": "i32", "count": 64, "expect": {"fill": 3}}],
 "tune": {"defines": {"V": [2, 3]}, "local": [64]}} // the end
)";
    };
    scratch.write("k.cl", sourceOf("out[i] = V;"));
    const Path launch = scratch.write("k.json", launchWith("1"));
    answer({"tune", launch, "--apply", launch});
    EXPECT_EQ(contentOf(launch), launchWith("3"));
    EXPECT_EQ(answer({"run", launch})["verified"], true);
}

} // namespace
} // namespace ks::test
