#include "core/kernels/capture/live_changes.h"

#include "core/base/strings.h"
#include "core/kernels/capture/captured_sources.h"
#include "core/kernels/capture/source_layout.h"
#include "core/kernels/launch/dispatch_planner.h"
#include "core/kernels/launch/planner.h"
#include "core/os/file.h"
#include "core/runtime/protocol/build_options.h"
#include "core/runtime/protocol/named_options.h"
#include "core/runtime/protocol/size_rules.h"

#include <numeric>

namespace ks::kernels {
namespace {

bool isJsonFile(const Path& path)
{
    return lowered(path.extension().utf8()) == ".json";
}

Result<std::vector<runtime::LiveOverride>> liveOverridesOf(
    const Overrides& overrides, Problems& unused, CapturedSources& captured)
{
    std::vector<runtime::LiveOverride> live;
    for (const auto& [name, path] : overrides.named()) {
        KS_TRY(named, captured.targetNamed(name));
        named.file = os::resolvedPath(path).utf8();
        KS_SET(named.text, readOverrideFile(path, overrides.edits));
        live.push_back(std::move(named));
    }
    for (const auto& [path, text] : overrides.edits) {
        if (std::ranges::count(live, path.utf8(), &runtime::LiveOverride::file) > 0 || isJsonFile(path)) {
            continue;
        }
        KS_TRY(target, captured.targetOf(path));
        runtime::LiveOverride edited = target.value_or(runtime::LiveOverride{kernelsDefinedIn(text)});
        if (edited.kernels.empty() && !edited.replaces) {
            unused.push_back({Severity::Warning,
                Text::tr("this edit spells out no kernel, so the program does not get it; it keeps its own headers"),
                {path}});
            continue;
        }
        edited.file = path.utf8();
        edited.text = text;
        live.push_back(std::move(edited));
    }
    return live;
}

/// The one that the file was written for, or else the kernel's only one: a tuned launch may have been saved under a new
/// name.
const SavedLaunch* capturedTwinOf(const LaunchFile& launch, const Capture& capture)
{
    std::vector<const SavedLaunch*> alike;
    for (const SavedLaunch& saved : capture.saved) {
        if (saved.file.fileName() == launch.path.fileName()) {
            return &saved;
        }
        if (saved.shape.kernel == launch.steps.front().kernel
            && sourceFileOf(capture.builds[saved.build]).parent().fileName()
                == launch.sources.front().parent().fileName()) {
            alike.push_back(&saved);
        }
    }
    return alike.size() == 1 ? alike.front() : nullptr;
}

/// `rule` is the one that the captured launch was itself made with.
void addChangedSizes(runtime::SizeRule& rule, const runtime::LaunchShape& before, const runtime::LaunchSize& now)
{
    for (std::size_t axis = 0; now.global != before.global && axis < std::max(now.global.size(), before.global.size());
        ++axis) {
        const std::uint64_t from = axis < before.global.size() ? before.global[axis] : 1;
        const std::uint64_t to = axis < now.global.size() ? now.global[axis] : 1;
        if (rule.global.size() == axis) {
            rule.global.push_back(std::string("global_") + "xyz"[axis]);
        } else if (from != to) {
            rule.global[axis] = "(" + rule.global[axis] + ")";
        }
        const std::uint64_t common = std::gcd(from, to);
        if (to != common) {
            rule.global[axis] += " * " + std::to_string(to / common);
        }
        if (from != common) {
            rule.global[axis] += " / " + std::to_string(from / common);
        }
    }
    if (now.local != before.local) {
        rule.local.emplace();
        std::ranges::transform(
            now.local, std::back_inserter(*rule.local), [](std::uint64_t size) { return std::to_string(size); });
    }
}

std::string changedOptions(const LaunchFile& launch, const Defines& defines, const runtime::ProgramBuilt& built)
{
    const runtime::NamedOptions before = runtime::namedOptions(optionsOf(built));
    std::vector<std::string> changed;
    for (const auto& [name, value] :
        runtime::namedOptions(assembleProgram({}, defines, launch.options, {}).source.options)) {
        if (!before.contains(name) || before.at(name) != value) {
            changed.push_back(value.empty() ? name : std::string(name).append("=").append(value));
        }
    }
    return joined(changed, " ");
}

/// Options reach a program through an override, which may have the program's own text.
void addOptions(LiveChanges& changes, runtime::LiveOverride target, const Path& source, const std::string& text,
    const std::string& options)
{
    auto own = std::ranges::find_if(changes.overrides, [&](const runtime::LiveOverride& each) {
        return each.replaces ? each.replaces == target.replaces
                             : std::ranges::find_first_of(each.kernels, target.kernels) != each.kernels.end();
    });
    if (own == changes.overrides.end()) {
        target.file = source.utf8();
        target.text = text;
        own = changes.overrides.insert(own, std::move(target));
    }
    own->options = runtime::withOptions(own->options, options);
}

/// False if it is no launch of a capture.
Result<bool> addLaunch(LiveChanges& changes, const Path& path, const Edits& edits, CapturedSources& captured)
{
    KS_TRY(launch, readLaunchFile(path, edits));
    if (launch.sources.empty() || launch.steps.size() > 1) {
        return false;
    }
    const Path source = os::resolvedPath(launch.sources.front());
    KS_TRY(capture, captured.captureOf(source));
    KS_TRY(target, captured.targetOf(source));
    const SavedLaunch* twin = capture && target ? capturedTwinOf(launch, *capture) : nullptr;
    if (!twin) {
        return false;
    }
    KS_TRY(configuration, untunedOf(launch));
    Scope scope = scopeOf(launch, configuration.defines);
    const Defines defines = scope.names;
    scope.setLocal(configuration.local);
    KS_TRY(global, inFile(globalSizeOf(launch.steps.front(), scope), path));

    runtime::SizeRule rule =
        runtime::ruleFor(capture->manifest.settings.sizeRules, twin->shape.kernel, {target->replaces.value_or(0)})
            .value_or(runtime::SizeRule{twin->shape.kernel});
    rule.source = target->replaces;
    addChangedSizes(rule, twin->shape, {global, configuration.local});
    if (!rule.global.empty() || rule.local) {
        changes.sizeRules.push_back(std::move(rule));
    }
    const runtime::ProgramBuilt& built = capture->builds[twin->build].record;
    if (const std::string options = changedOptions(launch, defines, built); !options.empty()) {
        addOptions(changes, *target, source, built.units.front().text, options);
    }
    return true;
}

} // namespace

bool isForeignLaunch(const Path& path)
{
    return isJsonFile(path) && !isCaptureFolder(path.parent().parent());
}

Result<LiveChanges> liveChangesOf(const WantedChanges& wanted, const Task& task)
{
    CapturedSources captured(task);
    LiveChanges changes;
    KS_SET(changes.overrides, liveOverridesOf(wanted.overrides, changes.unused, captured));
    for (const auto& [path, text] : wanted.overrides.edits) {
        if (isJsonFile(path) && !isForeignLaunch(path)) {
            KS_CHECK(addLaunch(changes, path, wanted.overrides.edits, captured));
        }
    }
    for (const Path& path : wanted.launches) {
        KS_TRY(added, addLaunch(changes, path, wanted.overrides.edits, captured));
        if (!added) {
            return fail(ErrorKind::Usage,
                Text::tr("is no launch of a capture, so its sizes have nothing to be held against"), {path});
        }
    }
    for (const TypedSizes& sizes : wanted.sizes) {
        runtime::SizeRule rule{sizes.kernel};
        if (!sizes.source.empty()) {
            KS_TRY(target, captured.targetNamed(os::resolvedPath(sizes.source).utf8()));
            rule.source = target.replaces;
        }
        if (sizes.kind == SizeKind::Global) {
            rule.global = sizes.formulas;
        } else {
            rule.local = sizes.formulas;
        }
        changes.sizeRules.push_back(std::move(rule));
    }
    return changes;
}

} // namespace ks::kernels
