#pragma once

#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {

class Launches : public testing::Test {
protected:
    /// A launch of `kernel void k(global int* out)` with this body, on 64 elements that start as 0, 1, 2...
    std::string launchOf(const std::string& body, const std::string& changes = "{}") const
    {
        return launchOfSource(sourceOf(body), changes);
    }

    std::string launchOfSource(const std::string& source, const std::string& changes) const
    {
        text::Json launch =
            text::Json::parse(R"({"version": 1, "source": "k.cl", "kernel": "k", "global": [64], "local": [64],
            "args": [{"name": "out", "buffer": "i32", "count": 64, "init": {"iota": 0}}]})");
        launch.merge_patch(text::Json::parse(changes));
        scratch.write("k.cl", source);
        return scratch.write("k.json", launch.dump()).utf8();
    }

    static std::string sourceOf(const std::string& body)
    {
        return "kernel void k(global int* out) {\nconst int i = get_global_id(0);\n" + body + "\n}\n";
    }

    static std::string refusal(const std::string& kind, Words words, const std::vector<std::string>& environment = {})
    {
        words.emplace_back("--json");
        const Finished run = cli(words, environment);
        EXPECT_EQ(run.status, 2) << run.out;
        EXPECT_EQ(run.json()["error"]["kind"], kind) << run.err;
        return run.json()["error"].value("message", "");
    }

    static text::Json answer(Words words, int status = 0)
    {
        words.emplace_back("--json");
        const Finished run = cli(words);
        EXPECT_EQ(run.status, status) << run.out << run.err;
        return run.json();
    }

    /// It tells no kernel's local memory, so a kernel that has too much cannot be refused beforehand.
    bool cpuIsPocl6() const
    {
        const text::Json devices = answer({"devices"})["devices"];
        return std::ranges::any_of(devices, [&](const text::Json& device) {
            return onCpu.ends_with(device["platform"].get<std::string>())
                && device["opencl_version"].get<std::string>().find("PoCL") != std::string::npos
                && device["driver"].get<std::string>().starts_with("6.");
        });
    }

    /// `words` launch a kernel that declares this much, which is more than the device has.
    void expectTooMuchLocalMemory(const Words& words, const std::string& bytes) const
    {
        if (cpuIsPocl6()) {
            EXPECT_THAT(refusal("crash", words),
                testing::ContainsRegex("more than the device's [1-9][0-9]+ bytes of local memory"));
        } else {
            EXPECT_THAT(refusal("launch", words), HasSubstr(bytes + " bytes of local memory"));
        }
    }

    Scratch scratch;
    /// Faulty kernels are for the CPU only.
    std::string onCpu = "--device=" + cpuPlatform();
    std::string expectingIota = R"({"args": [{"name": "out", "buffer": "i32", "count": 64, "expect": {"iota": 0}}]})";
};

} // namespace ks::test
