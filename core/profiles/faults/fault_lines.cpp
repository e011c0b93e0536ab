#include "core/profiles/faults/fault_lines.h"

#include "core/base/strings.h"
#include <algorithm>
#include <array>

namespace ks::profiles {

namespace {

constexpr std::uint64_t addressMask = (std::uint64_t{1} << 48U) - 1;
/// No kernel is this long, so a core that is farther from the entry was running other code.
constexpr std::uint64_t longestKernel = std::uint64_t{16} << 20U;

std::optional<std::uint64_t> leadingNumber(std::string_view text)
{
    text = trimmed(text);
    const bool isHex = text.starts_with("0x") || text.starts_with("0X");
    text.remove_prefix(isHex ? 2 : 0);
    std::uint64_t number = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number, isHex ? 16 : 10);
    return parsed.ec == std::errc() ? std::optional(number) : std::nullopt;
}

bool namesTask(std::string_view text, std::initializer_list<std::string_view> marks)
{
    return std::ranges::any_of(marks, [&](std::string_view mark) {
        const std::string_view rest = after(text, mark).value_or("");
        return (contains(rest, "stream_id=") && contains(rest, "task_id=")) || contains(rest, "kernelName=");
    });
}

std::optional<std::uint64_t> offsetOf(std::uint64_t counter, std::uint64_t start)
{
    // A counter below the start wraps round to a large number.
    const std::uint64_t offset = (counter & addressMask) - (start & addressMask);
    return offset < longestKernel ? std::optional(offset) : std::nullopt;
}

/// Where a unit keeps bits 2 to 9 and 10 to 17 of the address of the instruction that failed in it.
struct AddressBits {
    std::string_view unit;
    std::string_view lowRegister;
    std::string_view highRegister;
    unsigned highShift = 0;
};

constexpr auto addressBits = std::to_array<AddressBits>({
    {"cube_", "cube error info:", "cube error info:", 24},
    {"ccu_", "ccu error info:", "ccu error info:", 23},
    {"mte_", "mte error info:", "mte error info:", 32},
    {"vec_", "vec error info:", "vec error info:", 32},
    {"fixp_", "fixp_error0 info:", "fixp_error1 info:", 0},
});

std::optional<std::uint64_t> correctedCounter(std::string_view text, const CoreErrors& errors, std::uint64_t counter)
{
    // A bus error is reported long after its instruction, and leaves no address.
    constexpr std::size_t scalarBusError = 79;
    for (std::size_t bit = 0; bit < errors.size(); ++bit) {
        const auto* unit = std::ranges::find_if(
            addressBits, [&](const AddressBits& each) { return coreErrorAt(bit).name.starts_with(each.unit); });
        if (!errors[bit] || bit == scalarBusError || unit == addressBits.end()) {
            continue;
        }
        const auto low = numberAfter(text, unit->lowRegister);
        const auto high = numberAfter(text, unit->highRegister);
        if (!low || !high) {
            return std::nullopt;
        }
        return (counter & ~std::uint64_t{0x3FFFC}) | ((*low & 0xFFU) << 2U)
            | (((*high >> unit->highShift) & 0xFFU) << 10U);
    }
    return std::nullopt;
}

/// Without such a word before them, the same digits may be an address or a process id.
bool endsWithWordForCode(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of(" :=[") + 1);
    return std::ranges::any_of(
        std::to_array<std::string_view>({"code", "code is", "result", "error", "ret"}), [&](std::string_view word) {
            return text.size() >= word.size() && lowered(text.substr(text.size() - word.size())) == word;
        });
}

} // namespace

bool isCoreLine(std::string_view text)
{
    const auto rest = after(text, "core id is ");
    return rest && contains(*rest, "error code = ");
}

bool isExtensionLine(std::string_view text)
{
    return contains(text, "errcode:(");
}

bool isAiCoreTaskLine(std::string_view text)
{
    return namesTask(text,
        {"Aicore kernel execute failed", "aicore kernel execute failed", "AI Core kernel execution failed",
            "fftsplus task execute failed"});
}

bool isAiCpuTaskLine(std::string_view text)
{
    return namesTask(
        text, {"Aicpu kernel execute failed", "aicpu kernel execute failed", "AI CPU kernel execution failed"});
}

bool isAiCpuDetailLine(std::string_view text)
{
    return contains(text, "exception occurred during AICPU execution");
}

bool isFaultLine(std::string_view text)
{
    return isCoreLine(text) || isAiCoreTaskLine(text) || isAiCpuTaskLine(text) || isAiCpuDetailLine(text);
}

const TaskStatus* apiErrorIn(std::string_view text)
{
    constexpr std::string_view family = "5070";
    for (std::size_t at = text.find(family); at != std::string_view::npos; at = text.find(family, at + 1)) {
        const TaskStatus* status = taskStatusOfApiError(leadingNumber(text.substr(at)).value_or(0));
        if (status && endsWithWordForCode(text.substr(0, at))) {
            return status;
        }
    }
    return nullptr;
}

std::optional<std::uint64_t> numberAfter(std::string_view text, std::string_view mark)
{
    return leadingNumber(after(text, mark).value_or(""));
}

std::string_view nameAfter(std::string_view text, std::string_view mark)
{
    std::string_view name = after(text, mark).value_or("");
    name = name.substr(0, name.find_first_of(", \t\r\n[\"\\"));
    name = name.substr(0, name.find_last_not_of('.') + 1);
    return name == "none" ? std::string_view() : name;
}

std::string wordsAfter(std::string_view text, std::string_view mark)
{
    constexpr std::size_t longest = 1024;
    std::string_view words = after(text, mark).value_or("");
    for (const std::string_view end : {"\n", "[FUNC:", "fixp_error0 info", "subErrType", "dump info:"}) {
        words = words.substr(0, words.find(end));
    }
    return abridged(trimmed(words), longest);
}

FaultedCore parseCore(std::string_view text)
{
    FaultedCore core{.id = static_cast<std::int64_t>(numberAfter(text, "core id is ").value_or(0)),
        .isVector = contains(text.substr(0, text.find("core id is ")), "aivec"),
        .message = wordsAfter(text, contains(text, "errorStr:") ? "errorStr:" : "error string =")};

    const std::string_view extension = after(text, "errcode:(").value_or("");
    const std::vector<std::string_view> words = split(extension.substr(0, extension.find(')')), ',');
    // Ascend 950 has a scalar unit's register of its own, and its code is an index into another table.
    const bool hasBits = !contains(text, "su error info");
    const bool hasThreeWords = hasBits && words.size() == 3;
    if (hasThreeWords) {
        const auto word = [&](std::size_t index) { return leadingNumber(words[index]).value_or(0); };
        core.errors = coreErrorsOf(word(0), word(1), word(2));
    } else if (hasBits) {
        core.errors = coreErrorsOf(numberAfter(text, "error code = ").value_or(0));
    }

    const auto start = numberAfter(text, "pc start:");
    // A line that ends within the number would give a wrong one.
    const auto counter =
        contains(after(text, "current:").value_or(""), ",") ? numberAfter(text, "current:") : std::nullopt;
    if (start && counter) {
        core.offset = offsetOf(*counter, *start);
        if (const auto corrected =
                hasThreeWords && core.offset ? correctedCounter(text, core.errors, *counter) : std::nullopt) {
            core.correctedOffset = offsetOf(*corrected, *start);
        }
    }
    return core;
}

} // namespace ks::profiles
