#include "sim/modes/dungeon_mode.h"

#include "sim/modes/mode_party.h"
#include "world/collision.h"

#include <cmath>

namespace totality {
namespace {

constexpr float lead_in = 0.8F;
constexpr float batch_spacing = 0.08F;

/// Once a batch is killed, the next one spawns within this time.
constexpr Tick max_batch_delay{45};

/// round(base * (1 + rate * depth))
int scale_by_depth(int base, float rate, int depth) {
    return static_cast<int>(std::lround(static_cast<float>(base) * (1 + rate * static_cast<float>(depth))));
}

SpawnScaling scaling_in(const Room& room, const DungeonDef& def) {
    const auto depth = static_cast<float>(room.depth);
    return {1 + def.depth.health * depth, 1 + def.depth.damage * depth, def.floors[room.floor].xp, true};
}

WaveSchedule room_schedule(const Room& room, const RoomDef& room_def, const DungeonDef& def, int total) {
    return {.table = room_def.enemies,
            .total = total,
            .batch = scale_by_depth(room_def.batch, def.depth.count, room.depth),
            .interval = room_def.interval,
            .spacing = batch_spacing};
}

void spawn_sentries(const Room& room, const DungeonDef& def, const Terrain& terrain, ModeEnemies& enemies) {
    const FloorDef& floor = def.floors[room.floor];
    const Vec2 start = terrain.routes[room.patrol_route.index].points.front();
    for (int i = 0; i < floor.patrol_size; ++i)
        if (const auto drawn = draw_weighted(enemies.spawn_random(), floor.patrols,
                                             [](const SpawnEntry& entry) { return entry.weight; }))
            enemies.spawn({.kind = floor.patrols[*drawn].enemy,
                           .at = start,
                           .scaling = scaling_in(room, def),
                           .group = SpawnGroup::sentries,
                           .order = {OrderKind::patrol, room.patrol_route}});
}

void place_floor_objects(std::span<const Room> rooms, int floor, const Catalog<RoomDef>& defs, ModeLoot& loot) {
    for (const Room& room : rooms) {
        if (room.floor != floor) continue;
        defs[room.kind].each_tile([&](int x, int y, RoomSymbol symbol) {
            const Vec2 position = (room.middle + Tile{x, y}).centre();
            if (symbol == RoomSymbol::barrel) loot.add_barrel(position);
            if (symbol == RoomSymbol::shrine) loot.add_shrine(position);
        });
    }
}

/// Called when the party first enters the current room.
void enter_new_room(DungeonMode& mode, const DungeonDef& def, const ModeTick& tick, ModeEnemies& enemies, ModeMap& map,
                    ModeLoot& loot, Events& events) {
    constexpr float past_the_walls = 6;
    const Room& room = mode.room();
    const RoomDef& room_def = tick.content.rooms[room.kind];
    mode.room_state().visited = true;
    room_def.each_tile([&](int x, int y, RoomSymbol) {
        map.reveal((room.middle + Tile{x, y}).centre(), past_the_walls);
    });
    if (!room.parent) place_floor_objects(mode.rooms, room.floor, tick.content.rooms, loot);
    emit_world_event(events, room.parent ? WorldEventKind::room_entered : WorldEventKind::descended, room.entry);

    const auto [min_count, max_count] = room_def.count;
    const int count = scale_by_depth(min_count + enemies.spawn_random().below(max_count - min_count + 1),
                                     def.depth.count, room.depth);
    mode.wave = begin_wave(room_schedule(room, room_def, def, count), lead_in, tick.now);
    if (room_def.type == RoomType::boss) enemies.spawn_boss(def.floors[room.floor].boss, room.middle.centre());
    if (room.door && mode.wave.remaining(enemies.pool()) > 0) map.close_door(room.door, enemies);
    if (room_def.type == RoomType::rest) emit_world_event(events, WorldEventKind::rested, room.entry);
}

/// When one player is fully through a door, moves the whole party through it.
void follow_party(DungeonMode& mode, std::span<Player> players) {
    for (const Player& player : players) {
        for (std::size_t i = 0; i < mode.rooms.size() && player.alive(); ++i) {
            const Room& other = mode.rooms[i];
            const float margin = 0.05F - player.radius;
            const bool in_corridor = other.parent && other.corridor.expanded(margin).contains(player.position);
            if ((!in_corridor && !other.bounds.expanded(margin).contains(player.position)) ||
                (Id<Room>::at(i) == mode.current_room && in_corridor == mode.in_corridor))
                continue;

            mode.current_room = Id<Room>::at(i);
            mode.in_corridor = in_corridor;
            const Vec2 leader = player.position;
            for (Player& each : players) {
                const Rect within = (in_corridor ? other.corridor : other.bounds).expanded(-each.radius);
                each.position = {std::clamp(leader.x, within.low.x, within.high.x),
                                 std::clamp(leader.y, within.low.y, within.high.y)};
            }
            return;
        }
    }
}

/// Picks a random spawn point that fits the body and is far enough from the party, or else the best one tried.
Vec2 pick_spawn_point(const Room& room, float radius, const DungeonDef& def, std::span<const Player> players,
                      const Terrain& terrain, Random& random) {
    constexpr int tries = 64;
    const auto score = [&](Vec2 position) {
        return std::min(distance_to_party(players, position), 2 * def.spawn_clearance) -
               (fits(terrain, position, radius) ? 0.0F : 100.0F);
    };
    Vec2 best = room.spawn_points.front();
    float best_score = -1000;
    for (int tried = 0; tried < tries && best_score < 2 * def.spawn_clearance; ++tried) {
        const Vec2 spawn_point = room.spawn_points[random.below(static_cast<int>(room.spawn_points.size()))];
        if (score(spawn_point) <= best_score) continue;
        best = spawn_point;
        best_score = score(spawn_point);
    }
    return best;
}

/// Returns whether the current room's enemies are all gone.
bool update_room_wave(DungeonMode& mode, const DungeonDef& def, const ModeTick& tick, std::span<const Player> players,
                      const Terrain& terrain, ModeEnemies& enemies) {
    const Room& room = mode.room();
    if (count_group(enemies.pool(), SpawnGroup::encounter) == 0)
        mode.wave.next = std::min(mode.wave.next, tick.now + max_batch_delay);
    const WaveSchedule schedule = room_schedule(room, tick.content.rooms[room.kind], def, mode.wave.total);
    mode.enemies_left = enemies.update_wave(mode.wave, schedule, tick, [&](Id<EnemyDef> kind) {
        const float radius = tick.content.enemies[kind].radius;
        return Spawn{.kind = kind,
                     .at = pick_spawn_point(room, radius, def, players, terrain, enemies.placement_random()),
                     .scaling = scaling_in(room, def),
                     .group = SpawnGroup::encounter};
    });
    return mode.enemies_left == 0;
}

/// Opens the current room's doors, and starts the patrols beyond them.
void open_room(const DungeonMode& mode, const DungeonDef& def, const Catalog<RoomDef>& defs, ModeEnemies& enemies,
               ModeMap& map) {
    const Room& room = mode.room();
    if (room.door) map.open_door(room.door);
    for (const Room& next : mode.rooms) {
        if (next.parent != mode.current_room) continue;
        map.open_door(next.parent_door);
        // There are no patrols next to a floor's first room.
        if (room.parent && defs[next.kind].patrolled) spawn_sentries(next, def, map.terrain(), enemies);
    }
}

void drop_prizes(const Room& room, const RoomDef& room_def, float luck, ModeLoot& loot) {
    room_def.each_tile([&](int x, int y, RoomSymbol symbol) {
        if (symbol == RoomSymbol::prize) loot.drop(room_def.prize, (room.middle + Tile{x, y}).centre(), luck);
    });
}

/// Advances the stairs of a cleared room, if it has any. Returns whether a player has taken them.
bool update_stairs(RoomState& room_state, std::span<const Player> players, const InteractableRules& rules) {
    if (!room_state.cleared || room_state.interactables.empty()) return false;
    Interactable& stairs = room_state.interactables.back();
    if (stairs.kind != InteractableKind::stairs) return false;
    stairs.usable = true;
    return bool{update_activation(stairs, players, rules)};
}

} // namespace

DungeonMode DungeonMode::create(const Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                                Terrain& terrain) {
    DungeonLayout layout = generate_dungeon(stage, def, content, seed);
    terrain = std::move(layout.terrain);
    DungeonMode mode{std::move(layout.rooms)};
    Random random = random_stream(seed, "furnishings");
    for (const Room& each : mode.rooms) {
        RoomState& added = mode.room_states.emplace_back(make_room_state(each, content.rooms[each.kind], random));
        if (each.parent) set_door(terrain, terrain.doors[each.parent_door.index], true, content.props);
        if (content.rooms[each.kind].type == RoomType::boss && each.floor + 1 < std::ssize(def.floors))
            added.interactables.push_back({InteractableKind::stairs, each.middle.centre()});
    }
    return mode;
}

Outcome DungeonMode::step(const Def& def, const ModeTick& tick, std::span<Player> players, ModeEnemies& enemies,
                          ModeMap& map, ModeLoot& loot, Events& events) {
    if (enemies_left == 0) follow_party(*this, players);
    if (in_corridor) return Outcome::running;

    if (!room_state().visited) enter_new_room(*this, def, tick, enemies, map, loot, events);
    if (!room_state().cleared && update_room_wave(*this, def, tick, players, map.terrain(), enemies) &&
        update_puzzle(room_state(), room(), tick, players, events)) {
        const RoomDef& room_def = tick.content.rooms[room().kind];
        if (room_def.type == RoomType::boss && room().floor + 1 == std::ssize(def.floors)) {
            events.emplace_back(event::BossDefeated{});
            return Outcome::victory;
        }
        room_state().cleared = true;
        open_room(*this, def, tick.content.rooms, enemies, map);
        drop_prizes(room(), room_def, players.front().stats.luck, loot);
        attract_all_gems(players);
        if (wave.total > 0) emit_world_event(events, WorldEventKind::room_cleared, room().middle.centre());
    }
    update_shop_and_fountain(room_state(), def.fountain, tick.content, players, loot, events);
    if (update_stairs(room_state(), players, tick.content.rules().interactables)) {
        current_room = Id<Room>::at(std::ranges::find(rooms, room().floor + 1, &Room::floor) - rooms.begin());
        move_party_to(room().entry, players, enemies, loot);
        enter_new_room(*this, def, tick, enemies, map, loot, events);
    }
    return Outcome::running;
}

void DungeonMode::fill_view(const Def& def, const Content& content, const Terrain& /*terrain*/, View& view) const {
    const Room& here = room();
    const RoomState& here_state = room_states[current_room.index];
    ModeView& mode_view = view.mode;
    DungeonView status{.floor = here.floor,
                       .in_corridor = in_corridor,
                       .enemies_left = enemies_left,
                       .timer_left =
                           here_state.cleared ? Tick{} : std::max(here_state.timer_ends_at - view.now, Tick{})};
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        const Room& other = rooms[i];
        const RoomState& within = room_states[i];
        if (other.floor != here.floor || (other.parent && !room_states[other.parent.index].cleared)) continue;

        if (&other == &here) status.room = static_cast<int>(mode_view.rooms.size());
        const auto parent =
            other.parent ? std::ranges::find(mode_view.rooms, rooms[other.parent.index].bounds, &RoomView::bounds) -
                               mode_view.rooms.begin()
                         : -1;
        mode_view.rooms.push_back({other.kind, other.bounds, other.corridor, other.entry, static_cast<int>(parent),
                                   within.visited, within.cleared});
        for (const Interactable& interactable : within.interactables)
            if (interactable.kind == InteractableKind::stairs
                    ? within.cleared
                    : within.visited || view.explored_map.explored_at(interactable.position) > 0.5F)
                mode_view.interactables.push_back(interactable);
    }
    if (!in_corridor) add_light_rays(here_state, here, content.rooms[here.kind], mode_view.rays);
    mode_view.bounds = in_corridor ? here.corridor : here.bounds;
    mode_view.status = status;
    view.eclipse = static_cast<float>(here.floor) / static_cast<float>(std::max<std::size_t>(def.floors.size() - 1, 1));
}

} // namespace totality
