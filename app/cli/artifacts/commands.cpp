#include "app/cli/artifacts/commands.h"

namespace ks::cli {

std::vector<NamedCommand> artifactCommands()
{
    return {
        {"inspect", inspectCommand(), Text::tr("List the packs, stores and models in files and folders")},
        {"verify", verifyCommand(), Text::tr("Check every digest and structure")},
        {"diff", diffCommand(), Text::tr("Show what B adds, removes or changes")},
        {"extract", extractCommand(), Text::tr("Write libraries and kernels to files")},
        {"payload", payloadCommand(), Text::tr("Show a kernel or library: ELF, text or bytes")},
        {.name = "store",
            .help = Text::tr("Build a store, or write an edited copy of a store or a model"),
            .subcommands =
                {
                    {"build", storeBuildCommand(), Text::tr("Write a store from a manifest")},
                    {"add", storeAddCommand(), Text::tr("Write a copy with more items")},
                    {"replace", storeReplaceCommand(), Text::tr("Write a copy with one payload replaced")},
                    {"remove", storeRemoveCommand(), Text::tr("Write a copy with fewer items")},
                }},
    };
}

} // namespace ks::cli
