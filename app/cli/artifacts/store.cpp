#include "app/cli/artifacts/commands.h"
#include "core/artifacts/om/model_format.h"
#include "core/artifacts/store/store_jobs.h"
#include "core/documents/output_guard.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

Option storeOption(Path* target)
{
    return {.name = "STORE",
        .target = target,
        .help = Text::tr("The store, or the model with libraries, to copy; it is never changed"),
        .required = true};
}

Option storeOutputOption(Path* target)
{
    return {.name = "-o,--output", .target = Output{target}, .help = Text::tr("The file to write"), .required = true};
}

/// The job itself refuses to write over the payloads' files.
Result<> checkStoreOutput(const Path& output, const std::vector<Path>& inputs)
{
    const auto original = os::File::open(inputs.empty() ? Path() : inputs.front());
    const bool isModel = original && artifacts::recogniseFormat(*original) == &artifacts::modelFormat();
    return documents::checkOutput(
        output, isModel ? documents::OutputKind::Model : documents::OutputKind::Store, inputs);
}

Answer showWritten(Console& console, const artifacts::StoreResult& result)
{
    if (console.wantsJson()) {
        console.json(artifacts::toJson(result));
    } else {
        console.line(artifacts::report(result).headline);
        console.warn(result.warnings);
    }
    return Answer::Yes;
}

class StoreBuildCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {
            {.name = "MANIFEST",
                .target = &m_request.manifest,
                .help = Text::tr("A JSON list of objects with file, name, vendor and type"),
                .required = true},
            {"--kernels", &m_kernels, Text::tr("Write a kernel store in place of a so-store")},
            storeOutputOption(&m_request.output),
        };
    }

    bool hasPage() const override { return false; }

    Result<Answer> run(Console& console) override
    {
        m_request.kind = m_kernels ? artifacts::StoreKind::Kernels : artifacts::StoreKind::Libraries;
        KS_CHECK(checkStoreOutput(m_request.output, {}));
        KS_TRY(result, artifacts::buildStore(m_request, console.task()));
        return showWritten(console, result);
    }

private:
    artifacts::StoreBuildRequest m_request;
    bool m_kernels = false;
};

class StoreAddCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {
            storeOption(&m_request.store),
            {.name = "FILE", .target = &m_request.files, .help = Text::tr("The payloads to add"), .required = true},
            {"--name", &m_request.properties.name, Text::tr("The item's name. Default: the file's")},
            {"--vendor", &m_request.properties.vendor, Text::tr("The library's vendor. Default: empty")},
            {"--type", Count{.target = &m_type, .most = UINT16_MAX}, Text::tr("The library's type. Default: 0")},
            storeOutputOption(&m_request.output),
        };
    }

    bool hasPage() const override { return false; }

    Result<Answer> run(Console& console) override
    {
        m_request.properties.type = static_cast<std::uint16_t>(m_type.value_or(0));
        KS_CHECK(checkStoreOutput(m_request.output, {m_request.store}));
        KS_TRY(result, artifacts::addToStore(m_request, console.task()));
        return showWritten(console, result);
    }

private:
    artifacts::StoreAddRequest m_request;
    std::optional<std::uint64_t> m_type;
};

class StoreReplaceCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {
            storeOption(&m_request.store),
            {.name = "NAME",
                .target = &m_request.name,
                .help = Text::tr("NAME, VENDOR/NAME or #NUMBER"),
                .required = true},
            {.name = "FILE", .target = &m_request.file, .help = Text::tr("The new payload"), .required = true},
            storeOutputOption(&m_request.output),
        };
    }

    bool hasPage() const override { return false; }

    Result<Answer> run(Console& console) override
    {
        KS_CHECK(checkStoreOutput(m_request.output, {m_request.store}));
        KS_TRY(result, artifacts::replaceInStore(m_request, console.task()));
        return showWritten(console, result);
    }

private:
    artifacts::StoreReplaceRequest m_request;
};

class StoreRemoveCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return {
            storeOption(&m_request.store),
            {.name = "NAME",
                .target = &m_request.names,
                .help = Text::tr("NAME, VENDOR/NAME or #NUMBER"),
                .required = true},
            storeOutputOption(&m_request.output),
        };
    }

    bool hasPage() const override { return false; }

    Result<Answer> run(Console& console) override
    {
        KS_CHECK(checkStoreOutput(m_request.output, {m_request.store}));
        KS_TRY(result, artifacts::removeFromStore(m_request, console.task()));
        return showWritten(console, result);
    }

private:
    artifacts::StoreRemoveRequest m_request;
};

} // namespace

CommandPtr storeBuildCommand()
{
    return std::make_unique<StoreBuildCommand>();
}

CommandPtr storeAddCommand()
{
    return std::make_unique<StoreAddCommand>();
}

CommandPtr storeReplaceCommand()
{
    return std::make_unique<StoreReplaceCommand>();
}

CommandPtr storeRemoveCommand()
{
    return std::make_unique<StoreRemoveCommand>();
}

} // namespace ks::cli
