/// The id types that commands, events and views use, and the precision of values in a replay.
#pragma once

#include "core/ids.h"
#include "schema/ranks.h"

namespace totality {

struct BlessingDef;
struct CharacterDef;
struct DecreeDef;
struct DifficultyDef;
struct EnemyDef;
struct EvolutionDef;
struct ItemDef;
struct KeepsakeDef;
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

// Duplicates `content/build.h`, which this layer may not include. If they differ, a file that includes both fails to
// compile.
using Gift = AnyId<CharacterDef, UpgradeDef, BlessingDef, ItemDef, DecreeDef, WeaponDef, EvolutionDef, PickupDef,
                   DifficultyDef, KeepsakeDef>;
using Build = Ranks<Gift>;

constexpr int most_players = 4;

// The precision with which a replay stores values.
constexpr About to_a_place{.grain = 1.0F / 16};
constexpr About coarse{.grain = 1.0F / 8};
constexpr About fine{.grain = 1.0F / 128};
constexpr About coarse_damage{.min = inflated.min, .max = inflated.max, .grain = coarse.grain};
constexpr About fine_damage{.min = inflated.min, .max = inflated.max, .grain = fine.grain};

} // namespace totality
