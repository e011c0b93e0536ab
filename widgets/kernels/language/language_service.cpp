#include "widgets/kernels/language/language_service.h"

#include <condition_variable>
#include <mutex>

namespace ks {

struct LanguageService::Queue {
    std::mutex mutex;
    std::condition_variable_any filled;
    std::vector<Work> work;
};

LanguageService::LanguageService()
{
    setProgram({});
}

void LanguageService::setProgram(const std::string& wish)
{
    const std::string name = wish.empty() ? qEnvironmentVariable("KERNELSCOPE_CLANGD").toStdString() : wish;
    m_serving.cancel();
    m_deaths.clear();
    m_program = name == none ? std::nullopt : kernels::findClangd(name);
    m_apology.reset();
    if (!m_program && name != none) {
        m_apology = name.empty() ? Text::tr("For errors as you type, hover and go to definition, install clangd.")
                                 : Text::tr("%1 is not found, so the editor does without clangd.", name);
    }
    emit reset();
}

void LanguageService::submit(Work work)
{
    if (!m_program) {
        return;
    }
    if (!m_serving.isRunning()) {
        m_queue = std::make_shared<Queue>();
        m_serving.start(
            [program = *m_program, queue = m_queue](const JobTask& task) { return serve(program, *queue, task); },
            [this](const Error& error) { takeEnd(error); });
    }
    const std::scoped_lock lock(m_queue->mutex);
    m_queue->work.push_back(std::move(work));
    m_queue->filled.notify_one();
}

Error LanguageService::serve(const Path& program, Queue& queue, const JobTask& task)
{
    using Clock = std::chrono::steady_clock;
    // After an edit of a header, a second set of diagnostics may follow the first unannounced.
    constexpr std::chrono::seconds lingering{5};
    auto server = kernels::LanguageServer::start(program, task);
    Result<> alive = server.map([](const auto&) {});
    for (auto lastHeard = Clock::now(); alive && !task.stopped();) {
        std::unique_lock lock(queue.mutex);
        if (!(*server)->isBusy() && Clock::now() > lastHeard + lingering) {
            queue.filled.wait(lock, task.stop, [&] { return !queue.work.empty(); });
        }
        const std::vector<Work> due = std::exchange(queue.work, {});
        lock.unlock();
        for (const Work& work : due) {
            alive = alive.and_then([&] { return work(**server, task); });
        }
        const auto received =
            alive.and_then([&] { return (*server)->receive(Clock::now() + std::chrono::milliseconds(1), task); });
        alive = received.map([](bool) {});
        if (!due.empty() || received == true) {
            lastHeard = Clock::now();
        }
    }
    return alive ? cancelled().value() : alive.error();
}

void LanguageService::takeEnd(const Error& error)
{
    constexpr std::size_t mostRestartsEachMinute = 3;
    const auto now = std::chrono::steady_clock::now();
    std::erase_if(m_deaths, [&](const auto& death) { return now - death > std::chrono::minutes(1); });
    m_deaths.push_back(now);
    if (m_deaths.size() > mostRestartsEachMinute) {
        m_program.reset();
        m_apology = Text::tr("clangd keeps failing, so the editor does without it: %1", error.text());
    }
    emit reset();
}

} // namespace ks
