#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ks {

/// HOST:PATH, as scp takes it.
struct RemoteName {
    /// "gpu1" or "me@gpu1.example".
    std::string host;
    /// It may be empty, or start from the login's folder.
    std::string path;

    bool operator==(const RemoteName&) const = default;
};

/// By the text alone. A drive letter, a URL, FILE.py:FUNCTION, "aten::add" and "EZ9999: a message" name no host.
std::optional<RemoteName> parseRemoteName(std::string_view text);

/// From now on, a Path that starts with "HOST:/" lies on that host. Until then it is a local name like any other, so
/// that no text and no name inside a file starts a connection by its mere spelling.
void admitHost(const std::string& host);
/// The admitted host with which the path starts, or nothing.
std::string_view admittedHostOf(std::string_view path);

} // namespace ks
