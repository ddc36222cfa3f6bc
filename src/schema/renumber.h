/// Remaps the references in a struct from one id registry to another, matching ids by name.
#pragma once

#include "schema/directory.h"
#include "schema/type.h"

namespace totality {

/// A reference to an id that no longer exists is cleared. Returns true if no reference was cleared.
bool renumber(const Type& type, void* value, const Directory& from, const Directory& to);

template <class T> bool renumber(T& value, const Directory& from, const Directory& to) {
    return renumber(type_of<T>(), &value, from, to);
}

} // namespace totality
