#include "sim/players/party.h"

#include "world/collision.h"

namespace totality {

void keep_together(Player& player, std::span<const Player> party, const Terrain& terrain, const PartyRules& rules) {
    Vec2 allowed = player.step;
    for (const Player& other : party) {
        const Vec2 apart = player.position - other.position;
        if (!other.alive() || !player.camera || other.camera != player.camera) continue;
        if (std::abs(apart.x) > rules.spread.x && apart.x * player.step.x > 0) allowed.x = 0;
        if (std::abs(apart.y) > rules.spread.y && apart.y * player.step.y > 0) allowed.y = 0;
    }
    if (allowed == player.step) return;
    const Vec2 from = player.position - player.step;
    player.position = slide(terrain, from, allowed, player.radius);
    player.step = player.position - from;
}

void revive_fallen_players(std::span<Player> party, const PartyRules& rules, Tick now,
                           std::vector<TriggerEvent>& trigger_events, Events& events) {
    constexpr float grace = 2;
    for (std::size_t player_index = 0; player_index < party.size(); ++player_index) {
        Player& player = party[player_index];
        if (player.alive()) continue;
        const bool has_reviver = std::ranges::any_of(party, [&](const Player& other) {
            return other.alive() && distance(other.position, player.position) <= rules.revive_reach;
        });
        player.revive_progress =
            std::max(player.revive_progress + (has_reviver ? 1 : -0.5F) * tick_seconds / rules.revive_time, 0.0F);
        if (player.revive_progress < 1) continue;
        player.revive_progress = 0;
        player.health = rules.revive_health * player.stats.health;
        player.invulnerable_until = now + ticks(grace);
        events.emplace_back(event::PlayerHealed{PlayerId::at(player_index), player.health});
        queue_trigger_event(trigger_events, party,
                            {TriggerEventKind::revive, {PlayerId::at(player_index)}, player.position, {player.health}});
        events.emplace_back(event::World{WorldEventKind::drank, player.position});
    }
}

} // namespace totality
