/// Tests the audit of stages, rooms, evolutions, achievements and media, and that shipped content has no warnings.
#include "content/authoring/audit.h"
#include "content/authoring/audit_cases.h"
#include "content/authoring/schema_docs.h"
#include "content/loading/load_content.h"
#include "schema/toml.h"

namespace totality {
namespace {

std::string the_arena(const std::string& body) {
    return "[stages.arena]\n" + body +
           "\n[pickups.p]\nname = 'P'\neffects = ['heal']\n[props.rock]\n"
           "[models.m]\nparts = [{ shape = 'box' }]\n";
}

std::string a_room(const std::string& id, const std::string& body) {
    std::string map;
    for (int row = 0; row < 11; ++row) map += "'...........', ";
    return "[rooms." + id + "]\nname = 'R'\nmap = [" + map + "]\n" + body + "\n";
}

std::string a_dungeon_stage(const std::string& floor, const std::string& rest = "") {
    return the_arena("") + "[stages.deep]\nname = 'D'\n" + rest +
           "\ngoal.kind = 'descent'\ngoal.floors = [{ boss = "
           "'dummy', path = [{}, { type = 'boss' }], wall = 'rock', door = 'rock', pillar = 'rock', cover = 'rock', "
           "pit = 'rock', ornament = 'rock'" +
           floor + " }]\n" + a_room("hall", "") + a_room("lair", "type = 'boss'");
}

std::string a_defense_stage(const std::string& wave, const std::string& rest = "") {
    return "[stages.watch]\nname = 'W'\ngoal.kind = 'vigil'\ngoal.levels = [{ boss = 'dummy', lanes = [{ waypoints = "
           "[[20, 0]] }], waves = [{ " +
           wave + " }] }]\n" + rest + "\n";
}

TEST(Audit, WarnsOfDirectorEntriesThatSpawnNothing) {
    const std::string tier = "director.tiers = [{ at = 0, enemies = [{ enemy = 'dummy' }] }]\n";
    const std::string phase = "director.phases = [{ at = 0, rate = 5 }]\n";
    expect_audit_warnings({
        {the_arena(tier + "@"), "", phase, "director.tiers[1] never spawns"},
        {the_arena(phase + "@"), "", tier, "director.phases[1] spawns nothing", ""},
        {the_arena(tier + "director.phases = [{ at = 0, rate = 9 }, { at = @ }]"), "0", "2",
         "director.phases[1] never applies"},
        {the_arena("director.phases = [{ at = 0, rate = @, enemies = [{ enemy = 'dummy' }] }]"), "0", "2",
         "director.phases[1].enemies never spawn"},
        {the_arena("director.phases = [{ at = 0, enemies = [{ enemy = 'dummy', persistent = @ }] }]"), "true", "false",
         "director.phases[1].enemies[1].persistent has no effect"},
        {the_arena("goal.totality = 180\ndirector.events = [{ at = @, enemy = 'dummy' }]"), "600", "180",
         "director.events[1].at is 600 s"},
        {the_arena("goal.totality = 180\ndirector.events = [{ at = 600, enemy = 'dummy' }]\n@"), "",
         "goal.endless.lap = 60", "director.events[1].at is 600 s"},
        {the_arena("director.events = [{ at = 1, enemy = 'dummy', count = 5000, spread = '@' }]"), "ring", "around",
         "director.events[1].count is 5000"},
        {the_arena("director.pack_width = 20\ndirector.events = [{ at = 1, enemy = 'dummy', spread = '@' }]"), "wall",
         "pack", "director.pack_width has no effect"},
        {the_arena("director.formations.speed = 1\ndirector.events = [{ at = 1, enemy = 'dummy', spread = '@' }]"),
         "pack", "wall", "director.formations has no effect"},
        {the_arena(tier + phase + "director.quickening = { step = 0.1, every = @ }"), "0", "5",
         "director.quickening.step has no effect"},
        {the_arena(tier + phase + "director.quickening = { every = 5, step = @ }"), "0", "0.1",
         "director.quickening.every has no effect"},
        {the_arena(tier + phase + "director.quickening = { every = 5, step = 0.1, minimum = @ }"), "1", "0.1",
         "director.quickening has no effect"},
    });
}

TEST(Audit, WarnsOfStageContentThatNeverAppears) {
    const std::string features = "terrain.features = [{ props = ['rock'] }]\n";
    const std::string loot = "barrels.loot = [{ pickup = 'p' }]\n";
    const std::string listed = "entries = [{ enemy = 'dummy' }]";
    const std::string potion = "goal.potions = [{ weapon = 'flask', ingredients = ['herb'] }]\n";
    const std::string brewing =
        "[pickups.herb]\nname = 'H'\neffects = ['gather']\n[weapons.flask]\nname = 'F'\nlevels = [{}]\n";
    const std::string herbs = "goal.ingredients = [{ pickup = 'herb' }]\n";
    expect_audit_warnings({
        {the_arena(features + "@"), "", "terrain.features_per_hectare = 9", "terrain.features has no effect"},
        {the_arena("terrain.features_per_hectare = 9\n@"), "", features, "terrain.features_per_hectare has no effect"},
        {the_arena("terrain.water = { scale = 5, cover = @ }"), "0", "0.2", "terrain.water.scale has no effect"},
        {the_arena("terrain.ramparts = { wall = 'rock', gated = 1@ }"), "", ", gate = 'rock'",
         "terrain.ramparts.gated has"},
        {the_arena("decor = [{ model = 'm', density = @ }]"), "0", "0.2", "decor[1].density is 0"},
        {the_arena("decor = [{ model = 'm', from = 0.5, until = @ }]"), "0.2", "0.7", "decor[1].from is after"},
        {the_arena("decor = [{ model = 'm', on = '@' }]"), "water", "grass", "decor[1].on is ground"},
        {the_arena(loot + "@"), "", "barrels.count = 3", "barrels.loot has no effect"},
        {the_arena("barrels.count = 3\n@"), "", loot, "barrels.count makes barrels that hold nothing"},
        {the_arena("shrines.hold = 3\n@"), "", "shrines.count = 2", "shrines.hold has no effect"},
        {a_dungeon_stage("", "terrain.@"), "size = 90", "water.speed = 0.5", "terrain.size has no effect"},
        {a_dungeon_stage(", patrols = [{ enemy = 'dummy' }], patrol_size = @"), "0", "1",
         "goal.floors[1].patrols has no"},
        {a_dungeon_stage(", patrol_size = 4@"), "", ", patrols = [{ enemy = 'dummy' }]",
         "goal.floors[1].patrol_size has no"},
        {a_dungeon_stage(", branches = [{ room = 'hall'@ }]"), ", type = 'rest'", "",
         "goal.floors[1].branches[1].type has no"},
        {a_dungeon_stage("") + a_room("cell", "tier = @"), "7", "1", "tier keeps it off every floor"},
        {a_dungeon_stage("") + a_room("cell", "batch = 3\n@"), "", "count = [5, 9]\nenemies = [{ enemy = 'dummy' }]",
         "batch has no effect"},
        {a_defense_stage("@"), "name = 'Calm'", listed, "goal.levels[1].waves[1] sends nothing"},
        {a_defense_stage("entries = [{ enemy = 'dummy', count = @ }]"), "0", "3",
         "goal.levels[1].waves[1].entries[1].count is 0"},
        {a_defense_stage("batch = 9, @"), listed, "total = 9, enemies = [{ enemy = 'dummy' }]",
         "goal.levels[1].waves[1].batch has"},
        {a_defense_stage(listed, potion + "@") + brewing + "weight = 0", "", herbs,
         "goal.potions[1].ingredients has \"herb\""},
        {a_defense_stage(listed, potion + herbs) + brewing + "@", "", "weight = 0",
         "is a potion on the stage \"watch\""},
        {a_defense_stage(listed, potion + herbs) + brewing + "weight = 0\ntargeting = '@'", "farthest", "aimed",
         "targeting has no effect"},
    });
}

TEST(Audit, WarnsOfUnreachableEvolutionsAndAchievements) {
    const std::string arsenal =
        "[weapons.seed]\nname = 'S'\nlevels = [{}]\n[weapons.oak]\nname = 'O'\nweight = 0\nlevels = "
        "[{}]\n[items.rain]\nname = 'R'\nmodifiers = [{ stat = 'xp', add = 1 }]\n";
    const std::string recipe = arsenal + "[evolutions.r]\nresult = 'oak'\n";
    const std::string growth = recipe + "ingredients = [{ weapon = 'seed' }, { item = 'rain' }]\n";
    const auto goal = [&](const std::string& keys) {
        return arsenal + "[achievements.a]\nname = 'A'\ndescription = 'D'\ngoal = { " + keys + " }\n";
    };
    const std::string other = "[stages.other]\nextends = 'arena'\n";
    const std::string never = "goal can never be met: ";
    expect_audit_warnings({
        {recipe + "ingredients = [{ weapon = '@' }, { item = 'rain' }]", "zap", "seed",
         "can never be made: \"zap\" is held only as a primary"},
        {growth + "[characters.hero]\nstarters = ['@']", "oak", "seed",
         "can never be made: \"hero\" starts with its result"},
        {growth + "@", "[evolutions.s]\nresult = 'oak'\ncharacter = 'hero'\ningredients = [{ weapon = 'seed' }]", "",
         "can never be made: \"hero\" has evolved"},
        {goal("count = 'victories', at_least = 5@"), "", ", over = 'all_runs'", never + "one run cannot count 5"},
        {goal("count = '@'"), "puzzles", "barrels", never + "there are no puzzles on any stage"},
        {goal("count = 'kills', of = 'enemies/@'") + "[enemies.e]\nname = 'E'", "e", "dummy",
         never + "\"e\" does not appear"},
        {goal("count = 'weapons', of = 'weapons/@'"), "oak", "seed", never + "no player holds \"oak\""},
        {goal("count = '@', of = 'items/rain'"), "damage", "items", never + "\"rain\" deals no damage"},
        {goal("count = 'weapons', different = true, at_least = @"), "9", "2", never + "it asks for 9 different"},
        {goal("count = 'level', at_most = @"), "0", "5", never + "every run starts at level 1"},
        {goal("count = 'kills', at_least = @"), "0", "5", "goal.at_least is 0"},
        {goal("@ = [{ count = 'runs', stage = 'arena' }, { count = 'runs', stage = 'other' }]") + other, "all", "any",
         "goal.all[2] can never be met in the same run"},
        {goal("count = 'runs', stage = '@'") + "unlocks = ['stages/other']\n" + other, "other", "arena",
         "can never be earned"},
        {goal("count = 'runs'") + "unlocks = ['weapons/@']", "oak", "seed", "unlocks[1] has no effect"},
    });
}

TEST(Audit, WarnsOfInvisibleOrSilentMedia) {
    const auto layer = [](const std::string& keys) {
        return "[sounds.pop]\ntones = [{}]\n[music.m]\nlayers = [{ sound = 'pop', " + keys + " }]";
    };
    const auto part = [](const std::string& keys) { return "[models.m]\nparts = [{ " + keys + " }]\n"; };
    expect_audit_warnings({
        {layer("notes = 'a3', volume = @"), "0", "1", "layers[1].volume is 0"},
        {layer("notes = 'a3', from = 0.5, until = @"), "0.2", "1", "layers[1].from is above"},
        {layer("notes = '. @'"), ".", "a3", "layers[1].notes has only rests"},
        {"[sounds.pop]\ntones = [{ volume = @ }]", "0", "1", "tones[1].volume is 0"},
        {part("taper = 1, shape = '@'"), "box", "cone", "parts[1].taper has no effect"},
        {part("sides = 9, shape = '@'"), "box", "ball", "parts[1].sides has no effect"},
        {part("profile = [[1, 0], [0, 1]], shape = '@'"), "cone", "lathe", "parts[1].profile has no effect"},
        {part("shape = 'box', amount = 5@"), "", ", motion = 'bob'", "parts[1].amount has no effect"},
        {part("shape = 'box', motion = 'bob', amount = @"), "0", "5", "parts[1].motion has no effect"},
        {part("shape = 'box'") + "@ = 2", "height", "scale", "height has no effect"},
    });
}

std::vector<std::string> audit_of(const std::vector<ContentPack>& packs) {
    Diagnostics diagnostics;
    if (const std::optional<Content> content = resolve_content(packs, diagnostics)) audit(*content, packs, diagnostics);
    return diagnostics.lines();
}

TEST(Audit, TheGameAndTheExampleModHaveNoWarnings) {
    Diagnostics diagnostics;
    const std::array folders{shipped_folder(), shipped_folder().parent_path() / "examples" / "bog"};
    EXPECT_THAT(audit_of(read_content_packs(std::span{folders}.first(1), diagnostics)), testing::IsEmpty());
    EXPECT_THAT(audit_of(read_content_packs(folders, diagnostics)), testing::IsEmpty());
}

TEST(Audit, TemplateFilesWarnOnlyOfBeingUnusedOrDuplicates) {
    Diagnostics diagnostics;
    std::vector<ContentPack> packs = read_content_packs(std::array{shipped_folder()}, diagnostics);
    ContentPack& mod = packs.emplace_back();
    for (const std::string_view kind : content_kinds()) {
        if (kind == RulesDef::kind) continue;
        const std::string text = template_file(kind, "zz", default_parent(kind, shipped_content()), shipped_content());
        mod.sources.push_back(
            {std::string{kind}, "zz", *parse_toml(text, file_location(std::string{kind}), diagnostics)});
    }
    EXPECT_THAT(audit_of(packs),
                testing::ElementsAre(
                    testing::HasSubstr("never appears"), testing::HasSubstr("appears on no stage"),
                    testing::HasSubstr("has the same ingredients"), testing::HasSubstr("is never opened"),
                    testing::StartsWith("traits:1:1: warning: does nothing"), testing::HasSubstr("is never read")));
}

} // namespace
} // namespace totality
