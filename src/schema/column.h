/// Values of any described type as a tree of keyed columns, and that tree as bytes. It is what stored files hold.
///
/// All the values that one field takes lie together, so a key is written once however long the list, and a column of
/// like figures compresses well. Enums, verbs and kinds go by name. Nothing depends on a struct's layout or order.
#pragma once

#include "schema/field.h"

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace totality {

/// Stored data is not what it should be. Whoever knows the file's name adds it.
struct Unsound : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class Form : std::uint8_t {
    wholes,
    reals,  ///< bit for bit; or with a grain, as whole numbers of it
    texts,  ///< their lengths; the one part holds their bytes
    record, ///< a part for each key, all as long as this
    lists,  ///< their lengths; the one part holds all their elements
    choice, ///< which part holds each; a part's key is its name
};

/// How many values it holds is known to its parent. The root holds one.
struct Column {
    std::string key;
    Form form = Form::record;
    float grain = 0;
    std::string cells;
    std::vector<Column> parts;

    bool operator==(const Column& other) const;

    /// Null where there is none.
    Column* find(std::string_view part);
};

std::string cells_from(std::span<const std::int64_t> numbers);
/// Throws Unsound unless the cells hold just that many.
std::vector<std::int64_t> numbers_in(std::string_view cells, std::size_t count);

std::string flatten(const Column& column);
/// Throws Unsound.
Column unflatten(std::string_view bytes);

} // namespace totality
