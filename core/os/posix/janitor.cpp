#include "core/os/janitor.h"

namespace ks::os {

Invocation janitorOf(const Path& folder)
{
    return {.program = "/bin/sh",
        .arguments = {"-c", R"(read -r _; exec rm -rf -- "$0")", folder.utf8()},
        .environment = {{"PATH", "/usr/bin:/bin"}}};
}

} // namespace ks::os
