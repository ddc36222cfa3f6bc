#include "sim/weapons/shot_blocking.h"

namespace totality {

float deflect_shots(Projectiles& projectiles, const Capsule& shape, const DamageSource& owner,
                    const TickContext& context) {
    float max_damage = 0;
    for (Projectile& shot : projectiles.active) {
        if (!shot.hostile() || shot.expires_at <= context.now) continue;
        const Capsule path{shot.position.xy(),
                           shot.position.xy() + shot.direction.xy() * (shot.stats.speed * tick_seconds),
                           shot.stats.area};
        if (!overlaps_disc(path, shape.from, shape.radius) ||
            !is_any<motion::Straight, motion::Homing, motion::Arc, motion::Boomerang, motion::Orbit>(
                motion_of(context.content, shot)))
            continue;
        max_damage = std::max(max_damage, shot.stats.damage);
        if (!owner.player) {
            shot.expires_at = context.now;
            continue;
        }
        shot.source = owner;
        shot.enemy = {};
        shot.ignored_enemy = {};
        shot.direction = with_height(shot.direction.xy() * -1, 0);
        shot.expires_at = context.now + (shot.expires_at - shot.spawned_at);
        shot.spawned_at = context.now;
    }
    return max_damage;
}

void block_shots(Projectiles& projectiles, const TickContext& context) {
    if (!context.content.index.has_shot_blockers || std::ranges::none_of(projectiles.active, &Projectile::hostile))
        return;
    for (const Projectile& blocker : projectiles.active)
        if (!blocker.hostile() && blocker.expires_at > context.now &&
            context.content.weapons[blocker.weapon].blocks_shots)
            deflect_shots(projectiles, disc(blocker.position.xy(), blocker.stats.area), {}, context);
}

} // namespace totality
