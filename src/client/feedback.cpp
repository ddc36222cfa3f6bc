#include "client/feedback.h"

#include "client/herald.h"
#include "client/palette.h"
#include "content/card_text.h"

namespace totality {
namespace {

constexpr std::size_t most_particles = 420;
constexpr std::size_t most_tracers = 96;
constexpr std::size_t most_strokes = 16;
constexpr std::size_t most_glints = 6;
constexpr std::size_t most_ripples = 16;
constexpr std::size_t most_corpses = 60;
constexpr std::size_t most_numbers = 26;

template <class T> void add(std::vector<T>& list, std::size_t most, const T& item) {
    if (list.size() < most) list.push_back(item);
}

template <class T> void age(std::vector<T>& list, float seconds) {
    for (T& item : list) item.life.age += seconds;
    std::erase_if(list, [](const T& item) { return item.life.left() <= 0; });
}

void run_down(float& value, float by) {
    value = std::max(value - by, 0.0F);
}

} // namespace

Vec3 wand_tip(const PlayerView& player, float height) {
    return lift(player.position + rotate({1, -0.18F}, player.facing), height);
}

/// Spawns the effects for an event. There is one overload for each event that has any.
struct Feedback::Reactions {
    Feedback& out;
    const View& view;
    const Content& content = out.content_;
    Random& random = out.random_;

    Vec3 chest(PlayerId player) const { return lift(view.players[player.index].position, 1); }
    void jolt(float strength) const {
        out.shake = std::max(out.shake, strength);
        for (float& pad : out.rumble) pad = std::max(pad, strength >= 0.8F ? 0.6F * strength : 0);
    }

    void dazzle(Color color) const {
        out.flash = 1;
        out.flash_color = color;
    }
    void ripple(const Capsule& shape, Color color, float life = 0.35F) const {
        add(out.ripples, most_ripples, {{life}, shape, color});
    }
    void flash(Vec3 at, float radius, Color color, float life) const {
        add(out.particles, most_particles, {{life}, at, {}, color, radius});
    }

    /// Emits fewer particles once the budget is half full, so that the last of many deaths still show.
    void burst(Vec3 at, int count, float speed, Color color, float radius, bool glows) const {
        for (int i = 0; i < (out.particles.size() > most_particles / 2 ? (count + 2) / 3 : count); ++i) {
            const Vec3 velocity = lift(random.in_ring(0.3F * speed, speed), speed * 0.9F);
            add(out.particles, most_particles, {{random.between(0.3F, 0.6F)}, at, velocity, color, radius, 16, glows});
        }
    }

    template <class Unseen> void operator()(const Unseen& /*event*/) const {}

    void operator()(const event::Fired& fired) const {
        const WeaponDef& weapon = content.weapons[fired.weapon];
        if (!fired.player) return flash(fired.muzzle, 1.1F, palette::hostile, 0.12F);
        const PlayerView& player = view.players[fired.player.index];
        if (fired.weapon != player.weapons.front().kind) return;
        const Vec3 tip = wand_tip(player, fired.muzzle.z);
        out.muzzle_light = 1;
        flash(tip, 0.5F, weapon.color, 0.05F);
        add(out.particles, most_particles,
            {{0.9F}, tip, lift(rotate({random.either_way(1), -2}, player.facing), 2.5F), weapon.color, 0.07F, 14});
    }

    void operator()(const event::Traced& trace) const {
        const WeaponDef& weapon = content.weapons[trace.weapon];
        const Color color = trace.hostile ? palette::hostile : weapon.color;
        const bool from_hand = trace.player && trace.weapon == view.players[trace.player.index].weapons.front().kind;
        const bool forked = is_any<motion::Chain>(weapon.motion);
        if (!from_hand || distance(trace.from, trace.to) > 1.2F)
            add(out.tracers, most_tracers,
                {{forked ? 0.25F : 0.17F},
                 from_hand ? wand_tip(view.players[trace.player.index], trace.from.z) : trace.from,
                 trace.to,
                 color,
                 trace.struck,
                 forked});
        if (!trace.struck) return;
        flash(trace.to, 0.5F, color * 0.8F, 0.1F);
        burst(trace.to, 4, 4, color, 0.09F, true);
    }

    void operator()(const event::Pulsed& pulse) const {
        add(out.strokes, most_strokes, {{0.35F}, pulse.weapon, pulse.at, pulse.way, pulse.radius});
    }

    void operator()(const event::Landed& landed) const {
        const Color color = landed.hostile ? palette::hostile : content.weapons[landed.weapon].color;
        (*this)(event::Blasted{landed.at, landed.radius, color});
        flash(lift(landed.at, 0.6F), 0.6F * landed.radius, color * 0.6F, 0.12F);
    }

    void operator()(const event::StatusApplied& applied) const {
        if (out.particles.size() < most_particles / 3)
            burst(lift(applied.at, 1), 2, 2, content.statuses[applied.status].color, 0.1F, true);
    }

    void operator()(const event::Triggered& acted) const {
        if (acted.source.as<ItemDef>() && std::ranges::count(out.glints, acted.source, &Glint::source) == 0)
            add(out.glints, most_glints, {{3}, acted.player, acted.source});
    }

    void operator()(const event::BarrelBroken& broken) const {
        burst(lift(broken.at, 0.6F), 12, 4.5F, rgb(0x9A6A3C), 0.18F, false);
    }

    void operator()(const event::ShrineCaptured& captured) const {
        ripple(disc(captured.at, 12), palette::magic, 0.9F);
        burst(lift(captured.at, 2.5F), 40, 7, palette::magic, 0.18F, true);
    }

    void operator()(const event::Gained& gained) const {
        const PlayerView& player = view.players[gained.player ? gained.player.index : 0];
        const Label label = label_of(content, gained.gift);
        if (gained.gift.as<BlessingDef>()) {
            out.banner = {
                {4}, std::string{label.name}, held_card(content, player.build, gained.gift).rules, label.icon};
            std::ranges::replace(out.banner.line, '\n', ' ');
        }
        if (!gained.gift.as<EvolutionDef>()) return;
        out.banner = {{5}, std::string{label.name}, std::string{label.description}, label.icon};
        for (const float radius : {6.0F, 11.0F}) ripple(disc(player.position, radius), palette::magic, radius / 10);
        burst(lift(player.position, 1), 60, 9, palette::magic, 0.2F, true);
        add(out.tracers, 2 * most_tracers,
            {{1.2F}, lift(player.position, 0), lift(player.position, 16), palette::magic, true});
        dazzle(palette::magic);
        jolt(0.8F);
    }

    void operator()(const event::OutOfMana& /*event*/) const { out.out_of_mana = 1; }

    void operator()(const event::EnemyHit& hit) const {
        const EnemyDef& def = content.enemies[hit.kind];
        const Vec3 above = lift(hit.at, def.height + 0.3F);
        const auto open = std::ranges::find_if(
            out.numbers, [&](const Number& number) { return number.enemy == hit.enemy && number.life.spent() < 0.5F; });
        const Color color = hit.critical                   ? palette::magic
                            : hit.over_time || hit.guarded ? palette::faded
                                                           : palette::parchment;
        if (open != out.numbers.end()) {
            open->value += hit.damage;
            open->position = above;
            if (hit.critical) *open = {open->life, hit.enemy, above, open->value, color, true};
        } else {
            add(out.numbers, def.rank == Rank::common ? most_numbers : 2 * most_numbers,
                {{0.7F}, hit.enemy, above, hit.damage, color, hit.critical});
        }
        if (hit.guarded) burst(lift(hit.at, 0.7F * def.height), 2, 5, palette::white, 0.07F, true);
        if (hit.critical) flash(lift(hit.at, 0.6F * def.height), 0.6F, palette::magic * 0.7F, 0.12F);
    }

    void operator()(const event::EnemyDied& died) const {
        const EnemyDef& def = content.enemies[died.kind];
        const bool great = def.rank != Rank::common;
        add(out.corpses, great ? 2 * most_corpses : most_corpses,
            {{great ? 1.3F : 0.28F}, died.kind, died.at, died.facing});
        burst(lift(died.at, def.height / 2), great ? 60 : 5, great ? 9 : 3.6F, def.color, great ? 0.25F : 0.13F, great);
        if (!great) return;
        ripple(disc(died.at, 8 * def.radius), palette::white, 0.8F);
        out.hit_stop = 0.12F;
        jolt(0.8F);
    }

    void operator()(const event::PlayerHurt& harm) const {
        out.hurt = std::max(out.hurt, harm.over_time ? 0.5F : 1);
        if (harm.over_time) return;
        const float weight = saturate(4 * harm.damage / view.players[harm.player.index].most_health);
        burst(chest(harm.player), 6, 4, palette::health, 0.11F, false);
        out.hit_stop = std::max(out.hit_stop, 0.02F + 0.06F * weight);
        out.shake = std::max(out.shake, 0.35F + 0.5F * weight);
        out.rumble[harm.player.index] = 0.4F + 0.6F * weight;
    }

    void operator()(const event::PlayerHealed& healed) const {
        add(out.numbers, 2 * most_numbers,
            {{1}, {}, chest(healed.player) + Vec3{0, 0, 1.4F}, healed.amount, palette::growth, healed.amount >= 10});
    }

    void operator()(const event::Blasted& blast) const {
        ripple(disc(blast.at, blast.radius), blast.color,
               std::max(0.35F, blast.radius / content.rules().combat.blast_speed));
        burst(lift(blast.at, 0.5F), 6, 2.5F * blast.radius, blast.color, 0.14F, true);
    }

    void operator()(const event::GroundStruck& struck) const {
        ripple(struck.shape, palette::hostile);
        burst(lift(struck.shape.from, 0.3F), 12, 2.6F * struck.shape.radius, palette::hostile, 0.18F, true);
        if (distance(struck.shape.from, view.players.front().position) < struck.shape.radius + 5) jolt(0.3F);
    }

    void operator()(const event::PhaseChanged& change) const {
        ripple(disc(change.at, 14), palette::white, 0.7F);
        out.hit_stop = 0.18F;
        jolt(1);
    }

    void operator()(const event::PropBroken& broken) const {
        burst(lift(broken.at, 0.8F), 14, 5, rgb(0x8F8B80), 0.22F, false);
    }

    void operator()(const event::GemTaken& taken) const {
        flash(chest(taken.player), 0.6F, palette::experience * 0.5F, 0.1F);
    }

    void operator()(const event::PickupTaken& taken) const {
        ripple(disc(chest(taken.player).xy(), 3), content.pickups[taken.kind].color);
    }

    void operator()(const event::LevelGained& /*event*/) const {
        for (const PlayerView& player : view.players) ripple(disc(player.position, 5), palette::experience, 0.6F);
    }

    void operator()(const event::Announced& announced) const {
        if (const std::string& text = out.stage_.director.events[announced.index].announcement; !text.empty())
            out.banner = {{4}, text};
    }

    void operator()(const event::BossArrived& boss) const {
        out.banner = {{5}, content.enemies[boss.kind].name, content.enemies[boss.kind].description};
        out.entrance = 1;
        jolt(1);
    }

    void operator()(const event::BossDefeated& /*event*/) const {
        out.diamond = 0.01F;
        dazzle(palette::white);
    }

    void operator()(const event::Came& came) const {
        if (std::optional<Banner> words = herald(came.moment, view, out.stage_)) out.banner = std::move(*words);
        switch (came.moment) {
            case Moment::appeared:
            case Moment::blinked:
                return burst(lift(came.at, 0.4F), 8, 2 + 2 * came.radius, palette::faded, 0.2F, false);
            case Moment::healed: return ripple(disc(came.at, came.radius), palette::parchment, 0.6F);
            case Moment::door_shut: burst(lift(came.at, 0.3F), 14, 4, palette::faded, 0.16F, false); return jolt(0.4F);
            case Moment::pressed:
            case Moment::bought:
            case Moment::brewed:
            case Moment::dropped: return ripple(disc(came.at, 2), palette::magic);
            case Moment::solved:
            case Moment::room_cleared:
            case Moment::recovered:
            case Moment::drank: return ripple(disc(came.at, 9), palette::magic, 0.8F);
            case Moment::stolen:
            case Moment::failed: return ripple(disc(came.at, 6), palette::warning, 0.6F);
            case Moment::descended:
            case Moment::level_began: out.curtain = view.now > Tick{1} ? 1 : 0; break;
            case Moment::went_on: out.diamond = 0; break;
            default: break;
        }
    }

    void trails() const {
        for (const PlayerView& player : view.players)
            if (player.dashing)
                add(out.particles, 2 * most_particles,
                    {{0.3F}, lift(player.position - player.step, 0.9F), {}, palette::magic * 0.3F, 0.55F});
        for (const ProjectileView& shot : view.projectiles)
            if (!shot.hostile && shot.step != Vec3{} && !is_any<motion::Beam>(content.weapons[shot.weapon].motion) &&
                (view.now.count + shot.serial) % 4 == 0)
                add(out.particles, most_particles / 2,
                    {{0.28F}, shot.position - shot.step, {}, content.weapons[shot.weapon].color * 0.7F, 0.16F});
    }
};

void Feedback::react(const Events& events, const View& view) {
    const Reactions reactions{*this, view};
    for (const Event& event : events) std::visit(reactions, event);
    reactions.trails();
}

void Feedback::advance(float seconds) {
    age(particles, seconds);
    age(tracers, seconds);
    age(strokes, seconds);
    age(glints, seconds);
    age(ripples, seconds);
    age(corpses, seconds);
    age(numbers, seconds);
    banner.life.age += seconds;
    for (Particle& particle : particles) {
        particle.velocity.z -= particle.gravity * seconds;
        particle.position += particle.velocity * seconds;
        if (particle.position.z > 0 || particle.velocity.z >= 0) continue;
        particle.position.z = 0;
        particle.velocity = lift(particle.velocity.xy() * 0.6F, -0.45F * particle.velocity.z);
    }

    run_down(muzzle_light, seconds / 0.05F);

    run_down(hurt, seconds / 0.45F);
    run_down(shake, seconds / 0.35F);
    run_down(out_of_mana, seconds / 0.3F);
    run_down(hit_stop, seconds);
    run_down(entrance, seconds / 3);
    run_down(flash, seconds / 0.7F);
    run_down(curtain, seconds / 0.8F);
    if (diamond > 0) diamond = std::min(diamond + seconds / 2, 1.0F);
}

} // namespace totality
