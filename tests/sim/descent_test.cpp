#include "bot/bot.h"
#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// An open room 15 m square, with `rows` in place of those from the sixth down.
std::string map_with(const std::vector<std::string>& rows = {}) {
    std::vector<std::string> map(15, std::string(15, '.'));
    std::ranges::copy(rows, map.begin() + 5);
    std::string toml = "map = [";
    for (const std::string& row : map) toml += "'" + row + "', ";
    return toml + "]\n";
}

constexpr const char* three_rooms = "path = [{ room = 'hall' }, { room = 'tested' }, { room = 'lair' }]";

/// Two floors. Unless `plan` says otherwise, each is of a hall, the room under test, and a boss.
std::string dungeon(const std::string& room, const std::string& more = {}, const std::string& plan = three_rooms) {
    const std::string floor = "{ boss = 'dummy', wall = 'block', door = 'block', pillar = 'block', cover = 'block', "
                              "pit = 'block', ornament = 'block', " +
                              plan + " }";
    return "[props.block]\n[rooms.hall]\nname = 'H'\n" + map_with() + "[rooms.lair]\nname = 'L'\ntype = 'boss'\n" +
           map_with() + "[rooms.tested]\nname = 'T'\n" + room +
           "\n[stages.arena]\nfog_of_war = 6\n[stages.arena.goal]\nkind = 'descent'\n"
           "depth = { count = 0.25, health = 0.333, damage = 0.5 }\nfloors = [" +
           floor + ", " + floor + "]\n" + more;
}

struct Delving : Scenario {
    explicit Delving(const std::string& room, const std::string& more = {}, int players = 1, std::uint64_t seed = 1)
        : Scenario(dungeon(room, more), players, seed) {
        step();
    }

    DescentGoal& goal() { return std::get<DescentGoal>(state.goal); }
    Chamber& chamber() { return goal().chambers[goal().here.index]; }
    bool shut(Id<Door> door) const { return state.terrain.is_shut(state.terrain.doors[door.index]); }
    bool locked_in() { return shut(goal().rooms[goal().here.index].door); }
    bool way_on_is_open() { return !shut(goal().rooms[goal().here.index + 1].parents_door); }

    void enter(int room) {
        player().position = goal().rooms[room].entry;
        step();
    }

    std::vector<Vec2> places(Role role) {
        std::vector<Vec2> found;
        for (const Fixture& fixture : chamber().fixtures)
            if (fixture.role == role) found.push_back(fixture.position);
        return found;
    }

    void clear_room() {
        for (int i = 0; i < 2000 && !chamber().done && state.outcome == Outcome::running; ++i) slay_all();
    }
};

const std::string four_dummies = "count = [4, 4]\nenemies = [{ enemy = 'dummy' }]\n" + map_with();

TEST(Rooms, SpawnPointsKeepTheMinimumDistanceFromTheEntry) {
    for (const float berth : {1.0F, 8.0F}) {
        Delving run{four_dummies, "berth = " + std::to_string(berth)};
        const Room& room = run.goal().rooms[1];
        const Vec2 nearest = std::ranges::min(room.lairs, {}, [&](Vec2 lair) { return distance(lair, room.entry); });
        EXPECT_THAT(distance(nearest, room.entry), testing::AllOf(testing::Ge(berth), testing::Lt(berth + 2)));
    }
}

TEST(Rooms, LockOnEntryAndOpenWhenTheirOwnEnemiesAreGone) {
    Delving run{four_dummies};
    const EnemyHandle stranger = run.spawn("dummy", run.goal().rooms[0].ground.centre());
    run.enter(1);
    EXPECT_TRUE(run.locked_in()) << "though none has come yet";
    run.run_for(3);
    EXPECT_FALSE(run.way_on_is_open());
    for (const EnemyHandle enemy : run.view().enemies.handle)
        if (enemy != stranger) run.damage(enemy, 999);
    run.step();
    EXPECT_FALSE(run.locked_in());
    EXPECT_TRUE(run.way_on_is_open());
    EXPECT_EQ(run.state.enemies.alive(), 1);
}

TEST(Rooms, AnEmptyOneOpensAtOnce) {
    Delving run{map_with()};
    run.enter(1);
    EXPECT_TRUE(run.way_on_is_open());
    EXPECT_EQ(run.count(Moment::door_shut), 0);
}

TEST(Rooms, StayLockedUntilSummonedAndSplitEnemiesAreDead) {
    for (const bool summoner_last : {true, false}) {
        Delving run{"count = [1, 1]\nenemies = [{ enemy = 'summoner' }]\n" + map_with(),
                    "[enemies.summoner]\nextends = 'dummy'\nsplit = { enemy = 'dummy', count = 1 }\n"
                    "attacks = [{ action = { kind = 'summon', enemy = 'dummy' }, range = 30, cooldown = 60 }]"};
        run.enter(1);
        run.run_for(3);
        const EnemyColumns enemies = run.view().enemies;
        ASSERT_EQ(enemies.size(), 3);
        for (std::size_t row = 0; row < 3; ++row)
            if ((enemies.kind[row] == run.content.enemies.find("dummy")) == summoner_last)
                run.damage(enemies.handle[row], 999);
        run.step();
        EXPECT_TRUE(run.locked_in());
        if (summoner_last) run.slay_all();
        EXPECT_TRUE(run.locked_in()) << "what it split into is still on its way";
        run.step();
        run.slay_all();
        EXPECT_FALSE(run.locked_in());
    }
}

TEST(Rooms, ScaleCountHealthAndDamageByDepthAndSpawnNothingNearTheEntry) {
    Delving run{four_dummies, "[enemies.dummy]\ntouch_damage = 5"};
    run.enter(1);
    run.run_for(3);
    const EnemyColumns enemies = run.view().enemies;
    ASSERT_EQ(enemies.size(), 5);
    EXPECT_EQ(run.health(enemies.handle.front()), 133);
    for (const Vec2 position : enemies.position) EXPECT_GE(distance(position, run.goal().rooms[1].entry), 4);
    run.player().position = enemies.position.front() +
                            unit_or(run.goal().rooms[1].ground.centre() - enemies.position.front(), Vec2{}) * 0.5F;
    run.step(2);
    EXPECT_EQ(run.player().health, 92);
}

TEST(DungeonMode, EnteringARoomMovesTheWholePartyAndTheCameraBounds) {
    Delving run{four_dummies, {}, 2};
    run.enter(1);
    const Rect ground = run.goal().rooms[1].ground;
    EXPECT_TRUE(ground.contains(run.state.players.back().position));
    EXPECT_EQ(run.view().scene.bounds, ground);
}

constexpr const char* blind_guard = "[enemies.guard]\nextends = 'dummy'\nspeed = 4\nsenses = { range = 2 }\n"
                                    "attacks = [{ action = 'melee', range = 2 }]";

TEST(DungeonMode, APatrolWalksTheCorridorThatARoomOpensButNotTheEntrances) {
    Scenario run{dungeon(map_with(), blind_guard,
                         "patrols = [{ enemy = 'guard' }], patrol_size = 1, "
                         "path = [{ room = 'hall' }, { room = 'tested' }, { room = 'tested' }, { room = 'lair' }]")};
    run.step(2);
    EXPECT_TRUE(run.living().empty());
    const std::vector<Room>& rooms = std::get<DescentGoal>(run.state.goal).rooms;
    run.player().position = rooms[1].entry;
    run.step(2);
    ASSERT_EQ(run.living().size(), 1);
    const EnemyHandle guard = run.living().front();
    const std::vector<Vec2>& beat = run.state.terrain.routes[rooms[2].beat.index].points;
    for (const Vec2 end : {beat.back(), beat.front()}) {
        ASSERT_TRUE(run.run_until([&] { return distance(run.position(guard), end) <= 0.5F; }, 20));
        EXPECT_TRUE(rooms[2].corridor.grown(0.1F).contains(run.position(guard)));
    }
}

TEST(DungeonMode, APatrolEntersNonCombatRoomsUnlessPatrolledIsFalse) {
    for (const auto& [room, is_walked] :
         {std::pair{"type = 'treasure'\n" + map_with(), true},
          {"type = 'puzzle'\npuzzle = { kind = 'plates', reach = 3.5 }\n" + map_with({"..O..O..O..O..."}), true},
          {"type = 'rest'\n" + map_with({".......F......."}), true},
          {"type = 'rest'\npatrolled = false\n" + map_with({".......F......."}), false}}) {
        Scenario run{dungeon(room, blind_guard,
                             "patrols = [{ enemy = 'guard' }], patrol_size = 1, "
                             "path = [{ room = 'hall' }, { room = 'hall' }, { room = 'tested' }, { room = 'lair' }]")};
        const std::vector<Room>& rooms = std::get<DescentGoal>(run.state.goal).rooms;
        run.step(2);
        run.player().position = rooms[1].entry;
        const auto is_within = [&](EnemyHandle guard) {
            return rooms[2].ground.grown(-1).contains(run.position(guard));
        };
        EXPECT_EQ(run.run_until([&] { return std::ranges::any_of(run.living(), is_within); }, 30), is_walked) << room;
    }
}

TEST(DungeonMode, TheStairsFollowABossAndTheLastBossWins) {
    Delving run{four_dummies};
    for (const int room : {1, 2}) {
        run.enter(room);
        run.clear_room();
    }
    EXPECT_EQ(run.state.outcome, Outcome::running);
    run.stand_at(run.places(Role::stairs).at(0));
    EXPECT_EQ(run.player().position, run.goal().rooms[3].entry);
    run.enter(4);
    EXPECT_EQ(run.goal().foes, 8) << "depth goes on from the floor above";
    run.clear_room();
    run.enter(5);
    run.clear_room();
    EXPECT_EQ(run.state.outcome, Outcome::victory);
    EXPECT_EQ(run.seen<event::BossArrived>().size(), 2);
}

TEST(DungeonMode, ARestRoomMarksASavePointAndItsFountainHealsOnce) {
    Delving run{"type = 'rest'\n" + map_with({".......F......."})};
    run.enter(1);
    EXPECT_EQ(run.count(Moment::rested), 1);
    const Vec2 fountain = run.places(Role::fountain).at(0);
    run.stand_at(fountain);
    EXPECT_EQ(run.count(Moment::drank), 0) << "it is not wasted on the unhurt";
    run.player().health = 10;
    for (const Vec2 place : {fountain, fountain + Vec2{3, 0}, fountain}) run.stand_at(place);
    EXPECT_EQ(run.player().health, 70);
}

TEST(DungeonMode, AShopSellsEachItemOnceIfThePartyCanPay) {
    Delving run{"type = 'treasure'\nwares = [{ pickup = 'salve', price = 30 }]\n" + map_with({".......$......."}),
                "[pickups.salve]\nname = 'Salve'\neffects = [{ kind = 'heal', amount = 20 }]"};
    run.enter(1);
    const Vec2 ware = run.places(Role::ware).at(0);
    run.player().coins = 30;
    run.stand_at(ware);
    EXPECT_EQ(run.player().coins, 30) << "healing is not sold to the unhurt";
    run.player().health = 10;
    run.player().coins = 29;
    run.stand_at(ware);
    EXPECT_EQ(run.player().health, 10);
    run.player().coins = 70;
    for (const Vec2 place : {ware, ware + Vec2{3, 0}, ware}) run.stand_at(place);
    EXPECT_EQ(run.player().health, 30);
    EXPECT_EQ(run.player().coins, 40);
}

TEST(FogOfWar, RevealsASoftCircleThatStaysRevealed) {
    Scenario run{"[stages.arena]\nfog_of_war = 20"};
    run.step();
    const auto known = [&](float x) { return run.view().chart.known_at({x, 0}); };
    EXPECT_EQ(known(12), 1);
    EXPECT_NEAR(known(17), 0.5, 0.1);
    EXPECT_EQ(known(22), 0);
    run.player().position = {-45, 0};
    run.step(9);
    EXPECT_EQ(known(12), 1);
    EXPECT_EQ(known(-45), 1);
}

const std::string plates =
    "type = 'puzzle'\npuzzle = { kind = 'plates', reach = 3.5 }\n" + map_with({"..O..O..O..O..."});
const std::string beams = "type = 'puzzle'\npuzzle = 'beams'\n" +
                          map_with({"...../....*....", "...............", "...............", "..>../........."});
const std::string timed =
    "type = 'puzzle'\npuzzle = { kind = 'timed', duration = 3, mercy = 2 }\n" + map_with({"...B...L...B..."});

TEST(Puzzles, APlateTogglesItselfAndItsNeighboursAndWalkingOverOneDoesNothing) {
    Delving run{plates};
    run.enter(1);
    for (Fixture& plate : run.chamber().fixtures) plate.lit = false;
    const std::vector<Vec2> places = run.places(Role::plate);
    run.player().position = places[0] - Vec2{1.5F, 0};
    run.command.move = {0.4F, 0};
    run.run_for(1.2F);
    EXPECT_EQ(run.count(Moment::pressed), 0);
    run.command.move = {};
    run.stand_at(places[0]);
    run.run_for(2);
    const auto lit = [](bool is) { return testing::Field(&Fixture::lit, is); };
    EXPECT_THAT(run.chamber().fixtures, ElementsAre(lit(true), lit(true), lit(false), lit(false)));
    EXPECT_FALSE(run.way_on_is_open());
    run.stand_at(places[3]);
    EXPECT_TRUE(run.way_on_is_open());
}

TEST(Puzzles, ATimedSwitchAllowsMoreTimeAfterAFailure) {
    Delving run{timed};
    run.enter(1);
    const std::vector<Vec2> braziers = run.places(Role::brazier);
    const auto attempt = [&] {
        run.stand_at(run.places(Role::lever).at(0));
        run.stand_at(braziers[0]);
        run.run_for(3);
        run.stand_at(braziers[1]);
        return run.way_on_is_open();
    };
    EXPECT_FALSE(attempt());
    EXPECT_EQ(run.count(Moment::failed), 1);
    EXPECT_TRUE(attempt());
}

TEST(Puzzles, NoneStartsSolvedAndABotSolvesEachFromWhatItSees) {
    for (const std::string& puzzle : {plates, beams, timed}) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Delving run{puzzle, {}, 1, seed};
            run.enter(1);
            ASSERT_FALSE(run.way_on_is_open());
            Bot bot{Skill::skilled, {}, PlayerId::at(0), run.content, {stream(seed, "bot")}};
            const auto solved = [&] {
                run.command = bot.decide(run.view(), run.state.terrain);
                return run.way_on_is_open();
            };
            EXPECT_TRUE(run.run_until(solved, 30)) << puzzle << seed;
        }
    }
}

TEST(Rooms, InvalidOnesAreRejectedWithTheRowAndTheCause) {
    const auto problem = [](const std::string& room) { return problems_in(dungeon(room)); };
    EXPECT_THAT(problem(map_with({"......?........"})), ElementsAre(HasSubstr("unknown letter in column 7")));
    EXPECT_THAT(problem(map_with({"...."})), ElementsAre(HasSubstr("has 4 letters, and the first row has 15")));
    EXPECT_THAT(problem(map_with({"###############"})), ElementsAre(HasSubstr("cannot be walked to")));
    EXPECT_THAT(problem(map_with({"...............", "#.............."})),
                ElementsAre(HasSubstr("where a door may open")));
    EXPECT_THAT(problem("type = 'puzzle'\npuzzle = 'beams'\n" + map_with({"..>../....*...."})),
                ElementsAre(HasSubstr("some crystal is dark")));
    EXPECT_THAT(problem("count = [1, 2]\n" + map_with()), ElementsAre(HasSubstr("needs `enemies`")));
    EXPECT_THAT(problem("enemies = [{ enemy = 'dummy' }]\n" + map_with()), ElementsAre(HasSubstr("needs a `count`")));
    EXPECT_THAT(problem("prize = [{}]\n" + map_with()), ElementsAre(HasSubstr("has 0 places for a `prize` (C)")));
    EXPECT_THAT(problem("type = 'boss'\n" + map_with()), testing::Contains(HasSubstr("only ends a path")));
}

} // namespace
} // namespace totality
