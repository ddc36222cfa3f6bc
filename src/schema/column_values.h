/// Converts between a Column and the plain values that it holds, with no field table. Migrations use this to work on
/// data whose structs no longer exist.
///
/// | Stored                        | Value                                                              |
/// |-------------------------------|--------------------------------------------------------------------|
/// | Integer, boolean or id        | An integer. An id is an index into its kind in the run's content   |
/// | Float, text                   | A double, a string                                                 |
/// | Struct or colour              | A table                                                            |
/// | Array or point                | A table with the keys "1", "2" and so on                           |
/// | List, optional                | A list. An optional has at most one element                        |
/// | Variant, enum, id of any kind | A table of one key, "=NAME": its fields, an empty table, its index |
#pragma once

#include "schema/column.h"
#include "schema/value.h"

namespace totality {

/// Converts the `count` values of a column. The memory that they take is subtracted from `budget`, before it is
/// allocated. Throws `CorruptData`.
Value::List column_to_values(const Column& column, std::size_t count, std::size_t& budget);

/// The values must all have the same type, and tables the same keys in the same order. Throws `CorruptData` otherwise.
Column values_to_column(const Value::List& values);

/// The number of values in each part of a column that has `count`. Throws `CorruptData`.
std::vector<std::size_t> part_counts(const Column& column, std::size_t count);

} // namespace totality
