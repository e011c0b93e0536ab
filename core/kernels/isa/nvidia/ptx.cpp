#include "core/kernels/isa/nvidia/ptx.h"

#include "core/base/strings.h"
#include "core/kernels/isa/nvidia/cubin.h"
#include "core/kernels/isa/nvidia/cuda_tools.h"

#include <map>

namespace ks::kernels {
namespace {

/// The lines of the text, without their comments and indents.
std::vector<std::string_view> statementsOf(std::string_view text)
{
    std::vector<std::string_view> lines = split(text, '\n');
    for (std::string_view& line : lines) {
        line = trimmed(contains(line, "\"") ? line : line.substr(0, line.find("//")));
    }
    return lines;
}

std::string_view firstWordOf(std::string_view text)
{
    text = trimmed(text);
    return text.substr(0, text.find_first_of(" \t,("));
}

std::vector<std::uint64_t> numbersIn(std::string_view text)
{
    std::vector<std::uint64_t> numbers;
    const std::string words = tidyInstruction(text);
    for (const std::string_view word : split(words, ' ')) {
        if (const auto number = parseNumber<std::uint64_t>(leadingDigits(word))) {
            numbers.push_back(*number);
        }
    }
    return numbers;
}

class PtxReader {
public:
    MachineCode read(std::string_view text) &&
    {
        const std::vector<std::string_view> lines = statementsOf(text);
        // The files are listed after the code that names them.
        for (const std::string_view line : lines) {
            if (const auto path = after(line, "\""); path && firstWordOf(line) == ".file" && !numbersIn(line).empty()) {
                m_files[numbersIn(line).front()] = path->substr(0, path->find('"'));
            }
        }
        for (const std::string_view line : lines) {
            if (line.starts_with('.')) {
                takeDirective(line);
            } else if (m_inKernel) {
                takeCode(line);
            }
        }
        return std::move(m_code);
    }

private:
    SourceLocation locationIn(std::string_view text)
    {
        const std::vector<std::uint64_t> numbers = numbersIn(text);
        if (numbers.size() < 2 || numbers[1] == 0) {
            return {};
        }
        return {.path = m_files[numbers[0]], .line = numbers[1]};
    }

    void takeDirective(std::string_view line)
    {
        const std::string_view word = firstWordOf(line);
        if (word == ".target") {
            m_code.target.name = firstWordOf(line.substr(word.size()));
        } else if (const auto name = after(line, ".entry")) {
            m_code.kernels.push_back({.name = std::string(firstWordOf(*name))});
            m_inKernel = true;
            m_depth = 0;
            m_next = {};
        } else if (m_inKernel && word == ".reqntid") {
            std::uint64_t& size = m_code.kernels.back().requiredGroupSize = 1;
            std::ranges::for_each(numbersIn(line), [&](std::uint64_t each) { size *= each; });
        } else if (word == ".loc") {
            m_next.location = locationIn(line);
            m_next.caller = locationIn(after(line, "inlined_at").value_or(""));
        }
    }

    void takeCode(std::string_view line)
    {
        m_depth += std::ranges::count(line, '{') - std::ranges::count(line, '}');
        if (m_depth <= 0) {
            m_inKernel = line != "}";
        } else if (line.ends_with(':')) {
            // The other labels only serve a debugger.
            if (!contains(line, "tmp") && !contains(line, "func_")) {
                m_next.label = line.substr(0, line.size() - 1);
            }
        } else if (line.ends_with(';')) {
            m_next.text = tidyInstruction(m_next.text + std::string(line.substr(0, line.size() - 1)));
            m_code.kernels.back().instructions.push_back(m_next);
            m_next.text.clear();
            m_next.label.clear();
        } else if (line != "{" && line != "}") {
            m_next.text += std::string(line) + " ";
        }
    }

    MachineCode m_code{.target = {.vendor = Vendor::Nvidia}};
    std::map<std::uint64_t, Path> m_files;
    bool m_inKernel = false;
    std::int64_t m_depth = 0;
    Instruction m_next;
};

Result<Target> targetToAssembleFor(const Target& written, const Toolbox& tools, std::vector<Text>& cautions)
{
    KS_TRY(offered, ptxasTargets(tools));
    const auto numberOf = [](std::string_view name) {
        return parseNumber<int>(leadingDigits(after(name, "_").value_or("")));
    };
    if (offered.empty() || numberOf(written.name) >= numberOf(offered.front())) {
        return written;
    }
    cautions.push_back(Text::tr("it is written for %1, which this ptxas no longer has", written.name));
    return Target{offered.front(), Vendor::Nvidia};
}

/// A newer compiler's text seldom uses what is new, and ptxas says so if it does.
bool lowerVersion(std::string& text, std::string_view log, std::vector<Text>& cautions)
{
    const std::vector<std::string> newer = namesMatching(R"(Unsupported \.version ([\d.]+))", log);
    const std::vector<std::string> known = namesMatching(R"(current version is '([\d.]+)')", log);
    const std::size_t at = newer.empty() ? std::string::npos : text.find(".version " + newer.front());
    if (at == std::string::npos || known.empty()) {
        return false;
    }
    text.replace(text.find(newer.front(), at), newer.front().size(), known.front());
    cautions.push_back(
        Text::tr("its PTX %1 was read as %2, the newest that this ptxas has", newer.front(), known.front()));
    return true;
}

/// "Function properties for NAME", then "328 bytes stack frame, 596 bytes spill stores, 596 bytes spill loads".
std::optional<std::uint64_t> spilledBytesOf(const std::string& kernel, std::string_view log)
{
    const auto properties = after(log, "Function properties for " + kernel + "\n");
    return parseNumber<std::uint64_t>(leadingDigits(after(properties.value_or(""), "stack frame, ").value_or("")));
}

} // namespace

bool looksLikePtx(std::string_view text)
{
    constexpr std::size_t headBytes = 65536;
    const std::vector<std::string_view> lines = statementsOf(text.substr(0, headBytes));
    return std::ranges::count(lines, ".version", firstWordOf) > 0
        && std::ranges::count(lines, ".target", firstWordOf) > 0;
}

MachineCode readPtx(std::string_view text)
{
    return PtxReader().read(text);
}

Result<OfflineBuild> assemblePtx(std::string text, const PtxOptions& options, const Toolbox& tools)
{
    KS_TRY(ptxas, findPtxas());
    MachineCode code = readPtx(text);
    KS_SET(code.target, options.target ? *options.target : targetToAssembleFor(code.target, tools, code.cautions));
    // ptxas takes nothing but ASCII, even in a comment.
    std::ranges::replace_if(text, [](unsigned char byte) { return byte > 0x7F; }, ' ');
    const auto assemble = [&]() -> Result<os::ProgramOutput> {
        std::vector<std::string> arguments{
            "-v", "-lineinfo", "-arch=" + code.target.name, "input.ptx", "-o", "built.cubin"};
        if (options.mostRegisters) {
            arguments.push_back("-maxrregcount=" + std::to_string(*options.mostRegisters));
        }
        KS_CHECK(tools.write("input.ptx", text));
        return tools.run(ptxas, std::move(arguments));
    };
    KS_TRY(ran, assemble());
    if (!ran.succeeded() && lowerVersion(text, ran.errors, code.cautions)) {
        KS_SET(ran, assemble());
    }
    OfflineBuild build{.log = ran.errors};
    if (!ran.succeeded()) {
        return build;
    }
    KS_SET(build.binary, tools.read("built.cubin"));
    KS_TRY(cubin, readCubin(build.binary));
    for (KernelCode& kernel : code.kernels) {
        if (KernelCode* facts = cubin.find(kernel.name)) {
            facts->instructions = std::move(kernel.instructions);
            facts->spills = spilledBytesOf(kernel.name, build.log);
            kernel = *facts;
        }
    }
    KS_TRY(version, tools.outputOf(ptxas, {"--version"}));
    code.compiler = "ptxas " + joined(namesMatching(R"(, V([\d.]+))", version), "");
    if (options.listing == Listing::Yes) {
        KS_TRY(listed, disassembleCubin(code, build.binary, tools));
        if (!listed) {
            code.cautions.push_back(Text::tr(
                "the instructions are PTX; for the GPU's own, install nvdisasm (conda-forge's cuda-nvdisasm)"));
        }
    }
    build.code = std::move(code);
    return build;
}

} // namespace ks::kernels
