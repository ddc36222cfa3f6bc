/// Reads a value tree into a struct through its field table, checking every key, type, range and reference.
/// Only the keys named are changed, so inheritance and mods are the same thing: decoding onto an earlier result.
#pragma once

#include "schema/directory.h"
#include "schema/type.h"
#include "schema/value.h"

namespace totality {

/// Where each field of one definition was last set, by path: `attacks[1].range`, counting rows from 1.
class Origins {
public:
    void set(const std::string& path, const Place& place) { places_[path] = place; }

    bool has(const std::string& path) const { return places_.contains(path); }

    /// The place of `path`, or of the nearest thing that holds it.
    Place of(std::string path) const;
    /// For a list that something else has replaced: all of it is now from `place`.
    void replace(const std::string& path, const Place& place);

private:
    std::map<std::string, Place> places_;
};

/// Whether the struct still holds its defaults, in which case required keys must be given now.
enum class Target : std::uint8_t { fresh, inherited };

/// Goes on past errors, and leaves a field that is in error as it was.
void decode(const Value& table, const Type& type, void* into, Target target, const Directory& directory,
            Origins& origins, Diagnostics& diagnostics);

/// One value into one member. Returns what is wrong with it, or nothing.
std::string decode_field(const Value& value, const Field& field, void* into, const Directory& directory);

} // namespace totality
