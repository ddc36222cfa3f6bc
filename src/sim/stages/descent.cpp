#include "sim/stages/descent.h"

#include "sim/stages/fog.h"
#include "world/collide.h"

namespace totality {
namespace {

constexpr float lead_in = 0.8F;
constexpr float batch_spacing = 0.08F;

/// Once a batch is killed, the next one spawns within this time.
constexpr Tick longest_lull{45};

struct Delve {
    DescentGoal& goal;
    const DescentGoal::Def& def;
    const Stagehands& hands;

    const Room& room() const { return goal.rooms[goal.here.index]; }
    Chamber& chamber() const { return goal.chambers[goal.here.index]; }
    const RoomDef& plan() const { return hands.content.rooms[room().plan]; }

    Overrides overrides_at(int depth) const {
        const auto deep = static_cast<float>(depth);
        return {1 + def.depth.health * deep, 1 + def.depth.damage * deep, def.floors[room().floor].xp, true};
    }

    Timetable timetable(int total) const {
        return {
            {},           plan().enemies, total, at_depth(plan().batch, def.depth.count, room().depth), plan().interval,
            batch_spacing};
    }

    void post_sentries(const Room& other, const FloorDef& floor) const {
        const std::vector<Vec2>& beat = hands.terrain.routes[other.beat.index].points;
        for (int i = 0; i < floor.patrol_size && hands.content.rooms[other.plan].patrolled; ++i)
            if (const auto drawn =
                    draw_weighted(hands.spawns, floor.patrols, [](const SpawnEntry& entry) { return entry.weight; }))
                order_spawn(hands.enemies, {floor.patrols[*drawn].enemy,
                                            beat.front(),
                                            overrides_at(other.depth),
                                            false,
                                            Band::sentries,
                                            {Duty::patrol, other.beat}});
    }

    void furnish_floor() const {
        for (const Room& other : goal.rooms) {
            if (other.floor != room().floor) continue;
            hands.content.rooms[other.plan].each_tile([&](int x, int y, Symbol symbol) {
                const Vec2 at = (other.middle + Tile{x, y}).centre();
                if (symbol == Symbol::barrel && hands.barrels.standing.size() < most_furnishings)
                    hands.barrels.standing.push_back(at);
                if (symbol == Symbol::shrine && hands.shrines.all.size() < most_furnishings)
                    hands.shrines.all.push_back({at});
            });
        }
    }

    /// Called when the party first enters the current room.
    void discover() const {
        chamber().visited = true;
        constexpr float past_the_walls = 6;
        plan().each_tile([&](int x, int y, Symbol) {
            lift_fog(hands.chart, (room().middle + Tile{x, y}).centre(), past_the_walls);
        });
        if (!room().parent) furnish_floor();
        hands.mark(room().parent ? Moment::room_entered : Moment::descended, room().entry);

        const auto [fewest, most] = plan().count;
        const int count = at_depth(fewest + hands.spawns.below(most - fewest + 1), def.depth.count, room().depth);
        goal.wave = begin_wave(timetable(count), lead_in, hands.now);
        if (plan().type == RoomType::boss) hands.call_boss(def.floors[room().floor].boss, room().middle.centre());
        if (room().door && goal.wave.foes(hands.enemies) > 0) hands.shut(room().door);
        if (plan().type == RoomType::rest) hands.mark(Moment::rested, room().entry);
    }

    /// When one player is fully through a door, moves the whole party through it.
    void follow_party() const {
        for (const Player& player : hands.players) {
            for (std::size_t i = 0; i < goal.rooms.size() && player.alive(); ++i) {
                const Room& other = goal.rooms[i];
                const float margin = 0.05F - player.radius;
                const bool in_corridor = other.parent && other.corridor.grown(margin).contains(player.position);
                if ((!in_corridor && !other.ground.grown(margin).contains(player.position)) ||
                    (Id<Room>::at(i) == goal.here && in_corridor == goal.in_corridor))
                    continue;

                goal.here = Id<Room>::at(i);
                goal.in_corridor = in_corridor;
                const Vec2 leader = player.position;
                for (Player& each : hands.players) {
                    const Rect within = (in_corridor ? other.corridor : other.ground).grown(-each.radius);
                    each.position = {std::clamp(leader.x, within.low.x, within.high.x),
                                     std::clamp(leader.y, within.low.y, within.high.y)};
                }
                return;
            }
        }
    }

    /// Picks a random spawn point that fits the body and is far enough from the party, or else the best one tried.
    Vec2 lair_for(float radius) const {
        constexpr int tries = 64;
        const auto merit = [&](Vec2 at) {
            return std::min(distance_to_party(hands.players, at), 2 * def.berth) -
                   (fits(hands.terrain, at, radius) ? 0.0F : 100.0F);
        };
        Vec2 best = room().lairs.front();
        float most = -1000;
        for (int tried = 0; tried < tries && most < 2 * def.berth; ++tried) {
            const Vec2 lair = room().lairs[hands.places.below(static_cast<int>(room().lairs.size()))];
            if (merit(lair) <= most) continue;
            best = lair;
            most = merit(lair);
        }
        return best;
    }

    /// Returns whether the room's enemies are all gone.
    bool fight() const {
        if (hands.boss_fell()) {
            disband(hands.enemies, Band::encounter);
            goal.wave = {};
        }
        if (count_band(hands.enemies, Band::encounter) == 0)
            goal.wave.next = std::min(goal.wave.next, hands.now + longest_lull);
        while (const Id<EnemyDef> kind =
                   next_in_wave(goal.wave, timetable(goal.wave.total), hands.enemies, hands.now, hands.spawns)) {
            const float radius = hands.content.enemies[kind].radius;
            const Vec2 at = lair_for(radius);
            order_spawn(hands.enemies, {kind, at, overrides_at(room().depth), false, Band::encounter});
            hands.mark(Moment::appeared, at, radius);
        }
        goal.foes = goal.wave.foes(hands.enemies);
        return goal.foes == 0;
    }

    void throw_open() const {
        chamber().done = true;
        if (room().door) hands.open(room().door);
        for (const Room& other : goal.rooms) {
            if (other.parent != goal.here) continue;
            hands.open(other.parents_door);
            if (room().parent) post_sentries(other, def.floors[other.floor]); // no patrols next to a floor's first room
        }
        plan().each_tile([&](int x, int y, Symbol symbol) {
            if (symbol == Symbol::prize)
                drop_loot(hands.pickups, plan().prize, (room().middle + Tile{x, y}).centre(),
                          hands.players.front().stats.luck, hands.content, hands.loot);
        });
        hands.draw_in_gems();
        if (goal.wave.total > 0) hands.mark(Moment::room_cleared, room().middle.centre());
    }

    void take_stairs(Fixture& stairs) const {
        stairs.usable = true;
        if (hands.work(stairs) == nullptr) return;
        goal.here = Id<Room>::at(std::ranges::find(goal.rooms, room().floor + 1, &Room::floor) - goal.rooms.begin());
        hands.move_on(room().entry);
        discover();
    }
};

} // namespace

DescentGoal set_up(const DescentGoal::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                   Terrain& terrain) {
    Dungeon dungeon = generate_dungeon(stage, def, content, seed);
    terrain = std::move(dungeon.terrain);
    DescentGoal goal{std::move(dungeon.rooms)};
    Random random = stream(seed, "furnishings");
    for (const Room& room : goal.rooms) {
        Chamber& chamber = goal.chambers.emplace_back(furnish(room, content.rooms[room.plan], random));
        if (room.parent) set_door(terrain, terrain.doors[room.parents_door.index], true, content.props);
        if (content.rooms[room.plan].type == RoomType::boss && room.floor + 1 < std::ssize(def.floors))
            chamber.fixtures.push_back({Role::stairs, room.middle.centre()});
    }
    return goal;
}

Outcome pursue(DescentGoal& goal, const DescentGoal::Def& def, const Stagehands& hands) {
    const Delve delve{goal, def, hands};
    if (goal.foes == 0) delve.follow_party();
    if (goal.in_corridor) return Outcome::running;

    Chamber& chamber = delve.chamber();
    if (!chamber.visited) delve.discover();
    if (!chamber.done && delve.fight() && work_puzzle(chamber, delve.room(), hands)) {
        if (delve.plan().type == RoomType::boss && delve.room().floor + 1 == std::ssize(def.floors)) {
            hands.events.emplace_back(event::BossDefeated{});
            return Outcome::victory;
        }
        delve.throw_open();
    }
    work_comforts(chamber, def.fountain, hands);
    if (chamber.done && !chamber.fixtures.empty() && chamber.fixtures.back().role == Role::stairs)
        delve.take_stairs(chamber.fixtures.back());
    return Outcome::running;
}

void describe_scene(const DescentGoal& goal, const DescentGoal::Def& def, const Content& content,
                    const Terrain& /*terrain*/, View& view) {
    const Room& here = goal.rooms[goal.here.index];
    const Chamber& chamber = goal.chambers[goal.here.index];
    Scene& scene = view.scene;
    DescentView seen{.floor = here.floor,
                     .in_corridor = goal.in_corridor,
                     .foes = goal.foes,
                     .clock = chamber.done ? Tick{} : std::max(chamber.clock_ends - view.now, Tick{})};
    for (std::size_t i = 0; i < goal.rooms.size(); ++i) {
        const Room& room = goal.rooms[i];
        const Chamber& within = goal.chambers[i];
        if (room.floor != here.floor || (room.parent && !goal.chambers[room.parent.index].done)) continue;

        if (&room == &here) seen.room = static_cast<int>(scene.rooms.size());
        const auto parent =
            room.parent ? std::ranges::find(scene.rooms, goal.rooms[room.parent.index].ground, &RoomView::ground) -
                              scene.rooms.begin()
                        : -1;
        scene.rooms.push_back(
            {room.plan, room.ground, room.corridor, room.entry, static_cast<int>(parent), within.visited, within.done});
        for (const Fixture& fixture : within.fixtures)
            if (fixture.role == Role::stairs ? within.done
                                             : within.visited || view.chart.known_at(fixture.position) > 0.5F)
                scene.fixtures.push_back(fixture);
    }
    if (!goal.in_corridor) add_rays(chamber, here, content.rooms[here.plan], scene.rays);
    scene.bounds = goal.in_corridor ? here.corridor : here.ground;
    scene.goal = seen;
    view.eclipse = static_cast<float>(here.floor) / static_cast<float>(std::max<std::size_t>(def.floors.size() - 1, 1));
}

} // namespace totality
