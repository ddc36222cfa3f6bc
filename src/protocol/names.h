/// The names by which commands, events and views refer to things.
#pragma once

#include "core/ids.h"
#include "schema/ranks.h"

namespace totality {

struct BlessingDef;
struct CharacterDef;
struct DecreeDef;
struct EnemyDef;
struct EvolutionDef;
struct ItemDef;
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

// As in content/build.h, which this layer may not include. Whatever includes both fails to compile if they differ.
using Gift = AnyId<CharacterDef, UpgradeDef, BlessingDef, ItemDef, DecreeDef, WeaponDef, EvolutionDef, PickupDef>;
using Build = Ranks<Gift>;

constexpr int most_players = 4;

} // namespace totality
