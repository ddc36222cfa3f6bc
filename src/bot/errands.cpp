#include "bot/errands.h"

#include "world/collide.h"

namespace totality {
namespace {

/// The bot gains a few levels before it travels to shrines.
constexpr int roams_from_level = 3;
constexpr float fit_to_roam = 0.45F;

constexpr float guarding_radius = 7;

/// During a wave, the bot fetches only the precious pickups within this distance (m) of the base.
constexpr float within_a_dash = 7;

} // namespace

bool Outlook::sees(Vec2 point) const {
    const float height = content.characters[self.character].muzzle_height;
    return in_sight(terrain, lift(self.position, height), lift(point, height));
}

std::optional<Errand> errand_in(const EclipseView& /*eclipse*/, const Outlook& outlook) {
    const View& view = outlook.view;
    std::optional<Errand> errand;
    for (const PickupView& pickup : view.pickups)
        if (outlook.content.pickups[pickup.kind].precious) outlook.consider(errand, {pickup.position});
    const bool boss = std::ranges::any_of(view.champions, [&](const ChampionView& champion) {
        return outlook.content.enemies[champion.kind].rank == Rank::boss;
    });
    if (!errand && !boss && outlook.minds_shrines && view.level >= roams_from_level && outlook.health() > fit_to_roam)
        for (const ShrineView& shrine : view.shrines)
            if (shrine.lit) outlook.consider(errand, {shrine.position, shrine.radius});
    return errand;
}

std::optional<Errand> errand_in(const VigilView& vigil, const Outlook& outlook) {
    const View& view = outlook.view;
    if (vigil.ember_is == EmberIs::stolen) return Errand{vigil.ember, 3};
    if (vigil.ember_is == EmberIs::dropped) return Errand{vigil.ember, 0, true};
    if (vigil.ember_is == EmberIs::borne) return Errand{vigil.hearth, 0, true};

    const float time = vigil.quiet_for.seconds();
    const auto in_time = [&](Vec2 goal, float stay) {
        constexpr float first_thief = 5;
        return time > 0 &&
               (distance(outlook.self.position, goal) + distance(goal, vigil.hearth)) / outlook.self.speed + stay <
                   time + first_thief;
    };
    std::optional<Errand> errand;
    for (const PickupView& pickup : view.pickups)
        if (outlook.content.pickups[pickup.kind].precious &&
            (in_time(pickup.position, 0) || distance(pickup.position, vigil.hearth) < within_a_dash))
            outlook.consider(errand, {pickup.position, 0, true});
    if (errand) return errand;

    for (const Fixture& bottle : view.scene.fixtures)
        if (bottle.role == Role::potion && bottle.usable && in_time(bottle.position, 1))
            outlook.consider(errand, {bottle.position, 0, true});
    for (const ShrineView& shrine : view.shrines)
        if (!errand && outlook.minds_shrines && shrine.lit && in_time(shrine.position, 6 * (1 - shrine.progress)))
            errand = {shrine.position, 0, true};
    if (errand) return errand;

    for (const PickupView& pickup : view.pickups)
        if (in_time(pickup.position, 0)) outlook.consider(errand, {pickup.position, 0, true});
    return errand.value_or(Errand{vigil.hearth, guarding_radius});
}

} // namespace totality
