/// A bot's goals in dungeon mode.
#include "bot/modes/dungeon_puzzles.h"
#include "bot/modes/mode_goals.h"

namespace totality {
namespace {

/// Below this fraction of health, the bot uses fountains and takes or buys healing.
constexpr float low_health_fraction = 0.8F;

bool heals(const PickupDef& pickup) {
    return std::ranges::any_of(pickup.effects,
                               [](const Effect& effect) { return std::holds_alternative<effect::Heal>(effect); });
}

/// Heads for the nearest enemy in the room, unless one is already visible and in range.
std::optional<BotGoal> chase_goal(const RoomView& room, const BotContext& context) {
    const float reach = 0.8F * context.self.weapons.front().reach;
    std::optional<BotGoal> goal;
    for (const Vec2 enemy : context.view.enemies.position) {
        if (!room.bounds.contains(enemy)) continue;
        if (distance(context.self.position, enemy) < reach && context.sees(enemy)) return std::nullopt;
        context.consider(goal, {enemy, 1});
    }
    return goal.value_or(BotGoal{room.bounds.centre(), 2});
}

std::optional<BotGoal> loot_goal(const RoomView& room, const BotContext& context) {
    std::optional<BotGoal> goal;
    const auto consider = [&](Vec2 position) {
        if (room.bounds.contains(position)) context.consider(goal, {position, 0, true});
    };
    const auto wants = [&](const PickupDef& pickup) {
        return !heals(pickup) || context.health_fraction() < low_health_fraction;
    };
    for (const PickupView& pickup : context.view.pickups)
        if (context.can_take(pickup) && wants(context.content.pickups[pickup.kind])) consider(pickup.position);
    for (const Vec2 barrel : context.view.barrels) consider(barrel);
    for (const ShrineView& shrine : context.view.shrines)
        if (shrine.lit && context.visits_shrines) consider(shrine.position);
    for (const Interactable& interactable : context.view.mode.interactables) {
        if (interactable.usable && interactable.kind == InteractableKind::fountain &&
            context.health_fraction() < low_health_fraction)
            consider(interactable.position);
        if (interactable.usable && interactable.kind == InteractableKind::shop_item && interactable.offer &&
            wants(context.content.pickups[interactable.offer.as<PickupDef>()]))
            consider(interactable.position);
    }
    return goal;
}

/// Side rooms are listed last, so the bot visits each before moving on. Returns -1 if every room is done.
int next_room(const BotContext& context) {
    const std::vector<RoomView>& rooms = context.view.mode.rooms;
    int next = -1;
    for (int i = 0; i < std::ssize(rooms); ++i)
        if (!rooms[i].cleared && (next < 0 || context.content.rooms[rooms[i].kind].type != RoomType::boss)) next = i;
    return next;
}

/// Returns a point just past the next door on the way to the target room.
Vec2 next_door(const DungeonView& dungeon, const std::vector<RoomView>& rooms, int target) {
    for (int room = target; room >= 0; room = rooms[room].parent)
        if (dungeon.in_corridor ? room == dungeon.room : rooms[room].parent == dungeon.room) return rooms[room].entry;

    const Rect within = rooms[rooms[dungeon.room].parent].bounds.expanded(-1.5F);
    const Vec2 corridor = rooms[dungeon.room].corridor.centre();
    return {std::clamp(corridor.x, within.low.x, within.high.x), std::clamp(corridor.y, within.low.y, within.high.y)};
}

class DungeonGoals final : public ModeGoals {
public:
    /// Clears, solves and loots the current room, then explores the floor, leaving the boss for last.
    std::optional<BotGoal> choose_goal(const BotContext& context) const override {
        const ModeView& mode_view = context.view.mode;
        const auto& dungeon = std::get<DungeonView>(mode_view.status);
        const RoomView& room = mode_view.rooms[dungeon.room];
        if (dungeon.enemies_left > 0) return chase_goal(room, context);
        if (!dungeon.in_corridor) {
            if (!room.cleared) return BotGoal{next_puzzle_position(room, context), 0, true};
            if (const std::optional<BotGoal> goal = loot_goal(room, context)) return goal;
        }

        int target = next_room(context);
        if (target < 0) {
            const auto stairs =
                std::ranges::find(mode_view.interactables, InteractableKind::stairs, &Interactable::kind);
            if (stairs == mode_view.interactables.end()) return std::nullopt;
            if (room.bounds.contains(stairs->position) && !dungeon.in_corridor)
                return BotGoal{stairs->position, 0, true};
            target = static_cast<int>(
                std::ranges::find_if(mode_view.rooms,
                                     [&](const RoomView& other) { return other.bounds.contains(stairs->position); }) -
                mode_view.rooms.begin());
        }
        return BotGoal{next_door(dungeon, mode_view.rooms, target), 0, true};
    }

    std::optional<Vec2> priority_target(const View& /*view*/) const override { return std::nullopt; }
};

} // namespace

const ModeGoals& goals_of_mode(const DungeonView& /*status*/) {
    static const DungeonGoals goals;
    return goals;
}

} // namespace totality
