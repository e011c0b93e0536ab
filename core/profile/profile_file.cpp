#include "core/profile/profile_file.h"

#include "core/base/strings.h"
#include "core/platform/json_field.h"
#include "core/platform/output_file.h"
#include "core/platform/relative_path.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

constexpr std::array<std::string_view, 2> clockNames{"device", "host"};
constexpr std::array<std::string_view, 3> stopNames{"count", "precision", "budget"};

template <class Enum>
Result<Enum> readNamed(const JsonField& field, std::span<const std::string_view> names)
{
    const auto found = std::ranges::find(names, field.string().value_or(""));
    if (found == names.end()) {
        return field.expected(Text::tr("one of %1", joined(names, ", ")));
    }
    return static_cast<Enum>(found - names.begin());
}

Result<Profile> readProfile(const JsonField& root, const Path& path)
{
    KS_CHECK(root.expectVersion(profileFileVersion));
    Profile profile;
    KS_TRY(launch, root["launch"].string());
    profile.launch = pathIn(path, launch);
    KS_SET(profile.kernel, root["kernel"].string());
    KS_SET(profile.global, root["global"].listOf(&JsonField::unsignedInteger));
    KS_SET(profile.local, root["local"].listOf(&JsonField::unsignedInteger));
    KS_SET(profile.sourceDigest, root["source_sha256"].string());
    KS_SET(profile.device, root["device"].string());
    KS_SET(profile.driver, root["driver"].string());
    if (root["verified"]) {
        KS_SET(profile.verified, root["verified"].boolean());
    }
    KS_SET(profile.overran, root["overran"].boolean());
    KS_SET(profile.buildNs, root["build_ns"].unsignedInteger());
    KS_SET(profile.firstLaunchNs, root["first_launch_ns"].unsignedInteger());
    KS_SET(profile.clock, readNamed<TimeSource>(root["clock"], clockNames));
    KS_SET(profile.stop, readNamed<StopReason>(root["stopped_by"], stopNames));
    KS_SET(profile.samplesNs, root["samples_ns"].listOf(&JsonField::unsignedInteger));
    if (profile.samplesNs.empty()) {
        return root["samples_ns"].expected(Text::tr("at least one sample"));
    }
    return profile;
}

} // namespace

JsonOut toJson(const Profile& profile)
{
    const Spread spread = spreadOf(profile.samplesNs);
    JsonOut json;
    json["version"] = profileFileVersion;
    json["kind"] = "profile";
    json["median_ns"] = spread.median;
    json["ci_ns"] = {spread.low, spread.high};
    json["min_ns"] = spread.minimum;
    json["launch"] = profile.launch.native();
    json["kernel"] = profile.kernel;
    json["global"] = profile.global;
    json["local"] = profile.local;
    json["source_sha256"] = profile.sourceDigest;
    json["device"] = profile.device;
    json["driver"] = profile.driver;
    json["verified"] = profile.verified ? JsonOut(*profile.verified) : JsonOut();
    json["overran"] = profile.overran;
    json["build_ns"] = profile.buildNs;
    json["first_launch_ns"] = profile.firstLaunchNs;
    json["clock"] = clockNames.at(static_cast<std::size_t>(profile.clock));
    json["stopped_by"] = stopNames.at(static_cast<std::size_t>(profile.stop));
    json["samples_ns"] = profile.samplesNs;
    return json;
}

Result<> saveProfile(const Profile& profile, const Path& path)
{
    JsonOut json = toJson(profile);
    json["launch"] = pathFrom(path, profile.launch);
    return saveFile(path, indented(json));
}

Result<Profile> loadProfile(const Path& path)
{
    KS_TRY(json, readJsonFile(path));
    return inFile(readProfile(JsonField(json), path), path);
}

} // namespace ks
