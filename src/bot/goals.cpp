#include "bot/goals.h"

#include "world/collision.h"

namespace totality {
namespace {

/// The bot gains a few levels before it travels to shrines.
constexpr int min_roam_level = 3;
constexpr float min_roam_health = 0.45F;

constexpr float guarding_radius = 7;

/// During a wave, the bot fetches only the precious pickups within this distance (m) of the base.
constexpr float mid_wave_fetch_radius = 7;

} // namespace

bool BotContext::sees(Vec2 point) const {
    const float height = content.characters[self.character].muzzle_height;
    return in_sight(terrain, with_height(self.position, height), with_height(point, height));
}

std::optional<BotGoal> goal_in_mode(const SurvivalView& /*survival*/, const BotContext& context) {
    const View& view = context.view;
    std::optional<BotGoal> goal;
    for (const PickupView& pickup : view.pickups)
        if (context.content.pickups[pickup.kind].precious) context.consider(goal, {pickup.position});
    const bool boss = std::ranges::any_of(view.elites, [&](const EliteView& elite) {
        return context.content.enemies[elite.kind].rank == EnemyRank::boss;
    });
    if (!goal && !boss && context.visits_shrines && view.level >= min_roam_level &&
        context.health_fraction() > min_roam_health)
        for (const ShrineView& shrine : view.shrines)
            if (shrine.lit) context.consider(goal, {shrine.position, shrine.radius});
    return goal;
}

std::optional<BotGoal> goal_in_mode(const DefenseView& defense, const BotContext& context) {
    const View& view = context.view;
    if (defense.objective_state == ObjectiveState::stolen) return BotGoal{defense.objective_position, 3};
    if (defense.objective_state == ObjectiveState::dropped) return BotGoal{defense.objective_position, 0, true};
    if (defense.objective_state == ObjectiveState::carried) return BotGoal{defense.base, 0, true};

    const float time = defense.intermission_left.seconds();
    const auto in_time = [&](Vec2 position, float stay) {
        constexpr float first_thief_delay = 5;
        return time > 0 &&
               (distance(context.self.position, position) + distance(position, defense.base)) / context.self.speed +
                       stay <
                   time + first_thief_delay;
    };
    std::optional<BotGoal> goal;
    for (const PickupView& pickup : view.pickups)
        if (context.content.pickups[pickup.kind].precious &&
            (in_time(pickup.position, 0) || distance(pickup.position, defense.base) < mid_wave_fetch_radius))
            context.consider(goal, {pickup.position, 0, true});
    if (goal) return goal;

    for (const Interactable& bottle : view.mode.interactables)
        if (bottle.kind == InteractableKind::potion && bottle.usable && in_time(bottle.position, 1))
            context.consider(goal, {bottle.position, 0, true});
    for (const ShrineView& shrine : view.shrines)
        if (!goal && context.visits_shrines && shrine.lit && in_time(shrine.position, 6 * (1 - shrine.progress)))
            goal = {shrine.position, 0, true};
    if (goal) return goal;

    for (const PickupView& pickup : view.pickups)
        if (in_time(pickup.position, 0)) context.consider(goal, {pickup.position, 0, true});
    return goal.value_or(BotGoal{defense.base, guarding_radius});
}

} // namespace totality
