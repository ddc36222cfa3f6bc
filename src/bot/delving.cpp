/// A bot's goals in Dungeon mode.
#include "bot/errands.h"
#include "bot/puzzles.h"

namespace totality {
namespace {

/// Below this fraction of health, the bot uses fountains and takes or buys healing.
constexpr float thirsty = 0.8F;

bool heals(const PickupDef& pickup) {
    return std::ranges::any_of(pickup.effects,
                               [](const Effect& effect) { return std::holds_alternative<effect::Heal>(effect); });
}

/// Heads for the nearest enemy in the room, unless one is already visible and in range.
std::optional<Errand> hunt(const RoomView& room, const Outlook& outlook) {
    const float reach = 0.8F * outlook.self.weapons.front().reach;
    std::optional<Errand> errand;
    for (const Vec2 enemy : outlook.view.enemies.position) {
        if (!room.ground.contains(enemy)) continue;
        if (distance(outlook.self.position, enemy) < reach && outlook.sees(enemy)) return std::nullopt;
        outlook.consider(errand, {enemy, 1});
    }
    return errand.value_or(Errand{room.ground.centre(), 2});
}

std::optional<Errand> plunder(const RoomView& room, const Outlook& outlook) {
    std::optional<Errand> errand;
    const auto consider = [&](Vec2 goal) {
        if (room.ground.contains(goal)) outlook.consider(errand, {goal, 0, true});
    };
    const auto wants = [&](const PickupDef& pickup) { return !heals(pickup) || outlook.health() < thirsty; };
    for (const PickupView& pickup : outlook.view.pickups)
        if (wants(outlook.content.pickups[pickup.kind])) consider(pickup.position);
    for (const Vec2 barrel : outlook.view.barrels) consider(barrel);
    for (const ShrineView& shrine : outlook.view.shrines)
        if (shrine.lit && outlook.minds_shrines) consider(shrine.position);
    for (const Fixture& fixture : outlook.view.scene.fixtures) {
        if (fixture.usable && fixture.role == Role::fountain && outlook.health() < thirsty) consider(fixture.position);
        if (fixture.usable && fixture.role == Role::ware && fixture.offer &&
            wants(outlook.content.pickups[fixture.offer.as<PickupDef>()]))
            consider(fixture.position);
    }
    return errand;
}

/// Side rooms are listed last, so the bot visits each before moving on. Returns -1 if every room is done.
int next_room(const Outlook& outlook) {
    const std::vector<RoomView>& rooms = outlook.view.scene.rooms;
    int next = -1;
    for (int i = 0; i < std::ssize(rooms); ++i)
        if (!rooms[i].done && (next < 0 || outlook.content.rooms[rooms[i].kind].type != RoomType::boss)) next = i;
    return next;
}

/// Returns a point just past the next door on the way to the target room.
Vec2 next_door(const DescentView& descent, const std::vector<RoomView>& rooms, int target) {
    for (int room = target; room >= 0; room = rooms[room].parent)
        if (descent.in_corridor ? room == descent.room : rooms[room].parent == descent.room) return rooms[room].entry;

    const Rect within = rooms[rooms[descent.room].parent].ground.grown(-1.5F);
    const Vec2 corridor = rooms[descent.room].corridor.centre();
    return {std::clamp(corridor.x, within.low.x, within.high.x), std::clamp(corridor.y, within.low.y, within.high.y)};
}

} // namespace

std::optional<Errand> errand_in(const DescentView& descent, const Outlook& outlook) {
    const Scene& scene = outlook.view.scene;
    const RoomView& room = scene.rooms[descent.room];
    if (descent.foes > 0) return hunt(room, outlook);
    if (!descent.in_corridor) {
        if (!room.done) return Errand{next_move(room, outlook), 0, true};
        if (const std::optional<Errand> errand = plunder(room, outlook)) return errand;
    }

    int target = next_room(outlook);
    if (target < 0) {
        const auto stairs = std::ranges::find(scene.fixtures, Role::stairs, &Fixture::role);
        if (stairs == scene.fixtures.end()) return std::nullopt;
        if (room.ground.contains(stairs->position) && !descent.in_corridor) return Errand{stairs->position, 0, true};
        target = static_cast<int>(
            std::ranges::find_if(scene.rooms,
                                 [&](const RoomView& other) { return other.ground.contains(stairs->position); }) -
            scene.rooms.begin());
    }
    return Errand{next_door(descent, scene.rooms, target), 0, true};
}

} // namespace totality
