#include "game/bench_framing.h"

#include "bot/party.h"
#include "client/ui/hud_areas.h"
#include "game/presentation.h"

namespace totality {
namespace {

/// A run that has not ended by then is stuck.
constexpr Tick max_run_length{45 * 60 * ticks_per_second};

struct Fight {
    Id<EnemyDef> boss;
    std::int64_t ticks = 0;
    std::array<std::int64_t, 2> framed{}; ///< by camera
};

bool is_framed(const EliteView& boss, const Content& content, const ViewProjection& projection,
               const CanvasShape& shape) {
    return std::ranges::all_of(std::array{0.0F, 0.5F, 0.9F}, [&](float fraction) {
        const std::optional<Vec2> screen =
            projection.project(with_height(boss.position, fraction * content.enemies[boss.kind].height));
        if (!screen) return false;
        const Vec2 at = to_canvas(*screen, shape.extent);
        return shape.bounds().contains(at) &&
               (fraction == 0 ||
                std::ranges::none_of(hud_areas(shape), [&](const Box& area) { return area.contains(at); }));
    });
}

} // namespace

Value bench_framing(const Content& content, const LaunchOptions& launch, Size window) {
    const RunConfig& config = launch.run_config;
    Run run{content, config, launch.execution};
    BotParty bots{new_bot_party_state(launch.bot, config.characters.size(), config.seed), content};
    const LocalPlayers seats = LocalPlayers::all(config.characters.size());
    std::array cameras{Presentation{content, run.stage(), seats}, Presentation{content, run.stage(), seats}};
    const CanvasShape shape = canvas_shape(window, false);
    std::vector<Fight> fights;
    View view;
    while (run.outcome() == Outcome::running && run.now() < max_run_length) {
        run.step(bots.decide(run));
        run.observe(run.stage().sight_at(run.now()), view);
        const EliteView* boss = nearest_boss(view, view.players.front().position, content);
        if (boss != nullptr && (fights.empty() || fights.back().boss != boss->kind)) fights.push_back({boss->kind});
        if (boss != nullptr) ++fights.back().ticks;
        for (const CameraKind kind : {CameraKind::overhead, CameraKind::shoulder}) {
            const auto index = static_cast<std::size_t>(kind);
            const Settings settings{.camera = kind, .orthographic = launch.settings.orthographic};
            cameras[index].update_camera(view, run.terrain(), 1, CameraControl::follows_facing, settings,
                                         window.aspect(), tick_seconds);
            if (boss != nullptr && is_framed(*boss, content, cameras[index].frame(view, 1, settings).projection, shape))
                ++fights.back().framed[index];
        }
    }
    Value::List rows;
    for (const auto& [boss, length, framed] : fights)
        rows.push_back({Value::Table{{"boss", {content.enemies.id_of(boss)}},
                                     {"seconds", {static_cast<double>(length) / ticks_per_second}},
                                     {"overhead", {static_cast<double>(framed[0]) / static_cast<double>(length)}},
                                     {"shoulder", {static_cast<double>(framed[1]) / static_cast<double>(length)}}}});
    return {Value::Table{{"fights", {rows}}}};
}

} // namespace totality
