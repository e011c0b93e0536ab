#pragma once

namespace ks {

/// Sets the object name, by which tests and scripts find a widget or an action in any language.
template <class Object>
Object* named(const char* name, Object* object)
{
    object->setObjectName(name);
    return object;
}

} // namespace ks
