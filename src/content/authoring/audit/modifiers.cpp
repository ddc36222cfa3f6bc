/// Audits modifiers that change nothing, or not by the amount that they state. See `content/rules/stat_pipeline.cpp`.
#include "content/authoring/audit/auditor.h"
#include "content/formulas/names.h"

namespace totality {
namespace {

/// A modifier of a stat whose amounts are plain numbers. Others are not judged here, as their values vary.
template <class Subject> struct PlainModifier {
    Subject stat;
    float add;
    float multiply;
};

template <class M> bool is_plain(const M& modifier) {
    return modifier.add.is_plain() && modifier.multiply.is_plain();
}

std::optional<PlainModifier<Stat>> plain_form(const Modifier& modifier) {
    if (!modifier.stat || !is_plain(modifier) || modifier.gain != 1) return std::nullopt;
    return PlainModifier<Stat>{*modifier.stat, modifier.add.value, modifier.multiply.value};
}

/// A character's stat with only this modifier applied, before clamping.
float modified_stat(const CharacterDef& character, const PlainModifier<Stat>& modifier, float strength) {
    return (value_in(character.stats, modifier.stat) + modifier.add * strength) *
           factor_at(modifier.multiply, strength);
}

bool stat_differs(const CharacterDef& character, const PlainModifier<Stat>& modifier, float before, float after) {
    // With a base of 0, such a modifier has an effect only once something else adds to the stat.
    if (value_in(character.stats, modifier.stat) == 0 && modifier.add <= 0)
        return modifier.add != 0 || factor_at(modifier.multiply, before) != factor_at(modifier.multiply, after);
    const auto in_play = [&](float strength) {
        const FieldMeta& bounds = stat_meta(modifier.stat);
        const double value = std::clamp<double>(modified_stat(character, modifier, strength), bounds.min, bounds.max);
        return is_integer_stat(modifier.stat) ? std::floor(value) : value;
    };
    return in_play(before) != in_play(after);
}

/// The checks common to player and weapon modifiers. `subject` is the player stat or the weapon stat.
template <class M, class Subject>
void audit_amounts(const DefReport& report, const M& modifier, Subject subject, const KeyPath& path,
                   std::span<const PerkScale> levels) {
    const std::string_view name = name_of(subject);
    const KeyPaths scaling{{"levels"}, {"stacks"}, {"prices"}};
    if (modifier.add == 0 && modifier.multiply == 1)
        return report.warn(path, "changes nothing; give it an `add` other than 0 or a `multiply` other than 1");

    const float strongest = std::ranges::max(levels, {}, &PerkScale::strength).strength;
    if (is_integer_stat(subject) && modifier.multiply == 1 && modifier.add > 0 && modifier.add * strongest < 1)
        report.warn(path / "add", fmt::format("never comes to 1, and {} is rounded down; raise it", name), scaling);
    if (modifier.multiply == 0 && stat_meta(subject).min > 0 && !is_integer_stat(subject))
        report.warn(path / "multiply",
                    fmt::format("is 0, but {} cannot go below {}; use a small factor", name, stat_meta(subject).min));

    const auto zero = std::ranges::find_if(
        levels, [&](const PerkScale& level) { return factor_at(modifier.multiply, level.strength) == 0; });
    if (modifier.multiply == 0 || zero == levels.end()) return;
    // Reducing a cost to 0 at the last level is probably intended.
    const bool is_cost = std::is_same_v<Subject, WeaponStat> ? name == "mana" : name == "drag";
    if (!is_cost || zero + 1 != levels.end())
        report.warn(path / "multiply",
                    fmt::format("reaches 0 at level {}, as strength scales the change and does not compound it: "
                                "1 + {} × ({} - 1); use a factor above {:.3g}, or less strength",
                                zero - levels.begin() + 1, zero->strength, modifier.multiply, 1 - 1 / strongest),
                    scaling);
}

void audit_stat_modifier(const Auditor& auditor, const DefReport& report, const PlainModifier<Stat>& modifier,
                         const KeyPath& path, Id<CharacterDef> only, float strength) {
    const std::span<const CharacterDef> all = auditor.content.characters.defs;
    const std::span<const CharacterDef> characters = only ? all.subspan(only.index, 1) : all;
    const double limit = stat_meta(modifier.stat).max;
    if (std::ranges::all_of(characters, [&](const CharacterDef& character) {
            return static_cast<float>(limit) * 1.0001F < modified_stat(character, modifier, strength);
        }))
        report.warn(path, fmt::format("takes {} past its limit of {}{}; lower it", name_of(modifier.stat), limit,
                                      stat_meta(modifier.stat).unit == percent_unit ? ", where 1 is 100%" : ""));

    const auto has_some = [&](const CharacterDef& character) { return value_in(character.stats, modifier.stat) > 0; };
    const auto adds_some = [&](const Perk* perk) {
        return std::ranges::any_of(perk->modifiers, [&](const Modifier& other) {
            return other.stat == modifier.stat && other.add.can_be_positive();
        });
    };
    if ((modifier.add != 0 || modifier.multiply != 1) && std::ranges::none_of(characters, has_some) &&
        std::ranges::none_of(auditor.perks, adds_some))
        report.warn(path,
                    fmt::format("changes nothing, as {} is always 0; use an `add` above 0", name_of(modifier.stat)));
}

/// The uses of a weapon by a player that match the modifier's role.
std::vector<WeaponUse> modified_uses(const Auditor& auditor, const WeaponModifier& modifier, Id<WeaponDef> weapon,
                                     Id<CharacterDef> only) {
    const WeaponUsers& users = auditor.weapon_users[weapon.index];
    const bool primary = only ? auditor.content.characters[only].primary == weapon : users.primary;
    const bool automatic = users.automatic() && !(only && primary);
    std::vector<WeaponUse> uses;
    if ((primary && modifier.role != WeaponRole::automatic) || (automatic && modifier.role != WeaponRole::primary))
        uses.push_back(WeaponUse::held);
    if (modifier.role == WeaponRole::any && users.caster) uses.push_back(WeaponUse::cast);
    if (modifier.role == WeaponRole::any && users.potion_stage) uses.push_back(WeaponUse::thrown);
    return uses;
}

/// False only if the condition reads nothing but the weapon's id and tags, and does not hold for this weapon.
bool can_select(const BoolFormula& when, Id<WeaponDef> weapon, const Content& content) {
    const auto varies = [](const FormulaInstruction& step) {
        return step.op == FormulaOp::read && reading_of(step.symbol) != Reading::weapon_is;
    };
    const Build build = starting_build(content, content.rules().character);
    const Loadout loadout{content, build};
    const Stats stats;
    return std::ranges::any_of(when.code, varies) || when(BuildScope{loadout, stats, {.weapon = weapon}});
}

void audit_weapon_modifier(const Auditor& auditor, const DefReport& report, const WeaponModifier& modifier,
                           const KeyPath& path, Id<CharacterDef> only) {
    const Content& content = auditor.content;
    const auto adds_some = [&](const Perk* perk) {
        return std::ranges::any_of(perk->weapon_modifiers, [&](const WeaponModifier& other) {
            return other.stat == modifier.stat && other.add.can_be_positive();
        });
    };
    const auto has_some = [&](const WeaponLevel& level) { return formula_in(level, modifier.stat).can_be_positive(); };
    std::string why;
    for (std::size_t i = 0; i < content.weapons.size(); ++i) {
        const auto id = Id<WeaponDef>::at(i);
        if (modifier.weapon && !evolves_from(content, id, modifier.weapon)) continue;
        if (!can_select(modifier.when, id, content)) continue;
        for (const WeaponUse use : modified_uses(auditor, modifier, id, only)) {
            if (std::ranges::any_of(content.index.weapon_changes,
                                    [](const WeaponChange& change) { return change.motion || change.pattern; }))
                return; // a weapon change may make use of the stat
            why = why_stat_is_ignored(content.weapons[id], use, modifier.stat, content);
            if (!why.empty()) continue;
            if (std::ranges::any_of(content.weapons[id].levels, has_some) ||
                std::ranges::any_of(auditor.perks, adds_some))
                return;
            why = fmt::format("its {} is always 0", name_of(modifier.stat));
        }
    }
    if (!why.empty())
        report.warn(path / "figure", fmt::format("changes no weapon that this modifier applies to: {}; choose another "
                                                 "figure",
                                                 why));
    else
        report.warn(path, fmt::format("applies to no weapon, as no player uses {}{}; change `weapon` or `role`",
                                      modifier.weapon ? auditor.quoted(modifier.weapon) : "any",
                                      modifier.role == WeaponRole::any       ? ""
                                      : modifier.role == WeaponRole::primary ? " as a primary"
                                                                             : " as an automatic weapon"));
}

} // namespace

bool modifiers_differ(const Content& content, const Perk& perk, float before, float after) {
    const auto changes_stat = [&](const Modifier& any) {
        const auto modifier = plain_form(any);
        return !modifier || std::ranges::any_of(content.characters.defs, [&](const CharacterDef& character) {
            return stat_differs(character, *modifier, before, after);
        });
    };
    const auto changes_weapon_stat = [&](const WeaponModifier& any) {
        if (!is_plain(any)) return true;
        const PlainModifier<WeaponStat> modifier{any.stat, any.add.value, any.multiply.value};
        const auto added_at = [&](float strength) {
            return is_integer_stat(modifier.stat) ? std::floor(modifier.add * strength) : modifier.add * strength;
        };
        return added_at(before) != added_at(after) ||
               factor_at(modifier.multiply, before) != factor_at(modifier.multiply, after);
    };
    return before != after && (std::ranges::any_of(perk.modifiers, changes_stat) ||
                               std::ranges::any_of(perk.weapon_modifiers, changes_weapon_stat));
}

void audit_modifiers(const Auditor& auditor, const DefReport& report, const Perk& perk, const KeyPath& path,
                     GrantableId owner, std::span<const PerkScale> levels) {
    const Id<CharacterDef> only = owner.as<CharacterDef>();
    for (std::size_t i = 0; i < perk.modifiers.size(); ++i) {
        const auto modifier = plain_form(perk.modifiers[i]);
        if (!modifier) continue;
        audit_amounts(report, *modifier, modifier->stat, path / "modifiers" / i, levels);
        audit_stat_modifier(auditor, report, *modifier, path / "modifiers" / i, only, levels.front().strength);
    }
    for (std::size_t i = 0; i < perk.weapon_modifiers.size(); ++i) {
        const WeaponModifier& modifier = perk.weapon_modifiers[i];
        if (is_plain(modifier))
            audit_amounts(report, PlainModifier<WeaponStat>{modifier.stat, modifier.add.value, modifier.multiply.value},
                          modifier.stat, path / "weapon_modifiers" / i, levels);
        audit_weapon_modifier(auditor, report, modifier, path / "weapon_modifiers" / i, only);
    }
}

} // namespace totality
