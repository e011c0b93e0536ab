#include "core/kernels/language/language_documents.h"

#include "core/base/strings.h"
#include "core/kernels/launch/define_value.h"
#include "core/kernels/sources/code_text.h"
#include "core/kernels/sources/wrapped_source.h"
#include "core/os/file.h"
#include "core/os/sha256.h"
#include "core/runtime/protocol/build_options.h"

#include <cmath>
#include <ranges>

namespace ks::kernels {
namespace {

/// Options come from logs and captures, and some of clang's load code, so only those on a list are passed.
std::vector<std::string> harmlessOptions(const std::string& options)
{
    std::vector<std::string> kept;
    std::string pending;
    for (std::string word : runtime::optionWords(options)) {
        std::erase(word, '"');
        word.insert(0, std::exchange(pending, {}));
        if (word == "-D" || word == "-U") {
            pending = word;
        } else if (word.starts_with("-D") || word.starts_with("-U") || word.starts_with("-cl-std=")
            || word == "-cl-fast-relaxed-math" || word == "-cl-single-precision-constant") {
            kept.push_back(std::move(word));
        }
    }
    return kept;
}

void addExtensionFlags(std::vector<std::string>& flags, const Dialect& dialect)
{
    if (!dialect.extensions) {
        // Clang does not know these, though its header declares their functions.
        flags.insert(flags.end(), {"-Dcl_intel_subgroups_char=1", "-Dcl_intel_subgroups_long=1"});
        return;
    }
    std::vector<std::string> names = *dialect.extensions;
    std::erase_if(names, [](const std::string& name) { return !std::ranges::all_of(name, isNameCharacter); });
    for (const std::string& name : names) {
        flags.push_back("-D" + name + "=1");
    }
    // OpenCL C 3.0 makes features of these. Some go with an extension, and the others are taken for granted.
    for (const auto& [extension, feature] : {std::pair("cl_khr_fp64", "fp64"), {"cl_khr_subgroups", "subgroups"},
             {"cl_khr_3d_image_writes", "3d_image_writes"}, {"", "images"}, {"", "read_write_images"}, {"", "int64"},
             {"", "generic_address_space"}, {"", "program_scope_global_variables"}}) {
        if (*extension == '\0' || std::ranges::count(*dialect.extensions, extension) > 0) {
            names.push_back(std::string("__opencl_c_") + feature);
        }
    }
    flags.insert(flags.end(), {"-Xclang", "-cl-ext=-all,+" + joined(names, ",+")});
}

std::vector<std::string> flagsOfProgram(const ProgramParts& parts, const Dialect& dialect)
{
    std::vector<std::string> flags{"-x", "cl", "--target=spir64", "-ferror-limit=0", "-cl-std=CL1.2",
        "-D__OPENCL_VERSION__=" + std::to_string(dialect.version)};
    addExtensionFlags(flags, dialect);
    std::ranges::move(harmlessOptions(parts.options), std::back_inserter(flags));
    for (const auto& [name, value] : parts.defines) {
        flags.push_back("-D" + name + "=" + valueForKernel(value, parts.defines));
    }
    for (const SourceFile& source : parts.library.sources) {
        flags.push_back("-I" + os::resolvedPath(source.path).parent().utf8());
    }
    for (const Path& folder : parts.library.includeFolders) {
        flags.push_back("-I" + os::resolvedPath(folder).utf8());
    }
    return flags;
}

/// The file's text before the line of an include, with its includes by their full paths and its open `#if`s closed.
std::string textBefore(const SourceFile& file, const Include& include, const KernelLibrary& library)
{
    static const QRegularExpression opening(R"((?m)^[ \t]*#[ \t]*if)");
    static const QRegularExpression closing(R"((?m)^[ \t]*#[ \t]*endif)");
    std::string text = file.text.substr(0, file.text.rfind('\n', include.name.offset) + 1);
    for (const Include& earlier : file.includes | std::views::reverse) {
        if (earlier.name.end() <= text.size()) {
            text.replace(earlier.name.offset, earlier.name.size,
                '"' + os::resolvedPath(library.headers[earlier.header].path).utf8() + '"');
        }
    }
    const QString code = codeOf(text);
    for (qsizetype open = code.count(opening) - code.count(closing); open > 0; --open) {
        text += "#endif\n";
    }
    return unwrappedSource(text);
}

/// Gives each header that the file reaches first what comes before it there.
void findPrefixes(const SourceFile& file, const KernelLibrary& library, const std::function<std::string()>& own,
    std::map<const SourceFile*, std::function<std::string()>>& prefixes)
{
    prefixes[&file] = own;
    for (const Include& include : file.includes) {
        if (const SourceFile& header = library.headers[include.header]; !prefixes.contains(&header)) {
            findPrefixes(header, library, [&, own] { return own() + textBefore(file, include, library); }, prefixes);
        }
    }
}

} // namespace

Dialect dialectOf(const runtime::DeviceInfo& device)
{
    const std::string_view version = after(device.version, "OpenCL ").value_or("").substr(0, 3);
    return {.version = static_cast<int>(std::lround(100 * parseNumber<double>(version).value_or(3))),
        .extensions = device.extensions};
}

Result<std::vector<LanguageDocument>> languageDocumentsOf(
    const ProgramSpec& program, const Dialect& dialect, const std::set<Path>& analysed)
{
    KS_TRY(parts, partsOf(program));
    const KernelLibrary& library = parts.library;
    const auto isRemote = [](const SourceFile& file) { return !file.path.host().empty(); };
    if (std::ranges::any_of(library.sources, isRemote) || std::ranges::any_of(library.headers, isRemote)) {
        // clangd would look for the includes on this machine, and call every name in them undeclared.
        return std::vector<LanguageDocument>();
    }
    std::map<const SourceFile*, std::function<std::string()>> prefixes;
    std::string earlier;
    for (const SourceFile& source : library.sources) {
        findPrefixes(source, library, [earlier] { return earlier; }, prefixes);
        // The comment makes the prefix differ when that source does.
        earlier += "#include \"" + os::resolvedPath(source.path).utf8() + "\" // " + os::sha256(source.text) + "\n";
    }
    std::vector<LanguageDocument> documents;
    for (const auto* files : {&library.headers, &library.sources}) {
        for (const SourceFile& file : *files) {
            LanguageDocument document{os::resolvedPath(file.path), unwrappedSource(file.text)};
            if (analysed.contains(document.path)) {
                document.flags = flagsOfProgram(parts, dialect);
                document.prefix = prefixes.at(&file)();
                document.headersDigest = os::sha256(joined(library.headers, "",
                    [&](const SourceFile& header) { return &header == &file ? "" : os::sha256(header.text); }));
            }
            if (document.isAnalysed() || document.text != file.text || program.overrides.edits.contains(document.path)
                || !os::exists(file.path)) {
                documents.push_back(std::move(document));
            }
        }
    }
    std::ranges::stable_partition(documents, std::not_fn(&LanguageDocument::isAnalysed));
    return documents;
}

} // namespace ks::kernels
