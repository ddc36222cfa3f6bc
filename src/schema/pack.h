/// Converts structs to and from Columns through their field tables.
#pragma once

#include "platform/jobs.h"
#include "schema/column.h"

namespace totality {

/// Lossless, except for fields that have a quantum, and derived fields, which are left out.
Column pack(const Type& type, const void* from);
/// The same, as a job. `from` is not read before the first step, and both arguments must outlive the last.
JobStep pack_in_steps(const Type& type, const void* from, Column& into);

/// A field that the column lacks keeps its value, so a member's default is what older files imply. A key that the table
/// lacks is an error, and is not dropped. Sizes are checked before memory is allocated, but values are not validated
/// (see `validate_fields`). Throws `CorruptData`.
void unpack(const Column& column, const Type& type, void* into);

template <class T> Column pack(const T& value) {
    return pack(type_of<T>(), &value);
}

template <class T> JobStep pack_in_steps(const T& value, Column& into) {
    return pack_in_steps(type_of<T>(), &value, into);
}

template <class T> T unpack(const Column& column) {
    T value{};
    unpack(column, type_of<T>(), &value);
    return value;
}

} // namespace totality
