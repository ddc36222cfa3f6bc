/// A bot's goals in defense mode.
#include "bot/modes/mode_goals.h"

namespace totality {
namespace {

constexpr float guarding_radius = 7;

/// During a wave, the bot fetches only the precious pickups within this distance (m) of the base.
constexpr float mid_wave_fetch_radius = 7;

class DefenseGoals final : public ModeGoals {
public:
    /// Recovering the objective comes first. Between waves the bot gathers and brews; otherwise it guards the base.
    std::optional<BotGoal> choose_goal(const BotContext& context) const override {
        const View& view = context.view;
        const auto& defense = std::get<DefenseView>(view.mode.status);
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
            if (context.content.pickups[pickup.kind].precious && context.can_take(pickup) &&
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
            if (context.can_take(pickup) && in_time(pickup.position, 0))
                context.consider(goal, {pickup.position, 0, true});
        return goal.value_or(BotGoal{defense.base, guarding_radius});
    }

    std::optional<Vec2> priority_target(const View& view) const override {
        const auto& defense = std::get<DefenseView>(view.mode.status);
        if (defense.objective_state != ObjectiveState::stolen) return std::nullopt;
        return defense.objective_position;
    }
};

} // namespace

const ModeGoals& goals_of_mode(const DefenseView& /*status*/) {
    static const DefenseGoals goals;
    return goals;
}

} // namespace totality
