/// How bots differ: as people do, in how soon they react, how well they aim, what they notice and how they choose.
#pragma once

#include "core/tick.h"
#include "schema/field.h"
#include <array>
#include <cstdint>

namespace totality {

enum class Skill : std::uint8_t { idle, novice, skilled, expert };
constexpr auto names_of(Skill /*tag*/) {
    return names("idle", "novice", "skilled", "expert");
}

struct Knack {
    Tick reaction;   ///< it looks and makes up its mind once in so long
    float aim_error; ///< the most that its aim strays, for each metre to the target
    float sight;     ///< m
    float overlooks; ///< the share of threats that one look misses
    float careless;  ///< the share of offers from which it takes any card
};

/// The game is balanced against these, so a change to them makes every earlier figure meaningless.
constexpr Knack knack_of(Skill skill) {
    constexpr std::array<Knack, 4> knacks{
        {{{60}, 0, 1, 1, 1}, {{24}, 0.16F, 12, 0.3F, 0.5F}, {{15}, 0.08F, 15, 0.12F, 0.15F}, {{9}, 0.03F, 18, 0, 0}}};
    return knacks[static_cast<std::size_t>(skill)];
}

/// What a bot is told to leave undone, to learn what doing it is worth.
enum class Lapse : std::uint8_t { none, firing, shrines, moving };
constexpr auto names_of(Lapse /*tag*/) {
    return names("none", "firing", "shrines", "moving");
}

} // namespace totality
