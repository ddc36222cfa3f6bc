#include "sim/combat/blasts.h"
#include "sim/combat/statuses.h"

namespace totality {
namespace {

void apply_blast_hit(const Blast& blast, EnemyHandle enemy, const CombatContext& context) {
    context.queues.enemy_damage.push_back({enemy, blast.damage, blast.source});
    knock_back(enemy, normalize_or(context.enemies.position(enemy) - blast.centre, blast.direction), blast.knockback,
               context);
    if (blast.status) apply_status(context, enemy, blast.status, blast.damage, blast.source);
}

} // namespace

void knock_back(EnemyHandle handle, Vec2 direction, float distance, const CombatContext& context) {
    const Enemy* enemy = context.enemies.find(handle);
    if (enemy == nullptr) return;
    const float resisted_distance = distance * (1 - context.content.enemies[enemy->kind].knockback_resistance);
    if (resisted_distance != 0)
        add_knockback(context.enemies, handle, direction * resisted_distance, context.now,
                      ticks(context.rules().knockback_time));
}

void explode(Blast blast, float radius, Blasts& blasts, const CombatContext& context) {
    const CombatRules& rules = context.rules();
    const bool expands = radius > rules.blast_instant_radius && blasts.expanding.size() < Blasts::max_expanding;
    context.queues.for_each_target(context.enemy_query, disc(blast.centre, radius), [&](std::size_t row) {
        const EnemyHandle enemy = context.enemies.handle_at(row);
        const float beyond =
            expands ? distance(context.enemies.bodies.position(row), blast.centre) - rules.blast_instant_radius : 0;
        if (beyond <= 0) return apply_blast_hit(blast, enemy, context);
        blasts.pending_hits.push_back({enemy, context.now + ticks(beyond / rules.blast_speed)});
        ++blast.pending_count;
    });
    if (blast.pending_count > 0) blasts.expanding.push_back(blast);
    context.queues.swept.push_back(disc(blast.centre, radius));
}

void update_blasts(Blasts& blasts, const CombatContext& context) {
    auto next = blasts.pending_hits.begin();
    auto kept = next;
    for (Blast& blast : blasts.expanding) {
        for (const auto end = next + blast.pending_count; next != end; ++next) {
            if (next->hits_at > context.now) {
                *kept++ = *next;
                continue;
            }
            --blast.pending_count;
            if (context.enemies.is_alive(next->enemy)) apply_blast_hit(blast, next->enemy, context);
        }
    }
    blasts.pending_hits.erase(kept, blasts.pending_hits.end());
    std::erase_if(blasts.expanding, [](const Blast& blast) { return blast.pending_count == 0; });
}

} // namespace totality
