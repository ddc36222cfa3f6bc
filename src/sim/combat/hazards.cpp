#include "sim/combat/hazards.h"

namespace totality {

bool place_hazard(std::vector<Hazard>& hazards, const Hazard& placed, const CombatRules& rules) {
    const auto same_source = [&](const Hazard& hazard) {
        return hazard.source.player == placed.source.player && hazard.source.grantable == placed.source.grantable;
    };
    // Every enemy of one kind, or with one status, counts as the same source, so those get a higher limit.
    const bool is_shared = placed.source.grantable.as<EnemyDef>() || placed.source.grantable.as<StatusDef>();
    if (std::ranges::count_if(hazards, same_source) >= (is_shared ? max_shared_hazards : rules.hazards)) return false;
    hazards.push_back(placed);
    return true;
}

void update_hazards(std::vector<Hazard>& hazards, const TickContext& context, CombatBudget& budget,
                    std::vector<PlayerDamage>& player_damage, std::vector<EnemyDamage>& enemy_damage, Events& events) {
    std::erase_if(hazards, [&](const Hazard& hazard) {
        return hazard.source.grantable.as<PactDef>() &&
               !context.players[hazard.source.player.index].build.has(hazard.source.grantable);
    });
    for (const Hazard& hazard : hazards) {
        if (context.now < hazard.hits_at) continue;
        for (std::size_t i = 0; i < context.players.size(); ++i)
            if (overlaps_disc(hazard.shape, context.players[i].position, context.players[i].radius))
                player_damage.push_back(
                    {.player = PlayerId::at(i), .damage = hazard.player_damage, .cause = hazard.source.grantable});
        budget.for_each_target(context.enemy_query, hazard.shape, [&](std::size_t row) {
            enemy_damage.push_back({context.enemy_query.enemies.handle_at(row), hazard.damage, hazard.source});
        });
        events.emplace_back(event::GroundHit{hazard.shape, hazard.sound});
    }
    std::erase_if(hazards, [&](const Hazard& hazard) { return context.now >= hazard.hits_at; });
}

} // namespace totality
