#include "game/presentation.h"

#include "client/render/lighting.h"
#include "game/tick_clock.h"

namespace totality {
namespace {

constexpr float shake_metres = 0.22F;
/// Seconds for which a person's own turning of the shoulder camera is left alone.
constexpr float look_priority = 0.8F;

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
    : vfx(content, stage, local_players), cutscenes(content, stage), content_(content), stage_(stage),
      local_players_(local_players), event_sounds_(local_players.primary()) {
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

void Presentation::advance_effects(const View& view, float seconds) {
    if (view.outcome == Outcome::running) vfx.advance(seconds);
}

void Presentation::take_sounds(std::vector<Cue>& cues) {
    for (const Id<SoundDef> sound : vfx.visuals.sounds) cues.push_back({sound});
    vfx.visuals.sounds.clear();
}

void Presentation::steer_camera(const View& view, CameraControl camera_control, const Settings& settings, float aspect,
                                float seconds) {
    const PlayerView& self = local_players_.primary_in(view);
    const bool follows_bosses = settings.follow_bosses && camera_control != CameraControl::title_screen;
    boss_framing_.update(follows_bosses ? nearest_boss(view, self.position, content_) : nullptr, self.position,
                         content_, seconds);
    const bool has_looked = camera_control == CameraControl::human && camera.heading() != last_heading_;
    seconds_since_look_ = has_looked ? 0 : seconds_since_look_ + seconds;

    const bool is_upright = aspect < 1; // the title's menu is then below the scene, and not beside it
    if (camera_control == CameraControl::title_screen)
        camera.look_toward(sun_heading + radians(is_upright ? 0 : 24), radians(is_upright ? -9 : -3), 1);
    else if (camera.kind == CameraKind::overhead)
        camera.look_toward(angle_of(self.facing), radians(-11), 1); // ready for a switch of camera
    else if (camera_control == CameraControl::follows_facing)
        camera.look_toward(boss_framing_.clamp_heading(angle_of(self.facing), aspect), radians(-11),
                           damping_factor(2.5F, seconds));
    const bool may_turn = camera_control != CameraControl::human || !settings.reduce_motion;
    boss_framing_.steer(camera, may_turn && seconds_since_look_ > look_priority, aspect, seconds);
    last_heading_ = camera.heading();
}

void Presentation::update_camera(const View& view, const Terrain& terrain, float alpha, CameraControl camera_control,
                                 const Settings& settings, float aspect, float seconds) {
    const bool title = camera_control == CameraControl::title_screen;
    clock_ += seconds;
    shake_disabled_ = title;
    camera.flat = content_.rules().theme.is_flat();
    camera.kind = title ? CameraKind::shoulder : local_players_.size() > 1 ? CameraKind::overhead : settings.camera;
    if (camera.flat) camera.kind = CameraKind::overhead;
    camera.orthographic = settings.orthographic;
    steer_camera(view, camera_control, settings, aspect, seconds);

    const float aside = camera.flat ? 8 : 3.4F;
    const Vec2 offset = title ? left_of(unit_vector(camera.heading())) * (aspect < 1 ? 1.5F : aside) : Vec2{};
    const Rect party = interpolated_party_bounds(view, local_players_, alpha);
    const Rect framed = camera.kind == CameraKind::overhead ? boss_framing_.framed_bounds(party) : party;
    camera.zoom_to_fit(framed.size(), stage_.span_at(view.now), aspect, seconds);
    camera.follow(framed.centre() + offset, terrain, view.mode.bounds, aspect, seconds);
    if (title) return;

    const float scene_seconds = free_camera ? 0 : std::min(seconds, max_frame_seconds);
    cutscenes.update(view, local_players_.primary(), view.now.seconds() - (1 - alpha) * tick_seconds, scene_seconds,
                     vfx);
    if (view.outcome != Outcome::running) vfx.advance(scene_seconds, cutscenes.staging().key.speed);
    cutscene_pose_ = cutscenes.camera(pose_of(camera.projection(), with_height(party.centre(), 1)),
                                      {camera.flat, settings.reduce_motion});
}

Frame Presentation::frame(const View& view, float alpha, const Settings& settings) const {
    const std::optional<OrbitPose>& pose = free_camera ? free_camera : cutscene_pose_;
    ViewProjection view_projection =
        pose ? projection_of(*pose, camera.projection(), camera.flat) : camera.projection();
    const float shake = shake_disabled_ || settings.reduce_motion || free_camera
                            ? 0
                            : square(vfx.shake) * shake_metres * percent_to_fraction(settings.shake);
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
            local_players_,
            cutscenes.staging(),
            settings.reduce_motion,
            !free_camera};
}

} // namespace totality
