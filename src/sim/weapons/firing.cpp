#include "sim/weapons/firing.h"

#include "sim/combat/trigger_events.h"
#include "world/collision.h"

namespace totality {
namespace {

bool is_stopped_by_walls(const Motion& motion) {
    if (const auto* straight = std::get_if<motion::Straight>(&motion)) return !straight->flies_over_obstacles;
    const auto* homing = std::get_if<motion::Homing>(&motion);
    return homing != nullptr ? !homing->flies_over_obstacles
                             : is_any<motion::Hitscan, motion::Chain, motion::Beam>(motion);
}

/// Weapons that walls block do not target enemies behind a wall.
EnemyHandle pick_target(const FiringStyle& weapon, const Shooter& shooter, float range, const TickContext& context,
                        Random& random) {
    const EnemyQuery& enemy_query = context.enemy_query;
    const Vec2 from = shooter.muzzle.xy();
    const Targeting targeting = weapon.targeting;
    const auto can_reach = [&](Vec2 position) {
        return !is_stopped_by_walls(weapon.motion) ||
               in_sight(context.terrain, shooter.muzzle, with_height(position, shooter.muzzle.z));
    };
    if (targeting == Targeting::nearest) {
        const EnemyHandle nearest = enemy_query.nearest(from, range, shooter.ignored_enemy);
        if (!nearest || can_reach(enemy_query.enemies.position(nearest))) return nearest;
    }

    const std::uint64_t shuffle = targeting == Targeting::random ? random.bits() : 0;
    return enemy_query.best(
        from, range,
        [&](std::size_t row, float distance_squared) {
            if (targeting == Targeting::nearest) return distance_squared;
            if (targeting == Targeting::farthest) return -distance_squared;
            if (targeting == Targeting::strongest) return -enemy_query.enemies.at(row).health;
            if (targeting == Targeting::weakest) return enemy_query.enemies.at(row).health;
            return bits_to_unit_float(mix_bits(shuffle + enemy_query.enemies.bodies.slot(row)));
        },
        [&](std::size_t row) {
            return enemy_query.enemies.handle_at(row) != shooter.ignored_enemy &&
                   can_reach(enemy_query.enemies.bodies.position(row));
        });
}

/// Points the shooter at a target if the weapon's targeting mode needs one. Returns false if none is found.
bool aim_at_target(Shooter& shooter, const FiringStyle& weapon, const WeaponStats& stats, const TickContext& context,
                   Random& random) {
    if (weapon.targeting == Targeting::sideways || weapon.targeting == Targeting::east)
        shooter.aim = {
            weapon.targeting == Targeting::sideways && context.players[shooter.source.player.index].faces_west ? -1.0F
                                                                                                               : 1.0F,
            0, 0};
    if (!picks_enemy(weapon.targeting)) return true;
    const EnemyHandle target =
        pick_target(weapon, shooter, is_radial(weapon.motion) ? stats.area : stats.range, context, random);
    if (!target) return false;
    const Enemies& enemies = context.enemy_query.enemies;
    const Vec2 position = enemies.position(target);
    const float top = context.content.enemies[enemies.slots[target.slot].kind].height;
    shooter.aim =
        normalize_or(with_height(position, std::min(shooter.muzzle.z, 0.8F * top)) - shooter.muzzle, shooter.aim);
    shooter.reach = distance(shooter.muzzle.xy(), position);
    return true;
}

void start_firing(HeldWeapon& held, const FiringStyle& style, Player& player, PlayerId id, const TickContext& context,
                  const BeforeTriggers& before, std::vector<TriggerEvent>& trigger_events) {
    held.cooldown_left += held.stats.cooldown;
    TriggerEvent use{TriggerEventKind::before_fire, {id, held.kind}, player.position, {held.stats.damage}};
    use.count = held.stats.count;
    if (!before.allow(use)) return;
    player.mana = std::max(player.mana - held.stats.mana, 0.0F);
    held.damage_factor = held.stats.damage > 0 ? std::min(use.info.amount / held.stats.damage, max_formula_value) : 1;
    const float count = use.count + held.shot_remainder;
    held.shot_remainder = count - std::floor(count);
    held.firing = begin_fire_pattern(style.pattern, static_cast<int>(count), held.stats.cooldown, context.now);
    use.type = TriggerEventKind::fire;
    queue_trigger_event(trigger_events, context.players, use);
}

} // namespace

bool is_in_use(const Player& player, const HeldWeapon& held, const Content& content) {
    const Condition& when = content.weapons[held.kind].when;
    if (when.always()) return true;
    const Loadout loadout = player.loadout(content);
    return when.holds(BuildScope{loadout, player.stats, {player.build.level_of(held.kind), 1, held.kind}});
}

void fire_weapons(Player& player, PlayerId id, const Command& command, const TickContext& context,
                  const BeforeTriggers& before, Random& random, std::vector<Shot>& shots,
                  std::vector<TriggerEvent>& trigger_events, Events& events) {
    // The muzzle is inside the body, which is never inside a wall, so no shot starts on the far side of one.
    const Vec3 muzzle = with_height(player.position, context.content.characters[player.character].muzzle_height);
    for (HeldWeapon& held : player.weapons) {
        const bool primary = &held == &player.weapons.front();
        held.cooldown_left -= tick_seconds;
        const bool wanted = held.cooldown_left <= 0 && held.firing.done() && (!primary || command.fire) &&
                            is_in_use(player, held, context.content);
        const bool has_mana = player.mana >= held.stats.mana;
        if (wanted && !has_mana && primary) events.emplace_back(event::OutOfMana{id});
        if ((wanted && has_mana) || held.firing.is_shot_ready(context.now)) {
            const FiringStyle style = firing_style(context.content, held.kind, held.form);
            Shot shot{held.kind,
                      held.stats,
                      {{id, held.kind}, {}, muzzle, with_height(player.move_direction, 0), held.stats.range, true}};
            if (style.targeting == Targeting::aimed) {
                shot.shooter.aim = normalize_or(command.aim - muzzle, with_height(player.facing, 0));
                shot.shooter.reach = std::min(distance(player.position, command.aim.xy()), held.stats.range);
            }
            if (aim_at_target(shot.shooter, style, held.stats, context, random) && held.firing.done())
                start_firing(held, style, player, id, context, before, trigger_events);
            shot.stats.damage = cast_damage(shot.stats.damage, held.damage_factor);
            if (queue_ready_shots(held.firing, style, shot, context.now, random, shots))
                events.emplace_back(event::WeaponFired{held.kind, id, muzzle});
        }
        held.cooldown_left = std::max(held.cooldown_left, 0.0F);
    }
}

void throw_potion(Player& player, PlayerId id, const Command& command, const Content& content, Tick now, Random& random,
                  std::vector<Shot>& shots, Events& events) {
    if (!command.potion || player.potions.empty() || now < player.throw_ready) return;
    const Id<WeaponDef> potion = player.potions.front();
    player.potions.erase(player.potions.begin());
    player.throw_ready = now + ticks(content.rules().interactables.throw_interval);

    const FiringStyle style = firing_style(content, potion);
    const WeaponStats stats = compute_weapon_stats(player.loadout(content), player.stats, potion, 1);
    const Shooter shooter{{id, potion},
                          {},
                          with_height(player.position, content.characters[player.character].muzzle_height),
                          with_height(player.aim, 0),
                          std::min(distance(player.position, command.aim.xy()), stats.range),
                          true};
    FirePatternState firing = begin_fire_pattern(style.pattern, whole_shot_count(stats), 0.0F, now);
    queue_ready_shots(firing, style, {potion, stats, shooter}, now, random, shots);
    events.emplace_back(event::WeaponFired{potion, id, shooter.muzzle});
}

Shooter shooter_at(Vec2 point, Vec2 direction, const Player& player, const Content& content) {
    return {.muzzle = with_height(point, content.characters[player.character].muzzle_height),
            .aim = with_height(direction, 0),
            .follows_player = point == player.position};
}

bool fire_once(Shot shot, const FiringStyle& style, const TickContext& context, Random& random,
               std::vector<Shot>& shots, Events& events) {
    if (!aim_at_target(shot.shooter, style, shot.stats, context, random)) return false;
    FirePatternState firing =
        begin_fire_pattern(style.pattern, static_cast<int>(shot.stats.count + random.unit()), 0.0F, context.now);
    if (queue_ready_shots(firing, style, shot, context.now, random, shots))
        events.emplace_back(event::WeaponFired{shot.weapon, shot.shooter.source.player, shot.shooter.muzzle});
    return true;
}

void hold_fire(Player& player) {
    for (HeldWeapon& held : std::span{player.weapons}.subspan(1))
        held.cooldown_left = std::max(held.cooldown_left, 2 * tick_seconds);
}

} // namespace totality
