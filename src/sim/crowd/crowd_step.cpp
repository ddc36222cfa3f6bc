#include "sim/crowd/crowd_step.h"

#include "sim/crowd/crowd_setup.h"

namespace totality {
namespace {

constexpr float max_speed_scale = 32;

void update_body(Enemies& enemies, EnemyHandle handle, const Catalog<EnemyDef>& defs) {
    const Enemy& enemy = enemies.slots[handle.slot];
    const StatusModifiers modifiers = enemies.status_modifiers(enemy);
    const float phase_speed = enemy.phase > 1 ? defs[enemy.kind].phases[enemy.phase - 2].speed : 1;
    const int flags = (enemy.ai_steered || enemy.pose != Pose::moving ? TC_BODY_MANUAL : 0) |
                      (modifiers.stunned ? TC_BODY_PINNED : 0) | sleep_flag(enemy.group);
    TcCrowd* crowd = enemies.bodies.crowd();
    check_crowd(tc_body_set_flags(crowd, to_crowd(handle), static_cast<std::uint8_t>(flags)));
    check_crowd(tc_body_set_speed_scale(
        crowd, to_crowd(handle), modifiers.frightened ? 0 : std::min(modifiers.speed * phase_speed, max_speed_scale)));
}

} // namespace

void move_crowd(Enemies& enemies, const AiStates& ai_states, const Catalog<EnemyDef>& defs, const CrowdScene& scene,
                Tick now, const Workers& workers) {
    for (const AiState& ai : ai_states.all) {
        const Enemy* enemy = enemies.find(ai.enemy);
        if (enemy == nullptr) continue;
        update_body(enemies, ai.enemy, defs);
        const std::uint16_t type =
            enemy->pose == Pose::acting ? body_type_during(ai.attack, enemy->kind, defs) : enemy->kind.index;
        check_crowd(tc_body_set_type(enemies.bodies.crowd(), to_crowd(ai.enemy), type));
    }
    // A status set outlasts its last status by a tick, so this also undoes what a status did.
    for (const StatusSet& status_set : enemies.status_sets)
        if (enemies.is_alive(status_set.enemy)) update_body(enemies, status_set.enemy, defs);

    TcStep step = scene.step();
    step.frozen = enemies.frozen(now);
    step.reuse_sort = true;
    step.execution = to_crowd(workers);
    check_crowd(tc_crowd_step(enemies.bodies.crowd(), &step));
}

} // namespace totality
