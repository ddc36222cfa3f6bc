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
                  const BeforeTriggers& before, Random& random, std::vector<Death>& deaths,
                  std::vector<TriggerEvent>& trigger_events, Events& events) {
    const EnemyDef& def = context.content.enemies[enemy.kind];
    const bool executed = enemy.health <= hit.execute_below * enemy.max_health && !enemies.is_elite(enemy, def);
    if (hit.damage <= 0 && !executed) return;
    const bool direct = !hit.over_time && !executed;
    const bool is_from_player = !hit.source.grantable.as<EnemyDef>();
    const StatusModifiers modifiers = enemies.status_modifiers(enemy);
    EventInfo info{.status = hit.status,
                   .critical = direct && is_from_player && random.chance(player.stats.critical_chance),
                   .over_time = hit.over_time,
                   .shot = hit.shot};
    const bool guarded = direct && is_guarded(enemy, def, enemies, enemies.bodies.row_of(hit.enemy), player.position);
    const float mitigation = (guarded ? def.guard.value_or(GuardDef{}).damage_taken : 1) *
                             (direct ? std::max(1 - (def.armor + modifiers.armor), 0.0F) : 1);
    info.amount = executed ? enemy.health
                           : std::min(hit.damage * mitigation * modifiers.damage_taken *
                                          (info.critical ? player.stats.critical_damage : 1),
                                      max_formula_value);
    if (const auto type = direct ? TriggerEventKind::before_hit : TriggerEventKind::before_status_damage;
        !executed && player.has_trigger_for(type)) {
        TriggerEvent pending = enemy_trigger_event(type, hit.source, enemies, hit.enemy, info);
        pending.criticals = info.critical ? 1 : 0;
        if (!before.allow(pending)) return;
        info = pending.info;
    }
    info.status = {};
    const auto report = [&](TriggerEventKind type) {
        if (player.has_trigger_for(type))
            trigger_events.push_back(enemy_trigger_event(type, hit.source, enemies, hit.enemy, info));
    };

    const Vec2 position = enemies.position(hit.enemy);
    if (is_from_player) record_damage(player, hit.source.grantable, std::min(info.amount, enemy.health));
    enemy.health -= info.amount;
    info.overkill = std::max(-enemy.health, 0.0F);
    events.emplace_back(event::EnemyHit{hit.enemy, enemy.kind, position, info.amount, info.critical, hit.over_time,
                                        guarded, hit.source.grantable});
    if (direct) {
        enemy.hit_at = context.now;
        report(TriggerEventKind::hit);
    }
    if (info.critical) report(TriggerEventKind::critical);
    if (enemy.health > 0) return;

    deaths.push_back({enemy.kind, nearest_reachable_point(context.terrain, position), hit.source.player, enemy.scaling,
                      enemy.stage_boss, player.stats.xp, enemy.group});
    report(TriggerEventKind::kill);
    events.emplace_back(event::EnemyDied{enemy.kind, position, enemies.heading(hit.enemy)});
    despawn(enemies, hit.enemy);
}

/// Takes the first `count` hits, which triggers may add to.
void apply_damage_to_player(Player& player, PlayerId id, const std::vector<PlayerDamage>& hits, std::size_t count,
                            Mortality mortality, const TickContext& context, const BeforeTriggers& before,
                            std::vector<TriggerEvent>& trigger_events, Events& events) {
    // Returns the event, which is cancelled or has the damage that was taken.
    const auto take_damage = [&](const PlayerDamage& hit) {
        const Enemies& enemies = context.enemy_query.enemies;
        TriggerEvent event{
            TriggerEventKind::before_hurt,
            {id, hit.attacker ? GrantableId{hit.attacker} : hit.cause, hit.chain_depth},
            player.position,
            {.amount = std::min(hit.damage * (1 - player.stats.armor) * player.stats.damage_taken, max_formula_value),
             .over_time = hit.over_time},
            enemies.is_alive(hit.enemy) ? target_of(enemies, hit.enemy) : Target{.kind = hit.attacker}};
        if (!before.allow(event)) return event;
        if (player.alive()) {
            player.last_attacker = hit.attacker;
            player.last_cause = hit.cause;
        }
        if (mortality == Mortality::mortal) player.health = std::max(player.health - event.info.amount, 0.0F);
        events.emplace_back(event::PlayerHurt{id, event.info.amount, hit.over_time});
        return event;
    };
    PlayerDamage hardest;
    for (std::size_t i = 0; i < count; ++i) {
        const PlayerDamage hit = hits[i];
        if (hit.player != id) continue;
        if (hit.over_time)
            take_damage(hit);
        else if (hit.damage > hardest.damage)
            hardest = hit;
    }
    if (hardest.damage > 0 && context.now >= player.hit_immunity_until) {
        const CombatRules& rules = context.combat_rules();
        TriggerEvent hurt = take_damage(hardest);
        // A cancelled hit gives immunity too, or a dodge would be rolled again in every tick of contact.
        const float weight = hurt.cancelled ? 0 : saturate(hurt.info.amount / player.stats.health / rules.heavy_hit);
        player.hit_immunity_until =
            context.now + ticks(mix(rules.min_invulnerability, rules.max_invulnerability, weight));
        hurt.type = TriggerEventKind::hurt;
        if (!hurt.cancelled) {
            player.hurt_at = context.now;
            queue_trigger_event(trigger_events, context.players, hurt);
        }
    }
    if (!player.alive())
        queue_trigger_event(trigger_events, context.players, {TriggerEventKind::death, {id}, player.position});
}

} // namespace

void apply_enemy_damage(std::vector<EnemyDamage>& enemy_damage, Enemies& enemies, std::span<Player> players,
                        const TickContext& context, const BeforeTriggers& before, Random& random,
                        std::vector<Death>& deaths, std::vector<TriggerEvent>& trigger_events, Events& events) {
    for (std::size_t next = 0; next < enemy_damage.size();) { // triggers may add more
        const EnemyDamage hit = enemy_damage[next++];
        Enemy* enemy = enemies.find(hit.enemy);
        if (enemy == nullptr) continue;
        if (!hit.removes)
            damage_enemy(hit, *enemy, enemies, players[hit.source.player.index], context, before, random, deaths,
                         trigger_events, events);
        else if (!enemy->stage_boss)
            despawn(enemies, hit.enemy);
    }
    enemy_damage.clear();
}

void queue_contact_damage(std::span<const Player> players, const EnemyQuery& enemy_query, const CombatRules& rules,
                          std::vector<PlayerDamage>& player_damage) {
    for (std::size_t i = 0; i < players.size(); ++i) {
        enemy_query.within(disc(players[i].position, players[i].radius + rules.touch_reach), [&](std::size_t row) {
            const Enemy& enemy = enemy_query.enemies.at(row);
            if (!enemy_query.enemies.status_modifiers(enemy).stunned)
                player_damage.push_back(
                    {PlayerId::at(i),
                     enemy_query.enemies.damage_of(enemy, enemy_query.defs[enemy.kind].touch_damage),
                     enemy.kind,
                     false,
                     {},
                     enemy_query.enemies.handle_at(row)});
        });
    }
}

void apply_player_damage(std::vector<PlayerDamage>& player_damage, std::span<Player> players, Mortality mortality,
                         const TickContext& context, const BeforeTriggers& before,
                         std::vector<TriggerEvent>& trigger_events, Events& events) {
    const std::size_t count = player_damage.size();
    for (std::size_t i = 0; i < players.size(); ++i) {
        Player& player = players[i];
        if (player.can_be_hit(context.now) && context.now >= player.invulnerable_until)
            apply_damage_to_player(player, PlayerId::at(i), player_damage, count, mortality, context, before,
                                   trigger_events, events);
    }
    player_damage.erase(player_damage.begin(), player_damage.begin() + static_cast<std::ptrdiff_t>(count));
}

} // namespace totality
