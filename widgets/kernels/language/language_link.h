#pragma once

#include "widgets/kernels/language/language_service.h"

#include <QPointer>
#include <QTimer>

namespace ks {

/// Keeps clangd up to date with the files of one kernel page, and holds what it has said of them.
class LanguageLink : public QObject {
    Q_OBJECT

public:
    /// The page's texts as they are now.
    struct Subject {
        kernels::ProgramSpec program;
        kernels::Dialect dialect;
        /// Empty while no source is in sight.
        Path shown;
    };

    LanguageLink(LanguageService& service, std::function<Subject()> subject, QObject* parent);
    ~LanguageLink() override;

    bool isAvailable() const { return m_service && m_service->isAvailable(); }
    /// What was said of earlier texts no longer counts. The new ones are sent soon.
    void textsChanged();
    /// Sends what has changed at once. A file that has been shown stays among those that are analysed.
    void sync();
    /// Null until clangd has read the file's present text.
    const kernels::FileAnalysis* analysisOf(const Path& path) const;
    /// Of all files, each marked as clangd's.
    Problems diagnostics() const;

    /// `answer` is called on the window's thread, unless the texts have changed by then.
    template <class Answer>
    void ask(void (kernels::LanguageServer::*question)(const SourceLocation&, std::function<void(Answer)>),
        const SourceLocation& at, std::type_identity_t<std::function<void(Answer)>> answer)
    {
        sync();
        if (isAvailable()) {
            m_service->submit([=, deliver = guarded<Answer>(std::move(answer))](
                                  kernels::LanguageServer& server, const JobTask& task) {
                (server.*question)(at, [&task, deliver](Answer given) {
                    task.post([deliver, given = std::move(given)] { deliver(given); });
                });
                return Result<>();
            });
        }
    }

signals:
    void analysed(const ks::Path& path);
    /// clangd has started anew, or is done without.
    void wasReset();

private:
    template <class Value>
    std::function<void(const Value&)> guarded(std::function<void(Value)> take)
    {
        return [self = QPointer(this), revision = m_revision, take = std::move(take)](const Value& value) {
            if (self && self->m_revision == revision) {
                take(value);
            }
        };
    }

    QPointer<LanguageService> m_service;
    std::function<Subject()> m_subject;
    std::uint64_t m_revision = 0;
    std::set<Path> m_analysed;
    /// Those that it has opened in clangd. Only the service's thread uses them.
    std::shared_ptr<std::set<Path>> m_opened = std::make_shared<std::set<Path>>();
    std::map<Path, kernels::FileAnalysis> m_analyses;
    QTimer m_pause{this};
};

} // namespace ks
