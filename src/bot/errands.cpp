#include "bot/errands.h"

namespace totality {
namespace {

/// It gathers a first few levels before it sets out.
constexpr int roams_from_level = 3;

constexpr float fit_to_roam = 0.45F;

} // namespace

std::optional<Errand> choose_errand(const View& view, const PlayerView& self, const Content& content,
                                    const Terrain& terrain, PathFinder& finder) {
    std::optional<Errand> errand;
    const auto consider = [&](Vec2 goal, float leeway) {
        if (!errand || distance(self.position, goal) < distance(self.position, errand->goal))
            errand = {goal, goal, leeway};
    };
    for (const PickupView& pickup : view.pickups)
        if (content.pickups[pickup.kind].precious) consider(pickup.position, 0);

    const bool boss = std::ranges::any_of(view.champions, [&](const ChampionView& champion) {
        return content.enemies[champion.kind].rank == Rank::boss;
    });
    if (!errand && !boss && view.level >= roams_from_level && self.health > fit_to_roam * self.most_health)
        for (const ShrineView& shrine : view.shrines)
            if (shrine.lit) consider(shrine.position, shrine.radius);

    if (errand) {
        Path path = finder.find(terrain, self.position, errand->goal, content.characters[self.character].radius);
        errand->via = follow(path, self.position, errand->goal);
    }
    return errand;
}

} // namespace totality
