/// The names that formulas can use. This one table serves the compiler, cards, completion and the reference.
#pragma once

#include "content/content.h"
#include "schema/formula_compiler.h"
#include "schema/id_registry.h"

namespace totality {

/// What a `Symbol` reads. Its index is a stat, a variable, a selector or a phase.
enum class Reading : std::uint16_t {
    health,
    health_share,
    mana,
    mana_share,
    coins,
    moving,
    moving_for,
    still_for,
    walked,
    firing,
    firing_for,
    dashing,
    ability_ready,
    since_ability,
    since_hurt,
    enemies_near,
    player_x,
    player_y,
    time,
    party_level,
    kills,
    enemies,
    elites,
    bosses,
    players,
    captures,
    phase_number,
    phase_time,
    flow_done,
    self_level,
    self_strength,
    weapon_level,
    weapon_primary,
    weapon_number,
    target_health,
    target_max_health,
    target_health_share,
    target_alive,
    target_elite,
    target_boss,
    target_distance,
    target_facing,
    target_in_view,
    target_number,
    target_age,
    target_xp,
    target_damage,
    target_statuses,
    amount,
    critical,
    over_time,
    overkill,
    hit_number,
    travelled,
    depth,
    by_ally,
    hit_facing,
    source_self,
    base_damage,
    step,
    point_distance,
    point_x,
    point_y,
    point_heading,
    gem_xp,
    xp_to_level,
    card_level,
    card_maxed,
    card_price,
    card_weight,
    card_number,
    card_rarity,
    offer_rerolls,
    offer_purchases,
    stat,
    variable,
    variable_max,
    player_is,
    player_stacks,
    stage_is,
    phase_is,
    count,
    distinct,
    levels,
    has,
    weapon_final,
    weapon_base,
    weapon_is,
    target_is,
    target_stacks,
    source_is,
    status_is,
    ally_is,
    card_is,
    random,
    random_between,
    chance,
    enemies_within,
    pickup_is,
    pickup_age,
    test_won,
    test_lost,
    test_damage,
    test_projectiles,
    test_enemy_shots,
    test_pickups,
    test_xp,
    test_cards,
    test_price,
    test_card_levels
};

constexpr Reading reading_of(Symbol symbol) {
    return static_cast<Reading>(symbol.kind);
}

struct NameInfo {
    std::string_view name;
    FormulaType type;
    std::uint16_t inputs;
    std::string_view help;
    std::string_view phrase; ///< as cards say it
    Reading reading{};
};

std::span<const NameInfo> fixed_names();
/// The names that contain an id, a tag or a stat, written with a placeholder in capitals.
std::span<const NameInfo> name_patterns();

/// Where a group of names can be used, to end the sentence "... only ".
std::string_view where_available(std::uint16_t input);

/// Every name and function that is valid for this content, sorted.
std::vector<std::string> all_formula_names(const Content& content);

/// Resolves names for one content, adding the selectors that they need to an index.
class NameLookup {
public:
    NameLookup(const Content& content, ContentIndex& index);

    /// `inputs` are the groups that the formula may read. Throws `FormulaError`.
    NameBinding bind(const FormulaNode& node, std::uint16_t inputs);

private:
    NameBinding bind_name(const FormulaNode& node);
    NameBinding bind_call(const FormulaNode& call);
    std::optional<NameBinding> bind_variable(std::string_view name) const;
    /// Returns none if nothing of these kinds matches. An empty word matches everything.
    std::optional<std::uint16_t> select(std::string_view word, std::span<const std::string_view> kinds);
    [[noreturn]] void reject_unknown(const FormulaNode& node) const;

    const Content& content_;
    ContentIndex& index_;
    IdRegistry registry_;
    std::map<std::string, std::uint16_t> selectors_;
};

} // namespace totality
