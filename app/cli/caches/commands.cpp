#include "app/cli/caches/commands.h"

namespace ks::cli {

std::vector<NamedCommand> cacheCommands()
{
    return {
        {"entries", entriesCommand(), Text::tr("List the descriptors in any artifact or trace")},
        {"compare", compareCommand(), Text::tr("Say whether a cache entry serves a request, and why not")},
        {"explain", explainCommand(), Text::tr("Say why the requests of a trace miss, and how to fix it")},
        {"verify-fix", verifyFixCommand(), Text::tr("Run a captured program again with a fix, and count its misses")},
        {"select", selectCommand(), Text::tr("Find the prebuilt binary of an op package that serves a call")},
    };
}

} // namespace ks::cli
