#include "core/kernels/sources/text_diff.h"
#include "tests/support/support.h"

#include <random>

namespace ks::test {
namespace {

std::string numberedLines(int count, const std::function<std::string(int)>& line)
{
    std::string text;
    for (int number = 0; number < count; ++number) {
        text += line(number) + "\n";
    }
    return text;
}

TEST(TextDiff, PatchAppliesItEvenPastTheSizeThatIsAlignedInOneGo)
{
    SKIP_ON_WINDOWS("it needs patch");
    const Scratch scratch;
    std::mt19937 generator(1); // NOLINT(bugprone-random-generator-seed): every run tests the same texts
    const auto anyLine = [&](int /*number*/) { return std::to_string(generator() % 40); };
    for (const auto& [linesBefore, linesAfter] : {std::pair(0, 5), {5, 0}, {60, 50}, {4000, 4000}, {1500, 5000}}) {
        const std::string before = numberedLines(linesBefore, anyLine);
        const std::string after = numberedLines(linesAfter, anyLine) + "no line end";
        scratch.write("k.cl", before);
        scratch.write("changes", kernels::unifiedDiff(before, after, "k.cl"));
        EXPECT_EQ(runProgram("patch", {"-p1", "--fuzz=0", "-i", "changes"}, {}, scratch.path()).status, 0);
        EXPECT_TRUE(contentOf(scratch / "k.cl") == after) << linesBefore;
    }
}

TEST(TextDiff, LargeFilesWithOneLineInCommonAreAlignedOnIt)
{
    const auto side = [](const std::string& mark, int shared) {
        return numberedLines(
            200'000, [&](int number) { return number == shared ? "shared" : mark + std::to_string(number); });
    };
    const std::string before = side("a", 50'000);
    const std::string after = side("b", 150'000);
    const std::vector<kernels::LinePair> rows = kernels::alignLines(before, after);
    ASSERT_EQ(rows.size(), 300'000U);
    EXPECT_FALSE(rows[150'000].changed());
}

TEST(TextDiff, ABlankLineDoesNotSplitOneChange)
{
    EXPECT_EQ(kernels::unifiedDiff("a\n1\n\n2\nb\n", "A\n1\nx\n\ny\n\n2\nB\n", "f"),
        "--- a/f\t\n+++ b/f\t\n@@ -1,5 +1,8 @@\n-a\n+A\n 1\n+x\n+\n+y\n \n 2\n-b\n+B\n");
}

} // namespace
} // namespace ks::test
