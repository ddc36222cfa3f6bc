/// Moves a struct from one set of ids to another, by name.
#pragma once

#include "schema/directory.h"
#include "schema/type.h"

namespace totality {

/// A reference to an id that is gone comes to name nothing. Returns whether none was.
bool renumber(const Type& type, void* value, const Directory& from, const Directory& to);

template <class T> bool renumber(T& value, const Directory& from, const Directory& to) {
    return renumber(type_of<T>(), &value, from, to);
}

} // namespace totality
