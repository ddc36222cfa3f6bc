#include "lab/run_scenario.h"

#include "content/rules/meta_progress.h"
#include "sim/effects/effect_world.h"
#include "sim/effects/run_scope.h"
#include "sim/tick.h"

#include <fmt/format.h>

namespace totality {
namespace {

RunConfig scenario_config(const ScenarioDef& scenario, const Content& content) {
    const RulesDef& rules = content.rules();
    RunConfig config{scenario.stage ? scenario.stage : rules.stage,
                     std::vector(scenario.players, scenario.character ? scenario.character : rules.character),
                     static_cast<std::uint64_t>(scenario.seed)};
    for (const ScenarioCard& held : scenario.with)
        config.starting_items.set(held.card, std::min(held.level, max_level_of(content, held.card)));
    return config;
}

class ScenarioRun {
public:
    /// `content` is mutable because a step runs its effects by adding them to the content's delayed effects for a tick.
    ScenarioRun(const ScenarioDef& scenario, Content& content)
        : content_(content), state_(new_run(content, scenario_config(scenario, content))),
          scratch_(state_, content, {.threads = 1}) {
        state_.toggles.spawning = scenario.spawning;
        scratch_.trigger_log = &log_;
    }

    /// Returns what went wrong.
    std::vector<std::string> play(const ScenarioStep& step) {
        if (step.next_stage) {
            if (next_stage_of(state_, content_) == nullptr) return {"no stage follows, or the run is not won"};
            go_to_next_stage();
        }
        if (!step.spawn.empty()) {
            if (const char* reason = why_time_is_stopped()) return {reason};
            place_enemies(step);
        }
        if (step.target > std::max<std::ptrdiff_t>(std::ssize(enemies_), 1))
            return {fmt::format("there is no target {}; {} enemies have been placed", step.target, enemies_.size())};
        if (!step.effects.empty()) {
            if (const char* reason = why_time_is_stopped()) return {reason};
            run_effects_of(step);
        }
        if (step.answer != ScenarioAnswer::none) {
            if (step.card > std::ssize(state_.offers.front().cards))
                return {state_.offers.front().player ? fmt::format("the offer has no card {}", step.card)
                                                     : "no offer is open to answer"};
            const int serial = state_.offers.front().serial;
            advance(
                {.choice = OfferChoice{step.card - 1, static_cast<OfferAction>(static_cast<int>(step.answer) - 1)}});
            if (state_.offers.front().player && state_.offers.front().serial == serial)
                return {
                    fmt::format("the offer refused `{}`; the player may lack a charge for it", name_of(step.answer))};
        }
        wait(step);
        return failed_expectations(step);
    }

    std::vector<std::string> trigger_lines() const {
        std::vector<std::string> lines;
        lines.reserve(log_.tallies.size());
        for (const TriggerTally& tally : log_.tallies)
            lines.push_back(
                fmt::format("{}, on {}: {}", id_path_of(content_, tally.source), name_of(tally.on), tally_text(tally)));
        return lines;
    }

private:
    const Player& player() const { return state_.players.front(); }

    EffectContext context_of(const ScenarioStep& step) const {
        EffectContext context = context_for(state_, PlayerId::at(0), {});
        context.weapon = step.weapon ? step.weapon : player().weapons.front().kind;
        context.step = step.card - 1;
        if (const Offer& offer = state_.offers.front(); step.card <= std::ssize(offer.cards))
            context.cause = {offer.player, offer.cards[context.step]};
        if (step.target <= std::ssize(enemies_)) context.target = enemies_[step.target - 1];
        if (state_.enemies.is_alive(context.target.enemy)) {
            context.target = target_of(state_.enemies, context.target.enemy);
            context.position = state_.enemies.position(context.target.enemy);
        }
        return context;
    }

    /// The other players leave or answer any offer of their own at once.
    void advance(const Command& command) {
        std::vector<Command> commands{command};
        for (std::size_t seat = 1; seat < state_.players.size(); ++seat)
            commands.push_back(
                {.choice = OfferChoice{0, is_shop(state_.offers[seat].kind) ? OfferAction::skip : OfferAction::take}});
        tick(state_, commands, content_, scratch_);
    }

    Command aimed(const ScenarioStep& step) const {
        return {.aim =
                    with_height(player().position + step.aim, content_.characters[player().character].muzzle_height)};
    }

    void go_to_next_stage() {
        RunConfig config = state_.config;
        carry_into_next_stage(state_, content_, config);
        config.starting_items = {};
        const debug::Toggles toggles = state_.toggles;
        state_ = new_run(content_, config);
        state_.toggles = toggles;
        enemies_.clear();
    }

    void place_enemies(const ScenarioStep& step) {
        // An enemy may die in the tick that places it, so its handle is found beforehand, by placing it in a copy.
        Enemies copy = state_.enemies;
        const std::size_t first = state_.enemies.pending_spawns.size();
        for (const ScenarioSpawn& spawn : step.spawn)
            queue_spawn(state_.enemies, {spawn.enemy, player().position + spawn.at});
        for (std::size_t i = 0; i < state_.enemies.pending_spawns.size(); ++i) {
            const Spawn& spawn = state_.enemies.pending_spawns[i];
            const EnemyHandle enemy = spawn_now(copy, spawn, content_.enemies[spawn.kind], state_.now);
            if (i >= first) enemies_.push_back(target_of(copy, enemy));
        }
        advance(aimed(step));
    }

    /// Null if the next tick will run.
    const char* why_time_is_stopped() const {
        if (is_any_open(state_.offers)) return "an offer is open, so no time can pass; `answer` it in an earlier step";
        return state_.outcome != Outcome::running ? "the run is over, so no time can pass" : nullptr;
    }

    void run_effects_of(const ScenarioStep& step) {
        content_.index.delayed_effects.push_back(step.effects);
        EffectContext context = context_of(step);
        context.damage = 10;
        context.step = 0;
        state_.scheduled.push_back({Id<Effects>::at(content_.index.delayed_effects.size() - 1), context, state_.now});
        advance(aimed(step));
        content_.index.delayed_effects.pop_back();
    }

    void wait(const ScenarioStep& step) {
        const bool has_controls = step.fire || step.ability || step.use || step.move != Vec2{};
        const Tick start = state_.now;
        const Tick end = start + std::max(ticks(step.wait), Tick{has_controls ? 1 : 0});
        while (state_.now < end && state_.outcome == Outcome::running && !state_.offers.front().player &&
               evaluate_in_run(step.until, state_, content_, context_of(step)) == 0) {
            Command command = aimed(step);
            command.move = step.move;
            command.fire = step.fire;
            command.ability = step.ability && state_.now == start;
            command.potion = step.use && state_.now == start;
            advance(command);
        }
    }

    std::vector<std::string> failed_expectations(const ScenarioStep& step) const {
        std::vector<std::string> problems;
        const EffectContext context = context_of(step);
        for (const BoolFormula& expected : step.expect) {
            if (evaluate_in_run(expected, state_, content_, context) != 0) continue;
            const std::string working = trace_in_run(expected, state_, content_, context);
            problems.push_back(fmt::format("expected {} at {:.2f} s{}{}{}",
                                           expected.text.empty() ? "false" : expected.text, player().facts.run.time,
                                           state_.offers.front().player ? ", with an offer open" : "",
                                           working.empty() ? "" : ", but ", working));
        }
        return problems;
    }

    Content& content_;
    State state_;
    TickScratch scratch_;
    TriggerLog log_;
    std::vector<Target> enemies_;
};

} // namespace

std::vector<ScenarioResult> run_scenarios(const Content& content, std::span<const Id<ScenarioDef>> scenarios) {
    Content own = content;
    std::vector<ScenarioResult> results;
    for (const Id<ScenarioDef> id : scenarios) {
        const ScenarioDef& scenario = content.scenarios[id];
        ScenarioResult& result = results.emplace_back(ScenarioResult{content.scenarios.id_of(id)});
        ScenarioRun run{scenario, own};
        for (std::size_t step = 0; step < scenario.steps.size() && result.passed; ++step) {
            result.problems = run.play(scenario.steps[step]);
            if (!result.problems.empty())
                result = {result.id, false, static_cast<int>(step) + 1, result.problems, run.trigger_lines()};
        }
    }
    return results;
}

} // namespace totality
