/// The groups of names that a formula may read, which depend on where it is written. A field adds to its parent's.
#pragma once

#include "schema/field.h"
#include "schema/formula.h"

#include <string>
#include <vector>

namespace totality {

namespace reads {
constexpr std::uint16_t self = 1U << 0U;   ///< the level of the formula's owner; always available
constexpr std::uint16_t player = 1U << 1U; ///< the player, the build, variables and the run; available by default
constexpr std::uint16_t weapon = 1U << 2U;
constexpr std::uint16_t weapon_stats = 1U << 3U; ///< that weapon's stats after modifiers
constexpr std::uint16_t target = 1U << 4U;
constexpr std::uint16_t event = 1U << 5U;
constexpr std::uint16_t world = 1U << 6U; ///< random numbers, and the enemies around the effect
constexpr std::uint16_t card = 1U << 7U;
constexpr std::uint16_t offer = 1U << 8U;
// These say which effects can work.
constexpr std::uint16_t living_target = 1U << 9U;
constexpr std::uint16_t changeable_event = 1U << 10U;
/// What only a scenario can observe.
constexpr std::uint16_t scenario = 1U << 11U;
/// A pickup on the ground, and the card that it holds.
constexpr std::uint16_t pickup = 1U << 12U;
/// Drops the parent's groups.
constexpr std::uint16_t only = 1U << 15U;

constexpr std::uint16_t in_weapon = weapon | weapon_stats;
constexpr std::uint16_t at_pickup = pickup | card;
constexpr std::uint16_t on_enemy = target | living_target;
constexpr std::uint16_t on_hit = in_weapon | on_enemy | event | world;
} // namespace reads

/// The range of a formula whose result is any amount.
constexpr double max_amount = 1e9;

using Tags = std::vector<std::string>;
constexpr FieldMeta tags_meta{.help = "Words that formulas select it by.", .max_count = 32};

constexpr FieldMeta card_text_meta{
    .help = "Replaces the generated rules on its card. `{formula}` shows a value, and `{formula:%}` a percentage.",
    .part = ContentPart::text};

} // namespace totality
