#include "core/artifacts/elf/elf_file.h"
#include "core/artifacts/om/model.h"

namespace ks::artifacts::om {
namespace {

std::string socIn(std::string_view commandLine)
{
    constexpr std::string_view flag = "--soc_version";
    const std::size_t at = commandLine.find(flag);
    if (at == std::string_view::npos) {
        return {};
    }
    commandLine.remove_prefix(std::min(commandLine.find_first_not_of("= \"'", at + flag.size()), commandLine.size()));
    return std::string(commandLine.substr(0, commandLine.find_first_of(" \"'")));
}

Target targetOf(const Attributes& attributes)
{
    const auto text = [&](std::string_view name) { return std::string(textAttribute(attributes, name)); };
    return {
        .socVersion = text("soc_version"),
        .socFromCommandLine = socIn(textAttribute(attributes, "atc_cmdline")),
        .atcVersion = text("atc_version"),
        .oppVersion = text("opp_version"),
        .compilerVersion = text("compiler_version"),
        .hostOs = text("host_env_os"),
        .hostCpu = text("host_env_cpu"),
        .framework = text("framework_type"),
    };
}

/// A model is a header, then one partition table for each graph, each followed by its partitions. Table by table, this
/// decodes the graph, the launch tasks and the stores, and then joins operators to their kernels and launches. A
/// partition can hold a whole model, which is read in the same way. Damage is noted, and reading goes on after it.
class ModelReader {
public:
    ModelReader(const os::File& file, bool hash, const Task& task, Problems& problems)
        : m_file(file)
        , m_hash(hash)
        , m_task(task)
        , m_problems(problems)
    {
    }

    Result<Model> read(ByteRange range, int depth)
    {
        Model model{m_file.whole().at(range)};
        model.container = readContainer(m_file, range, m_problems);
        model.name = model.container.header.name;
        auto partition = model.container.partitions.begin();
        for (std::size_t table = 0; table < model.container.tables.size(); ++table) {
            std::vector<LaunchTask> tasks;
            for (; partition != model.container.partitions.end() && partition->table == table; ++partition) {
                if (m_task.stopped()) {
                    return cancelled();
                }
                KS_CHECK(readPartition(model, *partition, tasks, depth));
            }
            if (model.definitions.size() == table) {
                if (model.container.header.type != ModelType::Bundle) {
                    complain(
                        Text::tr("table %1 has no MODEL_DEF partition", table), model.container.tables[table].offset);
                }
                model.definitions.push_back(std::make_shared<ModelDef>());
            }
            linkTable(model, table, std::move(tasks));
        }
        if (!model.definitions.empty()) {
            const ModelDef& first = *model.definitions.front();
            model.target = targetOf(first.attributes);
            if (!first.name.empty()) {
                model.name = first.name;
            }
        }
        checkLibraries(model);
        if (m_hash) {
            KS_CHECK(checkDigests(model));
        }
        return model;
    }

private:
    void complain(Text message, std::uint64_t offset, Severity severity = Severity::Error)
    {
        m_problems.push_back({severity, std::move(message), m_file.locationAt(offset)});
    }

    void note(const Result<>& outcome, const Partition& partition)
    {
        if (!outcome) {
            complain(outcome.error().message, partition.range.offset + outcome.error().location.offset.value_or(0));
        }
    }

    Result<std::string> protobufOf(const Partition& partition)
    {
        return os::readSlice(m_file.whole().at(partition.range), maxProtobufBytes);
    }

    Result<> readPartition(Model& model, Partition& partition, std::vector<LaunchTask>& tasks, int depth)
    {
        switch (partition.type) {
        case PartitionType::ModelDef:
            partition.decoded = true;
            readDefinition(model, partition);
            break;
        case PartitionType::Tasks:
            partition.decoded = true;
            note(protobufOf(partition).and_then([&](const std::string& bytes) { return parseTasks(bytes, tasks); }),
                partition);
            break;
        case PartitionType::TbeKernels:
        case PartitionType::AiCpuKernels:
        case PartitionType::Libraries: readItems(model, partition); break;
        case PartitionType::FlowSubmodel:
        case PartitionType::BundledModel: return readNested(model, partition, depth);
        default:
            if (partitionName(partition.type, model.container.header.type).empty()) {
                complain(Text::tr("the partition type %1 is unknown; it is shown as bytes",
                             static_cast<std::uint32_t>(partition.type)),
                    partition.range.offset, Severity::Note);
            }
        }
        return {};
    }

    void readDefinition(Model& model, const Partition& partition)
    {
        if (model.definitions.size() > partition.table) {
            complain(Text::tr("table %1 has a second MODEL_DEF partition", partition.table), partition.range.offset);
            return;
        }
        auto definition = std::make_shared<ModelDef>();
        const ModelDef* first = model.definitions.empty() ? nullptr : model.definitions.front().get();
        note(protobufOf(partition).and_then(
                 [&](std::string&& bytes) { return parseModelDef(std::move(bytes), first, *definition); }),
            partition);
        for (const Graph& graph : definition->graphs) {
            for (const Op& op : graph.ops) {
                const auto blob = attributeAs<AttributeValue::Blob>(op.attributes, std::string(op.name) + "_tvmbin");
                if (blob && !blob->bytes.empty()) {
                    const std::uint64_t offset =
                        partition.range.offset + (blob->bytes.data() - definition->bytes->data());
                    model.embeddedKernels.push_back({.name = std::string(op.name),
                        .headOffset = offset,
                        .payload = {offset, blob->bytes.size()},
                        .machine = elfMachine(std::string(blob->bytes.substr(0, elfHeadSize)))});
                }
            }
        }
        model.definitions.push_back(std::move(definition));
    }

    void readItems(Model& model, Partition& partition)
    {
        const bool libraries = partition.type == PartitionType::Libraries;
        if (partition.range.size == 0) {
            partition.decoded = true;
            return;
        }
        // Models for phones give these type numbers other meanings.
        const std::string head = m_file.readHead(partition.range, 8).value_or("");
        const Header& header = model.container.header;
        const bool foreign = !header.isSecondVersion() && (header.type != ModelType::Ordinary || libraries);
        if (foreign && numberAt<std::uint32_t>(head, libraries ? 4 : 0) != storeItemMagic) {
            complain(Text::tr("this partition is not a store; it is shown as bytes"), partition.range.offset,
                Severity::Note);
            return;
        }
        partition.decoded = true;
        Store store =
            readStore(m_file, partition.range, libraries ? StoreKind::Libraries : StoreKind::Kernels, m_problems);
        std::vector<StoreItem>& items = libraries ? model.libraries : model.kernels;
        std::ranges::move(store.items, std::back_inserter(items));
        model.kernelUses.resize(model.kernels.size(), {partition.table, partition.type == PartitionType::AiCpuKernels});
    }

    Result<> readNested(Model& model, Partition& partition, int depth)
    {
        Submodel submodel{{}, {0, partition.range.size}};
        if (partition.type == PartitionType::FlowSubmodel) {
            if (model.container.header.type != ModelType::Flow) {
                return {};
            }
            const auto found = findSubmodel(m_file.readHead(partition.range, os::mebibyte).value_or(""));
            if (!found || found->range.size > partition.range.size - found->range.offset) {
                complain(Text::tr("the nested model cannot be found in its partition"), partition.range.offset);
                return {};
            }
            submodel = *found;
        }
        const ByteRange range{partition.range.offset + submodel.range.offset, submodel.range.size};
        if (!isModelHead(m_file.readHead(range, headerSize).value_or(""), range.size)) {
            complain(
                Text::tr("the nested model is not an .om file; it is shown as bytes"), range.offset, Severity::Note);
        } else if (depth == maxModelNesting) {
            complain(Text::tr("models are nested deeper than the limit of %1", maxModelNesting), range.offset);
        } else {
            KS_TRY(nested, read(range, depth + 1));
            if (!submodel.name.empty()) {
                nested.name = submodel.name;
            }
            model.nested.push_back(std::move(nested));
            partition.decoded = true;
        }
        return {};
    }

    void checkLibraries(const Model& model)
    {
        for (const StoreItem& library : model.libraries) {
            if (isForWrongHost(library, model.target)) {
                complain(Text::tr("the library %1 is built for %2, but the model's host CPU is %3", library.name,
                             machineName(*library.machine), model.target.hostCpu),
                    library.payload.offset, Severity::Warning);
            }
        }
    }

    Result<> checkDigests(Model& model)
    {
        for (auto* items : {&model.kernels, &model.libraries, &model.embeddedKernels}) {
            KS_CHECK(hashItems(m_file, *items, m_task));
        }
        for (std::size_t index = 0; index < model.kernels.size(); ++index) {
            const StoreItem& kernel = model.kernels[index];
            KernelUse& use = model.kernelUses[index];
            if (use.recordedSha256.empty()) {
                use.digest = KernelDigest::None;
            } else if (use.recordedSha256 == kernel.sha256) {
                use.digest = KernelDigest::Ok;
            } else {
                use.digest = KernelDigest::Mismatch;
                complain(Text::tr("the kernel %1 has the SHA-256 %2, but its operator records %3", kernel.name,
                             kernel.sha256, use.recordedSha256),
                    kernel.payload.offset);
            }
        }
        return {};
    }

    const os::File& m_file;
    bool m_hash;
    const Task& m_task;
    Problems& m_problems;
};

} // namespace

Result<Model> readModel(const os::File& file, bool hash, const Task& task, Problems& problems)
{
    return ModelReader(file, hash, task, problems).read({0, file.size()}, 0);
}

bool isForWrongHost(const StoreItem& library, const Target& target)
{
    const auto host = machineOfCpu(target.hostCpu);
    return host && library.machine && library.type != deviceTilingLibrary && *library.machine != *host;
}

} // namespace ks::artifacts::om
