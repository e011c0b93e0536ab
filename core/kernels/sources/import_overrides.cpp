#include "core/kernels/sources/import_overrides.h"

#include "core/kernels/sources/onednn_variable.h"

namespace ks::kernels {

Result<Problems> importOverrides(OverrideSet& overrides, const SourceTree& tree, std::string_view value)
{
    const std::vector<VariableEntry> entries = parseOverrideVariable(value);
    if (entries.empty()) {
        return badInput(
            Text::tr("oneDNN would find no entry in this value; it takes NAME,PATH:NAME,PATH in under %1 bytes",
                overrideVariableLimit));
    }
    OverrideSet changed = overrides;
    Problems passedOver;
    Edits taken;
    for (const auto& [kernel, path] : entries) {
        const TreeFile* original = tree.fileOfKernel(kernel);
        if (!original) {
            passedOver.push_back(
                {Severity::Warning, Text::tr("the tree has no kernel %1, so its entry is left out", kernel)});
            continue;
        }
        KS_TRY(text, readOverrideFile(path, {}));
        const auto [earlier, fresh] = taken.emplace(original->path, text);
        if (earlier->second != text) {
            return badInput(Text::tr("two entries replace this one file with different texts"), {original->path});
        }
        changed.replace(original->path, std::move(text));
        changed.states[original->path].pinned = true;
        changed.states[original->path].kernel = fresh ? kernel : "";
    }
    overrides = std::move(changed);
    return passedOver;
}

} // namespace ks::kernels
