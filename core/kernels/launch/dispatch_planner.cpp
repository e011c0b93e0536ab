#include "core/kernels/launch/dispatch_planner.h"

namespace ks::kernels {
namespace {

template <class T>
Result<T> atKey(const std::string& key, Result<T> result)
{
    if (!result) {
        result.error().message = Text::tr("%1: %2", key, result.error().message);
    }
    return result;
}

Result<armcl::Window> windowOf(const StepSpec& step, const Scope& scope)
{
    armcl::Window window;
    for (std::size_t axis = 0; axis < step.window.size(); ++axis) {
        const Formulas& written = step.window[axis];
        armcl::Dimension& dimension = window.at(axis);
        KS_SET(dimension.start, scope.integer(written[0]));
        KS_SET(dimension.end, scope.integer(written[1]));
        KS_SET(dimension.step, scope.integer(written[2]));
        KS_CHECK(atKey(written[0].key.substr(0, written[0].key.rfind('[')), armcl::checkDimension(dimension, axis)));
    }
    return window;
}

Result<armcl::Window> dispatchedWindow(const StepSpec& step, const armcl::Window& window)
{
    if (step.collapse) {
        return atKey("collapse", armcl::collapsed(window));
    }
    return window;
}

Result<runtime::ValueArgument> valueOf(const ScalarSpec& spec, const Scope& scope)
{
    runtime::ValueArgument value{.type = spec.type};
    for (const Formula& lane : spec.lanes) {
        KS_TRY(bytes, scope.element(lane, spec.type));
        value.bytes += bytes;
    }
    // A vector of three takes the room of four.
    value.bytes.resize(std::bit_ceil(value.bytes.size()));
    return value;
}

Result<runtime::ValueArgument> valueOf(const StructSpec& spec, const Scope& scope)
{
    runtime::ValueArgument value;
    const auto padTo = [&](std::size_t size) { value.bytes.resize((value.bytes.size() + size - 1) / size * size); };
    std::size_t largest = 1;
    for (const ScalarSpec& each : spec.fields) {
        KS_TRY(field, valueOf(each, scope));
        padTo(field.bytes.size());
        value.bytes += field.bytes;
        largest = std::max(largest, field.bytes.size());
    }
    padTo(largest);
    return value;
}

/// Some kernels take a stride apart from its tensor, as the library's GEMM does.
void nameStrides(const armcl::TensorArgument& argument, Scope& scope)
{
    for (const armcl::Part& part : armcl::partsOf(armcl::ArgumentType::Tensor5D)) {
        if (part.kind == armcl::Part::Kind::Stride) {
            scope.names[argument.name + part.suffix] = std::to_string(argument.tensor.stride(part.axis));
        }
    }
}

} // namespace

Result<DispatchPlanner::Resolved> DispatchPlanner::pass(
    const ArgumentSpec& spec, const AliasSpec& memory, const Scope& scope) const
{
    if (!memory.use) {
        std::uint64_t offset = 0;
        if (spec.byteOffset) {
            KS_SET(offset, scope.size(*spec.byteOffset, 0));
        }
        if (const runtime::BufferPlan& buffer = m_plan.buffers[memory.memory];
            offset > 0 && (buffer.image || offset >= buffer.bytes())) {
            return invalid(spec.byteOffset->key, Text::tr("must lie inside a buffer"));
        }
        return runtime::Argument{spec.name, runtime::BufferArgument{memory.memory, offset}};
    }
    armcl::TensorArgument argument{
        .name = spec.name, .buffer = memory.memory, .tensor = *m_tensors[memory.memory], .use = *memory.use};
    KS_CHECK(atKey(spec.key, armcl::checkUse(argument)));
    return argument;
}

Result<DispatchPlanner::Resolved> DispatchPlanner::resolve(const ArgumentSpec& spec, const Scope& scope)
{
    if (const auto* memory = std::get_if<MemorySpec>(&spec.value)) {
        KS_TRY(planned, planMemory(*memory, scope, m_files));
        m_plan.buffers.emplace_back(std::move(planned.buffer)).name = spec.name;
        m_tensors.push_back(planned.tensor);
        const auto* tensor = std::get_if<TensorForm>(&memory->form);
        return pass(spec, {m_tensors.size() - 1, tensor ? std::optional(tensor->use) : std::nullopt}, scope);
    }
    if (const auto* alias = std::get_if<AliasSpec>(&spec.value)) {
        return pass(spec, *alias, scope);
    }
    if (const auto* scalar = std::get_if<ScalarSpec>(&spec.value)) {
        KS_TRY(value, valueOf(*scalar, scope));
        return runtime::Argument{spec.name, value};
    }
    if (const auto* fields = std::get_if<StructSpec>(&spec.value)) {
        KS_TRY(value, valueOf(*fields, scope));
        return runtime::Argument{spec.name, value};
    }
    if (const auto* local = std::get_if<LocalSpec>(&spec.value)) {
        KS_TRY(count, scope.count(local->count, local->type));
        return runtime::Argument{spec.name, runtime::LocalArgument{count * tensor::sizeOf(local->type)}};
    }
    if (const auto* raw = std::get_if<BytesSpec>(&spec.value)) {
        return runtime::Argument{spec.name, runtime::ValueArgument{raw->bytes}};
    }
    return runtime::Argument{spec.name, std::get<runtime::Sampler>(spec.value)};
}

/// Every dispatch numbers its arguments from 0, whereas upstream keeps counting from one slice to the next.
Result<> DispatchPlanner::addDispatch(runtime::Dispatch dispatch, const std::vector<Resolved>& arguments,
    const armcl::Window& slice, const armcl::Window& first)
{
    if (m_plan.dispatches.size() == maxDispatches) {
        return fail(ErrorKind::Limit, Text::tr("a launch is limited to %1 dispatches", maxDispatches));
    }
    std::uint64_t tensors = 0;
    for (const Resolved& each : arguments) {
        if (const auto* tensor = std::get_if<armcl::TensorArgument>(&each)) {
            KS_TRY(parts, armcl::argumentsOf(*tensor, slice, first));
            for (runtime::Argument& part : parts) {
                dispatch.arguments.emplace_back(std::move(part)).tensor = tensors;
            }
            ++tensors;
        } else {
            dispatch.arguments.push_back(std::get<runtime::Argument>(each));
        }
    }
    m_plan.dispatches.push_back(std::move(dispatch));
    return {};
}

Result<> DispatchPlanner::addSlices(
    const StepSpec& step, const Scope& scope, runtime::Dispatch dispatch, const std::vector<Resolved>& arguments)
{
    KS_TRY(written, windowOf(step, scope));
    KS_TRY(window, dispatchedWindow(step, written));
    KS_TRY(slices, atKey("window", armcl::slicesOf(window)));
    for (const Resolved& each : arguments) {
        if (const auto* tensor = std::get_if<armcl::TensorArgument>(&each)) {
            if (step.collapse) {
                KS_CHECK(atKey("collapse", armcl::checkCollapse(*tensor, written)));
            }
            if (const auto warning = armcl::warningAbout(*tensor, slices)) {
                m_warnings.push_back(*warning);
            }
        }
    }
    dispatch.global = armcl::globalSizeOf(window);
    if (!dispatch.local.empty()) {
        dispatch.local.resize(3, 1);
    }
    for (const armcl::Window& slice : slices) {
        KS_CHECK(addDispatch(dispatch, arguments, slice, slices.front()));
    }
    return {};
}

Result<> DispatchPlanner::add(const StepSpec& step, Scope scope, runtime::WorkSize local)
{
    if (step.local) {
        KS_SET(local, scope.sizes(*step.local));
    }
    scope.setLocal(local);
    runtime::Dispatch dispatch{.kernel = step.kernel, .local = std::move(local), .step = m_steps++};
    KS_SET(dispatch.global, scope.sizes(step.global));
    KS_SET(dispatch.offset, scope.sizes(step.offset, 0));
    std::vector<Resolved> arguments;
    for (const ArgumentSpec& spec : step.arguments) {
        KS_SET(arguments.emplace_back(), resolve(spec, scope));
        if (const auto* tensor = std::get_if<armcl::TensorArgument>(&arguments.back())) {
            nameStrides(*tensor, scope);
        }
    }
    if (!step.window.empty()) {
        return addSlices(step, scope, std::move(dispatch), arguments);
    }
    // A local size from a tuner file always has three numbers.
    while (dispatch.local.size() > dispatch.global.size() && dispatch.local.back() == 1) {
        dispatch.local.pop_back();
    }
    if (!dispatch.local.empty() && dispatch.local.size() != dispatch.global.size()) {
        return invalid(
            "local", Text::tr("has %1 sizes, but global has %2", dispatch.local.size(), dispatch.global.size()));
    }
    return addDispatch(std::move(dispatch), arguments, {}, {});
}

Result<runtime::WorkSize> globalSizeOf(const StepSpec& step, const Scope& scope)
{
    if (step.window.empty()) {
        return scope.sizes(step.global);
    }
    KS_TRY(written, windowOf(step, scope));
    return dispatchedWindow(step, written).map(armcl::globalSizeOf);
}

} // namespace ks::kernels
