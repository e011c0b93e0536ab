#include "core/kernels/tuning/tuner.h"

#include "core/base/thread_group.h"
#include "core/kernels/tuning/search.h"
#include "core/kernels/tuning/trial_runner.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_warnings.h"
#include "core/kernels/tuning/worker_pool.h"

#include <algorithm>
#include <barrier>
#include <cmath>
#include <mutex>

namespace ks::kernels {
namespace {

using Clock = std::chrono::steady_clock;

/// Works in rounds. All workers build and verify at once; then each in turn times what has passed, while the others
/// on its device rest.
class Tuner {
public:
    Tuner(const LaunchPlanner& planner, const TuneOptions& options, const TuningSpace& space, Tuning& tuning,
        const Task& task)
        : m_planner(planner)
        , m_options(options)
        , m_space(space)
        , m_tuning(tuning)
        , m_task(task)
        , m_guided(options.mostTrials || options.mostTime)
        , m_search(m_guided ? guidedSearch(space.lattice(), options.seed)
                            : fullSearch(space.lattice(), space.pointsOfOneBuild()))
    {
    }

    /// `runner` is the crew's first.
    Result<> run(TrialRunner& runner, std::span<const PoolWorker> pool)
    {
        KS_CHECK(resume());
        const bool searching = m_started < total();
        if (searching || !hasFinalists()) {
            m_tuning.finalists.clear();
            m_task.report({Text::tr("Running the untuned launch")});
            KS_SET(m_reference, runner.takeReference(m_space.untuned()));
            for (const Text& caution : m_reference.cautions) {
                m_tuning.problems.push_back({Severity::Warning, caution, {m_tuning.launch}});
            }
            KS_CHECK(runner.perturb(m_space.untuned(), m_reference, m_tuning.inputs));
            KS_CHECK(save());
            KS_CHECK(
                searching ? searchWith(runner, pool.first(std::min(pool.size(), total() - m_started))) : Result<>());
            KS_SET(m_tuning.finalists, runner.contest(contenders(), m_reference));
        }
        m_tuning.finished = true;
        return save();
    }

private:
    std::uint64_t total() const { return std::min(m_space.size(), m_options.mostTrials.value_or(UINT64_MAX)); }

    Result<> save() { return m_journal ? m_journal->rewrite(m_tuning) : Result<>(); }

    Result<> resume()
    {
        if (auto journal = TuningJournal::open(m_options.file, m_tuning, m_options.shard)) {
            m_journal = std::move(*journal);
        } else if (m_options.file.empty()) {
            m_tuning.problems.push_back(
                {Severity::Warning, Text::tr("the results are not being saved: %1", journal.error().text())});
        } else {
            return Failure(journal.error());
        }
        m_untunedIsDue = m_space.allowsUntuned();
        std::set<Configuration> seen;
        for (Trial& trial : std::exchange(m_tuning.trials, {})) {
            if (trial.killed) {
                continue;
            }
            const bool untuned = m_space.allowsUntuned() && trial.configuration == m_space.untuned();
            if ((untuned || m_space.find(trial.configuration)) && seen.insert(trial.configuration).second) {
                m_untunedIsDue = m_untunedIsDue && !untuned;
                learn(m_tuning.trials.emplace_back(std::move(trial)));
            } else {
                m_tuning.setAside.push_back(std::move(trial));
            }
        }
        m_started = m_tuning.trials.size();
        announce();
        return {};
    }

    void learn(const Trial& trial)
    {
        const bool ok = trial.status == TrialStatus::Ok;
        if (const auto point = m_space.find(trial.configuration)) {
            m_search->learn(*point, ok ? std::optional(trial.score) : std::nullopt);
        }
        m_fastestNs = ok ? std::min(m_fastestNs, trial.score) : m_fastestNs;
    }

    void announce() const
    {
        m_task.report({Text::tr("Tuning"), m_tuning.trials.size(), total()});
        if (m_options.onChange) {
            m_options.onChange(m_tuning);
        }
    }

    /// The five fastest, and the untuned launch.
    std::vector<Trial*> contenders()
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

    bool hasFinalists()
    {
        const std::vector<Trial*> chosen = contenders();
        return chosen.size() < 2 ? m_tuning.finalists.empty()
                                 : std::ranges::is_permutation(
                                       chosen, m_tuning.finalists, {}, &Trial::configuration, &Finalist::configuration);
    }

    std::optional<Configuration> next(std::size_t worker)
    {
        const std::scoped_lock lock(m_mutex);
        const bool late = m_options.mostTime && m_started > 0 && Clock::now() > m_start + *m_options.mostTime;
        if (!m_outcome || late || m_started >= total()) {
            return std::nullopt;
        }
        std::optional<Configuration> configuration;
        if (std::exchange(m_untunedIsDue, false)) {
            configuration = m_space.untuned();
        }
        while (!configuration) {
            const auto point = m_search->next(worker);
            if (!point) {
                return std::nullopt;
            }
            configuration = m_space.at(*point) != m_space.untuned() ? std::optional(m_space.at(*point)) : std::nullopt;
        }
        ++m_started;
        m_roundHadWork = true;
        return configuration;
    }

    void record(Result<Trial> trial)
    {
        const std::scoped_lock lock(m_mutex);
        Result<> saved =
            trial.and_then([this](const Trial& made) { return m_journal ? m_journal->append(made) : Result<>(); });
        if (m_outcome) {
            m_outcome = std::move(saved);
        }
        if (trial) {
            learn(m_tuning.trials.emplace_back(std::move(*trial)));
            announce();
        }
    }

    /// Returns those that are not settled yet: the ones that passed, and the ones that timed out.
    std::vector<Trial> verifySome(TrialRunner& runner, std::size_t worker)
    {
        // A guided search needs results soon. A full one only must not outrun the builds that a worker keeps.
        const std::size_t most = m_guided ? 3 : keptPrograms;
        std::vector<Trial> open;
        for (std::size_t count = 0; count < most && (count == 0 || Clock::now() < m_roundEnd); ++count) {
            const auto configuration = next(worker);
            if (!configuration) {
                break;
            }
            auto trial = runner.verify(*configuration, m_reference);
            if (!trial || (trial->status != TrialStatus::Ok && trial->status != TrialStatus::Timeout)) {
                record(std::move(trial));
                continue;
            }
            const std::scoped_lock lock(m_mutex);
            m_timeouts += trial->status == TrialStatus::Timeout ? 1 : 0;
            m_fastestNs = trial->score > 0 ? std::min(m_fastestNs, trial->score) : m_fastestNs;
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
        // One kernel that hangs can hold up the others on its device.
        if (trial.status == TrialStatus::Timeout && m_timeouts > 1) {
            KS_SET(trial, runner.verify(trial.configuration, m_reference));
        }
        if (trial.status != TrialStatus::Ok) {
            return trial;
        }
        // The margins are wide because that launch shared the machine.
        constexpr double hopelessFactor = 20;
        constexpr double worthSavingNs = 20e6;
        if (trial.score > std::max(hopelessFactor * fastestNs(), worthSavingNs)
            && trial.configuration != m_space.untuned()) {
            trial.dropped = true;
            trial.samplesNs = {static_cast<std::uint64_t>(trial.score)};
            return trial;
        }
        return runner.time(std::move(trial), m_reference, m_options.samples);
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
        std::barrier verified(static_cast<std::ptrdiff_t>(workers));
        std::barrier timed(static_cast<std::ptrdiff_t>(workers), [this]() noexcept { startRound(); });
        std::vector<std::mutex> benches(std::ranges::max(pool, {}, &PoolWorker::bench).bench + 1);
        const auto leaveRounds = [&] {
            verified.arrive_and_drop();
            timed.arrive_and_drop();
        };
        ThreadGroup group;
        // After an exception a thread still comes to both barriers, or the others would wait for it for ever.
        const auto work = [&](TrialRunner& runner, std::size_t worker) {
            while (m_searchGoesOn) {
                std::vector<Trial> open;
                group.runHere([&] { open = group.failed() ? std::vector<Trial>() : verifySome(runner, worker); });
                verified.arrive_and_wait();
                group.runHere([&] {
                    for (const std::scoped_lock alone(benches[pool[worker].bench]); Trial& trial : open) {
                        record(settleAlone(runner, std::move(trial)));
                    }
                });
                timed.arrive_and_wait();
            }
        };
        startRound();
        for (std::size_t worker = 1; worker < workers; ++worker) {
            const bool started = group.start([&, worker] {
                std::optional<TrialRunner> runner;
                group.runHere([&] { runner.emplace(m_planner, pool[worker].device, m_task); });
                if (runner) {
                    work(*runner, worker);
                } else {
                    leaveRounds();
                }
            });
            if (!started) {
                leaveRounds();
            }
        }
        work(first, 0);
        group.finish();
        return m_outcome;
    }

    const LaunchPlanner& m_planner;
    const TuneOptions& m_options;
    const TuningSpace& m_space;
    Tuning& m_tuning;
    const Task& m_task;
    bool m_guided;
    std::unique_ptr<Search> m_search;
    std::optional<TuningJournal> m_journal;
    Reference m_reference;
    os::Deadline m_start = Clock::now();

    std::mutex m_mutex;
    Result<> m_outcome;
    std::uint64_t m_started = 0;
    bool m_untunedIsDue = false;
    double m_fastestNs = HUGE_VAL;
    bool m_roundHadWork = true;
    bool m_searchGoesOn = true;
    std::size_t m_timeouts = 0;
    os::Deadline m_roundEnd;
};

} // namespace

Result<Tuning> tuneLaunch(const LaunchPlanner& planner, const TuneOptions& options, const Task& task)
{
    const LaunchFile& launch = planner.file();
    KS_TRY(planned, planner.plan());
    task.report({Text::tr("Starting the device")});
    TrialRunner runner(planner, options.device, task);
    KS_TRY(device, runner.device());
    task.report({Text::tr("Listing the configurations")});
    KS_TRY(space, inFile(TuningSpace::of(planner, device, task), launch.path));

    Tuning tuning{launch.path, launch.kernelNames(), launch.configId, planner.digest(), device.name, device.driver,
        space.untuned(), space.size()};
    tuning.problems = tuningWarnings(planner, planned.plan);
    tuning.inputs = surveyInputs(planned.plan, options.perturbing);
    if (space.lattice().points.empty()) {
        tuning.problems.push_back({Severity::Warning,
            Text::tr("tune: its lists and constraints leave no configuration to try"), {launch.path}});
    }
    space.narrowTo(options.shard);
    KS_TRY(pool,
        planWorkerPool({options.device, options.spread, options.workers}, device, planned.plan, tuning.problems, task));
    const auto done = Tuner(planner, options, space, tuning, task).run(runner, pool);
    if (!done && !task.stopped()) {
        const Error& error = done.error();
        return error.kind == ErrorKind::Device && !tuning.trials.empty() && !tuning.file.empty()
            ? fail(error.kind,
                  Text::tr("%1\nThe results so far are in %2, and the tuning resumes from them.", error.message,
                      tuning.file),
                  error.location)
            : Failure(error);
    }
    return tuning;
}

} // namespace ks::kernels
