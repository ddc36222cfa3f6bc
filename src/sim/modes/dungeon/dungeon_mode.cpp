#include "sim/modes/dungeon/dungeon_mode.h"

#include "sim/modes/fog_of_war.h"
#include "world/collision.h"

namespace totality {
namespace {

constexpr float lead_in = 0.8F;
constexpr float batch_spacing = 0.08F;

/// Once a batch is killed, the next one spawns within this time.
constexpr Tick max_batch_delay{45};

struct DungeonUpdater {
    DungeonMode& mode;
    const DungeonMode::Def& def;
    const ModeContext& context;

    const Room& room() const { return mode.rooms[mode.current_room.index]; }
    RoomState& room_state() const { return mode.room_states[mode.current_room.index]; }
    const RoomDef& room_def() const { return context.content.rooms[room().kind]; }

    SpawnScaling scaling_at(int depth) const {
        const auto depth_factor = static_cast<float>(depth);
        return {1 + def.depth.health * depth_factor, 1 + def.depth.damage * depth_factor, def.floors[room().floor].xp,
                true};
    }

    WaveSchedule wave_schedule(int total) const {
        return {{},
                room_def().enemies,
                total,
                scale_by_depth(room_def().batch, def.depth.count, room().depth),
                room_def().interval,
                batch_spacing};
    }

    void spawn_sentries(const Room& other, const FloorDef& floor) const {
        const std::vector<Vec2>& patrol_route = context.terrain.routes[other.patrol_route.index].points;
        for (int i = 0; i < floor.patrol_size && context.content.rooms[other.kind].patrolled; ++i)
            if (const auto drawn = draw_weighted(context.spawn_random, floor.patrols,
                                                 [](const SpawnEntry& entry) { return entry.weight; }))
                queue_spawn(context.enemies, {floor.patrols[*drawn].enemy,
                                              patrol_route.front(),
                                              scaling_at(other.depth),
                                              false,
                                              SpawnGroup::sentries,
                                              {OrderKind::patrol, other.patrol_route}});
    }

    void place_floor_objects() const {
        for (const Room& other : mode.rooms) {
            if (other.floor != room().floor) continue;
            context.content.rooms[other.kind].each_tile([&](int x, int y, RoomSymbol symbol) {
                const Vec2 position = (other.middle + Tile{x, y}).centre();
                if (symbol == RoomSymbol::barrel && context.barrels.positions.size() < max_barrels_or_shrines)
                    context.barrels.positions.push_back(position);
                if (symbol == RoomSymbol::shrine && context.shrines.all.size() < max_barrels_or_shrines)
                    context.shrines.all.push_back({position});
            });
        }
    }

    /// Called when the party first enters the current room.
    void enter_new_room() const {
        room_state().visited = true;
        constexpr float past_the_walls = 6;
        room_def().each_tile([&](int x, int y, RoomSymbol) {
            reveal_area(context.explored_map, (room().middle + Tile{x, y}).centre(), past_the_walls);
        });
        if (!room().parent) place_floor_objects();
        context.emit(room().parent ? WorldEventKind::room_entered : WorldEventKind::descended, room().entry);

        const auto [min_count, max_count] = room_def().count;
        const int count = scale_by_depth(min_count + context.spawn_random.below(max_count - min_count + 1),
                                         def.depth.count, room().depth);
        mode.wave = begin_wave(wave_schedule(count), lead_in, context.now);
        if (room_def().type == RoomType::boss)
            context.spawn_boss(def.floors[room().floor].boss, room().middle.centre());
        if (room().door && mode.wave.remaining(context.enemies) > 0) context.close_door(room().door);
        if (room_def().type == RoomType::rest) context.emit(WorldEventKind::rested, room().entry);
    }

    /// When one player is fully through a door, moves the whole party through it.
    void follow_party() const {
        for (const Player& player : context.players) {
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
                for (Player& each : context.players) {
                    const Rect within = (in_corridor ? other.corridor : other.bounds).expanded(-each.radius);
                    each.position = {std::clamp(leader.x, within.low.x, within.high.x),
                                     std::clamp(leader.y, within.low.y, within.high.y)};
                }
                return;
            }
        }
    }

    /// Picks a random spawn point that fits the body and is far enough from the party, or else the best one tried.
    Vec2 pick_spawn_point(float radius) const {
        constexpr int tries = 64;
        const auto score = [&](Vec2 position) {
            return std::min(distance_to_party(context.players, position), 2 * def.spawn_clearance) -
                   (fits(context.terrain, position, radius) ? 0.0F : 100.0F);
        };
        Vec2 best = room().spawn_points.front();
        float best_score = -1000;
        for (int tried = 0; tried < tries && best_score < 2 * def.spawn_clearance; ++tried) {
            const Vec2 spawn_point =
                room().spawn_points[context.placement_random.below(static_cast<int>(room().spawn_points.size()))];
            if (score(spawn_point) <= best_score) continue;
            best = spawn_point;
            best_score = score(spawn_point);
        }
        return best;
    }

    /// Returns whether the room's enemies are all gone.
    bool update_wave() const {
        if (context.boss_died()) {
            despawn_group(context.enemies, SpawnGroup::encounter);
            mode.wave = {};
        }
        if (count_group(context.enemies, SpawnGroup::encounter) == 0)
            mode.wave.next = std::min(mode.wave.next, context.now + max_batch_delay);
        while (const Id<EnemyDef> kind = next_in_wave(mode.wave, wave_schedule(mode.wave.total), context.enemies,
                                                      context.now, context.spawn_random)) {
            const float radius = context.content.enemies[kind].radius;
            const Vec2 position = pick_spawn_point(radius);
            queue_spawn(context.enemies, {kind, position, scaling_at(room().depth), false, SpawnGroup::encounter});
            context.emit(WorldEventKind::appeared, position, radius);
        }
        mode.enemies_left = mode.wave.remaining(context.enemies);
        return mode.enemies_left == 0;
    }

    void clear_room() const {
        room_state().cleared = true;
        if (room().door) context.open_door(room().door);
        for (const Room& other : mode.rooms) {
            if (other.parent != mode.current_room) continue;
            context.open_door(other.parent_door);
            if (room().parent)
                spawn_sentries(other, def.floors[other.floor]); // no patrols next to a floor's first room
        }
        room_def().each_tile([&](int x, int y, RoomSymbol symbol) {
            if (symbol == RoomSymbol::prize)
                drop_loot(context.pickups, room_def().prize, (room().middle + Tile{x, y}).centre(),
                          context.players.front().stats.luck, context.content, context.loot_random);
        });
        context.attract_all_gems();
        if (mode.wave.total > 0) context.emit(WorldEventKind::room_cleared, room().middle.centre());
    }

    void take_stairs(Interactable& stairs) const {
        stairs.usable = true;
        if (context.interact(stairs) == nullptr) return;
        mode.current_room =
            Id<Room>::at(std::ranges::find(mode.rooms, room().floor + 1, &Room::floor) - mode.rooms.begin());
        context.move_party_to(room().entry);
        enter_new_room();
    }
};

} // namespace

DungeonMode create_mode(const DungeonMode::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                        Terrain& terrain) {
    DungeonLayout layout = generate_dungeon(stage, def, content, seed);
    terrain = std::move(layout.terrain);
    DungeonMode mode{std::move(layout.rooms)};
    Random random = random_stream(seed, "furnishings");
    for (const Room& room : mode.rooms) {
        RoomState& room_state = mode.room_states.emplace_back(make_room_state(room, content.rooms[room.kind], random));
        if (room.parent) set_door(terrain, terrain.doors[room.parent_door.index], true, content.props);
        if (content.rooms[room.kind].type == RoomType::boss && room.floor + 1 < std::ssize(def.floors))
            room_state.interactables.push_back({InteractableKind::stairs, room.middle.centre()});
    }
    return mode;
}

Outcome step_mode(DungeonMode& mode, const DungeonMode::Def& def, const ModeContext& context) {
    const DungeonUpdater updater{mode, def, context};
    if (mode.enemies_left == 0) updater.follow_party();
    if (mode.in_corridor) return Outcome::running;

    RoomState& room_state = updater.room_state();
    if (!room_state.visited) updater.enter_new_room();
    if (!room_state.cleared && updater.update_wave() && update_puzzle(room_state, updater.room(), context)) {
        if (updater.room_def().type == RoomType::boss && updater.room().floor + 1 == std::ssize(def.floors)) {
            context.events.emplace_back(event::BossDefeated{});
            return Outcome::victory;
        }
        updater.clear_room();
    }
    update_shop_and_fountain(room_state, def.fountain, context);
    if (room_state.cleared && !room_state.interactables.empty() &&
        room_state.interactables.back().kind == InteractableKind::stairs)
        updater.take_stairs(room_state.interactables.back());
    return Outcome::running;
}

void fill_mode_view(const DungeonMode& mode, const DungeonMode::Def& def, const Content& content,
                    const Terrain& /*terrain*/, View& view) {
    const Room& current_room = mode.rooms[mode.current_room.index];
    const RoomState& room_state = mode.room_states[mode.current_room.index];
    ModeView& mode_view = view.mode;
    DungeonView status{.floor = current_room.floor,
                       .in_corridor = mode.in_corridor,
                       .enemies_left = mode.enemies_left,
                       .timer_left =
                           room_state.cleared ? Tick{} : std::max(room_state.timer_ends_at - view.now, Tick{})};
    for (std::size_t i = 0; i < mode.rooms.size(); ++i) {
        const Room& room = mode.rooms[i];
        const RoomState& within = mode.room_states[i];
        if (room.floor != current_room.floor || (room.parent && !mode.room_states[room.parent.index].cleared)) continue;

        if (&room == &current_room) status.room = static_cast<int>(mode_view.rooms.size());
        const auto parent =
            room.parent ? std::ranges::find(mode_view.rooms, mode.rooms[room.parent.index].bounds, &RoomView::bounds) -
                              mode_view.rooms.begin()
                        : -1;
        mode_view.rooms.push_back({room.kind, room.bounds, room.corridor, room.entry, static_cast<int>(parent),
                                   within.visited, within.cleared});
        for (const Interactable& interactable : within.interactables)
            if (interactable.kind == InteractableKind::stairs
                    ? within.cleared
                    : within.visited || view.explored_map.explored_at(interactable.position) > 0.5F)
                mode_view.interactables.push_back(interactable);
    }
    if (!mode.in_corridor) add_light_rays(room_state, current_room, content.rooms[current_room.kind], mode_view.rays);
    mode_view.bounds = mode.in_corridor ? current_room.corridor : current_room.bounds;
    mode_view.status = status;
    view.eclipse =
        static_cast<float>(current_room.floor) / static_cast<float>(std::max<std::size_t>(def.floors.size() - 1, 1));
}

} // namespace totality
