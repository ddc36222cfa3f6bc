#include "content/text/perk_text.h"

#include "content/rules/stat_pipeline.h"
#include "content/text/formula_text.h"
#include "content/text/nouns.h"
#include "content/text/trigger_event_text.h"
#include "core/utf8.h"

#include <fmt/format.h>

namespace totality {
namespace {

template <class Filter> std::string weapons_selected_by(const Filter& filter, const Content& content) {
    constexpr std::array roles{translatable("Weapons"), translatable("Primary"), translatable("Automatic weapons")};
    const Translator& tr = content.tr;
    const std::string which =
        filter.weapon ? content.weapons[filter.weapon].name : tr(roles[static_cast<std::size_t>(filter.role)]);
    return filter.when.always() ? which
                                : tr("{weapons} (if {condition})",
                                     {{"weapons", which}, {"condition", formula_phrase(filter.when, content)}});
}

/// A formula is shown in words too, since its value changes.
template <class M>
std::string modifier_line(std::string_view subject, const M& modifier, std::string_view unit, float strength,
                          const TextScope& in) {
    const Translator& tr = in.content.tr;
    const float multiply =
        modifier.multiply.is_plain() ? factor_at(modifier.multiply.value, strength) : in.value(modifier.multiply);
    const std::string amount = modifier.add.is_plain() && modifier.multiply.is_plain()
                                   ? modifier_text(tr, modifier.add.value, modifier.multiply.value, strength, unit)
                                   : modifier_text(tr, in.value(modifier.add, strength), multiply, 1, unit);
    if (modifier.add.is_constant() && modifier.multiply.is_constant())
        return amount.empty() ? tr("{stat}: none", {{"stat", subject}})
                              : tr("{stat} {change}", {{"stat", subject}, {"change", amount}});
    const std::string added = !modifier.add.is_constant() ? "+ " + formula_phrase(modifier.add, in.content)
                              : modifier.add == 0         ? ""
                                                  : modifier_text(tr, in.value(modifier.add, strength), 1, 1, unit);
    const std::string factor = !modifier.multiply.is_constant()
                                   ? "× (" + formula_phrase(modifier.multiply, in.content) + ")"
                               : multiply == 1 ? ""
                                               : "×" + stat_value_text(tr, multiply);
    const Arguments arguments{
        {"stat", subject}, {"change", joined(added, factor, ' ')}, {"amount", amount.empty() ? "×0" : amount}};
    return in.knows(modifier.add) && in.knows(modifier.multiply) ? tr("{stat} {change} (now {amount})", arguments)
                                                                 : tr("{stat} {change}", arguments);
}

std::string weapon_change_line(const WeaponChange& change, float strength, const TextScope& in) {
    constexpr std::array motions{
        translatable("instant shots"),   translatable("chaining shots"), translatable("surrounding shots"),
        translatable("straight shots"),  translatable("homing shots"),   translatable("arcing shots"),
        translatable("boomerang shots"), translatable("orbiting shots"), translatable("wave shots"),
        translatable("beam shots"),      translatable("lobbed shots"),   translatable("mine shots"),
        translatable("pool shots"),      translatable("sentry shots"),   translatable("box-shaped shots")};
    constexpr std::array patterns{translatable("fired singly"), translatable("fired as a fan"),
                                  translatable("fired as a burst"), translatable("fired as a ring")};
    constexpr std::array targets{translatable("fired where you aim"),    translatable("fired ahead"),
                                 translatable("fired at the nearest"),   translatable("fired at the farthest"),
                                 translatable("fired at the strongest"), translatable("fired at random"),
                                 translatable("fired at the weakest"),   translatable("fired sideways"),
                                 translatable("fired due east")};
    static_assert(motions.size() == std::variant_size_v<std::remove_cvref_t<decltype(*change.motion)>>);
    static_assert(patterns.size() == std::variant_size_v<std::remove_cvref_t<decltype(*change.pattern)>>);
    static_assert(targets.size() == names_of(Targeting{}).size());
    const Translator& tr = in.content.tr;
    const DamageText damage{0, tr("its damage")};
    std::vector<std::string> parts;
    if (change.motion) parts.push_back(tr(motions[change.motion->index()]));
    if (change.pattern) parts.push_back(tr(patterns[change.pattern->index()]));
    if (change.targeting) parts.push_back(tr(targets[static_cast<std::size_t>(*change.targeting)]));
    if (const std::string text = effects_text(change.effects, damage, strength, in); !text.empty())
        parts.push_back(tr("on a hit, {effects}", {{"effects", text}}));
    if (const std::string text = effects_text(change.ending, damage, strength, in); !text.empty())
        parts.push_back(tr("where a shot ends, {effects}", {{"effects", text}}));
    if (const std::string text = effects_text(change.flight, damage, strength, in); !text.empty())
        parts.push_back(tr("as a shot flies, {effects}", {{"effects", text}}));
    return tr("{weapons}: {changes}",
              {{"weapons", weapons_selected_by(change, in.content)}, {"changes", tr.list(parts)}});
}

std::vector<std::string> modifier_lines(const Perk& perk, float strength, const TextScope& in) {
    const Translator& tr = in.content.tr;
    std::vector<std::string> lines;
    for (const Modifier& modifier : perk.modifiers) {
        const VariableDef* variable = modifier.stat ? nullptr : &in.content.variables[modifier.variable];
        const std::string label = modifier.stat ? stat_label(stat_meta(*modifier.stat), in.content) : variable->name;
        if (const std::string change = modifier_text(tr, 0, modifier.gain, strength, ""); modifier.gain != 1)
            lines.push_back(tr("Changes to {stat} {change}",
                               {{"stat", tr.within_sentence(label)}, {"change", change.empty() ? "×0" : change}}));
        if (modifier.gain != 1 && modifier.add == 0 && modifier.multiply == 1) continue;
        const std::string_view unit = modifier.stat       ? stat_meta(*modifier.stat).unit
                                      : variable->percent ? percent_unit
                                                          : "";
        lines.push_back(modifier_line(label, modifier, unit, strength, in));
    }
    for (const WeaponModifier& modifier : perk.weapon_modifiers)
        lines.push_back(modifier_line(modifier_subject_text(modifier, in.content), modifier,
                                      stat_meta(modifier.stat).unit, strength, in));
    return lines;
}

/// The event, and the conditions and the chance on which it depends.
std::string trigger_opening(const Trigger& trigger, PerkScale scale, float cooldown, const TextScope& in) {
    const Translator& tr = in.content.tr;
    std::string text = trigger_event_text(trigger, cooldown, in);
    const bool is_formula = !trigger.when.has_short_keys() && !trigger.when.formula.is_constant();
    const Arguments arguments{{"event", text},
                              {"condition", is_formula ? formula_phrase(trigger.when.formula, in.content)
                                                       : condition_text(trigger.when, in.content)}};
    if (text.empty())
        // TRANSLATORS: As soon as the condition comes to hold.
        text = is_formula ? tr("once {condition}", arguments) : tr("when this begins ({condition})", arguments);
    else if (is_formula)
        text = tr("{event} if {condition}", arguments);
    else if (trigger.when.has_short_keys())
        // TRANSLATORS: "when you are hurt" and "while moving".
        text = tr("{event} {condition}", arguments);
    if (!in.knows(trigger.chance))
        return tr("{event} (with a chance of {amount})",
                  {{"event", text}, {"amount", formula_phrase(trigger.chance, in.content)}});
    const float chance =
        trigger.chance.is_plain() ? trigger_chance(trigger, scale, in.stats) : in.value(trigger.chance);
    return chance < 1 ? tr("{event} ({percent} chance)",
                           {{"event", text}, {"percent", stat_value_text(tr, chance, percent_unit)}})
                      : text;
}

} // namespace

std::string modifier_subject_text(const WeaponModifier& modifier, const Content& content) {
    constexpr std::array roles{translatable("Weapons' {stat}"), translatable("Primary's {stat}"),
                               translatable("Automatic weapons' {stat}")};
    const Translator& tr = content.tr;
    const Arguments arguments{{"weapons", weapons_selected_by(modifier, content)},
                              {"stat", tr.within_sentence(stat_label(stat_meta(modifier.stat), content))}};
    return modifier.weapon || !modifier.when.always() ? tr("{weapons}: {stat}", arguments)
                                                      : tr(roles[static_cast<std::size_t>(modifier.role)], arguments);
}

std::string condition_text(const Condition& condition, const Content& content) {
    const Translator& tr = content.tr;
    const auto time = [&](float value) { return Argument{"time", stat_value_text(tr, value, "s")}; };
    const auto percent = [&](float value) { return Argument{"percent", stat_value_text(tr, value, percent_unit)}; };
    std::vector<std::string> parts;
    // TRANSLATORS: This and the phrases after it say when a card works: "Below 30% health: damage +20%."
    if (condition.health_below < 1) parts.push_back(tr("below {percent} health", {percent(condition.health_below)}));
    if (condition.mana_above > 0)
        parts.push_back(tr_nouns("above {percent} <mana>", content, {percent(condition.mana_above)}));
    if (condition.still_for > 0)
        parts.push_back(tr("once you have stayed put for {time}", {time(condition.still_for)}));
    if (condition.moving) parts.push_back(tr("while moving"));
    if (condition.enemies_near > 0)
        parts.push_back(tr_nouns_plural("with <an enemy> near", "with {count} or more <enemies> near",
                                        condition.enemies_near, content));
    if (condition.after_ability > 0)
        parts.push_back(tr("for {time} after your ability", {time(condition.after_ability)}));
    if (condition.unhurt_for > 0) parts.push_back(tr("once unhurt for {time}", {time(condition.unhurt_for)}));
    if (!condition.formula.is_constant())
        parts.push_back(tr("while {condition}", {{"condition", formula_phrase(condition.formula, content)}}));
    return tr.list(parts);
}

DamageText trigger_damage_text(const Trigger& trigger, PerkScale scale, const TextScope& in) {
    if (!in.knows(trigger.damage)) return {trigger.damage.value, formula_phrase(trigger.damage, in.content)};
    return {trigger.damage.is_plain() ? effect_damage(trigger.damage, scale, in.stats) : in.value(trigger.damage)};
}

std::string trigger_text(const Trigger& trigger, PerkScale scale, const DamageText& damage, const TextScope& in) {
    const Translator& tr = in.content.tr;
    const std::string effects = effects_text(trigger.effects, damage, scale.strength, in);
    if (effects.empty()) return {};
    const float cooldown =
        trigger.cooldown.is_plain() ? trigger.cooldown.value / scale.frequency : in.value(trigger.cooldown);
    std::vector<std::string> limits;
    if (trigger.on != TriggerEventKind::timer && cooldown > 0)
        limits.push_back(tr("at most once every {time}", {{"time", stat_value_text(tr, cooldown, "s")}}));
    if (trigger.uses != 0)
        limits.push_back(trigger.uses == 1 ? tr("once a run")
                                           : tr.plural("{amount} time a run", "{amount} times a run",
                                                       in.knows(trigger.uses) ? std::lround(in.value(trigger.uses)) : 2,
                                                       {{"amount", in.amount(trigger.uses)}}));
    const std::string rule =
        tr("{event}, {effects}.", {{"event", trigger_opening(trigger, scale, cooldown, in)}, {"effects", effects}});
    return tr.sentences(capitalize_first(rule),
                        limits.empty() ? "" : tr("Works {limits}.", {{"limits", tr.list(limits)}}));
}

std::string triggers_text(const Perk& perk, PerkScale scale, const TextScope& in) {
    std::string text;
    for (const Trigger& trigger : perk.triggers)
        text = joined(text, trigger_text(trigger, scale, trigger_damage_text(trigger, scale, in), in), '\n');
    return text;
}

std::string perk_text(const Perk& perk, PerkScale scale, const TextScope& in) {
    const Translator& tr = in.content.tr;
    std::vector<std::string> lines = modifier_lines(perk, scale.strength, in);
    for (const WeaponChange& change : perk.weapon_changes)
        lines.push_back(weapon_change_line(change, scale.strength, in));
    for (const AllyGrant& grant : perk.allies) {
        const Arguments arguments{{"ally", in.content.allies[grant.ally].name}, {"amount", in.amount(grant.count)}};
        lines.push_back(grant.count == 1 ? tr("{ally} fights for you", arguments)
                                         : tr("{amount} × {ally} fights for you", arguments));
    }
    std::string text;
    for (const std::string& line : lines) text = joined(text, sentence(tr, line), '\n');
    if (const std::string condition = condition_text(perk.when, in.content); !text.empty() && !condition.empty())
        text = joined(tr.in("a heading over a list", "{condition}:", {{"condition", capitalize_first(condition)}}),
                      text, '\n');
    return joined(text, triggers_text(perk, scale, in), '\n');
}

std::string status_perk_text(Id<StatusDef> status, const TextScope& in) {
    const Translator& tr = in.content.tr;
    std::vector<std::string> lines = modifier_lines(in.content.statuses[status].perk, 1, {in.content, in.stats});
    for (std::string& line : lines) line = tr.within_sentence(line);
    const std::string condition = condition_text(in.content.statuses[status].perk.when, in.content);
    return lines.empty() || condition.empty()
               ? tr.list(lines)
               : tr("{event} {condition}", {{"event", tr.list(lines)}, {"condition", condition}});
}

std::string stacking_status_text(const StatusDef& status, const TextScope& in) {
    if (status.max_stacks == 1) return {};
    const Translator& tr = in.content.tr;
    std::vector<std::string> parts;
    const auto describe = [&](const std::string& what, const Formula& figure, float neutral) {
        if (!figure.is_constant())
            parts.push_back(tr("{stat} {change}", {{"stat", what},
                                                   {"change", fmt::format("{} ({})", neutral == 0 ? "+" : "×",
                                                                          formula_phrase(figure, in.content))}}));
        else if (figure.value != neutral)
            parts.push_back(
                tr("{stat} {change} a stack",
                   {{"stat", what}, {"change", modifier_text(tr, figure.value - neutral, 1, 1, percent_unit)}}));
    };
    describe(tr.in("an enemy's", "speed"), status.speed, 1);
    describe(tr.in("an enemy's", "damage taken"), status.damage_taken, 1);
    describe(tr.in("an enemy's", "damage dealt"), status.damage_dealt, 1);
    describe(tr.in("an enemy's", "armour"), status.armor, 0);
    const Arguments arguments{{"changes", tr.list(parts)}, {"amount", in.amount(status.max_stacks)}};
    return parts.empty() ? tr("it stacks, up to {amount}", arguments) : tr("{changes}, up to {amount}", arguments);
}

} // namespace totality
