#include "core/kernels/sources/kernel_library.h"

#include "core/base/strings.h"
#include "core/kernels/sources/source_tree.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace ks::kernels {
namespace {

/// One character a byte, so that positions in matches are positions in the text.
QString bytewise(std::string_view text)
{
    return QString::fromLatin1(text.data(), static_cast<qsizetype>(text.size()));
}

class HeaderFinder {
public:
    HeaderFinder(KernelLibrary& library, Edits edits)
        : m_library(library)
        , m_edits(std::move(edits))
    {
    }

    void searchTreeOf(const Path& source)
    {
        std::vector<Path>& folders = m_library.includeFolders;
        if (const auto layout = oneDnnAround(source)) {
            folders.push_back(layout->includeRoot);
            // oneDNN gives this one as empty text.
            m_edits.emplace(layout->includeRoot / "dnnl_types.h", "");
        }
        for (Path folder = os::resolvedPath(source).parent(); !folder.isTop(); folder = folder.parent()) {
            if (folder.fileName() == "cl_kernels") {
                folders.push_back(folder);
            }
        }
    }

    /// A name that is not found stays as it is: its line may be inactive, and if not, the compiler says so.
    Result<std::vector<Include>> includesOf(const std::string& text, const std::vector<Path>& ownFolders)
    {
        std::vector<Path> folders = ownFolders;
        folders.insert(folders.end(), m_library.includeFolders.begin(), m_library.includeFolders.end());
        std::vector<Include> includes;
        for (const runtime::IncludedName& included : runtime::includedNamesIn(text)) {
            const Path name = included.name;
            const auto folder = std::ranges::find_if(folders, [&](const Path& each) {
                return os::stampOf(each / name) || m_edits.contains(os::resolvedPath(each / name));
            });
            if (folder != folders.end()) {
                KS_TRY(header, headerAt(*folder / name));
                includes.push_back({included.spelled, header});
            }
        }
        return includes;
    }

private:
    Result<std::size_t> headerAt(const Path& path)
    {
        const auto [known, isNew] = m_indices.try_emplace(os::resolvedPath(path), m_library.headers.size());
        if (isNew) {
            if (known->second == runtime::maxHeaders) {
                return fail(
                    ErrorKind::Limit, Text::tr("a program is limited to %1 headers", runtime::maxHeaders), {path});
            }
            KS_TRY(text, readSource(path, m_edits));
            m_library.headers.push_back({path, std::move(text)});
        }
        return known->second;
    }

    KernelLibrary& m_library;
    Edits m_edits;
    std::map<Path, std::size_t> m_indices;
};

Result<> applyOverrides(std::vector<SourceFile>& sources, const std::string& launched, const Overrides& overrides)
{
    std::map<std::size_t, Path> replacements;
    for (const auto& [kernel, path] : overrides.named()) {
        auto source = std::ranges::find_if(sources, [&name = kernel](const SourceFile& each) {
            return namesSourceFile(name) ? os::resolvedPath(each.path) == os::resolvedPath(name)
                                         : std::ranges::count(kernelsDefinedIn(each.text), name) > 0;
        });
        // A macro may hide the name of the launched kernel, but a lone source must be the one that defines it.
        if (source == sources.end() && sources.size() == 1 && kernel == launched) {
            source = sources.begin();
        }
        if (source == sources.end() && !overrides.byKernel.contains(kernel)) {
            continue;
        }
        if (source == sources.end()) {
            return badInput(namesSourceFile(kernel)
                    ? Text::tr("the override names the file %1, which is no source of this launch", kernel)
                    : Text::tr("the override names the kernel %1, which no source of this launch defines", kernel));
        }
        const Path& chosen = replacements.emplace(source - sources.begin(), path).first->second;
        if (chosen != path && !os::isSameFile(chosen, path)) {
            return badInput(Text::tr("two overrides replace this one file: %1 and %2", chosen, path), {source->path});
        }
    }
    for (const auto& [index, path] : replacements) {
        KS_SET(sources[index].text, readOverrideFile(path, overrides.edits));
        sources[index].path = path;
    }
    return {};
}

} // namespace

bool isKernelSource(const Path& path)
{
    const std::string suffix = lowered(path.extension().utf8());
    return suffix == ".cl" || suffix == ".opencl";
}

bool namesSourceFile(std::string_view name)
{
    return name.find_first_of("./") != std::string_view::npos;
}

Result<std::string> readOverrideFile(const Path& path, const Edits& edits)
{
    KS_TRY(text, readSource(path, edits));
    if (trimmed(text).empty()) {
        return badInput(Text::tr("is empty; an override replaces the whole file, so start from a copy"), {path});
    }
    if (text.find('\0') != std::string::npos) {
        return badInput(Text::tr("is a binary file, not a source"), {path});
    }
    return std::move(text);
}

std::map<std::string, Path> Overrides::named() const
{
    std::map<std::string, Path> all = byKernel;
    all.insert(ifPresent.begin(), ifPresent.end());
    return all;
}

const Path* Overrides::fileFor(const std::string& kernel) const
{
    const auto& files = byKernel.contains(kernel) ? byKernel : ifPresent;
    const auto found = files.find(kernel);
    return found != files.end() ? &found->second : nullptr;
}

Result<KernelLibrary> loadLibrary(const std::vector<Path>& sources, std::vector<Path> includeFolders,
    const std::string& kernel, const Overrides& overrides)
{
    KernelLibrary library{.includeFolders = std::move(includeFolders)};
    for (const Path& path : sources) {
        KS_TRY(text, readSource(path, overrides.edits));
        if (text.find('\0') != std::string::npos) {
            return badInput(Text::tr("is a binary file, not a source"), {path});
        }
        library.sources.push_back({path, std::move(text)});
    }
    KS_CHECK(applyOverrides(library.sources, kernel, overrides));

    HeaderFinder finder(library, overrides.edits);
    for (const Path& path : sources) {
        finder.searchTreeOf(path);
    }
    for (std::size_t index = 0; index < sources.size(); ++index) {
        SourceFile& source = library.sources[index];
        // An override is usually a copy of the original, and includes the headers that lie beside that.
        KS_SET(source.includes, finder.includesOf(source.text, {source.path.parent(), sources[index].parent()}));
    }
    for (std::size_t index = 0; index < library.headers.size(); ++index) { // NOLINT(modernize-loop-convert): it grows
        const SourceFile header = library.headers[index];
        KS_SET(library.headers[index].includes, finder.includesOf(header.text, {header.path.parent()}));
    }
    return library;
}

std::vector<std::string> kernelsDefinedIn(std::string_view text)
{
    // Comments and strings are matched too, so that what they hold is passed over.
    static const QRegularExpression token(
        R"(//[^\n]*+|/\*.*?(?:\*/|\z)|"(?:[^"\\\n]++|\\.)*+"|)"
        R"(\b(?:__)?kernel(?:\s++|#[^\n]*+|(?:__)?kernel\b|__attribute__\s*+(\((?:[^()]++|(?1))*+\))|void\b)++(\w++)\s*+(?1)\s*+\{)",
        QRegularExpression::DotMatchesEverythingOption);
    std::vector<std::string> names;
    for (const auto& match : token.globalMatch(bytewise(text))) {
        if (match.hasCaptured(2)) {
            names.push_back(match.captured(2).toStdString());
        }
    }
    return names;
}

} // namespace ks::kernels
