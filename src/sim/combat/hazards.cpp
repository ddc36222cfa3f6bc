#include "sim/combat/hazards.h"

namespace totality {

void mark_hazard(std::vector<Hazard>& hazards, const effect::Hazard& effect, const Impact& impact, const Arena& arena) {
    const auto same_source = [&](const Hazard& hazard) {
        return hazard.credit.player == impact.credit.player && hazard.credit.source == impact.credit.source;
    };
    if (std::ranges::count_if(hazards, same_source) >= arena.rules().hazards) return;
    hazards.push_back({impact.credit, disc(impact.at, effect.radius), arena.now, arena.now + ticks(effect.delay),
                       effect.harm, impact.damage, effect.sound});
    arena.events.emplace_back(event::HazardMarked{impact.at, effect.warning_sound});
}

void run_hazards(std::vector<Hazard>& hazards, const Arena& arena) {
    std::erase_if(hazards, [&](const Hazard& hazard) {
        return hazard.credit.source.as<DecreeDef>() &&
               !arena.players[hazard.credit.player.index].build.has(hazard.credit.source);
    });
    for (const Hazard& hazard : hazards) {
        if (arena.now < hazard.strikes) continue;
        for (std::size_t i = 0; i < arena.players.size(); ++i)
            if (touches(hazard.shape, arena.players[i].position, arena.players[i].radius))
                arena.queues.harms.push_back(
                    {.player = PlayerId::at(i), .damage = hazard.harm, .cause = hazard.credit.source});
        arena.queues.reach(arena.horde, hazard.shape, [&](std::size_t row) {
            arena.queues.hits.push_back({arena.enemies.handle_at(row), hazard.damage, hazard.credit});
        });
        arena.events.emplace_back(event::GroundStruck{hazard.shape, hazard.sound});
    }
    std::erase_if(hazards, [&](const Hazard& hazard) { return arena.now >= hazard.strikes; });
}

} // namespace totality
