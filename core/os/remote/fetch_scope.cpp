#include "core/os/remote/fetch_scope.h"

#include <utility>

namespace ks::os {
namespace {

const FetchScope*& innermostScope()
{
    thread_local const FetchScope* scope = nullptr;
    return scope;
}

} // namespace

LinkFailure::LinkFailure(Error error)
    : m_error(std::make_shared<const Error>(std::move(error)))
{
}

FetchScope::FetchScope(std::optional<Task> task)
    : m_task(std::move(task))
    , m_outer(std::exchange(innermostScope(), this))
{
}

FetchScope::~FetchScope()
{
    innermostScope() = m_outer;
}

std::optional<Task> FetchScope::current()
{
    return innermostScope() ? innermostScope()->m_task : std::nullopt;
}

} // namespace ks::os
