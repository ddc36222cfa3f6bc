/// Remaps the references in a struct from one id registry to another, matching ids by name.
#pragma once

#include "schema/id_registry.h"
#include "schema/type.h"

namespace totality {

/// A reference to an id that no longer exists is cleared. Returns true if no reference was cleared.
bool remap_ids(const Type& type, void* value, const IdRegistry& from, const IdRegistry& to);

template <class T> bool remap_ids(T& value, const IdRegistry& from, const IdRegistry& to) {
    return remap_ids(type_of<T>(), &value, from, to);
}

} // namespace totality
