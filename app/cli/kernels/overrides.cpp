#include "app/cli/shared_options.h"
#include "core/kernels/measure/history.h"
#include "core/kernels/sources/library_report.h"
#include "core/kernels/sources/override_exchange.h"
#include "core/kernels/sources/text_diff.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"
#include "core/workspace/variants.h"

#include <QLockFile>
#include <nlohmann/json.hpp>

#include <utility>

namespace ks::cli {
namespace {

Option variableOption(std::optional<std::string>& value)
{
    return {"--overrides", &value,
        Text::tr("oneDNN's NAME,PATH:NAME,PATH. Default: the variable runtime_kernel_overrides")};
}

std::string variableValue(const std::optional<std::string>& given)
{
    const char* set = std::getenv(kernels::overrideVariableName);
    return given.value_or(set ? set : "");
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
        KS_TRY(file, m_workspace ? workspace::loadWorkspace(*m_workspace) : workspace::WorkspaceFile());
        Problems problems = kernels::overridesReport(file.workspace.overrides).problems;
        std::ranges::move(
            !m_workspace || m_value ? kernels::checkOverrideVariable(tree, variableValue(m_value)) : Problems(),
            std::back_inserter(problems));
        const bool failed = hasErrors(problems);
        if (console.wantsJson()) {
            console.json(kernels::diagnosticsJson(problems));
        } else {
            KS_CHECK(console.show({.headline = failed ? Text::tr("oneDNN would fail on these overrides, or ignore them")
                                                      : Text::tr("No errors"),
                .severity = failed ? Severity::Error : Severity::Success,
                .problems = std::move(problems)}));
        }
        return yesIf(!failed);
    }

private:
    std::string m_folder;
    std::optional<std::string> m_value;
    std::optional<std::string> m_workspace;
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
    const std::string& file() const { return m_file; }

    Result<kernels::OverrideSet> load() const
    {
        return workspace::loadWorkspace(m_file).map(
            [](workspace::WorkspaceFile&& held) { return std::move(held.workspace.overrides); });
    }

    /// Makes the workspace if there is none, and lists its overrides afterwards.
    Result<Answer> change(Console& console, const std::function<Result<>(workspace::Workspace&)>& apply) const
    {
        KS_CHECK(os::checkWritableName(m_file));
        QLockFile lock(text::toQString(m_file + ".lock"));
        if (!lock.tryLock(std::chrono::seconds(30))) {
            return badInput(
                Text::tr("cannot be locked; another command is changing it, or its folder cannot be written"),
                {m_file});
        }
        KS_TRY(held, os::stampOf(m_file) ? workspace::loadWorkspace(m_file) : workspace::WorkspaceFile());
        KS_CHECK(apply(held.workspace));
        KS_CHECK(workspace::saveWorkspace(held, m_file));
        return list(console, held.workspace.overrides);
    }

    static Result<Answer> list(Console& console, const kernels::OverrideSet& overrides)
    {
        const present::Report report = kernels::overridesReport(overrides);
        if (console.wantsJson()) {
            console.warn(report.problems);
            console.json(kernels::toJson(overrides));
        } else {
            KS_CHECK(console.show(report));
        }
        return Answer::Yes;
    }

private:
    virtual std::vector<Option> ownOptions() = 0;

    std::string m_file = "workspace.kernelscope";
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
            return list(console, overrides);
        }
        std::string text;
        for (const auto& [path, state] : overrides.states) {
            if (const auto now = overrides.changedOriginal(path)) {
                text += kernels::unifiedDiff(*state.base, *now, path.withoutRoot().utf8());
            }
        }
        console.wantsJson() ? console.json({{"patch", text}}) : console.write(text::printableLines(text));
        return Answer::Yes;
    }

    bool m_changes = false;
};

class SetOverride : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"DIR", &m_folder, Text::tr("The source tree"), true},
            {"NAME", &m_name, Text::tr("A kernel or a header"), true},
            {"FILE", &m_source,
                Text::tr("Its new text. Default: the present override, or else a copy of the original")},
            {"--off", &m_off, Text::tr("Keep it, but switch it off")},
            {"--use", &m_use, Text::tr("Take the text and the launches of this variant")},
            {"--keep-as", &m_keep, Text::tr("Keep the text and its launches as a variant of this name")},
            {"--accept-original", &m_accept, Text::tr("Stop warning that the original has changed")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(tree, kernels::scanTree(m_folder, console.task()));
        KS_TRY(original, tree.find(m_name));
        const kernels::TreeFile& found = *original;
        return change(console, [&](workspace::Workspace& workspace) -> Result<> {
            kernels::OverrideSet& overrides = workspace.overrides;
            KS_CHECK(overrides.begin(found.path, std::ranges::count(found.kernels, m_name) > 0 ? m_name : ""));
            KS_CHECK(m_use ? workspace::useVariant(workspace, found.path, *m_use) : Result<>());
            if (m_source) {
                KS_TRY(text, kernels::readOverrideFile(*m_source, {}));
                overrides.replace(found.path, std::move(text));
            }
            kernels::SourceState& state = overrides.states[found.path];
            state.enabled = !m_off;
            state.base = m_accept ? found.text : state.base;
            if (m_keep) {
                workspace::keepVariant(workspace, found.path, *m_keep);
            }
            return {};
        });
    }

    std::string m_folder;
    std::string m_name;
    std::optional<std::string> m_source;
    std::optional<std::string> m_use;
    std::optional<std::string> m_keep;
    bool m_off = false;
    bool m_accept = false;
};

class RemoveOverride : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"NAME", &m_name, Text::tr("A kernel, or the end of a file's path"), true},
            {"--variant", &m_variant, Text::tr("Remove only this variant")}};
    }

    Result<Answer> run(Console& console) override
    {
        return change(console, [this](workspace::Workspace& workspace) {
            return inFile(kernels::removeOverride(workspace.overrides, m_name, m_variant), file());
        });
    }

    std::string m_name;
    std::optional<std::string> m_variant;
};

class ImportOverrides : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"DIR", &m_folder, Text::tr("The source tree"), true}, variableOption(m_value)};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(tree, kernels::scanTree(m_folder, console.task()));
        return change(console, [&](workspace::Workspace& workspace) {
            return kernels::importOverrides(workspace.overrides, tree, kernels::assignedValue(variableValue(m_value)))
                .map([&](const Problems& left) { console.warn(left); });
        });
    }

    std::string m_folder;
    std::optional<std::string> m_value;
};

class ExportOverrides : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"-o,--output", &m_folder,
                    Text::tr("The folder for the files that oneDNN reads. Default: overrides, beside the workspace")},
            {"--patch", &m_patch, Text::tr("Print a patch instead")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(overrides, load());
        if (m_patch) {
            KS_TRY(patch, kernels::patchOf(overrides));
            console.warn({{Severity::Note, Text::tr("apply it with patch -p1 in %1", patch.folder)}});
            console.wantsJson() ? console.json({{"patch", patch.text}, {"folder", patch.folder.utf8()}})
                                : console.write(patch.text);
            return Answer::Yes;
        }
        KS_TRY(exported,
            kernels::exportOverrides(overrides, m_folder ? Path(*m_folder) : Path(file()).parent() / "overrides"));
        const std::string line = kernels::shellAssignment(exported.value);
        console.warn(exported.problems);
        console.wantsJson() ? console.json({{"value", exported.value}, {"line", line}, {"written", exported.written}})
                            : console.write(line + "\n");
        return Answer::Yes;
    }

    std::optional<std::string> m_folder;
    bool m_patch = false;
};

class RestoreOverride : public OnWorkspace {
    std::vector<Option> ownOptions() override
    {
        return {{"LAUNCH", &m_launch, Text::tr("A launch file of the kernel"), true},
            {"N", &m_number, Text::tr("The attempt's number in the kernel's history"), true}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(launch,
            kernels::readLaunchFile(
                m_launch, workspace::loadWorkspace(file()).value_or(workspace::WorkspaceFile()).workspace.launches));
        Problems problems;
        const std::vector<kernels::PastAttempt> attempts =
            kernels::attemptsOf(launch.path, launch.kernelNames(), problems);
        console.warn(problems);
        if (*m_number < 0 || std::cmp_greater_equal(*m_number, attempts.size())) {
            return fail(ErrorKind::Usage,
                Text::tr("there is no attempt %1; the kernel has %2, counted from 0", *m_number, attempts.size()));
        }
        return change(console, [&](workspace::Workspace& workspace) {
            workspace::restoreAttempt(workspace, attempts[static_cast<std::size_t>(*m_number)].attempt);
            return Result<>();
        });
    }

    std::string m_launch;
    std::optional<std::int64_t> m_number;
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
        Text::tr("Take the sources and the launch of an earlier A/B attempt")});
    all.push_back(
        {"import", std::make_unique<ImportOverrides>(), Text::tr("Take the files that oneDNN's variable names")});
    all.push_back({"export", std::make_unique<ExportOverrides>(),
        Text::tr("Write the files, and print oneDNN's variable for a shell")});
    return all;
}

} // namespace ks::cli
