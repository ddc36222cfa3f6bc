#include "sim/combat/statuses.h"

namespace totality {
namespace {

Plight plight_of(const Ailing& ailing, const Catalog<StatusDef>& defs) {
    Plight plight;
    for (const Dose& dose : ailing.doses()) {
        const StatusDef& def = defs[dose.status];
        plight = {plight.speed * def.speed, plight.damage_taken * def.damage_taken,
                  plight.damage_dealt * def.damage_dealt, plight.held || def.holds};
    }
    return plight;
}

void stack(Dose& dose, const Dose& fresh, const StatusDef& def, Tick now) {
    const Tick left = dose.until - now;
    dose.until = def.stacking == Stacking::extend
                     ? std::max(std::min(fresh.until + left, now + ticks(def.longest)), dose.until)
                     : std::max(fresh.until, dose.until);
    if (def.stacking == Stacking::add) {
        dose.per_second = (dose.per_second * left.seconds() + fresh.per_second * (fresh.until - now).seconds()) /
                          (dose.until - now).seconds();
        if (fresh.credit.player) dose.credit = fresh.credit; // a status applied by an enemy deals no damage

    } else if (fresh.per_second >= dose.per_second) {
        dose.per_second = fresh.per_second;
        dose.credit = fresh.credit;
    }
}

void pay(Dose& dose, EnemyHandle enemy, const Arena& arena) {
    if (dose.owed > 0) arena.queues.hits.push_back({enemy, std::exchange(dose.owed, 0.0F), dose.credit, true});
}

void expire(Ailing& ailing, Dose& dose, const Arena& arena) {
    pay(dose, ailing.enemy, arena);
    arena.events.emplace_back(event::StatusExpired{ailing.enemy, dose.status, arena.enemies.position(ailing.enemy)});
    arena.report_on(ailing.enemy, Occasion::expire, dose.credit, dose.status);
    dose = ailing.room[--ailing.count];
    ailing.room[ailing.count] = {};
    ailing.plight = plight_of(ailing, arena.content.statuses);
}

void drop_spent_records(Enemies& enemies, Tick now) {
    std::uint32_t kept = 0;
    for (Ailing& ailing : enemies.ailing) {
        Enemy* enemy = enemies.find(ailing.enemy);
        if (enemy == nullptr) continue;
        enemy->ailing = ailing.count > 0 || now < ailing.unholdable_until ? kept++ : Ailing::none;
        if (enemy->ailing != Ailing::none && &enemies.ailing[enemy->ailing] != &ailing)
            enemies.ailing[enemy->ailing] = ailing;
    }
    enemies.ailing.resize(kept);
}

} // namespace

void afflict(const Arena& arena, EnemyHandle handle, Id<StatusDef> status, float damage, const Credit& credit) {
    Enemies& enemies = arena.enemies;
    Enemy* enemy = enemies.find(handle);
    if (enemy == nullptr) return;
    const StatusDef& def = arena.content.statuses[status];
    const bool champion = arena.content.enemies[enemy->kind].rank != Rank::common;
    const Tick lasts = ticks(def.duration * (champion ? def.champion_share : 1));
    if (lasts == Tick{}) return;

    if (enemy->ailing == Ailing::none) {
        enemy->ailing = static_cast<std::uint32_t>(enemies.ailing.size());
        enemies.ailing.push_back({handle});
    }
    Ailing& ailing = enemies.ailing[enemy->ailing];
    if (def.holds && champion) {
        if (arena.now < ailing.unholdable_until) return;
        ailing.unholdable_until = arena.now + lasts + ticks(arena.rules().champion_respite);
    }

    const Dose fresh{status, arena.now + lasts, arena.now + ticks(def.interval), damage * def.share_per_second, 0,
                     credit};
    const std::span<Dose> doses = ailing.doses();
    if (const auto same = std::ranges::find(doses, status, &Dose::status); same != doses.end())
        return stack(*same, fresh, def, arena.now);

    if (ailing.count == most_statuses) expire(ailing, *std::ranges::min_element(doses, {}, &Dose::until), arena);
    ailing.room[ailing.count++] = fresh;
    ailing.plight = plight_of(ailing, arena.content.statuses);
    arena.events.emplace_back(event::StatusApplied{handle, status, enemies.position(handle)});
    arena.report_on(handle, Occasion::afflict, credit, status);
}

void run_statuses(const Arena& arena) {
    drop_spent_records(arena.enemies, arena.now);
    for (Ailing& ailing : arena.enemies.ailing) {
        for (std::uint32_t i = ailing.count; i-- > 0;) {
            Dose& dose = ailing.room[i];
            dose.owed += dose.per_second * tick_seconds;
            if (arena.now >= dose.until) {
                expire(ailing, dose, arena);
            } else if (arena.now >= dose.pays) {
                pay(dose, ailing.enemy, arena);
                dose.pays = arena.now + ticks(arena.content.statuses[dose.status].interval);
            }
        }
    }
}

void refigure_statuses(Enemies& enemies, const Catalog<StatusDef>& defs) {
    for (Ailing& ailing : enemies.ailing) ailing.plight = plight_of(ailing, defs);
}

void apply_boons(const Arena& arena) {
    for (const Boon& boon : arena.queues.boons) afflict(arena, boon.enemy, boon.status, 0, {});
    arena.queues.boons.clear();
}

void pin_the_held(Enemies& enemies) {
    for (const Ailing& ailing : enemies.ailing)
        if (ailing.plight.held && enemies.lives(ailing.enemy))
            enemies.bodies.set_step(enemies.rows[ailing.enemy.slot], {});
}

} // namespace totality
