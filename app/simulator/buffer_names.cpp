#include "app/simulator/buffer_names.h"

#include <llvm/IR/Argument.h>
#include <llvm/IR/DerivedTypes.h>

namespace ks::simulator {
namespace {

std::string nameInSource(const oclgrind::Kernel& kernel, const llvm::Value& value)
{
    if (const auto* argument = llvm::dyn_cast<llvm::Argument>(&value)) {
        return kernel.getArgumentName(argument->getArgNo()).str();
    }
    // An array that a kernel declares is called KERNEL.NAME.
    const llvm::StringRef name = value.getName();
    return (name.contains('.') ? name.split('.').second : name).str();
}

const llvm::Type* elementOf(const llvm::Type& pointer)
{
    const llvm::Type* element = pointer.getPointerElementType();
    while (element->isArrayTy()) {
        element = element->getArrayElementType();
    }
    return element;
}

} // namespace

std::vector<runtime::NamedBuffer> buffersOf(
    const oclgrind::KernelInvocation& invocation, const oclgrind::WorkGroup& group)
{
    const oclgrind::Kernel& kernel = *invocation.getKernel();
    std::vector<runtime::NamedBuffer> buffers;
    for (auto entry = kernel.values_begin(); entry != kernel.values_end(); ++entry) {
        const auto& [value, content] = *entry;
        const llvm::Type& type = *value->getType();
        // Images and samplers point to types without a size.
        if (!type.isPointerTy() || type.getPointerAddressSpace() == oclgrind::AddrSpacePrivate
            || !elementOf(type)->isSized()) {
            continue;
        }
        const bool isLocal = type.getPointerAddressSpace() == oclgrind::AddrSpaceLocal;
        const oclgrind::Memory& memory =
            isLocal ? *group.getLocalMemory() : *invocation.getContext()->getGlobalMemory();
        const std::size_t address = isLocal ? group.getLocalMemoryAddress(value) : content.getPointer();
        if (memory.isAddressValid(address)) {
            buffers.push_back({.name = nameInSource(kernel, *value),
                .space = isLocal ? runtime::MemorySpace::Local : runtime::MemorySpace::Global,
                .address = address,
                .bytes = memory.getBuffer(address)->size - memory.extractOffset(address),
                .elementBytes = std::max(oclgrind::getTypeSize(elementOf(type)), 1U)});
        }
    }
    // The kernel keeps its values in the order of their places in this process's memory.
    std::ranges::sort(buffers, {}, &runtime::NamedBuffer::name);
    return buffers;
}

BufferNamer::BufferNamer(const oclgrind::Context* context, Publish publish)
    : Plugin(context)
    , m_publish(std::move(publish))
{
}

void BufferNamer::kernelBegin(const oclgrind::KernelInvocation* invocation)
{
    m_unnamed = invocation;
}

void BufferNamer::workGroupBegin(const oclgrind::WorkGroup* group)
{
    if (const oclgrind::KernelInvocation* invocation = m_unnamed.exchange(nullptr)) {
        m_publish(runtime::KernelBuffers{invocation->getKernel()->getName(), buffersOf(*invocation, *group)});
    }
}

} // namespace ks::simulator
