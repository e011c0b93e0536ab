#include "core/kernels/sources/source_tree.h"

#include "core/base/strings.h"
#include "core/text/archive.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace ks::kernels {
namespace {

constexpr const char* kernelListName = "ocl_kernel_list.cpp.in";

std::vector<std::string> distinctCaptures(const QRegularExpression& pattern, std::string_view text)
{
    std::vector<std::string> captures;
    std::set<std::string> seen;
    for (const auto& match : pattern.globalMatch(text::toQString(text))) {
        if (std::string capture = match.captured(1).toStdString(); seen.insert(capture).second) {
            captures.push_back(std::move(capture));
        }
    }
    return captures;
}

/// Stops when `take` returns false. Hidden folders, such as .git, are passed over.
Result<> forEachFileBelow(
    const Path& folder, const Task& task, const std::function<bool(const Path&)>& take, Problems& problems)
{
    for (std::vector<Path> pending{folder}; !pending.empty() && !task.stopped();) {
        const Path current = pending.back();
        pending.pop_back();
        const auto listing = os::listFolder(current, task);
        if (!listing) {
            if (current == folder) {
                return Failure(listing.error());
            }
            problems.push_back({Severity::Warning, listing.error().message, listing.error().location});
            continue;
        }
        for (const std::string& name : listing->folders) {
            if (!name.starts_with('.')) {
                pending.push_back(current / name);
            }
        }
        if (!std::ranges::all_of(listing->files, [&](const std::string& name) { return take(current / name); })) {
            break;
        }
    }
    if (task.stopped()) {
        return cancelled();
    }
    return {};
}

OneDnnLayout layoutAt(const Path& kernelRoot)
{
    Path gpu = kernelRoot;
    while (!gpu.isTop() && gpu.fileName() != "gpu") {
        gpu = gpu.parent();
    }
    return {.kernelRoot = kernelRoot,
        .includeRoot = gpu.isTop() ? kernelRoot : gpu.parent(),
        .hasOverrides =
            contains(os::readFile(kernelRoot / kernelListName, os::mebibyte).value_or(""), "runtime_kernel_overrides")};
}

class TreeScanner {
public:
    TreeScanner(SourceTree& tree, const Task& task)
        : m_tree(tree)
        , m_task(task)
    {
    }

    void addOneDnn(const std::vector<Path>& paths)
    {
        const OneDnnLayout& layout = *m_tree.oneDnn;
        for (const Path& path : paths) {
            const bool inside = path.utf8().starts_with((layout.kernelRoot / "").utf8());
            if (inside && (path.extension() == ".cl" || layout.hasHeader(path.relativeTo(layout.includeRoot).utf8()))) {
                add(path, layout.includeRoot);
            }
        }
    }

    void addPlain(const std::vector<Path>& paths)
    {
        std::set<Path> withSources;
        for (const Path& path : paths) {
            if (isKernelSource(path)) {
                withSources.insert(path.parent());
                add(path, m_tree.root);
            }
        }
        for (const Path& path : paths) {
            if (withSources.contains(path.parent()) && (path.extension() == ".h" || path.extension() == ".clh")) {
                add(path, m_tree.root);
            }
        }
        for (std::size_t index = 0; index < m_tree.files.size(); ++index) { // NOLINT(modernize-loop-convert): it grows
            for (const std::string& name : std::vector(m_tree.files[index].includes)) {
                addIncluded(name, m_tree.files[index].path.parent());
            }
        }
    }

private:
    /// The build's include folders are not known, so each folder from the including file's up to the root is tried.
    void addIncluded(const std::string& name, Path folder)
    {
        while (!os::stampOf(folder / name) && folder.utf8().size() > m_tree.root.utf8().size()) {
            folder = folder.parent();
        }
        if (os::stampOf(folder / name)) {
            add((folder / name).normalised(), m_tree.root);
        }
    }

    void add(const Path& path, const Path& base)
    {
        static const QRegularExpression include(R"((?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+))");
        if (m_task.stopped() || !m_added.insert(path).second) {
            return;
        }
        m_task.report({Text::tr("Reading sources"), m_added.size()});
        auto text = readSource(path, {});
        if (!text) {
            m_tree.problems.push_back({Severity::Warning, text.error().message, text.error().location});
            return;
        }
        TreeFile file{.path = os::resolvedPath(path),
            .name = path.relativeTo(base).utf8(),
            .isHeader = !isKernelSource(path),
            .text = std::move(*text)};
        file.includes = distinctCaptures(include, file.text);
        if (!file.isHeader) {
            file.kernels = m_tree.oneDnn ? oneDnnKernelsIn(file.text) : kernelsDefinedIn(file.text);
            std::erase_if(file.kernels, [seen = std::set<std::string>()](const std::string& name) mutable {
                return !seen.insert(name).second;
            });
        }
        m_tree.files.push_back(std::move(file));
    }

    SourceTree& m_tree;
    const Task& m_task;
    std::set<Path> m_added;
};

} // namespace

bool OneDnnLayout::hasHeader(const std::string& name) const
{
    const Path path = includeRoot / name;
    return (name.ends_with(".h") || name.ends_with(".hxx")) && !Path(name).isAbsolute()
        && path.utf8() == path.normalised().utf8() && path.utf8().starts_with((kernelRoot / "").utf8())
        && !contains(name, "/gemm/jit/") && os::stampOf(path);
}

std::optional<OneDnnLayout> oneDnnAround(const Path& path)
{
    const Path start = os::resolvedPath(path);
    for (Path folder = start; !folder.isTop(); folder = folder.parent()) {
        if (os::stampOf(folder / kernelListName)) {
            return layoutAt(folder);
        }
    }
    for (const char* below : {"src/gpu/intel", "src/gpu/intel/ocl", "src/gpu/ocl"}) {
        if (os::stampOf(start / below / kernelListName)) {
            return layoutAt(start / below);
        }
    }
    return std::nullopt;
}

std::vector<std::string> oneDnnKernelsIn(std::string_view text)
{
    static const QRegularExpression definition("kernel[ \n]++void[ \n]++([a-z0-9_]+)");
    return distinctCaptures(definition, text);
}

const TreeFile* SourceTree::fileOfKernel(const std::string& kernel) const
{
    const auto found =
        std::ranges::find_if(files, [&](const TreeFile& file) { return std::ranges::count(file.kernels, kernel) > 0; });
    return found != files.end() ? &*found : nullptr;
}

Result<const TreeFile*> SourceTree::find(const std::string& name) const
{
    const Path path = os::resolvedPath(name);
    std::vector<const TreeFile*> found;
    for (const TreeFile& file : files) {
        if (file.name == name || (file.path == path && name.find('/') != std::string::npos)) {
            return &file;
        }
        if (file.name.ends_with("/" + name) || std::ranges::count(file.kernels, name) > 0) {
            found.push_back(&file);
        }
    }
    if (found.size() == 1) {
        return found.front();
    }
    return badInput(found.empty() ? Text::tr("has no kernel or file named %1", name)
                                  : Text::tr("%1 fits several files; name one of %2", name,
                                        joined(found, ", ", [](const TreeFile* file) { return file->name; })),
        {root});
}

Problems SourceTree::problemsWith(const Overrides& overrides) const
{
    Problems found;
    for (const auto& [kernel, path] : overrides.named()) {
        if (!fileOfKernel(kernel)) {
            found.push_back({Severity::Warning, Text::tr("the tree has no kernel %1", kernel), {path}});
        } else if (!os::stampOf(path)) {
            found.push_back({Severity::Warning, Text::tr("the override of %1 does not exist", kernel), {path}});
        }
    }
    return found;
}

Result<SourceTree> scanTree(const Path& folder, const Task& task)
{
    KS_TRY(reached, text::reachThroughSoundArchive(folder, task));
    SourceTree tree{os::resolvedPath(reached.path), oneDnnAround(reached.path)};
    tree.problems = std::move(reached.problems);
    std::vector<Path> paths;
    const auto take = [&](const Path& path) {
        if (!tree.oneDnn && path.fileName() == kernelListName) {
            tree.oneDnn = layoutAt(path.parent());
        }
        paths.push_back(path);
        return true;
    };
    const Path top = tree.oneDnn ? tree.oneDnn->kernelRoot : tree.root;
    KS_CHECK(forEachFileBelow(top, task, take, tree.problems));
    TreeScanner scanner(tree, task);
    if (tree.oneDnn) {
        scanner.addOneDnn(paths);
    } else {
        scanner.addPlain(paths);
    }
    std::ranges::sort(tree.files, {}, &TreeFile::name);
    if (task.stopped()) {
        return cancelled();
    }
    return tree;
}

Result<std::vector<Path>> findSourcesOf(const std::vector<std::string>& kernels, const Path& folder, const Edits& edits)
{
    std::map<std::string, std::set<Path>> definers;
    const auto take = [&](const Path& path) {
        if (!isKernelSource(path)) {
            return true;
        }
        for (const std::string& name : kernelsDefinedIn(readSource(path, edits).value_or(""))) {
            definers[name].insert(path);
        }
        return true;
    };
    Problems ignored;
    KS_CHECK(forEachFileBelow(folder, {}, take, ignored));
    std::vector<Path> sources;
    std::set<Path> seen;
    for (const std::string& kernel : kernels) {
        const std::set<Path>& found = definers[kernel];
        if (found.size() != 1) {
            return badInput(found.empty()
                    ? Text::tr(
                          "no .cl file here spells out the kernel %1; if a macro names it, give its \"source\"", kernel)
                    : Text::tr("several files define the kernel %1; give one as the \"source\": %2", kernel,
                          joined(found, ", ", std::mem_fn(&Path::utf8))),
                {folder});
        }
        if (seen.insert(*found.begin()).second) {
            sources.push_back(*found.begin());
        }
    }
    return sources;
}

bool holdsKernelSources(const Path& folder, const Task& task)
{
    bool found = false;
    Problems ignored;
    const auto take = [&](const Path& path) {
        found = isKernelSource(path);
        return !found;
    };
    return forEachFileBelow(folder, task, take, ignored) && found;
}

} // namespace ks::kernels
