#include "core/artifacts/elf/elf_file.h"

#include "core/base/strings.h"

#include <gelf.h>

#include <memory>

namespace ks::artifacts {
namespace {

using ElfHandle = std::unique_ptr<Elf, int (*)(Elf*)>;

ElfHandle openImage(std::string& image)
{
    [[maybe_unused]] static const unsigned version = elf_version(EV_CURRENT);
    return {elf_memory(image.data(), image.size()), &elf_end};
}

/// The first of that name whose bytes lie within the image, or null.
Elf_Scn* findSection(Elf* elf, std::string_view image, std::string_view name, GElf_Shdr& head)
{
    std::size_t names = 0;
    if (!isElf(image) || elf_getshdrstrndx(elf, &names) != 0) {
        return nullptr;
    }
    for (Elf_Scn* section = elf_nextscn(elf, nullptr); section; section = elf_nextscn(elf, section)) {
        const char* found = gelf_getshdr(section, &head) ? elf_strptr(elf, names, head.sh_name) : nullptr;
        if (found && found == name && head.sh_type != SHT_NOBITS && head.sh_offset <= image.size()
            && head.sh_size <= image.size() - head.sh_offset) {
            return section;
        }
    }
    return nullptr;
}

class ElfReader {
public:
    ElfReader(Elf* elf, ElfFile& file, std::size_t imageSize)
        : m_elf(elf)
        , m_file(file)
        , m_imageSize(imageSize)
        , m_budget(16 * imageSize)
    {
    }

    void readSections(const GElf_Ehdr& header)
    {
        elf_getshdrstrndx(m_elf, &m_sectionNames);
        std::vector<std::pair<Elf_Scn*, GElf_Shdr>> found;
        for (Elf_Scn* section = elf_nextscn(m_elf, nullptr); section; section = elf_nextscn(m_elf, section)) {
            GElf_Shdr head{};
            gelf_getshdr(section, &head);
            m_file.sections.push_back({
                .name = nameAt(m_sectionNames, head.sh_name),
                .type = head.sh_type,
                .flags = head.sh_flags,
                .range = {head.sh_offset, head.sh_size},
                .address = head.sh_addr,
            });
            found.emplace_back(section, head);
        }
        if (found.empty() && header.e_shnum > 1) {
            complain(Text::tr("the section table lies past the end, so the file is cut short"), header.e_shoff);
        }
        for (std::size_t index = 0; index < found.size() && m_budget > 0; ++index) {
            readContent(found[index].first, found[index].second, m_file.sections[index].name);
        }
        if (m_budget == 0) {
            complain(Text::tr("sections or names overlap so much that the rest is not shown"), header.e_shoff);
        }
    }

private:
    void complain(Text message, std::uint64_t offset)
    {
        m_file.problems.push_back({Severity::Error, std::move(message), {.offset = offset}});
    }

    /// Sections and names may all point at the same bytes; this keeps the work in proportion to the file.
    bool spend(std::uint64_t bytes)
    {
        m_budget -= std::min<std::uint64_t>(m_budget, bytes);
        return m_budget > 0;
    }

    std::string nameAt(std::size_t table, std::size_t offset)
    {
        const char* name = m_budget > 0 ? elf_strptr(m_elf, table, offset) : nullptr;
        return name && spend(std::strlen(name)) ? name : "";
    }

    void readContent(Elf_Scn* section, const GElf_Shdr& head, const std::string& name)
    {
        constexpr std::string_view metaPrefix = ".ascend.meta";
        if (head.sh_type == SHT_NOBITS || head.sh_size == 0) {
            return;
        }
        if (head.sh_offset > m_imageSize || head.sh_size > m_imageSize - head.sh_offset) {
            complain(Text::tr("section %1 runs past the end of the file", name), head.sh_offset);
            return;
        }
        const std::string_view bytes(elf_rawfile(m_elf, nullptr) + head.sh_offset, head.sh_size);
        if (!spend(bytes.size())) {
            return;
        }
        if (head.sh_type == SHT_SYMTAB || head.sh_type == SHT_DYNSYM) {
            readSymbols(elf_getdata(section, nullptr), head.sh_link);
        } else if (name == ".comment") {
            for (const std::string_view stamp : split(bytes, '\0')) {
                if (!trimmed(stamp).empty()) {
                    m_file.compilerStamps.emplace_back(trimmed(stamp));
                }
            }
        } else if (name.starts_with(metaPrefix)) {
            const std::string function = name.substr(std::min(name.size(), metaPrefix.size() + 1));
            if (auto read = readRecords(ByteReader(bytes, head.sh_offset), function); !read) {
                m_file.problems.push_back(asProblem(read.error()));
            }
        }
    }

    void readSymbols(Elf_Data* data, std::size_t names)
    {
        GElf_Sym symbol{};
        for (int index = 1; data && m_budget > 0 && gelf_getsym(data, index, &symbol); ++index) {
            const bool defined = symbol.st_shndx > 0 && symbol.st_shndx <= m_file.sections.size();
            const std::string section = defined ? m_file.sections[symbol.st_shndx - 1].name : "";
            spend(section.size());
            m_file.symbols.push_back({
                .name = nameAt(names, symbol.st_name),
                .type = static_cast<std::uint8_t>(GELF_ST_TYPE(symbol.st_info)),
                .binding = static_cast<std::uint8_t>(GELF_ST_BIND(symbol.st_info)),
                .section = symbol.st_shndx == SHN_ABS ? "ABS" : section,
                .value = symbol.st_value,
                .size = symbol.st_size,
            });
        }
    }

    Result<> readRecords(ByteReader reader, const std::string& function)
    {
        while (reader.remaining() > 0 && spend(function.size())) {
            KS_TRY(type, reader.read<std::uint16_t>(Text::tr(".ascend.meta type")));
            KS_TRY(length, reader.read<std::uint16_t>(Text::tr(".ascend.meta length")));
            KS_TRY(value, reader.take(length, Text::tr(".ascend.meta value")));
            m_file.ascendRecords.push_back({function, type, std::string(value)});
        }
        return {};
    }

    Elf* m_elf;
    ElfFile& m_file;
    std::size_t m_imageSize;
    std::uint64_t m_budget;
    std::size_t m_sectionNames = 0;
};

} // namespace

bool isElf(std::string_view head)
{
    return head.starts_with(ELFMAG);
}

std::optional<std::uint16_t> elfMachine(std::string head)
{
    GElf_Ehdr header{};
    return isElf(head) && gelf_getehdr(openImage(head).get(), &header) ? std::optional(header.e_machine) : std::nullopt;
}

Result<ElfFile> parseElf(std::string image)
{
    const ElfHandle elf = openImage(image);
    GElf_Ehdr header{};
    if (!gelf_getehdr(elf.get(), &header)) {
        return badInput(Text::tr("the ELF header cannot be read: %1", elf_errmsg(-1)), {.offset = 0});
    }
    ElfFile file{
        .bits = header.e_ident[EI_CLASS] == ELFCLASS64 ? 64 : 32,
        .littleEndian = header.e_ident[EI_DATA] == ELFDATA2LSB,
        .type = header.e_type,
        .machine = header.e_machine,
        .flags = header.e_flags,
        .entry = header.e_entry,
    };
    ElfReader(elf.get(), file, image.size()).readSections(header);
    return file;
}

std::string_view elfSection(std::string& image, std::string_view name)
{
    const ElfHandle elf = openImage(image);
    GElf_Shdr head{};
    if (!findSection(elf.get(), image, name, head)) {
        return {};
    }
    return std::string_view(image).substr(head.sh_offset, head.sh_size);
}

std::vector<ElfNote> elfNotes(std::string& image, std::string_view section)
{
    const ElfHandle elf = openImage(image);
    GElf_Shdr head{};
    Elf_Data* data = elf_getdata(findSection(elf.get(), image, section, head), nullptr);
    std::vector<ElfNote> notes;
    GElf_Nhdr note{};
    std::size_t owner = 0;
    std::size_t value = 0;
    for (std::size_t next = 0; data && (next = gelf_getnote(data, next, &note, &owner, &value)) > 0;) {
        const std::string_view bytes(static_cast<const char*>(data->d_buf), data->d_size);
        const std::string_view padded = bytes.substr(owner, note.n_namesz);
        notes.push_back({.owner = std::string(padded.substr(0, padded.find('\0'))),
            .type = note.n_type,
            .value = std::string(bytes.substr(value, note.n_descsz))});
    }
    return notes;
}

std::string machineName(std::uint16_t machine)
{
    switch (machine) {
    case ascendMachine: return "Ascend";
    case EM_X86_64: return "x86-64";
    case EM_AARCH64: return "AArch64";
    case EM_386: return "x86";
    case EM_ARM: return "Arm";
    case EM_RISCV: return "RISC-V";
    case EM_CUDA: return "CUDA";
    case EM_AMDGPU: return "AMDGPU";
    case intelGpuMachine: return "Intel Graphics";
    default: return "0x" + hexNumber(machine);
    }
}

std::optional<std::uint16_t> machineOfCpu(std::string_view cpu)
{
    const std::string name = lowered(cpu);
    if (name == "x86_64" || name == "x86-64" || name == "amd64") {
        return EM_X86_64;
    }
    if (name == "aarch64" || name == "arm64") {
        return EM_AARCH64;
    }
    return std::nullopt;
}

} // namespace ks::artifacts
