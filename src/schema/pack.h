/// Walks a field table between structs and Columns.
#pragma once

#include "schema/column.h"

namespace totality {

/// Exact, but for the fields whose rows give a grain.
Column pack(const Type& type, const void* from);

/// A field that the column lacks keeps its value, so a member's default is what older files imply. A key that the
/// table lacks is refused, and not dropped. Sizes are checked before memory is taken; what the values mean is not
/// checked (see vet.h). Throws Unsound.
void unpack(const Column& column, const Type& type, void* into);

template <class T> Column pack(const T& value) {
    return pack(type_of<T>(), &value);
}

template <class T> T unpack(const Column& column) {
    T value{};
    unpack(column, type_of<T>(), &value);
    return value;
}

} // namespace totality
