/// Audits enemies for attacks that are never used or never hit, and fields that the simulation ignores. See sim/ai.
#include "content/authoring/audit/auditor.h"
#include "content/modes/mode_content.h"
#include "core/match.h"

namespace totality {
namespace {

/// The distance from the attacker's centre to the farthest point that the attack can hit.
float reach_of_action(const Content& content, const Action& action) {
    constexpr float anywhere = 1e6F;
    return match(
        action, [&](const auto&) { return anywhere; }, [](const action::Melee& melee) { return melee.reach; },
        [](const action::Laser& laser) { return laser.range + laser.radius; },
        [&](const action::Blast& blast) {
            return blast.under_player ? anywhere : blast.ahead + blast.radius + (blast.count > 1 ? blast.scatter : 0);
        },
        [&](const action::Shoot& shoot) {
            const WeaponDef& weapon = content.weapons[shoot.weapon];
            const WeaponStats weapon_stats = weapon.levels.front().typical();
            if (is_radial(weapon.motion)) return weapon_stats.area;
            if (is_any<motion::Mine, motion::Pool>(weapon.motion)) return anywhere; // a player may walk into them
            const bool flies = is_any<motion::Straight, motion::Homing>(weapon.motion);
            return weapon_stats.area + (flies ? weapon_stats.speed * weapon_stats.duration : weapon_stats.range);
        });
}

void audit_attack_range(const Auditor& auditor, const DefReport& report, const EnemyDef& enemy, const AttackDef& attack,
                        const KeyPath& path) {
    const bool is_near =
        attack.range_band != RangeBand::anywhere && (attack.range_band == RangeBand::near) != enemy.range_flip;
    const bool is_far = attack.range_band != RangeBand::anywhere && !is_near;
    const float nearest = std::max(attack.min_range, is_far ? enemy.near_range : 0);
    const float farthest = is_near ? std::min(attack.range, enemy.near_range) : attack.range;
    const KeyPaths causes{{"radius"}, {"near_range"}, {"range_flip"}, {"senses", "range"}};
    const float reach = reach_of_action(auditor.content, attack.action);
    if (nearest >= farthest && attack.range > 0 && attack.range_band != RangeBand::anywhere)
        report.warn(path / "used",
                    fmt::format("keeps the attack {} {} m, and its own ranges are {} to {} m, so it is never used; "
                                "change them, or near_range",
                                is_near ? "within" : "beyond", enemy.near_range, attack.min_range, attack.range),
                    causes);
    else if (farthest <= enemy.radius)
        report.warn(path / "range",
                    fmt::format("keeps the attack within {} m of the enemy's middle, which is inside its "
                                "body, so it is never used; raise it",
                                farthest),
                    causes);
    else if (nearest >= farthest)
        report.warn(path / "min_range", "equals its range, so the attack is never used; lower it");
    else if (enemy.senses && enemy.senses->range <= nearest && enemy.senses->range > enemy.radius)
        report.warn(path,
                    fmt::format("starts at {} m, and the enemy sees only {} m, so it is never used; raise "
                                "senses.range",
                                nearest, enemy.senses->range),
                    causes);
    else if (reach <= enemy.radius || reach + auditor.player_radius < nearest)
        report.warn(path / "action",
                    fmt::format("reaches {:.3g} m from the enemy's middle, and no player is that near when it starts; "
                                "lengthen its reach",
                                reach),
                    causes);
}

void audit_blast(const DefReport& report, const action::Blast& blast, const KeyPath& path, bool is_boss) {
    if (blast.count == 1 && blast.scatter > 0)
        report.ignored(path / "scatter", "there is only one disc; raise count");
    else if (blast.count == 1 && blast.scatter_pattern != action::ScatterPattern::random)
        report.ignored(path / "strew", "there is only one disc; raise count");
    else if (blast.count > 1 && blast.scatter == 0)
        report.ignored(path / "count", "the discs fall on one spot, and a player is hit only once; give it a scatter");
    if (blast.fatal && is_boss) report.ignored(path / "fatal", "a stage's boss never bursts; remove it");
}

void audit_action(const Auditor& auditor, const DefReport& report, const Action& action, const KeyPath& path,
                  bool is_boss) {
    const auto needs = [&](bool zero, const char* key) {
        if (zero) report.warn(path / key, "is 0, so the attack does nothing; raise it");
    };
    match(
        action, [&](const action::Melee& melee) { needs(melee.damage == 0, "damage"); },
        [&](const action::Laser& laser) { needs(laser.damage_per_second == 0, "damage_per_second"); },
        [&](const action::Summon& summon) { needs(summon.count == 0, "count"); },
        [&](const action::Heal& heal) { needs(heal.fraction == 0, "share"); },
        [&](const action::Blast& blast) {
            needs(blast.damage == 0 && !blast.fatal, "damage");
            audit_blast(report, blast, path, is_boss);
        },
        [&](const action::Shield& shield) {
            if (only_deals_damage(auditor.content.statuses[shield.status]))
                report.warn(path / "status", "only deals damage, and a status from an enemy deals none; name one "
                                             "that lowers damage_taken");
        },
        // Dash and blink move the enemy even if they deal no damage. A shot is checked with its weapon.
        [](const action::Dash&) {}, [](const action::Blink&) {}, [](const action::Shoot&) {});
}

void audit_phases(const DefReport& report, const EnemyDef& enemy) {
    for (std::size_t i = 0; i < enemy.phases.size(); ++i) {
        const KeyPath path = KeyPath{"phases"} / i;
        const int phase = static_cast<int>(i) + 2;
        const auto turns_here = [&](const AttackDef& attack) {
            return attack.first_phase == phase || attack.last_phase == phase - 1;
        };
        if (enemy.phases[i].below == 0)
            report.warn(path / "below", "is 0, so the enemy dies before the phase starts; raise it");
        else if (enemy.phases[i].speed == (i > 0 ? enemy.phases[i - 1].speed : 1) &&
                 std::ranges::none_of(enemy.attacks, turns_here))
            report.warn_if_written(
                path, fmt::format("changes nothing; give it a speed, or give an attack first_phase = {}", phase),
                {{"attacks"}});
    }
}

void audit_ai(const DefReport& report, const EnemyDef& enemy) {
    if (!enemy.senses)
        report.ignored({"patrol"}, "only an enemy with `senses` patrols; add them", {{"senses"}});
    else if (enemy.senses->range <= enemy.radius)
        report.warn({"senses", "range"}, "ends inside the enemy's own body, so it never sees a player; raise it",
                    {{"radius"}});
    if (enemy.senses && enemy.attacks.empty()) {
        constexpr std::string_view why = "the enemy has no attacks; remove it";
        if (enemy.senses->stops_at != PerceptionDef{}.stops_at)
            report.ignored({"senses", "stops_at"}, why, {{"attacks"}});
        if (enemy.senses->attack_speed > 0) report.ignored({"senses", "attack_speed"}, why, {{"attacks"}});
    }
    if (enemy.flee && (enemy.flee->below == 0 || enemy.flee->speed == 0))
        report.warn({"flee", enemy.flee->below == 0 ? "below" : "speed"},
                    "is 0, so the enemy never flees; raise it, or write flee = false");
    if (enemy.guard && enemy.guard->damage_taken == 1)
        report.warn({"guard", "damage_taken"}, "is 1, so the guard blocks nothing; lower it, or write guard = false");
    if (std::ranges::count(enemy.attacks, RangeBand::anywhere, &AttackDef::range_band) == std::ssize(enemy.attacks))
        for (const char* key : {"near_range", "range_flip"})
            report.ignored({key}, R"(no attack has used = "near" or "far")", {{"attacks"}});

    const Movement& movement = enemy.movement;
    if (enemy.speed == 0)
        for (const char* key : {"ring", "weave"})
            report.ignored({"movement", key}, "the enemy's speed is 0; raise it", {{"speed"}});
    if (movement.orbit == 0)
        report.ignored({"movement", "orbit_width"}, "orbit is 0; raise it", {{"movement", "orbit"}});
    if (movement.orbit == 0 && movement.weave == 0 && movement.jitter > 0)
        report.ignored({"movement", "jitter"}, "orbit and weave are 0; raise one",
                       {{"movement", "orbit"}, {"movement", "weave"}});
}

/// Whether the enemy is a boss that some stage requires to be killed.
bool is_a_stage_boss(const Auditor& auditor, Id<EnemyDef> id) {
    return auditor.content.enemies[id].rank == EnemyRank::boss &&
           std::ranges::any_of(auditor.content.stages.defs, [&](const StageDef& stage) {
               return std::ranges::count(mode_content(stage).bosses(stage), id) > 0;
           });
}

} // namespace

void audit_enemies(const Auditor& auditor) {
    auditor.each<EnemyDef>([&](const DefReport& report, const EnemyDef& enemy, Id<EnemyDef> id) {
        const auto brings_it = [&](const auto& enemies) { return std::ranges::count(enemies, id) > 0; };
        const auto places_it = [&](const ScenarioDef& scenario) {
            return std::ranges::any_of(scenario.steps, [&](const ScenarioStep& step) {
                return std::ranges::count(step.spawn, id, &ScenarioSpawn::enemy) > 0;
            });
        };
        if (std::ranges::none_of(auditor.stage_enemies, brings_it) &&
            std::ranges::none_of(auditor.content.scenarios.defs, places_it) && !auditor.is_parent(id))
            report.note({}, "appears on no stage; name it in a stage's director, or in a room or a wave");
        for (std::size_t i = 0; i < enemy.attacks.size(); ++i) {
            const KeyPath path = KeyPath{"attacks"} / i;
            audit_attack_range(auditor, report, enemy, enemy.attacks[i], path);
            audit_action(auditor, report, enemy.attacks[i].action, path / "action", is_a_stage_boss(auditor, id));
        }
        audit_phases(report, enemy);
        audit_ai(report, enemy);
        audit_loot(report, enemy.loot, {"loot"});
        if (enemy.split && enemy.split->count == 0)
            report.warn({"split", "count"}, "is 0, so its death releases nothing; raise it, or write split = false");
        if (enemy.split && enemy.split->limit > 0)
            report.ignored({"split", "limit"}, "only a summoning attack has a limit; remove it");
    });
}

} // namespace totality
