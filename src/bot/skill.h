/// Bot skill levels. They differ in reaction time, aim, awareness of threats and choice of cards.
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

struct SkillParams {
    Tick reaction;            ///< the interval between decisions
    float aim_error;          ///< maximum aim offset per metre of distance to the target
    float sight;              ///< m
    float miss_chance;        ///< the fraction of threats missed in each decision
    float random_pick_chance; ///< the fraction of offers answered with a random card
};

/// The game is balanced against these values, so changing them invalidates all earlier measurements.
constexpr SkillParams skill_params_of(Skill skill) {
    constexpr std::array<SkillParams, 4> table{
        {{{60}, 0, 1, 1, 1}, {{24}, 0.16F, 12, 0.3F, 0.5F}, {{15}, 0.08F, 15, 0.12F, 0.15F}, {{9}, 0.03F, 18, 0, 0}}};
    return table[static_cast<std::size_t>(skill)];
}

/// A behaviour that a bot omits, to measure how much it contributes.
enum class Ablation : std::uint8_t { none, firing, shrines, moving };
constexpr auto names_of(Ablation /*tag*/) {
    return names("none", "firing", "shrines", "moving");
}

} // namespace totality
