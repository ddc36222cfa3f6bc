#include "content/loading/load_content.h"
#include "schema/json.h"
#include "schema/toml.h"
#include "support/scenario.h"

namespace totality {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Loading, ChildInheritsUnsetFieldsEvenFromAModdedParent) {
    const Content content =
        test_content("[enemies.a_child]\nextends = 'dummy'\nspeed = 7\n[enemies.dummy]\nhealth = 55");
    const EnemyDef& child = content.enemies[content.enemies.find("a_child")];
    EXPECT_EQ(child.speed, 7);
    EXPECT_EQ(child.health, 55);
    EXPECT_EQ(child.name, "Dummy");
}

TEST(Loading, LevelsMergeByRowAndANewRowCopiesThePreviousOne) {
    const Content content = test_content("[weapons.zap]\nlevels = [{ damage = 11 }, { cooldown = 0.25 }]");
    const std::vector<WeaponLevel>& levels = content.weapons.defs.front().levels;
    ASSERT_EQ(levels.size(), 2);
    EXPECT_EQ(levels[0].cooldown, 0.5F);
    EXPECT_EQ(levels[1].damage, 11);
    EXPECT_EQ(levels[1].cooldown, 0.25F);
}

TEST(Loading, LevelValueCarriesForwardUntilALaterLevelSetsIt) {
    const Content content = test_content("[weapons.zap]\nlevels = [{}, { damage = 20 }, { range = 25 }]\n"
                                         "[weapons.child]\nextends = 'zap'\nlevels = [{ range = 9, damage = 1 }]");
    std::vector<std::pair<float, float>> rows;
    for (const WeaponLevel& level : content.weapons[content.weapons.find("child")].levels)
        rows.emplace_back(level.damage.value, level.range.value);
    EXPECT_THAT(rows, ElementsAre(testing::Pair(1, 9), testing::Pair(20, 9), testing::Pair(20, 25)));
}

TEST(Loading, CyclicOrTooDeepInheritanceIsRejected) {
    EXPECT_THAT(errors_in("[enemies.a]\nextends = 'b'\n[enemies.b]\nextends = 'a'"),
                ElementsAre(AllOf(HasSubstr("test:4:11"), HasSubstr("leads back here"))));

    const auto chain = [](int length) {
        std::string toml = "[enemies.e0]\nname = 'E'\n";
        for (int i = 1; i <= length; ++i)
            toml += "[enemies.e" + std::to_string(i) + "]\nextends = 'e" + std::to_string(i - 1) + "'\n";
        return errors_in(toml);
    };
    EXPECT_THAT(chain(32), ElementsAre());
    EXPECT_THAT(chain(33), ElementsAre(HasSubstr("more than 32 deep")));
}

TEST(Loading, AllKindsOfErrorAreReportedInOnePass) {
    EXPECT_THAT(
        errors_in("[enemies.new]\nhelth = 1\n"
                  "[characters.hero]\nprimary = 'zpa'\n"
                  "[enemies.dummy]\nattacks = [{ action = 'lazer' }, { action = 'dash', min_range = 9, range = 2 }]"),
        ElementsAre(HasSubstr("name is missing"), HasSubstr("did you mean \"health\"?"),
                    HasSubstr("did you mean \"zap\"?"), HasSubstr("did you mean \"laser\"?"),
                    HasSubstr("test:6:65: error: attacks[2].min_range is 9, beyond its range of 2")));
}

TEST(Loading, UnworkableDefinitionsAreRejected) {
    const std::array<std::pair<const char*, const char*>, 11> cases{{
        {"[enemies.dummy]\nname = ''", "expected some text"},
        {"[enemies.dummy]\nsplit = { enemy = 'dummy' }", "could never be killed off"},
        {"[enemies.dummy]\nattacks = [{ action = { kind = 'shoot', weapon = 'zap' } }]\n[weapons.zap]\nmotion = "
         "'sentry'",
         "is a sentry"},
        {"[enemies.dummy]\nattacks = [{ action = { kind = 'shoot', weapon = 'zap' } }]\n[weapons.zap]\nlevels = [{ "
         "count = 33 }]",
         "its count must be at most 32"},
        {"[enemies.dummy]\nattacks = [{ action = 'dash', first_phase = 2 }]", "expected at most 1"},
        {"[upgrades.a]\nname = 'A'\nrequires = ['a']", "could never be offered"},
        {"[characters.hero]\nstarters = ['']", "starters[1]"},
        {"[stages.arena]\nterrain = { size = 40 }", "to appear out of view"},
        {"[stages.arena]\ndirector = { cap = 5, phases = [{ at = 0, target = 6 }] }", "above the cap of 5"},
        {"[models.vase]\nparts = [{ shape = 'lathe' }]", "at least two points"},
        {"[rules.other]", "only one set of rules"},
    }};
    for (const auto& [toml, message] : cases) EXPECT_THAT(errors_in(toml), Contains(HasSubstr(message))) << toml;
}

TEST(Loading, EveryShippedDefinitionRoundTripsThroughToml) {
    const Content& shipped = shipped_content();
    const IdRegistry registry = id_registry_of(shipped);
    Diagnostics diagnostics;
    std::vector<DefinitionFile> sources;
    for (const std::string_view kind : content_kinds())
        for (const std::string& id : registry.ids(kind)) {
            const SourceLocation file = file_location((shipped_folder() / kind / (id + ".toml")).string());
            sources.push_back(
                {std::string{kind}, id,
                 parse_toml(to_toml(definition_of(shipped, kind, id)), file, diagnostics).value_or(Value{})});
        }

    const Content again = resolve_content(std::array{ContentPack{.sources = sources}}, diagnostics).value_or(Content{});
    ASSERT_THAT(diagnostics.lines(), ElementsAre());
    for (const DefinitionFile& source : sources)
        EXPECT_EQ(to_json(definition_of(again, source.kind, source.id)),
                  to_json(definition_of(shipped, source.kind, source.id)));
}

} // namespace
} // namespace totality
