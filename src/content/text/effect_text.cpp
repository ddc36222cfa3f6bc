#include "content/text/effect_text.h"

#include "content/rules/weapon_use.h"
#include "content/text/formula_text.h"
#include "content/text/perk_text.h"

#include "content/text/wording.h"
#include <fmt/format.h>

namespace totality {
namespace {

/// Describes one effect, with an overload for each variant. One that players need not know of gives no text.
struct EffectTextVisitor {
    const DamageText& damage;
    float strength;
    const TextScope& in;
    const Content& content = in.content;

    std::string seconds(const Formula& formula) const { return in.amount(formula, "s"); }
    std::string metres(const Formula& formula, float factor = 1) const { return in.amount(formula, "m", factor); }
    std::string inner(const Effects& effects) const { return effects_text(effects, damage, strength, in); }
    std::string only_if(const BoolFormula& when) const {
        return when.always() ? "" : " where " + formula_phrase(when, content);
    }

    /// "Crow", or "3 × Crow".
    std::string several(const IntFormula& count, const std::string& name) const {
        return count == 1 ? name : fmt::format("{} × {}", in.amount(count), name);
    }

    std::string damage_text(const Formula& fraction) const {
        if (!damage.phrase.empty())
            return fraction == 1 ? damage.phrase
                                 : fmt::format("{} of {}", in.amount(fraction, percent_unit), damage.phrase);
        if (damage.value > 0 && !in.knows(fraction))
            return fmt::format("{} × ({}) damage", stat_value_text(damage.value), formula_phrase(fraction, content));
        return damage.value * in.value(fraction) > 0 ? stat_value_text(damage.value * in.value(fraction)) + " damage"
                                                     : "";
    }

    std::string damage_suffix(const Formula& fraction) const {
        return damage_text(fraction).empty() ? "" : " for " + damage_text(fraction);
    }

    std::string status_time(const StatusDef& status, const Formula& duration) const {
        return status.permanent ? "" : " for " + seconds(duration == 0 ? status.duration : duration);
    }

    std::string operator()(const effect::Damage& e) const {
        if (e.amount == 0) return "strike" + damage_suffix(e.fraction);
        return "strike for " + joined(damage_text(e.fraction).empty() ? "" : damage_text(e.fraction) + " +",
                                      in.amount(e.amount) + (in.knows(e.amount) ? " damage" : ""));
    }
    std::string operator()(const effect::Knockback& e) const {
        return in.knows(e.distance) ? (in.value(e.distance) < 0 ? "pull " : "knock back ") +
                                          stat_value_text(std::abs(in.value(e.distance)), "m")
                                    : "knock back " + metres(e.distance);
    }
    std::string operator()(const effect::ApplyStatus& e) const {
        const StatusDef& status = content.statuses[e.status];
        const Formula& duration = e.duration == 0 ? status.duration : e.duration;
        const float total =
            damage.value * in.value(e.fraction) * in.value(status.damage_fraction_per_second) * in.value(duration);
        const std::string name = several(e.stacks, status.name);
        const std::string stacks = stacking_status_text(status, in);
        return "inflict " +
               joined(total > 0 && damage.phrase.empty() && !status.permanent
                          ? fmt::format("{} for {} damage over {}", name, stat_value_text(total), seconds(duration))
                          : name + status_time(status, e.duration),
                      stacks.empty() ? "" : "(" + stacks + ")");
    }
    std::string operator()(const effect::Execute& e) const {
        return worded("slay common <enemies>", content) +
               fmt::format(" below {} health", in.amount(e.below, percent_unit));
    }
    std::string operator()(const effect::Blast& e) const {
        return fmt::format("blast everything within {}{}{}", metres(e.radius, in.stats.area), damage_suffix(e.fraction),
                           e.status ? ", inflicting " + content.statuses[e.status].name : "");
    }
    std::string operator()(const effect::Cast& e) const {
        return (e.hostile ? "it fires " : "cast ") + content.weapons[e.weapon].name + (e.hostile ? " at you" : "") +
               (uses_damage(e, content) ? damage_suffix(e.fraction) : "");
    }
    std::string operator()(const effect::Hazard& e) const {
        return fmt::format("the ground there erupts after {}, hurting you for {}{}", seconds(e.delay),
                           in.amount(e.player_damage),
                           damage_text(1).empty() ? "" : worded(" and <enemies>", content) + damage_suffix(1));
    }
    std::string operator()(const effect::FreezeAll& e) const { return "freeze every enemy for " + seconds(e.duration); }
    std::string operator()(const effect::Heal& e) const {
        return in.knows(e.amount) ? fmt::format("regain {} health", in.amount(e.amount, {}, strength))
                                  : "heal by " + in.amount(e.amount);
    }
    std::string operator()(const effect::HealthCost& e) const {
        return fmt::format("lose {} health", in.amount(e.amount));
    }
    std::string operator()(const effect::Revive& e) const {
        return fmt::format("rise with {} health",
                           stat_value_text(std::min(in.value(e.fraction, strength), 1.0F), percent_unit));
    }
    std::string operator()(const effect::Invulnerability& e) const { return "take no harm for " + seconds(e.duration); }

    std::string gain_or_lose(const Formula& amount, std::string_view what, float factor = 1,
                             std::string_view unit = {}) const {
        if (!in.knows(amount)) return fmt::format("{} changes by {}", what, in.amount(amount));
        const float value = in.value(amount, factor);
        return fmt::format("{} {} {}", value < 0 ? "lose" : "gain", stat_value_text(std::abs(value), unit), what);
    }

    std::string operator()(const effect::Mana& e) const {
        return gain_or_lose(e.amount, content.rules().words.mana, strength);
    }
    std::string operator()(const effect::ReduceAbilityCooldown& e) const {
        return fmt::format("your ability is ready {} sooner", seconds(e.by));
    }
    std::string operator()(const effect::ReduceWeaponCooldowns& e) const {
        return fmt::format("{} ready {} sooner", e.only ? "that weapon is" : "your weapons are", seconds(e.by));
    }
    std::string operator()(const effect::Dash& e) const { return fmt::format("dash {} unharmed", metres(e.distance)); }
    std::string operator()(const effect::Vacuum& e) const {
        return fmt::format("{} every {}{}", e.destroys ? "destroy" : "draw in", content.rules().words.gem.one,
                           e.radius == 0 ? "" : " within " + metres(e.radius));
    }
    std::string operator()(const effect::Coins& e) const {
        return gain_or_lose(e.amount, worded(e.amount == 1 ? "<coin>" : "<coins>", content));
    }
    std::string operator()(const effect::Xp& e) const {
        return e.amount.text == "xp_to_level" ? "gain a level" : gain_or_lose(e.amount, "experience");
    }
    std::string operator()(const effect::CollectIngredient& /*e*/) const {
        return worded("keep it for <cauldron>", content);
    }
    std::string operator()(const effect::Chest& e) const {
        return worded("open <a chest>", content) +
               (e.rewards != 1 ? fmt::format(" of {} gifts", in.amount(e.rewards)) : "");
    }

    std::string operator()(const effect::SetVariable& e) const {
        const VariableDef& variable = content.variables[e.variable];
        return fmt::format("{} becomes {}", variable.name,
                           e.to.is_constant() ? variable_value_text(variable, e.to.value)
                                              : formula_phrase(e.to, content));
    }
    std::string operator()(const effect::AddToVariable& e) const {
        return gain_or_lose(e.amount, content.variables[e.variable].name, 1,
                            content.variables[e.variable].percent ? percent_unit : "");
    }
    std::string operator()(const effect::ChangeEvent& e) const {
        std::vector<std::string> parts;
        if (e.criticals)
            parts.push_back(*e.criticals == 1   ? "it is critical"
                            : *e.criticals == 0 ? "it is not critical"
                                                : fmt::format("it is critical {} times over", in.amount(*e.criticals)));
        if (e.amount) parts.push_back("it becomes " + in.amount(*e.amount));
        if (e.count) parts.push_back(fmt::format("it fires {} shots", in.amount(*e.count)));
        return join_as_list(parts);
    }
    std::string operator()(const effect::CancelEvent& /*e*/) const { return "prevent it"; }
    std::string operator()(const effect::Signal& /*e*/) const { return {}; }
    std::string operator()(const effect::If& e) const {
        const std::string then = inner(e.effects);
        const std::string otherwise = inner(e.otherwise);
        if (then.empty())
            return otherwise.empty() ? "" : fmt::format("unless {}, {}", formula_phrase(e.when, content), otherwise);
        return fmt::format("if {}, {}{}", formula_phrase(e.when, content), then,
                           otherwise.empty() ? "" : "; otherwise " + otherwise);
    }
    std::string operator()(const effect::Choose& e) const {
        float total = 0;
        for (const effect::Option& option : e.options) total += in.value(option.weight);
        std::string text;
        for (const effect::Option& option : e.options)
            if (const std::string outcome = inner(option.effects); !outcome.empty() && total > 0)
                text += fmt::format("{}{} ({})", text.empty() ? "" : " or ", outcome,
                                    stat_value_text(in.value(option.weight) / total, percent_unit));
        return text;
    }
    /// Adds words before the text of the inner effects, if they have any.
    std::string around(const std::string& before, const Effects& effects) const {
        return inner(effects).empty() ? "" : before + inner(effects);
    }

    std::string operator()(const effect::Repeat& e) const { return around(in.amount(e.times) + " times, ", e.effects); }
    std::string operator()(const effect::After& e) const {
        return around(e.times == 1 ? fmt::format("after {}, ", seconds(e.delay))
                                   : fmt::format("{} times, {} apart, ", in.amount(e.times), seconds(e.interval)),
                      e.effects);
    }
    std::string operator()(const effect::At& e) const {
        return around(e.place == effect::Place::aim                         ? "where you aim, "
                      : e.place == effect::Place::player && e.distance == 0 ? "where you stand, "
                                                                            : "",
                      e.effects);
    }
    std::string operator()(const effect::EachEnemy& e) const {
        const std::string which = e.count == 0   ? worded("each <enemy>", content)
                                  : e.count == 1 ? fmt::format("the {} {}", name_of(e.pick), worded("<enemy>", content))
                                                 : fmt::format("the {} {} {}", in.amount(e.count), name_of(e.pick),
                                                               worded("<enemies>", content));
        return around(
            fmt::format("to {} within {}{}, ", which, metres(e.length == 0 ? e.radius : e.length), only_if(e.when)),
            e.effects);
    }
    std::string operator()(const effect::EachPlayer& e) const {
        return around(fmt::format("for every player{}, ", only_if(e.when)), e.effects);
    }
    std::string operator()(const effect::EachWeapon& e) const {
        const std::string text = effects_text(e.effects, {0, "its damage"}, strength, in);
        return text.empty() ? "" : fmt::format("for each weapon{}, {}", only_if(e.when), text);
    }
    std::string operator()(const effect::EachAlly& e) const {
        return around(fmt::format("at each {}, ", e.ally ? content.allies[e.ally].name : "ally"), e.effects);
    }
    std::string operator()(const effect::EachPickup& e) const {
        return around(fmt::format("at each pickup within {}{}, ", metres(e.radius), only_if(e.when)), e.effects);
    }
    std::string operator()(const effect::RemovePickup& /*e*/) const { return "it vanishes"; }
    std::string operator()(const effect::ChangeShot& e) const {
        std::vector<std::string> parts;
        if (e.pierce != 0) parts.push_back(fmt::format("pierces {} more", in.amount(e.pierce)));
        if (e.bounce != 0) parts.push_back(fmt::format("bounces {} more", in.amount(e.bounce)));
        for (const auto& [factor, what] : {std::pair{&e.damage, "damage"}, {&e.speed, "speed"}, {&e.area, "size"}})
            if (*factor != 1) parts.push_back(fmt::format("has {} of its {}", in.amount(*factor, percent_unit), what));
        if (e.turn != 0) parts.emplace_back("turns aside");
        if (e.ends) parts.emplace_back("ends");
        return parts.empty() ? "" : "the shot " + join_as_list(parts);
    }
    std::string operator()(const effect::Buff& e) const {
        const StatusDef& status = content.statuses[e.status];
        const std::string gift = status_perk_text(e.status, in);
        return fmt::format("gain {}{}{}", several(e.stacks, status.name), status_time(status, e.duration),
                           gift.empty() ? "" : " (" + gift + ")");
    }
    std::string operator()(const effect::Cleanse& e) const {
        const std::string what = e.status ? content.statuses[e.status].name : "every status";
        return fmt::format("{} {}", e.from == effect::Bearer::player ? "lose" : worded("the <enemy> loses", content),
                           e.stacks == max_status_stacks ? what : several(e.stacks, what));
    }
    std::string operator()(const effect::Hurt& e) const { return "be hurt for " + in.amount(e.amount); }
    std::string operator()(const effect::Give& e) const {
        if (e.same) return "gain that card";
        if (e.card) return "gain " + several(e.levels, std::string{label_of(content, grantable_of(e.card)).name});
        return e.offer ? "gain a card at random" : "gain a level of something that you hold" + only_if(e.when);
    }
    std::string operator()(const effect::Take& e) const {
        if (e.same) return "lose that card";
        return e.card ? fmt::format("lose {}", label_of(content, grantable_of(e.card)).name)
                      : "lose something that you hold" + only_if(e.when);
    }
    std::string operator()(const effect::OpenOffer& e) const {
        return content.offers[e.offer].shop ? "open a shop" : "choose a card";
    }
    std::string operator()(const effect::Teleport& /*e*/) const { return "teleport"; }
    std::string operator()(const effect::Echo& e) const {
        return fmt::format("fire again{}{}", e.count == 0 ? "" : fmt::format(", {} shots", in.amount(e.count)),
                           e.fraction == 1 ? "" : fmt::format(" at {} damage", in.amount(e.fraction, percent_unit)));
    }
    std::string operator()(const effect::Summon& e) const {
        const AllyDef& ally = content.allies[e.ally];
        return fmt::format("summon {}{}", several(e.count, ally.name),
                           ally.duration == 0 ? "" : " for " + in.amount(ally.duration, "s", in.stats.duration));
    }
    std::string operator()(const effect::Dismiss& e) const {
        return e.ally ? "lose " + several(e.count, content.allies[e.ally].name) : "it is spent";
    }
    std::string operator()(const effect::SpawnEnemy& e) const {
        return "call up " +
               several(e.count, e.enemy ? content.enemies[e.enemy].name : worded("another such <enemy>", content));
    }
    std::string operator()(const effect::MendEnemy& e) const {
        std::vector<std::string> parts;
        if (e.amount != 0) parts.push_back("heals " + in.amount(e.amount));
        for (const auto& [factor, what] :
             {std::pair{&e.health, "health"}, {&e.damage, "damage"}, {&e.xp, "experience"}})
            if (*factor != 1) parts.push_back(fmt::format("has {} of its {}", in.amount(*factor, percent_unit), what));
        return parts.empty() ? "" : worded("the <enemy> ", content) + join_as_list(parts);
    }
    std::string operator()(const effect::RemoveEnemy& /*e*/) const { return worded("the <enemy> vanishes", content); }
    std::string operator()(const effect::Drop& e) const {
        return "drop " + several(e.count, content.pickups[e.pickup].name);
    }
    std::string operator()(const effect::Deflect& e) const {
        return fmt::format("{} shots within {}", e.reflects ? "turn back" : "destroy", metres(e.radius));
    }
    std::string operator()(const effect::Announce& /*e*/) const { return {}; }
    std::string operator()(const effect::NextPhase& /*e*/) const { return "the stage moves on"; }
    std::string operator()(const effect::Win& /*e*/) const { return "win"; }
    std::string operator()(const effect::Lose& /*e*/) const { return "lose the run"; }
};

} // namespace

bool TextScope::knows(const Formula& formula) const {
    return formula.is_constant() || (scope != nullptr && is_known_in_build(formula));
}

float TextScope::value(const Formula& formula, float factor) const {
    return formula.is_plain()                         ? formula.value * factor
           : !formula.is_constant() && knows(formula) ? formula(*scope)
                                                      : formula.value;
}

std::string TextScope::amount(const Formula& formula, std::string_view unit, float factor) const {
    if (knows(formula)) return stat_value_text(value(formula, factor), unit);
    return unit.empty() || unit == percent_unit ? formula_phrase(formula, content)
                                                : fmt::format("({}) {}", formula_phrase(formula, content), unit);
}

std::string effects_text(const Effects& effects, const DamageText& damage, float strength, const TextScope& in) {
    std::vector<std::string> parts;
    for (const Effect& effect : effects)
        if (std::string text = std::visit(EffectTextVisitor{damage, strength, in}, effect); !text.empty())
            parts.push_back(std::move(text));
    return join_as_list(parts);
}

std::string join_as_list(const std::vector<std::string>& parts) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i)
        text += (i == 0 ? "" : i + 1 == parts.size() ? " and " : ", ") + parts[i];
    return text;
}

std::string lower_first(std::string_view text) {
    std::string lowered{text};
    if (!lowered.empty())
        lowered.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(lowered.front())));
    return lowered;
}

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

std::string sentence(std::string text) {
    if (text.empty()) return text;
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text + ".";
}

std::string joined(const std::string& first, const std::string& second, char between) {
    return first.empty() || second.empty() ? first + second : first + between + second;
}

} // namespace totality
