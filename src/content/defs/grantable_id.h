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
constexpr std::size_t grantable_kind_count = []<class... Kinds>(AnyId<Kinds...>) {
    return sizeof...(Kinds);
}(GrantableId{});

/// All that one player holds. A status's level is its stacks.
using Build = LevelMap<GrantableId>;

/// The same definition as another kind of `AnyId`, or an unset id if that cannot hold it.
template <class To, class... Kinds> To convert_id(AnyId<Kinds...> any) {
    To converted;
    any.visit([&]<class Def>(Id<Def> id) {
        if constexpr (std::is_constructible_v<To, Id<Def>>) converted = id;
    });
    return converted;
}

} // namespace totality
