/// Decodes a value tree into a struct through its field table, checking every key, type, range and reference. Only the
/// keys present are changed, so inheritance and mods work the same way: by decoding onto an earlier result.
#pragma once

#include "schema/id_registry.h"
#include "schema/type.h"
#include "schema/value.h"

namespace totality {

/// A field's range and unit, as messages and the reference give them: "0.1 to 30 s".
std::string range_text(const FieldMeta& meta);

/// The location at which each field of one definition was last set, by path: `attacks[1].range`, with rows from 1.
class FieldLocations {
public:
    void set(const std::string& path, const SourceLocation& location) { locations_[path] = location; }

    bool has(const std::string& path) const { return locations_.contains(path); }

    /// The location of `path`, or of its nearest ancestor that has one.
    SourceLocation of(std::string path) const;
    /// Records that a list was replaced whole: all of it now comes from `location`.
    void replace(const std::string& path, const SourceLocation& location);

    // Rows count from 0.
    void swap_rows(const std::string& list, std::size_t first, std::size_t second);
    void erase_row(const std::string& list, std::size_t row) { take_row(list, row); }

private:
    /// Removes a row's locations, and returns them by the rest of their paths.
    std::map<std::string, SourceLocation> take_row(const std::string& list, std::size_t row);

    std::map<std::string, SourceLocation> locations_;
};

/// Whether the struct still holds its defaults, in which case required keys must be given now.
enum class DecodeTarget : std::uint8_t { fresh, inherited };

/// Continues after errors, and leaves an invalid field unchanged.
void decode(const Value& table, const Type& type, void* into, DecodeTarget target, const IdRegistry& registry,
            FieldLocations& locations, Diagnostics& diagnostics);

/// Decodes one value into one member. Returns the error message, or an empty string.
std::string decode_field(const Value& value, const Field& field, void* into, const IdRegistry& registry);

} // namespace totality
