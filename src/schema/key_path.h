/// Paths into a value tree, and the differences between two trees.
#pragma once

#include "schema/value.h"

#include <span>

namespace totality {

/// A table key, or a list index from 0.
using PathStep = std::variant<std::string, std::size_t>;
using KeyPath = std::vector<PathStep>;

KeyPath operator/(KeyPath path, PathStep step);
/// Formats a path for messages: `attacks[1].range`, counting rows from 1.
std::string path_text(std::span<const PathStep> path);
/// Returns null if the path does not exist.
const Value* value_at(const Value& root, std::span<const PathStep> path);
Value* value_at(Value& root, std::span<const PathStep> path);

struct Difference {
    KeyPath path;
    Value before; ///< either may be empty
    Value after;
};

/// Returns the smallest parts that differ. A list whose length changes is one difference.
std::vector<Difference> differences(const Value& before, const Value& after);

} // namespace totality
