#include "sim/tick.h"

#include "sim/ai/routines.h"
#include "sim/combat/effects.h"
#include "sim/combat/triggers.h"
#include "sim/players/control.h"
#include "sim/weapons/firing.h"

namespace totality {
namespace {

/// The parts of a tick, in the order in which `run` takes them. Enemies stand still from `gather` until
/// `move_crowd`, so one grid serves every query.
struct Ticker {
    State& state;
    const Content& content;
    Scratch& scratch;
    const RulesDef& rules = content.rules();
    const StageDef& stage = content.stages[state.setup.stage];
    Horde horde{state.enemies, scratch.grid, content.enemies};
    Tick now = state.now;
    Events& events = scratch.events;

    void run(std::span<const Command> commands) {
        gather();
        obey(commands);
        think();
        shoot();
        fight();
        reward();
        direct();
        move_crowd();
        ++state.now;
    }

    void gather() {
        for (const Spawn& spawn : state.enemies.arriving) {
            const EnemyDef& def = content.enemies[spawn.kind];
            wake(state.minds, admit(state.enemies, spawn, def, now), def);
        }
        state.enemies.arriving.clear();
        forget_the_dead(state.minds, state.enemies);
        scratch.grid.sort(state.enemies.bodies, state.enemies.rows, rules.crowd.gap);
    }

    void obey(std::span<const Command> commands) {
        for (std::size_t i = 0; i < state.players.size(); ++i) {
            Player& player = state.players[i];
            player.step = {};
            if (!player.alive()) continue;
            const Command command = i < commands.size() ? sanitised(commands[i]) : Command{};
            const CharacterDef& def = content.characters[player.character];
            recover(player);
            move_player(player, command, def, state.terrain, horde, rules.combat, now);
            use_ability(player, PlayerId::at(i), command, def.ability, now, scratch.impacts, scratch.happenings,
                        events);
            fire_weapons(player, PlayerId::at(i), command, content, horde, now, state.random.combat, scratch.shots,
                         events);
        }
        take_pickups(state.pickups, state.players, content, scratch.impacts, events);
    }

    void think() {
        if (!state.enemies.frozen(now)) {
            const Detail detail = detail_of(stage, rules.thinking);
            advance_phases(state.minds, state.enemies, content.enemies, events);
            trample(state.minds, state.enemies, content, state.terrain, events);
            renew_trails(state.trails, state.players, state.terrain, rules.thinking, now, scratch.frontier);
            steer_horde(state.enemies, content.enemies, state.players, state.trails, detail, rules.thinking, now,
                        scratch.stragglers);
            steer_individuals(state.minds, state.enemies, content, state.terrain, state.players, detail, now,
                              scratch.finder);
            touch_players(state.players, horde, rules.combat, scratch.harms);
        }
        run_routines(
            state.minds, state.enemies,
            {content, state.terrain, state.players, now, state.random.attacks, scratch.shots, scratch.harms, events});
    }

    void shoot() {
        const Airspace air{content,          state.terrain,   horde,         state.players, now,
                           scratch.ray_hits, scratch.impacts, scratch.harms, events};
        launch(scratch.shots, state.projectiles, air);
        scratch.shots.clear();
        fly(state.projectiles, air);
    }

    /// Impacts make hits, hits make deaths, and both set off triggers, which make more impacts.
    void fight() {
        land_impacts(); // first, so that a dash avoids what would strike in the tick that it begins
        apply_harms(scratch.harms, state.players, rules.combat, state.setup.mortality, now, scratch.happenings, events);
        scratch.harms.clear();
        while (!scratch.happenings.empty()) {
            run_triggers(scratch.happenings, state.players, content, now, state.random.combat, scratch.impacts);
            scratch.happenings.clear();
            land_impacts();
        }
        forget_the_dead(state.minds, state.enemies);
    }

    void land_impacts() {
        apply_impacts(scratch.impacts, state.enemies, horde, state.players, rules.combat, now, scratch.hits, events);
        scratch.impacts.clear();
        apply_hits(scratch.hits, state.enemies, state.players, now, state.random.combat, scratch.deaths,
                   scratch.happenings, events);
        scratch.hits.clear();
    }

    void reward() {
        tally(state.progress, scratch.deaths, content.enemies);
        drop_pickups(state.pickups, scratch.deaths, state.players, content, state.random.loot);
        drop_gems(state.gems, scratch.deaths, content.enemies, rules.loot, now);
        collect_gems(state.gems, state.players, rules.loot, now, events);
        drift_gems(state.gems, state.players, stage.view_radius, rules.loot.drift, now);
        gain_levels(state.progress, state.gems.collected, state.players, rules.levels, events);
    }

    void direct() {
        if (pursue_goal(state.goal, stage, scratch.deaths, now, state.director.orders, events))
            state.outcome = Outcome::victory;
        else if (std::ranges::none_of(state.players, &Player::alive))
            state.outcome = Outcome::defeat;

        split_the_dead(scratch.deaths, state.enemies, content.enemies, state.terrain);
        scratch.deaths.clear();

        const Placer placer{state.terrain,       horde,          state.players,
                            stage.view_radius,   stage.director, state.random.places,
                            scratch.places_taken};
        announce(state.director, stage.director, content.enemies, now, state.random.places, events);
        fill_orders(state.director, state.enemies, placer, now);
        keep_up_pressure(state.director, state.enemies, placer, now, state.random.spawns, scratch.spawn_weights);
        recall(scratch.stragglers, placer, scratch.returns);
        scratch.stragglers.clear();
        scratch.places_taken.clear();
    }

    void move_crowd() {
        Bodies& bodies = state.enemies.bodies;
        std::array<Pillar, most_players> pillars;
        std::size_t standing = 0;
        for (const Player& player : state.players)
            if (player.alive() && !player.dashing(now))
                pillars[standing++] = {player.position, player.radius, player.step / tick_seconds};

        if (state.enemies.frozen(now))
            stand_still(bodies);
        else
            scratch.crowd.plan(bodies, scratch.grid, std::span{pillars}.first(standing), rules.crowd, scratch.workers);
        apply_shoves(state.enemies, now);
        move_bodies(bodies, state.terrain, scratch.workers);

        for (const Return& straggler : scratch.returns)
            bodies.place(state.enemies.rows[straggler.enemy.slot], straggler.to);
        scratch.returns.clear();
    }
};

} // namespace

Scratch::Scratch(const State& state, const Content& content, Execution execution)
    : workers(execution), grid(most_rows(state.enemies.capacity)), crowd(most_rows(state.enemies.capacity)),
      spawn_weights(content.enemies.size()) {
    // Enough for every enemy to be struck a few times in one tick. Beyond that a queue grows; nothing is dropped.
    const std::size_t plenty = 4 * static_cast<std::size_t>(state.enemies.capacity) + 1024;
    const auto reserve_all = [plenty](auto&... queues) { (queues.reserve(plenty), ...); };
    reserve_all(shots, impacts, hits, harms, deaths, happenings, stragglers, returns, events, ray_hits, places_taken);
    candidates.reserve(content.weapons.size() + content.upgrades.size());
}

void tick(State& state, std::span<const Command> commands, const Content& content, Scratch& scratch) {
    scratch.events.clear();
    if (state.outcome != Outcome::running) return;

    if (const PlayerId chooser = state.offer.player; !chooser)
        Ticker{state, content, scratch}.run(commands);
    else if (chooser.index < commands.size())
        take_card(state.offer, commands[chooser.index].choice.value_or(-1), state.players[chooser.index], content);

    if (state.outcome == Outcome::running)
        open_offer(state.offer, state.players, content, state.random.offers, scratch.candidates);
}

} // namespace totality
