#include "sim/modes/mode_party.h"

namespace totality {

PlayerId player_at(std::span<const Player> players, Vec2 position, const InteractableRules& rules) {
    const PlayerId nearest = nearest_player(players, position);
    const Player& player = players[nearest.index];
    return player.alive() && distance(player.position, position) <= rules.reach ? nearest : PlayerId{};
}

PlayerId update_activation(Interactable& interactable, std::span<const Player> players,
                           const InteractableRules& rules) {
    constexpr float max_speed_fraction = 0.25F;
    const PlayerId id = player_at(players, interactable.position, rules);
    interactable.latched = interactable.latched && id;
    const bool standing =
        id && length(players[id.index].step) < max_speed_fraction * players[id.index].stats.speed * tick_seconds;
    interactable.progress = standing && interactable.usable && !interactable.latched
                                ? interactable.progress + tick_seconds / rules.hold
                                : 0;
    if (interactable.progress < 1) return {};
    interactable.progress = 0;
    interactable.latched = true;
    return id;
}

void attract_all_gems(std::span<Player> players) {
    for (Player& player : players) player.vacuuming = true;
}

void move_party_to(Vec2 start, std::span<Player> players, ModeEnemies& enemies, ModeLoot& loot) {
    enemies.despawn_all();
    loot.leave_level(start);
    attract_all_gems(players);
    for (Player& player : players) {
        player.position = start;
        player.step = {};
    }
}

} // namespace totality
