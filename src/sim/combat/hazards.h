/// Delayed area attacks, placed by the `hazard` effect. They damage both players and enemies in the telegraphed shape.
#pragma once

#include "protocol/event.h"
#include "sim/combat/combat_budget.h"
#include "sim/tick_context.h"

namespace totality {

struct Hazard {
    DamageSource source;
    Capsule shape;
    Tick started_at;
    Tick hits_at;
    float player_damage = 0;
    float damage = 0;
    Id<SoundDef> sound; ///< left out of the state hash, because adding a sound renumbers the others

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::source>("credit"),
                          field<&S::shape>("shape"),
                          field<&S::started_at>("began"),
                          field<&S::hits_at>("strikes"),
                          field<&S::player_damage>("harm", large_range),
                          field<&S::damage>("damage", large_range),
                          field<&S::sound>("sound", asset_field)};
    }
};

constexpr int max_shared_hazards = 64;

/// Returns false if the same source already has as many hazards as the rules allow.
bool place_hazard(std::vector<Hazard>& hazards, const Hazard& placed, const CombatRules& rules);

/// Applies the hazards whose delay has ended. Hazards of a pact that was replaced are removed without damage.
void update_hazards(std::vector<Hazard>& hazards, const TickContext& context, CombatBudget& budget,
                    std::vector<PlayerDamage>& player_damage, std::vector<EnemyDamage>& enemy_damage, Events& events);

} // namespace totality
