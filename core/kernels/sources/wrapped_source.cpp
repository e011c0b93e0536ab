#include "core/kernels/sources/wrapped_source.h"

#include "core/base/strings.h"
#include "core/kernels/sources/code_text.h"
#include "core/kernels/sources/kernel_library.h"
#include "core/os/file.h"

#include <set>

namespace ks::kernels {
namespace {

struct Neighbour {
    Path path;
    bool isAbove = false;
    bool hasKernels = false;
    std::set<QString> defined;
    std::set<QString> used;
};

Neighbour neighbourOf(const Path& path, const std::string& text, bool isAbove)
{
    static const QRegularExpression typeName(R"(\btypedef\b(?:[^;{]|\{[^}]*\})*?(\w+)\s*;)");
    static const QRegularExpression word(R"(\b[A-Za-z_]\w*)");
    const QString code = codeOf(unwrappedSource(text));
    const std::vector<std::string> kernels = kernelsDefinedIn(text);
    Neighbour neighbour{.path = path, .isAbove = isAbove, .hasKernels = !kernels.empty()};
    for (const auto& [name, body] : definitionsIn(code)) {
        neighbour.defined.insert(name);
    }
    for (const auto& match : typeName.globalMatch(code)) {
        neighbour.defined.insert(match.captured(1));
    }
    for (const auto& match : word.globalMatch(code)) {
        neighbour.used.insert(match.captured());
    }
    return neighbour;
}

std::vector<Neighbour> neighboursOf(const Path& source, const Edits& edits)
{
    std::vector<Neighbour> neighbours;
    for (const bool above : {false, true}) {
        const Path folder = (source.parent() / (above ? ".." : ".")).normalised();
        for (const std::string& name :
            os::listFolder(folder.empty() ? "." : folder, {}).value_or(os::FolderListing()).files) {
            const Path path = (folder / name).normalised();
            if (path.extension() != source.extension() || os::isSameFile(path, source)) {
                continue;
            }
            if (const std::string text = readSource(path, edits).value_or(""); isWrappedSource(text)) {
                neighbours.push_back(neighbourOf(path, text, above));
            }
        }
    }
    // Where several define a name, another part of the same kernel is likeliest, and then a file of shared definitions.
    const std::string own = source.fileName().utf8();
    std::ranges::stable_sort(neighbours, {}, [&](const Neighbour& each) {
        const auto shared = std::ranges::mismatch(own, each.path.fileName().utf8()).in1 - own.begin();
        return std::tuple(!each.isAbove, shared < 4 ? 0 : -shared, each.hasKernels);
    });
    return neighbours;
}

} // namespace

bool isWrappedSource(std::string_view text)
{
    return contains(text, "R\"(") && codeOf(text.substr(0, text.find("R\"("))).trimmed().isEmpty();
}

std::string unwrappedSource(std::string text)
{
    if (!isWrappedSource(text)) {
        return text;
    }
    // Some compilers limit the length of a string, so a file may hold several.
    for (const std::string_view line : split(text, '\n')) {
        if (trimmed(line) == "R\"(" || trimmed(line) == ")\"") {
            text.replace(static_cast<std::size_t>(line.data() - text.data()), line.size(), line.size(), ' ');
        }
    }
    return text;
}

std::vector<Path> withCompanions(const Path& source, const Edits& edits)
{
    const std::string text = readSource(source, edits).value_or("");
    if (!isWrappedSource(text)) {
        return {source};
    }
    const std::vector<Neighbour> neighbours = neighboursOf(source, edits);
    std::vector<Neighbour> chosen{neighbourOf(source, text, false)};
    for (std::size_t next = 0; next < chosen.size(); ++next) {
        const std::set<QString> used = chosen[next].used;
        for (const Neighbour& neighbour : neighbours) {
            const bool isNeeded = std::ranges::any_of(neighbour.defined, [&](const QString& name) {
                return used.contains(name)
                    && std::ranges::none_of(chosen, [&](const Neighbour& each) { return each.defined.contains(name); });
            });
            if (isNeeded) {
                chosen.push_back(neighbour);
            }
        }
    }
    std::ranges::sort(chosen, {}, [&](const Neighbour& each) {
        return std::tuple(each.path == source, !each.isAbove, each.hasKernels, each.path);
    });
    std::vector<Path> paths;
    std::ranges::transform(chosen, std::back_inserter(paths), &Neighbour::path);
    return paths;
}

} // namespace ks::kernels
