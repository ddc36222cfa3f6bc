#include "workshop/ui/debug_overlays.h"

#include "client/palette.h"
#include "content/rules/inventory.h"
#include "world/collision.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// With more outlines than this, they would only hide one another.
constexpr std::size_t max_outlined = 400;

struct OverlayPainter {
    const UiContext& ui;
    const View& view = ui.view();

    std::optional<Vec2> on_canvas(Vec3 point) const {
        const std::optional<Vec2> screen = ui.frame.projection.project(point);
        return screen && length(*screen) < 4 ? std::optional{to_canvas(*screen, ui.canvas.bounds().high)}
                                             : std::nullopt;
    }

    void line(Vec2 from, Vec2 to, Tint tint, float thickness = 2) const {
        const auto a = on_canvas(with_height(from, 0));
        const auto b = on_canvas(with_height(to, 0));
        if (a && b) ui.canvas.line(*a, *b, tint, thickness);
    }

    void polyline(std::span<const Vec2> points, Color color) const {
        for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], color, 3);
    }

    void outline(const Capsule& shape, Color color) const {
        constexpr int half = 8;
        const Vec2 side = left_of(normalize_or(shape.to - shape.from, Vec2{1, 0})) * shape.radius;
        const auto corner = [&](int i) {
            return (i <= half ? shape.from : shape.to) +
                   rotate(side, unit_vector(pi * static_cast<float>(i <= half ? i : i - 1) / half));
        };
        for (int i = 0; i <= 2 * half + 1; ++i) line(corner(i), corner((i + 1) % (2 * half + 2)), color);
    }

    void sight(const Terrain& terrain) const {
        constexpr int slices = 24;
        for (const SentryView& sentry : view.sentries) {
            const PerceptionDef senses = ui.content.enemies[sentry.kind].senses.value_or(PerceptionDef{});
            const Color color = sentry.alert_state > AlertState::search ? palette::warning : palette::growth;
            Vec2 last = sentry.position;
            for (int i = 0; i <= slices; ++i) {
                const Vec2 ray_direction =
                    rotate(sentry.facing, unit_vector(radians(senses.cone) * (static_cast<float>(i) / slices - 0.5F)));
                const Vec2 edge =
                    sentry.position + ray_direction * clip_ray(terrain, {with_height(sentry.position, 1),
                                                                         with_height(ray_direction, 0), senses.range})
                                                          .length;
                line(std::exchange(last, edge), edge, color);
            }
            line(last, sentry.position, color);
        }
    }

    void states() const {
        const EnemyColumns& enemies = view.enemies;
        for (std::size_t row = 0; row < std::min(enemies.size(), max_outlined); ++row) {
            const EnemyDef& def = ui.content.enemies[enemies.kind[row]];
            const auto sentry = std::ranges::find(view.sentries, enemies.position[row], &SentryView::position);
            const std::string_view state_name =
                enemies.pose[row] != Pose::moving
                    ? name_of(enemies.pose[row])
                    : name_of(sentry != view.sentries.end() ? sentry->alert_state : AlertState::chase);
            if (const auto at = on_canvas(with_height(enemies.position[row], 0)))
                ui.canvas.shadowed_text(
                    Font::large_number, *at + Vec2{0, 16},
                    fmt::format("{} {}", state_name,
                                enemies.status[row] ? ui.content.statuses.id_of(enemies.status[row]) : ""),
                    def.attacks.empty() ? palette::faded : palette::white, Align::centre);
        }
    }

    void shapes() const {
        for (std::size_t row = 0; row < std::min(view.enemies.size(), max_outlined); ++row)
            outline(disc(view.enemies.position[row], ui.content.enemies[view.enemies.kind[row]].radius),
                    palette::white);
        for (const PlayerView& player : view.players) {
            outline(disc(player.position, ui.content.characters[player.character].radius), palette::growth);
            for (const WeaponView& weapon : player.weapons)
                if (std::holds_alternative<motion::Aura>(motion_of(ui.content, weapon.kind, weapon.motion_change)))
                    outline(disc(player.position, weapon.area), palette::magic);
        }
        for (const AllyView& ally : view.allies)
            outline(disc(ally.position, ui.content.allies[ally.kind].radius), palette::growth);
        for (const ProjectileView& shot :
             std::span{view.projectiles}.first(std::min(view.projectiles.size(), max_outlined))) {
            const bool is_beam =
                std::holds_alternative<motion::Beam>(motion_of(ui.content, shot.weapon, shot.motion_change));
            outline({shot.position.xy(), is_beam ? shot.end_point : shot.position.xy(), shot.radius},
                    shot.hostile ? palette::hostile : palette::magic);
        }
        for (const TelegraphView& warning : view.telegraphs) outline(warning.shape, palette::hostile);
        for (const BeamView& beam : view.beams)
            outline({beam.ray.origin.xy(), beam.ray.at(beam.ray.length).xy(), beam.radius}, palette::hostile);
    }

    /// Spawn points are off screen by design, so rejected spawns are drawn on a separate minimap.
    void rejections(const std::deque<RejectedSpawn>& all, const Terrain& terrain) const {
        constexpr std::array colors{palette::experience, palette::hostile, palette::objective, palette::growth};
        Canvas& canvas = ui.canvas;
        const Box minimap = Box::centred_at({canvas.bounds().low.x + 220, 0}, {400, 400});
        const DirectorDef& director = ui.stage.director;
        const float inner = ui.stage.view_radius + director.view_padding;
        const float scale = 190 / (inner + director.ring_width + 2);
        const auto on_minimap = [&](Vec2 point) {
            return minimap.centre() + Vec2{point.x - ui.self().position.x, ui.self().position.y - point.y} * scale;
        };
        canvas.fill(minimap, {palette::ink, 0.85F}, 6);
        for (const Prop& prop : terrain.props)
            if (prop.standing && minimap.contains(on_minimap(prop.centre())))
                canvas.fill(
                    Box::centred_at(on_minimap(prop.centre()), Vec2{scale, scale} * static_cast<float>(prop.size)),
                    {palette::faded, 0.5F});
        for (const float radius : {inner, inner + director.ring_width})
            canvas.ring(minimap.centre(), radius * scale, palette::gold, 1.5F);
        for (const RejectedSpawn& rejection : all)
            if (minimap.contains(on_minimap(rejection.position)))
                canvas.fill(Box::centred_at(on_minimap(rejection.position), {7, 7}),
                            colors[static_cast<std::size_t>(rejection.reason)]);
        for (std::size_t i = 0; i < colors.size(); ++i) {
            const auto reason = static_cast<SpawnRejectReason>(i);
            canvas.text(Font::large_number, minimap.centre() + Vec2{0, 28 * static_cast<float>(i) - 42},
                        fmt::format("{} {}", std::ranges::count(all, reason, &RejectedSpawn::reason), name_of(reason)),
                        colors[i], Align::centre);
        }
    }
};

} // namespace

void draw_overlays(const UiContext& ui, const EditorState& editor, const DebugView& debug) {
    const OverlayPainter painter{ui};
    const Overlays& wanted = editor.overlays;
    const Terrain& terrain = editor.sandbox.session().run().terrain();
    if (wanted.flow) {
        for (const Capsule& step : debug.flow) {
            const Vec2 tip = step.from + normalize_or(step.to - step.from, Vec2{}) * 0.6F;
            const Color color = step.to == ui.self().position ? palette::frost : palette::objective; // a detour
            painter.line(step.from, tip, {color, 0.7F}, 1.5F);
            painter.line(mix(step.from, tip, 0.7F), tip, color, 4);
        }
    }
    if (wanted.paths) {
        for (const std::vector<Vec2>& route : debug.routes) painter.polyline(route, palette::gold);
        for (const std::vector<Vec2>& path : debug.paths) painter.polyline(path, palette::experience);
    }
    if (wanted.sight) painter.sight(terrain);
    if (wanted.shapes) painter.shapes();
    if (wanted.states) painter.states();
    if (wanted.rejections) painter.rejections(editor.sandbox.rejections(), terrain);
}

} // namespace totality
