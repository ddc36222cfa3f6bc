#include "game/vantage.h"

#include "client/render/daylight.h"

namespace totality {
namespace {

constexpr float shake_metres = 0.22F;

} // namespace

Vantage::Vantage(const Content& content, const StageDef& stage, Vec2 subject)
    : feedback(content, stage), content_(content), stage_(stage) {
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
    camera.kind = title ? CameraKind::shoulder : settings.camera;
    camera.orthographic = settings.orthographic;
    if (title)
        camera.look_toward(sun_heading + radians(24), radians(-3), 1);
    else if (view.outcome == Outcome::victory && !stage_.underground)
        camera.look_toward(sun_heading, 0, approach(2, seconds));
    else if (camera.kind == CameraKind::overhead)
        camera.look_toward(angle_of(self.facing), radians(-11), 1); // ready for a switch
    else if (gaze == Gaze::follows_facing)
        camera.look_toward(angle_of(self.facing), radians(-11), approach(2.5F, seconds));

    const Vec2 aside = title ? left_of(direction(camera.heading())) * 3.4F : Vec2{}; // clear of the menu
    camera.follow(self.position - self.step * (1 - between) + aside, terrain, view.scene.bounds, aspect, seconds);
}

Frame Vantage::frame(const View& view, float between, bool shakes) const {
    Lens lens = camera.lens();
    const float shake = shakes ? square(feedback.shake) * shake_metres : 0;
    // It swings as it runs down, and not by the clock, so that it stops while play is paused.
    lens.eye += (lens.right * sine(21 * feedback.shake) + lens.up * sine(16 * feedback.shake)) * shake;
    return {view, feedback, lens, between, clock_};
}

} // namespace totality
