/// Tests the audit of effects, triggers, modifiers, statuses and the definitions that have perks.
#include "content/authoring/audit_cases.h"
#include <fmt/format.h>

namespace totality {
namespace {

std::string an_item(const std::string& body) {
    return "[items.x]\nname = 'X'\n" + body + "\n";
}

std::string a_trigger(const std::string& keys) {
    return an_item("triggers = [{ " + keys + " }]");
}

std::string on_each_hit(const std::string& effect) {
    return a_trigger("on = 'hit', do = [{ kind = " + effect + " }]");
}

std::string a_status(const std::string& body) {
    return "[statuses.s]\nname = 's'\n" + body + "\n";
}

std::string paying(const std::string& keys) {
    return a_trigger(keys + ", do = ['coins']");
}

TEST(Audit, WarnsOfTriggersThatNeverFire) {
    const std::string slow = a_status("speed = 0.5");
    const std::string slowing = "[weapons.zap]\neffects = ['damage', { kind = 'afflict', status = 's' }]\n";
    std::vector<AuditCase> cases{
        {paying("on = 'timer', cooldown = 1, @"), "by = 'primary'", "by = 'any'", "triggers[1].by asks", "chance = 0"},
        {"[weapons.zap]\nperk.triggers = [{ on = 'hit', chance = @, do = ['coins'] }]", "0", "0.5",
         "perk.triggers[1].chance is 0"},
        {on_each_hit("'choose', options = [{ do = [{ kind = 'heal', amount = @ }] }]"), "0", "1",
         "triggers[1].do[1].options[1].do[1] does nothing"},
        {"[stages.arena]\ndirector.marked = { nearest = 9, furthest = @ }", "3", "16",
         "director.marked.furthest has no effect"},
        {paying("on = 'hit', chance = @"), "0", "0.5", "triggers[1].chance is 0"},
        {slow + paying("on = 'hit', status = 's'") + "@", "", slowing, "triggers[1].status is \"s\", which no", ""},
        {a_status("speed = 0.5\nchampion_share = @") + slowing + paying("on = 'hit', status = 's', champion = true"),
         "0", "1", "triggers[1].champion asks"},
        {paying("on = 'hit', @"), "when.health_below = 0", "when.health_below = 0.9",
         "triggers[1].when.health_below is 0", "chance = 0"},
        {paying("on = 'hit', when = { moving = true, @ }"), "still_for = 1", "unhurt_for = 1",
         "triggers[1].when.still_for cannot"},
        {paying("on = 'hit', when.after_ability = @"), "0.01", "1", "triggers[1].when.after_ability is over"},
        {paying("on = 'ability', when.after_ability = @"), "1", "5", "triggers[1].when.after_ability counts from"},
        {paying("on = 'gem'") + "[rules.test]\nloot.drop_gems = @", "false", "true", "triggers[1].on never happens"},
        {paying("on = 'hit', when.enemies_near = @"), "900", "9", "triggers[1].when.enemies_near is 900"},
        {an_item("triggers = [{ on = 'fall', @ do = ['revive'] }, { on = 'fall', do = ['revive'] }]"), "", "uses = 1,",
         "triggers[2] never fires"},
    };
    for (const std::string on : {"hurt", "fall", "ability", "gem", "pickup", "level"})
        cases.push_back({paying("by = 'automatic', on = '@'"), on, "kill", "triggers[1].by asks"});
    expect_audit_warnings(cases);
}

TEST(Audit, WarnsOfEffectsThatDoNothing) {
    const std::string burn = a_status("share_per_second = 1");
    const std::string dart = "[weapons.dart]\nname = 'D'\nweight = 0\nlevels = [{}]\n";
    const std::string no_damage = "triggers[1].do[1] deals no damage, as triggers[1].damage is 0";
    const std::string nothing = "triggers[1].do[1] does nothing";
    std::vector<AuditCase> cases{
        {a_trigger("on = 'hit', @ do = ['damage']"), "", "damage = 5,", no_damage, "chance = 0,"},
        {a_trigger("on = 'hit', @ do = ['blast']"), "", "damage = 5,", no_damage, "chance = 0,"},
        {burn + a_trigger("on = 'hit', @ do = [{ kind = 'afflict', status = 's' }]"), "", "damage = 5,", no_damage,
         "chance = 0,"},
        {dart + a_trigger("on = 'hit', @ do = [{ kind = 'cast', weapon = 'dart' }]"), "", "damage = 5,", no_damage,
         "chance = 0,"},
        {a_trigger("on = 'hit', @ do = [{ kind = 'hazard', harm = 0 }]"), "", "damage = 5,", no_damage, "chance = 0,"},
        {"[weapons.zap]\neffects = [{ kind = 'damage', share = @ }, 'coins']\nlevels = [{}]", "0", "2",
         "effects[1] deals no damage, as its share is 0"},
        {a_trigger("on = 'hit', damage = 5, do = [@]"), "'coins'", "'blast'", "triggers[1].damage has no effect"},
        {a_status("speed = 0.5") + on_each_hit("'afflict', status = 's', share = @"), "2", "1",
         "triggers[1].do[1].share has no effect"},
        {a_trigger("on = 'hit', champion = @, do = ['execute']"), "true", "false", "triggers[1].do[1] slays only"},
        {a_trigger("on = '@', do = ['revive']"), "hurt", "fall", "triggers[1].do[1] raises only"},
        {a_trigger("on = 'fall', do = [@]"), "'heal'", "'revive', 'heal'", nothing + " for a player who has fallen"},
        {a_trigger("on = 'fall', do = [@]"), "'veil'", "'veil', 'revive'", nothing + " for a player who has fallen"},
        {a_trigger("on = 'pickup', do = ['@']"), "gather", "vacuum", "triggers[1].do[1] keeps the pickup"},
        {on_each_hit("'dash', distance = @"), "0", "2", "triggers[1].do[1] goes nowhere"},
        {"[pickups.p]\nname = 'P'\neffects = ['blast']\n@", "", "damage = 9", "effects[1] deals no damage, as damage"},
        {"[pickups.p]\nname = 'P'\neffects = ['@']", "gather", "heal", "effects gathers an ingredient"},
        {"[characters.hero]\nability = { effects = ['blast'], @ }", "cooldown = 1", "damage = 9",
         "ability.effects[1] deals no damage"},
    };
    for (const std::string zero :
         {"'knockback', distance", "'execute', below", "'freeze_all', duration", "'heal', amount", "'bleed', amount",
          "'veil', duration", "'mana', amount", "'refresh', by", "'reload', by", "'coins', amount"})
        cases.push_back({on_each_hit(zero + " = @"), "0", "1", nothing});
    expect_audit_warnings(cases);
}

TEST(Audit, WarnsOfIneffectiveModifiers) {
    const std::string two_levels = "levels = [{ strength = 1 }, { strength = 2 }]\n";
    const auto stat = [](const std::string& keys) { return an_item("modifiers = [{ " + keys + " }]"); };
    const auto weapon_stat = [](const std::string& keys) { return an_item("weapon_modifiers = [{ " + keys + " }]"); };
    expect_audit_warnings({
        {stat("stat = 'damage', @"), "multiply = 1", "multiply = 2", "modifiers[1] changes nothing", "add = 0"},
        {stat("stat = 'health', multiply = @") + two_levels, "0.5", "0.8",
         "modifiers[1].multiply reaches 0 at level 2"},
        {"[upgrades.x]\nname = 'X'\nstacks = 2\nweapon_modifiers = [{ figure = 'cooldown', multiply = @ }]", "0.4",
         "0.9", "weapon_modifiers[1].multiply reaches 0 at level 2"},
        {stat("stat = 'harm', multiply = @"), "0", "0.1", "modifiers[1].multiply is 0, but harm cannot go below 0.1"},
        {stat("stat = 'armor', add = @"), "5", "0.05", "modifiers[1] takes armor past its limit of 0.8"},
        {stat("stat = 'armor', @ = 0.5"), "multiply", "add", "modifiers[1] changes nothing, as armor is always 0"},
        {stat("stat = 'choices', add = @"), "0.5", "1", "modifiers[1].add never comes to 1"},
        {weapon_stat("figure = 'pierce', add = @"), "0.5", "1", "weapon_modifiers[1].add never comes to 1", "0"},
        {weapon_stat("weapon = 'zap', figure = @"), "'speed', add = 5", "'damage', add = 5",
         "weapon_modifiers[1].figure changes no weapon", "'speed'"},
        {weapon_stat("figure = 'pierce', @ = 2"), "multiply", "add", "weapon_modifiers[1].figure changes no weapon"},
        {weapon_stat("weapon = 'zap', role = '@', figure = 'damage', add = 5"), "automatic", "primary",
         "weapon_modifiers[1] applies to no weapon"},
        {paying("on = 'hit'") + "@", "when.moving = true", "when.moving = true\nmodifiers = [{ stat = 'xp', add = 1 }]",
         "when has no effect"},
    });
}

TEST(Audit, WarnsOfLevelsAndGrantablesThatAddNothing) {
    const std::string coins = "triggers = [{ on = 'timer', cooldown = 2, do = ['coins'] }]\n";
    const std::string might = "modifiers = [{ stat = 'damage', add = 0.1 }]\n";
    const std::string pact = "[decrees.d]\nname = 'D'\nprice = {}\n";
    expect_audit_warnings({
        {an_item(coins + "levels = [{}, { @ }]"), "strength = 3", "frequency = 3", "levels[2] adds nothing", ""},
        {an_item(might + "levels = [{}, { @ }]"), "frequency = 3", "strength = 3", "levels[2] adds nothing", ""},
        {paying("on = 'hit', chance = 0.5") + "levels = [{ frequency = @ }, { frequency = 3 }]", "2", "1",
         "levels[2] adds nothing"},
        {an_item(coins + "levels = [{}, { frequency = 2, strength = @ }]"), "2", "1",
         "levels[2].strength has no effect"},
        {an_item(might + "levels = [{}, { strength = 2, frequency = @ }]"), "2", "1", "levels[2].frequency has no"},
        {an_item(might + "levels = [{ strength = @ }]"), "0", "2", "levels[1].strength is 0"},
        {an_item("@"), "", might, "does nothing"},
        {"[blessings.b]\nname = 'B'\n@", "", might, "does nothing"},
        {"[upgrades.x]\nname = 'X'\nstacks = @\n" + coins, "3", "1", "stacks is 3, and stack 2 adds nothing"},
        {"[upgrades.x]\nname = 'X'\nstacks = @\nmodifiers = [{ stat = 'armor', add = 0.5 }]", "5", "2",
         "stacks is 5, and stack 3 adds nothing"},
        {"[upgrades.x]\nname = 'X'\nrequires = ['y']\n" + might + "[upgrades.y]\nname = 'Y'\nweight = @", "0", "1",
         "requires[1] is \"y\""},
        {"[keepsakes.k]\nname = 'K'\nprices = [@]\n" + coins, "5, 9", "5", "prices[2] buys a rank that adds nothing"},
        {"[keepsakes.k]\nname = 'K'\n@\n" + might, "", "prices = [5]", "has no prices"},
        {pact + "@", "boon = {}", "boon." + might, "boon does nothing"},
        {pact + "groups = ['flesh']\nboon." + might + "@", "", "[decrees.e]\nextends = 'd'", "groups[1] has no effect"},
        {"[weapons.dart]\nname = 'D'\nweight = 0\nlevels = [{}]\n[weapons.zap]\neffects = [{ kind = 'cast', weapon = "
         "'dart' }]\n" +
             pact + "boon.weapon_modifiers = [{ weapon = '@', figure = 'area', add = 1 }]",
         "dart", "zap", "boon.weapon_modifiers[1].weapon is \"dart\""},
        {"[characters.hero]\ntrait_name = 'Brave'\n@", "", "trait." + might, "trait_name has no effect"},
        {"[characters.hero]\nability = { name = 'Shout', effects = [@] }", "", "'heal'",
         "ability.name names an ability"},
        {"[weapons.zap]\nlevels = [{ mana = 50 }]\n[characters.hero]\nstats.mana = @", "40", "50",
         "primary has \"zap\""},
    });
}

TEST(Audit, WarnsOfStatusesThatDoNotStackOrAct) {
    const std::string applies_status = "[weapons.zap]\neffects = ['damage', { kind = 'afflict', status = 's' }]\n";
    expect_audit_warnings({
        {applies_status + a_status("damage_taken = 1.5\n@"), "stacking = 'add'",
         "stacking = 'add'\nshare_per_second = 1", "stacking is \"add\"", ""},
        {a_status("speed = 0.5\nstacking = 'extend'\nduration = 10\n@"), "", "longest = 20", "stacking is \"extend\""},
        {a_status("speed = 0.5\nlongest = 20\n@"), "", "stacking = 'extend'", "longest has no effect"},
        {a_status("speed = 0.5\ninterval = 1\n@"), "", "share_per_second = 1", "interval has no effect"},
        {a_status("speed = 0.5\nholds = @"), "true", "false", "speed has no effect"},
        {applies_status + a_status("@"), "", paying("on = 'hit', status = 's'"), "does nothing"},
    });
}

TEST(Triggers, GoingDownFiresEveryTriggerExceptASecondRevive) {
    Scenario run{an_item("triggers = [{ on = 'fall', do = ['coins'] }, { on = 'fall', uses = 1, do = ['revive'] }, "
                         "{ on = 'fall', uses = 1, do = ['revive'] }, { on = 'fall', do = ['coins'] }]")};
    run.give("x");
    for (int fall = 1; fall <= 3; ++fall) {
        run.damage_player(1000);
        run.run_for(1);
        EXPECT_EQ(run.player().alive(), fall < 3);
        EXPECT_EQ(run.player().coins, 2 * fall);
    }
}

TEST(Audit, SaysNothingOfEffectsThatDoWork) {
    for (const std::string& toml :
         {"[weapons.w]\nname = 'W'\nweight = 0\nlevels = [{ damage = 33 }]\n" +
              a_trigger("on = 'kill', do = [{ kind = 'cast', weapon = 'w', hostile = true }]"),
          a_trigger("on = 'fall', do = [{ kind = 'each_player', do = ['heal'] }]"),
          a_trigger("on = 'fall', do = [{ kind = 'if', when = 'player.coins > 0', do = ['revive'] }, 'heal']"),
          std::string{"[weapons.zap]\ntriggers = [{ on = 'hit', damage = '5 * 10', do = ['blast'] }]"},
          on_each_hit("'blast', share = 0, breaks = true")})
        EXPECT_THAT(findings_in(toml), testing::IsEmpty()) << toml;
}

TEST(Audit, RecipesWithDifferentConditionsAreNotDuplicates) {
    std::string toml = "[weapons.a]\nextends = 'zap'\nweight = 1\n";
    for (const int n : {1, 2})
        toml += fmt::format("[weapons.b{0}]\nextends = 'zap'\nweight = 0\n[evolutions.e{0}]\nresult = 'b{0}'\n"
                            "ingredients = [{{ weapon = 'a' }}]\nwhen = 'player.coins == {0}'\n",
                            n);
    EXPECT_THAT(findings_in(toml), testing::Not(testing::Contains(testing::HasSubstr("same ingredients"))));
}

} // namespace
} // namespace totality
