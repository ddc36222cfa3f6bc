#include "client/event_visuals.h"

#include "content/rules/inventory.h"
#include "core/match.h"
#include "core/trig.h"

namespace totality {
namespace {

float area_of(const PlayerView& player, Id<WeaponDef> weapon, const Content& content) {
    const auto held = std::ranges::find(player.weapons, weapon, &WeaponView::kind);
    return held != player.weapons.end() ? held->area : content.weapons[weapon].levels.front().area.value;
}

void play_for_event(const Event& event, const View& view, const Content& content, VisualPlayer& visuals) {
    const auto spell_at = [&](Vec2 position, float area) {
        return spell_place(view, nearest_player(view, position), position, area);
    };
    match(
        event, [](const auto&) {},
        [&](const event::WeaponFired& fired) {
            const Id<VisualDef> visual = content.weapons[fired.weapon].visuals.fire;
            if (!fired.player) return visuals.play(visual, {fired.muzzle.xy()});
            visuals.play(visual, spell_place(view, fired.player, fired.muzzle.xy(),
                                             area_of(view.players[fired.player.index], fired.weapon, content)));
        },
        [&](const event::HitscanTraced& trace) {
            if (const std::optional<Trail>& trail = content.weapons[trace.weapon].visuals.trail;
                trail && !trace.hostile)
                visuals.add_trail(*trail, spell_at(trace.from.xy(), 1), trace.from, trace.to, 0);
        },
        [&](const event::ProjectileDetonated& landed) {
            visuals.play(content.weapons[landed.weapon].visuals.landing,
                         landed.hostile ? VisualPlace{landed.position, landed.radius}
                                        : spell_at(landed.position, landed.radius));
        },
        [&](const event::EnemyHit& hit) {
            if (const Id<WeaponDef> weapon = hit.source.as<WeaponDef>(); weapon && !hit.over_time)
                if (const Id<VisualDef> visual = content.weapons[weapon].visuals.impact)
                    visuals.play_impact(visual, spell_at(hit.position, 1));
        },
        [&](const event::EnemyDied& died) {
            const EnemyDef& def = content.enemies[died.kind];
            visuals.play(def.visuals.death, {died.position, def.radius, 0, def.rank == EnemyRank::common});
        },
        [&](const event::BossLanded& landed) {
            visuals.play(content.enemies[landed.kind].visuals.landing,
                         {landed.position, content.rules().bosses.clears});
        });
}

void follow_shot(const ProjectileView& shot, const View& view, const Content& content, VisualPlayer& visuals) {
    constexpr int trail_ticks = 2;
    const WeaponVisuals& looks = content.weapons[shot.weapon].visuals;
    if (!looks.attached && !looks.trail) return;
    const VisualPlace place = attached_place(view, shot, shot.position, content);
    visuals.follow(looks.attached, place, std::max(shot.position.z - 1, 0.0F));
    // A hostile shot's trail would hide that it is hostile.
    if (looks.trail && !shot.hostile && shot.step != Vec3{} && view.now.count % trail_ticks == 0 &&
        view.now - shot.spawned_at > Tick{trail_ticks})
        visuals.add_trail(*looks.trail, place, shot.position - shot.step * (1 + trail_ticks), shot.position - shot.step,
                          trail_ticks * tick_seconds, shot.serial);
}

} // namespace

PlayerId nearest_player(const View& view, Vec2 position) {
    const auto nearest = std::ranges::min_element(
        view.players, {}, [&](const PlayerView& player) { return length_squared(player.position - position); });
    return PlayerId::at(nearest - view.players.begin());
}

VisualPlace attached_place(const View& view, const ProjectileView& shot, Vec3 position, const Content& content) {
    const bool is_beam = is_any<motion::Beam>(motion_of(content, shot.weapon, shot.motion_change));
    const float angle =
        shot.step.xy() != Vec2{} ? angle_of(shot.step.xy()) : 0.37F * static_cast<float>(shot.serial % 16);
    return spell_place(view, shot.owner, is_beam ? shot.end_point : position.xy(), shot.radius, angle);
}

void play_event_visuals(const Events& events, const View& view, const Content& content, VisualPlayer& visuals) {
    for (const Event& event : events) play_for_event(event, view, content, visuals);
}

void follow_with_visuals(const View& view, const Content& content, VisualPlayer& visuals) {
    visuals.following_lights.clear();
    for (const EliteView& elite : view.elites) {
        const EnemyDef& def = content.enemies[elite.kind];
        if (elite.airborne == 0)
            visuals.follow(def.in_phase(elite.phase, &BossPhase::attached, def.visuals.attached),
                           {elite.position, def.radius});
    }
    for (std::size_t seat = 0; seat < view.players.size(); ++seat)
        for (const WeaponView& held : view.players[seat].weapons)
            if (const auto* aura = std::get_if<motion::Aura>(&motion_of(content, held.kind, held.motion_change));
                aura != nullptr && aura->arc >= 360 && held.in_use && view.players[seat].health > 0)
                visuals.follow(content.weapons[held.kind].visuals.attached,
                               spell_place(view, PlayerId::at(seat), view.players[seat].position, held.area));
    for (const ProjectileView& shot : view.projectiles) follow_shot(shot, view, content, visuals);
}

} // namespace totality
