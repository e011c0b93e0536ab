#include "core/caches/importers/profile_kernels.h"

#include "core/base/strings.h"
#include "core/caches/importers/msprof_importer.h"
#include "core/caches/recorded/profile_calls.h"
#include <algorithm>
#include <map>

namespace ks::caches {

namespace {

Result<tensor::Dims> shapeOfCell(std::string_view text)
{
    tensor::Dims dims;
    // A database has this for an optional input that is left out.
    if (text == "NULL") {
        return dims;
    }
    for (const std::string_view size : text.empty() ? std::vector<std::string_view>() : split(text, ',')) {
        const auto number = parseNumber<std::int64_t>(trimmed(size));
        if (!number || (trimmed(size).size() > 1 && trimmed(size).starts_with('0'))) {
            return badInput(
                Text::tr("the shape \"%1\" is not whole numbers with commas between; a spreadsheet may have "
                         "changed it, so use the profiler's own file",
                    text));
        }
        dims.push_back(*number);
    }
    return dims;
}

Result<std::vector<tensor::TensorDesc>> tensorsOfCells(const profiles::TensorCells& cells, const Names& names)
{
    const auto shapes = split(names[cells.shapes], ';');
    const auto types = split(names[cells.types], ';');
    const auto formats = split(names[cells.formats], ';');
    if (shapes.size() != types.size() || formats.size() != types.size()) {
        return badInput(
            Text::tr("the row has %1 shapes, %2 types and %3 formats", shapes.size(), types.size(), formats.size()));
    }
    std::vector<tensor::TensorDesc> tensors;
    for (std::size_t index = 0; index < types.size(); ++index) {
        KS_TRY(shape, shapeOfCell(trimmed(shapes[index])));
        const std::string_view type = trimmed(types[index]);
        const tensor::DataType known = tensor::DataType::named(type);
        const std::string_view layout = trimmed(formats[index]);
        const tensor::Format format = tensor::Format::named(after(layout, "FORMAT_").value_or(layout));
        tensors.push_back(
            {.dtype = known.name().starts_with("DT_") ? known : tensor::DataType::named("DT_" + std::string(type)),
                .format = format,
                .originFormat = format,
                .shape = shape,
                .originShape = shape});
    }
    return tensors;
}

/// Gives the recordings of one process one cache, in whichever profiles they are.
class ProfiledKernels {
public:
    explicit ProfiledKernels(TraceBuilder& builder)
        : m_builder(builder)
    {
    }

    Result<> add(const RecordedProcess& recorded)
    {
        const profiles::ProfiledProcess& process = *recorded.profiled;
        std::vector<std::optional<Result<DescriptorId>>> descriptors(process.signatures.size());
        std::optional<CacheId> cache;
        std::optional<std::uint32_t> file;
        for (const profiles::Kernel& kernel : process.kernels) {
            const profiles::Signature& signature = process.signatureOf(kernel);
            if (signature.inputs.types == 0 || signature.typeIsInferred) {
                ++m_builder.trace().skippedRows;
                continue;
            }
            if (std::exchange(file, kernel.file) != kernel.file) {
                m_builder.beginFile(process.files[kernel.file].utf8());
            }
            std::optional<Result<DescriptorId>>& descriptor = descriptors[kernel.signature];
            if (!descriptor) {
                descriptor = descriptorOf(signature, process.names);
            }
            if (!*descriptor) {
                m_builder.broken(descriptor->error(), kernel.line);
                continue;
            }
            if (!cache) {
                cache = cacheOf(recorded);
            }
            KS_CHECK(m_builder.add(
                {.descriptor = **descriptor, .name = m_builder.nameId(process.names[kernel.name]), .cache = *cache},
                kernel.line));
        }
        m_builder.trace().brokenLines += process.brokenRows;
        return {};
    }

private:
    Result<DescriptorId> descriptorOf(const profiles::Signature& signature, const Names& names)
    {
        descriptor::Descriptor descriptor{names[signature.type]};
        descriptor.unrecorded = {.attributes = true, .constants = true, .origins = true};
        KS_SET(descriptor.tensors, tensorsOfCells(signature.inputs, names));
        if (signature.outputs.types != 0) {
            // They are no part of GE's key, so a row does not fail for them.
            descriptor.outputs = tensorsOfCells(signature.outputs, names).value_or(std::vector<tensor::TensorDesc>());
        }
        return m_builder.intern(descriptor);
    }

    CacheId cacheOf(const RecordedProcess& recorded)
    {
        const profiles::ProfiledProcess& process = *recorded.profiled;
        Trace& trace = m_builder.trace();
        if (process.identity.empty() || !m_caches.contains(process.identity)) {
            const std::uint32_t index =
                m_builder.addProcess({.rank = process.rank, .pid = process.pid, .location = m_builder.locationAt(0)});
            m_caches[process.identity] = m_builder.addCache({.type = &kernelTableCache(), .process = index});
        }
        const CacheId cache = m_caches[process.identity];
        trace.processes[trace.caches[cache].process].counts += recorded.counts;
        return cache;
    }

    TraceBuilder& m_builder;
    std::map<std::string, CacheId> m_caches;
};

} // namespace

Result<> addProfile(profiles::Profile profile, TraceBuilder& builder)
{
    Problems& problems = builder.trace().problems;
    const std::size_t firstProblem = problems.size();
    std::ranges::move(std::exchange(profile.problems, {}), std::back_inserter(problems));
    const std::uint64_t before = builder.totalCount();
    for (const profiles::ProcessPtr& process : profile.processes) {
        const std::uint64_t beforeProcess = builder.totalCount();
        KS_CHECK(
            builder.kept<ProfiledKernels>().add(builder.records().processes.emplace_back(recordedProcessOf(process))));
        if (process->hostCalls != profiles::HostCalls::NotRecorded) {
            builder.countRecord();
        } else if (builder.totalCount() == beforeProcess) {
            problems.push_back({Severity::Warning, kernelTableCache().howToRecord, {process->files.front()}});
        }
    }
    if (builder.totalCount() == before && problems.size() > firstProblem) {
        const auto own = std::span(problems).subspan(firstProblem);
        const auto error = std::ranges::find(own, Severity::Error, &Problem::severity);
        const Problem& reason = error != own.end() ? *error : own.back();
        return badInput(reason.message, reason.location);
    }
    append(builder.records().profile, std::move(profile));
    return {};
}

} // namespace ks::caches
