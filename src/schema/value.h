/// A tree of plain values, each with its source location. Every text format is read into one, or written from one.
#pragma once

#include "schema/diagnostics.h"

#include <cstdint>
#include <optional>
#include <variant>

namespace totality {

struct Entry;

struct Value {
    using List = std::vector<Value>;
    using Table = std::vector<Entry>; ///< in the order written

    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Table> data;
    SourceLocation location;

    template <class T> const T* as() const { return std::get_if<T>(&data); }

    /// Returns an integer or a float as a double, and none for anything else.
    std::optional<double> number() const {
        if (const auto* integer = as<std::int64_t>()) return static_cast<double>(*integer);
        return as<double>() != nullptr ? std::optional{*as<double>()} : std::nullopt;
    }

    /// Returns the value under `key`, or null if there is none or this is not a table.
    const Value* find(std::string_view key) const;
};

struct Entry {
    std::string key;
    Value value;
    SourceLocation location; ///< of the key
};

inline const Value* Value::find(std::string_view key) const {
    if (const auto* table = as<Table>())
        for (const Entry& entry : *table)
            if (entry.key == key) return &entry.value;
    return nullptr;
}

/// Visits every value in the tree that is a string.
template <class Visit> void each_string(const Value& value, const Visit& visit) {
    if (value.as<std::string>() != nullptr) visit(value);
    if (const auto* list = value.as<Value::List>())
        for (const Value& element : *list) each_string(element, visit);
    if (const auto* table = value.as<Value::Table>())
        for (const Entry& entry : *table) each_string(entry.value, visit);
}

} // namespace totality
