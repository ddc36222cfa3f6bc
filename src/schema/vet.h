/// Validates a struct from a stored file against its field table, before anything uses it.
#pragma once

#include "schema/column.h"
#include "schema/directory.h"

#include <fmt/core.h>

namespace totality {

/// Both modes check that numbers are in range, that references are valid or unset, and that required fields are set.
enum class Vetting : std::uint8_t {
    definition, ///< also checks list lengths, and lists of integers
    play,
};

/// Throws `Unsound`, with the path of the first invalid field.
void vet(const Type& type, const void* value, const Directory& directory, Vetting vetting);

template <class T> void vet(const T& value, const Directory& directory, Vetting vetting = Vetting::play) {
    vet(type_of<T>(), &value, directory, vetting);
}

/// For checks that a field table cannot express. Throws `Unsound` with `error` unless the condition holds.
inline void insist(bool holds, const char* fault) {
    if (!holds) throw Unsound{fault};
}

/// Throws `Unsound` with a formatted message. It is not a template, so that callers do not compile the formatting.
[[noreturn]] void throw_corrupt_data(fmt::string_view format, fmt::format_args args);

/// The same check with a formatted message. The arguments are always evaluated, but are formatted only on failure.
template <class First, class... Rest>
void insist(bool holds, fmt::format_string<const First&, const Rest&...> format, const First& first,
            const Rest&... rest) {
    if (!holds) throw_corrupt_data(format, fmt::make_format_args(first, rest...));
}

/// Whether an index is within a list's bounds.
template <class Index, class List> bool indexes(Index index, const List& list) {
    return static_cast<std::size_t>(index) < list.size();
}

} // namespace totality
