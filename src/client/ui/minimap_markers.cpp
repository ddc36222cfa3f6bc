#include "client/ui/minimap_markers.h"

#include "client/modes/mode_presenter.h"
#include "client/palette.h"
#include "client/ui/box.h"

namespace totality {
namespace {

constexpr Box minimap_box = Box::centred_at({}, {minimap_width, minimap_width});

struct MapMarkerBuilder {
    const Frame& frame;
    const Content& content;
    Vec2 centre;
    std::vector<MapMarker> markers;
    const View& view = frame.view;

    Vec2 to_minimap(Vec2 point) const {
        return Vec2{point.x - centre.x, centre.y - point.y} * (minimap_width / minimap_span);
    }

    Vec2 clamped_to_edge(Vec2 point) const {
        constexpr float rim = minimap_width / 2 - 7;
        const Vec2 at = to_minimap(point);
        return at / std::max({std::abs(at.x) / rim, std::abs(at.y) / rim, 1.0F});
    }

    void dot(Vec2 point, float size, Color color) {
        if (minimap_box.grown(-size).contains(to_minimap(point)))
            markers.push_back({MapMarker::Kind::dot, to_minimap(point), size, color});
    }

    void spot(Vec2 point, float radius, Color color) {
        markers.push_back({MapMarker::Kind::spot, clamped_to_edge(point), radius, color});
    }

    void icon(Vec2 point, Id<ModelDef> model, float size) {
        markers.push_back({.kind = MapMarker::Kind::icon, .at = clamped_to_edge(point), .size = size, .model = model});
    }

    void rooms() {
        for (const RoomView& room : view.mode.rooms) {
            const RoomDef& def = content.rooms[room.kind];
            const bool has_boss = def.type == RoomType::boss;
            if (!room.cleared)
                markers.push_back({.kind = MapMarker::Kind::room,
                                   .at = clamped_to_edge(room.bounds.centre()),
                                   .size = 7,
                                   .color = has_boss ? content.rules().theme.health : content.rules().theme.background,
                                   .symbol = room.visited || has_boss ? "!" : "?"});
            else if (!def.shop_items.empty())
                icon(room.bounds.centre(), content.rules().ui_icons.coin, 16);
        }
    }

    void pickups_and_shrines(const StageDef& stage) {
        for (const ShrineView& shrine : view.shrines)
            if (shrine.lit && minimap_box.contains(to_minimap(shrine.position)))
                icon(shrine.position, stage.shrines.model, 17);
        for (const PickupView& pickup : view.pickups) {
            const PickupDef& def = content.pickups[pickup.kind];
            if (def.precious)
                icon(pickup.position, def.model, 16);
            else
                dot(pickup.position, 3, def.color);
        }
    }

    void enemies() {
        constexpr std::size_t max_dots = 300;
        for (std::size_t row = 0; row < view.enemies.size(); row += view.enemies.size() / max_dots + 1)
            dot(view.enemies.position[row], 2, content.rules().theme.health);
        for (const EliteView& elite : view.elites)
            spot(elite.position, content.enemies[elite.kind].rank == EnemyRank::boss ? 5 : 3.5F, palette::hostile);
    }

    void mode_objects(const StageDef& stage) {
        const InteractableModels& interactable_models = content.rules().interactable_models;
        for (const Interactable& interactable : view.mode.interactables) {
            if (interactable.kind == InteractableKind::stairs)
                icon(interactable.position, interactable_models.stairs, 20);
            if (interactable.kind == InteractableKind::cauldron)
                icon(interactable.position, interactable_models.cauldron, 16);
            if (interactable.kind == InteractableKind::fountain && interactable.lit)
                icon(interactable.position, interactable_models.fountain, 18);
            if (interactable.kind == InteractableKind::lane_marker && interactable.lit)
                spot(interactable.position, 3.5F + sine(5 * frame.clock), content.rules().theme.warning);
        }
        if (const std::optional<MinimapIcon> objective = mode_presenter(stage).minimap_icon(view, content))
            icon(objective->position, objective->model, 20);
    }

    void party() {
        for (const PlayerView& player : view.players)
            markers.push_back({.kind = MapMarker::Kind::arrow,
                               .at = clamped_to_edge(frame.position_of(player)),
                               .size = 5,
                               .color = palette::white,
                               .facing = {player.facing.x, -player.facing.y}});
    }
};

} // namespace

std::vector<gl::Texel> minimap_ground(const ExploredMap& explored, const Terrain& terrain, Tile middle) {
    std::vector<gl::Texel> texels(static_cast<std::size_t>(minimap_texels) * minimap_texels);
    for (int y = 0; y < minimap_texels; ++y) {
        for (int x = 0; x < minimap_texels; ++x) {
            const Tile tile = middle + Tile{x - minimap_texels / 2, y - minimap_texels / 2};
            const bool faces_ground =
                std::ranges::any_of(neighbours, [&](Tile step) { return terrain.reachable(tile + step); });
            const Color color = terrain.open(tile) ? rgb(terrain.is_water(tile) ? 0x2E5468 : 0x57523F)
                                : terrain.height(tile) <= hover_height ? rgb(0x2F2B28)
                                                                       : rgb(0xB8AE94);
            const auto byte = [](float fraction) { return static_cast<std::uint8_t>(fraction * 255); };
            texels[y * minimap_texels + x] = {byte(color.r), byte(color.g), byte(color.b),
                                              byte(faces_ground ? explored.explored_at(tile.centre()) : 0)};
        }
    }
    return texels;
}

std::vector<MapMarker> minimap_markers(const Frame& frame, const Content& content, const StageDef& stage, Vec2 centre) {
    MapMarkerBuilder builder{frame, content, centre};
    builder.rooms();
    builder.pickups_and_shrines(stage);
    builder.enemies();
    builder.mode_objects(stage);
    builder.party();
    return std::move(builder.markers);
}

} // namespace totality
