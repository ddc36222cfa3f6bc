#include "client/input/player_controller.h"

#include "world/collision.h"

namespace totality {
namespace {

constexpr float mouse_look_rate = 0.0028F; // radians per pixel
constexpr float stick_look_rate = 3;       // radians per second
constexpr float stick_aim_distance = 7;

Vec3 aim_point_along(Vec2 dir, const PlayerView& self, const Content& content) {
    return with_height(self.position + dir * stick_aim_distance, content.characters[self.character].muzzle_height);
}

Vec2 move_input(const Input& input, const ControlRules& rules) {
    return input.device == Device::touch && length(input.move) <= rules.touch_dead_zone ? Vec2{} : input.move;
}

bool is_stick_aiming(const Input& input, const ControlRules& rules) {
    return length_squared(input.aim_stick) > rules.stick_takes_aim;
}

/// Returns the nearest enemy in line of sight and in the primary weapon's range. Elites and bosses count as nearer than
/// they are.
std::optional<Vec3> auto_aim_target(const PlayerView& self, const ControllerContext& context) {
    const EnemyColumns& enemies = context.view.enemies;
    const float height = context.content.characters[self.character].muzzle_height;
    std::optional<Vec3> best;
    float best_dist = std::numeric_limits<float>::max();
    for (std::size_t row = 0; row < enemies.size(); ++row) {
        const EnemyDef& def = context.content.enemies[enemies.kind[row]];
        const float dist = distance(self.position, enemies.position[row]) - def.radius;
        const float weighted_dist = def.rank == EnemyRank::common ? dist : dist / 4;
        const Vec3 target = with_height(enemies.position[row], std::min(height, 0.8F * def.height));
        if (dist > self.weapons.front().reach || weighted_dist >= best_dist ||
            !in_sight(context.terrain, with_height(self.position, height), target))
            continue;
        best_dist = weighted_dist;
        best = target;
    }
    return best;
}

} // namespace

void PlayerController::update_manual_aim(const Input& input, const ControllerContext& context, float seconds) {
    Camera& camera = context.camera;
    const ControlRules& rules = context.content.rules().controls;
    const PlayerView& self = context.view.players[player_.index];
    const bool shoulder = camera.kind == CameraKind::shoulder;
    if (shoulder) {
        const Vec2 turn =
            (input.look * mouse_look_rate + input.aim_stick * (length(input.aim_stick) * stick_look_rate * seconds)) *
            percent_to_fraction(context.settings.look_speed);
        camera.look(-turn.x, context.settings.invert_look ? -turn.y : turn.y);
    }
    const bool has_one_stick = input.device == Device::touch && context.settings.touch == TouchScheme::one_stick;
    if (is_stick_aiming(input, rules))
        stick_direction_ = normalize_or(input.aim_stick, Vec2{0, 1});
    else if (input.look != Vec2{})
        stick_direction_.reset();
    else if (has_one_stick || (input.device != Device::keys && !stick_direction_))
        stick_direction_ = normalize_or(move_input(input, rules), self.facing);

    if (stick_direction_ && !shoulder) {
        crosshair_ = {
            camera.projection().project(aim_point_along(*stick_direction_, self, context.content)).value_or(Vec2{})};
        return;
    }
    pointer_ =
        shoulder ? Vec2{}
                 : mix(pointer_.value_or(input.pointer), input.pointer, damping_factor(rules.mouse_smoothing, seconds));
    const Aim aim = find_aim(camera.projection().ray_through(*pointer_), camera.kind, self, context.view.enemies,
                             context.content, context.terrain);
    held_.aim = aim.point;
    crosshair_ = {shoulder ? Vec2{} : input.pointer, aim.on_enemy};
}

void PlayerController::handle_input(const Input& input, const ControllerContext& context, float seconds) {
    const Settings& settings = context.settings;
    const ControlRules& rules = context.content.rules().controls;
    update_manual_aim(input, context, seconds);
    // When no finger or button is free for the primary weapon, it aims or fires automatically.
    const bool is_touch = input.device == Device::touch;
    const bool is_pointer_busy = moves_by_pointer(settings, input.device);
    auto_aim_ = (settings.auto_aim || is_pointer_busy) && !is_stick_aiming(input, rules);
    auto_fire_ = settings.auto_fire || is_pointer_busy || (is_touch && settings.touch == TouchScheme::one_stick);

    held_.move = move_input(input, rules);
    held_.fire = input.fire || (is_touch && is_stick_aiming(input, rules));
    held_.potion = held_.potion || input.potion;
    held_.camera = context.camera.kind;
    held_.heading = context.camera.heading();
    fire_pending_ = fire_pending_ || held_.fire;
    if (input.ability) ability_buffer_ = rules.ability_buffer;
    if (held_.move != Vec2{}) destination_.reset();
    if (!input.destination) return;
    const Ray camera_ray = context.camera.projection().ray_through(*input.destination);
    destination_ = camera_ray.at(std::min(camera_ray.origin.z / std::max(-camera_ray.direction.z, 1e-3F), 60.0F)).xy();
    const PlayerView& self = context.view.players[player_.index];
    path_ =
        finder_.find(context.terrain, self.position, *destination_, context.content.characters[self.character].radius);
}

void PlayerController::walk_to_destination(Command& command, const ControllerContext& context) {
    constexpr int repath_ticks = 20;
    const PlayerView& self = context.view.players[player_.index];
    if (context.view.now.count % repath_ticks == 0)
        path_ = finder_.find(context.terrain, self.position, *destination_,
                             context.content.characters[self.character].radius);
    const Vec2 dir = clamp_length(
        (follow_path(path_, self.position, *destination_) - self.position) / (2 * self.speed * tick_seconds), 1);
    const Vec2 ahead = unit_vector(command.heading);
    command.move = {-dot(dir, left_of(ahead)), dot(dir, ahead)};
    if (distance(self.position, *destination_) < 0.15F) destination_.reset();
}

Command PlayerController::command(const ControllerContext& context) {
    Command command = held_;
    held_.potion = false;
    command.fire = std::exchange(fire_pending_, false) || held_.fire;
    command.ability = ability_buffer_ > 0;
    ability_buffer_ -= tick_seconds;
    if (destination_) walk_to_destination(command, context);
    if (stick_direction_ && command.camera == CameraKind::overhead)
        command.aim = aim_point_along(*stick_direction_, context.view.players[player_.index], context.content);
    const std::optional<Vec3> target =
        auto_aim_ || auto_fire_ ? auto_aim_target(context.view.players[player_.index], context) : std::nullopt;
    command.fire = command.fire || (target && auto_fire_);
    if (target && auto_aim_) command.aim = *target;
    return command;
}

} // namespace totality
