#include "widgets/kernels/language/language_link.h"

namespace ks {

LanguageLink::LanguageLink(LanguageService& service, std::function<Subject()> subject, QObject* parent)
    : QObject(parent)
    , m_service(&service)
    , m_subject(std::move(subject))
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LanguageLink::sync);
    connect(&service, &LanguageService::reset, this, [this] {
        m_opened = std::make_shared<std::set<Path>>();
        textsChanged();
        emit wasReset();
    });
}

LanguageLink::~LanguageLink()
{
    if (isAvailable() && !m_analysed.empty()) {
        m_service->submit([opened = m_opened](kernels::LanguageServer& server, const JobTask&) {
            std::ranges::for_each(*opened, [&](const Path& path) { server.close(path); });
            return Result<>();
        });
    }
}

void LanguageLink::textsChanged()
{
    ++m_revision;
    // While clangd is still at an earlier text, the keys of a burst are gathered.
    constexpr int burstMs = 80;
    m_pause.start(m_analyses.empty() ? burstMs : 0);
    m_analyses.clear();
}

void LanguageLink::sync()
{
    m_pause.stop();
    if (!isAvailable()) {
        return;
    }
    const Subject subject = m_subject();
    if (!subject.shown.empty()) {
        m_analysed.insert(subject.shown);
    }
    if (m_analysed.empty()) {
        return;
    }
    const auto deliver = guarded<kernels::FileAnalysis>([this](const kernels::FileAnalysis& analysis) {
        m_analyses[analysis.path] = analysis;
        emit analysed(analysis.path);
    });
    m_service->submit([subject, deliver, wanted = m_analysed, opened = m_opened](
                          kernels::LanguageServer& server, const JobTask& task) -> Result<> {
        // The page itself says why a launch cannot be read.
        const auto documents = kernels::languageDocumentsOf(subject.program, subject.dialect, wanted);
        if (!documents) {
            return {};
        }
        for (const Path& path : std::exchange(*opened, {})) {
            if (std::ranges::count(*documents, path, &kernels::LanguageDocument::path) == 0) {
                server.close(path);
            }
        }
        for (const kernels::LanguageDocument& document : *documents) {
            opened->insert(document.path);
            KS_CHECK(server.update(document, [&task, deliver](const kernels::FileAnalysis& analysis) {
                task.post([deliver, analysis] { deliver(analysis); });
            }));
        }
        return {};
    });
}

const kernels::FileAnalysis* LanguageLink::analysisOf(const Path& path) const
{
    const auto found = m_analyses.find(path);
    return found != m_analyses.end() ? &found->second : nullptr;
}

Problems LanguageLink::diagnostics() const
{
    Problems all;
    for (const auto& [path, analysis] : m_analyses) {
        for (const Problem& each : analysis.diagnostics) {
            all.push_back({each.severity, Text::tr("%1 (clangd)", each.message), each.location});
        }
    }
    return all;
}

} // namespace ks
