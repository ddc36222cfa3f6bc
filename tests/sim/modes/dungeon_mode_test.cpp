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

struct DungeonScenario : Scenario {
    explicit DungeonScenario(const std::string& room, const std::string& more = {}, int players = 1,
                             std::uint64_t seed = 1)
        : Scenario(dungeon(room, more), players, seed) {
        step();
    }

    DungeonMode& mode() { return std::get<DungeonMode>(state.mode); }
    RoomState& room_state() { return mode().room_states[mode().current_room.index]; }
    bool is_closed(Id<Door> door) const { return state.terrain.is_closed(state.terrain.doors[door.index]); }
    bool locked_in() { return is_closed(mode().rooms[mode().current_room.index].door); }
    bool is_exit_open() { return !is_closed(mode().rooms[mode().current_room.index + 1].parent_door); }

    void enter(int room) {
        player().position = mode().rooms[room].entry;
        step();
    }

    std::vector<Vec2> positions_of(InteractableKind kind) {
        std::vector<Vec2> found;
        for (const Interactable& interactable : room_state().interactables)
            if (interactable.kind == kind) found.push_back(interactable.position);
        return found;
    }

    void clear_room() {
        for (int i = 0; i < 2000 && !room_state().cleared && state.outcome == Outcome::running; ++i) kill_all();
    }
};

const std::string four_dummies = "count = [4, 4]\nenemies = [{ enemy = 'dummy' }]\n" + map_with();

TEST(Rooms, SpawnPointsKeepTheMinimumDistanceFromTheEntry) {
    for (const float berth : {1.0F, 8.0F}) {
        DungeonScenario run{four_dummies, "berth = " + std::to_string(berth)};
        const Room& room = run.mode().rooms[1];
        const Vec2 nearest = std::ranges::min(room.spawn_points, {},
                                              [&](Vec2 spawn_point) { return distance(spawn_point, room.entry); });
        EXPECT_THAT(distance(nearest, room.entry), testing::AllOf(testing::Ge(berth), testing::Lt(berth + 2)));
    }
}

TEST(Rooms, LockOnEntryAndOpenWhenTheirOwnEnemiesAreGone) {
    DungeonScenario run{four_dummies};
    const EnemyHandle outsider = run.spawn("dummy", run.mode().rooms[0].bounds.centre());
    run.enter(1);
    EXPECT_TRUE(run.locked_in()) << "though none has come yet";
    run.run_for(3);
    EXPECT_FALSE(run.is_exit_open());
    for (const EnemyHandle enemy : run.view().enemies.handle)
        if (enemy != outsider) run.damage(enemy, 999);
    run.step();
    EXPECT_FALSE(run.locked_in());
    EXPECT_TRUE(run.is_exit_open());
    EXPECT_EQ(run.state.enemies.alive_count(), 1);
}

TEST(Rooms, AnEmptyOneOpensAtOnce) {
    DungeonScenario run{map_with()};
    run.enter(1);
    EXPECT_TRUE(run.is_exit_open());
    EXPECT_EQ(run.count(WorldEventKind::door_closed), 0);
}

TEST(Rooms, StayLockedUntilSummonedAndSplitEnemiesAreDead) {
    for (const bool summoner_last : {true, false}) {
        DungeonScenario run{"count = [1, 1]\nenemies = [{ enemy = 'summoner' }]\n" + map_with(),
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
        if (summoner_last) run.kill_all();
        EXPECT_TRUE(run.locked_in()) << "what it split into is still on its way";
        run.step();
        run.kill_all();
        EXPECT_FALSE(run.locked_in());
    }
}

TEST(Rooms, ScaleCountHealthAndDamageByDepthAndSpawnNothingNearTheEntry) {
    DungeonScenario run{four_dummies, "[enemies.dummy]\ntouch_damage = 5"};
    run.enter(1);
    run.run_for(3);
    const EnemyColumns enemies = run.view().enemies;
    ASSERT_EQ(enemies.size(), 5);
    EXPECT_EQ(run.health(enemies.handle.front()), 133);
    for (const Vec2 position : enemies.position) EXPECT_GE(distance(position, run.mode().rooms[1].entry), 4);
    run.player().position = enemies.position.front() +
                            normalize_or(run.mode().rooms[1].bounds.centre() - enemies.position.front(), Vec2{}) * 0.5F;
    run.step(2);
    EXPECT_EQ(run.player().health, 92);
}

TEST(DungeonMode, EnteringARoomMovesTheWholePartyAndTheCameraBounds) {
    DungeonScenario run{four_dummies, {}, 2};
    run.enter(1);
    const Rect ground = run.mode().rooms[1].bounds;
    EXPECT_TRUE(ground.contains(run.state.players.back().position));
    EXPECT_EQ(run.view().mode.bounds, ground);
}

constexpr const char* blind_guard = "[enemies.guard]\nextends = 'dummy'\nspeed = 4\nsenses = { range = 2 }\n"
                                    "attacks = [{ action = 'melee', range = 2 }]";

TEST(DungeonMode, APatrolWalksTheCorridorThatARoomOpensButNotTheEntrances) {
    Scenario run{dungeon(map_with(), blind_guard,
                         "patrols = [{ enemy = 'guard' }], patrol_size = 1, "
                         "path = [{ room = 'hall' }, { room = 'tested' }, { room = 'tested' }, { room = 'lair' }]")};
    run.step(2);
    EXPECT_TRUE(run.living_enemies().empty());
    const std::vector<Room>& rooms = std::get<DungeonMode>(run.state.mode).rooms;
    run.player().position = rooms[1].entry;
    run.step(2);
    ASSERT_EQ(run.living_enemies().size(), 1);
    const EnemyHandle guard = run.living_enemies().front();
    const std::vector<Vec2>& patrol_route = run.state.terrain.routes[rooms[2].patrol_route.index].points;
    for (const Vec2 end : {patrol_route.back(), patrol_route.front()}) {
        ASSERT_TRUE(run.run_until([&] { return distance(run.position(guard), end) <= 0.5F; }, 20));
        EXPECT_TRUE(rooms[2].corridor.expanded(0.1F).contains(run.position(guard)));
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
        const std::vector<Room>& rooms = std::get<DungeonMode>(run.state.mode).rooms;
        run.step(2);
        run.player().position = rooms[1].entry;
        const auto is_within = [&](EnemyHandle guard) {
            return rooms[2].bounds.expanded(-1).contains(run.position(guard));
        };
        EXPECT_EQ(run.run_until([&] { return std::ranges::any_of(run.living_enemies(), is_within); }, 30), is_walked)
            << room;
    }
}

TEST(DungeonMode, TheStairsFollowABossAndTheLastBossWins) {
    DungeonScenario run{four_dummies};
    for (const int room : {1, 2}) {
        run.enter(room);
        run.clear_room();
    }
    EXPECT_EQ(run.state.outcome, Outcome::running);
    run.stand_at(run.positions_of(InteractableKind::stairs).at(0));
    EXPECT_EQ(run.player().position, run.mode().rooms[3].entry);
    run.enter(4);
    EXPECT_EQ(run.mode().enemies_left, 8) << "depth goes on from the floor above";
    run.clear_room();
    run.enter(5);
    run.clear_room();
    EXPECT_EQ(run.state.outcome, Outcome::victory);
    EXPECT_EQ(run.seen<event::BossSpawned>().size(), 2);
}

TEST(DungeonMode, ARestRoomMarksASavePointAndItsFountainHealsOnce) {
    DungeonScenario run{"type = 'rest'\n" + map_with({".......F......."})};
    run.enter(1);
    EXPECT_EQ(run.count(WorldEventKind::rested), 1);
    const Vec2 fountain = run.positions_of(InteractableKind::fountain).at(0);
    run.stand_at(fountain);
    EXPECT_EQ(run.count(WorldEventKind::drank), 0) << "it is not wasted on the unhurt";
    run.player().health = 10;
    for (const Vec2 position : {fountain, fountain + Vec2{3, 0}, fountain}) run.stand_at(position);
    EXPECT_EQ(run.player().health, 70);
}

TEST(DungeonMode, AShopSellsEachItemOnceIfThePartyCanPay) {
    DungeonScenario run{"type = 'treasure'\nwares = [{ pickup = 'salve', price = 30 }]\n" +
                            map_with({".......$......."}),
                        "[pickups.salve]\nname = 'Salve'\neffects = [{ kind = 'heal', amount = 20 }]"};
    run.enter(1);
    const Vec2 shop_item = run.positions_of(InteractableKind::shop_item).at(0);
    run.player().coins = 30;
    run.stand_at(shop_item);
    EXPECT_EQ(run.player().coins, 30) << "healing is not sold to the unhurt";
    run.player().health = 10;
    run.player().coins = 29;
    run.stand_at(shop_item);
    EXPECT_EQ(run.player().health, 10);
    run.player().coins = 70;
    for (const Vec2 position : {shop_item, shop_item + Vec2{3, 0}, shop_item}) run.stand_at(position);
    EXPECT_EQ(run.player().health, 30);
    EXPECT_EQ(run.player().coins, 40);
}

TEST(FogOfWar, RevealsASoftCircleThatStaysRevealed) {
    Scenario run{"[stages.arena]\nfog_of_war = 20"};
    run.step();
    const auto known = [&](float x) { return run.view().explored_map.explored_at({x, 0}); };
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

TEST(PuzzleUpdater, APlateTogglesItselfAndItsNeighboursAndWalkingOverOneDoesNothing) {
    DungeonScenario run{plates};
    run.enter(1);
    for (Interactable& plate : run.room_state().interactables) plate.lit = false;
    const std::vector<Vec2> places = run.positions_of(InteractableKind::plate);
    run.player().position = places[0] - Vec2{1.5F, 0};
    run.command.move = {0.4F, 0};
    run.run_for(1.2F);
    EXPECT_EQ(run.count(WorldEventKind::pressed), 0);
    run.command.move = {};
    run.stand_at(places[0]);
    run.run_for(2);
    const auto lit = [](bool is) { return testing::Field(&Interactable::lit, is); };
    EXPECT_THAT(run.room_state().interactables, ElementsAre(lit(true), lit(true), lit(false), lit(false)));
    EXPECT_FALSE(run.is_exit_open());
    run.stand_at(places[3]);
    EXPECT_TRUE(run.is_exit_open());
}

TEST(PuzzleUpdater, ATimedSwitchAllowsMoreTimeAfterAFailure) {
    DungeonScenario run{timed};
    run.enter(1);
    const std::vector<Vec2> braziers = run.positions_of(InteractableKind::brazier);
    const auto attempt = [&] {
        run.stand_at(run.positions_of(InteractableKind::lever).at(0));
        run.stand_at(braziers[0]);
        run.run_for(3);
        run.stand_at(braziers[1]);
        return run.is_exit_open();
    };
    EXPECT_FALSE(attempt());
    EXPECT_EQ(run.count(WorldEventKind::failed), 1);
    EXPECT_TRUE(attempt());
}

TEST(PuzzleUpdater, NoneStartsSolvedAndABotSolvesEachFromWhatItSees) {
    for (const std::string& puzzle : {plates, beams, timed}) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            DungeonScenario run{puzzle, {}, 1, seed};
            run.enter(1);
            ASSERT_FALSE(run.is_exit_open());
            Bot bot{Skill::skilled, {}, PlayerId::at(0), run.content, {random_stream(seed, "bot")}};
            const auto solved = [&] {
                run.command = bot.decide(run.view(), run.state.terrain);
                return run.is_exit_open();
            };
            EXPECT_TRUE(run.run_until(solved, 30)) << puzzle << seed;
        }
    }
}

TEST(Rooms, InvalidOnesAreRejectedWithTheRowAndTheCause) {
    const auto errors_for = [](const std::string& room) { return errors_in(dungeon(room)); };
    EXPECT_THAT(errors_for(map_with({"......?........"})), ElementsAre(HasSubstr("unknown letter in column 7")));
    EXPECT_THAT(errors_for(map_with({"...."})), ElementsAre(HasSubstr("has 4 letters, and the first row has 15")));
    EXPECT_THAT(errors_for(map_with({"###############"})), ElementsAre(HasSubstr("cannot be walked to")));
    EXPECT_THAT(errors_for(map_with({"...............", "#.............."})),
                ElementsAre(HasSubstr("where a door may open")));
    EXPECT_THAT(errors_for("type = 'puzzle'\npuzzle = 'beams'\n" + map_with({"..>../....*...."})),
                ElementsAre(HasSubstr("some crystal is dark")));
    EXPECT_THAT(errors_for("count = [1, 2]\n" + map_with()), ElementsAre(HasSubstr("needs `enemies`")));
    EXPECT_THAT(errors_for("enemies = [{ enemy = 'dummy' }]\n" + map_with()),
                ElementsAre(HasSubstr("needs a `count`")));
    EXPECT_THAT(errors_for("prize = [{}]\n" + map_with()), ElementsAre(HasSubstr("has 0 places for a `prize` (C)")));
    EXPECT_THAT(errors_for("type = 'boss'\n" + map_with()), testing::Contains(HasSubstr("only ends a path")));
}

} // namespace
} // namespace totality
