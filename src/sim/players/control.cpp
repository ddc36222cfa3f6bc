#include "sim/players/control.h"

#include "sim/combat/trigger_events.h"
#include "world/collision.h"

namespace totality {
namespace {

/// The fraction of speed that remains when pushing through enemies.
float crowd_slowdown(const Player& player, Vec2 direction, const EnemyQuery& enemy_query, const CombatRules& rules) {
    const Bodies& bodies = enemy_query.enemies.bodies;
    const float reach = player.radius + rules.touch_reach;
    float resistance = 0;
    enemy_query.within(disc(player.position, reach), [&](std::size_t row) {
        const Vec2 offset = bodies.position(row) - player.position;
        const float depth = reach + bodies.radius(row) - length(offset);
        resistance += depth * std::max(dot(normalize_or(offset, direction), direction), 0.0F) * bodies.mass(row);
    });
    return std::max(1 / (1 + rules.body_drag * player.stats.drag * resistance), rules.min_crowd_speed);
}

} // namespace

void move_player(Player& player, const Command& command, const CharacterDef& def, const Terrain& terrain,
                 const EnemyQuery& enemy_query, const CombatRules& rules, Tick now) {
    const Vec2 move = ground_move(command);
    player.aim = normalize_or(command.aim.xy() - player.position, player.facing);
    player.move_direction = normalize_or(move, player.move_direction);
    player.aim_point = command.aim.xy();
    if (move.x != 0) player.faces_west = move.x < 0;

    const Vec2 wish = player.dashing(now)
                          ? player.dash_step
                          : move * (player.stats.speed * terrain.speed_factor_at(player.position, Locomotion::walks) *
                                    crowd_slowdown(player, player.move_direction, enemy_query, rules) * tick_seconds);
    const Vec2 to = slide(terrain, player.position, wish, player.radius);
    player.step = to - player.position;
    player.position = to;

    const bool aiming = def.turning == Turning::always || command.fire;
    player.facing =
        turn_toward(player.facing, aiming ? player.aim : player.move_direction, radians(def.turn_rate) * tick_seconds);
}

void regenerate(Player& player) {
    heal(player, player.stats.recovery * tick_seconds);
    player.mana = std::min(player.mana + player.stats.mana_recovery * tick_seconds, player.stats.mana);
}

void use_ability(std::span<Player> players, PlayerId id, const Command& command, const Content& content, Tick now,
                 const BeforeTriggers& before, std::vector<EffectRequest>& effects,
                 std::vector<TriggerEvent>& trigger_events, Events& events) {
    Player& player = players[id.index];
    const Ability& ability = ability_in(content, player.build);
    if (!command.ability || now < player.ability_ready) return;
    const DamageSource source{id, player.character};
    if (TriggerEvent use{TriggerEventKind::before_ability, source, player.position}; !before.allow(use)) return;
    const Loadout loadout = player.loadout(content);
    const BuildScope scope{loadout, player.stats};
    player.ability_used = now;
    player.ability_ready = now + std::max(ticks(ability.cooldown.is_plain() ? ability_cooldown(ability, player.stats)
                                                                            : ability.cooldown(scope)),
                                          Tick{1});
    const Vec2 direction = normalize_or(ground_move(command), player.facing);
    effects.push_back({&ability.effects,
                       source,
                       {},
                       player.position,
                       direction,
                       effect_damage(ability.damage, {}, player.stats, scope)});
    queue_trigger_event(trigger_events, players, {TriggerEventKind::ability, source, player.position});
    events.emplace_back(event::AbilityUsed{id});
}

} // namespace totality
