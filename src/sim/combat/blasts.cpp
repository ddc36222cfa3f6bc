#include "sim/combat/blasts.h"
#include "sim/combat/statuses.h"

namespace totality {
namespace {

void strike(const Blast& blast, EnemyHandle enemy, const Arena& arena) {
    arena.queues.hits.push_back({enemy, blast.damage, blast.credit});
    knock_back(enemy, unit_or(arena.enemies.position(enemy) - blast.centre, blast.way), blast.knockback, arena);
    if (blast.status) afflict(arena, enemy, blast.status, blast.damage, blast.credit);
}

} // namespace

void knock_back(EnemyHandle handle, Vec2 way, float distance, const Arena& arena) {
    const Enemy* enemy = arena.enemies.find(handle);
    if (enemy == nullptr) return;
    const float left = distance * (1 - arena.content.enemies[enemy->kind].knockback_resistance);
    if (left != 0) shove(arena.enemies, handle, way * left, arena.now, ticks(arena.rules().knockback_time));
}

void set_off(Blast blast, float radius, Blasts& blasts, const Arena& arena) {
    const CombatRules& rules = arena.rules();
    const bool rolls = radius > rules.blast_at_once && blasts.rolling.size() < Blasts::most_rolling;
    arena.queues.reach(arena.horde, disc(blast.centre, radius), [&](std::size_t row) {
        const EnemyHandle enemy = arena.enemies.handle_at(row);
        const float beyond =
            rolls ? distance(arena.enemies.bodies.position(row), blast.centre) - rules.blast_at_once : 0;
        if (beyond <= 0) return strike(blast, enemy, arena);
        blasts.doomed.push_back({enemy, arena.now + ticks(beyond / rules.blast_speed)});
        ++blast.doomed;
    });
    if (blast.doomed > 0) blasts.rolling.push_back(blast);
    arena.queues.swept.push_back(disc(blast.centre, radius));
}

void roll_on(Blasts& blasts, const Arena& arena) {
    auto next = blasts.doomed.begin();
    auto kept = next;
    for (Blast& blast : blasts.rolling) {
        for (const auto end = next + blast.doomed; next != end; ++next) {
            if (next->at > arena.now) {
                *kept++ = *next;
                continue;
            }
            --blast.doomed;
            if (arena.enemies.lives(next->enemy)) strike(blast, next->enemy, arena);
        }
    }
    blasts.doomed.erase(kept, blasts.doomed.end());
    std::erase_if(blasts.rolling, [](const Blast& blast) { return blast.doomed == 0; });
}

} // namespace totality
