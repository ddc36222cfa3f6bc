#include "sim/combat/hazards.h"

namespace totality {

void place_hazard(std::vector<Hazard>& hazards, const effect::Hazard& effect, const EffectRequest& request,
                  const CombatRules& rules, Tick now, Events& events) {
    const auto same_source = [&](const Hazard& hazard) {
        return hazard.source.player == request.source.player && hazard.source.grantable == request.source.grantable;
    };
    if (std::ranges::count_if(hazards, same_source) >= rules.hazards) return;
    hazards.push_back({request.source, disc(request.position, effect.radius), now, now + ticks(effect.delay),
                       effect.player_damage, request.damage, effect.sound});
    events.emplace_back(event::HazardMarked{request.position, effect.warning_sound});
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
