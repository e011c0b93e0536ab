#pragma once

#include "core/base/native_path.h"
#include "core/base/system.h"
#include "core/descriptor/descriptor.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

namespace ks {

/// For the messages of failed tests.
inline std::ostream& operator<<(std::ostream& stream, const Path& path)
{
    return stream << path.utf8();
}

} // namespace ks

namespace ks::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using testing::UnorderedElementsAre;

/// A folder that goes with the test. Its name has a space and letters outside ASCII, as users' folders do.
class Scratch {
public:
    Scratch();

    const Path& path() const { return m_path; }
    Path operator/(const Path& name) const { return m_path / name; }
    /// Makes the folders on the way.
    Path write(const Path& name, std::string_view bytes) const;
    /// A sound pack NAME.json with NAME.o; `changes` is JSON to merge in, where null removes a key.
    Path writePack(const Path& name, const std::string& changes = "{}", const std::string& binary = "binary") const;

    /// A small tree laid out like oneDNN's, with the kernels one, left and right. Returns its kernel root.
    Path writeOneDnn(const Path& name) const;

private:
    QTemporaryDir m_folder;
    Path m_path;
};

/// The value, or a failure of the test that shows the error.
template <class T>
T ok(Result<T> result)
{
    if (!result) {
        throw std::runtime_error(result.error().text().english());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

template <class T>
std::string errorOf(const Result<T>& result)
{
    return result ? "no error" : result.error().text().english();
}

std::vector<std::string> messagesOf(const Problems& problems);
std::string contentOf(const Path& path);
descriptor::Descriptor described(std::string_view shorthand);

Path samplePath(const Path& name);
Path frozenPath(const Path& name);
/// Inputs with their right values; see tests/vectors/README.md.
Path vectorPath(const Path& name);
/// Real files that we may not ship lie in a folder beside the repository, on some machines.
bool hasSharedFolder();
/// Throws if the file is missing, so that an incomplete folder fails a test and never skips it.
Path sharedPath(const Path& name);

#ifdef __SANITIZE_ADDRESS__
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

/// One word of a command line, which is as often a path as plain text.
struct Word : std::string {
    Word(const char* text)
        : std::string(text)
    {
    }
    Word(std::string text)
        : std::string(std::move(text))
    {
    }
    Word(const Path& path)
        : std::string(path.utf8())
    {
    }
};
using Words = std::vector<Word>;

struct Finished {
    int status = 0;
    std::string out;
    std::string err;

    text::Json json() const;
    std::vector<text::Json> jsonLines() const;
};

/// `environment` holds NAME=VALUE.
Finished runProgram(const Path& program, const Words& arguments, const std::vector<std::string>& environment = {},
    const Path& folder = {});
Finished cli(const Words& arguments, const std::vector<std::string>& environment = {}, const Path& folder = {});

/// The platform whose device gets faulty kernels: PoCL's, unless ./dev test-drivers names another CPU driver.
std::string cpuPlatform();

/// Makes every run the same: seeds, locale, the driver's cache, the sanitizers' options and empty user folders.
void prepareEnvironment();

} // namespace ks::test

#define SKIP_WITHOUT_SHARED()                                                                                          \
    if (!::ks::test::hasSharedFolder()) {                                                                              \
        GTEST_SKIP() << "no shared folder beside the repository";                                                      \
    }

#define SKIP_ON_WINDOWS(reason)                                                                                        \
    if (::ks::onWindows) {                                                                                             \
        GTEST_SKIP() << (reason);                                                                                      \
    }

#define SKIP_IF_SANITIZED(reason)                                                                                      \
    if (::ks::test::sanitized) {                                                                                       \
        GTEST_SKIP() << (reason);                                                                                      \
    }
