#include "core/kernels/capture/capture.h"

#include "core/base/strings.h"
#include "core/kernels/capture/capture_warnings.h"
#include "core/kernels/capture/journal_reader.h"
#include "core/kernels/sources/kernel_library.h"
#include "core/runtime/protocol/named_options.h"

#include <numeric>
#include <set>

namespace ks::kernels {
namespace {

std::string nameOfBuild(const runtime::ProgramBuilt& built)
{
    std::vector<std::string> kernels = built.kernels;
    for (std::size_t unit = 0; kernels.empty() && unit < built.units.size(); ++unit) {
        kernels = kernelsDefinedIn(built.units[unit].text);
    }
    return kernels.empty() ? "program" : kernels.front();
}

/// In the order of time, since the first build of a source gives the name, and only later ones repeat it.
void nameBuilds(std::vector<CapturedBuild>& builds)
{
    std::vector<CapturedBuild*> inOrder;
    std::ranges::transform(builds, std::back_inserter(inOrder), [](CapturedBuild& build) { return &build; });
    std::ranges::stable_sort(inOrder, {}, [](const CapturedBuild* build) { return build->record.startNs; });
    std::map<std::string, std::string> names;
    std::set<std::pair<std::size_t, runtime::ProgramBuilt::Step>> seen;
    for (CapturedBuild* build : inOrder) {
        const runtime::ProgramBuilt& record = build->record;
        std::string& name = names[build->digest];
        if (name.empty()) {
            name = nameOfBuild(record);
        }
        build->name = name;
        if (record.step != runtime::ProgramBuilt::Step::Binary) {
            build->repeats = !seen.emplace(build->program, record.step).second;
        }
    }
}

/// Libraries that generate their kernels give many of them one name, so such a label also has its source's digest.
void labelKinds(Capture& capture)
{
    // The source's folder has as many digits in its name.
    constexpr std::size_t shownDigits = 8;
    const auto sourceOf = [&](const LaunchKind& kind) {
        return kind.build ? capture.builds[*kind.build].digest.substr(0, shownDigits) : "?";
    };
    std::map<std::string, std::set<std::string>> sources;
    for (const LaunchKind& kind : capture.kinds) {
        if (kind.launches > 0) {
            sources[kind.kernel].insert(sourceOf(kind));
        }
    }
    for (LaunchKind& kind : capture.kinds) {
        kind.label = kind.kernel;
        if (sources[kind.kernel].size() > 1) {
            kind.label += " (" + sourceOf(kind) + ")";
        }
    }
}

void rankKernels(Capture& capture)
{
    for (const CapturedLaunch& launch : capture.launches) {
        LaunchKind& kind = capture.kinds[launch.kind];
        ++kind.launches;
        if (launch.state == CapturedLaunch::State::Timed) {
            ++kind.timed;
        }
        kind.totalNs += launch.durationNs;
    }
    if (!capture.range) {
        labelKinds(capture);
    }
    const auto worth = [&](std::size_t index) {
        return std::pair(!capture.kinds[index].file.empty(), capture.kinds[index].totalNs);
    };
    std::map<std::string, KernelTotal> totals;
    for (std::size_t index = 0; index < capture.kinds.size(); ++index) {
        if (const LaunchKind& kind = capture.kinds[index]; kind.launches > 0) {
            KernelTotal& total = totals
                                     .try_emplace(kind.label,
                                         KernelTotal{.name = kind.kernel, .label = kind.label, .leadingKind = index})
                                     .first->second;
            total.launches += kind.launches;
            total.timed += kind.timed;
            total.totalNs += kind.totalNs;
            ++total.kinds;
            if (worth(index) > worth(total.leadingKind)) {
                total.leadingKind = index;
            }
        }
    }
    std::ranges::transform(totals, std::back_inserter(capture.kernels), &decltype(totals)::value_type::second);
    std::ranges::stable_sort(capture.kernels, std::greater(), &KernelTotal::totalNs);
}

} // namespace

std::uint64_t Capture::deviceNs() const
{
    return std::transform_reduce(
        kernels.begin(), kernels.end(), std::uint64_t{0}, std::plus(), std::mem_fn(&KernelTotal::totalNs));
}

Result<Capture> readCapture(const Path& folder, CaptureManifest manifest, const Task& task)
{
    Capture capture{folder, std::move(manifest)};
    KS_TRY(listing, os::listFolder(folder / runtime::journalFolder, task));
    std::erase_if(listing.files, [](const std::string& name) { return !name.ends_with(runtime::journalSuffix); });
    // Their names start with the time, unpadded. They are sorted as text, so a shorter number must move ahead.
    std::ranges::stable_sort(listing.files, {}, [](const std::string& name) { return name.find('-'); });
    JournalReader reader(capture);
    for (const std::string& name : listing.files) {
        KS_CHECK(reader.read(folder / runtime::journalFolder / name, task));
    }
    std::erase_if(
        capture.launches, [](const CapturedLaunch& launch) { return launch.state == CapturedLaunch::State::Refused; });
    nameBuilds(capture.builds);
    rankKernels(capture);
    std::ranges::move(warningsAbout(capture), std::back_inserter(capture.problems));
    return capture;
}

bool Capture::touchesRange(std::uint64_t startNs, std::uint64_t durationNs) const
{
    const auto start = static_cast<double>(startNs - std::min(startNs, originNs()));
    return !range || (start <= range->to && start + static_cast<double>(durationNs) >= range->from);
}

Capture captureWithin(const Capture& whole, present::TimeRange range)
{
    Capture part{.folder = whole.folder,
        .manifest = whole.manifest,
        .processes = whole.processes,
        .builds = whole.builds,
        .kinds = whole.kinds,
        .refusedLaunches = whole.refusedLaunches,
        .refused = whole.refused,
        .saved = whole.saved,
        .problems = whole.problems,
        .range = range};
    std::ranges::copy_if(whole.launches, std::back_inserter(part.launches),
        [&](const CapturedLaunch& launch) { return part.touchesRange(launch.startNs, launch.durationNs); });
    const auto touches = [&](const auto& each) { return part.touchesRange(each.startNs, each.durationNs); };
    std::ranges::copy_if(whole.transfers, std::back_inserter(part.transfers), touches);
    std::ranges::copy_if(whole.waits, std::back_inserter(part.waits), touches);
    for (LaunchKind& kind : part.kinds) {
        kind.launches = 0;
        kind.timed = 0;
        kind.totalNs = 0;
    }
    rankKernels(part);
    return part;
}

std::string optionsOf(const runtime::ProgramBuilt& built)
{
    if (built.units.empty()) {
        return built.options;
    }
    std::vector<std::string> words = runtime::optionWords(built.units.front().options);
    if (built.step != runtime::ProgramBuilt::Step::Link) {
        return joined(words, " ");
    }
    for (std::string& word : runtime::optionWords(built.options)) {
        if (word != "-create-library" && word != "-enable-link-options") {
            words.push_back(std::move(word));
        }
    }
    return joined(words, " ");
}

std::optional<Text> obstacleIn(const runtime::ProgramBuilt& built)
{
    const auto bare = [](const runtime::CompileUnit& unit) {
        runtime::NamedOptions options = runtime::namedOptions(unit.options);
        options.erase("-I");
        return options;
    };
    if (std::ranges::adjacent_find(built.units, std::not_equal_to(), bare) != built.units.end()) {
        return Text::tr("its program is linked from sources with different options");
    }
    return std::nullopt;
}

} // namespace ks::kernels
