#include "client/ui/minimap.h"

#include "client/palette.h"

namespace totality {
namespace {

/// Metres across. The picture has a texel for each, and one more round its rim.
constexpr int span = 88;
constexpr int texels_across = span + 2;
constexpr float map_width = 168;
constexpr float scale = map_width / span;

struct Marker {
    const Page& page;
    Box box;
    Vec2 centre;

    Vec2 place(Vec2 point) const { return box.centre() + Vec2{point.x - centre.x, centre.y - point.y} * scale; }

    /// What matters is kept to the rim when it lies beyond it.
    Vec2 pinned(Vec2 point) const {
        const Vec2 offset = place(point) - box.centre();
        return box.centre() + offset / std::max({std::abs(offset.x) / (map_width / 2 - 7),
                                                 std::abs(offset.y) / (map_width / 2 - 7), 1.0F});
    }

    void dot(Vec2 point, float size, Tint tint) const {
        if (box.grown(-size).contains(place(point))) page.canvas.fill(Box::about(place(point), {size, size}), tint);
    }

    void spot(Vec2 point, float radius, Color color) const {
        page.canvas.disc(pinned(point), radius + 1.2F, palette::ink);
        page.canvas.disc(pinned(point), radius, color);
    }

    void icon(Vec2 point, Id<ModelDef> model, float size) const {
        page.canvas.icon(page.icons.of(model), Box::about(pinned(point), {size, size}));
    }
};

void mark_rooms(const Marker& marker) {
    const Page& page = marker.page;
    for (const RoomView& room : page.view().scene.rooms) {
        const RoomDef& def = page.content.rooms[room.kind];
        const Vec2 at = marker.pinned(room.ground.centre());
        if (!room.done) {
            page.canvas.disc(at, 7, def.type == RoomType::boss ? palette::health : palette::ink);
            page.canvas.text(Font::small, at, room.visited || def.type == RoomType::boss ? "!" : "?",
                             palette::parchment, Align::centre);
        } else if (!def.wares.empty()) {
            marker.icon(room.ground.centre(), page.content.rules().emblems.coin, 16);
        }
    }
}

void mark_finds(const Marker& marker) {
    const Page& page = marker.page;
    const View& view = page.view();
    for (const ShrineView& shrine : view.shrines)
        if (shrine.lit && marker.box.contains(marker.place(shrine.position)))
            marker.icon(shrine.position, page.stage.shrines.model, 17);
    for (const PickupView& pickup : view.pickups) {
        const PickupDef& def = page.content.pickups[pickup.kind];
        if (def.precious)
            marker.icon(pickup.position, def.model, 16);
        else
            marker.dot(pickup.position, 3, def.color);
    }
}

void mark_goal(const Marker& marker) {
    const Furniture& furniture = marker.page.content.rules().furniture;
    const Scene& scene = marker.page.view().scene;
    for (const Fixture& fixture : scene.fixtures) {
        if (fixture.role == Role::stairs) marker.icon(fixture.position, furniture.stairs, 20);
        if (fixture.role == Role::cauldron) marker.icon(fixture.position, furniture.cauldron, 16);
        if (fixture.role == Role::fountain && fixture.lit) marker.icon(fixture.position, furniture.fountain, 18);
        if (fixture.role == Role::waypost && fixture.lit)
            marker.spot(fixture.position, 3.5F + sine(5 * marker.page.frame.clock), palette::warning);
    }
    if (const auto* vigil = std::get_if<VigilView>(&scene.goal)) marker.icon(vigil->ember, furniture.ember, 20);
}

} // namespace

Minimap::Minimap()
    : ground_({texels_across, texels_across}, gl::Sampling::smooth),
      texels_(static_cast<std::size_t>(texels_across) * texels_across) {}

void Minimap::paint_ground(const Chart& chart, const Terrain& terrain, Tile middle) {
    for (int y = 0; y < texels_across; ++y) {
        for (int x = 0; x < texels_across; ++x) {
            const Tile tile = middle + Tile{x - texels_across / 2, y - texels_across / 2};
            const bool faces_ground =
                std::ranges::any_of(neighbours, [&](Tile step) { return terrain.reachable(tile + step); });
            const Color color = terrain.open(tile) ? rgb(terrain.is_water(tile) ? 0x2E5468 : 0x57523F)
                                : terrain.height(tile) <= hover_height ? rgb(0x2F2B28)
                                                                       : rgb(0xB8AE94);
            const auto byte = [](float share) { return static_cast<std::uint8_t>(share * 255); };
            texels_[y * texels_across + x] = {byte(color.r), byte(color.g), byte(color.b),
                                              byte(faces_ground ? chart.known_at(tile.centre()) : 0)};
        }
    }
    ground_.fill(texels_);
}

void Minimap::draw(const Page& page, const Terrain& terrain) {
    Canvas& canvas = page.canvas;
    const View& view = page.view();
    const Vec2 centre = page.frame.position_of(page.self());
    const Box box{canvas.whole().high - Vec2{map_width + 18, map_width + 18}, canvas.whole().high - Vec2{18, 18}};
    if (const Painted wanted{tile_at(centre), view.chart.revision, terrain.revision};
        std::exchange(painted_, wanted) != wanted)
        paint_ground(view.chart, terrain, wanted.middle);

    const Vec2 low = (centre - tile_at(centre).offset() + Vec2{1, 1}) / texels_across;
    const float shown = static_cast<float>(span) / texels_across;
    canvas.fill(box.grown(3), {palette::ink, 0.82F}, 5);
    canvas.icon({ground_.name(), low + Vec2{0, shown}, low + Vec2{shown, 0}}, box);
    canvas.outline(box.grown(3), {palette::gold, 0.6F}, 1, 5);

    const Marker marker{page, box, centre};
    mark_rooms(marker);
    mark_finds(marker);
    constexpr std::size_t most_dots = 300;
    for (std::size_t row = 0; row < view.enemies.size(); row += view.enemies.size() / most_dots + 1)
        marker.dot(view.enemies.position[row], 2, palette::health);
    for (const ChampionView& champion : view.champions)
        marker.spot(champion.position, page.content.enemies[champion.kind].rank == Rank::boss ? 5 : 3.5F,
                    palette::hostile);
    mark_goal(marker);
    for (const PlayerView& player : view.players) {
        const Vec2 at = marker.pinned(page.frame.position_of(player));
        const Vec2 ahead{player.facing.x, -player.facing.y};
        for (const auto& [size, color] : {std::pair{7.5F, palette::ink}, std::pair{5.0F, palette::white}})
            canvas.triangle(at + ahead * size, at + (left_of(ahead) - ahead) * (0.65F * size),
                            at - (left_of(ahead) + ahead) * (0.65F * size), color);
    }
}

} // namespace totality
