#include "content/rules/build_scope.h"

#include "content/formulas/names.h"
#include "content/rules/inventory.h"
#include "content/rules/stat_pipeline.h"
#include "core/hash.h"

namespace totality {
namespace {

float as_number(bool truth) {
    return truth ? 1 : 0;
}

std::optional<float> read_run_fact(Symbol symbol, const RunFacts& run, const Content& content) {
    const std::span<const FlowPhase> flow = run.stage ? content.stages[run.stage].flow : std::span<const FlowPhase>{};
    switch (reading_of(symbol)) {
        case Reading::time: return run.time;
        case Reading::party_level: return static_cast<float>(run.level);
        case Reading::kills: return run.kills;
        case Reading::enemies: return static_cast<float>(run.enemies);
        case Reading::elites: return static_cast<float>(run.elites);
        case Reading::bosses: return static_cast<float>(run.bosses);
        case Reading::players: return static_cast<float>(run.players);
        case Reading::captures: return static_cast<float>(run.captures);
        case Reading::phase_number: return static_cast<float>(run.phase_number);
        case Reading::phase_time: return run.phase_time;
        case Reading::flow_done: return as_number(run.phase >= std::ssize(flow));
        case Reading::phase_is:
            return as_number(run.phase >= 0 && run.phase < std::ssize(flow) &&
                             flow[run.phase].id == content.index.phase_ids[symbol.index]);
        case Reading::stage_is: return as_number(content.index.selectors[symbol.index].contains(run.stage));
        default: return std::nullopt;
    }
}

} // namespace

float number_for_id(std::string_view id) {
    Hash hash;
    hash.add(id.data(), id.size());
    return static_cast<float>(hash.value % 16000000 + 1);
}

const PlayerFacts& Loadout::facts() const {
    static const PlayerFacts at_start;
    return known_facts != nullptr ? *known_facts : at_start;
}

float BuildScope::stat(Stat stat) const {
    return solver_ != nullptr ? solver_->stat(stat) : value_in(*stats_, stat);
}

bool BuildScope::is_active(const HeldPerk& held) const {
    const Condition& when = held.perk.when;
    if (when.always() || held.source == loadout.assumed_active) return true;
    if (loadout.at_rest && when.has_short_keys()) return false;
    const FormulaSubject outer = std::exchange(subject, subject_of(held));
    const bool holds = when.holds(*this);
    subject = outer;
    return holds;
}

Id<WeaponDef> BuildScope::owner_of(Id<VariableDef> id) const {
    if (loadout.content.variables[id].owner != VariableOwner::weapon) return {};
    return subject.weapon ? subject.weapon : primary_in(loadout.content, loadout.build);
}

float BuildScope::evaluate_for(Id<VariableDef> id, const Formula& formula) const {
    if (formula.is_constant()) return formula.value;
    const FormulaSubject outer = std::exchange(subject, {.weapon = owner_of(id)});
    const float value = formula(*this);
    subject = outer;
    return value;
}

float BuildScope::variable_max(Id<VariableDef> id) const {
    return evaluate_for(id, loadout.content.variables[id].max);
}

float BuildScope::clamped(Id<VariableDef> id, float value) const {
    const float max = variable_max(id);
    return std::max(std::min(value, max), evaluate_for(id, loadout.content.variables[id].min));
}

float BuildScope::stored_variable(Id<VariableDef> id) const {
    const VariableDef& def = loadout.content.variables[id];
    if (def.value) return evaluate_for(id, *def.value);
    if (is_per_object(def.owner)) {
        if (const float* value = object_variable(id)) return *value;
    } else {
        const Id<WeaponDef> weapon = owner_of(id);
        for (const VariableValue& set : loadout.facts().variables)
            if (set.variable == id && set.weapon == weapon) return set.value;
    }
    return evaluate_for(id, def.start);
}

VariableBonus BuildScope::bonus_of(Id<VariableDef> id) const {
    const Id<VariableBonus> slot = loadout.content.variables[id].bonus;
    if (!slot) return {};
    if (solver_ != nullptr) return solver_->bonus(slot);
    return loadout.bonuses.empty() ? StatSolver{loadout, *stats_, 0, ~std::uint64_t{0}}.bonus(slot)
                                   : loadout.bonuses[slot.index];
}

float BuildScope::variable(Id<VariableDef> id) const {
    const VariableBonus bonus = bonus_of(id);
    return clamped(id, (stored_variable(id) + bonus.add) * bonus.multiply);
}

float BuildScope::clamped_before_modifiers(Id<VariableDef> id, float value) const {
    const VariableBonus bonus = bonus_of(id);
    const float modified = (value + bonus.add) * bonus.multiply;
    const float in_range = clamped(id, modified);
    return std::clamp(in_range == modified || bonus.multiply == 0 ? value : in_range / bonus.multiply - bonus.add,
                      -max_formula_value, max_formula_value);
}

float BuildScope::read_set(Symbol symbol) const {
    const Selector& selector = loadout.content.index.selectors[symbol.index];
    const Reading reading = reading_of(symbol);
    int total = 0;
    for (const Build* held : {&loadout.build, &loadout.facts().allies})
        for (const auto& [id, level] : held->held)
            if (selector.contains(id))
                total += reading == Reading::count ? copies_at(loadout.content, id, level)
                         : reading == Reading::levels || reading == Reading::player_stacks ? level
                                                                                           : 1;
    return static_cast<float>(reading == Reading::has || reading == Reading::player_is ? std::min(total, 1) : total);
}

float BuildScope::read_weapon(Symbol symbol) const {
    const Content& content = loadout.content;
    const Id<WeaponDef> weapon = subject.weapon;
    if (!weapon) return 0;
    const auto level = [&] { return std::max(loadout.build.level_of(weapon), 1); };
    const auto weapon_stat = static_cast<WeaponStat>(symbol.index);
    switch (reading_of(symbol)) {
        case Reading::weapon_is: return as_number(content.index.selectors[symbol.index].contains(weapon));
        case Reading::weapon_level: return static_cast<float>(level());
        case Reading::weapon_number: return number_for_id(content.weapons.id_of(weapon));
        case Reading::weapon_primary: return as_number(primary_in(content, loadout.build) == weapon);
        case Reading::weapon_base: return formula_in(level_row(content.weapons[weapon], level()), weapon_stat).value;
        default:
            return weapon_stat_value(loadout, solver_ != nullptr ? solver_->all_stats() : *stats_, weapon, level(),
                                     weapon_stat);
    }
}

float BuildScope::read_card(Symbol symbol) const {
    const GrantableId card = subject.card;

    switch (reading_of(symbol)) {
        case Reading::card_is: return as_number(loadout.content.index.selectors[symbol.index].contains(card));
        case Reading::card_level: return static_cast<float>(loadout.build.level_of(card));
        case Reading::card_maxed: return as_number(loadout.build.level_of(card) >= max_level_of(loadout.content, card));
        case Reading::card_weight: return subject.card_weight;
        case Reading::card_number: return card ? number_for_id(label_of(loadout.content, card).id) : 0;
        case Reading::card_rarity: {
            const Id<RarityDef> rarity = rarity_of(loadout.content, card);
            return rarity ? number_for_id(loadout.content.rarities.id_of(rarity)) : 0;
        }
        default: return card_price(loadout.content, card);
    }
}

float BuildScope::read(Symbol symbol, float /*first*/, float /*second*/) const {
    const PlayerFacts& facts = loadout.facts();
    switch (reading_of(symbol)) {
        case Reading::stat: return stat(static_cast<Stat>(symbol.index));
        case Reading::variable: return variable({symbol.index});
        case Reading::variable_max: return variable_max({symbol.index});
        case Reading::health: return facts.health_points;
        case Reading::health_share: return facts.health;
        case Reading::mana: return facts.mana_points;
        case Reading::mana_share: return facts.mana;
        case Reading::coins: return facts.coins;
        case Reading::moving: return as_number(facts.moving);
        case Reading::moving_for: return facts.moving_for;
        case Reading::still_for: return facts.still_for;
        case Reading::walked: return facts.walked;
        case Reading::firing: return as_number(facts.firing_for > 0);
        case Reading::firing_for: return facts.firing_for;
        case Reading::dashing: return as_number(facts.dashing);
        case Reading::ability_ready: return as_number(facts.ability_ready);
        case Reading::since_ability: return facts.since_ability;
        case Reading::since_hurt: return facts.since_hurt;
        case Reading::enemies_near: return static_cast<float>(facts.enemies_near);
        case Reading::player_x: return facts.position.x;
        case Reading::player_y: return facts.position.y;
        case Reading::self_level: return static_cast<float>(subject.level);
        case Reading::self_strength: return subject.strength;
        case Reading::offer_rerolls: return static_cast<float>(subject.rerolls);
        case Reading::offer_purchases: return static_cast<float>(subject.purchases);
        case Reading::player_is:
        case Reading::player_stacks:
        case Reading::count:
        case Reading::distinct:
        case Reading::levels:
        case Reading::has: return read_set(symbol);
        case Reading::weapon_is:
        case Reading::weapon_level:
        case Reading::weapon_primary:
        case Reading::weapon_base:
        case Reading::weapon_number:
        case Reading::weapon_final: return read_weapon(symbol);
        case Reading::card_is:
        case Reading::card_level:
        case Reading::card_maxed:
        case Reading::card_price:
        case Reading::card_number:
        case Reading::card_rarity:
        case Reading::card_weight: return read_card(symbol);
        default: return read_run_fact(symbol, facts.run, loadout.content).value_or(0);
    }
}

} // namespace totality
