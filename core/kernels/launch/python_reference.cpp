#include "core/kernels/launch/python_reference.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/kernels/launch/scope.h"
#include "core/os/output_file.h"
#include "core/os/program_output.h"
#include "core/os/scratch_folder.h"
#include "core/os/sha256.h"
#include "core/tensor/host_tensor.h"
#include "core/text/json.h"
#include "core/text/text_codec.h"

namespace ks::kernels {
namespace {

/// Arguments come as NUMBER.npy and results leave as NUMBER.out.npy, so that no name of the user's becomes a path.
constexpr std::string_view referenceRunner = R"py(
import inspect, json, pathlib, runpy, sys, traceback

sys.dont_write_bytecode = True
folder = pathlib.Path(__file__).parent
job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
path = sys.argv[1]


def refuse(message: str, line: int = 0) -> None:
    (folder / "error.json").write_text(json.dumps({"message": message, "line": line}))
    sys.exit(1)


def call() -> None:
    import numpy

    sys.path.insert(0, str(pathlib.Path(path).parent))
    function = runpy.run_path(path).get(job["function"])
    if not callable(function):
        refuse(f"it defines no function {job['function']}")
    parameters = inspect.signature(function).parameters
    takes_all = any(each.kind == each.VAR_KEYWORD for each in parameters.values())
    for name, each in parameters.items():
        if name not in job["names"] and each.default is each.empty and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL):
            refuse(f"the launch has no argument {name}; it has {', '.join(job['names'])}")
    results = function(**{name: numpy.load(folder / f"{index}.npy")[()]
                          for index, name in enumerate(job["names"]) if takes_all or name in parameters})
    buffers = job["names"][:job["buffers"]]
    if not isinstance(results, dict) or not results:
        refuse(f"it must return a dict with one or more of {', '.join(buffers)}")
    for name, values in results.items():
        if name not in buffers:
            refuse(f"it returns {name}, which is none of the buffers {', '.join(buffers)}")
        values = numpy.asarray(values)
        numpy.save(folder / f"{buffers.index(name)}.out.npy", values.astype("u1") if values.dtype == bool else values, allow_pickle=False)


try:
    call()
except Exception as error:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    if isinstance(error, SyntaxError) and error.filename == path:
        lines.append(error.lineno)
    refuse(f"{type(error).__name__}: {error}", lines[-1] if lines else 0)
)py";

Path pythonProgram()
{
    const char* chosen = std::getenv("KERNELSCOPE_PYTHON");
    if (chosen && *chosen != '\0') {
        return chosen;
    }
    if (!onWindows) {
        return "python3";
    }
    // The python that comes with Windows only opens the Store, and python.org's installer offers just its launcher.
    const auto python = os::findProgram("python");
    const bool isReal = python && !contains(python->utf8(), "/WindowsApps/");
    return !isReal && os::findProgram("py") ? "py" : "python";
}

/// NumPy has no bfloat16.
Result<> writeForNumpy(const os::ScratchFolder& folder, std::size_t number, tensor::HostTensor values)
{
    if (values.type == tensor::ElementType::BF16) {
        KS_SET(values, tensor::convertedTo(tensor::ElementType::F32, values));
    }
    return folder.write(std::to_string(number) + ".npy", values.bytes.insert(0, tensor::npyHeader(values)));
}

Failure failureOfReference(const PythonFunction& function, const os::ProgramOutput& ran, const Path& folder)
{
    const text::Json error = text::readJsonFile(folder / "error.json").value_or(text::Json::object());
    Text why = Text::of(abridged(error.value("message", ""), 2000));
    if (!error.contains("message")) {
        why =
            Text::tr("%1 ended with %2: %3", pythonProgram(), os::endText(ran.end), abridged(trimmed(ran.errors), 500));
    } else if (contains(error.value("message", ""), "No module named 'numpy'")) {
        why = Text::tr("%1 has no NumPy; install it, or name another Python in KERNELSCOPE_PYTHON", pythonProgram());
    }
    return badInput(Text::tr("the reference %1 failed: %2", function.name, why),
        {.path = function.file, .line = error.value("line", std::uint64_t{0})});
}

} // namespace

std::optional<PythonFunction> pythonFunctionNamed(std::string_view text, const Path& folder)
{
    const std::size_t colon = text.rfind(':');
    const std::string_view name = trimmed(text.substr(colon + 1));
    if (colon == std::string_view::npos || colon == 0 || name.empty()
        || name.find_first_of("/\\. ") != std::string_view::npos) {
        return std::nullopt;
    }
    return PythonFunction{folder / trimmed(text.substr(0, colon)), std::string(name)};
}

Result<std::vector<std::string>> pythonFunctionsIn(const Path& file)
{
    KS_TRY(code, text::readTextFile(file, 64 * os::mebibyte));
    std::vector<std::string> names;
    for (const std::string_view line : split(code, '\n')) {
        if (line.starts_with("def ") && contains(line, "(")) {
            names.emplace_back(trimmed(line.substr(0, line.find('(')).substr(3)));
        }
    }
    if (names.empty()) {
        return badInput(Text::tr("defines no function"), {file});
    }
    return names;
}

Result<std::shared_ptr<PythonReference>> PythonReference::open(
    const PythonFunction& function, Tolerances tolerances, std::chrono::milliseconds limit, const Task& task)
{
    if (!function.file.host().empty()) {
        return badInput(
            Text::tr("a reference runs on this machine; copy it here, with what it imports, and name that copy"),
            {function.file});
    }
    KS_TRY(code, os::readFile(function.file, 64 * os::mebibyte));
    auto reference = std::make_shared<PythonReference>();
    reference->m_function = function;
    reference->m_tolerances = std::move(tolerances);
    reference->m_limit = limit;
    reference->m_task = task.silent();
    reference->m_digest = os::sha256(function.name + ":" + code);
    return reference;
}

Result<runtime::Expectation> PythonReference::readOutput(const Path& file, const runtime::BufferPlan& buffer) const
{
    KS_TRY(bytes, os::readFile(file, maxBufferBytes));
    KS_TRY(values, tensor::parseNpy(bytes));
    if (values.count() != buffer.count) {
        return badInput(Text::tr("it has %1 elements, but the buffer has %2", values.count(), buffer.count));
    }
    runtime::Expectation expected{.tolerance = m_tolerances.at(buffer.name)};
    if (!tensor::canBeReference(values.type, buffer.type)) {
        KS_SET(values, tensor::convertedTo(buffer.type, values));
    } else if (values.type != buffer.type) {
        expected.wideType = values.type;
    }
    expected.values = {
        .kind = runtime::Contents::Kind::Data, .data = std::make_shared<const std::string>(std::move(values.bytes))};
    return expected;
}

Result<> PythonReference::ask(Answer& answer) const
{
    KS_TRY(folder, os::ScratchFolder::make());
    std::vector<std::string> names;
    for (const runtime::BufferPlan& buffer : answer.inputs) {
        KS_CHECK(writeForNumpy(folder, names.size(),
            {buffer.type, buffer.shape, runtime::materialise(buffer.initial, buffer.type, buffer.count)}));
        names.push_back(buffer.name);
    }
    for (const auto& [name, value] : answer.scalars) {
        tensor::HostTensor scalar{.type = value.first, .bytes = value.second};
        if (scalar.count() > 1) {
            scalar.shape = {scalar.count()};
        }
        KS_CHECK(writeForNumpy(folder, names.size(), std::move(scalar)));
        names.push_back(name);
    }
    const text::JsonOut job{{"function", m_function.name}, {"names", names}, {"buffers", answer.inputs.size()}};
    KS_CHECK(folder.write("job.json", text::oneLine(job)));
    KS_CHECK(folder.write("kernelscope_reference.py", referenceRunner));

    const auto ran = os::outputOf(
        {pythonProgram(),
            {(folder.path() / "kernelscope_reference.py").utf8(), os::resolvedPath(m_function.file).utf8()}},
        m_limit, m_task);
    if (!ran && !os::checkRunnable({pythonProgram().utf8()}, {})) {
        return badInput(
            Text::tr("the reference %1 failed: %2; install Python with NumPy, or name one in KERNELSCOPE_PYTHON",
                m_function.name, ran.error().text()),
            {m_function.file});
    }
    if (!ran) {
        return fail(ran.error().kind, Text::tr("the reference %1 failed: %2", m_function.name, ran.error().text()),
            {m_function.file});
    }
    for (std::size_t index = 0; ran->succeeded() && index < answer.inputs.size(); ++index) {
        std::optional<runtime::Expectation>& output = answer.outputs.emplace_back();
        if (const Path file = folder.path() / (std::to_string(index) + ".out.npy"); os::exists(file)) {
            const auto expected = readOutput(file, answer.inputs[index]);
            if (!expected) {
                return badInput(Text::tr("the reference's result %1: %2", names[index], expected.error().message),
                    {m_function.file});
            }
            output = *expected;
        }
    }
    if (std::ranges::none_of(answer.outputs, [](const auto& output) { return output.has_value(); })) {
        return failureOfReference(m_function, *ran, folder.path());
    }
    return {};
}

Result<> PythonReference::setExpectations(runtime::Plan& plan)
{
    Answer wanted{.inputs = plan.buffers};
    for (runtime::BufferPlan& buffer : wanted.inputs) {
        buffer.expected.reset();
    }
    for (const runtime::Dispatch& dispatch : plan.dispatches) {
        for (const runtime::Argument& argument : dispatch.arguments) {
            if (const auto* value = std::get_if<runtime::ValueArgument>(&argument.value); value && !argument.tensor) {
                wanted.scalars.try_emplace(argument.name, value->type.value_or(tensor::ElementType::U8), value->bytes);
            }
        }
    }

    const std::scoped_lock lock(m_mutex);
    auto known = std::ranges::find_if(
        m_answers, [&](const Answer& each) { return each.inputs == wanted.inputs && each.scalars == wanted.scalars; });
    if (known == m_answers.end()) {
        KS_CHECK(ask(wanted));
        constexpr std::size_t keptAnswers = 4;
        m_answers.resize(std::min(m_answers.size(), keptAnswers - 1));
        known = m_answers.insert(m_answers.begin(), std::move(wanted));
    }
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        plan.buffers[index].expected = known->outputs[index];
    }
    return {};
}

} // namespace ks::kernels
