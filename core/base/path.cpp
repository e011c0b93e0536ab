#include "core/base/path.h"

#include "core/base/path_spelling.h"
#include "core/base/remote_name.h"
#include "core/base/strings.h"

#include <algorithm>

// The rules are those of std::filesystem::path. That class knows no hosts, and on Windows neither shares nor names that
// are not UTF-8.

namespace ks {
namespace {

void skipSeparators(std::string_view& text)
{
    text.remove_prefix(std::min(text.find_first_not_of('/'), text.size()));
}

std::string_view takePart(std::string_view& text)
{
    const std::string_view part = text.substr(0, text.find('/'));
    text.remove_prefix(part.size());
    return part;
}

std::string_view belowRoot(std::string_view name)
{
    name.remove_prefix(rootOf(name, thisSystem).size());
    skipSeparators(name);
    return name;
}

/// A separator at the end adds an empty one.
std::vector<std::string_view> namesBelowRoot(std::string_view name)
{
    std::vector<std::string_view> names;
    for (std::string_view rest = belowRoot(name); !rest.empty();) {
        skipSeparators(rest);
        names.push_back(takePart(rest));
    }
    return names;
}

std::string_view lastName(std::string_view name)
{
    const std::string_view rest = belowRoot(name);
    return rest.substr(rest.rfind('/') + 1);
}

std::size_t extensionLength(std::string_view name)
{
    const std::string_view last = lastName(name);
    const std::size_t dot = last.rfind('.');
    return dot == std::string_view::npos || dot == 0 || last == ".." ? 0 : last.size() - dot;
}

/// With its separator, which "//server/share" may lack.
std::string closedRoot(std::string_view name)
{
    std::string root(rootOf(name, thisSystem));
    return root.empty() || root.ends_with('/') ? root : root + '/';
}

} // namespace

Path::Path(std::string utf8)
    : m_utf8(plainSpelling(std::move(utf8), thisSystem))
{
}

Path::Path(std::string_view utf8)
    : Path(std::string(utf8))
{
}

Path::Path(const char* utf8)
    : Path(std::string(utf8))
{
}

std::string_view Path::host() const
{
    return admittedHostOf(m_utf8);
}

bool Path::isAbsolute() const
{
    return !rootOf(m_utf8, thisSystem).empty();
}

bool Path::isTop() const
{
    return belowRoot(m_utf8).empty();
}

Path Path::parent() const
{
    if (isTop()) {
        return *this;
    }
    const std::size_t rootLength = rootOf(m_utf8, thisSystem).size();
    std::string_view folder = std::string_view(m_utf8).substr(0, m_utf8.size() - lastName(m_utf8).size());
    while (folder.size() > rootLength && folder.ends_with('/')) {
        folder.remove_suffix(1);
    }
    return folder;
}

Path Path::fileName() const
{
    return lastName(m_utf8);
}

Path Path::stem() const
{
    const std::string_view last = lastName(m_utf8);
    return last.substr(0, last.size() - extensionLength(m_utf8));
}

Path Path::extension() const
{
    return m_utf8.substr(m_utf8.size() - extensionLength(m_utf8));
}

Path Path::withExtension(std::string_view extension) const
{
    std::string name = m_utf8.substr(0, m_utf8.size() - extensionLength(m_utf8));
    if (!extension.empty() && !extension.starts_with('.')) {
        name += '.';
    }
    return std::move(name.append(extension));
}

Path Path::withoutRoot() const
{
    return belowRoot(m_utf8);
}

std::vector<Path> Path::parts() const
{
    const std::vector<std::string_view> names = namesBelowRoot(m_utf8);
    std::vector<Path> parts(names.begin(), names.end());
    if (isAbsolute()) {
        parts.emplace(parts.begin(), closedRoot(m_utf8));
    }
    return parts;
}

Path Path::normalised() const
{
    const std::string root = closedRoot(m_utf8);
    std::vector<std::string_view> kept;
    bool endsAsFolder = false;
    for (const std::string_view name : namesBelowRoot(m_utf8)) {
        endsAsFolder = name.empty() || name == "." || name == "..";
        if (name == ".." && !kept.empty() && kept.back() != "..") {
            kept.pop_back();
        } else if (!endsAsFolder || (name == ".." && root.empty())) {
            kept.push_back(name);
        }
    }
    if (kept.empty()) {
        return root.empty() && !empty() ? "." : root;
    }
    return root + joined(kept, "/") + (endsAsFolder && kept.back() != ".." ? "/" : "");
}

Path Path::relativeTo(const Path& base) const
{
    if (closedRoot(m_utf8) != closedRoot(base.m_utf8)) {
        return {};
    }
    const std::vector<std::string_view> ours = namesBelowRoot(m_utf8);
    const std::vector<std::string_view> theirs = namesBelowRoot(base.m_utf8);
    const auto [down, up] = std::ranges::mismatch(ours, theirs);
    std::ptrdiff_t levels = 0;
    for (const std::string_view name : std::span(up, theirs.end())) {
        if (name == "..") {
            --levels;
        } else if (!name.empty() && name != ".") {
            ++levels;
        }
    }
    if (levels < 0) {
        return {};
    }
    std::vector<std::string_view> way(static_cast<std::size_t>(levels), "..");
    way.insert(way.end(), down, ours.end());
    return way.empty() || way.front().empty() ? "." : joined(way, "/");
}

Path Path::onSameMachine(const Path& named) const
{
    return named.utf8().starts_with('/') && !host().empty() ? std::string(host()) + ":" + named.utf8() : named;
}

Path& Path::operator/=(const Path& below)
{
    if (below.isAbsolute()) {
        // An absolute path in a remote file means that host's file, not this machine's.
        return *this = onSameMachine(below);
    }
    m_utf8.append(empty() || m_utf8.ends_with('/') ? below.m_utf8 : '/' + below.m_utf8);
    return *this;
}

// The order of std::filesystem::path, without building two of them for each step of a sort or a map lookup.
std::strong_ordering operator<=>(const Path& first, const Path& second)
{
    std::string_view left = first.m_utf8;
    std::string_view right = second.m_utf8;
    if (left.starts_with('/') != right.starts_with('/')) {
        return left.starts_with('/') <=> right.starts_with('/');
    }
    while (!left.empty() && !right.empty()) {
        skipSeparators(left);
        skipSeparators(right);
        if (const auto order = takePart(left) <=> takePart(right); std::is_neq(order)) {
            return order;
        }
    }
    return left.size() <=> right.size();
}

} // namespace ks
