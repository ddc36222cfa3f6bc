/// Audits pickups, and effects that do nothing in their context. See sim/effects/effects.cpp.
#include "content/authoring/audit/auditor.h"
#include "content/modes/mode_content.h"
#include "schema/describe.h"
#include "schema/each_formula.h"

namespace totality {
namespace {

/// Why an effect does nothing. The message is empty if it does something.
struct NoEffectReason {
    std::string message;
    bool lacks_damage = false;
};

bool is_instant_time(const Formula& seconds) {
    return seconds.is_constant() && ticks(seconds.value) == Tick{};
}

/// One overload for each effect that can be written so that it does nothing.
struct NoEffectCheck {
    const Content& content;
    const EffectSite& site;
    bool downed; ///< the player is down when the effect runs

    template <class Other> NoEffectReason operator()(const Other& /*e*/) const { return {}; }

    NoEffectReason no_damage(const Formula& fraction) const {
        if (fraction == 0) return {"deals no damage, as its share is 0; raise it, or remove the effect"};
        if (site.has_damage) return {};
        return {fmt::format("deals no damage, as {} is 0; give it a value", path_text(site.damage_path)), true};
    }

    static NoEffectReason if_zero(bool zero, std::string_view key) {
        return {zero ? fmt::format("does nothing, as its {} is 0; raise it, or remove the effect", key) : ""};
    }

    NoEffectReason if_downed_or(NoEffectReason otherwise) const {
        return downed ? NoEffectReason{"does nothing for a player who has fallen; put a revive before it"}
                      : std::move(otherwise);
    }

    NoEffectReason operator()(const effect::Damage& e) const {
        return e.amount.can_be_positive() ? NoEffectReason{} : no_damage(e.fraction);
    }
    NoEffectReason operator()(const effect::ChangeEvent& e) const {
        const TriggerEventKind on = site.trigger != nullptr ? site.trigger->on : TriggerEventKind::timer;
        if (e.count && on != TriggerEventKind::before_fire)
            return {R"(has a `count`, which only "before_fire" has; remove it)"};
        if (e.criticals && on != TriggerEventKind::before_hit)
            return {R"(has `criticals`, which only "before_hit" has; remove it)"};
        return {e.amount || e.count || e.criticals ? "" : "changes nothing; give it an `amount`"};
    }
    NoEffectReason operator()(const effect::AddToVariable& e) const { return if_zero(e.amount == 0, "amount"); }
    NoEffectReason operator()(const effect::Repeat& e) const { return if_zero(e.times == 0, "`times`"); }
    NoEffectReason operator()(const effect::After& e) const { return if_zero(e.times == 0, "`times`"); }
    NoEffectReason operator()(const effect::Knockback& e) const { return if_zero(e.distance == 0, "distance"); }

    NoEffectReason operator()(const effect::ApplyStatus& e) const {
        const StatusDef& status = content.statuses[e.status];
        if (site.trigger != nullptr && site.trigger->elite_only && status.elite_duration_fraction == 0)
            return {"does nothing: the trigger is only for elites and bosses, and the status's champion_share is 0"};
        return only_deals_damage(status) ? no_damage(e.fraction) : NoEffectReason{};
    }

    NoEffectReason operator()(const effect::Execute& e) const {
        if (site.trigger != nullptr && site.trigger->elite_only)
            return {"slays only common enemies, and the trigger is only for elites and bosses; remove `champion`"};
        return if_zero(e.below == 0, "`below`");
    }

    NoEffectReason operator()(const effect::Blast& e) const {
        const bool more = e.breaks || e.knockback != 0 || (e.status && !only_deals_damage(content.statuses[e.status]));
        return more ? NoEffectReason{} : no_damage(e.fraction);
    }

    /// With a share of 0, a weapon may be cast for the sake of its other effects.
    NoEffectReason operator()(const effect::Cast& e) const {
        const WeaponDef& weapon = content.weapons[e.weapon];
        const auto only_damages = [&](const Effect& effect) {
            const auto* apply_status = std::get_if<effect::ApplyStatus>(&effect);
            return std::holds_alternative<effect::Damage>(effect) ||
                   (apply_status != nullptr && only_deals_damage(content.statuses[apply_status->status]));
        };
        if (e.hostile || !uses_damage(effect::Cast{e.weapon}, content)) return {};
        const bool nothing_else = std::ranges::all_of(weapon.effects, only_damages) && weapon.ending.empty();
        return e.fraction.can_be_positive() || nothing_else ? no_damage(e.fraction) : NoEffectReason{};
    }

    NoEffectReason operator()(const effect::Hazard& e) const {
        return e.player_damage.can_be_positive() ? NoEffectReason{} : no_damage(1);
    }
    NoEffectReason operator()(const effect::FreezeAll& e) const {
        return if_zero(is_instant_time(e.duration), "duration");
    }
    NoEffectReason operator()(const effect::Heal& e) const { return if_downed_or(if_zero(e.amount == 0, "amount")); }
    NoEffectReason operator()(const effect::HealthCost& e) const {
        return if_downed_or(if_zero(e.amount == 0, "amount"));
    }

    NoEffectReason operator()(const effect::Revive& /*e*/) const {
        if (site.trigger != nullptr && site.trigger->on == TriggerEventKind::death) return {};
        return {R"(raises only a player who has just fallen; put it in a trigger with on = "fall", or use heal)"};
    }

    NoEffectReason operator()(const effect::Invulnerability& e) const {
        return if_downed_or(if_zero(is_instant_time(e.duration), "duration"));
    }
    NoEffectReason operator()(const effect::Mana& e) const { return if_zero(e.amount == 0, "amount"); }
    NoEffectReason operator()(const effect::ReduceAbilityCooldown& e) const {
        return if_zero(is_instant_time(e.by), "`by`");
    }
    NoEffectReason operator()(const effect::ReduceWeaponCooldowns& e) const { return if_zero(e.by == 0, "`by`"); }

    NoEffectReason operator()(const effect::Dash& e) const {
        return if_downed_or({e.distance == 0 ? "goes nowhere, as its distance is 0; raise it, or use veil" : ""});
    }

    NoEffectReason operator()(const effect::Vacuum& /*e*/) const { return {}; }
    NoEffectReason operator()(const effect::Coins& e) const { return if_zero(e.amount == 0, "amount"); }

    NoEffectReason operator()(const effect::CollectIngredient& /*e*/) const {
        return {site.in_pickup ? "" : "keeps the pickup whose effect it is, and this is no pickup; remove it"};
    }

    NoEffectReason operator()(const effect::Chest& /*e*/) const { return if_downed_or({}); }
};

void audit_damage_fraction(const Auditor& auditor, const DefReport& report, const Effect& effect, const KeyPath& path) {
    const Content& content = auditor.content;
    if (const auto* apply_status = std::get_if<effect::ApplyStatus>(&effect);
        apply_status != nullptr && apply_status->fraction != 1 &&
        content.statuses[apply_status->status].damage_fraction_per_second == 0)
        report.ignored(path / "share", fmt::format("it is a share of damage, and {} deals none; remove it",
                                                   auditor.quoted(apply_status->status)));
    if (const auto* cast = std::get_if<effect::Cast>(&effect);
        cast != nullptr && cast->fraction != 1 && cast->fraction.can_be_positive() && !uses_damage(effect, content))
        report.ignored(path / "share", fmt::format("it is a share of damage, and {} deals none; remove it",
                                                   auditor.quoted(cast->weapon)));
}

bool reads_base_damage(const Effects& effects) {
    bool found = false;
    each_formula_in(type_of<Effects>(), &effects, [&](const Formula& formula) {
        found = found || formula.text.find("base_damage") != std::string::npos;
    });
    return found;
}

bool is_an_ingredient(const Content& content, Id<PickupDef> pickup) {
    return std::ranges::any_of(content.stages.defs, [&](const StageDef& stage) {
        return std::ranges::any_of(mode_content(stage).potions(stage), [&](const PotionDef& potion) {
            return std::ranges::count(potion.ingredients, pickup) > 0;
        });
    });
}

} // namespace

void audit_effects(const Auditor& auditor, const DefReport& report, const Effects& effects, const EffectSite& site) {
    bool downed = site.trigger != nullptr && site.trigger->on == TriggerEventKind::death && !site.revived;
    std::vector<NoEffectReason> found;
    bool has_purpose = false;
    for (const Effect& effect : effects) {
        // Invulnerability and dashes outlast the tick, so they may come before the revive.
        const bool lasts =
            std::holds_alternative<effect::Invulnerability>(effect) || std::holds_alternative<effect::Dash>(effect);
        found.push_back(std::visit(
            NoEffectCheck{auditor.content, site, downed && !(lasts && has_effect<effect::Revive>(effects))}, effect));
        downed = downed && !has_effect<effect::Revive>({effect});
        has_purpose =
            has_purpose || (found.back().message.empty() && !std::holds_alternative<effect::Knockback>(effect));
    }
    for (std::size_t i = 0; i < effects.size(); ++i) {
        const auto& [message, lacks_damage] = found[i];
        const auto audit_inner = [&](const Effects& inner, const KeyPath& path) {
            EffectSite inside = site;
            inside.path = path;
            inside.has_damage = site.has_damage || std::holds_alternative<effect::EachWeapon>(effects[i]);
            inside.revived =
                !downed || std::holds_alternative<effect::EachPlayer>(effects[i]); // which skips the fallen
            audit_effects(auditor, report, inner, inside);
        };
        std::visit(
            [&](const auto& held) {
                if constexpr (requires { held.effects; }) audit_inner(held.effects, site.path / i / "do");
                if constexpr (requires { held.otherwise; }) audit_inner(held.otherwise, site.path / i / "else");
                if constexpr (requires { held.options; })
                    for (std::size_t option = 0; option < held.options.size(); ++option)
                        audit_inner(held.options[option].effects, site.path / i / "options" / option / "do");
            },
            effects[i]);
        if (message.empty())
            audit_damage_fraction(auditor, report, effects[i], site.path / i);
        else if (!lacks_damage)
            report.warn(site.path / i, message);
        else if (has_purpose) // the damage may have been zeroed on purpose, to keep the other inherited effects
            report.warn_if_written(site.path / i, message, {site.damage_path});
        else
            report.warn(site.path / i, message, {site.damage_path});
    }
}

void audit_effects(const Auditor& auditor, const DefReport& report, const Effects& effects, const Formula& damage,
                   EffectSite site) {
    site.has_damage = damage.can_be_positive();
    audit_effects(auditor, report, effects, site);
    if (site.has_damage && !reads_base_damage(effects) && !uses_damage(effects, auditor.content))
        report.ignored(site.damage_path,
                       fmt::format("nothing in {} deals damage; add an effect that does, such as a blast, or remove it",
                                   path_text(site.path)),
                       {site.path});
}

void audit_pickups(const Auditor& auditor) {
    auditor.each<PickupDef>([&](const DefReport& report, const PickupDef& pickup, Id<PickupDef> id) {
        audit_effects(auditor, report, pickup.effects, pickup.damage,
                      {.path = {"effects"}, .damage_path = {"damage"}, .in_pickup = true});
        audit_triggers(auditor, report, pickup.triggers, {"triggers"});
        if (has_effect<effect::CollectIngredient>(pickup.effects) && !auditor.is_parent(id) &&
            !is_an_ingredient(auditor.content, id))
            report.warn_if_written({"effects"}, "gathers an ingredient that no potion needs; name this pickup in a "
                                                "Vigil's goal.potions");
    });
}

} // namespace totality
