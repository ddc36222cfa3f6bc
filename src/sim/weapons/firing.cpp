#include "sim/weapons/firing.h"

#include "sim/combat/trigger_events.h"
#include "world/collision.h"

namespace totality {
namespace {

bool is_stopped_by_walls(const Motion& motion) {
    const auto* homing = std::get_if<motion::Homing>(&motion);
    return homing != nullptr ? !homing->flies_over_obstacles
                             : is_any<motion::Hitscan, motion::Chain, motion::Straight, motion::Beam>(motion);
}

/// Weapons that walls block do not target enemies behind a wall.
EnemyHandle pick_target(const WeaponDef& weapon, const Shooter& shooter, float range, const TickContext& context,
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
            return bits_to_unit_float(mix_bits(shuffle + enemy_query.enemies.bodies.slot(row)));
        },
        [&](std::size_t row) {
            return enemy_query.enemies.handle_at(row) != shooter.ignored_enemy &&
                   can_reach(enemy_query.enemies.bodies.position(row));
        });
}

/// Points the shooter at a target if the weapon's targeting mode needs one. Returns false if none is found.
bool aim_at_target(Shooter& shooter, const WeaponDef& weapon, const WeaponStats& stats, const TickContext& context,
                   Random& random) {
    if (weapon.targeting == Targeting::aimed || weapon.targeting == Targeting::ahead) return true;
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

void start_firing(HeldWeapon& held, const WeaponDef& def, Player& player, Tick now) {
    player.mana -= held.stats.mana;
    held.cooldown_left += held.stats.cooldown;
    const float count = held.stats.count + held.shot_remainder;
    held.shot_remainder = count - std::floor(count);
    held.firing = begin_fire_pattern(def, static_cast<int>(count), held.stats.cooldown, now);
}

} // namespace

void fire_weapons(Player& player, PlayerId id, const Command& command, const TickContext& context, Random& random,
                  std::vector<Shot>& shots, std::vector<TriggerEvent>& trigger_events, Events& events) {
    // The muzzle is inside the body, which is never inside a wall, so no shot starts on the far side of one.
    const Vec3 muzzle = with_height(player.position, context.content.characters[player.character].muzzle_height);
    for (HeldWeapon& held : player.weapons) {
        const WeaponDef& def = context.content.weapons[held.kind];
        const bool primary = &held == &player.weapons.front();
        held.cooldown_left -= tick_seconds;
        const bool wanted = held.cooldown_left <= 0 && held.firing.done() && (!primary || command.fire) &&
                            def.when.holds(player.conditions);
        const bool has_mana = player.mana >= held.stats.mana;
        if (wanted && !has_mana && primary) events.emplace_back(event::OutOfMana{id});

        if ((wanted && has_mana) || held.firing.is_shot_ready(context.now)) {
            Shooter shooter{{id, held.kind}, {}, muzzle, with_height(player.move_direction, 0), held.stats.range, true};
            if (def.targeting == Targeting::aimed) {
                shooter.aim = normalize_or(command.aim - muzzle, with_height(player.facing, 0));
                shooter.reach = std::min(distance(player.position, command.aim.xy()), held.stats.range);
            }
            if (aim_at_target(shooter, def, held.stats, context, random) && held.firing.done()) {
                start_firing(held, def, player, context.now);
                queue_trigger_event(trigger_events, context.players,
                                    {TriggerEventKind::fire, shooter.source, player.position});
            }
            if (queue_ready_shots(held.firing, def, {held.kind, held.stats, shooter}, context.now, random, shots))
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

    const WeaponDef& def = content.weapons[potion];
    const WeaponStats stats = compute_weapon_stats(player.loadout(content), player.stats, potion, 1);
    const Shooter shooter{{id, potion},
                          {},
                          with_height(player.position, content.characters[player.character].muzzle_height),
                          with_height(player.aim, 0),
                          std::min(distance(player.position, command.aim.xy()), stats.range),
                          true};
    FirePatternState firing = begin_fire_pattern(def, whole_shot_count(stats), 0.0F, now);
    queue_ready_shots(firing, def, {potion, stats, shooter}, now, random, shots);
    events.emplace_back(event::WeaponFired{potion, id, shooter.muzzle});
}

void cast_weapon(const effect::Cast& cast, const EffectRequest& request, const TickContext& context,
                 CombatBudget& budget, Random& random, std::vector<Shot>& shots, Events& events) {
    if (budget.casts >= context.combat_rules().follow_ups) return;
    ++budget.casts;
    const Player& player = context.players[request.source.player.index];
    const WeaponDef& def = context.content.weapons[cast.weapon];
    const WeaponStats stats = compute_cast_stats(player.loadout(context.content), player.stats, cast, request.damage);

    const Vec2 direction =
        def.targeting == Targeting::aimed ? player.aim : normalize_or(request.direction, player.move_direction);
    Shooter shooter{request.source,
                    {},
                    with_height(request.position, context.content.characters[player.character].muzzle_height),
                    with_height(direction, 0),
                    stats.range,
                    request.position == player.position,
                    request.enemy};
    if (!aim_at_target(shooter, def, stats, context, random)) return;

    FirePatternState firing = begin_fire_pattern(def, static_cast<int>(stats.count + random.unit()), 0.0F, context.now);
    if (queue_ready_shots(firing, def, {cast.weapon, stats, shooter}, context.now, random, shots))
        events.emplace_back(event::WeaponFired{cast.weapon, request.source.player, shooter.muzzle});
}

void hold_fire(Player& player) {
    for (HeldWeapon& held : std::span{player.weapons}.subspan(1)) held.cooldown_left = 2 * tick_seconds;
}

} // namespace totality
