#include "core/kernels/tuning/tuner.h"

#include "core/base/barrier.h"
#include "core/base/thread_group.h"
#include "core/kernels/tuning/active_workers.h"
#include "core/kernels/tuning/search.h"
#include "core/kernels/tuning/tuning_file.h"

#include <algorithm>
#include <cmath>
#include <mutex>

// Builds are slow and can run in parallel, but a timing needs its device to itself. So the tuner has one thread for
// each worker process, and they go through rounds together. A round has two phases, with a barrier after each:
//
// 1. Verify. Each thread takes configurations from the search, and builds, launches and checks them, for about two
//    seconds. A failure is recorded at once; what has passed is kept for the next phase.
// 2. Time. Each thread takes the lease on its device, and times what it has kept. Others on that device wait.
//
// The second barrier starts the next round, or ends the search if no thread found work in this one. One mutex guards
// the search, the results and their file. The first error makes `next` hand out nothing more, which ends the rounds.
// A worker that a busy device refuses leaves the rounds, and hands its configurations back for the others to try.
// Afterwards the first worker alone times the finalists side by side.

namespace ks::kernels {
namespace {

using Clock = std::chrono::steady_clock;

class Tuner {
public:
    Tuner(const TunerSetup& setup, Tuning& tuning, const Task& task)
        : m_planner(setup.planner)
        , m_request(setup.request)
        , m_observer(setup.observer)
        , m_space(setup.space)
        , m_tuning(tuning)
        , m_task(task)
        , m_guided(m_request.mostTrials || m_request.mostTime)
        , m_search(m_guided ? guidedSearch(m_space.lattice(), m_request.seed)
                            : fullSearch(m_space.lattice(), m_space.pointsOfOneBuild()))
    {
    }

    Result<> run(TrialRunner& runner, std::span<const PoolWorker> pool)
    {
        KS_CHECK(resume());
        const bool searching = m_started < total();
        if (searching || !hasFinalists()) {
            m_tuning.finalists.clear();
            m_task.report({Text::tr("Running the untuned launch")});
            KS_SET(m_reference, runner.takeReference(m_space.untuned()));
            for (const Text& warning : m_reference.warnings) {
                m_tuning.problems.push_back({Severity::Warning, warning, {m_tuning.launch}});
            }
            KS_CHECK(runner.perturb(m_space.untuned(), m_reference, m_tuning.inputs));
            KS_CHECK(save());
            if (searching) {
                KS_CHECK(searchWith(runner, pool.first(std::min(pool.size(), total() - m_started))));
            }
            KS_SET(m_tuning.finalists, runner.timeFinalists(chooseFinalists(), m_reference));
            m_tuning.cautions.drifted = m_tuning.cautions.drifted || runner.hasDrifted();
        }
        m_tuning.finished = std::ranges::none_of(m_tuning.trials, &Trial::deviceWasBusy);
        return save();
    }

private:
    std::uint64_t total() const { return std::min(m_space.size(), m_request.mostTrials.value_or(UINT64_MAX)); }

    Result<> save()
    {
        if (!m_journal) {
            return {};
        }
        return m_journal->rewrite(m_tuning);
    }

    Result<> resume()
    {
        if (auto journal = TuningJournal::open(m_request.results, m_tuning, m_request.shard)) {
            m_journal = std::move(*journal);
        } else if (m_request.results.empty()) {
            m_tuning.problems.push_back(
                {Severity::Warning, Text::tr("the results are not being saved: %1", journal.error().text())});
        } else {
            return Failure(journal.error());
        }
        m_untunedIsDue = m_space.allowsUntuned();
        std::set<Configuration> seen;
        for (Trial& trial : std::exchange(m_tuning.trials, {})) {
            if (trial.isUndecided()) {
                continue;
            }
            const bool untuned = m_space.allowsUntuned() && trial.configuration == m_space.untuned();
            if ((untuned || m_space.find(trial.configuration)) && seen.insert(trial.configuration).second) {
                if (untuned) {
                    m_untunedIsDue = false;
                }
                learn(m_tuning.trials.emplace_back(std::move(trial)));
            } else {
                m_tuning.setAside.push_back(std::move(trial));
            }
        }
        m_started = m_tuning.trials.size();
        reportProgress();
        if (m_observer.started) {
            m_observer.started(m_tuning);
        }
        return {};
    }

    void learn(const Trial& trial)
    {
        const bool ok = trial.status == TrialStatus::Ok;
        if (const auto point = m_space.find(trial.configuration)) {
            m_search->learn(*point, ok ? std::optional(trial.score) : std::nullopt);
        }
        if (ok) {
            m_fastestNs = std::min(m_fastestNs, trial.score);
        }
    }

    void reportProgress() const { m_task.report({Text::tr("Tuning"), m_tuning.trials.size(), total()}); }

    /// The five fastest, and the untuned launch.
    std::vector<Trial*> chooseFinalists()
    {
        constexpr std::size_t fastest = 5;
        std::vector<Trial*> passed;
        for (Trial& trial : m_tuning.trials) {
            if (trial.status == TrialStatus::Ok) {
                passed.push_back(&trial);
            }
        }
        std::ranges::stable_sort(passed, {}, &Trial::score);
        std::vector<Trial*> chosen;
        for (Trial* trial : passed) {
            if (trial->configuration == m_space.untuned() || (chosen.size() < fastest && !trial->dropped)) {
                chosen.push_back(trial);
            }
        }
        return chosen;
    }

    /// Whether the saved finalists are still the ones that would be chosen.
    bool hasFinalists()
    {
        const std::vector<Trial*> chosen = chooseFinalists();
        if (chosen.size() < 2) {
            return m_tuning.finalists.empty();
        }
        return std::ranges::is_permutation(
            chosen, m_tuning.finalists, {}, &Trial::configuration, &Finalist::configuration);
    }

    std::optional<Lattice::Point> nextPoint(std::size_t worker)
    {
        std::optional<Lattice::Point> point = m_search->next(worker);
        // The search may have set points aside for a worker that is gone.
        for (const std::size_t gone : m_active->thoseWhoLeft()) {
            if (!point) {
                point = m_search->next(gone);
            }
        }
        return point;
    }

    void handBack(Configuration configuration)
    {
        const std::scoped_lock lock(m_mutex);
        m_handedBack.insert(std::move(configuration));
        m_roundHadWork = true;
    }

    std::optional<Configuration> next(std::size_t worker)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_outcome && !m_handedBack.empty()) {
            m_roundHadWork = true;
            return std::move(m_handedBack.extract(m_handedBack.begin()).value());
        }
        const bool late = m_request.mostTime && m_started > 0 && Clock::now() > m_start + *m_request.mostTime;
        if (!m_outcome || late || m_started >= total()) {
            return std::nullopt;
        }
        std::optional<Configuration> configuration;
        if (std::exchange(m_untunedIsDue, false)) {
            configuration = m_space.untuned();
        }
        while (!configuration) {
            const auto point = nextPoint(worker);
            if (!point) {
                return std::nullopt;
            }
            // The untuned launch was handed out first.
            if (Configuration found = m_space.at(*point); found != m_space.untuned()) {
                configuration = std::move(found);
            }
        }
        ++m_started;
        m_roundHadWork = true;
        return configuration;
    }

    void record(Result<Trial> trial)
    {
        const std::scoped_lock lock(m_mutex);
        if (!trial) {
            keepFirstError(Failure(trial.error()));
            return;
        }
        if (m_journal) {
            keepFirstError(m_journal->append(*trial));
        }
        learn(m_tuning.trials.emplace_back(std::move(*trial)));
        reportProgress();
        if (m_observer.tried) {
            m_observer.tried(m_tuning.trials.back());
        }
    }

    void keepFirstError(Result<> outcome)
    {
        if (m_outcome) {
            m_outcome = std::move(outcome);
        }
    }

    /// Returns those that are not settled yet: the ones that passed, and the ones that timed out.
    std::vector<Trial> verifySome(TrialRunner& runner, std::size_t worker)
    {
        // A guided search chooses by the results so far, so it times after a few. A full search may verify as many as
        // the worker keeps built, since they are timed afterwards without another build.
        const std::size_t most = m_guided ? 3 : keptPrograms;
        std::vector<Trial> open;
        for (std::size_t count = 0; count < most && (count == 0 || Clock::now() < m_roundEnd); ++count) {
            const auto configuration = next(worker);
            if (!configuration) {
                break;
            }
            auto trial = runner.verify(*configuration, m_reference);
            if (runner.hasLeft()) {
                handBack(*configuration);
                break;
            }
            if (!trial || (trial->status != TrialStatus::Ok && trial->status != TrialStatus::Timeout)) {
                record(std::move(trial));
                continue;
            }
            const std::scoped_lock lock(m_mutex);
            if (trial->status == TrialStatus::Timeout) {
                ++m_timeouts;
            }
            if (trial->score > 0) {
                m_fastestNs = std::min(m_fastestNs, trial->score);
            }
            open.push_back(std::move(*trial));
        }
        return open;
    }

    double fastestNs()
    {
        const std::scoped_lock lock(m_mutex);
        return m_fastestNs;
    }

    Result<Trial> settleAlone(TrialRunner& runner, Trial trial)
    {
        // One kernel that hangs can hold up the others on its device, so after several timeouts each is tried alone.
        if (trial.status == TrialStatus::Timeout && m_timeouts > 1) {
            KS_SET(trial, runner.verify(trial.configuration, m_reference));
        }
        if (trial.status != TrialStatus::Ok) {
            return trial;
        }
        // The margins are wide because the verifying launch shared the machine with other workers.
        constexpr double hopelessFactor = 20;
        constexpr double worthSavingNs = 20e6;
        if (trial.score > std::max(hopelessFactor * fastestNs(), worthSavingNs)
            && trial.configuration != m_space.untuned()) {
            trial.dropped = true;
            trial.samplesNs = {static_cast<std::uint64_t>(trial.score)};
            return trial;
        }
        return runner.time(std::move(trial), m_reference, m_request.samples);
    }

    void settleAll(TrialRunner& runner, const std::vector<Trial>& open)
    {
        for (const Trial& trial : open) {
            Result<Trial> settled = runner.hasLeft() ? trial : settleAlone(runner, trial);
            if (runner.hasLeft()) {
                handBack(trial.configuration);
            } else {
                record(std::move(settled));
            }
        }
        const std::scoped_lock lock(m_mutex);
        m_tuning.cautions.drifted = m_tuning.cautions.drifted || runner.hasDrifted();
    }

    void startRound()
    {
        m_searchGoesOn = std::exchange(m_roundHadWork, false);
        m_timeouts = 0;
        m_roundEnd = Clock::now() + std::chrono::seconds(2);
    }

    Result<> searchWith(TrialRunner& first, std::span<const PoolWorker> pool)
    {
        const std::size_t workers = pool.size();
        Barrier verified(workers);
        Barrier timed(workers, [this]() noexcept { startRound(); });
        std::vector<std::mutex> leases(std::ranges::max(pool, {}, &PoolWorker::lease).lease + 1);
        const auto leaveRounds = [&] {
            verified.arriveAndDrop();
            timed.arriveAndDrop();
        };
        ThreadGroup group;
        // After an exception a thread still comes to both barriers, or the others would wait for it for ever.
        const auto work = [&](TrialRunner& runner, std::size_t worker) {
            group.runHere([&] { runner.setMayLeave([this, worker] { return m_active->leave(worker); }); });
            while (m_searchGoesOn) {
                std::vector<Trial> open;
                if (!group.failed() && !runner.hasLeft()) {
                    group.runHere([&] { open = verifySome(runner, worker); });
                }
                verified.arriveAndWait();
                if (!open.empty()) {
                    const std::scoped_lock alone(leases[pool[worker].lease]);
                    group.runHere([&] { settleAll(runner, open); });
                    group.runHere([&] { runner.endTurn(); });
                }
                timed.arriveAndWait();
            }
            runner.setMayLeave({});
        };
        m_active.emplace(pool);
        startRound();
        std::size_t unstarted = 0;
        for (std::size_t worker = 1; worker < workers; ++worker) {
            const bool started = group.start([&, worker] {
                std::optional<TrialRunner> runner;
                group.runHere([&] {
                    DeviceOptions device = pool[worker].device;
                    device.clock = m_tuning.cautions.clock;
                    runner.emplace(m_planner, std::move(device), m_task);
                });
                if (runner) {
                    work(*runner, worker);
                } else {
                    leaveRounds();
                }
            });
            if (!started) {
                group.runHere([&] { unstarted += m_active->leave(worker) ? 1 : 0; });
                leaveRounds();
            }
        }
        work(first, 0);
        group.finish();
        if (const std::size_t refused = m_active->thoseWhoLeft().size() - unstarted; refused > 0) {
            m_tuning.problems.push_back({Severity::Note,
                Text::tr("the device was busy or full for %1 of %2 workers, so the rest went on without them", refused,
                    workers)});
        }
        return m_outcome;
    }

    const LaunchPlanner& m_planner;
    const TuneRequest& m_request;
    const TuningObserver& m_observer;
    const TuningSpace& m_space;
    Tuning& m_tuning;
    const Task& m_task;
    bool m_guided;
    std::unique_ptr<Search> m_search;
    std::optional<TuningJournal> m_journal;
    Reference m_reference;
    os::Deadline m_start = Clock::now();
    std::optional<ActiveWorkers> m_active;

    /// While the threads run, it guards what follows, and the search, the journal and the tuning. `startRound` needs no
    /// lock, as every thread then waits at the barrier.
    std::mutex m_mutex;
    Result<> m_outcome;
    std::uint64_t m_started = 0;
    bool m_untunedIsDue = false;
    std::set<Configuration> m_handedBack;
    double m_fastestNs = HUGE_VAL;
    bool m_roundHadWork = true;
    bool m_searchGoesOn = true;
    std::size_t m_timeouts = 0;
    os::Deadline m_roundEnd;
};

} // namespace

Result<> runTuner(const TunerSetup& setup, TrialRunner& firstRunner, Tuning& tuning, const Task& task)
{
    return Tuner(setup, tuning, task).run(firstRunner, setup.pool);
}

} // namespace ks::kernels
