#include "sim/weapons/firing.h"
#include "world/collide.h"

namespace totality {
namespace {

bool is_stopped_by_walls(const Motion& motion) {
    const auto* homing = std::get_if<motion::Homing>(&motion);
    return homing != nullptr ? !homing->soars
                             : is_any<motion::Hitscan, motion::Chain, motion::Straight, motion::Beam>(motion);
}

/// Weapons that walls block do not target enemies behind a wall.
EnemyHandle pick_target(const WeaponDef& weapon, const Shooter& shooter, float range, const Arena& arena) {
    const Horde& horde = arena.horde;
    const Vec2 from = shooter.muzzle.xy();
    const Targeting targeting = weapon.targeting;
    const auto can_reach = [&](Vec2 at) {
        return !is_stopped_by_walls(weapon.motion) ||
               in_sight(arena.terrain, shooter.muzzle, lift(at, shooter.muzzle.z));
    };
    if (targeting == Targeting::nearest) {
        const EnemyHandle nearest = horde.nearest(from, range, shooter.spared);
        if (!nearest || can_reach(horde.enemies.position(nearest))) return nearest;
    }

    const std::uint64_t shuffle = targeting == Targeting::random ? arena.random.bits() : 0;
    return horde.best(
        from, range,
        [&](std::size_t row, float apart_squared) {
            if (targeting == Targeting::nearest) return apart_squared;
            if (targeting == Targeting::farthest) return -apart_squared;
            if (targeting == Targeting::strongest) return -horde.enemies.at(row).health;
            return unit_from(scramble(shuffle + horde.enemies.bodies.slot[row]));
        },
        [&](std::size_t row) {
            return horde.enemies.handle_at(row) != shooter.spared && can_reach(horde.enemies.bodies.position(row));
        });
}

/// Points the shooter at a target if the weapon's targeting mode needs one. Returns false if none is found.
bool take_aim(Shooter& shooter, const WeaponDef& weapon, const WeaponLevel& figures, const Arena& arena) {
    if (weapon.targeting == Targeting::aimed || weapon.targeting == Targeting::ahead) return true;
    const EnemyHandle target =
        pick_target(weapon, shooter, is_radial(weapon.motion) ? figures.area : figures.range, arena);
    if (!target) return false;
    const Vec2 at = arena.enemies.position(target);
    const float top = arena.content.enemies[arena.enemies.slots[target.slot].kind].height;
    shooter.aim = unit_or(lift(at, std::min(shooter.muzzle.z, 0.8F * top)) - shooter.muzzle, shooter.aim);
    shooter.reach = distance(shooter.muzzle.xy(), at);
    return true;
}

void begin_use(HeldWeapon& held, const WeaponDef& def, Player& player, Tick now) {
    player.mana -= held.figures.mana;
    held.wait += held.figures.cooldown;
    const float count = held.figures.count + held.spare_count;
    held.spare_count = count - std::floor(count);
    held.salvo = begin_salvo(def, static_cast<int>(count), held.figures.cooldown, now);
}

} // namespace

void fire_weapons(PlayerId id, const Command& command, const Arena& arena) {
    Player& player = arena.players[id.index];
    // The muzzle is inside the body, which is never inside a wall, so no shot starts on the far side of one.
    const Vec3 muzzle = lift(player.position, arena.content.characters[player.character].muzzle_height);
    for (HeldWeapon& held : player.weapons) {
        const WeaponDef& def = arena.content.weapons[held.kind];
        const bool primary = &held == &player.weapons.front();
        held.wait -= tick_seconds;
        const bool wanted =
            held.wait <= 0 && held.salvo.done() && (!primary || command.fire) && def.when.holds(player.situation);
        const bool paid = player.mana >= held.figures.mana;
        if (wanted && !paid && primary) arena.events.emplace_back(event::OutOfMana{id});

        if ((wanted && paid) || held.salvo.due(arena.now)) {
            Shooter shooter{{id, held.kind}, {}, muzzle, lift(player.travel, 0), held.figures.range, true};
            if (def.targeting == Targeting::aimed) {
                shooter.aim = unit_or(command.aim - muzzle, lift(player.facing, 0));
                shooter.reach = std::min(distance(player.position, command.aim.xy()), held.figures.range);
            }
            if (take_aim(shooter, def, held.figures, arena) && held.salvo.done()) {
                begin_use(held, def, player, arena.now);
                report(arena.queues, arena.players, {Occasion::fire, shooter.credit, player.position});
            }
            if (fire_due(held.salvo, def, {held.kind, held.figures, shooter}, arena.now, arena.random,
                         arena.queues.shots))
                arena.events.emplace_back(event::Fired{held.kind, id, muzzle});
        }
        held.wait = std::max(held.wait, 0.0F);
    }
}

void throw_potion(PlayerId id, const Command& command, const Arena& arena) {
    Player& player = arena.players[id.index];
    if (!command.potion || player.belt.empty() || arena.now < player.throw_ready) return;
    const Id<WeaponDef> potion = player.belt.front();
    player.belt.erase(player.belt.begin());
    player.throw_ready = arena.now + ticks(arena.content.rules().fixtures.throw_interval);

    const WeaponDef& def = arena.content.weapons[potion];
    const WeaponLevel figures = weapon_figures(player.loadout(arena.content), player.stats, potion, 1);
    const Shooter shooter{{id, potion},
                          {},
                          lift(player.position, arena.content.characters[player.character].muzzle_height),
                          lift(player.aim, 0),
                          std::min(distance(player.position, command.aim.xy()), figures.range),
                          true};
    Salvo salvo = begin_salvo(def, whole_shots(figures), 0.0F, arena.now);
    fire_due(salvo, def, {potion, figures, shooter}, arena.now, arena.random, arena.queues.shots);
    arena.events.emplace_back(event::Fired{potion, id, shooter.muzzle});
}

void cast_weapon(const effect::Cast& cast, const Impact& impact, const Arena& arena) {
    if (arena.queues.casts >= arena.rules().follow_ups) return;
    ++arena.queues.casts;
    const Player& player = arena.players[impact.credit.player.index];
    const WeaponDef& def = arena.content.weapons[cast.weapon];
    const WeaponLevel figures = cast_figures(player.loadout(arena.content), player.stats, cast, impact.damage);

    const Vec2 way = def.targeting == Targeting::aimed ? player.aim : unit_or(impact.way, player.travel);
    Shooter shooter{impact.credit,
                    {},
                    lift(impact.at, arena.content.characters[player.character].muzzle_height),
                    lift(way, 0),
                    figures.range,
                    impact.at == player.position,
                    impact.enemy};
    if (!take_aim(shooter, def, figures, arena)) return;

    Salvo salvo = begin_salvo(def, static_cast<int>(figures.count + arena.random.unit()), 0.0F, arena.now);
    if (fire_due(salvo, def, {cast.weapon, figures, shooter}, arena.now, arena.random, arena.queues.shots))
        arena.events.emplace_back(event::Fired{cast.weapon, impact.credit.player, shooter.muzzle});
}

void hold_fire(Player& player) {
    for (HeldWeapon& held : std::span{player.weapons}.subspan(1)) held.wait = 2 * tick_seconds;
}

} // namespace totality
