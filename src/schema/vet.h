/// Checks a struct that came from a stored file against its field table, before anything uses it.
#pragma once

#include "schema/column.h"
#include "schema/directory.h"

namespace totality {

/// In both, every number is within its range, every reference names something or nothing, and what is required is
/// there.
enum class Vetting : std::uint8_t {
    definition, ///< lengths are kept to as well
    play,
};

/// Throws Unsound, with the path of the first fault.
void vet(const Type& type, const void* value, const Directory& directory, Vetting vetting);

template <class T> void vet(const T& value, const Directory& directory, Vetting vetting = Vetting::play) {
    vet(type_of<T>(), &value, directory, vetting);
}

/// For the checks that no table can make. `fault` says what is wrong if it does not hold.
inline void insist(bool holds, const char* fault) {
    if (!holds) throw Unsound{fault};
}

/// Whether an index is one of a list's.
template <class Index, class List> bool indexes(Index index, const List& list) {
    return static_cast<std::size_t>(index) < list.size();
}

} // namespace totality
