#include "core/base/native_path.h"
#include "core/kernels/language/language_server.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

class LanguageServers : public testing::Test {
protected:
    void show(const std::string& text, const std::string& options = "")
    {
        kernels::ProgramSpec program{.source = source, .options = options};
        program.overrides.edits[source] = text;
        for (const auto& document : ok(kernels::languageDocumentsOf(program, {}, {source}))) {
            ok(server->update(document, [this](const kernels::FileAnalysis& found) { analysis = found; }));
        }
        waitForAnswers();
    }

    void waitForAnswers() const
    {
        while (server->isBusy()) {
            ASSERT_TRUE(ok(server->receive(std::chrono::steady_clock::now() + std::chrono::minutes(2), {})));
        }
    }

    /// `onOpen` is Python, which has `send` and the document's `uri` and `version`.
    void startScripted(const std::string& onOpen)
    {
        const Path script =
            scratch.write("clangd", R"(#!/usr/bin/python3
import json, sys
def send(**message):
    body = json.dumps(message).encode()
    for part in (b"Content-Length: %d\r\n\r\n" % len(body), body[:9], body[9:]):
        sys.stdout.buffer.write(part); sys.stdout.buffer.flush()
def report(version, words):
    place = {"line": 0, "character": 5}
    send(method="textDocument/publishDiagnostics", params={"uri": uri, "version": version,
        "diagnostics": [{"severity": 1, "message": words, "range": {"start": place, "end": place}}]})
while head := sys.stdin.buffer.readline():
    sys.stdin.buffer.readline()
    message = json.loads(sys.stdin.buffer.read(int(head.split(b":")[1])))
    if "id" in message:
        send(id=message["id"], result=None)
    elif message["method"] == "textDocument/didOpen":
        uri, version = (message["params"]["textDocument"][key] for key in ("uri", "version"))
        )" + onOpen + "\n");
        std::filesystem::permissions(toNative(script), std::filesystem::perms::owner_all);
        server = ok(kernels::LanguageServer::start(script, {}));
    }

    Scratch scratch;
    Path source = os::resolvedPath(scratch.write("k.cl", ""));
    std::unique_ptr<kernels::LanguageServer> server;
    kernels::FileAnalysis analysis;
};

TEST_F(LanguageServers, ALateAnswerIsDroppedAndColumnsBecomeBytes)
{
    SKIP_ON_WINDOWS("it needs a script as the server");
    startScripted(R"(report(version - 1, "late"); report(version, "present"); report(version - 1, "late"))");
    show("/*算*/ x");
    ASSERT_EQ(analysis.diagnostics.size(), 1U);
    EXPECT_EQ(analysis.diagnostics[0].message.english(), "present");
    EXPECT_EQ(analysis.diagnostics[0].location.column, 8U);
}

TEST_F(LanguageServers, OneThatDiesOrTalksNonsenseIsAnError)
{
    SKIP_ON_WINDOWS("it needs a script as the server");
    for (const char* habit : {"sys.exit(1)", R"(print("Content-Length: many\r\n\r", flush=True))"}) {
        startScripted(habit);
        EXPECT_THROW(show("x"), std::runtime_error) << habit;
    }
}

TEST_F(LanguageServers, TheRealOneKnowsOpenClAndTheLaunchsDefines)
{
    const auto clangd = kernels::findClangd("");
    if (!clangd) {
        GTEST_SKIP() << "clangd is not installed";
    }
    server = ok(kernels::LanguageServer::start(*clangd, {}));
    const Path header = os::resolvedPath(scratch.write("twice.h", "\nfloat twice(float x) { return 2 * x; }\n"));
    const std::string text =
        "#include \"twice.h\"\nkernel void k(global float* o) {\n#if FAST\n*o = twice(native_sin(*o));\n"
        "#else\n*o = nothing;\n#endif\n}\n";
    show(text, "-DFAST=0 -cl-nv-verbose");
    ASSERT_EQ(analysis.diagnostics.size(), 1U) << testing::PrintToString(messagesOf(analysis.diagnostics));
    EXPECT_EQ(analysis.diagnostics[0].location.line, 6U);

    show(text, "-DFAST=1");
    EXPECT_THAT(messagesOf(analysis.diagnostics), IsEmpty());
    EXPECT_THAT(analysis.outline, ElementsAre(kernels::OutlineEntry{"k", 2}));
    ASSERT_EQ(analysis.inactive.size(), 1U);
    EXPECT_TRUE(analysis.inactive[0].first > 4 && analysis.inactive[0].first <= 6 && analysis.inactive[0].last >= 6);

    std::string hover;
    SourceLocation definition;
    kernels::Signatures signatures;
    server->hover({.path = source, .line = 4, .column = 7}, [&](std::string words) { hover = std::move(words); });
    server->definition({.path = source, .line = 4, .column = 7},
        [&](const std::optional<SourceLocation>& place) { definition = place.value_or(definition); });
    server->signatures(
        {.path = source, .line = 4, .column = 23}, [&](kernels::Signatures all) { signatures = std::move(all); });
    waitForAnswers();
    EXPECT_THAT(hover, HasSubstr("float twice(float x)"));
    EXPECT_EQ(std::pair(definition.path, definition.line), std::pair(header, std::uint64_t{2}));
    EXPECT_THAT(signatures.overloads, testing::Contains(HasSubstr("native_sin(float4")));
    EXPECT_THAT(ok(os::listFolder(scratch.path(), {})).files, UnorderedElementsAre("k.cl", "twice.h"));
}

} // namespace
} // namespace ks::test
