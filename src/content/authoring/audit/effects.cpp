/// Audits pickups, and effects that do nothing in their context. See sim/combat/effects.cpp.
#include "content/authoring/audit/auditor.h"

namespace totality {
namespace {

/// Why an effect does nothing. The message is empty if it does something.
struct Idleness {
    std::string cause;
    bool lacks_damage = false;
};

/// One overload for each effect, so that a new effect must say when it does nothing.
struct IdleEffects {
    const Content& content;
    const EffectSite& site;
    bool fallen; ///< the player is down when the effect runs

    Idleness no_damage(float share) const {
        if (share == 0) return {"deals no damage, as its share is 0; raise it, or remove the effect"};
        if (site.has_damage) return {};
        return {fmt::format("deals no damage, as {} is 0; give it a figure", path_text(site.damage_path)), true};
    }

    static Idleness if_zero(bool zero, std::string_view key) {
        return {zero ? fmt::format("does nothing, as its {} is 0; raise it, or remove the effect", key) : ""};
    }

    Idleness if_fallen_or(Idleness otherwise) const {
        return fallen ? Idleness{"does nothing for a player who has fallen; put a revive before it"}
                      : std::move(otherwise);
    }

    Idleness operator()(const effect::Damage& e) const { return no_damage(e.share); }
    Idleness operator()(const effect::Knockback& e) const { return if_zero(e.distance == 0, "distance"); }

    Idleness operator()(const effect::Afflict& e) const {
        const StatusDef& status = content.statuses[e.status];
        if (site.trigger != nullptr && site.trigger->champion && status.champion_share == 0)
            return {"does nothing: the trigger is only for elites and bosses, and the status's champion_share is 0"};
        return only_hurts(status) ? no_damage(e.share) : Idleness{};
    }

    Idleness operator()(const effect::Execute& e) const {
        if (site.trigger != nullptr && site.trigger->champion)
            return {"slays only common enemies, and the trigger is only for elites and bosses; remove `champion`"};
        return if_zero(e.below == 0, "`below`");
    }

    Idleness operator()(const effect::Blast& e) const {
        const bool more = e.knockback != 0 || (e.status && !only_hurts(content.statuses[e.status]));
        return more ? Idleness{} : no_damage(e.share);
    }

    /// With a share of 0, a weapon may be cast for the sake of its other effects.
    Idleness operator()(const effect::Cast& e) const {
        const WeaponDef& weapon = content.weapons[e.weapon];
        const auto hurts = [&](const Effect& effect) {
            const auto* dose = std::get_if<effect::Afflict>(&effect);
            return std::holds_alternative<effect::Damage>(effect) ||
                   (dose != nullptr && only_hurts(content.statuses[dose->status]));
        };
        if (!uses_damage(effect::Cast{e.weapon}, content)) return {};
        const bool nothing_else = std::ranges::all_of(weapon.effects, hurts) && weapon.ending.empty();
        return e.share > 0 || nothing_else ? no_damage(e.share) : Idleness{};
    }

    Idleness operator()(const effect::Hazard& e) const { return e.harm > 0 ? Idleness{} : no_damage(1); }
    Idleness operator()(const effect::FreezeAll& e) const { return if_zero(ticks(e.duration) == Tick{}, "duration"); }
    Idleness operator()(const effect::Heal& e) const { return if_fallen_or(if_zero(e.amount == 0, "amount")); }
    Idleness operator()(const effect::Bleed& e) const { return if_fallen_or(if_zero(e.amount == 0, "amount")); }

    Idleness operator()(const effect::Revive& /*e*/) const {
        if (site.trigger != nullptr && site.trigger->on == Occasion::fall) return {};
        return {R"(raises only a player who has just fallen; put it in a trigger with on = "fall", or use heal)"};
    }

    Idleness operator()(const effect::Veil& e) const {
        return if_fallen_or(if_zero(ticks(e.duration) == Tick{}, "duration"));
    }
    Idleness operator()(const effect::Mana& e) const { return if_zero(e.amount == 0, "amount"); }
    Idleness operator()(const effect::Refresh& e) const { return if_zero(ticks(e.by) == Tick{}, "`by`"); }
    Idleness operator()(const effect::Reload& e) const { return if_zero(e.by == 0, "`by`"); }

    Idleness operator()(const effect::Dash& e) const {
        return if_fallen_or({e.distance == 0 ? "goes nowhere, as its distance is 0; raise it, or use veil" : ""});
    }

    Idleness operator()(const effect::Vacuum& /*e*/) const { return {}; }
    Idleness operator()(const effect::Coins& e) const { return if_zero(e.amount == 0, "amount"); }

    Idleness operator()(const effect::Gather& /*e*/) const {
        return {site.in_pickup ? "" : "keeps the pickup whose effect it is, and this is no pickup; remove it"};
    }

    Idleness operator()(const effect::Chest& /*e*/) const { return if_fallen_or({}); }
};

void audit_share(const Auditor& auditor, const DefReport& report, const Effect& effect, const KeyPath& path) {
    const Content& content = auditor.content;
    if (const auto* dose = std::get_if<effect::Afflict>(&effect);
        dose != nullptr && dose->share != 1 && content.statuses[dose->status].share_per_second == 0)
        report.ignored(path / "share", fmt::format("it is a share of damage, and {} deals none; remove it",
                                                   auditor.quoted(dose->status)));
    if (const auto* cast = std::get_if<effect::Cast>(&effect);
        cast != nullptr && cast->share != 1 && cast->share > 0 && !uses_damage(effect, content))
        report.ignored(path / "share", fmt::format("it is a share of damage, and {} deals none; remove it",
                                                   auditor.quoted(cast->weapon)));
}

bool is_an_ingredient(const Content& content, Id<PickupDef> pickup) {
    return std::ranges::any_of(content.stages.defs, [&](const StageDef& stage) {
        const auto* vigil = std::get_if<stage_kind::Vigil>(&stage.goal);
        return vigil != nullptr && std::ranges::any_of(vigil->potions, [&](const PotionDef& potion) {
                   return std::ranges::count(potion.ingredients, pickup) > 0;
               });
    });
}

} // namespace

void audit_effects(const Auditor& auditor, const DefReport& report, const Effects& effects, const EffectSite& site) {
    bool fallen = site.trigger != nullptr && site.trigger->on == Occasion::fall && !site.revived;
    std::vector<Idleness> found;
    bool has_purpose = false;
    for (const Effect& effect : effects) {
        // Invulnerability and dashes outlast the tick, so they may come before the revive.
        const bool lasts = std::holds_alternative<effect::Veil>(effect) || std::holds_alternative<effect::Dash>(effect);
        found.push_back(std::visit(
            IdleEffects{auditor.content, site, fallen && !(lasts && has_effect<effect::Revive>(effects))}, effect));
        fallen = fallen && !std::holds_alternative<effect::Revive>(effect);
        has_purpose = has_purpose || (found.back().cause.empty() && !std::holds_alternative<effect::Knockback>(effect));
    }
    for (std::size_t i = 0; i < effects.size(); ++i) {
        const auto& [cause, lacks_damage] = found[i];
        if (cause.empty())
            audit_share(auditor, report, effects[i], site.path / i);
        else if (!lacks_damage)
            report.warn(site.path / i, cause);
        else if (has_purpose) // the damage may have been zeroed on purpose, to keep the other inherited effects
            report.warn_if_written(site.path / i, cause, {site.damage_path});
        else
            report.warn(site.path / i, cause, {site.damage_path});
    }
}

void audit_effects(const Auditor& auditor, const DefReport& report, const Effects& effects, float damage,
                   EffectSite site) {
    site.has_damage = damage > 0;
    audit_effects(auditor, report, effects, site);
    if (damage > 0 && !uses_damage(effects, auditor.content))
        report.ignored(site.damage_path,
                       fmt::format("nothing in {} deals damage; add an effect that does, such as a blast, or remove it",
                                   path_text(site.path)),
                       {site.path});
}

void audit_pickups(const Auditor& auditor) {
    auditor.each<PickupDef>([&](const DefReport& report, const PickupDef& pickup, Id<PickupDef> id) {
        audit_effects(auditor, report, pickup.effects, pickup.damage,
                      {.path = {"effects"}, .damage_path = {"damage"}, .in_pickup = true});
        if (has_effect<effect::Gather>(pickup.effects) && !auditor.is_parent(id) &&
            !is_an_ingredient(auditor.content, id))
            report.warn_if_written({"effects"}, "gathers an ingredient that no potion needs; name this pickup in a "
                                                "Vigil's goal.potions");
    });
}

} // namespace totality
