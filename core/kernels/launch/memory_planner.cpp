#include "core/kernels/launch/memory_planner.h"

#include "core/base/strings.h"

#include <cmath>

namespace ks::kernels {
namespace {

runtime::WorkSize withoutOnes(runtime::WorkSize shape)
{
    std::erase(shape, 1);
    return shape;
}

class MemoryPlanner {
public:
    MemoryPlanner(const MemorySpec& spec, const Scope& scope, const DataFiles& files)
        : m_spec(spec)
        , m_scope(scope)
        , m_files(files)
        , m_buffer{.type = spec.type}
    {
    }

    Result<PlannedMemory> plan()
    {
        KS_CHECK(std::visit([this](const auto& form) { return shape(form); }, m_spec.form));
        if (m_spec.init) {
            KS_SET(m_buffer.initial, contents(*m_spec.init));
        } else if (m_spec.expect) {
            m_buffer.initial.kind = runtime::Contents::Kind::Poison;
        }
        if (m_spec.expect) {
            KS_SET(m_buffer.expected, expectation(*m_spec.expect));
        }
        return PlannedMemory{std::move(m_buffer), m_tensor};
    }

private:
    Result<std::uint64_t> countOf(const runtime::WorkSize& sizes, const std::string& key) const
    {
        std::uint64_t count = 1;
        for (const std::uint64_t size : sizes) {
            if (size > maxBufferBytes / tensor::sizeOf(m_spec.type) / count) {
                return fail(ErrorKind::Limit,
                    Text::tr(
                        "%1: %2 elements are past the limit of %3 bytes", key, joined(sizes, " x "), maxBufferBytes));
            }
            count *= size;
        }
        return count;
    }

    Result<> shape(const BufferForm& form)
    {
        if (form.count) {
            KS_SET(m_buffer.count, m_scope.count(*form.count, m_spec.type));
            m_buffer.shape = {m_buffer.count};
        }
        return {};
    }

    Result<> shape(const TensorForm& form)
    {
        KS_TRY(sizes, m_scope.sizes(form.shape));
        KS_SET(m_buffer.count, countOf(sizes, form.shape.front().key));
        m_buffer.shape.assign(sizes.rbegin(), sizes.rend());
        runtime::WorkSize sides(4);
        for (std::size_t side = 0; side < form.padding.size(); ++side) {
            KS_TRY(width, m_scope.size(form.padding[side], 0));
            sides[side] = std::min(width, maxBufferBytes);
        }
        armcl::Tensor tensor{
            .type = m_spec.type, .top = sides[0], .right = sides[1], .bottom = sides[2], .left = sides[3]};
        std::ranges::copy(sizes, tensor.sizes.begin());
        runtime::WorkSize padded(tensor.sizes.begin(), tensor.sizes.end());
        padded[0] += tensor.left + tensor.right;
        padded[1] += tensor.top + tensor.bottom;
        KS_TRY(paddedCount, countOf(padded, form.shape.front().key));
        if (paddedCount != m_buffer.count) {
            m_buffer.padding = tensor.padding();
        }
        m_tensor = tensor;
        return {};
    }

    Result<> shape(const ImageForm& form)
    {
        KS_TRY(sizes, m_scope.sizes(form.sizes));
        m_buffer.shape.assign(sizes.rbegin(), sizes.rend());
        sizes.resize(3);
        m_buffer.image = runtime::ImageShape{
            .order = form.order, .type = form.type, .width = sizes[0], .height = sizes[1], .depth = sizes[2]};
        if (m_buffer.image->channels() > 1) {
            m_buffer.shape.push_back(m_buffer.image->channels());
        }
        KS_SET(m_buffer.count, countOf(m_buffer.shape, form.sizes.front().key));
        return {};
    }

    Result<> adopt(const tensor::HostTensor& file, const ContentsSpec& spec)
    {
        const std::string& key = spec.value.key;
        if (file.type != m_buffer.type) {
            return invalid(key,
                Text::tr("%1 holds %2, but the buffer is %3", spec.file, tensor::nameOf(file.type),
                    tensor::nameOf(m_buffer.type)));
        }
        return adoptShape(file, spec);
    }

    Result<> adoptShape(const tensor::HostTensor& file, const ContentsSpec& spec)
    {
        const std::string& key = spec.value.key;
        if (file.count() == 0) {
            return invalid(key, Text::tr("%1 holds no elements", spec.file));
        }
        if (m_buffer.count != 0 && file.count() != m_buffer.count) {
            return invalid(
                key, Text::tr("%1 holds %2 elements, but the buffer has %3", spec.file, file.count(), m_buffer.count));
        }
        if (std::holds_alternative<BufferForm>(m_spec.form)) {
            m_buffer.count = file.count();
            m_buffer.shape = file.shape;
        }
        // Merged dimensions are harmless, but the same sizes in another order are a file that was not transposed.
        const runtime::WorkSize has = withoutOnes(file.shape);
        const runtime::WorkSize needs = withoutOnes(m_buffer.shape);
        if (has.size() == needs.size() && has != needs) {
            return invalid(key,
                Text::tr("%1 has the shape %2, but needs %3, outermost first", spec.file, bracketed(file.shape),
                    bracketed(m_buffer.shape)));
        }
        return {};
    }

    Result<std::string> rangeOf(const Formulas& ends) const
    {
        using enum tensor::ElementType;
        const tensor::ElementType type = tensor::isFloat(m_spec.type) ? F64 : I64;
        std::string range;
        for (const Formula& end : ends) {
            KS_TRY(bytes, m_scope.element(end, type));
            appendNumber(range, static_cast<double>(tensor::loadElement(type, bytes.data())));
        }
        if (ends.empty()) {
            return range;
        }
        const auto low = numberAt<double>(range, 0);
        const auto high = numberAt<double>(range, sizeof(double));
        if (!(low < high) || !std::isfinite(high - low)) {
            return invalid(ends.back().key, Text::tr("must be finite, and more than min"));
        }
        if (!tensor::canHold(m_spec.type, low) || !tensor::canHold(m_spec.type, type == F64 ? high : high - 1)) {
            return invalid(ends.back().key,
                Text::tr("%1 cannot hold the values from %2 to %3", tensor::nameOf(m_spec.type), shortest(low),
                    shortest(high)));
        }
        return range;
    }

    Result<runtime::Contents> contents(const ContentsSpec& spec, DataFile::Role role = DataFile::Role::Init)
    {
        runtime::Contents made{spec.kind};
        if (spec.kind == runtime::Contents::Kind::Data) {
            const std::shared_ptr<const tensor::HostTensor>& file = m_files.at({spec.file, m_spec.type, role});
            KS_CHECK(adopt(*file, spec));
            made.data = {file, &file->bytes};
        } else if (spec.kind == runtime::Contents::Kind::Random) {
            KS_SET(made.seed, m_scope.size(spec.value, 0));
            KS_SET(made.bytes, rangeOf(spec.shape));
        } else {
            KS_SET(made.bytes, m_scope.element(spec.value, m_spec.type));
            for (const Formula& step : spec.shape) {
                KS_TRY(bytes, m_scope.element(step, m_spec.type));
                made.bytes += bytes;
            }
        }
        return made;
    }

    /// A file of a wider float keeps its type, so that the reference is not rounded before it is compared.
    Result<runtime::Expectation> expectation(const ExpectSpec& spec)
    {
        const auto file = spec.values.kind == runtime::Contents::Kind::Data
            ? m_files.at({spec.values.file, m_spec.type, DataFile::Role::Expect})
            : nullptr;
        if (file && file->type != m_spec.type && tensor::canBeReference(file->type, m_spec.type)) {
            KS_CHECK(adoptShape(*file, spec.values));
            return runtime::Expectation{
                {.kind = runtime::Contents::Kind::Data, .data = {file, &file->bytes}}, spec.tolerance, file->type};
        }
        KS_TRY(values, contents(spec.values, DataFile::Role::Expect));
        return runtime::Expectation{std::move(values), spec.tolerance};
    }

    const MemorySpec& m_spec;
    const Scope& m_scope;
    const DataFiles& m_files;
    runtime::BufferPlan m_buffer;
    std::optional<armcl::Tensor> m_tensor;
};

} // namespace

std::set<DataFile> dataFilesOf(const LaunchFile& launch)
{
    std::set<DataFile> files;
    for (const StepSpec& step : launch.steps) {
        for (const ArgumentSpec& argument : step.arguments) {
            if (const auto* memory = std::get_if<MemorySpec>(&argument.value)) {
                files.insert({memory->init.value_or(ContentsSpec()).file, memory->type});
                files.insert({memory->expect.value_or(ExpectSpec()).values.file, memory->type, DataFile::Role::Expect});
            }
        }
    }
    std::erase_if(files, [](const DataFile& file) { return file.path.empty(); });
    return files;
}

Result<DataFiles> readDataFiles(const LaunchFile& launch)
{
    DataFiles files;
    for (const DataFile& file : dataFilesOf(launch)) {
        KS_TRY(bytes, os::readFile(file.path, maxBufferBytes));
        KS_TRY(tensor, inFile(tensor::parseNpy(bytes), file.path));
        const bool isReference = file.role == DataFile::Role::Expect && tensor::canBeReference(tensor.type, file.type);
        if (tensor.type != file.type && tensor::isNumpyDefault(tensor.type) && !isReference) {
            KS_SET(tensor, inFile(tensor::convertedTo(file.type, tensor), file.path));
        }
        files[file] = std::make_shared<const tensor::HostTensor>(std::move(tensor));
    }
    return files;
}

Result<PlannedMemory> planMemory(const MemorySpec& spec, const Scope& scope, const DataFiles& files)
{
    return MemoryPlanner(spec, scope, files).plan();
}

} // namespace ks::kernels
