#include "client/audio/ear.h"

#include "content/build.h"
#include "schema/describe.h"

#include <utility>

namespace totality {

/// Maps an event to a cue. There is one overload for each event that makes a sound.
struct Ear::Sounds {
    Ear& ear;
    const View& view;
    Vec2 right;
    const Content& content;
    const StageDef& stage;
    const Cues& cues = content.rules().cues;

    Cue at(Id<SoundDef> sound, Vec2 place) const {
        const Vec2 offset = place - view.players.front().position;
        return {sound, 0.8F * dot(offset, right) / std::max(length(offset), 8.0F),
                1 - 0.6F * saturate(length(offset) / stage.view_radius)};
    }

    /// Returns a silent cue if the same sound passed through here within the last `gap` seconds.
    Cue seldom(const Cue& cue, float gap) const {
        if (!cue.sound) return {};
        ear.quiet_until_.resize(content.sounds.size());
        Tick& quiet_until = ear.quiet_until_[cue.sound.index];
        if (view.now < quiet_until) return {};
        quiet_until = view.now + ticks(gap);
        return cue;
    }

    static Cue urgently(Cue cue) {
        cue.urgent = true;
        return cue;
    }

    template <class Unheard> Cue operator()(const Unheard& /*event*/) const { return {}; }

    Cue operator()(const event::Fired& fired) const {
        return at(content.weapons[fired.weapon].sound, fired.muzzle.xy());
    }
    Cue operator()(const event::AbilityUsed& used) const {
        return {content.characters[view.players[used.player.index].character].ability.sound};
    }
    Cue operator()(const event::EnemyHit& hit) const { return at(hit.critical ? cues.critical : cues.hit, hit.at); }
    Cue operator()(const event::EnemyDied& died) const { return at(content.enemies[died.kind].death_sound, died.at); }
    Cue operator()(const event::PlayerHurt& harm) const { return {cues.hurt, 0, harm.over_time ? 0.25F : 1}; }
    Cue operator()(const event::Blasted& blast) const { return at(blast.sound, blast.at); }
    Cue operator()(const event::Landed& landed) const {
        return at(content.weapons[landed.weapon].landing_sound, landed.at);
    }
    Cue operator()(const event::StatusApplied& applied) const {
        return seldom(at(content.statuses[applied.status].sound, applied.at), 0.4F);
    }
    Cue operator()(const event::Triggered& acted) const {
        return acted.source.as<ItemDef>() ? seldom(at(label_of(content, acted.source).sound, acted.at), 1) : Cue{};
    }
    Cue operator()(const event::HazardMarked& marked) const { return urgently(at(marked.sound, marked.at)); }
    Cue operator()(const event::GroundStruck& struck) const { return at(struck.sound, struck.shape.from); }
    Cue operator()(const event::BarrelBroken& broken) const { return at(cues.barrel, broken.at); }
    Cue operator()(const event::ShrineCaptured& /*event*/) const { return {cues.shrine}; }
    Cue operator()(const event::Gained& gained) const {
        const Gift gift = gained.gift;
        return {gift.as<EvolutionDef>()  ? cues.evolution
                : gift.as<DecreeDef>()   ? cues.decree
                : gift.as<BlessingDef>() ? cues.blessing
                                         : label_of(content, gift).sound};
    }
    Cue operator()(const event::PropBroken& broken) const { return at(cues.shatter, broken.at); }
    Cue operator()(const event::PickupTaken& taken) const { return {content.pickups[taken.kind].sound}; }
    Cue operator()(const event::LevelGained& /*event*/) const { return {cues.level_up}; }
    Cue operator()(const event::PhaseChanged& /*event*/) const { return {cues.announcement}; }
    Cue operator()(const event::BossArrived& /*event*/) const { return urgently({cues.boss}); }

    Cue operator()(const event::Announced& announced) const {
        return stage.director.events[announced.index].announcement.empty() ? Cue{} : Cue{cues.announcement};
    }

    Cue operator()(const event::Attacked& attacked) const {
        const AttackDef& attack = content.enemies[attacked.kind].attacks[attacked.attack];
        return attacked.warning ? urgently(at(attack.warning_sound, attacked.at)) : at(attack.sound, attacked.at);
    }

    Cue operator()(const event::Came& came) const {
        static constexpr auto rows = MomentCues::fields<MomentCues>();
        static_assert(std::ranges::equal(rows, names_of(Moment{}), {}, &Field::key));
        const void* sound = rows[static_cast<std::size_t>(came.moment)].in(&content.rules().moments);
        return seldom(at(*static_cast<const Id<SoundDef>*>(sound), came.at),
                      came.moment == Moment::spotted ? 1 : 0.15F);
    }
    Cue operator()(const event::OutOfMana& /*event*/) const {
        const bool fresh = view.now - std::exchange(ear.last_fizzle_, view.now) > ticks(1);
        return fresh ? Cue{cues.no_mana} : Cue{};
    }

    /// Gems collected in a streak play a rising pentatonic scale.
    Cue operator()(const event::GemTaken& /*event*/) const {
        constexpr std::array<float, 11> semitones{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
        const bool streak = view.now - std::exchange(ear.last_gem_, view.now) < ticks(0.7F);
        ear.gem_streak_ = streak ? std::min<int>(ear.gem_streak_ + 1, semitones.size() - 1) : 0;
        return {.sound = cues.gem, .pitch = 0.75F * std::exp2(semitones[ear.gem_streak_] / 12)};
    }
};

void Ear::listen(const Events& events, const View& view, Vec2 right, const Content& content, const StageDef& stage,
                 std::vector<Cue>& cues) {
    const Sounds sounds{*this, view, right, content, stage};
    for (const Event& event : events)
        if (const Cue cue = std::visit(sounds, event); cue.sound) cues.push_back(cue);

    // The pitch of a shrine's hum rises with its capture progress.
    for (const ShrineView& shrine : view.shrines)
        if (shrine.progress > 0 && distance(shrine.position, view.players.front().position) <= shrine.radius)
            if (const Cue hum = sounds.seldom({.sound = sounds.cues.shrine_hum, .pitch = 1 + shrine.progress}, 0.35F);
                hum.sound)
                cues.push_back(hum);
}

} // namespace totality
