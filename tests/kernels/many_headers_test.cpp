#include "core/kernels/capture/capture_warnings.h"
#include "core/kernels/capture/source_layout.h"
#include "core/runtime/protocol/include_scan.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

/// Each header includes the next by an absolute path that is not in its shortest form.
kernels::CapturedBuild buildAtTheHeaderLimit()
{
    kernels::CapturedBuild build{.digest = "0123456789", .name = "k"};
    std::vector<runtime::HeaderFile>& headers = build.record.units.emplace_back().headers;
    headers.reserve(runtime::maxHeaders);
    for (std::size_t index = 0; index < runtime::maxHeaders; ++index) {
        headers.push_back(
            {"/a/" + std::to_string(index) + ".h", "#include </a/b/../" + std::to_string(index + 1) + ".h>"});
    }
    return build;
}

TEST(ManyCapturedHeaders, EachIncludeComesToNameTheCopy)
{
    const kernels::SourceLayout layout = kernels::layoutOf(buildAtTheHeaderLimit());
    EXPECT_EQ(layout.texts.size(), runtime::maxHeaders + 1);
    EXPECT_EQ(layout.texts.at("sources/k-01234567/headers/7.h"), "#include <8.h>");
    EXPECT_EQ(layout.texts.at("sources/k-01234567/headers/4095.h"), "#include </a/b/../4096.h>");
}

TEST(ManyCapturedHeaders, TheLimitIsReported)
{
    kernels::Capture capture;
    capture.builds.push_back(buildAtTheHeaderLimit());
    capture.saved.emplace_back();
    EXPECT_THAT(
        messagesOf(kernels::warningsAbout(capture)), testing::Contains(HasSubstr("only the first 4096 headers")));
}

} // namespace
} // namespace ks::test
