/// Delayed area attacks placed by a player's own perk. They damage both players and enemies in the telegraphed shape.
#pragma once

#include "sim/combat/combat_context.h"

namespace totality {

struct Hazard {
    DamageSource source;
    Capsule shape;
    Tick started_at;
    Tick hits_at;
    float player_damage = 0;
    float damage = 0;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::source>("credit"),
                          field<&S::shape>("shape"),
                          field<&S::started_at>("began"),
                          field<&S::hits_at>("strikes"),
                          field<&S::player_damage>("harm", large_range),
                          field<&S::damage>("damage", large_range),
                          field<&S::sound>("sound")};
    }
};

/// Does nothing if the same source already has as many hazards as the rules allow.
void place_hazard(std::vector<Hazard>& hazards, const effect::Hazard& effect, const EffectRequest& request,
                  const CombatContext& context);

/// Applies the hazards whose delay has ended. Hazards of a pact that was replaced are removed without damage.
void update_hazards(std::vector<Hazard>& hazards, const CombatContext& context);

} // namespace totality
