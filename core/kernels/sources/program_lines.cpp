#include "core/kernels/sources/program_lines.h"

#include "core/base/strings.h"

namespace ks::kernels {

ProgramLines::ProgramLines(const runtime::ProgramSource& source, const SourceMap& map)
{
    std::uint64_t number = 0;
    auto nextSpan = map.spans.begin();
    std::vector<std::string_view>* file = nullptr;
    for (const std::string_view line : split(source.text, '\n')) {
        for (++number; nextSpan != map.spans.end() && nextSpan->firstLine <= number; ++nextSpan) {
            file = &m_files[nextSpan->path];
        }
        if (file) {
            file->push_back(line);
        }
    }
    for (const runtime::HeaderFile& header : source.headers) {
        m_files[map.headers.at(header.name)] = split(header.text, '\n');
    }
}

std::string ProgramLines::textAt(const SourceLocation& location) const
{
    constexpr std::size_t mostBytes = 400;
    const auto file = m_files.find(location.path);
    if (file == m_files.end() || location.line == 0 || location.line > file->second.size()) {
        return {};
    }
    return abridged(trimmed(file->second[location.line - 1]), mostBytes);
}

std::string shortPlace(const SourceLocation& location)
{
    if (location.line == 0) {
        return {};
    }
    return location.path.fileName().utf8() + ":" + std::to_string(location.line);
}

} // namespace ks::kernels
