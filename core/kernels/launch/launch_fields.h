#pragma once

#include "core/kernels/launch/launch_file.h"
#include "core/text/json_field.h"

namespace ks::kernels {

Result<Formula> readFormula(const text::JsonField& field);
/// The text that the kernel's preprocessor gets.
Result<std::string> readDefineValue(const text::JsonField& field);
Result<std::optional<double>> readTolerance(const text::JsonField& field);
Result<> checkDefineName(std::string_view name, const text::JsonField& field);

/// One value may stand where a list of one would.
template <class Read>
auto oneOrList(const text::JsonField& field, Read read) -> decltype(field.listOf(read))
{
    if (!field || field.isList()) {
        return field.listOf(read);
    }
    KS_TRY(value, std::invoke(read, field));
    return std::vector{std::move(value)};
}

/// Reads the arguments of each kernel of a launch in turn, and remembers their memory for `same_as`.
class ArgumentReader {
public:
    explicit ArgumentReader(Path folder)
        : m_folder(std::move(folder))
    {
    }

    Result<std::vector<ArgumentSpec>> read(const text::JsonField& list);

private:
    Result<ArgumentSpec> readArgument(const text::JsonField& field);
    Result<ContentsSpec> readContents(const text::JsonField& field) const;
    Result<MemorySpec> readMemory(const text::JsonField& field) const;
    Result<AliasSpec> readAlias(const text::JsonField& field) const;

    Path m_folder;
    std::map<std::string, AliasSpec> m_memory;
    std::size_t m_memoryCount = 0;
    std::size_t m_argumentCount = 0;
};

} // namespace ks::kernels
