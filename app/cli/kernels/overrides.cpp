#include "app/cli/kernels/commands.h"
#include "core/kernels/sources/check_overrides.h"
#include "core/kernels/sources/export_overrides.h"
#include "core/kernels/sources/import_overrides.h"
#include "core/text/qt_text.h"
#include "core/workspace/change_overrides.h"
#include "core/workspace/variants.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

Option variableOption(std::optional<std::string>& value)
{
    return {"--overrides", &value,
        Text::tr("oneDNN's NAME,PATH:NAME,PATH. Default: the variable runtime_kernel_overrides")};
}

/// The flag may hold the whole line that `overrides export` prints.
std::string variableValue(const std::optional<std::string>& flag)
{
    if (flag) {
        return kernels::assignedValue(*flag);
    }
    const char* set = std::getenv(kernels::overrideVariableName);
    return set ? set : "";
}

class CheckOverrides : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"DIR", &m_folder, Text::tr("The oneDNN tree"), true}, variableOption(m_value),
            {"--workspace", &m_workspace, Text::tr("Check a workspace's overrides instead")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(tree, kernels::scanTree(m_folder, console.task()));
        kernels::CheckOverridesRequest request;
        if (m_workspace) {
            KS_TRY(file, workspace::loadWorkspace(*m_workspace));
            request.overrides = std::move(file.workspace.overrides);
        }
        if (m_value || !m_workspace) {
            request.variable = variableValue(m_value);
        }
        const kernels::OverrideCheck check = kernels::checkOverrides(tree, request);
        if (console.wantsJson()) {
            console.json(kernels::toJson(check));
        } else {
            KS_CHECK(console.show(kernels::report(check)));
        }
        return yesIf(!check.failed());
    }

private:
    Path m_folder;
    std::optional<std::string> m_value;
    std::optional<Path> m_workspace;
};

/// A command on the overrides of one workspace file.
class OnWorkspace : public Command {
public:
    std::vector<Option> options() final
    {
        std::vector<Option> all = ownOptions();
        all.push_back({"--workspace", &m_file, Text::tr("Default: workspace.kernelscope")});
        return all;
    }

protected:
    const Path& file() const { return m_file; }

    Result<kernels::OverrideSet> load() const
    {
        return workspace::loadWorkspace(m_file).map(
            [](workspace::WorkspaceFile&& held) { return std::move(held.workspace.overrides); });
    }

    Result<Answer> change(Console& console, const workspace::WorkspaceChange& apply) const
    {
        KS_TRY(list, workspace::changeWorkspaceFile(m_file, apply));
        return print(console, list);
    }

    static Result<Answer> print(Console& console, const kernels::OverrideList& list)
    {
        if (console.wantsJson()) {
            console.warn(list.problems);
            console.json(kernels::toJson(list));
        } else {
            KS_CHECK(console.show(kernels::report(list)));
        }
        return Answer::Yes;
    }

private:
    virtual std::vector<Option> ownOptions() = 0;

    Path m_file = "workspace.kernelscope";
};

class ListOverrides : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"--original-changes", &m_changes,
            Text::tr("Print what has changed in the originals since they were overridden")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(overrides, load());
        if (!m_changes) {
            return print(console, kernels::listOverrides(overrides));
        }
        const std::string diff = kernels::originalChangesOf(overrides);
        if (console.wantsJson()) {
            console.json({{"patch", diff}});
        } else {
            console.write(text::printableLines(diff));
        }
        return Answer::Yes;
    }

    bool m_changes = false;
};

class SetOverride : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"DIR", &m_folder, Text::tr("The source tree"), true},
            {"NAME", &m_name, Text::tr("A kernel or a header"), true},
            {"FILE", &m_request.replacement,
                Text::tr("Its new text. Default: the present override, or else a copy of the original")},
            {"--off", &m_off, Text::tr("Keep it, but switch it off")},
            {"--use", &m_request.useVariant, Text::tr("Take the text and the launches of this variant")},
            {"--keep-as", &m_request.keepAs, Text::tr("Keep the text and its launches as a variant of this name")},
            {"--accept-original", &m_request.acceptOriginal, Text::tr("Stop warning that the original has changed")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_SET(m_request.source, workspace::findSource(m_folder, m_name, console.task()));
        m_request.enabled = !m_off;
        return change(console, [this](workspace::Workspace& held) { return workspace::setOverride(held, m_request); });
    }

    Path m_folder;
    std::string m_name;
    bool m_off = false;
    workspace::SetOverrideRequest m_request;
};

class RemoveOverride : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"NAME", &m_request.name, Text::tr("A kernel, or the end of a file's path"), true},
            {"--variant", &m_request.variant, Text::tr("Remove only this variant")}};
    }

    Result<Answer> run(Console& console) override
    {
        return change(console,
            [this](workspace::Workspace& held) { return inFile(workspace::removeOverride(held, m_request), file()); });
    }

    workspace::RemoveOverrideRequest m_request;
};

class ImportOverrides : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"DIR", &m_folder, Text::tr("The source tree"), true}, variableOption(m_value)};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(tree, kernels::scanTree(m_folder, console.task()));
        return change(console, [&](workspace::Workspace& held) -> Result<> {
            KS_TRY(leftOut,
                kernels::importOverrides(held.overrides, tree, kernels::assignedValue(variableValue(m_value))));
            console.warn(leftOut);
            return {};
        });
    }

    Path m_folder;
    std::optional<std::string> m_value;
};

class ExportOverrides : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"-o,--output", Output{&m_folder},
                    Text::tr("The folder for the files that oneDNN reads. Default: overrides, beside the workspace")},
            {"--patch", &m_patch, Text::tr("Print a patch instead")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(overrides, load());
        if (m_patch) {
            return printPatch(console, overrides);
        }
        KS_TRY(exported, kernels::exportOverrides(overrides, m_folder.value_or(file().parent() / "overrides")));
        console.warn(exported.problems);
        if (console.wantsJson()) {
            console.json(kernels::toJson(exported));
        } else {
            console.write(exported.shellLine() + "\n");
        }
        return Answer::Yes;
    }

    static Result<Answer> printPatch(Console& console, const kernels::OverrideSet& overrides)
    {
        KS_TRY(patch, kernels::patchOf(overrides));
        console.warn({{Severity::Note, Text::tr("apply it with patch -p1 in %1", patch.folder)}});
        if (console.wantsJson()) {
            console.json(kernels::toJson(patch));
        } else {
            console.write(patch.text);
        }
        return Answer::Yes;
    }

    std::optional<Path> m_folder;
    bool m_patch = false;
};

class RestoreOverride : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"LAUNCH", &m_launch, Text::tr("A launch file of the kernel"), true},
            {"N", Count{&m_number}, Text::tr("The A/B comparison's number in the kernel's history"), true}};
    }

    Result<Answer> run(Console& console) override
    {
        Problems problems;
        const auto found =
            workspace::findPastComparison({.launch = m_launch, .number = *m_number, .workspaceFile = file()}, problems);
        console.warn(problems);
        if (!found) {
            return Failure(found.error());
        }
        return change(console, [&](workspace::Workspace& held) {
            workspace::restoreComparison(held, *found);
            return Result<>();
        });
    }

    Path m_launch;
    std::optional<std::uint64_t> m_number;
};

} // namespace

std::vector<NamedCommand> overridesCommands()
{
    std::vector<NamedCommand> all;
    all.push_back(
        {"check", std::make_unique<CheckOverrides>(), Text::tr("Say what oneDNN would do with its variable")});
    all.push_back({"list", std::make_unique<ListOverrides>(), Text::tr("List a workspace's overrides")});
    all.push_back({"set", std::make_unique<SetOverride>(), Text::tr("Make, change or switch an override")});
    all.push_back({"remove", std::make_unique<RemoveOverride>(), Text::tr("Go back to the original")});
    all.push_back({"restore", std::make_unique<RestoreOverride>(),
        Text::tr("Take the sources and the launch of an earlier A/B comparison")});
    all.push_back(
        {"import", std::make_unique<ImportOverrides>(), Text::tr("Take the files that oneDNN's variable names")});
    all.push_back({"export", std::make_unique<ExportOverrides>(),
        Text::tr("Write the files, and print oneDNN's variable for a shell")});
    return all;
}

} // namespace ks::cli
