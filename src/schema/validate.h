/// Validates a struct from a stored file against its field table, before anything uses it.
#pragma once

#include "schema/column.h"
#include "schema/id_registry.h"

#include <fmt/core.h>

namespace totality {

/// Both modes check that numbers are in range, that references are valid or unset, and that required fields are set.
enum class ValidationMode : std::uint8_t {
    definition, ///< also checks list lengths, and lists of integers
    runtime,
};

/// Throws `CorruptData`, with the path of the first invalid field.
void validate_fields(const Type& type, const void* value, const IdRegistry& registry, ValidationMode mode);

template <class T>
void validate_fields(const T& value, const IdRegistry& registry, ValidationMode mode = ValidationMode::runtime) {
    validate_fields(type_of<T>(), &value, registry, mode);
}

/// For checks that a field table cannot express. Throws `CorruptData` with `error` unless the condition holds.
inline void require_valid(bool condition, const char* error) {
    if (!condition) throw CorruptData{error};
}

/// Throws `CorruptData` with a formatted message. It is not a template, so that callers do not compile the formatting.
[[noreturn]] void throw_corrupt_data(fmt::string_view format, fmt::format_args args);

/// The same check with a formatted message. The arguments are always evaluated, but are formatted only on failure.
template <class First, class... Rest>
void require_valid(bool condition, fmt::format_string<const First&, const Rest&...> format, const First& first,
                   const Rest&... rest) {
    if (!condition) throw_corrupt_data(format, fmt::make_format_args(first, rest...));
}

/// Whether an index is within a list's bounds.
template <class Index, class List> bool is_valid_index(Index index, const List& list) {
    return static_cast<std::size_t>(index) < list.size();
}

} // namespace totality
