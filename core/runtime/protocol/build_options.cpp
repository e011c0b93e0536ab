#include "core/runtime/protocol/build_options.h"

#include "core/base/strings.h"

namespace ks::runtime {

std::vector<std::string> optionWords(std::string_view options)
{
    std::vector<std::string> words(1);
    bool quoted = false;
    for (const char character : options) {
        if (character == '"') {
            quoted = !quoted;
        }
        if (quoted || !trimmed({&character, 1}).empty()) {
            words.back() += character;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

std::string takeIncludeFolders(const std::string& options, const Path& base, std::vector<Path>& folders)
{
    std::vector<std::string> kept;
    bool folderIsNext = false;
    for (const std::string& word : optionWords(options)) {
        std::string bare = word;
        std::erase(bare, '"');
        if (folderIsNext || (bare.starts_with("-I") && bare != "-I")) {
            folders.push_back(base / bare.substr(folderIsNext ? 0 : 2));
        } else if (bare != "-I") {
            kept.push_back(word);
        }
        folderIsNext = !folderIsNext && bare == "-I";
    }
    return joined(kept, " ");
}

} // namespace ks::runtime
