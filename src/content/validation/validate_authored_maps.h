/// Validates maps authored in Tiled. Messages count columns and rows from 1, from the north-west corner.
#pragma once

#include "content/validation/checker.h"

namespace totality {

/// The tiles of an authored map that can be reached from its start.
class ReachableGround {
public:
    /// Errors are reported at `key`.
    ReachableGround(const Checker& checker, const AuthoredMap& map, std::string key);

    /// Reports an error about `what` unless the position is reachable. Returns whether it is.
    bool require(Vec2 position, std::string_view what) const;
    /// The greatest distance from the start, in metres.
    float farthest() const { return farthest_; }

private:
    int column_of(Vec2 position) const;
    int row_of(Vec2 position) const;

    const Checker& checker_;
    const AuthoredMap& map_;
    std::string key_;
    std::vector<bool> reached_; ///< row by row
    float farthest_ = 0;
};

/// Checks that the authored map of `terrain` fits it, and that its shrines and barrels are reachable. Returns its
/// reachable ground for further checks, unless it does not fit or its start is blocked.
std::optional<ReachableGround> check_authored_map(const Checker& checker, const TerrainDef& terrain,
                                                  const std::string& path);

} // namespace totality
