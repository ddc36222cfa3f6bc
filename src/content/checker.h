/// What the checks of one definition share.
#pragma once

#include "content/content.h"
#include "schema/decode.h"

namespace totality {

/// References may be unset here, where decoding has already refused them.
struct Checker {
    const Content& content;
    const Origins& origins;
    Diagnostics& diagnostics;

    void require(bool holds, const std::string& path, std::string_view cause) const {
        if (!holds) diagnostics.error(origins.of(path), path + " " + std::string{cause});
    }
};

/// "attacks[1]" for the first.
inline std::string element(const std::string& list, std::size_t index) {
    return list + "[" + std::to_string(index + 1) + "]";
}

// The checks of what builds are made of, in validate_builds.cpp.
void check(const Checker& checker, const WeaponDef& weapon, Id<WeaponDef> id);
void check(const Checker& checker, const CharacterDef& character, Id<CharacterDef> id);
void check(const Checker& checker, const UpgradeDef& upgrade, Id<UpgradeDef> id);
void check(const Checker& checker, const ItemDef& item, Id<ItemDef> id);
void check(const Checker& checker, const BlessingDef& blessing, Id<BlessingDef> id);
void check(const Checker& checker, const DecreeDef& decree, Id<DecreeDef> id);
void check(const Checker& checker, const DifficultyDef& difficulty, Id<DifficultyDef> id);
void check(const Checker& checker, const KeepsakeDef& keepsake, Id<KeepsakeDef> id);
void check(const Checker& checker, const EvolutionDef& recipe, Id<EvolutionDef> id);

// In validate_careers.cpp.
void check(const Checker& checker, const AchievementDef& achievement, Id<AchievementDef> id);

// In validate_drawings.cpp. Things stand on open ground that can be walked to, and so do any lanes of `level`.
void check_drawing(const Checker& checker, const TerrainDef& terrain, const std::string& path, float view_radius,
                   const VigilLevel* level);

// In validate_stages.cpp and validate_rooms.cpp.
void check(const Checker& checker, const StageDef& stage, Id<StageDef> id);
void check(const Checker& checker, const RoomDef& room, Id<RoomDef> id);

} // namespace totality
