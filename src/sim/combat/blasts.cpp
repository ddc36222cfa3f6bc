#include "sim/combat/blasts.h"

namespace totality {
namespace {

void apply_blast_hit(const Blast& blast, Enemies& enemies, EnemyHandle enemy, const TickContext& context,
                     std::vector<EnemyDamage>& enemy_damage, std::vector<StatusRequest>& statuses) {
    enemy_damage.push_back({enemy, blast.damage, blast.source, false, 0, blast.shot});
    knock_back(enemies, enemy, normalize_or(enemies.position(enemy) - blast.centre, blast.direction), blast.knockback,
               context.content);
    if (blast.status) statuses.push_back({enemy, blast.status, blast.damage, blast.source});
}

} // namespace

void knock_back(Enemies& enemies, EnemyHandle handle, Vec2 direction, float distance, const Content& content) {
    const Enemy* enemy = enemies.find(handle);
    if (enemy == nullptr) return;
    const float resisted_distance = distance * (1 - content.enemies[enemy->kind].knockback_resistance);
    if (resisted_distance != 0)
        add_knockback(enemies, handle, direction * resisted_distance, ticks(content.rules().combat.knockback_time));
}

void explode(Blast blast, float radius, Blasts& blasts, Enemies& enemies, const TickContext& context,
             CombatBudget& budget, std::vector<Capsule>& swept, std::vector<EnemyDamage>& enemy_damage,
             std::vector<StatusRequest>& statuses) {
    const CombatRules& rules = context.combat_rules();
    const bool expands = radius > rules.blast_instant_radius && blasts.expanding.size() < Blasts::max_expanding;
    budget.for_each_target(context.enemy_query, disc(blast.centre, radius), [&](std::size_t row) {
        const EnemyHandle enemy = enemies.handle_at(row);
        const float beyond =
            expands ? distance(enemies.bodies.position(row), blast.centre) - rules.blast_instant_radius : 0;
        if (beyond <= 0) return apply_blast_hit(blast, enemies, enemy, context, enemy_damage, statuses);
        blasts.pending_hits.push_back({enemy, context.now + ticks(beyond / rules.blast_speed)});
        ++blast.pending_count;
    });
    if (blast.pending_count > 0) blasts.expanding.push_back(blast);
    swept.push_back(disc(blast.centre, radius));
}

void update_blasts(Blasts& blasts, Enemies& enemies, const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                   std::vector<StatusRequest>& statuses) {
    auto next = blasts.pending_hits.begin();
    auto kept = next;
    for (Blast& blast : blasts.expanding) {
        for (const auto end = next + blast.pending_count; next != end; ++next) {
            if (next->hits_at > context.now) {
                *kept++ = *next;
                continue;
            }
            --blast.pending_count;
            if (enemies.is_alive(next->enemy))
                apply_blast_hit(blast, enemies, next->enemy, context, enemy_damage, statuses);
        }
    }
    blasts.pending_hits.erase(kept, blasts.pending_hits.end());
    std::erase_if(blasts.expanding, [](const Blast& blast) { return blast.pending_count == 0; });
}

} // namespace totality
