#pragma once

#include "core/kernels/language/language_server.h"
#include "widgets/common/job.h"

namespace ks {

/// The window's one clangd, on a thread of its own. It starts with the first work, and again if it dies.
class LanguageService : public QObject {
    Q_OBJECT

public:
    /// It runs on the service's thread. `task.post` leads back to the window's.
    using Work = std::function<Result<>(kernels::LanguageServer& server, const JobTask& task)>;

    /// As the value of the setting or of KERNELSCOPE_CLANGD, it switches the service off.
    static constexpr std::string_view none = "none";

    LanguageService();

    /// Empty for the one that the environment names, or else the one on the search path.
    void setProgram(const std::string& wish);
    bool isAvailable() const { return m_program.has_value(); }
    /// Why there is no clangd. It is given once, and not if the user has switched it off.
    std::optional<Text> takeApology() { return std::exchange(m_apology, std::nullopt); }
    /// Work that has not begun when clangd dies is dropped.
    void submit(Work work);

signals:
    /// Whatever clangd knew is gone, and it may be gone itself.
    void reset();

private:
    struct Queue;

    static Error serve(const Path& program, Queue& queue, const JobTask& task);
    void takeEnd(const Error& error);

    std::optional<Path> m_program;
    std::optional<Text> m_apology;
    std::shared_ptr<Queue> m_queue;
    /// It serves for as long as the window lives, so it is not among the running jobs.
    Job m_serving;
    std::vector<std::chrono::steady_clock::time_point> m_deaths;
};

} // namespace ks
