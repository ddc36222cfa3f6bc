#include "sim/tick.h"

#include "core/timing.h"
#include "sim/ai/individuals.h"
#include "sim/ai/routines.h"
#include "sim/ai/senses.h"
#include "sim/combat/effects.h"
#include "sim/combat/statuses.h"
#include "sim/combat/triggers.h"
#include "sim/crowd/crush.h"
#include "sim/meddling.h"
#include "sim/players/control.h"
#include "sim/players/party.h"
#include "sim/progression/decrees.h"
#include "sim/stages/fog.h"
#include "sim/weapons/firing.h"
#include "sim/weapons/flight.h"
#include "sim/weapons/launch.h"

#include <functional>

namespace totality {
namespace {

constexpr int exploring_every = 3;

Dealer dealer_of(State& state, const Content& content, Scratch& scratch) {
    return {content, state.players, state.progress.level, state.random.offers, scratch.deck, scratch.events};
}

/// The phases of a tick, in the order that `run` calls them. Enemies do not move between `spawn_phase` and
/// `move_crowd_phase`, so one grid serves every query.
struct Ticker {
    State& state;
    const Content& content;
    Scratch& scratch;
    const RulesDef& rules = content.rules();
    const StageDef& stage = content.stages[state.setup.stage];
    Horde horde{state.enemies, scratch.grid, content.enemies};
    Tick now = state.now;
    bool had_won = has_won(state);
    Events& events = scratch.events;
    FightQueues& queues = scratch.queues;
    Arena arena{content, state.terrain, state.enemies, horde, state.players, now, state.random.combat, queues, events};
    Airspace air{content, state.terrain, horde, state.players, now, scratch.ray_hits, queues, events};

    void run(std::span<const Command> commands) {
        take(System::gather, [&] { gather(); });
        take(System::obey, [&] { obey(commands); });
        take(System::collect, [&] { collect(); });
        take(System::think, [&] { think(); });
        take(System::shoot, [&] { shoot(); });
        take(System::fight, [&] { fight(); });
        take(System::reward, [&] { reward(); });
        take(System::direct, [&] { direct(); });
        if (state.outcome != Outcome::running) conclude();
        take(System::move_crowd, [&] { move_crowd(); });
        ++state.now;
    }

    template <class Part> void take(System system, Part part) {
        if (scratch.probe == nullptr) return part();
        scratch.probe->times[static_cast<std::size_t>(system)] = milliseconds_for(part);
    }

    void gather() {
        for (const Spawn& spawn : state.enemies.arriving) {
            const EnemyDef& def = content.enemies[spawn.kind];
            wake(state.minds, state.enemies, admit(state.enemies, spawn, def, now), def, spawn.post);
        }
        state.enemies.arriving.clear();
        scratch.grid.sort(state.enemies.bodies, state.enemies.rows, rules.crowd.gap, scratch.workers);
        crush_heaps(state.enemies, scratch.grid);
        forget_the_dead(state.minds, state.enemies);
    }

    void obey(std::span<const Command> commands) {
        for (std::size_t i = 0; i < state.players.size(); ++i) {
            Player& player = state.players[i];
            player.step = {};
            if (!player.alive()) continue;
            const Command command = i < commands.size() ? sanitised(commands[i]) : Command{};
            const PlayerId id = PlayerId::at(i);
            recover(player);
            move_player(player, command, content.characters[player.character], state.terrain, horde, rules.combat, now);
            keep_together(player, state.players, state.terrain, rules.party);
            take_stock(player, horde, content, now);
            use_ability(id, command, arena);
            if (!state.allowed.weapons) hold_fire(player);
            fire_weapons(id, command, arena);
            throw_potion(id, command, arena);
            report(queues, state.players, {Occasion::timer, {id}, player.position});
        }
    }

    void collect() {
        if (now.count % exploring_every == 0) explore(state.chart, state.players, stage);
        revive_the_fallen(state.players, rules.party, now, events);
        take_pickups(state.pickups, state.players, content, queues, events);
        collect_gems(state.gems, state.players, rules.loot, now, queues, events);
        gain_levels(state.progress, state.gems.collected, state.players, rules.levels, queues, events);
        if (const PlayerId captor = hold_shrines(state.shrines, stage.shrines, state.players, now, events))
            reward_capture(captor, state.shrines.captures, dealer_of(state, content, scratch));
        for (int& given = state.progress.boons; given < std::ssize(stage.boons) && ticks(stage.boons[given].at) <= now;
             ++given)
            grant_blessing(stage.boons[given].blessing, dealer_of(state, content, scratch));
    }

    void think() {
        run_statuses(arena);
        if (!state.enemies.frozen(now)) {
            const Bearings bearings{
                content, state.terrain, state.players, state.trails, detail_of(stage, rules.thinking), now};
            advance_phases(state.minds, state.enemies, content.enemies, events);
            trample(state.minds, state.enemies, content, state.terrain, events);
            renew_trails(state.trails, state.enemies, state.players, state.terrain, rules.thinking, now,
                         scratch.frontier);
            if (!stage.director.recalls) count_on(state.trails.far, state.terrain, Living{state.players}.places());
            march_formations(state.director.formations, state.minds, state.enemies, stage.director.formations);
            sense(state.minds, state.enemies, bearings, state.random.attacks, events);
            steer_horde(state.enemies, bearings, scratch.stragglers, scratch.workers);
            steer_individuals(state.minds, state.enemies, bearings, scratch.finder);
            touch_players(state.players, horde, rules.combat, queues.harms);
        }
        run_routines(
            state.minds, state.enemies,
            {content, state.terrain, horde, state.players, now, state.random.attacks, queues, scratch.returns, events});
        apply_boons(arena);
    }

    void shoot() {
        launch(state.projectiles, air, now);
        fly(state.projectiles, air, scratch.grazes);
        run_hazards(state.hazards, arena);
        roll_on(state.blasts, arena);
    }

    /// Effects cause damage and casts, damage causes deaths, and all of them fire triggers, which queue more effects.
    void fight() {
        land_impacts(); // first, so that a dash avoids damage in the tick that it begins
        apply_harms(arena, state.allowed.harm ? state.setup.mortality : Mortality::invulnerable);
        answer_falls();
        while (!queues.happenings.empty()) {
            run_triggers(arena);
            land_impacts();
        }
        queues.casts = 0;
        queues.reached = 0;
        forget_the_dead(state.minds, state.enemies);
    }

    /// Fallen players fire no other triggers, so fall triggers, which may revive them, run first.
    void answer_falls() {
        const auto is_fall = [](const Happening& happening) { return happening.occasion == Occasion::fall; };
        if (std::ranges::none_of(queues.happenings, is_fall)) return;
        std::ranges::remove_copy_if(queues.happenings, std::back_inserter(scratch.after_falls), is_fall);
        std::erase_if(queues.happenings, std::not_fn(is_fall));
        run_triggers(arena);
        land_impacts();
        queues.happenings.insert(queues.happenings.begin(), scratch.after_falls.begin(), scratch.after_falls.end());
        scratch.after_falls.clear();
    }

    void land_impacts() {
        do {
            apply_impacts(arena, state.hazards, state.blasts);
            apply_hits(arena);
            launch(state.projectiles, air, now + Tick{1});
        } while (!queues.impacts.empty());
    }

    void reward() {
        tally(state.progress, queues.deaths, content.enemies);
        drop_pickups(state.pickups, queues.deaths, state.players, content, state.random.loot);
        break_barrels(state.barrels, stage.barrels, queues.swept, state.players, state.pickups, content,
                      state.random.loot, events);
        queues.swept.clear();
        drop_gems(state.gems, queues.deaths, content.enemies, rules.loot, now);
        drift_gems(state.gems, state.players, stage.view_radius, rules.loot.drift, now);
    }

    void direct() {
        split_the_dead(queues.deaths, state.enemies, content.enemies, state.terrain);
        if (state.allowed.spawning)
            state.outcome = pursue_goal(
                state.goal, {content, stage, now, queues.deaths, horde, state.terrain, state.chart, state.players,
                             state.enemies, state.minds, state.director, state.pickups, state.barrels, state.shrines,
                             state.random.spawns, state.random.places, state.random.loot, scratch.returns, events});
        if (state.outcome == Outcome::running && std::ranges::none_of(state.players, &Player::alive))
            state.outcome = Outcome::defeat;
        forget_the_dead(state.minds, state.enemies);
        queues.deaths.clear();

        const Placer placer{state.terrain,        horde,          state.players,
                            stage.view_radius,    stage.director, state.random.places,
                            scratch.places_taken, scratch.probe};
        if (state.allowed.spawning)
            announce(state.director, stage.director, content.enemies, now, state.random.places, events);
        fill_orders(state.director, state.enemies, placer, now);
        if (state.allowed.spawning)
            keep_up_pressure(state.director, state.enemies, placer, now, has_won(state), state.random.spawns,
                             scratch.spawn_weights);
        restock_barrels(state.barrels, stage.barrels, placer, now);
        recall(scratch.stragglers, placer, scratch.returns);
        scratch.stragglers.clear();
        scratch.places_taken.clear();
    }

    /// The run ended in this tick, so this grants the rewards that the next tick would have granted.
    void conclude() {
        if (has_won(state) && !had_won) take_precious_pickups(state.pickups, state.players, content, queues, events);
        gain_levels(state.progress, state.gems.collected, state.players, rules.levels, queues, events);
        if (queues.impacts.empty() && queues.happenings.empty()) return;
        fight();
        reward();
        queues.deaths.clear();
    }

    void move_crowd() {
        Bodies& bodies = state.enemies.bodies;
        std::array<Pillar, most_players> pillars;
        std::size_t standing = 0;
        for (const Player& player : state.players)
            if (player.tangible(now))
                pillars[standing++] = {player.position, player.radius, player.step / tick_seconds};

        if (state.enemies.frozen(now))
            stand_still(bodies);
        else
            scratch.crowd.plan(bodies, scratch.grid, std::span{pillars}.first(standing), rules.crowd, scratch.workers);
        pin_the_held(state.enemies);
        apply_shoves(state.enemies, now);
        move_bodies(bodies, state.enemies.gaits, state.terrain, scratch.workers);

        for (const Return& moved : scratch.returns)
            if (state.enemies.lives(moved.enemy)) bodies.place(state.enemies.rows[moved.enemy.slot], moved.to);
        scratch.returns.clear();
    }
};

} // namespace

Scratch::Scratch(const State& state, const Content& content, Execution execution)
    : workers(execution), grid(most_rows(state.enemies.capacity)), crowd(most_rows(state.enemies.capacity)),
      spawn_weights(content.enemies.size()) {
    // Enough for every engaged enemy to be hit a few times in one tick.
    const std::size_t some = most_engaged(state.enemies.capacity) + 1024;
    const auto reserve_all = [](std::size_t room, auto&... lists) { (lists.reserve(room), ...); };
    reserve_all(3 * some, queues.impacts, queues.hits, queues.happenings, after_falls, events, grazes);
    reserve_all(some, queues.shots, queues.harms, queues.boons, queues.deaths, queues.swept, stragglers, returns,
                ray_hits, places_taken);
    deck.candidates.reserve(gift_count(content));
    deck.shown.reserve(most_cards);
    const std::size_t window = 2 * trail_reach(content.stages[state.setup.stage]) + 1;
    frontier.reserve(window * window);
    deck.trial.held.reserve(gift_count(content));
}

void tick(State& state, std::span<const Command> commands, const Content& content, Scratch& scratch) {
    scratch.events.clear();
    if (state.setup.sandbox && !commands.empty() && commands.front().meddling)
        return carry_out(*commands.front().meddling, state, content);
    if (state.outcome == Outcome::victory && std::ranges::any_of(commands, &Command::go_on) &&
        std::ranges::any_of(state.players, &Player::alive) &&
        go_on(state.goal, content.stages[state.setup.stage], state.now)) {
        state.outcome = Outcome::running;
        scratch.events.emplace_back(event::Came{Moment::went_on, state.players.front().position});
    }
    if (state.outcome != Outcome::running) return;

    if (const PlayerId chooser = state.offer.player; !chooser)
        Ticker{state, content, scratch}.run(commands);
    else if (const std::optional<Choice> choice =
                 chooser.index < commands.size() ? commands[chooser.index].choice : std::nullopt)
        answer_offer(state.offer, *choice, dealer_of(state, content, scratch));

    if (state.outcome == Outcome::running && state.allowed.offers)
        open_offer(state.offer, dealer_of(state, content, scratch));
    set_temper(state.enemies, temper_of(state.players, content.rules().party), content.enemies);
}

} // namespace totality
