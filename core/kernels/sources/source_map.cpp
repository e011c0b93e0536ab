#include "core/kernels/sources/source_map.h"

#include "core/base/strings.h"
#include "core/kernels/sources/wrapped_source.h"
#include "core/os/sha256.h"

#include <algorithm>

namespace ks::kernels {
namespace {

std::string withRenamedIncludes(const SourceFile& file, const std::vector<runtime::HeaderFile>& headers)
{
    std::string text;
    std::size_t copied = 0;
    for (const Include& include : file.includes) {
        text += file.text.substr(copied, include.name.offset - copied) + '"' + headers[include.header].name + '"';
        copied = include.name.end();
    }
    text += file.text.substr(copied);
    if (!text.empty() && !text.ends_with('\n')) {
        text += '\n';
    }
    return unwrappedSource(std::move(text));
}

} // namespace

SourceLocation SourceMap::locationOf(std::string_view loggedFile, std::uint64_t line, std::uint64_t column) const
{
    if (const auto header = headers.find(loggedFile.substr(loggedFile.find_last_of("/\\") + 1));
        header != headers.end()) {
        return {.path = header->second, .line = line, .column = column};
    }
    const auto after = std::ranges::upper_bound(spans, line, {}, &Span::firstLine);
    // Any other header is the driver's own, and scratch space is where its preprocessor pastes tokens.
    constexpr auto compilersOwn = std::to_array<std::string_view>({"<command line>", "<built-in>", "<scratch space>"});
    if (loggedFile.ends_with(".h") || std::ranges::count(compilersOwn, loggedFile) > 0 || after == spans.begin()) {
        return {.path = loggedFile, .line = line, .column = column};
    }
    return {.path = std::prev(after)->path, .line = line - std::prev(after)->firstLine + 1, .column = column};
}

AssembledProgram assemble(const KernelLibrary& library, const SourceFile& prelude, std::string options)
{
    AssembledProgram program{{.options = std::move(options)}};
    // Some drivers key their cache by the main text alone, so an edit of any header must change the names in it.
    const std::string revision = os::sha256(joined(library.headers, "", [](const SourceFile& header) {
        return os::sha256(header.text);
    })).substr(0, 12);
    std::vector<runtime::HeaderFile>& headers = program.source.headers;
    for (const SourceFile& header : library.headers) {
        headers.push_back({"h" + revision + "_" + std::to_string(headers.size()) + ".h"});
        program.map.headers.emplace(headers.back().name, header.path);
    }
    for (std::size_t index = 0; index < headers.size(); ++index) {
        headers[index].text = withRenamedIncludes(library.headers[index], headers);
    }

    std::uint64_t line = 1;
    const auto append = [&](const SourceFile& file) {
        const std::string text = withRenamedIncludes(file, headers);
        program.map.spans.push_back({line, file.path});
        program.source.text += text;
        line += static_cast<std::uint64_t>(std::ranges::count(text, '\n'));
    };
    append(prelude);
    for (const SourceFile& source : library.sources) {
        append(source);
        program.map.sourceDigests.push_back(os::sha256(source.text));
    }
    program.map.searched = library.includeFolders;
    return program;
}

std::string digestOf(const runtime::ProgramSource& source)
{
    // The headers are covered too, since their digest is part of the names by which the text includes them.
    return os::sha256(source.options + '\0' + source.text);
}

} // namespace ks::kernels
