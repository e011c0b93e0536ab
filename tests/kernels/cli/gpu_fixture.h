#pragma once

#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/drivers.h"

namespace ks::test {

/// Launches on a driver that has a GPU's habits. Its times are the model's own figures, so none is measured here.
class ModelledGpu : public Launches {
protected:
    /// A launch that turns 0, 1, 2... into 1, 2, 3..., on this many elements.
    std::string counting(const std::string& changes = "{}", std::uint64_t count = 1024) const
    {
        text::Json launch = text::Json::parse(R"({"args": [{"name": "out", "buffer": "i32", "init": {"iota": 0},
            "expect": {"iota": 1}}]})");
        launch["args"][0]["count"] = count;
        launch["global"] = {count};
        launch.merge_patch(text::Json::parse(changes));
        return launchOf("out[i] += 1;", launch.dump());
    }

    std::string fourSizes() const { return counting(R"({"local": [8], "tune": {"local": [[8], [16], [32], [64]]}})"); }

    static text::Json answerOn(const Variables& gpu, Words words, int status = 0)
    {
        words.emplace_back("--json");
        const Finished run = cli(words, gpu);
        EXPECT_EQ(run.status, status) << run.out << run.err;
        return run.json();
    }

    /// By the first dimension of the local size.
    static std::map<int, std::string> statusesOf(const text::Json& tuning)
    {
        std::map<int, std::string> statuses;
        for (const text::Json& result : tuning["results"]) {
            statuses[result["local"][0].get<int>()] = result["status"].get<std::string>();
        }
        return statuses;
    }

    std::string quoted(const Path& name) const { return '"' + (scratch / name).utf8() + '"'; }

    std::map<int, std::string> allOk{{8, "ok"}, {16, "ok"}, {32, "ok"}, {64, "ok"}};
    Path results = scratch / "results.json";
};

} // namespace ks::test
