#include "world/validate_build.h"

#include "schema/validate.h"

#include <algorithm>
#include <functional>
#include <string>

namespace totality {

void validate_build_levels(const Build& build, const Content& content) {
    require_valid(std::ranges::adjacent_find(build.held, std::greater_equal{}, &Build::LevelEntry::id) ==
                      build.held.end(),
                  "a build's items are unsorted or repeated");
    std::size_t item = 0;
    for (const auto& [grantable, level] : build.held) {
        if (level < 1 || level > max_level_of(content, grantable))
            throw CorruptData{"item " + std::to_string(item) + " of a build has invalid level " +
                              std::to_string(level)};
        ++item;
    }
}

void validate_player_build(const Build& build, Id<CharacterDef> character, const Content& content) {
    validate_build_levels(build, content);
    require_valid(!build.held.empty() && character_in(build) == character,
                  "a build does not contain its player's character");
}

} // namespace totality
