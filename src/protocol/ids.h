/// The id types that commands, events and views use, and the precision of values in a replay.
#pragma once

#include "core/ids.h"
#include "schema/level_map.h"

namespace totality {

struct PartyBuffDef;
struct CharacterDef;
struct PactDef;
struct DifficultyDef;
struct EnemyDef;
struct EvolutionDef;
struct ItemDef;
struct MetaUpgradeDef;
struct PickupDef;
struct PropDef;
struct RoomDef;
struct SoundDef;
struct StatusDef;
struct UpgradeDef;
struct WeaponDef;

struct Enemy;
struct Player;

using EnemyHandle = Handle<Enemy>;
using PlayerId = Id<Player>;

// Duplicates `content/rules/build.h`, which this layer may not include. If they differ, a file that includes both fails
// to compile.
using GrantableId = AnyId<CharacterDef, UpgradeDef, PartyBuffDef, ItemDef, PactDef, WeaponDef, EvolutionDef, PickupDef,
                          DifficultyDef, MetaUpgradeDef>;
using Build = LevelMap<GrantableId>;

constexpr int max_players = 4;

// The precision with which a replay stores values.
constexpr FieldMeta quantized_position{.quantum = 1.0F / 16};
constexpr FieldMeta quantized_coarse{.quantum = 1.0F / 8};
constexpr FieldMeta quantized_fine{.quantum = 1.0F / 128};
constexpr FieldMeta quantized_coarse_damage{
    .min = large_range.min, .max = large_range.max, .quantum = quantized_coarse.quantum};
constexpr FieldMeta quantized_fine_damage{
    .min = large_range.min, .max = large_range.max, .quantum = quantized_fine.quantum};

} // namespace totality
