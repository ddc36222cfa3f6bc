/// The columnar format of stored files: a tree of keyed columns, and its serialization to bytes.
///
/// All values of one field are stored together, so a key is written once however long the list is, and similar numbers
/// compress well. Enums, variants and kinds are stored by name. Nothing depends on a struct's layout or member order.
#pragma once

#include "schema/field.h"

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace totality {

/// Stored data is invalid. A caller that knows the file's name adds it to the message.
struct CorruptData : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class ColumnType : std::uint8_t {
    ints,
    floats,  ///< bit-exact, or integer multiples of the quantum if there is one
    strings, ///< the cells hold the lengths, and the single part holds the bytes
    record,  ///< one part for each key, each with as many values as this column
    lists,   ///< the cells hold the lengths, and the single part holds all elements
    tagged,  ///< the cells hold each value's part index, and a part's key is its tag
};

/// A column does not store how many values it holds: its parent determines that. The root holds one.
struct Column {
    std::string key;
    ColumnType type = ColumnType::record;
    float quantum = 0;
    std::string cells;
    std::vector<Column> parts;

    bool operator==(const Column& other) const;

    /// Returns null if there is no such part.
    Column* find(std::string_view part);
};

std::string encode_ints(std::span<const std::int64_t> numbers);
/// Throws `CorruptData` unless the cells hold exactly `count` integers.
std::vector<std::int64_t> decode_ints(std::string_view cells, std::size_t count);

/// Floats with no quantum are XORed with the previous value, and stored byte plane by byte plane.
std::string encode_floats(std::span<const float> numbers);
/// Throws `CorruptData` unless the column holds exactly `count` floats.
std::vector<float> decode_floats(const Column& column, std::size_t count);

std::string serialize_column(const Column& column);
/// Throws `CorruptData`.
Column deserialize_column(std::string_view bytes);

} // namespace totality
