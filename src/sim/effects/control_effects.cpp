/// Applies the effects that set variables, change an event, run other effects or advance the stage's flow.
#include "sim/effects/apply_effect.h"
#include "sim/effects/variables.h"
#include "world/collision.h"

namespace totality {
namespace {

void run_in(const Effects& effects, const EffectRun& outer, const EffectContext& context) {
    run_effects(effects, outer.world, context, outer.pending);
}

EffectContext on_enemy(EffectContext context, const Enemies& enemies, EnemyHandle enemy) {
    const Vec2 centre = std::exchange(context.position, enemies.position(enemy));
    context.direction = normalize_or(context.position - centre, context.direction);
    context.target = target_of(enemies, enemy);
    return context;
}

float rank_of(effect::Pick pick, const Enemies& enemies, std::size_t row, Vec2 centre, std::uint64_t shuffle) {
    switch (pick) {
        case effect::Pick::nearest: return length_squared(enemies.bodies.position(row) - centre);
        case effect::Pick::farthest: return -length_squared(enemies.bodies.position(row) - centre);
        case effect::Pick::strongest: return -enemies.at(row).health;
        case effect::Pick::weakest: return enemies.at(row).health;
        default: return bits_to_unit_float(mix_bits(shuffle + enemies.bodies.slot(row)));
    }
}

/// Adds the enemies in the effect's shape to the world's `ranked`.
void find_enemies(const effect::EachEnemy& effect, const EffectRun& run) {
    EffectWorld& world = run.world;
    const Enemies& enemies = world.state.enemies;
    const Vec2 centre = run.at.position;
    const Vec2 ahead = normalize_or(run.at.direction, Vec2{1, 0});
    const float radius = effect.radius(run.scope);
    const float length = effect.length(run.scope);
    const float arc = effect.arc(run.scope);
    const float min_cosine = cosine(radians(arc) / 2);
    const std::uint64_t shuffle = effect.pick == effect::Pick::random ? world.state.random.combat.bits() : 0;
    world.budget.for_each_target(
        world.context.enemy_query, {centre, centre + ahead * length, radius}, [&](std::size_t row) {
            const Vec2 position = enemies.bodies.position(row);
            if (effect.others && enemies.handle_at(row) == run.at.target.enemy) return;
            if (length > 0 &&
                !box_overlaps_disc({centre, centre + ahead * length, radius}, position, enemies.bodies.radius(row)))
                return;
            if (arc < 360 && dot(normalize_or(position - centre, ahead), ahead) < min_cosine) return;
            world.ranked.push_back({rank_of(effect.pick, enemies, row, centre, shuffle), enemies.handle_at(row)});
        });
}

} // namespace

void apply_effect(const effect::SetVariable& effect, EffectRun& run) {
    set_variable(run, effect.variable, effect.weapon, effect.to(run.scope));
}

void apply_effect(const effect::AddToVariable& effect, EffectRun& run) {
    add_to_variable(run, effect.variable, effect.weapon, effect.amount(run.scope));
}

void apply_effect(const effect::ChangeEvent& effect, EffectRun& run) {
    if (run.pending == nullptr) return;
    TriggerEvent& event = *run.pending;
    if (effect.count) event.count = (*effect.count)(run.scope);
    if (effect.criticals && event.type == TriggerEventKind::before_hit) {
        const float criticals = std::floor((*effect.criticals)(run.scope));
        const float multiplier = run.player.stats.critical_damage;
        event.info.amount = std::min(event.info.amount / power(multiplier, static_cast<int>(event.criticals)) *
                                         power(multiplier, static_cast<int>(criticals)),
                                     max_formula_value);
        event.criticals = criticals;
        event.info.critical = criticals > 0;
        run.at.event = event.info;
    }
    if (effect.amount) event.info.amount = (*effect.amount)(run.scope);
    run.at.event = event.info;
}

void apply_effect(const effect::CancelEvent& /*effect*/, EffectRun& run) {
    if (run.pending != nullptr) run.pending->cancelled = true;
}

void apply_effect(const effect::Signal& effect, EffectRun& run) {
    const EffectContext& at = run.at;
    // It counts as one more link of the chain, so that a signal that leads back to itself ends.
    const DamageSource source{at.source.player, at.source.grantable, std::max(at.source.chain_depth, 1),
                              at.source.fired};
    run.world.raise({TriggerEventKind::signal,
                     source,
                     at.position,
                     {.amount = effect.amount(run.scope), .shot = {.weapon = at.weapon}},
                     at.target,
                     &effect.signal});
}

void apply_effect(const effect::If& effect, EffectRun& run) {
    run_effects(effect.when(run.scope) ? effect.effects : effect.otherwise, run);
}

void apply_effect(const effect::Choose& effect, EffectRun& run) {
    std::array<float, effect::max_options> storage{};
    const std::span weights = std::span{storage}.first(effect.options.size());
    std::ranges::transform(effect.options, weights.begin(),
                           [&](const effect::Option& option) { return option.weight(run.scope); });
    if (const auto drawn = draw_weighted(run.world.state.random.combat, weights, std::identity{}))
        run_effects(effect.options[*drawn].effects, run);
}

void apply_effect(const effect::Repeat& effect, EffectRun& run) {
    const int times = effect.times(run.scope);
    const int outer = run.at.step;
    for (int step = 0; step < times; ++step) {
        run.at.step = step;
        run_effects(effect.effects, run);
    }
    run.at.step = outer;
}

void apply_effect(const effect::After& effect, EffectRun& run) {
    ScheduledEffects scheduled{effect.block, run.at};
    scheduled.at = run.world.context.now + std::max(ticks(effect.delay(run.scope)), Tick{1});
    scheduled.interval = ticks(effect.interval(run.scope));
    scheduled.times = effect.times(run.scope);
    scheduled.context.step = 0;
    // A delay resets the chain depth. The limit on scheduled effects bounds such a chain instead.
    for (int* depth : {&scheduled.context.source.chain_depth, &scheduled.context.cause.chain_depth})
        *depth = std::min(*depth, 1);
    if (scheduled.times > 0) schedule_effects(run.world, scheduled);
}

void apply_effect(const effect::At& effect, EffectRun& run) {
    State& state = run.world.state;
    const Player& player = run.player;
    EffectContext context = run.at;
    const std::array places{context.position, player.position,
                            state.enemies.is_alive(context.target.enemy) ? state.enemies.position(context.target.enemy)
                                                                         : context.position,
                            player.aim_point, state.terrain.starts.front()};
    const Vec2 random =
        effect.heading == effect::Heading::random ? unit_vector(tau * state.random.combat.unit()) : Vec2{};
    const std::array headings{normalize_or(context.direction, player.aim), player.aim, player.move_direction,
                              Vec2{1, 0}, random};
    context.direction = normalize_or(rotate(headings[static_cast<std::size_t>(effect.heading)],
                                            unit_vector(wrap_angle(radians(effect.turn(run.scope))))),
                                     Vec2{1, 0});
    const Vec2 point = places[static_cast<std::size_t>(effect.place)] + context.direction * effect.distance(run.scope);
    const Rect map = state.terrain.extent();
    context.position = {std::clamp(point.x, map.low.x, map.high.x), std::clamp(point.y, map.low.y, map.high.y)};
    run_in(effect.effects, run, context);
}

void apply_effect(const effect::EachEnemy& effect, EffectRun& run) {
    EffectWorld& world = run.world;
    std::vector<RankedEnemy>& ranked = world.ranked;
    const std::size_t first = ranked.size();
    const int count = effect.count(run.scope);
    if (count == 0 && !effect.count.is_constant()) return;
    find_enemies(effect, run);
    if (count > 0)
        std::sort(ranked.begin() + static_cast<std::ptrdiff_t>(first), ranked.end(),
                  [](const RankedEnemy& a, const RankedEnemy& b) {
                      return std::pair{a.score, a.enemy.slot} < std::pair{b.score, b.enemy.slot};
                  });
    int step = 0;
    for (std::size_t i = first; i < ranked.size() && (count == 0 || step < count); ++i) {
        EffectRun inner{world, on_enemy(run.at, world.state.enemies, ranked[i].enemy), run.pending};
        inner.at.step = step;
        if (!effect.when(inner.scope)) continue;
        run_effects(effect.effects, inner);
        ++step;
    }
    ranked.resize(first);
}

void apply_effect(const effect::EachPlayer& effect, EffectRun& run) {
    const std::vector<Player>& players = run.world.state.players;
    EffectContext context = run.at;
    for (std::size_t i = 0; i < players.size(); ++i) {
        context.source.player = PlayerId::at(i);
        context.position = players[i].position;
        context.step = static_cast<int>(i);
        if (EffectRun inner{run.world, context, run.pending}; players[i].alive() && effect.when(inner.scope))
            run_effects(effect.effects, inner);
    }
}

void apply_effect(const effect::EachWeapon& effect, EffectRun& run) {
    EffectContext context = run.at;
    context.step = 0;
    for (const HeldWeapon& held : run.player.weapons) {
        context.weapon = held.kind;
        context.damage = held.stats.damage;
        EffectRun inner{run.world, context, run.pending};
        if (!effect.when(inner.scope)) continue;
        run_effects(effect.effects, inner);
        ++context.step;
    }
}

void apply_effect(const effect::EachAlly& effect, EffectRun& run) {
    const std::vector<Ally>& allies = run.world.state.allies.all;
    EffectContext context = run.at;
    context.step = 0;
    const std::size_t present = allies.size(); // the effects may summon more
    for (std::size_t i = 0; i < present; ++i) {
        if (allies[i].source.player != run.seat() || allies[i].is_down ||
            (effect.ally && allies[i].kind != effect.ally))
            continue;
        context.position = allies[i].position;
        context.ally = allies[i].serial;
        context.event.shot.ally = allies[i].kind;
        run_in(effect.effects, run, context);
        ++context.step;
    }
}

void apply_effect(const effect::EachPickup& effect, EffectRun& run) {
    const float radius = effect.radius(run.scope);
    EffectContext context = run.at;
    context.step = 0;
    for (const Pickup& pickup : run.world.state.pickups) { // no effect adds or erases one at once
        if (pickup.serial == 0 || pickup.is_gone || distance(pickup.position, run.at.position) > radius) continue;
        context.position = pickup.position;
        context.event.pickup = pickup.serial;
        EffectRun inner{run.world, context, run.pending};
        if (!effect.when(inner.scope)) continue;
        run_effects(effect.effects, inner);
        ++context.step;
    }
}

void apply_effect(const effect::Announce& effect, EffectRun& run) {
    run.world.events.emplace_back(event::Announced{effect.id.index});
}

void apply_effect(const effect::NextPhase& /*effect*/, EffectRun& run) {
    run.world.state.flow.must_end = true;
}

void apply_effect(const effect::Win& /*effect*/, EffectRun& run) {
    run.world.state.flow.forced_outcome = Outcome::victory;
}

void apply_effect(const effect::Lose& /*effect*/, EffectRun& run) {
    Outcome& outcome = run.world.state.flow.forced_outcome;
    if (outcome == Outcome::running) outcome = Outcome::defeat;
}

} // namespace totality
