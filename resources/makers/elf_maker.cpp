#include "resources/makers/elf_maker.h"

#include <elf.h>

#include <algorithm>
#include <random>

namespace ks::make {
namespace {

template <class T>
std::string bytesOf(const T& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

class ElfWriter {
public:
    Elf64_Word addString(const std::string& text)
    {
        m_strings += text + '\0';
        return static_cast<Elf64_Word>(m_strings.size() - text.size() - 1);
    }

    Elf64_Shdr& addSection(const std::string& name, Elf64_Word type, const std::string& bytes)
    {
        m_image.resize((m_image.size() + 7) / 8 * 8);
        m_sections.push_back(
            {.sh_name = addString(name), .sh_type = type, .sh_offset = m_image.size(), .sh_addralign = 1});
        // `bytes` may be the string table itself, which by now holds the name that was just added.
        m_image += bytes;
        m_sections.back().sh_size = bytes.size();
        return m_sections.back();
    }

    Elf64_Word nextIndex() const { return static_cast<Elf64_Word>(m_sections.size()); }

    std::string finish(std::uint16_t machine)
    {
        addSection(".strtab", SHT_STRTAB, m_strings);
        m_image.resize((m_image.size() + 7) / 8 * 8);
        const auto count = static_cast<Elf64_Half>(m_sections.size());
        const Elf64_Ehdr header{
            .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
            .e_type = ET_REL,
            .e_machine = machine,
            .e_version = EV_CURRENT,
            .e_shoff = m_image.size(),
            .e_ehsize = sizeof(Elf64_Ehdr),
            .e_shentsize = sizeof(Elf64_Shdr),
            .e_shnum = count,
            .e_shstrndx = static_cast<Elf64_Half>(count - 1),
        };
        for (const Elf64_Shdr& section : m_sections) {
            m_image += bytesOf(section);
        }
        return m_image.replace(0, sizeof header, bytesOf(header));
    }

private:
    std::string m_image = std::string(sizeof(Elf64_Ehdr), '\0');
    std::string m_strings = std::string(1, '\0');
    std::vector<Elf64_Shdr> m_sections{Elf64_Shdr{}};
};

} // namespace

std::string elf(const ElfRecipe& recipe)
{
    std::seed_seq seed(recipe.function.begin(), recipe.function.end());
    std::string code(recipe.codeBytes, '\0');
    std::ranges::generate(code, [generator = std::mt19937(seed)]() mutable { return static_cast<char>(generator()); });

    ElfWriter writer;
    writer.addSection(".text", SHT_PROGBITS, code).sh_flags = SHF_ALLOC | SHF_EXECINSTR;
    writer.addSection(".comment", SHT_PROGBITS, std::string("Kernelscope sample; not runnable code") + '\0');
    if (recipe.machine == artifacts::ascendMachine) {
        writer.addSection(".ascend.meta." + recipe.function, SHT_NOTE, *fromHex("0100040003000000"));
    }
    const Elf64_Sym function{
        .st_name = writer.addString(recipe.function),
        .st_info = ELF64_ST_INFO(STB_GLOBAL, STT_FUNC),
        .st_shndx = 1,
        .st_size = code.size(),
    };
    Elf64_Shdr& symbols = writer.addSection(".symtab", SHT_SYMTAB, bytesOf(Elf64_Sym{}) + bytesOf(function));
    symbols.sh_link = writer.nextIndex();
    symbols.sh_info = 1;
    symbols.sh_entsize = sizeof(Elf64_Sym);
    return writer.finish(recipe.machine);
}

} // namespace ks::make
