#include "sim/ai/ai_state.h"

#include "sim/combat/break_props.h"
#include "world/collision.h"

namespace totality {

void add_ai_state(AiStates& ai_states, Enemies& enemies, EnemyHandle enemy, const EnemyDef& def, const AiOrder& order) {
    if (ai_states.all.size() >= max_ai_states && !enemies.slots[enemy.slot].stage_boss) return;
    const bool ai_steered = !def.uses_flow_field() || def.senses || order.kind != OrderKind::none;
    enemies.slots[enemy.slot].ai_steered = ai_steered;
    if (ai_steered || def.rank != EnemyRank::common || !def.attacks.empty() || !def.phases.empty())
        ai_states.all.push_back({.enemy = enemy, .order = order, .attack = -1});
}

void set_move_order(AiStates& ai_states, Enemies& enemies, EnemyHandle enemy, const MoveOrder& move_order) {
    auto ai = std::ranges::find(ai_states.all, enemy, &AiState::enemy);
    if (ai == ai_states.all.end()) ai = ai_states.all.insert(ai, {.enemy = enemy, .attack = -1});
    ai->move_order = move_order;
    enemies.slots[enemy.slot].ai_steered = true;
}

void remove_dead_ai_states(AiStates& ai_states, const Enemies& enemies) {
    std::erase_if(ai_states.all, [&](const AiState& ai) { return !enemies.is_alive(ai.enemy); });
    std::erase_if(ai_states.telegraphs, [&](const Telegraph& telegraph) { return !enemies.is_alive(telegraph.owner); });
}

void despawn_all_enemies(AiStates& ai_states, Enemies& enemies) {
    for (const SpawnGroup group : {SpawnGroup::horde, SpawnGroup::encounter, SpawnGroup::sentries})
        despawn_group(enemies, group);
    remove_dead_ai_states(ai_states, enemies);
}

void advance_phases(const AiStates& ai_states, Enemies& enemies, const Catalog<EnemyDef>& defs, Events& events) {
    for (const AiState& ai : ai_states.all) {
        Enemy& enemy = enemies.slots[ai.enemy.slot];
        const std::vector<BossPhase>& phases = defs[enemy.kind].phases;
        if (enemy.phase > std::ssize(phases) || enemy.health > phases[enemy.phase - 1].below * enemy.max_health)
            continue;
        ++enemy.phase;
        events.emplace_back(event::PhaseChanged{enemy.kind, enemies.position(ai.enemy)});
    }
}

void trample_props(const AiStates& ai_states, const Enemies& enemies, const Content& content, Terrain& terrain,
                   Events& events) {
    constexpr float touch = 0.1F;
    for (const AiState& ai : ai_states.all) {
        const EnemyDef& def = content.enemies[enemies.slots[ai.enemy.slot].kind];
        const Vec2 position = enemies.position(ai.enemy);
        if (def.movement.nav_mode == NavMode::trample && !fits(terrain, position, def.radius + touch))
            break_props(terrain, disc(position, def.radius + touch), content.props, events);
    }
}

} // namespace totality
