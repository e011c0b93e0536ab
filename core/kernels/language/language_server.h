#pragma once

#include "core/kernels/language/language_documents.h"
#include "core/kernels/language/lsp_answers.h"
#include "core/kernels/language/lsp_connection.h"
#include "core/os/scratch_folder.h"

namespace ks::kernels {

/// What clangd has made of one text of a file.
struct FileAnalysis {
    Path path;
    Problems diagnostics;
    /// These two follow the diagnostics, and until then are those of an earlier text.
    std::vector<LineSpan> inactive;
    std::vector<OutlineEntry> outline;
};

/// The one that `wish` names, or else `clangd`, or else the highest `clangd-N` on the search path.
std::optional<Path> findClangd(const std::string& wish);

/// One clangd, for any number of files. Use it from one thread. Every answer comes during a later `receive`.
class LanguageServer {
public:
    using OnAnalysis = std::function<void(const FileAnalysis&)>;

    static Result<std::unique_ptr<LanguageServer>> start(const Path& clangd, const Task& task);

    /// Sends what has changed of it. `onAnalysis` then hears of this text, perhaps several times, and the last counts.
    Result<> update(LanguageDocument document, OnAnalysis onAnalysis);
    void close(const Path& path);

    // These ask about the latest text of an analysed document. Any other gets no answer.
    void hover(const SourceLocation& at, std::function<void(std::string)> answer);
    void definition(const SourceLocation& at, std::function<void(std::optional<SourceLocation>)> answer);
    void completions(const SourceLocation& at, std::function<void(std::vector<Completion>)> answer);
    void signatures(const SourceLocation& at, std::function<void(Signatures)> answer);

    Result<bool> receive(os::Deadline deadline, const Task& task) { return m_connection.receive(deadline, task); }
    /// Whether some answer is still due.
    bool isBusy() const;

private:
    struct OpenFile {
        LanguageDocument document;
        std::int64_t version = 0;
        bool hasDiagnostics = false;
        FileAnalysis analysis;
        OnAnalysis onAnalysis;
    };

    Result<> initialise(const Task& task);
    Result<> sendFlags(const LanguageDocument& document);
    void take(const std::string& method, const text::Json& parameters);
    void askForStructure(const OpenFile& file);
    /// Null if the file has been closed, or has a newer text.
    OpenFile* fileAt(const std::string& uri, std::optional<std::int64_t> version);
    template <class Read, class Answer>
    void ask(std::string_view method, const SourceLocation& at, Read read, Answer answer);

    os::ScratchFolder m_folder;
    LspConnection m_connection;
    /// For a clangd that has no message of its own for inactive lines.
    std::optional<std::int64_t> m_commentToken;
    std::map<Path, OpenFile> m_files;
    std::int64_t m_versions = 0;
};

} // namespace ks::kernels
