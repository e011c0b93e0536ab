#include "core/caches/recorded/profile_calls.h"

#include "core/base/strings.h"
#include <algorithm>
#include <deque>
#include <ranges>
#include <set>
#include <unordered_map>

namespace ks::caches {

namespace {

/// A call's input shapes, taken apart.
struct InputShapes {
    struct Size {
        std::uint32_t tensor = 0;
        std::uint32_t dim = 0;
        std::string_view value;
    };

    std::uint32_t call = 0;
    NameId inputs = 0;
    std::vector<Size> sizes;
};

/// The text must outlive the result.
std::vector<InputShapes::Size> sizesIn(std::string_view inputs)
{
    std::vector<InputShapes::Size> sizes;
    for (const std::string_view kernel : split(inputs, '\n')) {
        for (std::uint32_t tensor = 0; const std::string_view shape : split(kernel, ';')) {
            for (std::uint32_t dim = 0; const std::string_view size : split(shape, ',')) {
                sizes.push_back({tensor, dim++, size});
            }
            ++tensor;
        }
    }
    return sizes;
}

/// How far two calls' shapes are apart. One length that changes in several dimensions is one change.
struct ShapeDistance {
    std::size_t changes = SIZE_MAX;
    std::size_t sizes = SIZE_MAX;

    bool hasOtherRanks() const { return sizes == SIZE_MAX; }
    auto operator<=>(const ShapeDistance&) const = default;
};

ShapeDistance distanceBetween(const InputShapes& first, const InputShapes& second)
{
    const auto isSamePlace = [](const InputShapes::Size& one, const InputShapes::Size& other) {
        return one.tensor == other.tensor && one.dim == other.dim && one.value.empty() == other.value.empty();
    };
    if (!std::ranges::equal(first.sizes, second.sizes, isSamePlace)) {
        return {};
    }
    std::vector<std::pair<std::string_view, std::string_view>> changes;
    for (std::size_t index = 0; index < first.sizes.size(); ++index) {
        if (first.sizes[index].value != second.sizes[index].value) {
            changes.emplace_back(first.sizes[index].value, second.sizes[index].value);
        }
    }
    std::ranges::sort(changes);
    return {.changes = changes.size() - std::ranges::unique(changes).size(), .sizes = changes.size()};
}

/// The calls of one API so far. Only those of earlier steps are a measure for a new shape, since the layers of one step
/// differ from each other.
struct ApiHistory {
    std::optional<std::int32_t> firstStep;
    std::optional<std::int32_t> step;
    /// The latest call with each set of shapes.
    std::unordered_map<NameId, std::uint32_t> callWith;
    /// The latest new shapes first.
    std::deque<InputShapes> ofThisStep;
    std::deque<InputShapes> ofEarlierSteps;

    void enter(std::int32_t next)
    {
        firstStep = std::min(next, firstStep.value_or(next));
        if (next > step) {
            step = next;
            std::ranges::move(ofThisStep | std::views::reverse, std::front_inserter(ofEarlierSteps));
            ofEarlierSteps.resize(std::min(ofEarlierSteps.size(), nearestWindow));
            ofThisStep.clear();
        }
    }
};

/// Reads the calls of a timeline or a database in order.
class EventReader {
public:
    explicit EventReader(RecordedProcess& process)
        : m_process(process)
        , m_profiled(*process.profiled)
    {
    }

    void read()
    {
        for (const profiles::OperatorCall& call : m_profiled.calls) {
            if (call.isAclnn) {
                takeAclnn(call);
            } else {
                takeAclop(call);
            }
        }
        for (const std::uint32_t stray : m_profiled.strayPreparations) {
            takeStray(stray);
        }
    }

private:
    const std::string& nameOfEvent(std::uint32_t event) const
    {
        return m_profiled.names[m_profiled.events[event].name];
    }
    double timeOf(std::uint32_t event) const { return static_cast<double>(m_profiled.events[event].duration); }

    NameId inputsOf(const profiles::OperatorCall& call)
    {
        std::string cells;
        for (const std::uint32_t kernel : m_profiled.kernelsOf(call)) {
            cells.append(m_profiled.names[m_profiled.signatureOf(m_profiled.kernels[kernel]).inputs.shapes])
                .append("\n");
        }
        return m_process.names.add(cells);
    }

    void takeAclnn(const profiles::OperatorCall& call)
    {
        const bool isUnserved = call.preparation != noIndex;
        const RecordedCall recorded{.api = m_process.names.add(nameOfEvent(call.event)),
            .inputs = inputsOf(call),
            .file = m_profiled.hostFile,
            .event = isUnserved ? call.preparation : call.event};
        const bool hasInputs = std::ranges::any_of(m_profiled.kernelsOf(call), [this](std::uint32_t kernel) {
            const profiles::TensorCells& inputs = m_profiled.signatureOf(m_profiled.kernels[kernel]).inputs;
            return inputs.shapes != 0 || inputs.types != 0;
        });
        ApiHistory& history = m_histories[recorded.api];
        if (call.step) {
            history.enter(*call.step);
        }
        std::optional<RecordedMiss> miss;
        if (isUnserved) {
            miss = hasInputs ? compareWithEarlier(history, recorded.inputs, call.step) : RecordedMiss();
            miss->timeNs = timeOf(call.preparation);
        }
        const std::uint32_t index = m_process.add(recorded, miss);

        if (hasInputs && history.callWith.insert_or_assign(recorded.inputs, index).second) {
            history.ofThisStep.push_front({index, recorded.inputs, sizesIn(m_process.names[recorded.inputs])});
            history.ofThisStep.resize(std::min(history.ofThisStep.size(), nearestWindow));
        }
    }

    RecordedMiss compareWithEarlier(const ApiHistory& history, NameId inputs, std::optional<std::int32_t> step)
    {
        if (const auto same = history.callWith.find(inputs); same != history.callWith.end()) {
            return {.cause = MissCause::SameShapes, .nearest = same->second};
        }
        // The layers of one step differ from each other, yet each ran in the steps before the recording.
        if (!step || history.firstStep.value_or(*step) >= *step) {
            return {};
        }
        RecordedMiss miss{.cause = MissCause::Shape};
        if (history.ofEarlierSteps.empty()) {
            return miss;
        }

        const InputShapes own{.sizes = sizesIn(m_process.names[inputs])};
        const auto nearest = std::ranges::min_element(
            history.ofEarlierSteps, {}, [&](const InputShapes& each) { return distanceBetween(own, each); });
        const ShapeDistance distance = distanceBetween(own, *nearest);
        m_process.approximate += distance.changes > 1 && history.callWith.size() > nearestWindow ? 1U : 0U;
        miss.nearest = nearest->call;
        if (!distance.hasOtherRanks()) {
            const auto [now, before] = std::ranges::mismatch(
                own.sizes, nearest->sizes, {}, &InputShapes::Size::value, &InputShapes::Size::value);
            miss.change = {.tensor = now->tensor,
                .dim = now->dim,
                .before = m_process.names.add(before->value),
                .now = m_process.names.add(now->value)};
        }
        return miss;
    }

    void takeAclop(const profiles::OperatorCall& call)
    {
        // Conversions are launched around the operator that was asked for.
        const profiles::Kernel* own = nullptr;
        for (const std::uint32_t index : m_profiled.kernelsOf(call)) {
            if (!own || profiles::isConversion(m_profiled.names[m_profiled.signatureOf(*own).type])) {
                own = &m_profiled.kernels[index];
            }
        }
        const NameId type = own ? m_profiled.signatureOf(*own).type : 0;
        RecordedCall recorded{.api = m_process.names.add(type != 0 ? m_profiled.names[type] : nameOfEvent(call.event)),
            .inputs = inputsOf(call),
            .file = m_profiled.hostFile,
            .event = call.event,
            .cache = RecordedCache::Aclop};
        ++*m_process.counts.aclopCalls;
        if (call.preparation == noIndex || m_profiled.events[call.preparation].duration < profiles::leastCompile) {
            m_process.add(recorded, std::nullopt);
            return;
        }
        recorded.event = call.preparation;
        addCompile(recorded, own ? m_profiled.names[own->name] : "");
    }

    void addCompile(const RecordedCall& call, const std::string& kernel)
    {
        const double timeNs = timeOf(call.event);
        CompileCounts& compiles = *m_process.counts.compiles;
        compiles.kernels.push_back({kernel, timeNs, m_process.add(call, RecordedMiss{.timeNs = timeNs})});
        ++compiles.count;
        *compiles.timeNs += timeNs;
    }

    void takeStray(std::uint32_t event)
    {
        RecordedCall call{.file = m_profiled.hostFile, .event = event, .isStray = true};
        if (profiles::roleOfCall(nameOfEvent(event)) == profiles::CallRole::PhaseOne) {
            const auto [plain, inPlace] = profiles::phaseTwoNames(nameOfEvent(event));
            const auto wasCalled = [this](const std::string& api) {
                return m_histories.contains(m_process.names.add(api));
            };
            call.api = m_process.names.add(!wasCalled(plain) && wasCalled(inPlace) ? inPlace : plain);
            m_process.add(call, RecordedMiss{.timeNs = timeOf(event)});
        } else if (m_profiled.events[event].duration >= profiles::leastCompile) {
            call.api = m_process.names.add(nameOfEvent(event));
            call.cache = RecordedCache::Aclop;
            addCompile(call, "");
        }
    }

    RecordedProcess& m_process;
    const profiles::ProfiledProcess& m_profiled;
    std::unordered_map<NameId, ApiHistory> m_histories;
};

/// Adds an API's calls, of which `missed` were misses, as one row for each outcome.
void addTotals(RecordedProcess& process, RecordedCall call, const profiles::ApiTotal& missed)
{
    const std::uint64_t calls = call.count;
    const auto addPart = [&](std::uint64_t count, bool isMiss) {
        call.count = count;
        const double share = static_cast<double>(count) / static_cast<double>(std::max<std::uint64_t>(missed.count, 1));
        if (count > 0) {
            process.add(call,
                isMiss ? std::optional(RecordedMiss{.timeNs = share * static_cast<double>(missed.total)})
                       : std::nullopt);
        }
    };
    const std::uint64_t misses = std::min(calls, missed.count);
    addPart(misses, true);
    addPart(calls - misses, false);
    call.isStray = true;
    addPart(missed.count - misses, true);
}

void readApiTotals(RecordedProcess& process)
{
    const profiles::ProfiledProcess& profiled = *process.profiled;
    std::map<std::string, std::pair<std::uint64_t, profiles::ApiTotal>> callsAndPhaseOne;
    profiles::Nanoseconds longestLookUp = 0;
    for (const profiles::ApiTotal& total : profiled.apiTotals) {
        const profiles::CallRole role = profiles::roleOfCall(total.name);
        if (role == profiles::CallRole::PhaseTwo) {
            callsAndPhaseOne[total.name].first += total.count;
        } else if (role == profiles::CallRole::Aclop) {
            *process.counts.aclopCalls += total.count;
        } else if (role == profiles::CallRole::OpCompile) {
            longestLookUp = std::max(longestLookUp, total.longest);
        }
    }
    for (const profiles::ApiTotal& total : profiled.apiTotals) {
        if (profiles::roleOfCall(total.name) == profiles::CallRole::PhaseOne) {
            const auto [plain, inPlace] = profiles::phaseTwoNames(total.name);
            profiles::ApiTotal& sum =
                callsAndPhaseOne[!callsAndPhaseOne.contains(plain) && callsAndPhaseOne.contains(inPlace) ? inPlace
                                                                                                         : plain]
                    .second;
            sum.count += total.count;
            sum.total += total.total;
        }
    }
    for (const auto& [api, totals] : callsAndPhaseOne) {
        addTotals(
            process, {.count = totals.first, .api = process.names.add(api), .file = profiled.hostFile}, totals.second);
    }

    profiles::ApiTotal compiled;
    if (longestLookUp >= profiles::leastCompile) {
        compiled = {.count = 1, .total = longestLookUp};
        process.counts.compiles = {.count = 1, .timeNs = longestLookUp, .isExact = false};
    }
    addTotals(process,
        {.count = *process.counts.aclopCalls,
            .api = process.names.add("aclop"),
            .file = profiled.hostFile,
            .cache = RecordedCache::Aclop},
        compiled);
}

} // namespace

RecordedProcess recordedProcessOf(const profiles::ProcessPtr& profiled)
{
    RecordedProcess process{
        .rank = profiled->rank, .pid = profiled->pid, .profiled = profiled, .files = profiled->files};
    std::set<std::pair<NameId, profiles::TensorCells>> shapes;
    for (const profiles::Kernel& kernel : profiled->kernels) {
        auto& paths = process.counts.paths ? *process.counts.paths : process.counts.paths.emplace();
        ++paths.at(static_cast<std::size_t>(kernel.path));
        if (const profiles::Signature& signature = profiled->signatureOf(kernel); signature.inputs.types != 0) {
            shapes.emplace(signature.type, signature.inputs);
        }
    }
    process.distinct = shapes.size();
    process.logged.capacity = parseNumber<std::uint64_t>(trimmed(profiled->aclnnCacheLimit));
    if (profiled->hostCalls == profiles::HostCalls::NotRecorded) {
        return process;
    }

    process.counts.aclopCalls = 0;
    process.counts.compiles = {.timeNs = 0};
    if (profiled->hostCalls == profiles::HostCalls::Events) {
        EventReader(process).read();
    } else {
        readApiTotals(process);
    }
    process.countAclnnCalls(true);
    return process;
}

Records recordsOf(const profiles::Profile& profile)
{
    Records records{.profile = profile};
    for (std::size_t index = 0; index < profile.processes.size(); ++index) {
        records.processes.push_back(recordedProcessOf(profile.processes[index]));
        records.processes.back().label = profile.labelOf(index);
    }
    return records;
}

} // namespace ks::caches
