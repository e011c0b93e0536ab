#include "core/base/strings.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

namespace ks::test {
namespace {

TEST(Path, IsTakenApartAsTheStandardLibraryDoes)
{
    const auto spelling = rc::gen::map(
        rc::gen::resize(6,
            rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>("/", "/", "a", "b", ".", ".."))),
        [](const std::vector<std::string>& pieces) {
            // The library keeps or drops a second slash at the start as it likes.
            const std::string text = joined(pieces, "");
            return text.starts_with("//") ? "a" + text : text;
        });
    EXPECT_TRUE(rc::check([&] {
        const Path ours = *spelling;
        const std::filesystem::path theirs = ours.utf8();
        RC_ASSERT(ours.parent().utf8() == theirs.parent_path().native());
        RC_ASSERT(ours.fileName().utf8() == theirs.filename().native());
        RC_ASSERT(ours.stem().utf8() == theirs.stem().native());
        RC_ASSERT(ours.extension().utf8() == theirs.extension().native());
        RC_ASSERT(ours.withExtension("o").utf8() == std::filesystem::path(theirs).replace_extension("o").native());
        RC_ASSERT(ours.withoutRoot().utf8() == theirs.relative_path().native());
        RC_ASSERT(ours.normalised().utf8() == theirs.lexically_normal().native());
        RC_ASSERT(joined(ours.parts(), "|", std::mem_fn(&Path::utf8)) == joined(theirs, "|"));
        for (int others = 0; others < 10; ++others) {
            const std::string other = *spelling;
            RC_ASSERT((ours / other).utf8() == (theirs / other).native());
            RC_ASSERT(ours.relativeTo(other).utf8() == theirs.lexically_relative(other).native());
        }
    }));
}

TEST(Path, SortsAsTheStandardLibraryDoes)
{
    const auto spelling =
        rc::gen::resize(6, rc::gen::container<std::string>(rc::gen::element('/', '/', 'a', '.', '-', '\xE6')));
    EXPECT_TRUE(rc::check([&] {
        const std::string first = *spelling;
        const std::string second = *spelling;
        RC_ASSERT(((Path(first) <=> Path(second)) == (std::filesystem::path(first) <=> std::filesystem::path(second))));
    }));
}

} // namespace
} // namespace ks::test
