#include "game/run_session.h"
#include "game/test_game.h"

namespace totality {
namespace {

/// A sandbox run of the tiny game, in which the test can spawn enemies.
struct SessionScenario {
    SessionScenario(const std::string& toml, std::size_t seats, std::optional<LocalPlayers> local_players = {})
        : session(std::make_shared<const Content>(test_content(toml)),
                  {.stage = Id<StageDef>::at(0),
                   .characters = std::vector(seats, Id<CharacterDef>::at(0)),
                   .sandbox = true},
                  std::nullopt, {}, local_players) {}

    void frame(const Input& input = {}, float seconds = tick_seconds) {
        session.advance(input, settings, seconds, cues);
        session.update_camera(settings, 1, seconds);
    }
    template <class Predicate> bool run_until(Predicate done, const Input& input = {}) {
        for (int i = 0; i < 20 * ticks_per_second && !done(); ++i) frame(input);
        return done();
    }
    void spawn_dummy(Vec2 at) { session.execute_debug_command(debug::SpawnEnemies{Id<EnemyDef>::at(0), 1, at}); }

    Frame shown() const { return session.render_scene(settings).frame; }
    const PlayerView& player(std::size_t seat) const { return session.view().players.at(seat); }

    Settings settings;
    std::vector<Cue> cues;
    RunSession session;
};

constexpr const char* dummy_worth_a_level = R"(
[rules.test.levels]
first_cost = 10
cost_step = 1000
[enemies.dummy]
health = 1
xp = 50
[characters.hero]
stats = { magnet = 100 }
[upgrades.card]
name = "Card"
)";

TEST(RunSession, AChoiceWaitsInItsSourceUntilTheNextFrameAndTakesNoTime) {
    SessionScenario run{dummy_worth_a_level, 1};
    run.settings.auto_aim = run.settings.auto_fire = true;
    run.spawn_dummy({3, 0});
    ASSERT_TRUE(run.run_until([&] { return !run.session.choosers().empty(); }));
    const Hash at_offer = state_hash(run.session.run().state());
    run.frame({}, 1);
    EXPECT_EQ(state_hash(run.session.run().state()), at_offer);

    const Offer offer = run.session.view().offers[0];
    run.session.choose(run.session.choosers().at(0), {});
    EXPECT_TRUE(run.session.choosers().empty());
    EXPECT_EQ(state_hash(run.session.run().state()), at_offer) << "the menu stepped the run";
    run.frame({}, 0);
    EXPECT_GT(run.player(0).build.level_of(offer.cards.at(0)), 0);
    EXPECT_FALSE(run.session.view().offers[0].player);
}

TEST(RunSession, AWonRunGoesOnInTheFrameAfterTheMenuAsks) {
    SessionScenario run{"[stages.arena.goal]\ntotality = 1\nendless = { lap = 2, health = 0.5 "
                        "}\n[enemies.dummy]\nhealth = 1\nspeed = 6",
                        1};
    run.settings.auto_aim = run.settings.auto_fire = true;
    ASSERT_TRUE(run.run_until([&] { return run.session.view().outcome == Outcome::victory; }));
    run.session.continue_after_victory();
    EXPECT_EQ(run.session.run().outcome(), Outcome::victory);
    run.frame({}, 0);
    EXPECT_EQ(run.session.run().outcome(), Outcome::running);
}

TEST(RunSession, HitStopHoldsTheEffectsAndNotTheRun) {
    SessionScenario run{"[enemies.dummy]\nhealth = 1\nrank = 'elite'", 1};
    run.settings.auto_aim = run.settings.auto_fire = true;
    run.session.execute_debug_command(debug::Toggles{.offers = false});
    run.spawn_dummy({9, 0});
    ASSERT_TRUE(run.run_until([&] { return run.shown().vfx.hit_stop > 0; }));
    const Tick struck_at = run.session.view().now;
    for (int i = 0; i < 6; ++i) run.frame();
    EXPECT_EQ(run.session.view().now - struck_at, Tick{6});
    EXPECT_EQ(run.shown().vfx.corpses.at(0).life.age, 0);
    for (int i = 0; i < 6; ++i) run.frame();
    EXPECT_GT(run.shown().vfx.corpses.at(0).life.age, 0);
}

TEST(RunSession, TheKeyboardAndTheCameraBelongToTheLocalPlayerInAnySeat) {
    SessionScenario run{"", 3, LocalPlayers{PlayerId::at(2)}};
    const Vec2 start = run.player(2).position;
    for (int i = 0; i < ticks_per_second; ++i) run.frame({.move = {0, -1}});
    EXPECT_LT(run.player(2).position.y, start.y - 3);
    EXPECT_NEAR(run.player(2).position.x, start.x, 0.01);
    EXPECT_EQ((std::array{run.session.is_human(0), run.session.is_human(1), run.session.is_human(2)}),
              (std::array{false, false, true}));
    EXPECT_EQ(&run.shown().primary_player(), &run.player(2));

    for (int i = 0; i < 2 * ticks_per_second; ++i) run.frame();
    const auto on_screen = [&](std::size_t seat) {
        return run.shown().projection.project(with_height(run.player(seat).position, 0)).value_or(Vec2{9, 9});
    };
    EXPECT_LT(length(on_screen(2)), 0.1F);
    EXPECT_LT(length(on_screen(2)), length(on_screen(0)));

    run.settings.camera = CameraKind::shoulder;
    run.frame();
    EXPECT_TRUE(run.shown().projection.is_low()) << "a machine with one player may use either camera";
}

TEST(RunSession, PadsGoToLocalPlayersInOrderAndABotStandsInForAMissingOne) {
    LocalPlayers local_players{PlayerId::at(1)};
    local_players.add(PlayerId::at(0));
    SessionScenario run{"", 2, local_players};
    const std::array start{run.player(0).position, run.player(1).position};
    const Input guest{.move = {0, 1}, .pad = PadId{7}};
    for (int i = 0; i < 20; ++i) run.frame({.move = {0, -1}, .other_players = {guest}});
    EXPECT_GT(run.player(0).position.y, start[0].y + 1);
    EXPECT_LT(run.player(1).position.y, start[1].y - 1);
    run.frame({.other_players = {Input{}}});
    EXPECT_FALSE(run.session.is_human(0));
    EXPECT_TRUE(run.session.is_human(1));
}

TEST(RunSession, OnlyALocalPlayersOfferWaitsForAMenu) {
    SessionScenario run{dummy_worth_a_level, 2, LocalPlayers{PlayerId::at(1)}};
    run.spawn_dummy({3, 3});
    ASSERT_TRUE(run.run_until([&] { return !run.session.choosers().empty(); }));
    EXPECT_EQ(run.session.view().offers[1].player, PlayerId::at(1));
    const GrantableId card = run.session.view().offers[1].cards.at(0);
    run.session.choose(run.session.choosers().at(0), {});
    run.frame();
    EXPECT_GT(run.player(1).build.level_of(card), 0);
}

TEST(RunSession, TheScreensServeLocalPlayersInOtherSeats) {
    TestGame game{test_content(dummy_worth_a_level), tick_seconds};
    game.launch({.run_config = {.stage = Id<StageDef>::at(0),
                                .characters = std::vector(3, Id<CharacterDef>::at(0)),
                                .sandbox = true},
                 .skip_title = true,
                 .local_players = LocalPlayers{PlayerId::at(2)}});
    EXPECT_EQ(game.top().player(), PlayerId::at(2));
    game.frame({.menu = {.back = true}});
    game.choose("Your build");
    EXPECT_EQ(game.top().player(), PlayerId::at(2));
    EXPECT_TRUE(game.app->guest_pads().empty()) << "a pad could join a seat that is not local";
    for (int i = 0; i < 9 && game.screen() != "hud"; ++i) game.frame({.menu = {.back = true}}, 0.5F);

    game.app->session().execute_debug_command(debug::SpawnEnemies{Id<EnemyDef>::at(0), 1, {3, 3}});
    for (int i = 0; i < 20 * ticks_per_second && game.screen() == "hud"; ++i) game.frame();
    ASSERT_EQ(game.screen(), "cards");
    const Offer offer = game.view().offers[2];
    EXPECT_EQ(offer.player, PlayerId::at(2));
    game.confirm();
    EXPECT_GT(game.self(2).build.level_of(offer.cards.at(0)), 0);
}

} // namespace
} // namespace totality
