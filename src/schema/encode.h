/// Encodes a struct through its field table, into a value tree or a hash.
#pragma once

#include "core/hash.h"
#include "schema/id_registry.h"
#include "schema/type.h"
#include "schema/value.h"

namespace totality {

/// References become ids, and unset ones become empty values.
Value encode(const Type& type, const void* from, const IdRegistry& registry);

/// Hashes the fields in the tables bit for bit. The hash does not depend on padding, member order or pointer width,
/// provided that every integer field has a fixed width. Lists of plain structs are hashed in bulk, and a `CowArray`
/// only once after each change. Fields marked as assets or text are left out, so that neither can change the hash of
/// the rules or of a run's state.
void hash_into(Hash& hash, const Type& type, const void* from);

template <class T> Value encode(const T& value, const IdRegistry& registry) {
    return encode(type_of<T>(), &value, registry);
}

template <class T> Hash hash_of(const T& value) {
    Hash hash;
    hash_into(hash, type_of<T>(), &value);
    return hash;
}

} // namespace totality
