#include "core/kernels/language/language_server.h"

#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/sha256.h"
#include "core/text/qt_text.h"

#include <QUrl>

namespace ks::kernels {
namespace {

/// By default clang declares built-in functions on demand, and then none is ever completed. oneDNN uses `half` before
/// any pragma enables it, and the header ends by disabling that.
constexpr std::string_view languagePrelude = R"(#pragma clang system_header
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#include <opencl-c.h>
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
)";

} // namespace

std::optional<Path> findClangd(const std::string& wish)
{
    constexpr int oldest = 14;
    constexpr int newest = 40;
    auto found = os::findProgram(wish.empty() ? "clangd" : wish);
    for (int release = newest; !found && wish.empty() && release >= oldest; --release) {
        found = os::findProgram("clangd-" + std::to_string(release));
    }
    return found;
}

Result<std::unique_ptr<LanguageServer>> LanguageServer::start(const Path& clangd, const Task& task)
{
    auto server = std::make_unique<LanguageServer>();
    KS_SET(server->m_folder, os::ScratchFolder::make());
    KS_CHECK(server->m_folder.write("prelude.h", languagePrelude));
    // With these it writes nothing into the user's tree, and obeys no file that it finds there.
    const os::Invocation invocation{.program = clangd,
        .arguments = {"--background-index=false", "--clang-tidy=false", "--enable-config=false",
            "--header-insertion=never", "--pch-storage=memory", "--use-dirty-headers", "--log=error", "-j=1"},
        .folder = server->m_folder.path()};
    KS_SET(server->m_connection,
        LspConnection::start(
            invocation, [self = server.get()](const std::string& method, const text::Json& parameters) {
                self->take(method, parameters);
            }));
    KS_CHECK(server->initialise(task));
    return server;
}

Result<> LanguageServer::initialise(const Task& task)
{
    const text::JsonOut abilities{{"publishDiagnostics", {{"relatedInformation", true}}},
        {"documentSymbol", {{"hierarchicalDocumentSymbolSupport", true}}},
        {"inactiveRegionsCapabilities", {{"inactiveRegions", true}}}};
    m_connection.request("initialize",
        {{"processId", nullptr}, {"rootUri", nullptr}, {"capabilities", {{"textDocument", abilities}}}},
        [this](const text::Json& result) {
            const text::Json* offered = text::member(result, "capabilities");
            const auto types = text::asList(
                text::member(text::member(text::member(offered, "semanticTokensProvider"), "legend"), "tokenTypes"));
            const auto comment =
                std::ranges::find_if(types, [](const text::Json& type) { return text::asString(&type) == "comment"; });
            if (comment != types.end() && !text::member(offered, "inactiveRegionsProvider")) {
                m_commentToken = comment - types.begin();
            }
        });
    for (const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
        m_connection.awaitsResults();) {
        KS_TRY(received, m_connection.receive(deadline, task));
        if (!received) {
            return fail(ErrorKind::Timeout, Text::tr("it does not answer"));
        }
    }
    m_connection.notify("initialized", text::JsonOut::object());
    return {};
}

Result<> LanguageServer::sendFlags(const LanguageDocument& document)
{
    std::vector<std::string> command{"clang"};
    if (document.isAnalysed()) {
        command.insert(command.end(), document.flags.begin(), document.flags.end());
        command.insert(command.end(), {"-cl-no-stdinc", "-include", (m_folder.path() / "prelude.h").utf8()});
    } else {
        // Nothing is asked about it, so the quickest parse will do.
        command.insert(command.end(), {"-x", "c", "-nostdinc"});
    }
    if (!document.prefix.empty()) {
        const Path name = os::sha256(document.prefix) + ".h";
        KS_CHECK(m_folder.write(name, document.prefix));
        command.insert(command.end(), {"-include", (m_folder.path() / name).utf8()});
    }
    command.push_back(document.path.utf8());
    text::JsonOut settings;
    settings["compilationDatabaseChanges"][document.path.utf8()] = {
        {"workingDirectory", m_folder.path()}, {"compilationCommand", command}};
    m_connection.notify("workspace/didChangeConfiguration", {{"settings", std::move(settings)}});
    return {};
}

Result<> LanguageServer::update(LanguageDocument document, OnAnalysis onAnalysis)
{
    const auto [entry, isNew] = m_files.try_emplace(document.path, OpenFile{.analysis = {document.path}});
    OpenFile& file = entry->second;
    file.onAnalysis = document.isAnalysed() ? std::move(onAnalysis) : [](const FileAnalysis&) {};
    if (!isNew && file.document == document) {
        if (file.hasDiagnostics) {
            file.onAnalysis(file.analysis);
        }
        return {};
    }
    const bool headersChanged = file.document.headersDigest != document.headersDigest;
    if (isNew || std::tie(file.document.flags, file.document.prefix) != std::tie(document.flags, document.prefix)) {
        KS_CHECK(sendFlags(document));
    }
    file.document = std::move(document);
    file.version = ++m_versions;
    file.hasDiagnostics = false;
    text::JsonOut named{{"uri", uriOf(file.document.path)}, {"version", file.version}};
    if (isNew) {
        named.update({{"languageId", "c"}, {"text", file.document.text}});
        m_connection.notify("textDocument/didOpen", {{"textDocument", std::move(named)}});
    } else {
        m_connection.notify("textDocument/didChange",
            {{"textDocument", std::move(named)},
                {"contentChanges", text::JsonOut::array({{{"text", file.document.text}}})}, {"wantDiagnostics", true},
                {"forceRebuild", headersChanged}});
    }
    return {};
}

void LanguageServer::close(const Path& path)
{
    if (m_files.erase(path) > 0) {
        m_connection.notify("textDocument/didClose", {{"textDocument", {{"uri", uriOf(path)}}}});
    }
}

bool LanguageServer::isBusy() const
{
    return m_connection.awaitsResults()
        || std::ranges::any_of(m_files, [](const auto& each) { return !each.second.hasDiagnostics; });
}

LanguageServer::OpenFile* LanguageServer::fileAt(const std::string& uri, std::optional<std::int64_t> version)
{
    // A URI has the name of a share's server in lower case.
    const std::string wanted = uriOf(text::toPath(QUrl(text::toQString(uri)).toLocalFile()));
    const auto found = std::ranges::find_if(m_files, [&](const auto& each) { return uriOf(each.first) == wanted; });
    return found != m_files.end() && found->second.version == version.value_or(found->second.version) ? &found->second
                                                                                                      : nullptr;
}

void LanguageServer::take(const std::string& method, const text::Json& parameters)
{
    const auto uriIn = [](const text::Json* owner) { return text::asString(text::member(owner, "uri")).value_or(""); };
    if (method == "textDocument/inactiveRegions") {
        if (OpenFile* file = fileAt(uriIn(text::member(parameters, "textDocument")), std::nullopt)) {
            file->analysis.inactive = readInactiveRegions(text::member(parameters, "regions"));
            if (file->hasDiagnostics) {
                file->onAnalysis(file->analysis);
            }
        }
        return;
    }
    // Those that follow the closing of a file have no version.
    OpenFile* file = fileAt(uriIn(&parameters), text::asInteger(text::member(parameters, "version")).value_or(0));
    if (method != "textDocument/publishDiagnostics" || !file) {
        return;
    }
    file->hasDiagnostics = true;
    if (file->document.isAnalysed()) {
        Problems& found = file->analysis.diagnostics;
        found = readLspDiagnostics(text::member(parameters, "diagnostics"), file->document.path, file->document.text);
        std::erase_if(found,
            [this](const Problem& each) { return each.location.path.parent() == os::resolvedPath(m_folder.path()); });
        file->onAnalysis(file->analysis);
        askForStructure(*file);
    }
}

void LanguageServer::askForStructure(const OpenFile& file)
{
    const std::string uri = uriOf(file.document.path);
    const auto request = [&](std::string_view method, auto keep) {
        m_connection.request(method, {{"textDocument", {{"uri", uri}}}},
            [this, uri, version = file.version, keep](const text::Json& result) {
                if (OpenFile* same = fileAt(uri, version)) {
                    keep(same->analysis, result);
                    same->onAnalysis(same->analysis);
                }
            });
    };
    if (m_commentToken) {
        request("textDocument/semanticTokens/full",
            [type = *m_commentToken](FileAnalysis& analysis, const text::Json& result) {
                analysis.inactive = readInactiveTokens(result, type);
            });
    }
    request("textDocument/documentSymbol",
        [](FileAnalysis& analysis, const text::Json& result) { analysis.outline = readOutline(result); });
}

template <class Read, class Answer>
void LanguageServer::ask(std::string_view method, const SourceLocation& at, Read read, Answer answer)
{
    if (const auto file = m_files.find(at.path); file != m_files.end() && file->second.document.isAnalysed()) {
        m_connection.request(method, lspPlaceOf(at, file->second.document.text),
            [read, answer = std::move(answer)](const text::Json& result) { answer(read(result)); });
    }
}

void LanguageServer::hover(const SourceLocation& at, std::function<void(std::string)> answer)
{
    ask("textDocument/hover", at, readHover, std::move(answer));
}

void LanguageServer::definition(const SourceLocation& at, std::function<void(std::optional<SourceLocation>)> answer)
{
    ask("textDocument/definition", at, readDefinition, std::move(answer));
}

void LanguageServer::completions(const SourceLocation& at, std::function<void(std::vector<Completion>)> answer)
{
    ask("textDocument/completion", at, readCompletions, std::move(answer));
}

void LanguageServer::signatures(const SourceLocation& at, std::function<void(Signatures)> answer)
{
    ask("textDocument/signatureHelp", at, readSignatures, std::move(answer));
}

} // namespace ks::kernels
