/// Matches a file's animations to clips, by the names that asset packs usually give them.
#pragma once

#include "content/defs/model_file_defs.h"

#include <optional>
#include <span>

namespace totality {

/// Returns the index of the animation that `chosen` names, or if that is empty, of the one whose name best suits the
/// clip. Throws `SettingError` if `chosen` names none.
std::optional<std::size_t> match_clip(Clip clip, const std::string& chosen, std::span<const std::string> names);

struct DirectedName {
    std::string name;
    SpriteDirection direction = SpriteDirection::any;
};

/// Splits "walk_up" into "walk" and up.
DirectedName split_direction(const std::string& name);

} // namespace totality
