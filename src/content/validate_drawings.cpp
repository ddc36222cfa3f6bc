/// Validates maps authored in Tiled. Messages count columns and rows from 1, from the north-west corner.
#include "content/checker.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Flood-fills a map from its start, marking each tile as blocked, open or reachable.
class Survey {
public:
    Survey(const Drawing& drawing, const Catalog<PropDef>& props)
        : drawing_(drawing), tiles_(drawing.flooded.size(), Ground::open) {
        for (const DrawnProp& drawn : drawing.props)
            for (int y = drawn.y; y < drawn.y + props[drawn.prop].size; ++y)
                for (int x = drawn.x; x < drawn.x + props[drawn.prop].size; ++x)
                    tiles_[y * drawing.width + x] = Ground::blocked;
        std::vector<Vec2> reached;
        const auto reach = [&](Vec2 place) {
            if (at(place) != Ground::open) return;
            tiles_[index(place)] = Ground::joined;
            farthest_ = std::max(farthest_, distance(place, drawing.start));
            reached.push_back(place);
        };
        for (reach(drawing.start); !reached.empty();) {
            const Vec2 from = reached.back();
            reached.pop_back();
            for (const Vec2 step : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) reach(from + step);
        }
    }

    bool is_joined(Vec2 place) const { return at(place) == Ground::joined; }
    float farthest() const { return farthest_; }

private:
    enum class Ground : std::uint8_t { blocked, open, joined };

    std::size_t index(Vec2 place) const {
        const Vec2 within = place - drawing_.corner();
        return std::min(static_cast<int>(within.y), drawing_.depth - 1) * drawing_.width +
               std::min(static_cast<int>(within.x), drawing_.width - 1);
    }
    Ground at(Vec2 place) const { return drawing_.ground().contains(place) ? tiles_[index(place)] : Ground::blocked; }

    const Drawing& drawing_;
    std::vector<Ground> tiles_;
    float farthest_ = 0;
};

bool is_whole(const Drawing& drawing, int size, const Catalog<PropDef>& props) {
    const int half = size / 2;
    return std::ssize(drawing.flooded) == drawing.width * drawing.depth &&
           std::max({-drawing.west, -drawing.south, drawing.west + drawing.width, drawing.south + drawing.depth}) <=
               half &&
           std::ranges::all_of(drawing.props, [&](const DrawnProp& drawn) {
               return drawn.x + props[drawn.prop].size <= drawing.width &&
                      drawn.y + props[drawn.prop].size <= drawing.depth;
           });
}

} // namespace

void check_drawing(const Checker& checker, const TerrainDef& terrain, const std::string& path, float view_radius,
                   const VigilLevel* level) {
    const Drawing& drawing = *terrain.drawing;
    const std::string key = path + ".tiled";
    checker.require(!terrain.ramparts, path + ".ramparts",
                    "are generated, and cannot cross a drawn map; draw the walls in it");
    if (!is_whole(drawing, terrain.size, checker.content.props))
        return checker.require(false, key, "has tiles or props that do not fit the terrain's size");
    const Survey survey{drawing, checker.content.props};
    const auto require_joined = [&](Vec2 place, std::string_view what) {
        const Vec2 tile = place - drawing.corner();
        checker.require(
            survey.is_joined(place), key,
            fmt::format(
                "has {} at column {}, row {}, which is off the map, under a prop or walled off; clear the way to it",
                what, std::floor(tile.x) + 1, static_cast<float>(drawing.depth) - std::floor(tile.y)));
        return survey.is_joined(place);
    };
    if (!require_joined(drawing.start, "its start")) return;
    for (const Vec2 shrine : drawing.shrines) require_joined(shrine, "a shrine");
    for (const Vec2 barrel : drawing.barrels) require_joined(barrel, "a barrel");
    if (level == nullptr) {
        const float needed = view_radius + 8;
        return checker.require(survey.farthest() >= needed, key,
                               fmt::format("has open ground only {:.0f} m from its start; enemies need {:.0f} m to "
                                           "appear out of view. Enlarge it, or lower view_radius",
                                           survey.farthest(), needed));
    }
    require_joined(level->cauldron, "its cauldron");
    for (const LaneDef& lane : level->lanes) {
        for (std::size_t i = 0; i < lane.waypoints.size(); ++i) {
            const Vec2 from = lane.waypoints[i];
            const Vec2 to = i + 1 < lane.waypoints.size() ? lane.waypoints[i + 1] : Vec2{};
            const int steps = static_cast<int>(2 * distance(from, to)) + 1;
            int step = 0;
            while (step < steps &&
                   require_joined(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)), "a lane"))
                ++step;
        }
    }
}

} // namespace totality
