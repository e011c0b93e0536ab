#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace ks {

/// A file's name as UTF-8 text, on every system. Nothing here touches the disk; `core/os` does.
/// A POSIX name that is not UTF-8 keeps its bytes. On Windows, backslashes become slashes.
class Path {
public:
    Path() = default;
    Path(std::string utf8);
    Path(std::string_view utf8);
    Path(const char* utf8);

    const std::string& utf8() const { return m_utf8; }
    bool empty() const { return m_utf8.empty(); }
    /// Of "HOST:/PATH", where that host has been admitted. "HOST:/" is then a root, as a drive is on Windows.
    std::string_view host() const;
    bool isAbsolute() const;
    /// True of "/" and of the empty path, where a walk up through `parent` must end.
    bool isTop() const;

    Path parent() const;
    /// Empty if the path ends in a separator.
    Path fileName() const;
    Path stem() const;
    /// With its dot.
    Path extension() const;
    Path withExtension(std::string_view extension) const;
    Path withoutRoot() const;
    /// The root, if any, then each folder, then the file name.
    std::vector<Path> parts() const;

    /// Without "." and "..", judged by the text alone.
    Path normalised() const;
    /// Empty if there is no way from `base` to it.
    Path relativeTo(const Path& base) const;

    /// What a name inside this file stands for if it is absolute: a file of the same machine. Any other stays as it is.
    Path onSameMachine(const Path& named) const;

    Path& operator/=(const Path& below);
    friend Path operator/(Path folder, const Path& below) { return std::move(folder /= below); }

    /// By parts, so that "a//b" is "a/b", and all that lies below a folder sorts together.
    friend std::strong_ordering operator<=>(const Path& first, const Path& second);
    friend bool operator==(const Path& first, const Path& second) { return std::is_eq(first <=> second); }

private:
    std::string m_utf8;
};

} // namespace ks
