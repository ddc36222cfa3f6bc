#include "sim/players/player_facts.h"

#include "sim/state.h"

namespace totality {

void sample_resources(Player& player) {
    PlayerFacts& facts = player.facts;
    facts.health = player.health / player.stats.health;
    facts.mana = player.mana / player.stats.mana;
    facts.health_points = player.health;
    facts.mana_points = player.mana;
    facts.coins = static_cast<float>(player.coins);
}

void sample_player_facts(Player& player, bool is_firing, const EnemyQuery& enemy_query, const Content& content,
                         Tick now) {
    const CombatRules& rules = content.rules().combat;
    if (distance(player.position, player.anchor) > rules.still_radius) {
        player.anchor = player.position;
        player.anchored_at = now;
    }
    const auto one_tick_more = [](float seconds) { return (ticks(seconds) + Tick{1}).seconds(); };
    PlayerFacts& facts = player.facts;
    sample_resources(player);
    facts.still_for = (now - player.anchored_at).seconds();
    facts.moving = facts.still_for < rules.moving_within && player.anchored_at > Tick{};
    facts.moving_for = facts.moving ? one_tick_more(facts.moving_for) : 0;
    facts.firing_for = is_firing ? one_tick_more(facts.firing_for) : 0;
    facts.since_ability = (now - player.ability_used).seconds();
    facts.since_hurt = (now - player.hurt_at).seconds();
    facts.walked += length(player.step);
    facts.dashing = player.dashing(now);
    facts.ability_ready = now >= player.ability_ready;
    facts.position = player.position;
    facts.enemies_near = 0;
    enemy_query.within(disc(player.position, rules.near_radius), [&](std::size_t) { ++facts.enemies_near; });
}

void sample_run_facts(State& state, const Content& content) {
    if (!content.index.has_formulas) return;
    const Enemies& enemies = state.enemies;
    const FlowState& flow = state.flow;
    RunFacts run{.stage = state.config.stage,
                 .time = state.now.seconds(),
                 .level = state.progress.level,
                 .kills = static_cast<float>(state.progress.kills),
                 .enemies = enemies.alive_count(),
                 .players = static_cast<int>(state.players.size()),
                 .captures = state.shrines.captures,
                 .phase = flow.phase,
                 .phase_number = flow.number,
                 .phase_time = flow.has_begun ? (state.now - flow.began_at).seconds() : 0};
    for (const AiState& ai : state.ai_states.all) {
        const Enemy* enemy = enemies.find(ai.enemy);
        const EnemyRank rank = enemy != nullptr ? content.enemies[enemy->kind].rank : EnemyRank::common;
        run.elites += rank == EnemyRank::elite ? 1 : 0;
        run.bosses += rank == EnemyRank::boss ? 1 : 0;
    }
    for (std::size_t i = 0; content.index.has_elite_affixes && i < enemies.status_sets.size(); ++i)
        if (const StatusSet& set = enemies.status_sets[i]; set.modifiers.elite && enemies.is_alive(set.enemy))
            run.elites += content.enemies[enemies.slots[set.enemy.slot].kind].rank == EnemyRank::common ? 1 : 0;
    for (Player& player : state.players) player.facts.run = run;
}

} // namespace totality
