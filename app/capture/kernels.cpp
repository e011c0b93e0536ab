#include "app/capture/kernels.h"

#include "core/base/strings.h"

#include <utility>

namespace ks::layer {
namespace {

/// Past this, shapes are forgotten and written again, so that a program whose sizes never repeat does not fill memory.
constexpr std::size_t mostRemembered = 20'000;

} // namespace

Kernels::LaunchKind Kernels::kindOf(const State& state)
{
    return {state.origin.identity, state.shape.kernel, state.shape.global, state.shape.local};
}

Kernels::State Kernels::describe(cl_kernel kernel, const KernelOrigin& origin)
{
    State state{.origin = origin,
        .shape = {.build = origin.build, .kernel = askText(driver.clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME)}};
    state.sizeRule = runtime::ruleFor(m_control.settings.sizeRules, state.shape.kernel, origin.sources);
    state.launches = &m_launchCounts[state.shape.kernel];
    state.arguments.resize(ask<cl_uint>(driver.clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS));
    return state;
}

Kernels::State& Kernels::stateOf(cl_kernel kernel)
{
    if (const auto found = m_kernels.find(kernel); found != m_kernels.end()) {
        return found->second;
    }
    // The kernel was made before a fork, so only the parent knows its program.
    return m_kernels.emplace(kernel, describe(kernel, {})).first->second;
}

void Kernels::add(cl_kernel kernel, const KernelOrigin& origin)
{
    const std::scoped_lock lock(m_mutex);
    m_kernels[kernel] = describe(kernel, origin);
}

void Kernels::clone(cl_kernel copy, cl_kernel original)
{
    const std::scoped_lock lock(m_mutex);
    m_kernels[copy] = stateOf(original);
}

void Kernels::forget(cl_kernel kernel)
{
    const std::scoped_lock lock(m_mutex);
    m_kernels.erase(kernel);
}

void Kernels::setArgument(
    cl_kernel kernel, cl_uint index, GivenArgument::Kind kind, std::size_t size, const void* value)
{
    const std::scoped_lock lock(m_mutex);
    std::vector<GivenArgument>& arguments = stateOf(kernel).arguments;
    if (index >= arguments.size()) {
        return;
    }
    GivenArgument& argument = arguments[index];
    argument.kind = kind;
    argument.size = size;
    if (value) {
        argument.bytes.assign(static_cast<const char*>(value), size);
    } else {
        argument.bytes.clear();
    }
}

void Kernels::setPointer(cl_kernel kernel, cl_uint index, const void* pointer)
{
    // A null pointer is saved as a null buffer is.
    const auto kind = pointer ? GivenArgument::Kind::Pointer : GivenArgument::Kind::Bytes;
    setArgument(kernel, index, kind, sizeof(pointer), static_cast<const void*>(&pointer));
}

void Kernels::setReachesSharedMemory(cl_kernel kernel)
{
    const std::scoped_lock lock(m_mutex);
    stateOf(kernel).reachesSharedMemory = true;
}

void Kernels::takeSizes(State& state, const LaunchSizes& sizes)
{
    runtime::LaunchShape& shape = state.shape;
    if (std::ranges::equal(shape.global, sizes.global) && std::ranges::equal(shape.local, sizes.local)
        && std::ranges::equal(shape.offset, sizes.offset)) {
        return;
    }
    shape.global.assign(sizes.global.begin(), sizes.global.end());
    shape.local.assign(sizes.local.begin(), sizes.local.end());
    shape.offset.assign(sizes.offset.begin(), sizes.offset.end());
    if (m_shapes.size() == mostRemembered) {
        m_shapes.clear();
    }
    const auto [known, isNew] = m_shapes.try_emplace(shape);
    if (isNew) {
        known->second = m_journal.add(shape);
    }
    state.shapeId = known->second;
    state.kindChecked = false;
}

bool Kernels::isFirstOfItsKind(State& state)
{
    // Most launches repeat their kernel's last sizes, and are spared the search of the set.
    if (state.kindChecked) {
        return false;
    }
    state.kindChecked = true;
    if (m_savedKinds.size() == mostRemembered) {
        m_savedKinds.clear();
    }
    return m_savedKinds.insert(kindOf(state)).second;
}

void Kernels::forgetKind(State& state)
{
    state.kindChecked = false;
    m_savedKinds.erase(kindOf(state));
}

bool Kernels::shouldSave(State& state, std::uint64_t index)
{
    const runtime::LayerSettings& settings = m_control.settings;
    // A launch of no work-items does nothing, so there is nothing to replay.
    if (settings.budgetBytes == 0 || std::ranges::count(state.shape.global, 0) > 0) {
        return false;
    }
    bool chosenByIndex = false;
    bool savesEachKind = settings.chosen.empty();
    for (const runtime::LaunchChoice& choice : settings.chosen) {
        if (choice.kernel != state.shape.kernel) {
            continue;
        }
        if (!choice.index) {
            savesEachKind = true;
        } else if (*choice.index == index) {
            chosenByIndex = true;
        }
    }
    if (savesEachKind && isFirstOfItsKind(state)) {
        return true;
    }
    return chosenByIndex;
}

Result<std::optional<runtime::LaunchSize>> Kernels::resized(cl_kernel kernel, const LaunchSizes& sizes)
{
    if (m_control.settings.sizeRules.empty()) {
        return std::nullopt;
    }
    const std::scoped_lock lock(m_mutex);
    const State& state = stateOf(kernel);
    if (!state.sizeRule) {
        return std::nullopt;
    }
    const runtime::LaunchSize own{.global = {sizes.global.begin(), sizes.global.end()},
        .local = {sizes.local.begin(), sizes.local.end()},
        .offset = {sizes.offset.begin(), sizes.offset.end()}};
    auto size = runtime::applyRule(*state.sizeRule, own);
    if (!size && m_unsized.insert(state.shape.kernel).second) {
        m_journal.add(runtime::LayerWarning{
            Text::tr("a launch of %1 with the global size %2 was failed, as it has no new size: %3", state.shape.kernel,
                joined(own.global, " x "), size.error().message)});
    }
    return size;
}

Attempt Kernels::attemptOf(cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes)
{
    Attempt attempt{.queue = queue,
        .kernel = kernel,
        .shape = {.global = {sizes.global.begin(), sizes.global.end()},
            .local = {sizes.local.begin(), sizes.local.end()},
            .offset = {sizes.offset.begin(), sizes.offset.end()}}};
    if (kernel) {
        const std::scoped_lock lock(m_mutex);
        const State& state = stateOf(kernel);
        attempt.program = state.origin.identity;
        attempt.shape.build = state.shape.build;
        attempt.shape.kernel = state.shape.kernel;
        attempt.arguments = state.arguments;
    }
    return attempt;
}

Kernels::Noted Kernels::noteLaunch(cl_kernel kernel, const LaunchSizes& sizes)
{
    const std::scoped_lock lock(m_mutex);
    State& state = stateOf(kernel);
    takeSizes(state, sizes);
    Noted noted{m_journal.add(runtime::LaunchBegun{state.shapeId, nowNs()})};
    const std::uint64_t index = (*state.launches)++;
    m_control.ledger->launches.fetch_add(1, std::memory_order_relaxed);
    if (!shouldSave(state, index)) {
        return noted;
    }
    if (!state.origin.hasSource) {
        noted.arguments = badInput(Text::tr("its program came as a binary. If that is from a cache, refuse binaries "
                                            "(--refuse-binaries), or empty the cache."));
    } else if (state.reachesSharedMemory) {
        noted.arguments = badInput(Text::tr("it may follow pointers to memory that is not among its arguments"));
    } else {
        noted.arguments = state.arguments;
    }
    return noted;
}

void Kernels::takeBack(cl_kernel kernel, const Noted& noted)
{
    const std::scoped_lock lock(m_mutex);
    State& state = stateOf(kernel);
    --*state.launches;
    if (noted.arguments) {
        forgetKind(state);
    }
}

void Kernels::saveNextInstead(cl_kernel kernel)
{
    const std::scoped_lock lock(m_mutex);
    forgetKind(stateOf(kernel));
}

} // namespace ks::layer
