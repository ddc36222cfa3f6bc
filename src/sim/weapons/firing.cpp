#include "sim/weapons/firing.h"

namespace totality {
namespace {

/// The way that a weapon points, or nothing where it has no target.
std::optional<Vec3> take_aim(Targeting targeting, float range, const Player& player, Vec3 muzzle,
                             const Command& command, const Horde& horde) {
    const Vec3 ahead = lift(player.travel, 0);
    if (targeting == Targeting::aimed) return unit_or(command.aim - muzzle, lift(player.facing, 0));
    if (targeting == Targeting::ahead) return ahead;

    const EnemyHandle target = horde.nearest(player.position, range);
    if (!target) return std::nullopt;
    const float top = horde.defs[horde.enemies.find(target)->kind].height;
    return unit_or(lift(horde.enemies.position(target), std::min(muzzle.z, 0.8F * top)) - muzzle, ahead);
}

void begin_use(HeldWeapon& held, const WeaponDef& def, Player& player, Tick now) {
    player.mana -= held.figures.mana;
    held.wait += held.figures.cooldown;
    const float count = held.figures.count + held.spare_count;
    held.spare_count = count - std::floor(count);
    held.salvo = begin_salvo(def, static_cast<int>(count), now);
}

} // namespace

void fire_weapons(Player& player, PlayerId id, const Command& command, const Content& content, const Horde& horde,
                  Tick now, Random& random, std::vector<Shot>& shots, Events& events) {
    // The muzzle is inside the body, which is never inside a wall: so no shot starts on a wall's far side.
    const Vec3 muzzle = lift(player.position, content.characters[player.character].muzzle_height);
    for (HeldWeapon& held : player.weapons) {
        const WeaponDef& def = content.weapons[held.kind];
        const bool primary = &held == &player.weapons.front();
        held.wait -= tick_seconds;
        const bool wanted = held.wait <= 0 && held.salvo.done() && (!primary || command.fire);
        const bool paid = player.mana >= held.figures.mana;
        if (wanted && !paid && primary) events.emplace_back(event::OutOfMana{id});

        if ((wanted && paid) || !held.salvo.done()) {
            const std::optional<Vec3> aim = take_aim(def.targeting, held.figures.range, player, muzzle, command, horde);
            if (aim && held.salvo.done()) begin_use(held, def, player, now);
            const Shot shot{held.kind, held.figures, {id, {}, muzzle, aim.value_or(lift(player.travel, 0))}};
            if (fire_due(held.salvo, def.pattern, shot, now, random, shots))
                events.emplace_back(event::Fired{held.kind, id, muzzle});
        }
        held.wait = std::max(held.wait, 0.0F);
    }
}

} // namespace totality
