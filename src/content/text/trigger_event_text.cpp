#include "content/text/trigger_event_text.h"

#include "content/text/formula_text.h"
#include "content/text/nouns.h"

namespace totality {
namespace {

/// In the order of WeaponRole.
using ByRole = std::array<std::string_view, 3>;

/// The enemy that the trigger is limited to, as the object of a verb.
std::string trigger_target_text(const Trigger& trigger, const Content& content) {
    const Translator& tr = content.tr;
    // TRANSLATORS: This and the next three fill {target} in clauses such as "when you hit {target}".
    if (!trigger.status) return trigger.elite_only ? tr("an elite or a boss") : tr_nouns("<an enemy>", content);
    const Arguments arguments{{"status", content.statuses[trigger.status].name}};
    return trigger.elite_only ? tr("an elite or a boss that has {status}", arguments)
                              : tr_nouns("<an enemy> that has {status}", content, arguments);
}

/// The commonest events. Empty for any other.
std::string common_event_text(const Trigger& trigger, const Content& content) {
    constexpr ByRole hits{translatable("when you hit {target}"), translatable("when your primary hits {target}"),
                          translatable("when an automatic weapon hits {target}")};
    constexpr ByRole kills{translatable("when you kill {target}"), translatable("when your primary kills {target}"),
                           translatable("when an automatic weapon kills {target}")};
    constexpr ByRole criticals{translatable("when you land a critical hit"),
                               translatable("when your primary lands a critical hit"),
                               translatable("when an automatic weapon lands a critical hit")};
    constexpr ByRole criticals_on{translatable("when you land a critical hit on {target}"),
                                  translatable("when your primary lands a critical hit on {target}"),
                                  translatable("when an automatic weapon lands a critical hit on {target}")};
    constexpr ByRole shots{translatable("when you fire"), translatable("when your primary fires"),
                           translatable("when an automatic weapon fires")};
    const Translator& tr = content.tr;
    const auto by_role = [&](const ByRole& clauses) {
        return tr(clauses[static_cast<std::size_t>(trigger.by)], {{"target", trigger_target_text(trigger, content)}});
    };
    const bool has_target = trigger.status || trigger.elite_only;
    const bool is_plain = trigger.by == WeaponRole::any && !has_target;
    switch (trigger.on) {
        case TriggerEventKind::hit: return by_role(hits);
        case TriggerEventKind::critical: return by_role(has_target ? criticals_on : criticals);
        case TriggerEventKind::kill: return by_role(kills);
        case TriggerEventKind::fire: return by_role(shots);
        case TriggerEventKind::hurt: return is_plain ? tr("when you are hurt") : "";
        case TriggerEventKind::death: return is_plain ? tr("when you would die") : "";
        case TriggerEventKind::ability: return tr("when you use your ability");
        case TriggerEventKind::gem: return tr_nouns("when you pick up <a gem>", content);
        case TriggerEventKind::level: return tr("when you gain a level");
        default: return "";
    }
}

/// Any event, followed by whatever limits it.
std::string general_event_text(const Trigger& trigger, const Content& content) {
    // TRANSLATORS: This and the clauses after it open a sentence: "On a purchase, gain 1 coin."
    constexpr std::array clauses{std::string_view{},
                                 translatable("on a shot"),
                                 translatable("on a hit"),
                                 translatable("on a critical hit"),
                                 translatable("on a kill"),
                                 translatable("on a status inflicted"),
                                 translatable("on a status that ends"),
                                 translatable("on a wound"),
                                 translatable("on a fatal blow"),
                                 translatable("on a use of your ability"),
                                 translatable("on <a gem>"),
                                 translatable("on a pickup"),
                                 translatable("on a level gained"),
                                 std::string_view{},
                                 std::string_view{},
                                 std::string_view{},
                                 std::string_view{},
                                 translatable("on a release of the fire button"),
                                 translatable("on <an enemy>'s arrival"),
                                 translatable("on a stack inflicted"),
                                 translatable("on a boon gained"),
                                 translatable("on a boon that ends"),
                                 translatable("on a healing"),
                                 translatable("on <a coin> gain"),
                                 translatable("on a revival"),
                                 translatable("on a drop"),
                                 translatable("on <a barrel> broken"),
                                 translatable("on <a shrine> captured"),
                                 translatable("on a card gained"),
                                 translatable("on a purchase"),
                                 translatable("on a sale"),
                                 translatable("on a reroll"),
                                 translatable("on a skip"),
                                 translatable("on a banish"),
                                 translatable("on a fallen ally"),
                                 translatable("on a phase's start"),
                                 translatable("on a phase's end"),
                                 translatable("on a room entered"),
                                 translatable("on a room cleared"),
                                 translatable("on a wave's start"),
                                 translatable("on a wave cleared"),
                                 translatable("on a new floor"),
                                 translatable("before a shot"),
                                 translatable("before a hit"),
                                 translatable("before a status's damage"),
                                 translatable("before a status inflicted"),
                                 translatable("before a boon gained"),
                                 translatable("before a wound"),
                                 translatable("before a healing"),
                                 translatable("before a use of your ability"),
                                 translatable("before <a gem>"),
                                 translatable("before <a coin> gain"),
                                 translatable("before a pickup")};
    static_assert(clauses.size() == names_of(TriggerEventKind{}).size());
    const Translator& tr = content.tr;
    std::string text = trigger.on == TriggerEventKind::signal
                           ? tr("on a {signal}", {{"signal", tag_text(trigger.signal, content)}})
                           : tr_nouns(clauses[static_cast<std::size_t>(trigger.on)], content);
    if (trigger.by == WeaponRole::primary) text = tr("{event} by your primary", {{"event", text}});
    if (trigger.by == WeaponRole::automatic) text = tr("{event} by an automatic weapon", {{"event", text}});
    using enum TriggerEventKind;
    const TriggerEventKind on = trigger.on;
    // The status is then the event's own, and not one that the enemy has.
    const bool names_status =
        trigger.status && (!has_target_enemy(on) || on == status_applied || on == status_expired || on == stack ||
                           on == before_afflict || on == before_status_damage);
    if (names_status)
        text = tr("{clause} ({details})", {{"clause", text}, {"details", content.statuses[trigger.status].name}});
    if (!trigger.elite_only && (names_status || !trigger.status)) return text;
    const Arguments arguments{
        {"event", text}, {"target", names_status ? tr("an elite or a boss") : trigger_target_text(trigger, content)}};
    return on == hurt || on == before_hurt ? tr("{event} by {target}", arguments)
                                           : tr("{event} on {target}", arguments);
}

} // namespace

std::string trigger_event_text(const Trigger& trigger, float cooldown, const TextScope& in) {
    const Translator& tr = in.content.tr;
    switch (trigger.on) {
        case TriggerEventKind::timer:
            return tr("every {time}", {{"time", stat_value_text(tr, cooldown * in.value(trigger.every), "s")}});
        case TriggerEventKind::becomes: return trigger.when.always() ? tr("at once") : "";
        case TriggerEventKind::start: return tr("at the start");
        default: break;
    }
    std::string text = trigger.on == TriggerEventKind::use ? tr("when used") : common_event_text(trigger, in.content);
    if (text.empty()) text = general_event_text(trigger, in.content);
    return trigger.every == 1
               ? text
               : tr("{event}, one time in {amount}", {{"event", text}, {"amount", in.amount(trigger.every)}});
}

} // namespace totality
