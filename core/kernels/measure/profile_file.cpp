#include "core/kernels/measure/profile_file.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_model.h"
#include "core/kernels/measure/kernel_memory.h"
#include "core/kernels/measure/roofline.h"
#include "core/os/output_file.h"
#include "core/os/relative_path.h"
#include "core/text/json_field.h"
#include "core/text/json_or_null.h"
#include "core/text/saved_header.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

constexpr std::array<std::string_view, 3> stopNames{"count", "precision", "budget"};

constexpr std::array<std::string_view, 2> cacheNames{"hot", "cold"};

Result<KernelResources> readResources(const text::JsonField& field)
{
    KernelResources resources;
    KS_SET(resources.kernel, field["kernel"].string());
    if (field["local_bytes"] || field["private_bytes"]) {
        KS_SET(resources.localBytes, field["local_bytes"].unsignedInteger());
        KS_SET(resources.privateBytes, field["private_bytes"].unsignedInteger());
    }
    KS_SET(resources.groupMultiple, field["group_multiple"].unsignedInteger());
    KS_SET(resources.largestGroup, field["largest_group"].unsignedInteger());
    if (field["registers"]) {
        KS_SET(resources.registers, field["registers"].unsignedInteger());
    }
    return resources;
}

Result<TimedDispatch> readDispatch(const text::JsonField& field)
{
    TimedDispatch dispatch;
    KS_SET(dispatch.kernel, field["kernel"].string());
    KS_SET(dispatch.span.startNs, field["start_ns"].unsignedInteger());
    KS_SET(dispatch.span.durationNs, field["duration_ns"].unsignedInteger());
    return dispatch;
}

/// Profiles from earlier releases lack these keys, so each may be missing.
Result<> readDetails(const text::JsonField& root, Profile& profile)
{
    if (root["caches"]) {
        KS_SET(profile.caches, root["caches"].oneOf<runtime::Caches>(cacheNames));
    }
    KS_SET(profile.taken, root["taken"].stringOr(""));
    KS_SET(profile.options, root["options"].stringOr(""));
    KS_SET(profile.problemDigest, root["problem_sha256"].stringOr(""));
    if (root["host_median_ns"]) {
        KS_SET(profile.hostNs, root["host_median_ns"].unsignedInteger());
    }
    KS_SET(profile.resources, root["resources"].listOf(readResources));
    KS_SET(profile.timeline, root["timeline"].listOf(readDispatch));
    if (const text::JsonField work = root["work"]) {
        Workload& workload = profile.workload.emplace();
        KS_SET(workload.operations, work["operations"].unsignedInteger());
        KS_SET(workload.bytes, work["bytes"].unsignedInteger());
        KS_SET(workload.bytesGiven, work["bytes_given"].boolean());
    }
    if (const text::JsonField work = root["simulated_work"]) {
        CountedWork& counted = profile.counted.emplace();
        KS_SET(counted.operations, work["operations"].unsignedInteger());
        KS_SET(counted.doubleOperations, work["double_operations"].unsignedInteger());
        KS_SET(counted.askedBytes, work["bytes_asked_for"].unsignedInteger());
        KS_SET(counted.footprintBytes, work["footprint_at_most"].unsignedInteger());
        KS_SET(counted.simulator, work["simulator"].string());
    }
    if (root["peaks"]) {
        KS_SET(profile.peaks, readPeaks(root["peaks"]));
    }
    return {};
}

text::JsonOut detailsJson(const Profile& profile)
{
    const auto ifTold = [&](std::uint64_t bytes) {
        return tellsKernelMemory(profile.device) ? text::JsonOut(bytes) : text::JsonOut();
    };
    text::JsonOut resources = text::JsonOut::array();
    for (const KernelResources& each : profile.resources) {
        resources.push_back({{"kernel", each.kernel}, {"local_bytes", ifTold(each.localBytes)},
            {"private_bytes", ifTold(each.privateBytes)}, {"group_multiple", each.groupMultiple},
            {"largest_group", each.largestGroup}, {"registers", text::valueOrNull(each.registers)}});
    }
    text::JsonOut timeline = text::JsonOut::array();
    for (const TimedDispatch& each : profile.timeline) {
        timeline.push_back(
            {{"kernel", each.kernel}, {"start_ns", each.span.startNs}, {"duration_ns", each.span.durationNs}});
    }
    const auto& work = profile.workload;
    return {{"caches", nameAt(profile.caches, cacheNames)}, {"taken", profile.taken}, {"options", profile.options},
        {"host_median_ns", profile.hostNs}, {"resources", std::move(resources)}, {"timeline", std::move(timeline)},
        {"work",
            work ? text::JsonOut{{"operations", work->operations}, {"bytes", work->bytes},
                       {"bytes_given", work->bytesGiven}}
                 : text::JsonOut()},
        {"peaks", profile.peaks ? toJson(*profile.peaks) : text::JsonOut()}};
}

Result<Profile> readProfile(const text::JsonField& root, const Path& path)
{
    KS_CHECK(root.expectVersion(profileFileVersion));
    Profile profile;
    KS_TRY(launch, root["launch"].string());
    profile.launch = os::pathIn(path, launch);
    KS_SET(profile.kernel, root["kernel"].string());
    KS_SET(profile.global, root["global"].listOf(&text::JsonField::unsignedInteger));
    KS_SET(profile.local, root["local"].listOf(&text::JsonField::unsignedInteger));
    KS_SET(profile.sourceDigest, root["source_sha256"].string());
    KS_SET(profile.device, readDeviceModel(root));
    if (root["verified"]) {
        KS_SET(profile.verified, root["verified"].boolean());
    }
    KS_SET(profile.overran, root["overran"].boolean());
    KS_SET(profile.buildNs, root["build_ns"].unsignedInteger());
    KS_SET(profile.firstLaunchNs, root["first_launch_ns"].unsignedInteger());
    KS_SET(profile.cautions, readTimingCautions(root));
    KS_SET(profile.stop, root["stopped_by"].oneOf<StopReason>(stopNames));
    KS_CHECK(readDetails(root, profile));
    KS_SET(profile.samplesNs, root["samples_ns"].listOf(&text::JsonField::unsignedInteger));
    if (profile.samplesNs.empty()) {
        return root["samples_ns"].expected(Text::tr("at least one sample"));
    }
    return profile;
}

} // namespace

text::JsonOut toJson(const Profile& profile)
{
    const ConfidenceInterval interval = medianIntervalOf(profile.samplesNs);
    text::JsonOut json;
    json["version"] = profileFileVersion;
    json["kind"] = "profile";
    json["median_ns"] = interval.median;
    json["ci_ns"] = {interval.low, interval.high};
    json["min_ns"] = interval.minimum;
    json["launch"] = profile.launch.utf8();
    json["kernel"] = profile.kernel;
    json["global"] = profile.global;
    json["local"] = profile.local;
    json["source_sha256"] = profile.sourceDigest;
    json["problem_sha256"] = profile.problemDigest;
    json.update(toJson(profile.device));
    json["verified"] = text::valueOrNull(profile.verified);
    json["overran"] = profile.overran;
    json["build_ns"] = profile.buildNs;
    json["first_launch_ns"] = profile.firstLaunchNs;
    json.update(toJson(profile.cautions));
    json["stopped_by"] = nameAt(profile.stop, stopNames);
    json.update(detailsJson(profile));
    if (const auto& work = profile.counted) {
        json["simulated_work"] = {{"operations", work->operations}, {"double_operations", work->doubleOperations},
            {"bytes_asked_for", work->askedBytes}, {"footprint_at_most", work->footprintBytes},
            {"simulator", work->simulator}};
    }
    if (const auto roofline = rooflineOf(profile)) {
        json["roofline"] = toJson(*roofline);
    }
    json["samples_ns"] = profile.samplesNs;
    return json;
}

Result<> checkProfileOutput(const Path& path)
{
    return text::checkNotNewer(path, "profile", profileFileVersion);
}

Result<> saveProfile(const Profile& profile, const Path& path)
{
    KS_CHECK(checkProfileOutput(path));
    text::JsonOut json = toJson(profile);
    json["launch"] = os::pathFrom(path, profile.launch);
    return os::saveFile(path, text::indented(json));
}

Result<Profile> loadProfile(const Path& path)
{
    KS_TRY(json, text::readJsonFile(path));
    return inFile(readProfile(text::JsonField(json), path), path);
}

} // namespace ks::kernels
