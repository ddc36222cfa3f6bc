#include "client/render/draw_pickups.h"
#include "client/render/draw_weapons.h"
#include "client/render/glyphs.h"
#include "client/vfx.h"
#include "content/rules/build.h"
#include "support/scenario.h"

namespace totality {
namespace {

const std::string bright_visual = "[visuals.bright]\nemitters = [{ count = 200, life = 1 }]\n"
                                  "decals = [{ shape = 'disc', life = 20 }]\nlight = { life = 0.3 }\n";

TEST(Visuals, AWeaponsImpactPlaysWhereItHits) {
    Scenario run{bright_visual + "[weapons.zap]\nvisuals = { impact = 'bright' }"};
    Vfx vfx{run.content, run.content.stages.defs.front()};
    run.fire_at(run.position(run.spawn("dummy", {5, 0})));
    for (int i = 0; i < 60 && vfx.visuals.decals.empty(); ++i) {
        run.step();
        vfx.handle_events(run.scratch.events, run.view());
    }
    ASSERT_EQ(vfx.visuals.decals.size(), 1);
    EXPECT_THAT(vfx.visuals.decals.front().place.position, IsNear(Vec2{5, 0}, 0.5F));
}

TEST(Visuals, NothingLargeFlashesMoreThanThreeTimesASecond) {
    const Scenario run{bright_visual};
    Vfx vfx{run.content, run.content.stages.defs.front()};
    VisualPlayer small{run.content.visuals};
    int vignettes = 0;
    int lights = 0;
    for (int frame = 0; frame < 5 * ticks_per_second; ++frame) {
        vfx.handle_events({event::PlayerHurt{PlayerId::at(0), 1}}, run.view());
        vfx.visuals.play(Id<VisualDef>::at(0), {.area = 6, .is_spell = true});
        small.play(Id<VisualDef>::at(0), {.is_spell = true});
        vignettes += vfx.hurt == 1 ? 1 : 0;
        lights += !small.lights.empty() && small.lights.back().life.age == 0 ? 1 : 0;
        vfx.advance(tick_seconds);
        small.advance(tick_seconds);
    }
    for (const auto count : {vignettes, lights, static_cast<int>(vfx.visuals.decals.size())})
        EXPECT_THAT(count, testing::AllOf(testing::Ge(5), testing::Le(15)));
}

TEST(Visuals, WhatFollowsABossIsKeptUpOnceATickHoweverManyFramesThereAre) {
    Scenario run{bright_visual + "[enemies.boss]\nextends = 'dummy'\nrank = 'boss'\nvisuals = { attached = 'bright' }"};
    Vfx vfx{run.content, run.content.stages.defs.front()};
    run.spawn("boss", {5, 0});
    for (int frame = 0; frame < 30; ++frame) vfx.handle_events({}, run.view());
    EXPECT_THAT(vfx.visuals.particles.size(), testing::AnyOf(3, 4));
}

TEST(Visuals, SpellsLeaveRoomForABoss) {
    const Scenario run{bright_visual};
    VisualPlayer visuals{run.content.visuals};
    for (int i = 0; i < 1000; ++i) visuals.follow(Id<VisualDef>::at(0), {.is_spell = true});
    const std::size_t spells = visuals.particles.size();
    visuals.play(Id<VisualDef>::at(0), {});
    EXPECT_EQ(visuals.particles.size(), spells + 200);
}

TEST(Visuals, InCoOpASpellTakesItsPlayersColour) {
    const Color white;
    EXPECT_EQ(spell_place(Scenario{}.view(), PlayerId::at(0), {}).colored(white), white);
    const View party = Scenario{"", 2}.view();
    EXPECT_NE(spell_place(party, PlayerId::at(0), {}).colored(white),
              spell_place(party, PlayerId::at(1), {}).colored(white));
}

TEST(Visuals, SpellsFadeAsTheyCoverMoreButNeverVanish) {
    EXPECT_EQ(spell_opacity(0), 1);
    EXPECT_EQ(spell_opacity(0.02F), 1);
    EXPECT_LT(spell_opacity(0.2F), 0.5F * spell_opacity(0.05F));
    EXPECT_GT(spell_opacity(100), 0.2F);
}

TEST(Glyphs, EveryShapeIsFiniteAndNearTheUnitCircleAtTheLimitsOfItsFields) {
    for (std::size_t shape = 2; shape < names_of(Glyph{}).size(); ++shape) {
        for (const auto& [points, width] : {std::pair{1, 0.005F}, {2, 0.1F}, {48, 0.1F}}) {
            const std::vector<GlyphQuad> quads = glyph_quads({static_cast<Glyph>(shape), points, width});
            EXPECT_FALSE(quads.empty()) << names_of(Glyph{})[shape];
            for (const GlyphQuad& quad : quads)
                EXPECT_THAT(quad.corners, testing::Each(IsNear(Vec2{}, 1.2F))) << names_of(Glyph{})[shape];
        }
    }
}

TEST(GemHeaps, ThreeRestingGemsAreDrawnAsOneOfTheirWorth) {
    const Tick now{600};
    const std::vector<GemView> gems{{{0.2F, 0.2F}, {}, 1}, {{1, 1}, {}, 2},         {{1.5F, 0.5F}, {}, 4},
                                    {{1, 1}, {}, 8, now},  {{1, 1}, {0.1F, 0}, 16}, {{5, 5}, {}, 32},
                                    {{5, 5}, {}, 64}};
    using testing::Field;
    EXPECT_THAT(heaped_gems(gems, 2, now),
                testing::UnorderedElementsAre(Field(&GemView::xp, 7), Field(&GemView::xp, 8), Field(&GemView::xp, 16),
                                              Field(&GemView::xp, 32), Field(&GemView::xp, 64)));
    EXPECT_EQ(heaped_gems(gems, 0, now).size(), gems.size());
}

TEST(ShippedContent, NoTwoThingsThatAPlayerHoldsShareAnIcon) {
    const Content& content = shipped_content();
    std::map<std::size_t, std::string> owners;
    const auto claim = [&](Id<ModelDef> icon, std::string_view name) {
        ASSERT_TRUE(icon) << name;
        EXPECT_EQ(owners.try_emplace(icon.index, name).first->second, name);
    };
    each_grantable(content, [&](GrantableId held) {
        const Id<WeaponDef> weapon = held.as<WeaponDef>();
        if (held.as<ItemDef>() || held.as<UpgradeDef>() || held.as<PartyBuffDef>() || held.as<PactDef>() ||
            held.as<MetaUpgradeDef>() ||
            (weapon && (content.weapons[weapon].weight.can_be_positive() ||
                        std::ranges::count(content.evolutions.defs, weapon, &EvolutionDef::result) > 0 ||
                        std::ranges::count(content.characters.defs, weapon, &CharacterDef::primary) > 0)))
            claim(label_of(content, held).icon, label_of(content, held).name);
    });
    for (const CharacterDef& character : content.characters.defs) claim(character.ability.icon, character.ability.name);
}

TEST(ShippedContent, EveryEvolutionHasItsOwnImpactAndSound) {
    const Content& content = shipped_content();
    for (const EvolutionDef& recipe : content.evolutions.defs) {
        const WeaponDef& weapon = content.weapons[recipe.result];
        EXPECT_TRUE(weapon.visuals.impact && weapon.sound) << weapon.name;
        EXPECT_EQ(std::ranges::count(content.weapons.defs, weapon.sound, &WeaponDef::sound), 1) << weapon.name;
    }
}

} // namespace
} // namespace totality
