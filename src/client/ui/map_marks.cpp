#include "client/ui/map_marks.h"

#include "client/palette.h"
#include "client/ui/panels.h"

namespace totality {
namespace {

constexpr Box map_face = Box::about({}, {minimap_width, minimap_width});

struct Marker {
    const Frame& frame;
    const Content& content;
    Vec2 centre;
    std::vector<MapMark> marks;
    const View& view = frame.view;

    Vec2 place(Vec2 point) const {
        return Vec2{point.x - centre.x, centre.y - point.y} * (minimap_width / minimap_span);
    }

    Vec2 pinned(Vec2 point) const {
        constexpr float rim = minimap_width / 2 - 7;
        const Vec2 at = place(point);
        return at / std::max({std::abs(at.x) / rim, std::abs(at.y) / rim, 1.0F});
    }

    void dot(Vec2 point, float size, Color color) {
        if (map_face.grown(-size).contains(place(point)))
            marks.push_back({MapMark::Form::dot, place(point), size, color});
    }

    void spot(Vec2 point, float radius, Color color) {
        marks.push_back({MapMark::Form::spot, pinned(point), radius, color});
    }

    void icon(Vec2 point, Id<ModelDef> model, float size) {
        marks.push_back({.form = MapMark::Form::icon, .at = pinned(point), .size = size, .model = model});
    }

    void rooms() {
        for (const RoomView& room : view.scene.rooms) {
            const RoomDef& def = content.rooms[room.kind];
            const bool has_boss = def.type == RoomType::boss;
            if (!room.done)
                marks.push_back({.form = MapMark::Form::room,
                                 .at = pinned(room.ground.centre()),
                                 .size = 7,
                                 .color = has_boss ? palette::health : palette::ink,
                                 .sign = room.visited || has_boss ? "!" : "?"});
            else if (!def.wares.empty())
                icon(room.ground.centre(), content.rules().emblems.coin, 16);
        }
    }

    void finds(const StageDef& stage) {
        for (const ShrineView& shrine : view.shrines)
            if (shrine.lit && map_face.contains(place(shrine.position))) icon(shrine.position, stage.shrines.model, 17);
        for (const PickupView& pickup : view.pickups) {
            const PickupDef& def = content.pickups[pickup.kind];
            if (def.precious)
                icon(pickup.position, def.model, 16);
            else
                dot(pickup.position, 3, def.color);
        }
    }

    void enemies() {
        constexpr std::size_t most_dots = 300;
        for (std::size_t row = 0; row < view.enemies.size(); row += view.enemies.size() / most_dots + 1)
            dot(view.enemies.position[row], 2, palette::health);
        for (const ChampionView& champion : view.champions)
            spot(champion.position, content.enemies[champion.kind].rank == Rank::boss ? 5 : 3.5F, palette::hostile);
    }

    void goal() {
        const Furniture& furniture = content.rules().furniture;
        for (const Fixture& fixture : view.scene.fixtures) {
            if (fixture.role == Role::stairs) icon(fixture.position, furniture.stairs, 20);
            if (fixture.role == Role::cauldron) icon(fixture.position, furniture.cauldron, 16);
            if (fixture.role == Role::fountain && fixture.lit) icon(fixture.position, furniture.fountain, 18);
            if (fixture.role == Role::waypost && fixture.lit)
                spot(fixture.position, 3.5F + sine(5 * frame.clock), palette::warning);
        }
        if (const auto* vigil = std::get_if<VigilView>(&view.scene.goal)) icon(vigil->ember, furniture.ember, 20);
    }

    void party() {
        for (const PlayerView& player : view.players)
            marks.push_back({.form = MapMark::Form::arrow,
                             .at = pinned(frame.position_of(player)),
                             .size = 5,
                             .color = palette::white,
                             .ahead = {player.facing.x, -player.facing.y}});
    }
};

} // namespace

std::vector<gl::Texel> map_ground(const Chart& chart, const Terrain& terrain, Tile middle) {
    std::vector<gl::Texel> texels(static_cast<std::size_t>(minimap_texels) * minimap_texels);
    for (int y = 0; y < minimap_texels; ++y) {
        for (int x = 0; x < minimap_texels; ++x) {
            const Tile tile = middle + Tile{x - minimap_texels / 2, y - minimap_texels / 2};
            const bool faces_ground =
                std::ranges::any_of(neighbours, [&](Tile step) { return terrain.reachable(tile + step); });
            const Color color = terrain.open(tile) ? rgb(terrain.is_water(tile) ? 0x2E5468 : 0x57523F)
                                : terrain.height(tile) <= hover_height ? rgb(0x2F2B28)
                                                                       : rgb(0xB8AE94);
            const auto byte = [](float share) { return static_cast<std::uint8_t>(share * 255); };
            texels[y * minimap_texels + x] = {byte(color.r), byte(color.g), byte(color.b),
                                              byte(faces_ground ? chart.known_at(tile.centre()) : 0)};
        }
    }
    return texels;
}

std::vector<MapMark> map_marks(const Frame& frame, const Content& content, const StageDef& stage, Vec2 centre) {
    Marker marker{frame, content, centre};
    marker.rooms();
    marker.finds(stage);
    marker.enemies();
    marker.goal();
    marker.party();
    return std::move(marker.marks);
}

} // namespace totality
