/// The id types that commands, events and views use, and the precision of values in a replay.
#pragma once

#include "content/defs/grantable_id.h"

namespace totality {

struct PropDef;
struct RoomDef;
struct SoundDef;

struct OfferDef;
struct RarityDef;
struct VariableDef;
struct WeaponChange;
struct Enemy;
struct Player;

using EnemyHandle = Handle<Enemy>;
using PlayerId = Id<Player>;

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
