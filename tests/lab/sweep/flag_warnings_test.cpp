/// Each flag of a sweep either takes effect or produces a warning.
#include "content/loading/load_content.h"
#include "lab/sweep/flag_warnings.h"
#include "lab/sweep/run_metrics.h"
#include "support/scenario.h"
#include "support/single_file_pack.h"
#include "support/test_folder.h"

namespace totality {
namespace {

/// The hero starts with a sling, which evolves into a bow at level 2 with no other ingredient. Imps spawn and give XP.
constexpr const char* flags_game = R"(
[weapons.sling]
name = "Sling"
motion = "hitscan"
targeting = "nearest"
levels = [{ damage = 10, cooldown = 0.3, range = 20, area = 0.2 }, { damage = 20 }]
[weapons.bow]
extends = "sling"
weight = 0
[weapons.relic]
extends = "bow"
[weapons.club]
extends = "sling"
[evolutions.bow]
result = "bow"
character = "hero"
ingredients = [{ weapon = "sling", level = 2 }]
[characters.hero]
starters = ["sling"]
stats = { magnet = 30 }
[characters.other]
extends = "hero"
[blessings.luck]
name = "Luck"
modifiers = [{ stat = "luck", add = 1 }]
[decrees.law]
name = "Law"
boon = {}
price = {}
[enemies.imp]
extends = "dummy"
health = 1
speed = 9
xp = 10
[enemies.unseen]
extends = "dummy"
[stages.arena]
boons = [{ at = 1, blessing = "luck" }]
director = { cap = 100, phases = [{ at = 0, rate = 5, target = 50, enemies = [{ enemy = "imp" }] }] }
[stages.calm]
name = "Calm"
goal = { kind = "eclipse", totality = 100000, boss = "dummy" }
)";

struct SweepFlags : testing::Test {
    SweepFlags() { write_test_content(folder.path); }

    Sweep plan(const SweepSpec& spec) const {
        Diagnostics diagnostics;
        std::optional<Sweep> sweep = plan_sweep(spec, source, diagnostics);
        if (!sweep) throw std::runtime_error{testing::PrintToString(diagnostics.lines())};
        return std::move(*sweep);
    }

    /// The level of everything held at the end of one run, by KIND/ID.
    std::map<std::string, int> levels_after(const SweepSpec& spec) const {
        const Arm arm = arm_for_seed(plan(spec).arms.front(), 1, spec.planned);
        totality::Run run{*arm.content, arm.config};
        const RunResult result = measure_run(run, arm, ticks(40));
        std::map<std::string, int> levels;
        for (const GrantableRecord& grantable : result.grantables) levels[grantable.id] = grantable.level;
        return levels;
    }

    TestFolder folder;
    std::map<std::string, std::string> variants{{"", ""},
                                                {"empty", ""},
                                                {"renames", "[enemies.imp]\nname = 'Sprite'"},
                                                {"unused", "[enemies.aardvark]\nextends = 'dummy'"},
                                                {"tough", "[enemies.imp]\nhealth = 5"},
                                                {"tough_too", "[enemies.imp]\nhealth = 5.0"},
                                                {"moves", "[rules.test]\nstage = 'calm'"}};
    PackSource source = [this](const std::filesystem::path& variant, Diagnostics& diagnostics) {
        std::vector<ContentPack> packs = read_content_packs(std::array{folder.path}, diagnostics);
        packs.push_back(pack_from_toml(flags_game, "game", diagnostics));
        packs.push_back(pack_from_toml(variants.at(variant), "variant", diagnostics));
        return packs;
    };
};

TEST_F(SweepFlags, ABanPreventsLevellingEvolvingAndStageGrants) {
    EXPECT_THAT(levels_after({}),
                testing::IsSupersetOf({testing::Pair("weapons/bow", 2), testing::Pair("weapons/club", 2),
                                       testing::Pair("blessings/luck", 1)}));
    for (const bool with_plan : {false, true}) {
        std::map<std::string, int> levels = levels_after({.banned = {"sling"}, .planned = with_plan});
        EXPECT_EQ(levels["weapons/sling"], 1);
        EXPECT_EQ(levels["weapons/bow"], 0);
    }
    std::map<std::string, int> unevolved = levels_after({.banned = {"bow"}});
    EXPECT_EQ(unevolved["weapons/sling"], 2);
    EXPECT_EQ(unevolved["weapons/bow"], 0);
    EXPECT_EQ(levels_after({.banned = {"club"}})["weapons/club"], 0);
    EXPECT_EQ(levels_after({.banned = {"club"}, .starting_items = {{"club"}}})["weapons/club"], 1);
    EXPECT_EQ(levels_after({.forced = {"club"}, .banned = {"club"}})["weapons/club"], 1);
    EXPECT_EQ(levels_after({.banned = {"luck"}})["blessings/luck"], 0);
}

TEST_F(SweepFlags, AnIneffectiveFlagGetsAWarningWithTheCause) {
    const std::vector<std::pair<SweepSpec, std::string>> cases{
        {{.banned = {"sling"}}, "--ban sling: hero starts with it, so it is still held, and stays at level 1"},
        {{.banned = {"zap"}}, "--ban zap changes nothing: hero starts with it, at its last level"},
        {{.banned = {"club"}, .starting_items = {{"club", 2}}}, "--ban club changes nothing: --with gives it"},
        {{.forced = {"club"}, .banned = {"club"}}, "--ban club: --force gives it"},
        {{.banned = {"relic"}}, "--ban relic changes nothing: it is never offered"},
        {{.characters = {"other"}, .banned = {"bow"}}, "--ban bow changes nothing: it is never offered to other"},
        {{.banned = {"law"}}, "--ban law changes nothing: it comes from shrines, and arena has none"},
        {{.banned = {"club", "weapons/club"}}, "--ban weapons/club is the same as club"},
        {{.forced = {"sling"}}, "--force sling: hero starts with it already"},
        {{.forced = {"law"}, .starting_items = {{"law"}}}, "--force law changes nothing: --with gives it"},
        {{.bots = {"idle"}, .forced = {"club"}}, "--force: the idle bot"},
        {{.bots = {"idle"}, .planned = true}, "--plan: the idle bot"},
        {{.bots = {"idle"}, .ablations = {"firing"}}, "--without firing changes nothing for the idle bot"},
        {{.ablations = {"shrines"}}, "--without shrines changes nothing on arena"},
        {{.starting_items = {{"sling"}}}, "--with sling changes nothing: hero starts with it"},
        {{.starting_items = {{"club", 2}, {"club"}}}, "--with club is given twice; it starts at level 1"},
        {{.assist = true}, "--assist changes nothing"},
        {{.stages = {"calm"}, .enemies = 5}, "--enemies does not apply to calm"},
        {{.enemies = 100}, "--enemies 100 changes nothing on arena"},
        {{.overrides = {"enemies/imp.health=1"}}, "--set enemies/imp.health changes nothing: the content is the same"},
        {{.overrides = {"enemies/imp.health=2", "enemies/*.health=7"}}, "--set enemies/imp.health changes nothing"},
        {{.overrides = {"enemies/unseen.health=7"}}, "--set enemies/unseen.health changes nothing that these runs use"},
        {{.overrides = {"weapons/relic.levels[1].damage=7"}}, "changes nothing that these runs use"},
        {{.overrides = {"characters/other.stats.health=7"}}, "changes nothing that these runs use"},
        {{.overrides = {"stages/calm.view_radius=30"}}, "changes nothing that these runs use"},
        {{.overrides = {"enemies/imp.color='#010203'"}}, "changes nothing that these runs use"},
        {{.overrides = {"enemies/imp.health=x2,2"}}, R"("2" plays the same as "x2")"},
        {{.variants = {"none", "empty"}}, "--variant empty changes nothing: the content is the same"},
        {{.variants = {"renames"}}, "--variant renames changes nothing that these runs use"},
        {{.variants = {"unused"}}, "--variant unused changes nothing that these runs use"},
        {{.variants = {"tough", "tough_too"}}, R"(--variant: "tough_too" plays the same as "tough")"}};
    for (const auto& [spec, warning] : cases)
        EXPECT_THAT(warnings_for(plan(spec), source), testing::ElementsAre(testing::HasSubstr(warning)));
    EXPECT_THAT(warnings_for(plan({.variants = {"none", "moves"}}), source),
                testing::Contains(testing::HasSubstr("--stage leaves out calm")));
}

TEST_F(SweepFlags, EffectiveFlagsGetNoWarning) {
    const std::vector<SweepSpec> specs{
        {.stages = {"all"}, .characters = {"all"}, .bots = {"all"}, .ablations = {"none", "firing"}, .planned = true},
        {.overrides = {"rules/*.rewards.victory=7"}},
        {.forced = {"none", "relic", "law"},
         .banned = {"none", "club", "bow", "luck"},
         .starting_items = {{"sling", 2}}},
        {.enemies = 99},
        {.variants = {"none", "tough"}, .overrides = {"enemies/imp.speed=x1,x2", "weapons/bow.levels[1].damage=7"}},
        {.stages = {"all"}, .overrides = {"stages/calm.view_radius=30"}},
        {.forced = {"relic"}, .overrides = {"weapons/relic.levels[1].damage=7"}},
        {.overrides = {"weapons/relic.weight=5"}}};
    for (const SweepSpec& spec : specs) EXPECT_THAT(warnings_for(plan(spec), source), testing::IsEmpty());
}

} // namespace
} // namespace totality
