#pragma once

#include "core/launch/launch_file.h"
#include "core/platform/json_field.h"

namespace ks {

Result<Formula> readFormula(const JsonField& field);
/// The text that the kernel's preprocessor gets.
Result<std::string> readDefineValue(const JsonField& field);
Result<std::optional<double>> readTolerance(const JsonField& field);
Result<> checkDefineName(std::string_view name, const JsonField& field);

/// One value may stand where a list of one would.
template <class Read>
auto oneOrList(const JsonField& field, Read read) -> decltype(field.listOf(read))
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

    Result<std::vector<ArgumentSpec>> read(const JsonField& list);

private:
    Result<ArgumentSpec> readArgument(const JsonField& field);
    Result<ContentsSpec> readContents(const JsonField& field) const;
    Result<MemorySpec> readMemory(const JsonField& field) const;
    Result<AliasSpec> readAlias(const JsonField& field) const;

    Path m_folder;
    std::map<std::string, AliasSpec> m_memory;
    std::size_t m_memoryCount = 0;
    std::size_t m_argumentCount = 0;
};

} // namespace ks
