#include "core/base/path.h"

#include "core/base/native_path.h"
#include "core/base/remote_name.h"

#include <algorithm>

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

/// The host's own name for a remote path.
Path withoutHost(const Path& path)
{
    return std::string_view(path.utf8()).substr(path.host().size() + 1);
}

Path onHost(std::string_view host, const Path& path)
{
    return std::string(host) + ":" + path.utf8();
}

} // namespace

Path::Path(std::string utf8)
    : m_utf8(std::move(utf8))
{
}

Path::Path(std::string_view utf8)
    : m_utf8(utf8)
{
}

Path::Path(const char* utf8)
    : m_utf8(utf8)
{
}

std::string_view Path::host() const
{
    return admittedHostOf(m_utf8);
}

bool Path::isAbsolute() const
{
    return !host().empty() || toNative(*this).is_absolute();
}

bool Path::isTop() const
{
    return host().empty() ? !toNative(*this).has_relative_path() : withoutHost(*this).isTop();
}

Path Path::parent() const
{
    return host().empty() ? fromNative(toNative(*this).parent_path()) : onHost(host(), withoutHost(*this).parent());
}

Path Path::fileName() const
{
    return fromNative(toNative(*this).filename());
}

Path Path::stem() const
{
    return fromNative(toNative(*this).stem());
}

Path Path::extension() const
{
    return fromNative(toNative(*this).extension());
}

Path Path::withExtension(std::string_view extension) const
{
    return fromNative(toNative(*this).replace_extension(toNative(extension)));
}

Path Path::withoutRoot() const
{
    return host().empty() ? fromNative(toNative(*this).relative_path()) : withoutHost(*this).withoutRoot();
}

std::vector<Path> Path::parts() const
{
    std::vector<Path> parts;
    std::ranges::transform(toNative(*this), std::back_inserter(parts), fromNative);
    return parts;
}

Path Path::normalised() const
{
    return host().empty() ? fromNative(toNative(*this).lexically_normal())
                          : onHost(host(), withoutHost(*this).normalised());
}

Path Path::relativeTo(const Path& base) const
{
    return fromNative(toNative(*this).lexically_relative(toNative(base)));
}

Path Path::onSameMachine(const Path& named) const
{
    return named.utf8().starts_with('/') && !host().empty() ? onHost(host(), named) : named;
}

Path& Path::operator/=(const Path& below)
{
    if (!below.host().empty()) {
        return *this = below;
    }
    // An absolute path in a remote file means that host's file, not this machine's.
    if (!host().empty()) {
        return *this = onHost(host(), withoutHost(*this) / below);
    }
    return *this = fromNative(toNative(*this) / toNative(below));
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
