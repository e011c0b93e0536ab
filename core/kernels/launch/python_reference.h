#pragma once

#include "core/base/task.h"
#include "core/runtime/protocol/plan.h"

#include <chrono>
#include <list>
#include <map>
#include <mutex>

namespace ks::kernels {

struct PythonFunction {
    Path file;
    std::string name;

    /// "FILE.py:FUNCTION".
    std::string text() const { return file.utf8() + ":" + name; }
    auto operator<=>(const PythonFunction&) const = default;
};

/// From "FILE.py:FUNCTION", whose file starts at `folder`.
std::optional<PythonFunction> pythonFunctionNamed(std::string_view text, const Path& folder);

/// The names of the functions at the top level of a file, by its look. Nothing of it is run.
Result<std::vector<std::string>> pythonFunctionsIn(const Path& file);

/// A NumPy function that gives a launch's outputs. It gets the arguments that it names, and returns a dict.
/// Any thread may ask it.
class PythonReference {
public:
    /// By the name of each buffer.
    using Tolerances = std::map<std::string, tensor::Tolerance>;

    static Result<std::shared_ptr<PythonReference>> open(
        const PythonFunction& function, Tolerances tolerances, std::chrono::milliseconds limit, const Task& task);

    /// Runs the function in a child process, unless it has just been run on the same inputs.
    Result<> setExpectations(runtime::Plan& plan);
    /// Covers the file and the function's name.
    const std::string& digest() const { return m_digest; }

private:
    using Scalars = std::map<std::string, std::pair<tensor::ElementType, std::string>>;

    struct Answer {
        std::vector<runtime::BufferPlan> inputs;
        Scalars scalars;
        /// One for each buffer.
        std::vector<std::optional<runtime::Expectation>> outputs;
    };

    Result<> ask(Answer& answer) const;
    Result<runtime::Expectation> readOutput(const Path& file, const runtime::BufferPlan& buffer) const;

    PythonFunction m_function;
    Tolerances m_tolerances;
    std::chrono::milliseconds m_limit{};
    Task m_task;
    std::string m_digest;
    std::mutex m_mutex;
    /// The latest first.
    std::list<Answer> m_answers;
};

} // namespace ks::kernels
