#include "sim/combat/damage.h"

namespace totality {
namespace {

void credit_damage(Player& player, Id<WeaponDef> weapon, float damage) {
    constexpr std::int64_t most = std::int64_t{1} << 62;
    const auto held = std::ranges::find(player.weapons, weapon, &HeldWeapon::kind);
    if (held != player.weapons.end())
        held->thousandths_dealt =
            std::min(held->thousandths_dealt + static_cast<std::int64_t>(static_cast<double>(damage) * 1000), most);
}

} // namespace

void apply_hits(std::span<const Hit> hits, Enemies& enemies, std::span<Player> players, Tick now, Random& random,
                std::vector<Death>& deaths, std::vector<Happening>& happenings, Events& events) {
    for (const Hit& hit : hits) {
        Enemy* enemy = enemies.find(hit.enemy);
        if (enemy == nullptr || hit.damage <= 0) continue;
        Player& player = players[hit.credit.player.index];
        const bool critical = random.chance(player.stats.critical_chance);
        const float damage = critical ? hit.damage * player.stats.critical_damage : hit.damage;
        const Vec2 at = enemies.position(hit.enemy);

        credit_damage(player, hit.credit.weapon, std::min(damage, enemy->health));
        enemy->health -= damage;
        enemy->hit_at = now;
        events.emplace_back(event::EnemyHit{hit.enemy, enemy->kind, at, damage, critical});
        if (critical) happenings.push_back({Occasion::critical, hit.credit, hit.enemy, at});
        if (enemy->health > 0) continue;

        deaths.push_back({enemy->kind, at, hit.credit.player, enemy->overrides, enemy->objective});
        happenings.push_back({Occasion::kill, hit.credit, {}, at});
        events.emplace_back(event::EnemyDied{enemy->kind, at, enemies.bodies.heading(enemies.rows[hit.enemy.slot])});
        despawn(enemies, hit.enemy);
    }
}

void touch_players(std::span<const Player> players, const Horde& horde, const CombatRules& rules,
                   std::vector<Harm>& harms) {
    for (std::size_t i = 0; i < players.size(); ++i) {
        horde.within(disc(players[i].position, players[i].radius + rules.touch_reach), [&](std::size_t row) {
            const Enemy& enemy = horde.enemies.at(row);
            harms.push_back(
                {PlayerId::at(i), horde.defs[enemy.kind].touch_damage * enemy.overrides.damage, enemy.kind});
        });
    }
}

void apply_harms(std::span<const Harm> harms, std::span<Player> players, const CombatRules& rules, Mortality mortality,
                 Tick now, std::vector<Happening>& happenings, Events& events) {
    for (std::size_t i = 0; i < players.size(); ++i) {
        Player& player = players[i];
        if (!player.alive() || player.dashing(now)) continue;
        const auto suffer = [&](const Harm& harm) {
            const float damage = harm.damage * (1 - player.stats.armour);
            if (player.alive()) player.last_attacker = harm.attacker;
            if (mortality == Mortality::mortal) player.health = std::max(player.health - damage, 0.0F);
            events.emplace_back(event::PlayerHurt{harm.player, damage, harm.over_time});
            return damage;
        };

        Harm hardest;
        for (const Harm& harm : harms) {
            if (harm.player.index != i) continue;
            if (harm.over_time)
                suffer(harm);
            else if (harm.damage > hardest.damage)
                hardest = harm;
        }
        if (hardest.damage <= 0 || now < player.safe_until) continue;

        const float weight = saturate(suffer(hardest) / player.stats.health / rules.heavy_hit);
        player.hurt_at = now;
        player.safe_until = now + ticks(mix(rules.least_mercy, rules.most_mercy, weight));
        happenings.push_back({Occasion::hurt, {hardest.player}, {}, player.position});
    }
}

} // namespace totality
