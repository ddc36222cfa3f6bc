#include "content/text/perk_text.h"

#include "content/text/formula_text.h"

#include "content/text/wording.h"
#include <fmt/format.h>

namespace totality {
namespace {

std::string seconds(float value) {
    return stat_value_text(value, "s");
}

std::string percent(float value) {
    return stat_value_text(value, percent_unit);
}

template <class Filter> std::string weapons_selected_by(const Filter& filter, const Content& content) {
    constexpr std::array roles{"Weapons", "Primary", "Automatic weapons"};
    const std::string which =
        filter.weapon ? content.weapons[filter.weapon].name : roles[static_cast<std::size_t>(filter.role)];
    return filter.when.always() ? which : fmt::format("{} (if {})", which, formula_phrase(filter.when, content));
}

/// The commonest events, as a clause. Empty for any other.
std::string common_event_text(const Trigger& trigger, const TextScope& in) {
    const Content& content = in.content;
    std::string enemy = trigger.elite_only ? "an elite or a boss" : std::string{worded("<an enemy>", content)};
    if (trigger.status) enemy += " that has " + content.statuses[trigger.status].name;
    const bool is_you = trigger.by == WeaponRole::any;
    const std::string who = is_you ? "you" : trigger.by == WeaponRole::primary ? "your primary" : "an automatic weapon";
    const char* s = is_you ? "" : "s";
    const bool is_plain = is_you && !trigger.status && !trigger.elite_only;
    switch (trigger.on) {
        case TriggerEventKind::hit: return fmt::format("when {} hit{} {}", who, s, enemy);
        case TriggerEventKind::critical:
            return fmt::format("when {} land{} a critical hit{}", who, s,
                               trigger.status || trigger.elite_only ? " on " + enemy : "");
        case TriggerEventKind::kill: return fmt::format("when {} kill{} {}", who, s, enemy);
        case TriggerEventKind::fire: return fmt::format("when {} fire{}", who, s);
        case TriggerEventKind::hurt: return is_plain ? "when you are hurt" : "";
        case TriggerEventKind::death: return is_plain ? "when you would die" : "";
        case TriggerEventKind::ability: return "when you use your ability";
        case TriggerEventKind::gem: return std::string{worded("when you pick up <a gem>", content)};
        case TriggerEventKind::level: return "when you gain a level";
        default: return "";
    }
}

std::string trigger_event_text(const Trigger& trigger, float cooldown, const TextScope& in) {
    constexpr auto nouns = names(
        "", "shot", "hit", "critical hit", "kill", "status inflicted", "status that ends", "wound", "fatal blow",
        "use of your ability", "<gem>", "pickup", "level gained", "start", "", "", "press of the use button",
        "release of the fire button", "<enemy>'s arrival", "stack inflicted", "boon gained", "boon that ends",
        "healing", "<coin> gain", "revival", "drop", "<barrel> broken", "<shrine> captured", "card gained", "purchase",
        "sale", "reroll", "skip", "banish", "fallen ally", "phase's start", "phase's end", "room entered",
        "room cleared", "wave's start", "wave cleared", "new floor", "shot", "hit", "status's damage",
        "status inflicted", "boon gained", "wound", "healing", "use of your ability", "<gem>", "<coin> gain", "pickup");
    static_assert(nouns.size() == names_of(TriggerEventKind{}).size());
    if (trigger.on == TriggerEventKind::timer) return "every " + seconds(cooldown * in.value(trigger.every));
    if (trigger.on == TriggerEventKind::becomes) return trigger.when.always() ? "at once" : "once";
    if (trigger.on == TriggerEventKind::start) return "at the start";
    if (trigger.on == TriggerEventKind::use) return "when used";
    if (std::string clause = common_event_text(trigger, in); !clause.empty() && trigger.every == 1) return clause;
    std::string noun = trigger.on == TriggerEventKind::signal
                           ? trigger.signal
                           : std::string{worded(nouns[static_cast<std::size_t>(trigger.on)], in.content)};
    std::ranges::replace(noun, '_', ' ');
    const char* when = is_before(trigger.on) ? "before" : "on";
    std::string text = trigger.every != 1 ? fmt::format("{} one {} in {}", when, noun, in.amount(trigger.every))
                                          : fmt::format("{} a {}", when, noun);
    if (trigger.by != WeaponRole::any)
        text += trigger.by == WeaponRole::primary ? " by your primary" : " by an automatic weapon";
    if (trigger.status && !has_target_enemy(trigger.on))
        return fmt::format("{} ({})", text, in.content.statuses[trigger.status].name);
    const char* against = trigger.on == TriggerEventKind::kill   ? "of"
                          : trigger.on == TriggerEventKind::hurt ? "by"
                                                                 : "on";
    if (trigger.elite_only || trigger.status)
        text += fmt::format(" {} {}", against,
                            trigger.elite_only ? "an elite or a boss" : worded("<an enemy>", in.content));
    return trigger.status ? text + " under " + in.content.statuses[trigger.status].name : text;
}

/// A formula is shown in words too, since its value changes.
template <class M>
std::string modifier_line(std::string_view subject, const M& modifier, std::string_view unit, float strength,
                          const TextScope& in) {
    const bool is_plain = modifier.add.is_constant() && modifier.multiply.is_constant();
    const float multiply =
        modifier.multiply.is_plain() ? factor_at(modifier.multiply.value, strength) : in.value(modifier.multiply);
    const std::string amount = modifier.add.is_plain() && modifier.multiply.is_plain()
                                   ? modifier_text(modifier.add.value, modifier.multiply.value, strength, unit)
                                   : modifier_text(in.value(modifier.add, strength), multiply, 1, unit);
    if (is_plain) return fmt::format("{}{} {}", subject, amount == "none" ? ":" : "", amount);
    const std::string rule =
        joined(modifier.add.is_constant() ? "" : "+ " + formula_phrase(modifier.add, in.content),
               modifier.multiply.is_constant() ? "" : "× (" + formula_phrase(modifier.multiply, in.content) + ")");
    return in.knows(modifier.add) && in.knows(modifier.multiply) ? fmt::format("{} {} (now {})", subject, rule, amount)
                                                                 : fmt::format("{} {}", subject, rule);
}

std::string weapon_change_line(const WeaponChange& change, float strength, const TextScope& in) {
    const auto kind_of = [](const auto& variant) {
        return std::visit([](const auto& held) { return held.variant_name; }, variant);
    };
    const DamageText damage{0, "its damage"};
    std::vector<std::string> parts;
    if (change.motion) parts.push_back(fmt::format("{} shots", kind_of(*change.motion)));
    if (change.pattern) parts.push_back(fmt::format("fired as a {}", kind_of(*change.pattern)));
    if (change.targeting) parts.push_back(fmt::format("targeting: {}", name_of(*change.targeting)));
    if (const std::string text = effects_text(change.effects, damage, strength, in); !text.empty())
        parts.push_back("on a hit, " + text);
    if (const std::string text = effects_text(change.ending, damage, strength, in); !text.empty())
        parts.push_back("where a shot ends, " + text);
    if (const std::string text = effects_text(change.flight, damage, strength, in); !text.empty())
        parts.push_back("as a shot flies, " + text);
    return fmt::format("{}: {}", weapons_selected_by(change, in.content), join_as_list(parts));
}

std::vector<std::string> modifier_lines(const Perk& perk, float strength, const TextScope& in) {
    std::vector<std::string> lines;
    for (const Modifier& modifier : perk.modifiers) {
        const VariableDef* variable = modifier.stat ? nullptr : &in.content.variables[modifier.variable];
        if (modifier.gain != 1)
            lines.push_back(fmt::format("Changes to {} {}",
                                        lower_first(modifier.stat ? stat_meta(*modifier.stat).help : variable->name),
                                        modifier_text(0, modifier.gain, strength, "")));
        if (modifier.gain != 1 && modifier.add == 0 && modifier.multiply == 1) continue;
        lines.push_back(modifier.stat ? modifier_line(stat_label(stat_meta(*modifier.stat), in.content), modifier,
                                                      stat_meta(*modifier.stat).unit, strength, in)
                                      : modifier_line(variable->name, modifier, variable->percent ? percent_unit : "",
                                                      strength, in));
    }
    for (const WeaponModifier& modifier : perk.weapon_modifiers)
        lines.push_back(modifier_line(modifier_subject_text(modifier, in.content), modifier,
                                      stat_meta(modifier.stat).unit, strength, in));
    return lines;
}

} // namespace

std::string modifier_subject_text(const WeaponModifier& modifier, const Content& content) {
    const std::string which = weapons_selected_by(modifier, content);
    const char* join = modifier.weapon || !modifier.when.always() ? ":"
                       : modifier.role == WeaponRole::primary     ? "'s"
                                                                  : "'";
    return fmt::format("{}{} {}", which, join, lower_first(stat_label(stat_meta(modifier.stat), content)));
}

std::string condition_text(const Condition& condition, const Content& content) {
    std::vector<std::string> parts;
    if (condition.health_below < 1) parts.push_back(fmt::format("below {} health", percent(condition.health_below)));
    if (condition.mana_above > 0)
        parts.push_back(fmt::format("above {} {}", percent(condition.mana_above), content.rules().words.mana));
    if (condition.still_for > 0) parts.push_back("once you have stayed put for " + seconds(condition.still_for));
    if (condition.moving) parts.emplace_back("while moving");
    if (condition.enemies_near > 0)
        parts.push_back(fmt::format("with {} or more {} near", condition.enemies_near, worded("<enemies>", content)));
    if (condition.after_ability > 0)
        parts.push_back(fmt::format("for {} after your ability", seconds(condition.after_ability)));
    if (condition.unhurt_for > 0) parts.push_back("once unhurt for " + seconds(condition.unhurt_for));
    if (!condition.formula.is_constant()) parts.push_back("while " + formula_phrase(condition.formula, content));
    return join_as_list(parts);
}

DamageText trigger_damage_text(const Trigger& trigger, PerkScale scale, const TextScope& in) {
    if (!in.knows(trigger.damage)) return {trigger.damage.value, formula_phrase(trigger.damage, in.content)};
    return {trigger.damage.is_plain() ? effect_damage(trigger.damage, scale, in.stats) : in.value(trigger.damage)};
}

std::string trigger_text(const Trigger& trigger, PerkScale scale, const DamageText& damage, const TextScope& in) {
    const std::string effects = effects_text(trigger.effects, damage, scale.strength, in);
    if (effects.empty()) return {};
    const float cooldown =
        trigger.cooldown.is_plain() ? trigger.cooldown.value / scale.frequency : in.value(trigger.cooldown);
    std::string condition = condition_text(trigger.when, in.content);
    if (!trigger.when.has_short_keys() && !condition.empty())
        condition =
            (trigger.on == TriggerEventKind::becomes ? "" : "if ") + formula_phrase(trigger.when.formula, in.content);
    std::string text = joined(trigger_event_text(trigger, cooldown, in), condition);
    if (!in.knows(trigger.chance))
        text += fmt::format(" (with a chance of {})", formula_phrase(trigger.chance, in.content));
    else if (const float chance =
                 trigger.chance.is_plain() ? trigger_chance(trigger, scale, in.stats) : in.value(trigger.chance);
             chance < 1)
        text += fmt::format(" ({} chance)", percent(chance));
    std::vector<std::string> limits;
    if (trigger.on != TriggerEventKind::timer && cooldown > 0)
        limits.push_back("at most once every " + seconds(cooldown));
    if (trigger.uses != 0)
        limits.push_back(trigger.uses == 1 ? "once a run" : in.amount(trigger.uses) + " times a run");
    return joined(sentence(text + ", " + effects), limits.empty() ? "" : sentence("works " + join_as_list(limits)));
}

std::string triggers_text(const Perk& perk, PerkScale scale, const TextScope& in) {
    std::string text;
    for (const Trigger& trigger : perk.triggers)
        text = joined(text, trigger_text(trigger, scale, trigger_damage_text(trigger, scale, in), in), '\n');
    return text;
}

std::string perk_text(const Perk& perk, PerkScale scale, const TextScope& in) {
    std::vector<std::string> lines = modifier_lines(perk, scale.strength, in);
    for (const WeaponChange& change : perk.weapon_changes)
        lines.push_back(weapon_change_line(change, scale.strength, in));
    for (const AllyGrant& grant : perk.allies)
        lines.push_back(fmt::format("{}{} fights for you", grant.count == 1 ? "" : in.amount(grant.count) + " × ",
                                    in.content.allies[grant.ally].name));
    std::string text;
    for (const std::string& line : lines) text = joined(text, fmt::format("{}.", line), '\n');
    if (std::string heading = sentence(condition_text(perk.when, in.content)); !text.empty() && !heading.empty()) {
        heading.back() = ':';
        text = joined(heading, text, '\n');
    }
    return joined(text, triggers_text(perk, scale, in), '\n');
}

std::string status_perk_text(Id<StatusDef> status, const TextScope& in) {
    std::vector<std::string> lines = modifier_lines(in.content.statuses[status].perk, 1, {in.content, in.stats});
    for (std::string& line : lines) line = lower_first(line);
    return join_as_list(lines);
}

std::string stacking_status_text(const StatusDef& status, const TextScope& in) {
    if (status.max_stacks == 1) return {};
    std::vector<std::string> parts;
    const auto describe = [&](std::string_view what, const Formula& figure, float neutral) {
        if (!figure.is_constant())
            parts.push_back(
                fmt::format("{} {} ({})", what, neutral == 0 ? "+" : "×", formula_phrase(figure, in.content)));
        else if (figure.value != neutral)
            parts.push_back(
                fmt::format("{} {} a stack", what, modifier_text(figure.value - neutral, 1, 1, percent_unit)));
    };
    describe("speed", status.speed, 1);
    describe("damage taken", status.damage_taken, 1);
    describe("damage dealt", status.damage_dealt, 1);
    describe("armour", status.armor, 0);
    return fmt::format("{}, up to {}", parts.empty() ? "it stacks" : join_as_list(parts), in.amount(status.max_stacks));
}

} // namespace totality
