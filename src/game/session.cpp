#include "game/session.h"

#include "client/input/aim.h"
#include "client/render/daylight.h"

namespace totality {
namespace {

/// After a stall the game slows down; it does not leap ahead.
constexpr float longest_frame = 0.1F;

constexpr float ability_buffer = 0.15F;
constexpr float look_speed = 0.0028F; // radians a pixel
constexpr float shake_metres = 0.22F;

} // namespace

Session::Session(const Content& content, const Setup& setup, std::optional<Skill> skill, Execution execution)
    : run_(content, setup, execution), person_(!skill),
      bots_(skill.value_or(Skill::skilled), setup.characters.size(), content, setup.seed),
      commands_(setup.characters.size()), feedback_(content, run_.stage()) {
    observe();
    camera_.cut_to(view_.players.front().position);
}

void Session::observe() {
    run_.observe(run_.stage().view_radius, view_);
    if (title_) view_.eclipse = 1;
}

void Session::stage_for_title() {
    title_ = open_terrain(2 * run_.terrain().half + 32);
    observe();
}

void Session::step(const Command& own, std::vector<Cue>& cues) {
    if (!person_ || commands_.size() > 1) std::ranges::copy(bots_.decide(run_), commands_.begin());
    if (person_) commands_.front() = own;
    play_tick(cues);
}

void Session::play_tick(std::vector<Cue>& cues) {
    const Events& events = run_.step(commands_);
    observe();
    feedback_.react(events, view_);
    ear_.listen(events, view_, camera_.lens().right.xy(), run_.content(), run_.stage(), cues);
}

Command Session::command_from(const Input& input) {
    const bool shoulder = camera_.kind == CameraKind::shoulder;
    if (shoulder) camera_.look(-input.look.x * look_speed, input.look.y * look_speed);
    crosshair_.screen = shoulder ? Vec2{} : input.pointer;
    const Aim aim = find_aim(camera_.lens().ray_through(crosshair_.screen), camera_.kind, view_.players.front(),
                             view_.enemies, run_.content(), run_.terrain());
    crosshair_.on_enemy = aim.on_enemy;

    fire_owed_ = fire_owed_ || input.fire;
    potion_owed_ = potion_owed_ || input.potion;
    if (input.ability) ability_owed_ = ability_buffer;
    return {.move = input.move, .aim = aim.point, .camera = camera_.kind, .heading = camera_.heading()};
}

void Session::advance(const Input& input, float seconds, std::vector<Cue>& cues) {
    seconds = std::min(seconds, longest_frame);
    Command own = person_ ? command_from(input) : Command{};
    if (feedback_.hit_stop <= 0) owed_ += seconds;
    feedback_.advance(seconds);

    for (; owed_ >= tick_seconds && view_.outcome == Outcome::running && !awaits_choice(); owed_ -= tick_seconds) {
        own.fire = std::exchange(fire_owed_, false) || input.fire;
        own.potion = std::exchange(potion_owed_, false);
        own.ability = ability_owed_ > 0;
        ability_owed_ -= tick_seconds;
        step(own, cues);
    }
    owed_ = std::min(owed_, tick_seconds);
}

void Session::choose(Choice choice, std::vector<Cue>& cues) {
    step({.choice = choice}, cues);
}

void Session::go_on(std::vector<Cue>& cues) {
    std::ranges::fill(commands_, Command{.go_on = true});
    play_tick(cues);
}

void Session::run_ahead(Tick until, const Settings& settings, float aspect) {
    // Only the last moments leave anything to be seen.
    const Tick watched_from = until - ticks(2);
    while (run_.now() < watched_from && run_.outcome() == Outcome::running) run_.step(bots_.decide(run_));
    observe();
    camera_.cut_to(view_.players.front().position);
    std::vector<Cue> unheard;
    while (run_.now() < until && run_.outcome() == Outcome::running) {
        feedback_.advance(tick_seconds);
        step({}, unheard);
        frame_up(settings, aspect, tick_seconds);
    }
    owed_ = tick_seconds;
}

float Session::between() const {
    return view_.outcome == Outcome::running ? owed_ / tick_seconds : 1;
}

void Session::frame_up(const Settings& settings, float aspect, float seconds) {
    const PlayerView& self = view_.players.front();
    clock_ += seconds;
    camera_.kind = title_ ? CameraKind::shoulder : settings.camera;
    camera_.orthographic = settings.orthographic;
    if (title_)
        camera_.look_toward(sun_heading + radians(24), radians(-3), 1);
    else if (view_.outcome == Outcome::victory && !run_.stage().underground)
        camera_.look_toward(sun_heading, 0, approach(2, seconds));
    else if (camera_.kind == CameraKind::overhead)
        camera_.look_toward(angle_of(self.facing), radians(-11), 1); // ready for a switch
    else if (!person_)
        camera_.look_toward(angle_of(self.facing), radians(-11), approach(2.5F, seconds));
    const Vec2 aside = title_ ? left_of(direction(camera_.heading())) * 3.4F : Vec2{}; // clear of the menu
    camera_.follow(self.position - self.step * (1 - between()) + aside, title_ ? *title_ : run_.terrain(),
                   view_.scene.bounds, aspect, seconds);
}

Frame Session::frame(const Settings& settings) const {
    Lens lens = camera_.lens();
    const float shake = settings.shake && !title_ ? square(feedback_.shake) * shake_metres : 0;
    // It swings as it runs down, and not by the clock, so that it stops while play is paused.
    lens.eye += (lens.right * sine(21 * feedback_.shake) + lens.up * sine(16 * feedback_.shake)) * shake;
    return {view_, feedback_, lens, between(), clock_};
}

} // namespace totality
