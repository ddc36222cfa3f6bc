/// A bot's goals in survival mode.
#include "bot/modes/mode_goals.h"

namespace totality {
namespace {

/// The bot gains a few levels before it travels to shrines.
constexpr int min_roam_level = 3;
constexpr float min_roam_health = 0.45F;

class SurvivalGoals final : public ModeGoals {
public:
    /// The nearest precious pickup or, if the bot is healthy and no boss is present, the nearest lit shrine.
    std::optional<BotGoal> choose_goal(const BotContext& context) const override {
        const View& view = context.view;
        std::optional<BotGoal> goal;
        for (const PickupView& pickup : view.pickups)
            if (context.content.pickups[pickup.kind].precious && context.can_take(pickup))
                context.consider(goal, {pickup.position});
        const bool boss = std::ranges::any_of(view.elites, [&](const EliteView& elite) {
            return context.content.enemies[elite.kind].rank == EnemyRank::boss;
        });
        if (!goal && !boss && context.visits_shrines && view.level >= min_roam_level &&
            context.health_fraction() > min_roam_health)
            for (const ShrineView& shrine : view.shrines)
                if (shrine.lit) context.consider(goal, {shrine.position, shrine.radius});
        return goal;
    }

    std::optional<Vec2> priority_target(const View& /*view*/) const override { return std::nullopt; }
};

} // namespace

const ModeGoals& goals_of_mode(const SurvivalView& /*status*/) {
    static const SurvivalGoals goals;
    return goals;
}

} // namespace totality
