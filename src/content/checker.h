/// The context and declarations shared by the validators of each kind of definition.
#pragma once

#include "content/content.h"
#include "schema/decode.h"

namespace totality {

/// Validators must allow for unset references. Decoding has already reported those as errors.
struct Checker {
    const Content& content;
    const Origins& origins;
    Diagnostics& diagnostics;

    void require(bool holds, const std::string& path, std::string_view cause) const {
        if (!holds) diagnostics.error(origins.of(path), path + " " + std::string{cause});
    }
};

/// The path of a list element, counting from 1: index 0 gives "attacks[1]".
inline std::string element(const std::string& list, std::size_t index) {
    return list + "[" + std::to_string(index + 1) + "]";
}

// Defined in validate_builds.cpp.
void check(const Checker& checker, const WeaponDef& weapon, Id<WeaponDef> id);
void check(const Checker& checker, const CharacterDef& character, Id<CharacterDef> id);
void check(const Checker& checker, const UpgradeDef& upgrade, Id<UpgradeDef> id);
void check(const Checker& checker, const ItemDef& item, Id<ItemDef> id);
void check(const Checker& checker, const BlessingDef& blessing, Id<BlessingDef> id);
void check(const Checker& checker, const DecreeDef& decree, Id<DecreeDef> id);
void check(const Checker& checker, const DifficultyDef& difficulty, Id<DifficultyDef> id);
void check(const Checker& checker, const KeepsakeDef& keepsake, Id<KeepsakeDef> id);
void check(const Checker& checker, const EvolutionDef& recipe, Id<EvolutionDef> id);

// Defined in validate_achievements.cpp.
void check(const Checker& checker, const AchievementDef& achievement, Id<AchievementDef> id);

// Defined in validate_authored_maps.cpp. Checks that every placed object, and any lanes of `level`, are on open ground
// that is reachable from the start.
void check_drawing(const Checker& checker, const TerrainDef& terrain, const std::string& path, float view_radius,
                   const VigilLevel* level);

// Defined in validate_stages.cpp and validate_rooms.cpp.
void check(const Checker& checker, const StageDef& stage, Id<StageDef> id);
void check(const Checker& checker, const RoomDef& room, Id<RoomDef> id);

} // namespace totality
