#include "game/presentation.h"

#include "client/render/lighting.h"

namespace totality {
namespace {

constexpr float shake_metres = 0.22F;

/// The bounding box of the living local players, or of all of them if none is alive.
Rect interpolated_party_bounds(const View& view, const LocalPlayers& local_players, float alpha) {
    const bool any_alive =
        std::ranges::any_of(local_players.seats(), [&](PlayerId seat) { return view.players[seat.index].health > 0; });
    std::optional<Rect> bounds;
    for (const PlayerId seat : local_players.seats()) {
        const PlayerView& player = view.players[seat.index];
        if (any_alive && player.health <= 0) continue;
        const Vec2 at = player.position - player.step * (1 - alpha);
        const auto [low, high] = bounds.value_or(Rect{at, at});
        bounds = {{std::min(low.x, at.x), std::min(low.y, at.y)}, {std::max(high.x, at.x), std::max(high.y, at.y)}};
    }
    return bounds.value_or(Rect{});
}

} // namespace

Presentation::Presentation(const Content& content, const StageDef& stage, const LocalPlayers& local_players)
    : vfx(content, stage, local_players), content_(content), stage_(stage), local_players_(local_players),
      event_sounds_(local_players.primary()) {
    camera.follow_rate = content.rules().controls.camera_follow;
}

void Presentation::set_local_players(const LocalPlayers& local_players) {
    local_players_ = local_players;
    vfx.set_local_players(local_players);
    event_sounds_ = EventSounds{local_players.primary()};
}

void Presentation::handle_events(const Events& events, const View& view, std::vector<Cue>& cues) {
    vfx.handle_events(events, view);
    event_sounds_.collect_cues(events, view, camera.projection().right.xy(), content_, stage_, cues);
}

void Presentation::update_camera(const View& view, const Terrain& terrain, float alpha, CameraControl camera_control,
                                 const Settings& settings, float aspect, float seconds) {
    const PlayerView& self = local_players_.primary_in(view);
    const bool title = camera_control == CameraControl::title_screen;
    clock_ += seconds;
    shake_disabled_ = title;
    camera.flat = content_.rules().theme.is_flat();
    camera.kind = title ? CameraKind::shoulder : local_players_.size() > 1 ? CameraKind::overhead : settings.camera;
    if (camera.flat) camera.kind = CameraKind::overhead;
    camera.orthographic = settings.orthographic;
    const bool is_upright = aspect < 1; // the title's menu is then below the scene, and not beside it
    if (title)
        camera.look_toward(sun_heading + radians(is_upright ? 0 : 24), radians(is_upright ? -9 : -3), 1);
    else if (view.outcome == Outcome::victory && !stage_.underground && content_.rules().theme.has_eclipse())
        camera.look_toward(sun_heading, 0, damping_factor(2, seconds));
    else if (camera.kind == CameraKind::overhead)
        camera.look_toward(angle_of(self.facing), radians(-11), 1); // ready for a switch of camera
    else if (camera_control == CameraControl::follows_facing)
        camera.look_toward(angle_of(self.facing), radians(-11), damping_factor(2.5F, seconds));

    const float aside = camera.flat ? 8 : 3.4F;
    const Vec2 offset = title ? left_of(unit_vector(camera.heading())) * (is_upright ? 1.5F : aside) : Vec2{};
    const Rect party = interpolated_party_bounds(view, local_players_, alpha);
    camera.zoom_to_fit(party.size(), stage_.span_at(view.now), aspect, seconds);
    camera.follow(party.centre() + offset, terrain, view.mode.bounds, aspect, seconds);
}

Frame Presentation::frame(const View& view, float alpha, const Settings& settings) const {
    ViewProjection view_projection = camera.projection();
    const float shake = shake_disabled_ ? 0 : square(vfx.shake) * shake_metres * percent_to_fraction(settings.shake);
    // The phase comes from the decaying shake and not from the clock, so that shaking stops while the game is paused.
    view_projection.eye +=
        (view_projection.right * sine(21 * vfx.shake) + view_projection.up * sine(16 * vfx.shake)) * shake;
    return {view,
            vfx,
            view_projection,
            alpha,
            clock_,
            percent_to_fraction(settings.effect_opacity),
            settings.flashes,
            settings.color_blind,
            local_players_};
}

} // namespace totality
