#include "client/vfx.h"

#include "client/event_visuals.h"
#include "client/known_facts.h"
#include "client/modes/mode_presenter.h"
#include "client/palette.h"
#include "content/rules/inventory.h"
#include "content/text/card_text.h"

namespace totality {
namespace {

constexpr std::size_t max_particles = 420;
constexpr std::size_t max_tracers = 96;
constexpr std::size_t max_aura_pulses = 16;
constexpr std::size_t max_proc_icons = 6;
constexpr std::size_t max_ripples = 16;
constexpr std::size_t max_corpses = 60;
constexpr std::size_t max_damage_numbers = 26;

void decay_to_zero(float& value, float by) {
    value = std::max(value - by, 0.0F);
}

/// Returns the position at which a player's shots appear to start.
Vec3 drawn_muzzle(const PlayerView& player, float height) {
    return with_height(player.position + rotate({1, -0.18F}, player.facing), height);
}

} // namespace

std::string_view BossLine::text(const Content& content) const {
    if (!boss) return {};
    const EnemyDef& def = content.enemies[boss];
    return phase ? def.phases[*phase].announcement : def.description;
}

/// Spawns the effects for an event. There is one overload for each event that has any.
struct Vfx::EventVisitor {
    Vfx& out;
    const View& view;
    const Content& content = out.content_;
    Random& random = out.random_;

    Vec3 chest_position(PlayerId player) const { return with_height(view.players[player.index].position, 1); }
    void shake_screen(float strength) const {
        out.shake = std::max(out.shake, strength);
        for (float& pad : out.rumble) pad = std::max(pad, strength >= 0.8F ? 0.6F * strength : 0);
    }

    /// The cooldown keeps a stream of hits from holding the effects still for more than half of the time.
    void start_hit_stop(float seconds) const {
        if (out.hit_stop_cooldown_ > 0) return;
        out.hit_stop = seconds;
        out.hit_stop_cooldown_ = 2 * seconds;
    }

    /// Returns whether the screen may flash now. If so, it may not again for a while.
    bool take_flash() const {
        if (out.flash_cooldown_ > 0) return false;
        out.flash_cooldown_ = min_flash_interval;
        return true;
    }
    /// In co-op, a spell takes its player's colour.
    Color spell_color(Color color, Vec2 near) const {
        return spell_place(view, nearest_player(view, near), near).colored(color);
    }

    void flash_screen(Color color) const {
        if (!take_flash()) return;
        out.flash = 1;
        out.flash_color = color;
    }
    void ripple(const Capsule& shape, Color color, float life = 0.35F) const {
        add_capped(out.ripples, max_ripples, {{life}, shape, color});
    }
    void flash(Vec3 at, float radius, Color color, float life) const {
        add_capped(out.particles, max_particles, {{life}, at, {}, color, radius});
    }

    /// Emits fewer particles once the budget is half full, so that the last of many deaths still show.
    void burst(Vec3 at, int count, float speed, Color color, float radius, bool glows) const {
        for (int i = 0; i < (out.particles.size() > max_particles / 2 ? (count + 2) / 3 : count); ++i) {
            const Vec3 velocity = with_height(random.in_ring(0.3F * speed, speed), speed * 0.9F);
            add_capped(out.particles, max_particles,
                       {{random.between(0.3F, 0.6F)}, at, velocity, color, radius, 16, glows});
        }
    }

    template <class IgnoredEvent> void operator()(const IgnoredEvent& /*event*/) const {}

    void operator()(const event::WeaponFired& fired) const {
        const WeaponDef& weapon = content.weapons[fired.weapon];
        if (!fired.player) return flash(fired.muzzle, 1.1F, palette::hostile, 0.12F);
        const PlayerView& player = view.players[fired.player.index];
        if (fired.weapon != player.weapons.front().kind) return;
        const Vec3 tip = drawn_muzzle(player, fired.muzzle.z);
        out.muzzle_light = 1;
        out.fired_at[fired.player.index] = view.now;
        flash(tip, 0.5F, weapon.color, 0.05F);
        add_capped(out.particles, max_particles,
                   {{0.9F},
                    tip,
                    with_height(rotate({random.symmetric(1), -2}, player.facing), 2.5F),
                    weapon.color,
                    0.07F,
                    14});
    }

    void operator()(const event::HitscanTraced& trace) const {
        const WeaponDef& weapon = content.weapons[trace.weapon];
        const Color color = trace.hostile ? palette::hostile : spell_color(weapon.color, trace.from.xy());
        const bool from_hand = trace.player && trace.weapon == view.players[trace.player.index].weapons.front().kind;
        const auto chains = [&](const WeaponView& held) {
            return held.kind == trace.weapon &&
                   is_any<motion::Chain>(motion_of(content, held.kind, held.motion_change));
        };
        const bool is_lightning =
            is_any<motion::Chain>(weapon.motion) || std::ranges::any_of(view.players, [&](const PlayerView& player) {
                return std::ranges::any_of(player.weapons, chains);
            });
        if (!from_hand || distance(trace.from, trace.to) > 1.2F)
            add_capped(out.tracers, max_tracers,
                       {{is_lightning ? 0.25F : 0.17F},
                        from_hand ? drawn_muzzle(view.players[trace.player.index], trace.from.z) : trace.from,
                        trace.to,
                        color,
                        trace.hit,
                        is_lightning});
        if (!trace.hit) return;
        flash(trace.to, 0.5F, color * 0.8F, 0.1F);
        burst(trace.to, 4, 4, color, 0.09F, true);
    }

    void operator()(const event::AuraPulsed& pulse) const {
        add_capped(out.aura_pulses, max_aura_pulses,
                   {{0.35F}, pulse.weapon, pulse.position, pulse.direction, pulse.radius, pulse.motion_change});
    }

    void operator()(const event::BoxStruck& strike) const {
        add_capped(out.box_strikes, max_aura_pulses,
                   {{0.3F}, strike.weapon, strike.from, strike.to, strike.half_width});
    }

    void operator()(const event::AllyChanged& change) const {
        burst(with_height(change.position, 0.6F), 8, 3, content.allies[change.kind].color, 0.12F, !change.ended);
    }

    void operator()(const event::Announced& announced) const {
        out.banner = {{3}, [index = announced.index](const Content& shown, const StageDef& /*stage*/) {
                          return BannerText{shown.index.announcements[index].text};
                      }};
    }

    void operator()(const event::ProjectileDetonated& landed) const {
        const WeaponDef& weapon = content.weapons[landed.weapon];
        if (weapon.visuals.landing && !landed.hostile) return;
        const Color color = landed.hostile ? palette::hostile : spell_color(weapon.color, landed.position);
        (*this)(event::Explosion{landed.position, landed.radius, color});
        flash(with_height(landed.position, 0.6F), 0.6F * landed.radius, color * 0.6F, 0.12F);
    }

    void operator()(const event::StatusApplied& applied) const {
        if (out.particles.size() < max_particles / 3)
            burst(with_height(applied.position, 1), 2, 2, content.statuses[applied.status].color, 0.1F, true);
    }

    void operator()(const event::TriggerFired& triggered) const {
        if (triggered.source.as<ItemDef>() &&
            std::ranges::count(out.proc_icons, triggered.source, &ProcIcon::source) == 0)
            add_capped(out.proc_icons, max_proc_icons, {{3}, triggered.player, triggered.source});
    }

    void operator()(const event::BarrelBroken& broken) const {
        burst(with_height(broken.position, 0.6F), 12, 4.5F, rgb(0x9A6A3C), 0.18F, false);
    }

    void operator()(const event::ShrineCaptured& captured) const {
        ripple(disc(captured.position, 12), palette::magic, 0.9F);
        burst(with_height(captured.position, 2.5F), 40, 7, palette::magic, 0.18F, true);
    }

    void operator()(const event::Granted& gained) const {
        const PlayerView& player = view.players[(gained.player ? gained.player : out.local_players_.primary()).index];
        if (gained.grantable.as<PartyBuffDef>()) {
            const auto text = [player, buff = gained.grantable](const Content& shown, const StageDef& /*stage*/) {
                std::string rules = held_card(shown, player.build, buff, known_facts(player, shown)).rules;
                std::ranges::replace(rules, '\n', ' ');
                return BannerText{std::string{label_of(shown, buff).name}, rules};
            };
            out.banner = {{4}, text, label_of(content, gained.grantable).icon};
        }
        if (!gained.grantable.as<EvolutionDef>()) return;
        out.evolution = {{4}, gained.grantable.as<EvolutionDef>()};
        for (const float radius : {6.0F, 11.0F}) ripple(disc(player.position, radius), palette::magic, radius / 10);
        burst(with_height(player.position, 1), 60, 9, palette::magic, 0.2F, true);
        add_capped(out.tracers, 2 * max_tracers,
                   {{1.2F}, with_height(player.position, 0), with_height(player.position, 16), palette::magic, true});
        shake_screen(0.6F);
    }

    void operator()(const event::OutOfMana& /*event*/) const { out.out_of_mana = 1; }

    void operator()(const event::EnemyHit& hit) const {
        const EnemyDef& def = content.enemies[hit.kind];
        const Vec3 above = with_height(hit.position, def.height + 0.3F);
        const auto open = std::ranges::find_if(out.damage_numbers, [&](const DamageNumber& number) {
            return number.enemy == hit.enemy && number.life.elapsed_fraction() < 0.5F;
        });
        const Color color = hit.critical                   ? palette::magic
                            : hit.over_time || hit.guarded ? palette::faded
                                                           : palette::parchment;
        if (open != out.damage_numbers.end()) {
            open->value += hit.damage;
            open->position = above;
            if (hit.critical) *open = {open->life, hit.enemy, above, open->value, color, true};
        } else {
            add_capped(out.damage_numbers, def.rank == EnemyRank::common ? max_damage_numbers : 2 * max_damage_numbers,
                       {{0.7F}, hit.enemy, above, hit.damage, color, hit.critical});
        }
        if (hit.guarded) burst(with_height(hit.position, 0.7F * def.height), 2, 5, palette::white, 0.07F, true);
        if (hit.critical) flash(with_height(hit.position, 0.6F * def.height), 0.6F, palette::magic * 0.7F, 0.12F);
    }

    void operator()(const event::EnemyDied& died) const {
        const EnemyDef& def = content.enemies[died.kind];
        const bool is_elite = def.rank != EnemyRank::common;
        const float dying = def.model ? content.models[def.model].death_seconds : 0;
        add_capped(out.corpses, is_elite ? 2 * max_corpses : max_corpses,
                   {{dying > 0  ? dying + corpse_linger_seconds
                     : is_elite ? 1.3F
                                : 0.28F},
                    died.kind,
                    died.position,
                    died.facing});
        burst(with_height(died.position, def.height / 2), is_elite ? 60 : 5, is_elite ? 9 : 3.6F, def.color,
              is_elite ? 0.25F : 0.13F, is_elite);
        if (def.rank == EnemyRank::boss) out.fallen_boss = Corpse{{}, died.kind, died.position, died.facing};
        if (!is_elite) return;
        ripple(disc(died.position, 8 * def.radius), palette::white, 0.8F);
        start_hit_stop(0.12F);
        shake_screen(0.8F);
    }

    void operator()(const event::PlayerHurt& hurt_event) const {
        if (!hurt_event.over_time) burst(chest_position(hurt_event.player), 6, 4, palette::health, 0.11F, false);
        if (!out.local_players_.contains(hurt_event.player)) return;
        // Steady damage holds the vignette up, and so does not flash.
        if (hurt_event.over_time)
            out.hurt = std::max(out.hurt, 0.5F);
        else if (take_flash())
            out.hurt = 1;
        if (hurt_event.over_time) return;
        const float weight = saturate(4 * hurt_event.damage / view.players[hurt_event.player.index].max_health);
        start_hit_stop(0.02F + 0.06F * weight);
        out.shake = std::max(out.shake, 0.35F + 0.5F * weight);
        out.rumble[hurt_event.player.index] = 0.4F + 0.6F * weight;
    }

    void operator()(const event::PlayerHealed& healed) const {
        add_capped(out.damage_numbers, 2 * max_damage_numbers,
                   {{1},
                    {},
                    chest_position(healed.player) + Vec3{0, 0, 1.4F},
                    healed.amount,
                    palette::growth,
                    healed.amount >= 10});
    }

    void operator()(const event::Explosion& blast) const {
        ripple(disc(blast.position, blast.radius), blast.color,
               std::max(0.35F, blast.radius / content.rules().combat.blast_speed));
        burst(with_height(blast.position, 0.5F), 6, 2.5F * blast.radius, blast.color, 0.14F, true);
    }

    void operator()(const event::GroundHit& struck) const {
        ripple(struck.shape, palette::hostile);
        burst(with_height(struck.shape.from, 0.3F), 12, 2.6F * struck.shape.radius, palette::hostile, 0.18F, true);
        if (distance(struck.shape.from, out.local_players_.primary_in(view).position) < struck.shape.radius + 5)
            shake_screen(0.3F);
    }

    void operator()(const event::PhaseChanged& change) const {
        const EnemyDef& def = content.enemies[change.kind];
        for (const EliteView& elite : view.elites)
            if (elite.kind == change.kind && elite.phase > 1 && elite.phase - 2 < std::ssize(def.phases))
                out.boss_line = {{4}, change.kind, static_cast<std::size_t>(elite.phase - 2)};
        burst(with_height(change.position, def.height / 2), 40, 9, def.color, 0.3F, true);
        ripple(disc(change.position, 14), palette::white, 0.7F);
        start_hit_stop(0.18F);
        shake_screen(1);
    }

    void operator()(const event::PropBroken& broken) const {
        burst(with_height(broken.position, 0.8F), 14, 5, rgb(0x8F8B80), 0.22F, false);
    }

    void operator()(const event::GemCollected& taken) const {
        flash(chest_position(taken.player), 0.6F, palette::experience * 0.5F, 0.1F);
    }

    void operator()(const event::PickupCollected& taken) const {
        ripple(disc(chest_position(taken.player).xy(), 3), content.pickups[taken.kind].color);
    }

    void operator()(const event::LevelGained& /*event*/) const {
        for (const PlayerView& player : view.players) ripple(disc(player.position, 5), palette::experience, 0.6F);
    }

    void operator()(const event::DirectorEventStarted& announced) const {
        if (out.stage_.director.events[announced.index].announcement.empty()) return;
        out.banner = {{4}, [index = announced.index](const Content& /*shown*/, const StageDef& stage) {
                          return BannerText{stage.director.events[index].announcement};
                      }};
    }

    void operator()(const event::BossSpawned& boss) const {
        if (!content.rules().bosses.cutscene) out.boss_line = {{4.5F}, boss.kind}; // which has its own title
        out.banner = {};
    }

    void operator()(const event::BossLanded& landed) const {
        start_hit_stop(0.08F);
        shake_screen(1);
        if (content.enemies[landed.kind].visuals.landing) return;
        ripple(disc(landed.position, content.rules().bosses.clears), palette::white, 0.6F);
        burst(with_height(landed.position, 0.3F), 40, 10, palette::faded, 0.25F, false);
    }

    void operator()(const event::BossDefeated& /*event*/) const { flash_screen(palette::white); }

    void operator()(const event::World& world_event) const {
        if (std::optional<Banner> new_banner = mode_presenter(out.stage_).banner_for(world_event.kind, view))
            out.banner = std::move(*new_banner);
        switch (world_event.kind) {
            case WorldEventKind::appeared:
            case WorldEventKind::blinked:
                return burst(with_height(world_event.position, 0.4F), 8, 2 + 2 * world_event.radius, palette::faded,
                             0.2F, false);
            case WorldEventKind::healed:
                return ripple(disc(world_event.position, world_event.radius), palette::parchment, 0.6F);
            case WorldEventKind::door_closed:
                burst(with_height(world_event.position, 0.3F), 14, 4, palette::faded, 0.16F, false);
                return shake_screen(0.4F);
            case WorldEventKind::pressed:
            case WorldEventKind::bought:
            case WorldEventKind::brewed:
            case WorldEventKind::dropped: return ripple(disc(world_event.position, 2), palette::magic);
            case WorldEventKind::solved:
            case WorldEventKind::room_cleared:
            case WorldEventKind::recovered:
            case WorldEventKind::drank: return ripple(disc(world_event.position, 9), palette::magic, 0.8F);
            case WorldEventKind::stolen:
            case WorldEventKind::failed: return ripple(disc(world_event.position, 6), palette::warning, 0.6F);
            case WorldEventKind::descended:
            case WorldEventKind::level_started: out.screen_fade = view.now > Tick{1} ? 1 : 0; break;

            default: break;
        }
    }

    void add_trails() const {
        for (const PlayerView& player : view.players)
            if (player.dashing)
                add_capped(
                    out.particles, 2 * max_particles,
                    {{0.3F}, with_height(player.position - player.step, 0.9F), {}, palette::magic * 0.3F, 0.55F});
        for (const ProjectileView& shot : view.projectiles)
            if (!shot.hostile && shot.step != Vec3{} && !content.weapons[shot.weapon].visuals.trail &&
                !is_any<motion::Beam>(motion_of(content, shot.weapon, shot.motion_change)) &&
                (view.now.count + shot.serial) % 4 == 0)
                add_capped(out.particles, max_particles / 2,
                           {{0.28F},
                            shot.position - shot.step,
                            {},
                            spell_place(view, shot.owner, {}).colored(content.weapons[shot.weapon].color) * 0.7F,
                            0.16F});
    }
};

void Vfx::handle_events(const Events& events, const View& view) {
    const EventVisitor visitor{*this, view};
    for (const Event& event : events) std::visit(visitor, event);
    play_event_visuals(events, view, content_, visuals);
    if (std::exchange(followed_at_, view.now) == view.now) return; // online, this is called for every frame
    visitor.add_trails();
    follow_with_visuals(view, content_, visuals);
}

void Vfx::add_mark(PlayerId player, Vec2 position) {
    std::erase_if(marks, [player](const PlayerMark& mark) { return mark.player == player; });
    marks.push_back({.player = player, .position = position});
}

void Vfx::advance(float seconds, float speed) {
    const float world_seconds = speed * std::max(seconds - hit_stop, 0.0F);
    visuals.advance(std::max(seconds - hit_stop, 0.0F));
    shake = std::max(shake, std::exchange(visuals.shake, 0.0F));
    age_all(particles, world_seconds);
    age_all(tracers, world_seconds);
    age_all(aura_pulses, world_seconds);
    age_all(box_strikes, world_seconds);
    age_all(ripples, world_seconds);
    age_all(corpses, world_seconds);
    age_all(proc_icons, seconds);
    age_all(marks, seconds);
    age_all(damage_numbers, seconds);
    for (Lifetime* life : {&banner.life, &boss_line.life, &evolution.life}) life->age += seconds;
    for (Particle& particle : particles) {
        particle.velocity.z -= particle.gravity * world_seconds;
        particle.position += particle.velocity * world_seconds;
        if (particle.position.z > 0 || particle.velocity.z >= 0) continue;
        particle.position.z = 0;
        particle.velocity = with_height(particle.velocity.xy() * 0.6F, -0.45F * particle.velocity.z);
    }

    decay_to_zero(muzzle_light, seconds / 0.05F);

    decay_to_zero(hurt, seconds / 0.45F);
    decay_to_zero(shake, seconds / 0.35F);
    decay_to_zero(out_of_mana, seconds / 0.3F);
    decay_to_zero(hit_stop, seconds);
    decay_to_zero(hit_stop_cooldown_, seconds);
    decay_to_zero(flash_cooldown_, seconds);
    decay_to_zero(flash, seconds / 0.7F);
    decay_to_zero(screen_fade, seconds / 0.8F);
}

} // namespace totality
