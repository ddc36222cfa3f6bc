#include "client/banners.h"

#include "core/match.h"

#include <fmt/format.h>

namespace totality {

std::optional<Banner> banner_for(WorldEventKind kind, const View& view, const StageDef& stage) {
    return match(
        view.mode.status,
        [&](const SurvivalView&) -> std::optional<Banner> {
            if (kind == WorldEventKind::continued)
                return Banner{{4}, "The endless dark", "Your victory stands. Each lap brings a stronger horde"};
            return std::nullopt;
        },
        [&](const DungeonView& dungeon) -> std::optional<Banner> {
            const std::vector<FloorDef>& floors = std::get<stage_kind::Dungeon>(stage.mode).floors;
            if (kind == WorldEventKind::descended)
                return Banner{
                    {3}, floors[dungeon.floor].name, fmt::format("Floor {} of {}", dungeon.floor + 1, floors.size())};
            if (kind == WorldEventKind::solved) return Banner{{2}, "The way opens"};
            if (kind == WorldEventKind::failed)
                return Banner{{2}, "Too slow", "The glass will run a little longer next time"};
            return std::nullopt;
        },
        [&](const DefenseView& defense) -> std::optional<Banner> {
            const DefenseLevel& level = std::get<stage_kind::Defense>(stage.mode).levels[defense.level];
            if (kind == WorldEventKind::level_started)
                return Banner{{4}, level.name, "Keep the Ember. Brew what the thieves drop at the cauldron"};
            if (kind == WorldEventKind::wave_started && defense.intermission_left == Tick{})
                return Banner{{2.5F}, level.wave_in(defense.round).name};
            return std::nullopt;
        });
}

} // namespace totality
