#include "content/text/effect_text.h"

#include "content/rules/weapon_use.h"
#include "core/match.h"

#include <fmt/format.h>

namespace totality {
namespace {

std::string join_as_list(const std::vector<std::string>& parts) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i)
        text += (i == 0 ? "" : i + 1 == parts.size() ? " and " : ", ") + parts[i];
    return text;
}

std::string seconds(float value) {
    return stat_value_text(value, "s");
}

std::string metres(float value) {
    return stat_value_text(value, "m");
}

std::string percent(float value) {
    return stat_value_text(value, percent_unit);
}

/// Describes one effect, with an overload for each variant.
struct EffectTextVisitor {
    float damage;
    float strength;
    const Content& content;
    const Stats& stats;

    std::string damage_suffix(float fraction) const {
        return damage * fraction > 0 ? fmt::format(" for {} damage", stat_value_text(damage * fraction)) : "";
    }

    std::string status_text(Id<StatusDef> id, float fraction) const {
        const StatusDef& status = content.statuses[id];
        const float total = damage * fraction * status.damage_fraction_per_second * status.duration;
        return total > 0
                   ? fmt::format("{} for {} over {}", status.name, stat_value_text(total), seconds(status.duration))
                   : fmt::format("{} for {}", status.name, seconds(status.duration));
    }

    std::string operator()(const effect::Damage& e) const { return "strike" + damage_suffix(e.fraction); }
    std::string operator()(const effect::Knockback& e) const {
        return (e.distance < 0 ? "pull " : "knock back ") + metres(std::abs(e.distance));
    }
    std::string operator()(const effect::ApplyStatus& e) const { return status_text(e.status, e.fraction); }
    std::string operator()(const effect::Execute& e) const {
        return fmt::format("slay common foes below {} health", percent(e.below));
    }
    std::string operator()(const effect::Blast& e) const {
        return fmt::format("a blast of {}{}{}", metres(blast_radius(e, stats)), damage_suffix(e.fraction),
                           e.status ? fmt::format(" that {}s", content.statuses[e.status].name) : "");
    }
    std::string operator()(const effect::Cast& e) const {
        return content.weapons[e.weapon].name + (uses_damage(e, content) ? damage_suffix(e.fraction) : "");
    }
    std::string operator()(const effect::Hazard& e) const {
        return fmt::format("the ground there erupts after {}, hurting you for {}{}", seconds(e.delay),
                           stat_value_text(e.player_damage), damage > 0 ? " and foes" + damage_suffix(1) : "");
    }
    std::string operator()(const effect::FreezeAll& e) const { return "freeze every enemy for " + seconds(e.duration); }
    std::string operator()(const effect::Heal& e) const { return "heal " + stat_value_text(e.amount * strength); }
    std::string operator()(const effect::HealthCost& e) const {
        return fmt::format("lose {} health", stat_value_text(e.amount));
    }
    std::string operator()(const effect::Revive& e) const {
        return fmt::format("rise with {} health", percent(std::min(e.fraction * strength, 1.0F)));
    }
    std::string operator()(const effect::Invulnerability& e) const { return "take no harm for " + seconds(e.duration); }
    std::string operator()(const effect::Mana& e) const {
        return fmt::format("gain {} mana", stat_value_text(e.amount * strength));
    }
    std::string operator()(const effect::ReduceAbilityCooldown& e) const {
        return fmt::format("your ability is ready {} sooner", seconds(e.by));
    }
    std::string operator()(const effect::ReduceWeaponCooldowns& e) const {
        return fmt::format("your weapons are ready {} sooner", seconds(e.by));
    }
    std::string operator()(const effect::Dash& e) const { return fmt::format("dash {} unharmed", metres(e.distance)); }
    std::string operator()(const effect::Vacuum& /*e*/) const { return "draw in every gem"; }
    std::string operator()(const effect::Coins& e) const {
        return fmt::format("gain {} coin{}", e.amount, e.amount == 1 ? "" : "s");
    }
    std::string operator()(const effect::CollectIngredient& /*e*/) const { return "keep it for the cauldron"; }
    std::string operator()(const effect::Chest& e) const {
        return e.rewards > 1 ? fmt::format("open a chest of {} gifts", e.rewards) : "open a chest";
    }
};

std::string trigger_event_text(const Trigger& trigger, float cooldown, const Content& content) {
    constexpr std::array nouns{"",
                               "shot",
                               "hit",
                               "critical hit",
                               "kill",
                               "status inflicted",
                               "status that ends",
                               "wound",
                               "fatal blow",
                               "use of your ability",
                               "gem",
                               "pickup",
                               "level gained"};
    static_assert(nouns.size() == names_of(TriggerEventKind{}).size());
    if (trigger.on == TriggerEventKind::timer) return "every " + seconds(cooldown * static_cast<float>(trigger.every));

    const char* noun = nouns[static_cast<std::size_t>(trigger.on)];
    std::string text =
        trigger.every > 1 ? fmt::format("on one {} in {}", noun, trigger.every) : fmt::format("on a {}", noun);
    if (trigger.by != WeaponRole::any)
        text += trigger.by == WeaponRole::primary ? " by your primary" : " by an automatic weapon";
    const char* against = trigger.on == TriggerEventKind::kill ? "of" : "on";
    if (trigger.elite_only || trigger.status)
        text += fmt::format(" {} {}", against, trigger.elite_only ? "an elite or a boss" : "a foe");
    return trigger.status ? text + " under " + content.statuses[trigger.status].name : text;
}

} // namespace

std::string stat_value_text(float value, std::string_view unit) {
    if (unit == percent_unit) return fmt::format("{:.0f}%", value * 100);
    const float precision = std::abs(value) < 10 ? 100 : std::abs(value) < 100 ? 10 : 1;
    return fmt::format("{}{}{}", std::round(value * precision) / precision,
                       unit.empty() || unit.starts_with('/') ? "" : " ", unit);
}

std::string modifier_text(float add, float multiply, float strength, std::string_view unit) {
    const auto with_sign = [](float value, std::string_view in) {
        return (value < 0 ? "–" : "+") + stat_value_text(std::abs(value), in);
    };
    const float factor = factor_at(multiply, strength);
    if (factor == 0) return "none";
    const std::string scaled = factor == 1   ? ""
                               : factor >= 2 ? "×" + stat_value_text(factor)
                                             : with_sign(factor - 1, percent_unit);
    return joined(add != 0 || factor == 1 ? with_sign(add * strength, unit) : "", scaled);
}

std::string modifier_subject_text(const WeaponModifier& modifier, const Content& content) {
    constexpr std::array roles{"Weapons'", "Primary's", "Automatic weapons'"};
    std::string stat_name{stat_meta(modifier.stat).help};
    stat_name.front() = static_cast<char>(std::tolower(stat_name.front()));
    return modifier.weapon ? fmt::format("{}: {}", content.weapons[modifier.weapon].name, stat_name)
                           : fmt::format("{} {}", roles[static_cast<std::size_t>(modifier.role)], stat_name);
}

std::string condition_text(const Condition& condition) {
    std::vector<std::string> parts;
    if (condition.health_below < 1) parts.push_back(fmt::format("below {} health", percent(condition.health_below)));
    if (condition.mana_above > 0) parts.push_back(fmt::format("above {} mana", percent(condition.mana_above)));
    if (condition.still_for > 0) parts.push_back("once you have stayed put for " + seconds(condition.still_for));
    if (condition.moving) parts.emplace_back("while moving");
    if (condition.enemies_near > 0) parts.push_back(fmt::format("with {} or more foes near", condition.enemies_near));
    if (condition.after_ability > 0)
        parts.push_back(fmt::format("for {} after your ability", seconds(condition.after_ability)));
    if (condition.unhurt_for > 0) parts.push_back("once unhurt for " + seconds(condition.unhurt_for));
    return join_as_list(parts);
}

std::string effects_text(const Effects& effects, float damage, float strength, const Content& content,
                         const Stats& stats) {
    std::vector<std::string> parts(effects.size());
    std::ranges::transform(effects, parts.begin(), [&](const Effect& effect) {
        return std::visit(EffectTextVisitor{damage, strength, content, stats}, effect);
    });
    return join_as_list(parts);
}

std::string trigger_text(const Trigger& trigger, PerkScale scale, float damage, const Stats& stats,
                         const Content& content) {
    const float cooldown = trigger.cooldown / scale.frequency;
    std::string text = joined(trigger_event_text(trigger, cooldown, content), condition_text(trigger.when));
    if (const float chance = trigger_chance(trigger, scale, stats); chance < 1)
        text += fmt::format(", {} of the time", percent(chance));
    if (trigger.on != TriggerEventKind::timer && cooldown > 0) text += ", once in " + seconds(cooldown);
    if (trigger.uses > 0) text += trigger.uses == 1 ? ", once a run" : fmt::format(", {} times a run", trigger.uses);
    return sentence(text + ": " + effects_text(trigger.effects, damage, scale.strength, content, stats));
}

std::string triggers_text(const Perk& perk, PerkScale scale, const Stats& stats, const Content& content) {
    std::string text;
    for (const Trigger& trigger : perk.triggers)
        text = joined(text, trigger_text(trigger, scale, effect_damage(trigger.damage, scale, stats), stats, content),
                      '\n');
    return text;
}

std::string perk_text(const Perk& perk, PerkScale scale, const Stats& stats, const Content& content) {
    std::string text;
    const auto add_line = [&](std::string_view subject, const auto& modifier, std::string_view unit) {
        const std::string amount = modifier_text(modifier.add, modifier.multiply, scale.strength, unit);
        text = joined(text, fmt::format("{}{} {}.", subject, amount == "none" ? ":" : "", amount), '\n');
    };
    for (const Modifier& modifier : perk.modifiers)
        add_line(stat_meta(modifier.stat).help, modifier, stat_meta(modifier.stat).unit);
    for (const WeaponModifier& modifier : perk.weapon_modifiers)
        add_line(modifier_subject_text(modifier, content), modifier, stat_meta(modifier.stat).unit);
    if (!text.empty() && !perk.when.always()) {
        std::string heading = sentence(condition_text(perk.when));
        heading.back() = ':';
        text = joined(heading, text, '\n');
    }
    return joined(text, triggers_text(perk, scale, stats, content), '\n');
}

std::string sentence(std::string text) {
    if (text.empty()) return text;
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text + ".";
}

std::string joined(const std::string& first, const std::string& second, char between) {
    return first.empty() || second.empty() ? first + second : first + between + second;
}

} // namespace totality
