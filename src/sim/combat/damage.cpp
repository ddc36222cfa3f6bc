#include "sim/combat/damage.h"

#include "sim/combat/trigger_events.h"
#include "world/collision.h"

namespace totality {
namespace {

void record_damage(Player& player, GrantableId source, float damage) {
    auto total = std::ranges::find(player.damage_dealt, source, &DamageTotal::source);
    if (total == player.damage_dealt.end()) total = player.damage_dealt.insert(total, {source});
    const double thousandths = std::min(static_cast<double>(damage) * 1000, static_cast<double>(max_stored_count));
    total->thousandths = std::min(total->thousandths + static_cast<std::int64_t>(thousandths), max_stored_count);
}

bool is_guarded(const Enemy& enemy, const EnemyDef& def, const Enemies& enemies, std::size_t row, Vec2 from) {
    const std::optional<GuardDef>& guard = def.guard;
    if (!guard || enemy.pose == Pose::recovering || enemies.status_modifiers(enemy).stunned) return false;
    const Bodies& bodies = enemies.bodies;
    return dot(bodies.heading(row), normalize_or(from - bodies.position(row), bodies.heading(row))) >=
           cosine(radians(guard->arc) / 2);
}

void damage_enemy(const EnemyDamage& hit, Enemy& enemy, Enemies& enemies, Player& player, const TickContext& context,
                  Random& random, std::vector<Death>& deaths, std::vector<TriggerEvent>& trigger_events,
                  Events& events) {
    const EnemyDef& def = context.content.enemies[enemy.kind];
    const auto report = [&](TriggerEventKind type) {
        queue_trigger_event(trigger_events, context.players, enemy_trigger_event(type, hit.source, enemies, hit.enemy));
    };
    const bool executed = enemy.health <= hit.execute_below * enemy.max_health && def.rank == EnemyRank::common;
    if (hit.damage <= 0 && !executed) return;
    const bool direct = !hit.over_time && !executed;
    const bool critical = direct && random.chance(player.stats.critical_chance);
    const bool guarded = direct && is_guarded(enemy, def, enemies, enemies.bodies.row_of(hit.enemy), player.position);
    const float mitigation = (guarded ? def.guard.value_or(GuardDef{}).damage_taken : 1) * (direct ? 1 - def.armor : 1);
    const float damage = executed ? enemy.health
                                  : hit.damage * mitigation * enemies.status_modifiers(enemy).damage_taken *
                                        (critical ? player.stats.critical_damage : 1);
    const Vec2 position = enemies.position(hit.enemy);

    record_damage(player, hit.source.grantable, std::min(damage, enemy.health));
    enemy.health -= damage;
    events.emplace_back(event::EnemyHit{hit.enemy, enemy.kind, position, damage, critical, hit.over_time, guarded,
                                        hit.source.grantable});
    if (direct) {
        enemy.hit_at = context.now;
        report(TriggerEventKind::hit);
    }
    if (critical) report(TriggerEventKind::critical);
    if (enemy.health > 0) return;

    deaths.push_back({enemy.kind, nearest_reachable_point(context.terrain, position), hit.source.player, enemy.scaling,
                      enemy.stage_boss, player.stats.xp, enemy.group});
    report(TriggerEventKind::kill);
    events.emplace_back(event::EnemyDied{enemy.kind, position, enemies.heading(hit.enemy)});
    despawn(enemies, hit.enemy);
}

void apply_damage_to_player(Player& player, PlayerId id, std::span<const PlayerDamage> hits, Mortality mortality,
                            const TickContext& context, std::vector<TriggerEvent>& trigger_events, Events& events) {
    const auto take_damage = [&](const PlayerDamage& hit) {
        const float damage = hit.damage * (1 - player.stats.armor) * player.stats.damage_taken;
        if (player.alive()) {
            player.last_attacker = hit.attacker;
            player.last_cause = hit.cause;
        }
        if (mortality == Mortality::mortal) player.health = std::max(player.health - damage, 0.0F);
        events.emplace_back(event::PlayerHurt{id, damage, hit.over_time});
        return damage;
    };

    PlayerDamage hardest;
    for (const PlayerDamage& hit : hits) {
        if (hit.player != id) continue;
        if (hit.over_time)
            take_damage(hit);
        else if (hit.damage > hardest.damage)
            hardest = hit;
    }
    if (hardest.damage > 0 && context.now >= player.hit_immunity_until) {
        const CombatRules& rules = context.combat_rules();
        const float weight = saturate(take_damage(hardest) / player.stats.health / rules.heavy_hit);
        player.hurt_at = context.now;
        player.hit_immunity_until =
            context.now + ticks(mix(rules.min_invulnerability, rules.max_invulnerability, weight));
        queue_trigger_event(trigger_events, context.players, {TriggerEventKind::hurt, {id}, player.position});
    }
    if (!player.alive())
        queue_trigger_event(trigger_events, context.players, {TriggerEventKind::death, {id}, player.position});
}

} // namespace

void apply_enemy_damage(std::vector<EnemyDamage>& enemy_damage, Enemies& enemies, std::span<Player> players,
                        const TickContext& context, Random& random, std::vector<Death>& deaths,
                        std::vector<TriggerEvent>& trigger_events, Events& events) {
    for (const EnemyDamage& hit : enemy_damage)
        if (Enemy* enemy = enemies.find(hit.enemy))
            damage_enemy(hit, *enemy, enemies, players[hit.source.player.index], context, random, deaths,
                         trigger_events, events);
    enemy_damage.clear();
}

void queue_contact_damage(std::span<const Player> players, const EnemyQuery& enemy_query, const CombatRules& rules,
                          std::vector<PlayerDamage>& player_damage) {
    for (std::size_t i = 0; i < players.size(); ++i) {
        enemy_query.within(disc(players[i].position, players[i].radius + rules.touch_reach), [&](std::size_t row) {
            const Enemy& enemy = enemy_query.enemies.at(row);
            if (!enemy_query.enemies.status_modifiers(enemy).stunned)
                player_damage.push_back(
                    {PlayerId::at(i), enemy_query.enemies.damage_of(enemy, enemy_query.defs[enemy.kind].touch_damage),
                     enemy.kind});
        });
    }
}

void apply_player_damage(std::vector<PlayerDamage>& player_damage, std::span<Player> players, Mortality mortality,
                         const TickContext& context, std::vector<TriggerEvent>& trigger_events, Events& events) {
    for (std::size_t i = 0; i < players.size(); ++i) {
        Player& player = players[i];
        if (player.can_be_hit(context.now) && context.now >= player.invulnerable_until)
            apply_damage_to_player(player, PlayerId::at(i), player_damage, mortality, context, trigger_events, events);
    }
    player_damage.clear();
}

} // namespace totality
