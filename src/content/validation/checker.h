/// The context and declarations shared by the validators of each kind of definition.
#pragma once

#include "content/content.h"
#include "schema/decode.h"

namespace totality {

/// Validators must allow for unset references. Decoding has already reported those as errors.
struct Checker {
    const Content& content;
    const FieldLocations& origins;
    Diagnostics& diagnostics;

    void require(bool condition, const std::string& path, std::string_view message) const {
        if (!condition) diagnostics.error(origins.of(path), path + " " + std::string{message});
    }
};

/// The path of a list element, counting from 1: index 0 gives "attacks[1]".
inline std::string element_path(const std::string& list, std::size_t index) {
    return list + "[" + std::to_string(index + 1) + "]";
}

// Defined in validate_builds.cpp.
void check(const Checker& checker, const WeaponDef& weapon, Id<WeaponDef> id);
void check(const Checker& checker, const CharacterDef& character, Id<CharacterDef> id);
void check(const Checker& checker, const UpgradeDef& upgrade, Id<UpgradeDef> id);
void check(const Checker& checker, const ItemDef& item, Id<ItemDef> id);
void check(const Checker& checker, const PartyBuffDef& party_buff, Id<PartyBuffDef> id);
void check(const Checker& checker, const PactDef& pact, Id<PactDef> id);
void check(const Checker& checker, const DifficultyDef& difficulty, Id<DifficultyDef> id);
void check(const Checker& checker, const MetaUpgradeDef& meta_upgrade, Id<MetaUpgradeDef> id);
void check(const Checker& checker, const AbilityDef& ability, Id<AbilityDef> id);
void check(const Checker& checker, const HandicapDef& handicap, Id<HandicapDef> id);
void check(const Checker& checker, const ChallengeDef& challenge, Id<ChallengeDef> id);
void check(const Checker& checker, const EvolutionDef& recipe, Id<EvolutionDef> id);

void check(const Checker& checker, const StatusDef& status, Id<StatusDef> id);
void check(const Checker& checker, const TraitDef& trait, Id<TraitDef> id);
void check(const Checker& checker, const PickupDef& pickup, Id<PickupDef> id);
void check(const Checker& checker, const OfferDef& offer, Id<OfferDef> id);
void check_currency(const Checker& checker, const Currency& currency);
void check_stage_perk(const Checker& checker, const StageDef& stage);
/// `is_about_enemy` means that the triggers are about an enemy, whatever the event.
void check_triggers(const Checker& checker, const std::vector<Trigger>& triggers, const std::string& path,
                    bool is_about_enemy = false);

// Defined in validate_achievements.cpp.
void check(const Checker& checker, const AchievementDef& achievement, Id<AchievementDef> id);

// Defined in validate_stages.cpp and validate_rooms.cpp.
void check(const Checker& checker, const StageDef& stage, Id<StageDef> id);
void check(const Checker& checker, const RoomDef& room, Id<RoomDef> id);

// Defined in validate_stages.cpp, for game modes to call.
/// Checks that a prop covers one tile.
void check_tile(const Checker& checker, Id<PropDef> prop, const std::string& path);
/// Checks the arena that the stage's `terrain` describes.
void check_stage_terrain(const Checker& checker, const StageDef& stage);

} // namespace totality
