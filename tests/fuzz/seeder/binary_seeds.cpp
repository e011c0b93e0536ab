#include "core/base/bytes.h"
#include "core/base/strings.h"
#include "core/runtime/protocol/codec.h"
#include "core/runtime/protocol/journal.h"
#include "core/tensor/host_tensor.h"
#include "tests/fuzz/seeder/seeds.h"

namespace ks::fuzz {

Seeds npySeeds()
{
    Seeds seeds;
    for (const tensor::HostTensor& tensor :
        {tensor::HostTensor{tensor::ElementType::F32, {2, 3}, std::string(24, '\1')},
            tensor::HostTensor{tensor::ElementType::BF16, {2}, "abcd"},
            tensor::HostTensor{tensor::ElementType::I8, {}, "a"}}) {
        seeds.push_back(tensor::npyHeader(tensor) + tensor.bytes);
    }
    const std::string header = "{'descr': '>i2', 'fortran_order': True, 'shape': (2, 1, 2), }\n";
    std::string second("\x93NUMPY\2\0", 8);
    appendNumber(second, static_cast<std::uint32_t>(header.size()));
    seeds.push_back(second + header + "abcdefgh");
    return seeds;
}

Seeds messageSeeds()
{
    const runtime::Contents data{runtime::Contents::Kind::Data, 1, "ab", std::make_shared<const std::string>("abcd")};
    const runtime::BufferPlan buffer{"x", tensor::ElementType::F32, 1, {1}, data, runtime::Expectation{data},
        runtime::Padding{}, runtime::ImageShape{}};
    const runtime::Dispatch dispatch{"k", {8}, {4}, {0},
        {{"a", runtime::BufferArgument{}, 0}, {"b", runtime::LocalArgument{4}},
            {"c", runtime::ValueArgument{"a", tensor::ElementType::I8}}, {"d", runtime::ImageViewArgument{}},
            {"e", runtime::Sampler{}}}};
    const runtime::DeviceInfo device{
        .name = "cpu", .largestGroupSizes = {8, 8, 8}, .largestImages = {1, 2, 3, 4, 5}, .extensions = {"cl_khr_fp16"}};
    const std::vector<runtime::WorkerRequest> requests{runtime::Hello{}, runtime::ListDevices{},
        runtime::Build{0, {"text", {{"a.h", "text"}}, "-DA"}}, runtime::Allocate{0, {buffer}},
        runtime::Prepare{1, 2, {dispatch}}, runtime::Release{}, runtime::Run{}, runtime::Time{}, runtime::GetBinary{},
        runtime::TestClock{}, runtime::EndTiming{}, runtime::ListDrivers{}};
    const std::vector<runtime::Reply> replies{
        runtime::Refused{ErrorKind::Build, {"%1 %2", {Text::of("a"), {"%1", {{"b"}}, true}}, true}},
        runtime::DeviceList{{device}}, runtime::Built{1, "log", {{"k", {{"x", "float*"}}, {8}}}}, runtime::Kept{},
        runtime::Ran{{}, {{tensor::Mismatches{1, 0, "1", "2"}}}, "output"},
        runtime::Timed{{1, 2}, {3}, {{0, 1}}, runtime::WarmUp{}}, runtime::ClockTested{}, runtime::Waiting{},
        runtime::DriverList{.variables = {{"A", "b"}}, .icds = {{"a.icd", "liba.so"}}}, runtime::ProgramBinary{"code"}};
    Seeds seeds;
    const auto add = [&](const auto& message) {
        seeds.push_back(runtime::encodeFrame(message).substr(runtime::frameHeadSize));
    };
    std::ranges::for_each(requests, add);
    std::ranges::for_each(replies, add);
    return seeds;
}

Seeds journalSeeds()
{
    const runtime::CompileUnit unit{"#include \"/a/b/c.h\"\nkernel void k() {}",
        "-D N=4 -DF=1.5 -UX -I/a/b -cl-std=CL1.2", {"/a/b"}, {{"/a/b/c.h", "typedef int T;"}, {"given.h", ""}}};
    const runtime::ProgramBuilt linked{
        runtime::ProgramBuilt::Step::Link, {unit, {"", unit.options}}, "-create-library", 0, "cpu", true};
    const runtime::ProgramBuilt binary{.step = runtime::ProgramBuilt::Step::Binary, .log = "error", .kernels = {"k"}};
    const runtime::InputsSaved inputs{0, 1,
        {{{"a", "float*"}, runtime::MemoryUse{}}, {{"b", "int*"}, runtime::MemoryUse{0, 4}},
            {{"c", "image2d_t"}, runtime::MemoryUse{1}}, {{"d", "half2", runtime::Parameter::Space::Private}, "abcd"},
            {{"e", "int*"}, runtime::LocalArgument{8}}, {{}, runtime::Sampler{}}},
        {{16, {}, true}, {16, runtime::ImageShape{runtime::ChannelOrder::Rgba, runtime::ChannelType::Float, 1, 1}}}};
    const std::vector<std::vector<runtime::JournalRecord>> journals{
        {runtime::ProcessStarted{}, linked, runtime::LaunchShape{0, "k", {8}, {4}, {1}}, runtime::LaunchBegun{}, inputs,
            runtime::OutputsSaved{}, runtime::LaunchEnded{.durationNs = 5}},
        {runtime::ProcessStarted{}, binary, binary, runtime::LaunchShape{1, "k", {8}},
            runtime::LaunchShape{{}, "other", {8}}, runtime::LaunchBegun{0, 9}, runtime::LaunchBegun{1, 9},
            runtime::LaunchBegun{1, 12}, runtime::LaunchEnded{.durationNs = 5},
            runtime::LaunchEnded{2, runtime::LaunchEnded::Outcome::Refused},
            runtime::LaunchRefused{.shape = {1, "k", {100, 8}, {64, 4}},
                .status = -54,
                .limits = {.kernelGroup = 128, .deviceGroup = 256, .itemSizes = {256, 256, 64}}},
            runtime::LaunchRefused{.shape = {{}, "other", {8}}, .status = -52, .unsetArguments = {{1, "b"}}},
            runtime::LaunchNotSaved{0, runtime::LaunchNotSaved::Reason::Budget},
            runtime::LaunchNotSaved{.launch = 1, .why = {"%1", {Text::of("why")}, true}}}};
    Seeds seeds;
    for (const auto& records : journals) {
        seeds.push_back(
            joined(records, "", [](const runtime::JournalRecord& record) { return runtime::Encoder().frame(record); }));
    }
    return seeds;
}

} // namespace ks::fuzz
