#include "client/input/pilot.h"

#include "world/collide.h"

namespace totality {
namespace {

constexpr float mouse_look = 0.0028F; // radians per pixel
constexpr float stick_look = 3;       // radians per second
constexpr float stick_reach = 7;

Vec3 point_along(Vec2 way, const PlayerView& self, const Content& content) {
    return lift(self.position + way * stick_reach, content.characters[self.character].muzzle_height);
}

Vec2 walk_of(const Input& input, const ControlRules& rules) {
    return input.device == Device::touch && length(input.move) <= rules.thumb_dead_zone ? Vec2{} : input.move;
}

bool stick_aims(const Input& input, const ControlRules& rules) {
    return length_squared(input.stick) > rules.stick_takes_aim;
}

/// Returns the nearest enemy in line of sight and in the primary weapon's range. Elites and bosses count as nearer than
/// they are.
std::optional<Vec3> nearest_mark(const PlayerView& self, const Cockpit& cockpit) {
    const EnemyColumns& enemies = cockpit.view.enemies;
    const float height = cockpit.content.characters[self.character].muzzle_height;
    std::optional<Vec3> best;
    float least = std::numeric_limits<float>::max();
    for (std::size_t row = 0; row < enemies.size(); ++row) {
        const EnemyDef& def = cockpit.content.enemies[enemies.kind[row]];
        const float apart = distance(self.position, enemies.position[row]) - def.radius;
        const float seeming = def.rank == Rank::common ? apart : apart / 4;
        const Vec3 mark = lift(enemies.position[row], std::min(height, 0.8F * def.height));
        if (apart > self.weapons.front().reach || seeming >= least ||
            !in_sight(cockpit.terrain, lift(self.position, height), mark))
            continue;
        least = seeming;
        best = mark;
    }
    return best;
}

} // namespace

void Pilot::aim_by_hand(const Input& input, const Cockpit& cockpit, float seconds) {
    Camera& camera = cockpit.camera;
    const ControlRules& rules = cockpit.content.rules().controls;
    const PlayerView& self = cockpit.view.players[seat_.index];
    const bool shoulder = camera.kind == CameraKind::shoulder;
    if (shoulder) {
        const Vec2 turn = (input.look * mouse_look + input.stick * (length(input.stick) * stick_look * seconds)) *
                          share_of(cockpit.settings.look_speed);
        camera.look(-turn.x, cockpit.settings.invert_look ? -turn.y : turn.y);
    }
    const bool has_one_stick = input.device == Device::touch && cockpit.settings.touch == TouchScheme::one_stick;
    if (stick_aims(input, rules))
        stick_way_ = unit_or(input.stick, Vec2{0, 1});
    else if (input.look != Vec2{})
        stick_way_.reset();
    else if (has_one_stick || (input.device != Device::keys && !stick_way_))
        stick_way_ = unit_or(walk_of(input, rules), self.facing);

    if (stick_way_ && !shoulder) {
        crosshair_ = {camera.lens().project(point_along(*stick_way_, self, cockpit.content)).value_or(Vec2{})};
        return;
    }
    pointer_ = shoulder
                   ? Vec2{}
                   : mix(pointer_.value_or(input.pointer), input.pointer, approach(rules.mouse_smoothing, seconds));
    const Aim aim = find_aim(camera.lens().ray_through(*pointer_), camera.kind, self, cockpit.view.enemies,
                             cockpit.content, cockpit.terrain);
    held_.aim = aim.point;
    crosshair_ = {shoulder ? Vec2{} : input.pointer, aim.on_enemy};
}

void Pilot::take(const Input& input, const Cockpit& cockpit, float seconds) {
    const Settings& settings = cockpit.settings;
    const ControlRules& rules = cockpit.content.rules().controls;
    aim_by_hand(input, cockpit, seconds);
    // When no finger or button is free for the primary weapon, it aims or fires automatically.
    const bool is_touch = input.device == Device::touch;
    const bool points_the_way =
        is_touch ? settings.touch == TouchScheme::tap_to_move : input.device == Device::keys && settings.click_to_move;
    aims_itself_ = (settings.auto_aim || points_the_way) && !stick_aims(input, rules);
    fires_itself_ = settings.auto_fire || points_the_way || (is_touch && settings.touch == TouchScheme::one_stick);

    held_.move = walk_of(input, rules);
    held_.fire = input.fire || (is_touch && stick_aims(input, rules));
    held_.potion = held_.potion || input.potion;
    held_.camera = cockpit.camera.kind;
    held_.heading = cockpit.camera.heading();
    fire_owed_ = fire_owed_ || held_.fire;
    if (input.ability) ability_owed_ = rules.ability_buffer;
    if (held_.move != Vec2{}) destination_.reset();
    if (!input.destination) return;
    const Ray sight = cockpit.camera.lens().ray_through(*input.destination);
    destination_ = sight.at(std::min(sight.origin.z / std::max(-sight.direction.z, 1e-3F), 60.0F)).xy();
    const PlayerView& self = cockpit.view.players[seat_.index];
    path_ =
        finder_.find(cockpit.terrain, self.position, *destination_, cockpit.content.characters[self.character].radius);
}

void Pilot::walk_on(Command& command, const Cockpit& cockpit) {
    constexpr int renewed_every = 20;
    const PlayerView& self = cockpit.view.players[seat_.index];
    if (cockpit.view.now.count % renewed_every == 0)
        path_ = finder_.find(cockpit.terrain, self.position, *destination_,
                             cockpit.content.characters[self.character].radius);
    const Vec2 way =
        cap_length((follow(path_, self.position, *destination_) - self.position) / (2 * self.speed * tick_seconds), 1);
    const Vec2 ahead = direction(command.heading);
    command.move = {-dot(way, left_of(ahead)), dot(way, ahead)};
    if (distance(self.position, *destination_) < 0.15F) destination_.reset();
}

Command Pilot::command(const Cockpit& cockpit) {
    Command command = held_;
    held_.potion = false;
    command.fire = std::exchange(fire_owed_, false) || held_.fire;
    command.ability = ability_owed_ > 0;
    ability_owed_ -= tick_seconds;
    if (destination_) walk_on(command, cockpit);
    if (stick_way_ && command.camera == CameraKind::overhead)
        command.aim = point_along(*stick_way_, cockpit.view.players[seat_.index], cockpit.content);
    const std::optional<Vec3> mark =
        aims_itself_ || fires_itself_ ? nearest_mark(cockpit.view.players[seat_.index], cockpit) : std::nullopt;
    command.fire = command.fire || (mark && fires_itself_);
    if (mark && aims_itself_) command.aim = *mark;
    return command;
}

} // namespace totality
