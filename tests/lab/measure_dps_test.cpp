/// Tests of DPS measurement, and of the shipped weapons and items.
#include "content/rules/weapon_use.h"
#include "content/text/card_text.h"
#include "lab/headless_run.h"
#include "lab/measure_dps.h"
#include "support/scenario.h"

#include <set>

namespace totality {
namespace {

TEST(Balance, EveryWeaponIsWithinTwoPercentOfItsCardAndEveryLevelImprovesIt) {
    const Content& content = shipped_content();
    for (const DpsRow& row : measure_dps(content, holdable_weapons(content), {}).rows) {
        SCOPED_TRACE(content.weapons.id_of(row.weapon) + " " + std::to_string(row.level));
        EXPECT_GT(row.dummy, 0);
        EXPECT_NEAR(row.dummy, row.card, 0.02 * row.card);
        EXPECT_TRUE(row.improves);
    }
}

TEST(Balance, AnEvolutionIsNeverALossAndDoublesWhatItsWeaponIsFor) {
    const Content& content = shipped_content();
    const DpsReport report = measure_dps(content, holdable_weapons(content), {});
    const auto row_of = [&](Id<WeaponDef> weapon, int level) {
        return *std::ranges::find_if(report.rows,
                                     [&](const DpsRow& row) { return row.weapon == weapon && row.level == level; });
    };
    for (const EvolutionDef& recipe : content.evolutions.defs) {
        SCOPED_TRACE(content.weapons.id_of(recipe.result));
        DpsRow before;
        for (const Ingredient& part : recipe.ingredients) {
            if (!part.weapon) continue;
            const DpsRow row = row_of(part.weapon, max_level_of(content, part.weapon));
            before.dummy += row.dummy;
            before.crowd += row.crowd;
        }
        const DpsRow after = row_of(recipe.result, 1);
        const auto [least, most] = std::minmax({after.dummy / before.dummy, after.crowd / before.crowd});
        EXPECT_GE(least, 1);
        EXPECT_GE(most, 2);
    }
}

TEST(LabDps, ReportsANonImprovingLevelAndAWrongCard) {
    // The card assumes that a homing shot arrives, but this one expires long before it does.
    const Content content = test_content("[weapons.zap]\nlevels = [{}, { range = 21 }]\n[weapons.moth]\nname = "
                                         "'M'\nmotion = 'homing'\nlevels = [{ duration = 0.1 }]");
    const DpsReport report = measure_dps(content, holdable_weapons(content), {});
    EXPECT_EQ(report.off_card, 1);
    EXPECT_EQ(report.not_improving, 1);
}

TEST(LabDps, ACardCountsAStatussStacksAndTheDurationThatItIsGiven) {
    for (const char* status : {"", "max_stacks = 4", "max_stacks = 4\nfades = true", "max_stacks = 4\nstacking = 'add'",
                               "max_stacks = 2\npermanent = true"})
        for (const char* effect : {"stacks = 1", "duration = 0.8", "stacks = 3", "stacks = 3, duration = 3"}) {
            SCOPED_TRACE(std::string{status} + " / " + effect);
            const Content content = test_content(
                std::string{"[statuses.rot]\nname = 'R'\nshare_per_second = 1\nduration = 0.5\n"} + status +
                "\n[weapons.zap]\nlevels = [{ damage = 10, cooldown = 2 }]\n"
                "effects = [{ kind = 'afflict', status = 'rot', " +
                effect + " }]");
            const DpsRow row = measure_dps(content, std::array{content.weapons.find("zap")}, {}).rows.at(0);
            EXPECT_NEAR(row.card, row.dummy, 0.05 * row.dummy);
        }
}

TEST(LabDps, AWeaponThatCastsInFlightHasARouteAndNoFalseFigure) {
    const Content content = test_content(R"(
        [weapons.bird]
        name = "Bird"
        levels = [{}]
        effects = []
        flight = [{ kind = "cast", weapon = "egg" }]
        [weapons.egg]
        name = "Egg"
        levels = [{}]
        weight = 0
        flight = [{ kind = "cast", weapon = "chick" }]
        [weapons.chick]
        name = "Chick"
        levels = [{}]
        weight = 0
    )");
    EXPECT_EQ(cast_routes(content, content.weapons.find("chick")).size(), 1);
    const Build build = starting_build(content, Id<CharacterDef>::at(0));
    EXPECT_THAT(held_card(content, build, content.weapons.find("bird")).changes, testing::IsEmpty());
}

TEST(ShippedWeapons, EveryWeaponItemAndStatusHasAUniqueIconAndSound) {
    const Content& content = shipped_content();
    const auto expect_distinct = [](const std::vector<GrantableLabel>& labels) {
        std::set<std::uint16_t> icons{Id<ModelDef>::none};
        std::set<std::uint16_t> sounds{Id<SoundDef>::none};
        for (const GrantableLabel& label : labels)
            EXPECT_TRUE(icons.insert(label.icon.index).second && sounds.insert(label.sound.index).second) << label.name;
    };
    std::vector<GrantableLabel> labels;
    for (const Id<WeaponDef> weapon : holdable_weapons(content)) labels.emplace_back(label_of(content, weapon));
    for (std::size_t i = 0; i < content.items.size(); ++i) labels.emplace_back(label_of(content, Id<ItemDef>::at(i)));
    for (const StatusDef& status : content.statuses.defs)
        labels.push_back({.name = status.name, .icon = status.model, .sound = status.sound});
    expect_distinct(labels);
}

TEST(SkilledBot, TakesShrinesOpensChestsAndCompletesARecipeThatItHasNeverSeen) {
    const Content content = test_content(R"(
        [stages.arena]
        shrines = { count = 1 }
        director.events = [{ at = 0, enemy = "dummy", count = 14 }, { at = 70, enemy = "lord" }]
        [enemies.dummy]
        health = 10
        speed = 4
        xp = 35
        [enemies.lord]
        extends = "dummy"
        xp = 0
        loot = [{ pickup = "box" }]
        [pickups.box]
        name = "Box"
        precious = true
        effects = ["chest"]
        [characters.hero]
        starters = ["seed"]
        stats = { choices = 3, magnet = 50, item_slots = 1 }
        [weapons.seed]
        name = "Seed"
        levels = [{}, {}, {}]
        [weapons.oak]
        name = "Oak"
        weight = 0
        levels = [{ damage = 90 }]
        [items.rain]
        name = "Rain"
        [items.trinket]
        name = "Trinket"
        modifiers = [{ stat = "damage", add = 0.05 }]
        [upgrades.trifle]
        name = "Trifle"
        modifiers = [{ stat = "damage", add = 0.05 }]
        [evolutions.growth]
        result = "oak"
        ingredients = [{ weapon = "seed", level = 3 }, { item = "rain" }]
        [decrees.law]
        name = "Law"
        boon.modifiers = [{ stat = "damage", add = 1 }]
        price = {}
    )");
    // It picks some cards at random, so one seed may miss the recipe.
    std::size_t evolutions = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        totality::Run run{content, {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}, seed}};
        const RunSummary summary = run_headless(run, Skill::skilled, ticks(120));
        EXPECT_EQ(summary.pacts.size(), 1);
        evolutions += summary.evolutions.size();
    }
    EXPECT_GE(evolutions, 7);
}

TEST(LabDps, MeasuresAWeaponThatGivesXpOrHurtsItsOwner) {
    for (const std::string line : {"effects = ['damage', { kind = 'xp', amount = 1 }]",
                                   "triggers = [{ on = 'fire', do = [{ kind = 'hurt', amount = 2 }] }]"}) {
        const Content content = test_content("[weapons.zap]\n" + line);
        EXPECT_GT(measure_dps(content, holdable_weapons(content), {}).rows.at(0).dummy, 0) << line;
    }
}

} // namespace
} // namespace totality
