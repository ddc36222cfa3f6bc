#include "workshop/ui/overlays.h"

#include "client/palette.h"
#include "world/collide.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// With more outlines than this, they would only hide one another.
constexpr std::size_t most_outlined = 400;

struct Chalk {
    const Page& page;
    const View& view = page.view();

    std::optional<Vec2> on_canvas(Vec3 point) const {
        const std::optional<Vec2> screen = page.frame.lens.project(point);
        return screen && length(*screen) < 4 ? std::optional{to_canvas(*screen, page.canvas.whole().high)}
                                             : std::nullopt;
    }

    void line(Vec2 from, Vec2 to, Tint tint, float thickness = 2) const {
        const auto a = on_canvas(lift(from, 0));
        const auto b = on_canvas(lift(to, 0));
        if (a && b) page.canvas.line(*a, *b, tint, thickness);
    }

    void trail(std::span<const Vec2> points, Color color) const {
        for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], color, 3);
    }

    void outline(const Capsule& shape, Color color) const {
        constexpr int half = 8;
        const Vec2 side = left_of(unit_or(shape.to - shape.from, Vec2{1, 0})) * shape.radius;
        const auto corner = [&](int i) {
            return (i <= half ? shape.from : shape.to) +
                   rotate(side, direction(pi * static_cast<float>(i <= half ? i : i - 1) / half));
        };
        for (int i = 0; i <= 2 * half + 1; ++i) line(corner(i), corner((i + 1) % (2 * half + 2)), color);
    }

    void sight(const Terrain& terrain) const {
        constexpr int slices = 24;
        for (const WatcherView& watcher : view.watchers) {
            const SensesDef senses = page.content.enemies[watcher.kind].senses.value_or(SensesDef{});
            const Color color = watcher.wit > Wit::search ? palette::warning : palette::growth;
            Vec2 last = watcher.position;
            for (int i = 0; i <= slices; ++i) {
                const Vec2 way =
                    rotate(watcher.facing, direction(radians(senses.cone) * (static_cast<float>(i) / slices - 0.5F)));
                const Vec2 edge =
                    watcher.position +
                    way * clipped(terrain, {lift(watcher.position, 1), lift(way, 0), senses.range}).length;
                line(std::exchange(last, edge), edge, color);
            }
            line(last, watcher.position, color);
        }
    }

    void states() const {
        const EnemyColumns& enemies = view.enemies;
        for (std::size_t row = 0; row < std::min(enemies.size(), most_outlined); ++row) {
            const EnemyDef& def = page.content.enemies[enemies.kind[row]];
            const auto watcher = std::ranges::find(view.watchers, enemies.position[row], &WatcherView::position);
            const std::string_view doing = enemies.pose[row] != Pose::moving
                                               ? name_of(enemies.pose[row])
                                               : name_of(watcher != view.watchers.end() ? watcher->wit : Wit::chase);
            if (const auto at = on_canvas(lift(enemies.position[row], 0)))
                page.canvas.shadowed_text(
                    Font::large_figure, *at + Vec2{0, 16},
                    fmt::format("{} {}", doing,
                                enemies.status[row] ? page.content.statuses.id_of(enemies.status[row]) : ""),
                    def.attacks.empty() ? palette::faded : palette::white, Align::centre);
        }
    }

    void shapes() const {
        for (std::size_t row = 0; row < std::min(view.enemies.size(), most_outlined); ++row)
            outline(disc(view.enemies.position[row], page.content.enemies[view.enemies.kind[row]].radius),
                    palette::white);
        for (const PlayerView& player : view.players) {
            outline(disc(player.position, page.content.characters[player.character].radius), palette::growth);
            for (const WeaponView& weapon : player.weapons)
                if (std::holds_alternative<motion::Aura>(page.content.weapons[weapon.kind].motion))
                    outline(disc(player.position, weapon.area), palette::magic);
        }
        for (const ProjectileView& shot :
             std::span{view.projectiles}.first(std::min(view.projectiles.size(), most_outlined))) {
            const bool is_beam = std::holds_alternative<motion::Beam>(page.content.weapons[shot.weapon].motion);
            outline({shot.position.xy(), is_beam ? shot.goal : shot.position.xy(), shot.radius},
                    shot.hostile ? palette::hostile : palette::magic);
        }
        for (const WarningView& warning : view.warnings) outline(warning.shape, palette::hostile);
        for (const BeamView& beam : view.beams)
            outline({beam.ray.origin.xy(), beam.ray.at(beam.ray.length).xy(), beam.radius}, palette::hostile);
    }

    /// Spawn points are off screen by design, so rejected spawns are drawn on a separate minimap.
    void rejections(const std::deque<Rejection>& all, const Terrain& terrain) const {
        constexpr std::array colors{palette::experience, palette::hostile, palette::ember, palette::growth};
        Canvas& canvas = page.canvas;
        const Box plan = Box::about({canvas.whole().low.x + 220, 0}, {400, 400});
        const DirectorDef& director = page.stage.director;
        const float inner = page.stage.view_radius + director.view_padding;
        const float scale = 190 / (inner + director.ring_width + 2);
        const auto on_plan = [&](Vec2 point) {
            return plan.centre() + Vec2{point.x - page.self().position.x, page.self().position.y - point.y} * scale;
        };
        canvas.fill(plan, {palette::ink, 0.85F}, 6);
        for (const Prop& prop : terrain.props)
            if (prop.standing && plan.contains(on_plan(prop.centre())))
                canvas.fill(Box::about(on_plan(prop.centre()), Vec2{scale, scale} * static_cast<float>(prop.size)),
                            {palette::faded, 0.5F});
        for (const float radius : {inner, inner + director.ring_width})
            canvas.ring(plan.centre(), radius * scale, palette::gold, 1.5F);
        for (const Rejection& rejection : all)
            if (plan.contains(on_plan(rejection.at)))
                canvas.fill(Box::about(on_plan(rejection.at), {7, 7}), colors[static_cast<std::size_t>(rejection.why)]);
        for (std::size_t i = 0; i < colors.size(); ++i) {
            const auto why = static_cast<Objection>(i);
            canvas.text(Font::large_figure, plan.centre() + Vec2{0, 28 * static_cast<float>(i) - 42},
                        fmt::format("{} {}", std::ranges::count(all, why, &Rejection::why), name_of(why)), colors[i],
                        Align::centre);
        }
    }
};

} // namespace

void draw_overlays(const Page& page, const Desk& desk, const DebugView& debug) {
    const Chalk chalk{page};
    const Overlays& wanted = desk.overlays;
    const Terrain& terrain = desk.sandbox.session().run().terrain();
    if (wanted.flow) {
        for (const Capsule& step : debug.flow) {
            const Vec2 tip = step.from + unit_or(step.to - step.from, Vec2{}) * 0.6F;
            const Color color = step.to == page.self().position ? palette::frost : palette::ember; // a detour
            chalk.line(step.from, tip, {color, 0.7F}, 1.5F);
            chalk.line(mix(step.from, tip, 0.7F), tip, color, 4);
        }
    }
    if (wanted.paths) {
        for (const std::vector<Vec2>& route : debug.routes) chalk.trail(route, palette::gold);
        for (const std::vector<Vec2>& path : debug.paths) chalk.trail(path, palette::experience);
    }
    if (wanted.sight) chalk.sight(terrain);
    if (wanted.shapes) chalk.shapes();
    if (wanted.states) chalk.states();
    if (wanted.rejections) chalk.rejections(desk.sandbox.rejections(), terrain);
}

} // namespace totality
