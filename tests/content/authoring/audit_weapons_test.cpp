/// Tests the audit of weapons and enemies, and how warnings interact with inheritance.
#include "content/authoring/audit_cases.h"
#include "content/rules/weapon_use.h"

#include <fmt/format.h>

#include <map>

namespace totality {
namespace {

std::string a_weapon(const std::string& body) {
    return "[weapons.x]\nname = 'X'\n" + body + "\n";
}

std::string cast_by_zap(const std::string& body) {
    return "[weapons.zap]\neffects = ['damage', { kind = 'cast', weapon = 'dart' }]\n[weapons.dart]\nname = 'D'\n" +
           body;
}

std::string an_enemy(const std::string& body) {
    return "[enemies.e]\nname = 'E'\ntouch_damage = 0\n" + body + "\n";
}

std::string an_attack(const std::string& keys) {
    return an_enemy("attacks = [{ " + keys + " }]");
}

std::string shot_by_an_enemy(const std::string& body) {
    return an_attack("range = 10, action = { kind = 'shoot', weapon = 'bolt' }") + "[weapons.bolt]\nname = 'B'\n" +
           body;
}

TEST(Audit, WarnsOfWeaponsThatCannotHitOrDamage) {
    expect_audit_warnings({
        {a_weapon("motion = 'aura'\nlevels = [{ @ }]"), "damage = 50", "area = 4", "levels[1].area is 0.3 m",
         "damage = 0"},
        {a_weapon("motion = 'wave'\ntargeting = 'ahead'\nlevels = [{ area = @ }]"), "0.4", "4",
         "levels[1].area is 0.4 m, which ends inside", "0"},
        {a_weapon("motion = 'lob'\nlevels = [{ range = @ }]"), "0.5", "5", "levels[1].range is 0.5 m", "0"},
        {a_weapon("motion = 'homing'\nlevels = [{ duration = @ }]"), "0.1", "1", "levels[1].range is 12 m, but",
         "0.05"},
        {a_weapon("levels = [{ range = @ }]"), "50", "30", "levels[1].range is 50 m, but a shot flies only 36 m"},
        {a_weapon("levels = [{ damage = @ }]"), "0", "1", "effects[1] deals no damage, as levels[1].damage is 0"},
        {a_weapon("effects = [@]\nlevels = [{}]"), "", "'damage'", "effects is empty"},
        {a_weapon("levels = [{ mana = @ }]"), "500", "50", "levels[1].mana is 500", "900"},
        {a_weapon("motion = 'chain'\nlevels = [{ @ }]"), "", "pierce = 2", "motion is a chain", "pierce = 0"},
        {a_weapon("motion = 'mine'\nlevels = [{ @ }]"), "", "area = 2", "levels[1].area is 0.3 m, and the mine"},
        {a_weapon("motion = { kind = 'mine', arming = @ }\nlevels = [{ area = 2 }]"), "5", "1",
         "motion.arming outlasts"},
        {a_weapon("levels = [{}]\ntriggers = [{ on = 'kill', by = '@', do = ['coins'] }]"), "primary", "automatic",
         "triggers[1].by is \"primary\""},
        {a_weapon("effects = ['@']\nlevels = [{}]\ntriggers = [{ on = 'kill', do = ['coins'] }]"), "knockback",
         "damage", "triggers[1].on never happens"},
    });
}

TEST(Audit, WarnsOfIgnoredWeaponFields) {
    const std::string aura = "levels = [{ area = 4 }]\n";
    expect_audit_warnings({
        {a_weapon("levels = [{ count = 3 }]\npattern = '@'"), "single", "ring", "levels[1].count has no effect"},
        {a_weapon("motion = 'aura'\nlevels = [{ area = 4@ }]"), ", pierce = 3", ", count = 3",
         "levels[1].pierce has no", ""},
        {a_weapon("motion = 'hitscan'\nlevels = [{}]\n@"), "scaling.duration = 2", "scaling.duration = 0",
         "scaling.duration has no effect"},
        {a_weapon("effects = ['@']\nlevels = [{ damage = 50 }]"), "knockback", "damage",
         "levels[1].damage has no effect"},
        {a_weapon("levels = [{}, { @ }]"), "damage = 10", "damage = 20", "levels[2] adds nothing", ""},
        {a_weapon("targeting = 'aimed'\nlevels = [{}, { @ }]"), "range = 20", "pierce = 1", "levels[2] adds nothing",
         ""},
        {a_weapon("motion = 'orbit'\nlevels = [{ range = 3 }, { duration = @ }]"), "5", "0.5", "levels[2] adds nothing",
         "3"},
        {a_weapon(aura + "turn = 90\nmotion = { kind = 'aura', arc = @ }"), "360", "90", "turn has no effect"},
        {a_weapon(aura + "pattern = { kind = 'fan', spread = 90 }\nmotion = '@'"), "wave", "lob",
         "pattern.spread has no"},
        {a_weapon(aura + "rated_at = 0.9\nmotion = '@'"), "aura", "lob", "rated_at has no effect"},
        {"[sounds.pop]\ntones = [{}]\n" + a_weapon(aura + "landing_sound = 'pop'\nmotion = '@'"), "arc", "lob",
         "landing_sound has no effect"},
        {a_weapon("levels = [{}]\ntriggers = [{ on = 'kill', @ do = ['blast'] }]"), "damage = 50,", "",
         "triggers[1].damage has no effect"},
    });
}

TEST(Audit, WarnsOfFieldsThatCastsAndEnemyShotsIgnore) {
    const auto cast = [](const std::string& body) { return cast_by_zap("weight = 0\n" + body); };
    const auto shot = [](const std::string& body) { return shot_by_an_enemy("weight = 0\n" + body); };
    const std::string plain = "levels = [{}]\n";
    expect_audit_warnings({
        {cast_by_zap(plain + "@"), "", "weight = 0", "is cast by \"zap\", and is offered to players too"},
        {shot_by_an_enemy(plain + "@"), "", "weight = 5", "is shot by the enemy \"e\", and is offered to players too"},
        {cast("levels = [{ @ }]"), "damage = 9999", "speed = 30", "levels[1].damage has no effect", ""},
        {cast("levels = [{ @ }]"), "cooldown = 9", "speed = 30", "levels[1].cooldown has no effect", ""},
        {cast("levels = [{ @ }]"), "mana = 9", "speed = 30", "levels[1].mana has no effect", ""},
        {cast("levels = [@]"), "{}, { speed = 30 }", "{ speed = 30 }", "levels[2] has no effect", "{}"},
        {cast(plain + "@"), "when.moving = true", "turn = 90", "when has no effect", ""},
        {cast(plain + "@"), "triggers = [{ on = 'kill', do = ['coins'] }]", "", "triggers has no effect"},
        {cast("levels = [{ count = 3 }]\npattern = { kind = 'burst', spread = 0@ }"), ", gap = 1", "",
         "pattern.gap has no"},
        {cast("levels = [{ range = @ }]"), "0", "9", "levels[1].range is 0"},
        {shot(plain + "@"), "effects = ['damage', 'knockback']", "turn = 90", "effects[2] has no effect", ""},
        {shot(plain + "@"), "ending = ['blast']", "turn = 90", "ending has no effect", ""},
        {shot(plain + "@"), "targeting = 'farthest'", "turn = 90", "targeting has no effect", ""},
        {shot(plain + "@"), "scaling.damage = 2", "turn = 90", "scaling has no effect", ""},
        {shot("levels = [{ @ }]"), "pierce = 3", "damage = 3", "levels[1].pierce has no effect", ""},
        {shot("pattern = { kind = 'fan', spread = 90 }\nlevels = [{ count = @ }]"), "1", "3", "pattern.spread has no"},
        {shot("levels = [{ count = @ }]"), "1.5", "2", "levels[1].count is not whole"},
        {shot("levels = [{ damage = @ }]"), "0", "2", "levels[1].damage is 0, so it is harmless"},
    });
}

TEST(Audit, WarnsOfAttacksAndAiFieldsThatDoNothing) {
    const auto acting = [](const std::string& action) { return an_attack("action = { kind = " + action + " }"); };
    const std::string melee = "attacks = [{ action = 'melee' }]\n";
    expect_audit_warnings({
        {an_attack("action = 'melee', used = '@'"), "far", "near", "attacks[1].used keeps the attack beyond 8 m"},
        {an_enemy(melee + "radius = @"), "3", "1", "attacks[1].range keeps the attack within 3 m"},
        {an_attack("action = 'dash', min_range = @"), "3", "2", "attacks[1].min_range equals"},
        {an_attack("action = '@', min_range = 5, range = 9"), "melee", "dash", "attacks[1].action reaches 2 m"},
        {an_attack("action = 'dash', min_range = 5, range = 9") + "senses.range = @", "4", "9",
         "attacks[1] starts at 5 m"},
        {acting("'melee', damage = @"), "0", "5", "attacks[1].action.damage is 0"},
        {acting("'blast', damage = @"), "0", "5", "attacks[1].action.damage is 0"},
        {acting("'laser', damage_per_second = @"), "0", "5", "attacks[1].action.damage_per_second is 0"},
        {acting("'summon', enemy = 'dummy', count = @"), "0", "5", "attacks[1].action.count is 0"},
        {acting("'heal', share = @"), "0", "1", "attacks[1].action.share is 0"},
        {acting("'blast', @"), "count = 3", "damage = 30", "attacks[1].action.count has no effect", "count = 1"},
        {acting("'blast', scatter = 3, count = @"), "1", "3", "attacks[1].action.scatter has no effect"},
        {acting("'blast', strew = 'line'@"), "", ", count = 2, scatter = 3", "attacks[1].action.strew has no effect"},
        {acting("'blast', fatal = @") + "rank = 'boss'\n[stages.arena]\ngoal.boss = 'e'", "true", "false",
         "attacks[1].action.fatal has no effect"},
        {acting("'shield', status = 's'") + "[statuses.s]\nname = 's'\n@ = 0.5", "share_per_second", "damage_taken",
         "attacks[1].action.status only deals damage"},
        {an_enemy("phases = [{ below = @, speed = 2 }]"), "0", "0.5", "phases[1].below is 0"},
        {an_enemy("phases = [{ below = 0.5, speed = @ }]"), "1", "2", "phases[1] changes nothing"},
        {an_enemy("patrol.dwell = 3\n@"), "", "senses = {}", "patrol has no effect"},
        {an_enemy("senses.range = @"), "0", "9", "senses.range ends inside"},
        {an_enemy("senses.attack_speed = 1\n@"), "", melee, "senses.attack_speed has no effect"},
        {an_enemy("senses = {}\nflee.below = @"), "0", "0.5", "flee.below is 0"},
        {an_enemy("guard.damage_taken = @"), "1", "0.5", "guard.damage_taken is 1"},
        {an_attack("action = 'melee', used = '@'") + "near_range = 2", "anywhere", "near", "near_range has no effect"},
        {an_enemy("movement.weave = 1\nspeed = @"), "0", "2", "movement.weave has no effect"},
        {an_enemy("movement = { orbit_width = 9, orbit = @ }"), "0", "1", "movement.orbit_width has no effect"},
        {an_enemy("split = { enemy = 'dummy', count = @ }"), "0", "2", "split.count is 0"},
        {an_enemy("split = { enemy = 'dummy', limit = @ }"), "5", "0", "split.limit has no effect"},
        {"[pickups.p]\nname = 'P'\neffects = ['heal']\n" + an_enemy("loot = [{ @ }]"), "weight = 3", "pickup = 'p'",
         "loot never drops anything"},
    });
}

TEST(Audit, AFieldMayBeInheritedAndThenMadeIrrelevant) {
    const std::string parent = a_weapon("levels = [{ damage = 20, count = 3, pierce = 2, area = 2 }]");
    for (const std::string& valid :
         {parent + "[weapons.y]\nextends = 'x'\npattern = 'single'\nmotion = 'aura'",
          parent + cast_by_zap("extends = 'x'\nweight = 0"), parent + shot_by_an_enemy("extends = 'x'\nweight = 0"),
          std::string{"[weapons.zap]\nmotion = 'aura'\nlevels = [{ area = 3 }]"},
          std::string{"[statuses.a]\nname = 'a'\nstacking = 'add'\nshare_per_second = 1\ninterval = 1\n"
                      "[statuses.b]\nextends = 'a'\nshare_per_second = 0\nspeed = 0.5"},
          an_enemy("senses = {}\npatrol.dwell = 3") + "[enemies.f]\nextends = 'e'\nsenses = false"})
        EXPECT_THAT(findings_in(valid), testing::IsEmpty()) << valid;
}

TEST(Audit, WarningIsLocatedInTheFileThatCausedItAndNotRepeatedForChildren) {
    EXPECT_THAT(findings_in("[weapons.y]\nextends = 'zap'\nmotion = 'aura'"),
                testing::ElementsAre(testing::StartsWith("test:3:10: warning: levels[1].area is 0.2 m")));
    EXPECT_THAT(findings_in(a_weapon("levels = [{},\n{}]") + "[weapons.y]\nextends = 'x'"),
                testing::ElementsAre(testing::StartsWith("test:4:1: warning: levels[2] adds nothing")));
}

/// Traces health, mana and projectile positions on each tick, among dummies and with a wall to the east.
std::vector<float> trace_of_weapon(const std::string& motion, const std::string& effects, const std::string& stats,
                                   int wall) {
    Scenario run{a_weapon(effects + "motion = '" + motion + "'\ntargeting = 'aimed'\nlevels = [{ " + stats + " }]") +
                 "[enemies.dummy]\nhealth = 1e5"};
    run.give("x");
    run.wall({wall, -10}, {wall, 10});
    std::vector<EnemyHandle> dummies;
    for (const Vec2 at : {Vec2{1, 1.5F}, Vec2{3, 0}, Vec2{5, 0}, Vec2{7, 0}, Vec2{11.5F, 1.5F}})
        dummies.push_back(run.spawn("dummy", at));
    if (motion == "aura" || motion == "wave") dummies.push_back(run.spawn("dummy", {0.9F, 0}));
    run.command.aim = {5, 0, 1};
    std::vector<float> trace;
    for (int i = 0; i < 200; ++i) {
        run.step();
        trace.push_back(run.player().mana);
        for (const EnemyHandle dummy : dummies) trace.push_back(run.health(dummy));
        for (const Projectile& shot : run.state.projectiles.active) trace.push_back(shot.position.x);
    }
    return trace;
}

TEST(WeaponUse, StatIsReportedAsIgnoredExactlyWhenItDoesNotAffectPlay) {
    const std::map<std::string, std::pair<std::string, std::string>> values{
        {"damage", {"10", "20"}}, {"cooldown", {"1", "2"}},  {"count", {"1", "3"}}, {"area", {"0.7", "3"}},
        {"range", {"12", "1"}},   {"speed", {"12", "5"}},    {"mana", {"0", "9"}},  {"pierce", {"0", "3"}},
        {"bounce", {"0", "3"}},   {"duration", {"3", "0.2"}}};
    for (const std::string motion : {"hitscan", "chain", "aura", "straight", "homing", "arc", "boomerang", "orbit",
                                     "wave", "beam", "lob", "mine", "pool", "sentry"}) {
        const std::string effects = motion == "sentry" ? "effects = ['blast']\n" : "";
        const Content content = test_content(
            a_weapon(fmt::format("{}levels = [{{}}]\ntargeting = 'aimed'\nmotion = '{}'", effects, motion)));
        for (std::size_t i = 0; i < names_of(WeaponStat{}).size(); ++i) {
            const std::string key{name_of(static_cast<WeaponStat>(i))};
            const std::string rest = key == "area" ? "" : key == "pierce" ? ", area = 0.7" : ", area = 0.7, pierce = 9";
            const auto play = [&](const std::string& value) {
                return trace_of_weapon(motion, effects, fmt::format("{} = {}{}", key, value, rest),
                                       key == "bounce" ? 1 : 10);
            };
            // A boomerang's duration is only the time that it has to catch up with an owner who runs away.
            if (motion == "boomerang" && key == "duration") continue;
            EXPECT_EQ(
                play(values.at(key).first) != play(values.at(key).second),
                why_stat_is_ignored(content.weapons.defs.front(), WeaponUse::held, static_cast<WeaponStat>(i), content)
                    .empty())
                << motion << ", " << key;
        }
    }
}

} // namespace
} // namespace totality
