#include "content/phrases.h"

#include "content/weapon_use.h"
#include "core/match.h"

#include <fmt/format.h>

namespace totality {
namespace {

std::string listed(const std::vector<std::string>& parts) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i)
        text += (i == 0 ? "" : i + 1 == parts.size() ? " and " : ", ") + parts[i];
    return text;
}

std::string seconds(float value) {
    return figure_text(value, "s");
}

std::string metres(float value) {
    return figure_text(value, "m");
}

std::string percent(float value) {
    return figure_text(value, share_unit);
}

/// Describes one effect, with an overload for each variant.
struct EffectPhrases {
    float damage;
    float strength;
    const Content& content;
    const Stats& stats;

    std::string hurt(float share) const {
        return damage * share > 0 ? fmt::format(" for {} damage", figure_text(damage * share)) : "";
    }

    std::string dose(Id<StatusDef> id, float share) const {
        const StatusDef& status = content.statuses[id];
        const float total = damage * share * status.share_per_second * status.duration;
        return total > 0 ? fmt::format("{} for {} over {}", status.name, figure_text(total), seconds(status.duration))
                         : fmt::format("{} for {}", status.name, seconds(status.duration));
    }

    std::string operator()(const effect::Damage& e) const { return "strike" + hurt(e.share); }
    std::string operator()(const effect::Knockback& e) const {
        return (e.distance < 0 ? "pull " : "knock back ") + metres(std::abs(e.distance));
    }
    std::string operator()(const effect::Afflict& e) const { return dose(e.status, e.share); }
    std::string operator()(const effect::Execute& e) const {
        return fmt::format("slay common foes below {} health", percent(e.below));
    }
    std::string operator()(const effect::Blast& e) const {
        return fmt::format("a blast of {}{}{}", metres(blast_radius(e, stats)), hurt(e.share),
                           e.status ? fmt::format(" that {}s", content.statuses[e.status].name) : "");
    }
    std::string operator()(const effect::Cast& e) const {
        return content.weapons[e.weapon].name + (uses_damage(e, content) ? hurt(e.share) : "");
    }
    std::string operator()(const effect::Hazard& e) const {
        return fmt::format("the ground there erupts after {}, hurting you for {}{}", seconds(e.delay),
                           figure_text(e.harm), damage > 0 ? " and foes" + hurt(1) : "");
    }
    std::string operator()(const effect::FreezeAll& e) const { return "freeze every enemy for " + seconds(e.duration); }
    std::string operator()(const effect::Heal& e) const { return "heal " + figure_text(e.amount * strength); }
    std::string operator()(const effect::Bleed& e) const {
        return fmt::format("lose {} health", figure_text(e.amount));
    }
    std::string operator()(const effect::Revive& e) const {
        return fmt::format("rise with {} health", percent(std::min(e.share * strength, 1.0F)));
    }
    std::string operator()(const effect::Veil& e) const { return "take no harm for " + seconds(e.duration); }
    std::string operator()(const effect::Mana& e) const {
        return fmt::format("gain {} mana", figure_text(e.amount * strength));
    }
    std::string operator()(const effect::Refresh& e) const {
        return fmt::format("your ability is ready {} sooner", seconds(e.by));
    }
    std::string operator()(const effect::Reload& e) const {
        return fmt::format("your weapons are ready {} sooner", seconds(e.by));
    }
    std::string operator()(const effect::Dash& e) const { return fmt::format("dash {} unharmed", metres(e.distance)); }
    std::string operator()(const effect::Vacuum& /*e*/) const { return "draw in every gem"; }
    std::string operator()(const effect::Coins& e) const {
        return fmt::format("gain {} coin{}", e.amount, e.amount == 1 ? "" : "s");
    }
    std::string operator()(const effect::Gather& /*e*/) const { return "keep it for the cauldron"; }
    std::string operator()(const effect::Chest& e) const {
        return e.gifts > 1 ? fmt::format("open a chest of {} gifts", e.gifts) : "open a chest";
    }
};

std::string occasion_text(const Trigger& trigger, float cooldown, const Content& content) {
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
    static_assert(nouns.size() == names_of(Occasion{}).size());
    if (trigger.on == Occasion::timer) return "every " + seconds(cooldown * static_cast<float>(trigger.every));

    const char* noun = nouns[static_cast<std::size_t>(trigger.on)];
    std::string text =
        trigger.every > 1 ? fmt::format("on one {} in {}", noun, trigger.every) : fmt::format("on a {}", noun);
    if (trigger.by != WeaponRole::any)
        text += trigger.by == WeaponRole::primary ? " by your primary" : " by an automatic weapon";
    const char* against = trigger.on == Occasion::kill ? "of" : "on";
    if (trigger.champion || trigger.status)
        text += fmt::format(" {} {}", against, trigger.champion ? "an elite or a boss" : "a foe");
    return trigger.status ? text + " under " + content.statuses[trigger.status].name : text;
}

} // namespace

std::string figure_text(float value, std::string_view unit) {
    if (unit == share_unit) return fmt::format("{:.0f}%", value * 100);
    const float places = std::abs(value) < 10 ? 100 : std::abs(value) < 100 ? 10 : 1;
    return fmt::format("{}{}{}", std::round(value * places) / places, unit.empty() || unit.starts_with('/') ? "" : " ",
                       unit);
}

std::string modifier_text(float add, float multiply, float strength, std::string_view unit) {
    const auto with_sign = [](float value, std::string_view in) {
        return (value < 0 ? "–" : "+") + figure_text(std::abs(value), in);
    };
    const float factor = factor_at(multiply, strength);
    if (factor == 0) return "none";
    const std::string scaled = factor == 1   ? ""
                               : factor >= 2 ? "×" + figure_text(factor)
                                             : with_sign(factor - 1, share_unit);
    return joined(add != 0 || factor == 1 ? with_sign(add * strength, unit) : "", scaled);
}

std::string subject_of(const WeaponModifier& modifier, const Content& content) {
    constexpr std::array roles{"Weapons'", "Primary's", "Automatic weapons'"};
    std::string figure{about(modifier.figure).help};
    figure.front() = static_cast<char>(std::tolower(figure.front()));
    return modifier.weapon ? fmt::format("{}: {}", content.weapons[modifier.weapon].name, figure)
                           : fmt::format("{} {}", roles[static_cast<std::size_t>(modifier.role)], figure);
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
    return listed(parts);
}

std::string effects_text(const Effects& effects, float damage, float strength, const Content& content,
                         const Stats& stats) {
    std::vector<std::string> parts(effects.size());
    std::ranges::transform(effects, parts.begin(), [&](const Effect& effect) {
        return std::visit(EffectPhrases{damage, strength, content, stats}, effect);
    });
    return listed(parts);
}

std::string trigger_text(const Trigger& trigger, Potency potency, float damage, const Stats& stats,
                         const Content& content) {
    const float cooldown = trigger.cooldown / potency.frequency;
    std::string text = joined(occasion_text(trigger, cooldown, content), condition_text(trigger.when));
    if (const float chance = trigger_chance(trigger, potency, stats); chance < 1)
        text += fmt::format(", {} of the time", percent(chance));
    if (trigger.on != Occasion::timer && cooldown > 0) text += ", once in " + seconds(cooldown);
    if (trigger.uses > 0) text += trigger.uses == 1 ? ", once a run" : fmt::format(", {} times a run", trigger.uses);
    return sentence(text + ": " + effects_text(trigger.effects, damage, potency.strength, content, stats));
}

std::string triggers_text(const Perk& perk, Potency potency, const Stats& stats, const Content& content) {
    std::string text;
    for (const Trigger& trigger : perk.triggers)
        text = joined(
            text, trigger_text(trigger, potency, effect_damage(trigger.damage, potency, stats), stats, content), '\n');
    return text;
}

std::string perk_text(const Perk& perk, Potency potency, const Stats& stats, const Content& content) {
    std::string text;
    const auto say = [&](std::string_view subject, const auto& modifier, std::string_view unit) {
        const std::string amount = modifier_text(modifier.add, modifier.multiply, potency.strength, unit);
        text = joined(text, fmt::format("{}{} {}.", subject, amount == "none" ? ":" : "", amount), '\n');
    };
    for (const Modifier& modifier : perk.modifiers) say(about(modifier.stat).help, modifier, about(modifier.stat).unit);
    for (const WeaponModifier& modifier : perk.weapon_modifiers)
        say(subject_of(modifier, content), modifier, about(modifier.figure).unit);
    if (!text.empty() && !perk.when.always()) {
        std::string heading = sentence(condition_text(perk.when));
        heading.back() = ':';
        text = joined(heading, text, '\n');
    }
    return joined(text, triggers_text(perk, potency, stats, content), '\n');
}

std::string sentence(std::string words) {
    if (words.empty()) return words;
    words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
    return words + ".";
}

std::string joined(const std::string& first, const std::string& second, char between) {
    return first.empty() || second.empty() ? first + second : first + between + second;
}

} // namespace totality
