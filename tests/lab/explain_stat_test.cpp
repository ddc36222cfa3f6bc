/// `explain`, `lab dps` and the cards report the same values that a run produces.
#include "content/text/card_text.h"
#include "lab/content_lookup.h"
#include "lab/explain_stat.h"
#include "lab/measure_dps.h"
#include "support/scenario.h"

namespace totality {
namespace {

constexpr const char* casters = R"(
[rules.test]
assist = "help"

[keepsakes.help]
name = "Help"
modifiers = [{ stat = "harm", multiply = 0.5 }]

[difficulties.hard]
name = "Hard"
modifiers = [{ stat = "harm", multiply = 3 }, { stat = "enemy_health", multiply = 2 }]

[characters.hero]
stats = { damage = 1.5, area = 2, luck = 2, count = 1.5 }
trait = { when.mana_above = 0.5, modifiers = [{ stat = "damage", add = 0.5 }] }
ability = { damage = 7, effects = [{ kind = "cast", weapon = "spark", share = 3 }] }

[weapons.post]
name = "Post"
targeting = "ahead"
pattern = "single"
motion = "sentry"
effects = [{ kind = "cast", weapon = "dart", share = 0.5 }]
levels = [{ damage = 16, range = 1 }, { damage = 24 }]

[weapons.dart]
name = "Dart"
weight = 0
pattern = "single"
levels = [{ damage = 9999, cooldown = 7 }]

[weapons.spark]
extends = "dart"

[weapons.hail]
extends = "dart"

[weapons.bolt]
extends = "dart"
levels = [{ damage = 8 }]

[items.cloud]
name = "Cloud"
levels = [{}, { strength = 2.5 }]
triggers = [{ on = "timer", cooldown = 1, damage = 4, do = [{ kind = "cast", weapon = "hail" }] }]

[items.bang]
name = "Bang"
triggers = [{ on = "timer", cooldown = 0.05, chance = 0.25, damage = 1, do = [{ kind = "blast", radius = 3 }] }]

[enemies.archer]
extends = "dummy"
attacks = [{ range = 10, action = { kind = "shoot", weapon = "bolt" } }]
)";

struct ExplainedStats : testing::Test {
    Content content = test_content(casters);
    totality::RunConfig config{Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}};

    float explained(const char* weapon, WeaponStat weapon_stat = weapon_stat_named("damage")) const {
        return explain(content, config, content.weapons.find(weapon), weapon_stat).back().value;
    }

    float explained_stat(std::string_view key) const {
        constexpr auto keys = names_of(Stat{});
        return explain(content, config, static_cast<Stat>(std::ranges::find(keys, key) - keys.begin())).value;
    }

    float first_hit(bool ability = false) const {
        Scenario run{content, config};
        run.spawn("dummy", {4, 0});
        run.command.ability = ability;
        run.run_for(2);
        return run.seen<event::EnemyHit>().at(0).damage;
    }
};

TEST_F(ExplainedStats, ACastHasItsCastersDamage) {
    EXPECT_EQ(explained("spark"), 42);
    EXPECT_EQ(first_hit(true), 42);
    EXPECT_EQ(explained("dart"), 16);
    config.starting_items.set(content.weapons.find("post"), 2);
    EXPECT_EQ(explained("dart"), 24);
    EXPECT_EQ(first_hit(), 24);
    config.starting_items = {};
    config.starting_items.set(content.items.find("cloud"), 2);
    EXPECT_EQ(explained("hail"), 20);
    EXPECT_EQ(first_hit(), 20);
}

TEST_F(ExplainedStats, AHeldWeaponUsesItsOwnDamage) {
    config.starting_items.set(content.weapons.find("dart"), 1);
    EXPECT_EQ(explained("dart"), 19998);
    EXPECT_EQ(first_hit(), 19998);
}

TEST_F(ExplainedStats, AStatThatPlayIgnoresIsNotReported) {
    EXPECT_EQ(explained("dart", weapon_stat_named("cooldown")), 0);
    EXPECT_EQ(explained("post", weapon_stat_named("count")), 1);
    EXPECT_EQ(explained("zap", weapon_stat_named("count")), 1.5F);
    EXPECT_THROW(explain(content, config, content.weapons.find("dart"), WeaponStat{}, 2), BadCommand);
}

TEST_F(ExplainedStats, DifficultyAndAssistApplyButEnemyShotsIgnorePlayerStats) {
    config.difficulty = content.difficulties.find("hard");
    config.assist = true;
    Scenario run{content, config};
    const EnemyHandle archer = run.spawn("archer", {5, 0});
    run.run_for(2);
    EXPECT_EQ(run.health(archer), 100 * explained_stat("enemy_health"));
    EXPECT_EQ(explained_stat("harm"), 1.5F);
    EXPECT_EQ(run.seen<event::PlayerHurt>().at(0).damage, explained("bolt") * explained_stat("harm"));
}

TEST_F(ExplainedStats, LabDpsMeasuresACastAtEachLevelOfItsCaster) {
    const auto row = [](const char* via, float damage) {
        return testing::AllOf(testing::Field(&DpsRow::via, via), testing::Field(&DpsRow::card, damage),
                              testing::Field(&DpsRow::dummy, testing::FloatNear(damage, 0.01F * damage)));
    };
    const auto rows_of = [&](const char* id) {
        return measure_dps(content, std::array{content.weapons.find(id)}, {}).rows;
    };
    EXPECT_THAT(rows_of("dart"), testing::ElementsAre(row("weapons/post", 8), row("weapons/post", 12)));
    EXPECT_THAT(rows_of("hail"), testing::ElementsAre(row("items/cloud", 4), row("items/cloud", 10)));
    EXPECT_THROW(rows_of("bolt"), BadCommand);
}

TEST_F(ExplainedStats, ACardGivesABlastsRadiusAndATriggersChanceAsTheyAreInPlay) {
    Scenario run{content, config};
    run.give("bang");
    run.run_for(50);
    EXPECT_THAT(held_card(content, run.player().build, run.grantable("bang")).rules,
                testing::HasSubstr("(50% chance), blast everything within 6 m"));
    EXPECT_EQ(run.seen<event::Explosion>().at(0).radius, 6);
    EXPECT_NEAR(static_cast<double>(run.seen<event::Explosion>().size()), 500, 50);
}

} // namespace
} // namespace totality
