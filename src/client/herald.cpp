#include "client/herald.h"

#include "core/match.h"

#include <fmt/format.h>

namespace totality {

std::optional<Banner> herald(Moment moment, const View& view, const StageDef& stage) {
    return match(
        view.scene.goal,
        [&](const EclipseView&) -> std::optional<Banner> {
            if (moment == Moment::went_on)
                return Banner{{4}, "The endless dark", "Your victory stands. Each lap brings a stronger horde"};
            return std::nullopt;
        },
        [&](const DescentView& descent) -> std::optional<Banner> {
            const std::vector<FloorDef>& floors = std::get<stage_kind::Descent>(stage.goal).floors;
            if (moment == Moment::descended)
                return Banner{
                    {3}, floors[descent.floor].name, fmt::format("Floor {} of {}", descent.floor + 1, floors.size())};
            if (moment == Moment::solved) return Banner{{2}, "The way opens"};
            if (moment == Moment::failed)
                return Banner{{2}, "Too slow", "The glass will run a little longer next time"};
            return std::nullopt;
        },
        [&](const VigilView& vigil) -> std::optional<Banner> {
            const VigilLevel& level = std::get<stage_kind::Vigil>(stage.goal).levels[vigil.level];
            if (moment == Moment::level_began)
                return Banner{{4}, level.name, "Keep the Ember. Brew what the thieves drop at the cauldron"};
            if (moment == Moment::wave_began && vigil.quiet_for == Tick{})
                return Banner{{2.5F}, level.wave_in(vigil.round).name};
            return std::nullopt;
        });
}

} // namespace totality
