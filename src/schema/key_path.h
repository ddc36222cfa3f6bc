/// Places within a value tree.
#pragma once

#include "schema/value.h"

#include <span>

namespace totality {

/// A key, or a place in a list, from 0.
using PathStep = std::variant<std::string, std::size_t>;
using KeyPath = std::vector<PathStep>;

KeyPath operator/(KeyPath path, PathStep step);
/// As messages write it: `attacks[1].range`, counting rows from 1.
std::string path_text(std::span<const PathStep> path);
/// Null where there is none.
const Value* value_at(const Value& root, std::span<const PathStep> path);

struct Difference {
    KeyPath path;
    Value before; ///< either may be empty
    Value after;
};

/// The smallest parts that differ. A list that changes its length differs as a whole.
std::vector<Difference> differences(const Value& before, const Value& after);

} // namespace totality
