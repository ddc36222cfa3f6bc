#include "sim/players/control.h"

#include "world/collide.h"

namespace totality {
namespace {

/// The fraction of speed that remains when pushing through enemies.
float wading(const Player& player, Vec2 way, const Horde& horde, const CombatRules& rules) {
    const Bodies& bodies = horde.enemies.bodies;
    const float reach = player.radius + rules.touch_reach;
    float resistance = 0;
    horde.within(disc(player.position, reach), [&](std::size_t row) {
        const Vec2 offset = bodies.position(row) - player.position;
        const float depth = reach + bodies.radius[row] - length(offset);
        resistance += depth * std::max(dot(unit_or(offset, way), way), 0.0F) * bodies.mass[row];
    });
    return std::max(1 / (1 + rules.body_drag * player.stats.drag * resistance), rules.slowest_wade);
}

} // namespace

void move_player(Player& player, const Command& command, const CharacterDef& def, const Terrain& terrain,
                 const Horde& horde, const CombatRules& rules, Tick now) {
    const Vec2 move = ground_move(command);
    player.aim = unit_or(command.aim.xy() - player.position, player.facing);
    player.travel = unit_or(move, player.travel);

    const Vec2 wish = player.dashing(now) ? player.dash_step
                                          : move * (player.stats.speed * terrain.pace_at(player.position, Gait::walks) *
                                                    wading(player, player.travel, horde, rules) * tick_seconds);
    const Vec2 to = slide(terrain, player.position, wish, player.radius);
    player.step = to - player.position;
    player.position = to;

    const bool aiming = def.turning == Turning::always || command.fire;
    player.facing =
        turn_toward(player.facing, aiming ? player.aim : player.travel, radians(def.turn_rate) * tick_seconds);
}

void recover(Player& player) {
    heal(player, player.stats.recovery * tick_seconds);
    player.mana = std::min(player.mana + player.stats.mana_recovery * tick_seconds, player.stats.mana);
}

void use_ability(PlayerId id, const Command& command, const Arena& arena) {
    Player& player = arena.players[id.index];
    const Ability& ability = arena.content.characters[player.character].ability;
    if (!command.ability || arena.now < player.ability_ready) return;
    player.ability_used = arena.now;
    player.ability_ready = arena.now + std::max(ticks(ability_cooldown(ability, player.stats)), Tick{1});
    const Vec2 way = unit_or(ground_move(command), player.facing);
    const Credit credit{id, player.character};
    arena.queues.impacts.push_back(
        {&ability.effects, credit, {}, player.position, way, effect_damage(ability.damage, {}, player.stats)});
    report(arena.queues, arena.players, {Occasion::ability, credit, player.position});
    arena.events.emplace_back(event::AbilityUsed{id});
}

} // namespace totality
