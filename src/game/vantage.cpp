#include "game/vantage.h"

#include "client/render/daylight.h"

namespace totality {
namespace {

constexpr float shake_metres = 0.22F;

/// The bounding box of the living players, or of all players if none is alive.
Rect ground_of(std::span<const PlayerView> party, float between) {
    const bool any_lives = std::ranges::any_of(party, [](const PlayerView& player) { return player.health > 0; });
    std::optional<Rect> ground;
    for (const PlayerView& player : party) {
        if (any_lives && player.health <= 0) continue;
        const Vec2 at = player.position - player.step * (1 - between);
        const auto [low, high] = ground.value_or(Rect{at, at});
        ground = {{std::min(low.x, at.x), std::min(low.y, at.y)}, {std::max(high.x, at.x), std::max(high.y, at.y)}};
    }
    return ground.value_or(Rect{});
}

} // namespace

Vantage::Vantage(const Content& content, const StageDef& stage, Vec2 subject)
    : feedback(content, stage), content_(content), stage_(stage) {
    camera.follow_rate = content.rules().controls.camera_follow;
    camera.cut_to(subject);
}

void Vantage::witness(const Events& events, const View& view, std::vector<Cue>& cues) {
    feedback.react(events, view);
    ear_.listen(events, view, camera.lens().right.xy(), content_, stage_, cues);
}

void Vantage::frame_up(const View& view, const Terrain& terrain, float between, Gaze gaze, const Settings& settings,
                       float aspect, float seconds) {
    const PlayerView& self = view.players.front();
    const bool title = gaze == Gaze::on_the_sun;
    clock_ += seconds;
    is_steady_ = title;
    camera.kind = title ? CameraKind::shoulder : view.players.size() > 1 ? CameraKind::overhead : settings.camera;
    camera.orthographic = settings.orthographic;
    if (title)
        camera.look_toward(sun_heading + radians(24), radians(-3), 1);
    else if (view.outcome == Outcome::victory && !stage_.underground)
        camera.look_toward(sun_heading, 0, approach(2, seconds));
    else if (camera.kind == CameraKind::overhead)
        camera.look_toward(angle_of(self.facing), radians(-11), 1); // ready for a switch of camera
    else if (gaze == Gaze::follows_facing)
        camera.look_toward(angle_of(self.facing), radians(-11), approach(2.5F, seconds));

    const Vec2 aside = title ? left_of(direction(camera.heading())) * 3.4F : Vec2{}; // clear of the menu
    const Rect party = ground_of(view.players, between);
    camera.hold(party.size(), stage_.span_at(view.now), aspect, seconds);
    camera.follow(party.centre() + aside, terrain, view.scene.bounds, aspect, seconds);
}

Frame Vantage::frame(const View& view, float between, const Settings& settings) const {
    Lens lens = camera.lens();
    const float shake = is_steady_ ? 0 : square(feedback.shake) * shake_metres * share_of(settings.shake);
    // The phase comes from the decaying shake and not from the clock, so that shaking stops while the game is paused.
    lens.eye += (lens.right * sine(21 * feedback.shake) + lens.up * sine(16 * feedback.shake)) * shake;
    return {view,
            feedback,
            lens,
            between,
            clock_,
            share_of(settings.effect_opacity),
            settings.flashes,
            settings.color_blind};
}

} // namespace totality
