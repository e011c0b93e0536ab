#include "core/kernels/measure/roofline.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

/// One millisecond, on a device of 1 TFLOP/s with 10 GB/s of memory and 100 GB/s of cache.
kernels::Profile profileWith(kernels::CountedWork work)
{
    work.simulator = "Oclgrind";
    return {.kernel = "k", .samplesNs = {1'000'000}, .peaks = kernels::Peaks{1e12, 1e10, 1e11}, .counted = work};
}

std::string boundOf(const kernels::Profile& profile)
{
    return kernels::boundText(profile, *kernels::rooflineOf(profile)).english();
}

TEST(Roofline, NamesTheRoofThatWouldBeMetFirst)
{
    EXPECT_THAT(boundOf(profileWith({.operations = 800'000'000, .askedBytes = 1000, .footprintBytes = 1000})),
        AllOf(HasSubstr("80.0% of"), HasSubstr("(compute, "), HasSubstr("That roof bounds it")));
    EXPECT_THAT(boundOf(profileWith({.askedBytes = 5'000'000, .footprintBytes = 5'000'000})),
        AllOf(HasSubstr("50.0% of"), HasSubstr("(memory, ")));
    EXPECT_THAT(boundOf(profileWith({.operations = 1000, .askedBytes = 10'000'000, .footprintBytes = 1000})),
        AllOf(HasSubstr("10.0% of"), HasSubstr("(cache, "), HasSubstr("something else")));
}

TEST(Roofline, DataThatComesFasterThanMemoryAllowsLiesInTheCache)
{
    EXPECT_THAT(boundOf(profileWith({.askedBytes = 50'000'000, .footprintBytes = 50'000'000})),
        AllOf(HasSubstr("50.0% of"), HasSubstr("(cache, ")));
}

TEST(Roofline, DrawsTheIntensityAsALabelledRangeUnlessTheLaunchCountsItself)
{
    kernels::Profile profile =
        profileWith({.operations = 8'000'000, .askedBytes = 4'000'000, .footprintBytes = 100'000});
    const auto intensities = [&] {
        std::vector<double> all;
        std::ranges::transform(
            kernels::rooflinePlot(profile).points, std::back_inserter(all), &present::Plot::Point::x);
        return all;
    };
    EXPECT_THAT(intensities(), ElementsAre(2, 80));
    EXPECT_THAT(kernels::rooflinePlot(profile).guides.back().label.english(), StartsWith("k: 8"));
    profile.workload = {.operations = 500, .bytes = 100};
    EXPECT_THAT(intensities(), ElementsAre(5));
}

} // namespace
} // namespace ks::test
