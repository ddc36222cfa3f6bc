#include "sim/effects/run_scope.h"

#include "content/formulas/formula_trace.h"
#include "content/formulas/names.h"
#include "sim/combat/combat_budget.h"

namespace totality {
namespace {

float boolean_value(bool holds) {
    return holds ? 1 : 0;
}

} // namespace

RunScope::RunScope(const State& state, const Content& content, const EffectContext& context, Random& random,
                   std::size_t& targets)
    : OwnedLoadout{state.players[context.source.player.index].loadout(content)},
      BuildScope(owned_loadout, state.players[context.source.player.index].stats,
                 {context.level, context.strength, context.weapon, context.cause.grantable}),
      state_(state), context_(context), player_(state.players[context.source.player.index]), random_(random),
      targets_(targets) {
    if (const Pickup* pickup = find_pickup(state.pickups, context.event.pickup)) subject.card = pickup->card;
}

std::span<const StatusInstance> RunScope::target_statuses() const {
    const Enemies& enemies = state_.enemies;
    const Enemy* living = enemies.find(context_.target.enemy);
    const std::uint32_t index = living != nullptr ? living->status_index : context_.target.status_set;
    return index < enemies.status_sets.size() && enemies.status_sets[index].enemy == context_.target.enemy
               ? enemies.status_sets[index].instances()
               : std::span<const StatusInstance>{};
}

bool RunScope::is_target_elite() const {
    const Content& content = loadout.content;
    return (context_.target.kind && content.enemies[context_.target.kind].rank != EnemyRank::common) ||
           std::ranges::any_of(target_statuses(),
                               [&](const StatusInstance& instance) { return content.statuses[instance.status].elite; });
}

const float* RunScope::object_variable(Id<VariableDef> id) const {
    std::span<const VariableValue> slots;
    if (loadout.content.variables[id].owner == VariableOwner::pickup) {
        if (const Pickup* pickup = find_pickup(state_.pickups, context_.event.pickup)) slots = pickup->variables;
    } else if (const EnemyMemory* memory = state_.enemies.memories.find(context_.target.enemy)) {
        slots = memory->variables;
    }
    const auto found = std::ranges::find(slots, id, &VariableValue::variable);
    return found != slots.end() ? &found->value : nullptr;
}

float RunScope::read_target(Symbol symbol) const {
    const Content& content = loadout.content;
    const Target& target = context_.target;
    if (!target.kind) return 0;
    const Enemies& enemies = state_.enemies;
    const Enemy* living = enemies.find(target.enemy);
    const EnemyDef& def = content.enemies[target.kind];
    const auto position = [&] { return living != nullptr ? enemies.position(target.enemy) : context_.position; };
    const auto stacks = [&] {
        int total = 0;
        for (const StatusInstance& instance : target_statuses())
            total += content.index.selectors[symbol.index].contains(instance.status) ? instance.stacks : 0;
        return total;
    };
    switch (reading_of(symbol)) {
        case Reading::target_is:
            return boolean_value(content.index.selectors[symbol.index].contains(target.kind) || stacks() > 0);
        case Reading::target_stacks: return static_cast<float>(stacks());
        case Reading::target_max_health: return living != nullptr ? living->max_health : target.max_health;
        case Reading::target_elite: return boolean_value(def.rank != EnemyRank::boss && is_target_elite());
        case Reading::target_boss: return boolean_value(def.rank == EnemyRank::boss);
        case Reading::target_distance: return distance(position(), player_.position);
        case Reading::target_xp: return def.xp;
        case Reading::target_number: return number_for_id(content.enemies.id_of(target.kind));
        case Reading::target_in_view: {
            const Vec2 offset = position() - player_.position;
            return boolean_value(std::abs(offset.x) <= half_view.x && std::abs(offset.y) <= half_view.y);
        }
        case Reading::target_damage:
            return living != nullptr ? enemies.damage_of(*living, def.touch_damage) : def.touch_damage;
        case Reading::target_statuses:
            return static_cast<float>(std::ranges::count_if(target_statuses(), [&](const StatusInstance& instance) {
                return !content.statuses[instance.status].permanent;
            }));
        default: break;
    }
    if (living == nullptr) return 0;
    switch (reading_of(symbol)) {
        case Reading::target_health: return std::max(living->health, 0.0F);
        case Reading::target_health_share: return std::max(living->health, 0.0F) / living->max_health;
        case Reading::target_age: return (state_.now - living->born).seconds();
        case Reading::target_facing:
            return dot(enemies.heading(target.enemy), normalize_or(player_.position - position(), Vec2{1, 0}));
        default: return 1;
    }
}

float RunScope::read_event(Symbol symbol) const {
    const EventInfo& event = context_.event;
    const auto selects = [&](GrantableId id) {
        return boolean_value(loadout.content.index.selectors[symbol.index].contains(id));
    };
    switch (reading_of(symbol)) {
        case Reading::amount: return event.amount;
        case Reading::critical: return boolean_value(event.critical);
        case Reading::over_time: return boolean_value(event.over_time);
        case Reading::overkill: return event.overkill;
        case Reading::hit_number: return event.shot.number;
        case Reading::travelled: return event.shot.travelled;
        case Reading::depth: return static_cast<float>(context_.cause.chain_depth);
        case Reading::by_ally: return boolean_value(bool{event.shot.ally});
        case Reading::hit_facing:
            return state_.enemies.is_alive(context_.target.enemy)
                       ? -dot(state_.enemies.heading(context_.target.enemy), event.shot.direction)
                       : 0;
        case Reading::source_self:
            return boolean_value(context_.cause.grantable == context_.source.grantable ||
                                 (event.status && GrantableId{event.status} == context_.source.grantable));
        case Reading::source_is: return selects(context_.cause.grantable);
        case Reading::status_is: return selects(event.status);
        default: return selects(event.shot.ally);
    }
}

float RunScope::read_test(Symbol symbol) const {
    const Offer& offer = state_.offers[context_.source.player.index];
    const auto hostile = std::ranges::count_if(state_.projectiles.active, &Projectile::hostile);
    double damage = 0;
    for (const DamageTotal& total : player_.damage_dealt) damage += total.damage();
    switch (reading_of(symbol)) {
        case Reading::test_won: return boolean_value(has_won(state_));
        case Reading::test_lost: return boolean_value(state_.outcome == Outcome::defeat);
        case Reading::test_damage: return static_cast<float>(damage);
        case Reading::test_projectiles: return static_cast<float>(std::ssize(state_.projectiles.active) - hostile);
        case Reading::test_enemy_shots: return static_cast<float>(hostile);
        case Reading::test_pickups:
            return static_cast<float>(std::ranges::count(state_.pickups, false, &Pickup::is_gone));
        case Reading::test_xp: return static_cast<float>(state_.gems.collected);
        case Reading::test_cards:
            return static_cast<float>(std::ssize(offer.cards) - std::ranges::count(offer.cards, GrantableId{}));
        case Reading::test_price: return static_cast<float>(offer.terms_of(context_.step).price);
        default: return static_cast<float>(offer.terms_of(context_.step).levels);
    }
}

int RunScope::count_enemies(float radius) const {
    constexpr float max_radius = 40;
    int count = 0;
    if (targets_ < CombatBudget::max_targets_per_tick)
        EnemyQuery{state_.enemies, loadout.content.enemies}.within(
            disc(context_.position, std::clamp(radius, 0.0F, max_radius)), [&](std::size_t) { ++count; });
    targets_ += count;
    return count;
}

float RunScope::read(Symbol symbol, float first, float second) const {
    using enum Reading;
    const Reading reading = reading_of(symbol);
    if ((reading >= target_health && reading <= Reading::target_statuses) || reading == target_is ||
        reading == target_stacks)
        return read_target(symbol);
    if ((reading >= amount && reading <= source_self) || (reading >= source_is && reading <= ally_is))
        return read_event(symbol);
    if (reading >= test_won) return read_test(symbol);
    switch (reading) {
        // These may have changed since the facts were sampled.
        case health: return player_.health;
        case health_share: return player_.health / player_.stats.health;
        case mana: return player_.mana;
        case mana_share: return player_.mana / player_.stats.mana;
        case coins: return static_cast<float>(player_.coins);
        case party_level: return static_cast<float>(state_.progress.level);
        case self_level:
            return static_cast<float>(
                subject.level > 0 ? subject.level : std::max(player_.build.level_of(context_.source.grantable), 1));
        case base_damage: return context_.damage;
        case step: return static_cast<float>(context_.step);
        case point_distance: return distance(context_.position, player_.position);
        case point_x: return context_.position.x;
        case point_y: return context_.position.y;
        case point_heading: return angle_of(normalize_or(context_.direction, Vec2{1, 0})) * 180 / pi;
        case gem_xp: return static_cast<float>(state_.gems.on_ground());
        case xp_to_level:
            return static_cast<float>(std::max<std::int64_t>(
                state_.progress.spent + level_cost(loadout.content.rules().levels, state_.progress.level) -
                    state_.gems.collected,
                0));
        case random: return random_.unit();
        case random_between: return random_.between(first, second);
        case chance: return boolean_value(random_.chance(first));
        case enemies_within: return static_cast<float>(count_enemies(first));
        case pickup_is:
        case pickup_age: {
            const Pickup* pickup = find_pickup(state_.pickups, context_.event.pickup);
            if (pickup == nullptr) return 0;
            return reading == pickup_age
                       ? (state_.now - pickup->spawned_at).seconds()
                       : boolean_value(loadout.content.index.selectors[symbol.index].contains(pickup->kind));
        }
        case weapon_final:
            if (const auto held = std::ranges::find(player_.weapons, subject.weapon, &HeldWeapon::kind);
                held != player_.weapons.end())
                return value_in(held->stats, static_cast<WeaponStat>(symbol.index));
            [[fallthrough]];
        default: return BuildScope::read(symbol, first, second);
    }
}

float evaluate_in_run(const Formula& formula, const State& state, const Content& content,
                      const EffectContext& context) {
    Random random = state.random.combat;
    std::size_t targets = 0;
    return formula(RunScope{state, content, context, random, targets});
}

std::string trace_in_run(const Formula& formula, const State& state, const Content& content,
                         const EffectContext& context) {
    Random random = state.random.combat;
    std::size_t targets = 0;
    return formula_trace(formula, RunScope{state, content, context, random, targets}, content);
}

} // namespace totality
