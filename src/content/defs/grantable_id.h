/// The id of anything that can be held, offered, selected by a formula, or credited with damage.
#pragma once

#include "core/ids.h"
#include "schema/level_map.h"

namespace totality {

struct AbilityDef;
struct AllyDef;
struct ChallengeDef;
struct CharacterDef;
struct DifficultyDef;
struct EnemyDef;
struct EvolutionDef;
struct HandicapDef;
struct ItemDef;
struct MetaUpgradeDef;
struct PactDef;
struct PartyBuffDef;
struct PickupDef;
struct StageDef;
struct StatusDef;
struct TraitDef;
struct UpgradeDef;
struct WeaponDef;

/// Perks apply in this order of kinds.
using GrantableId =
    AnyId<CharacterDef, UpgradeDef, PartyBuffDef, ItemDef, PactDef, WeaponDef, EvolutionDef, PickupDef, DifficultyDef,
          MetaUpgradeDef, AbilityDef, HandicapDef, ChallengeDef, TraitDef, StageDef, StatusDef, EnemyDef, AllyDef>;
constexpr std::size_t grantable_kind_count = 18;

/// All that one player holds. A status's level is its stacks.
using Build = LevelMap<GrantableId>;

} // namespace totality
