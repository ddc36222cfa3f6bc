/// The names by which commands, events and views refer to things.
#pragma once

#include "core/ids.h"

namespace totality {

struct CharacterDef;
struct EnemyDef;
struct PickupDef;
struct PropDef;
struct SoundDef;
struct UpgradeDef;
struct WeaponDef;

struct Enemy;
struct Player;

using EnemyHandle = Handle<Enemy>;
using PlayerId = Id<Player>;

constexpr int most_players = 4;

} // namespace totality
