#include "client/audio/event_sounds.h"

#include "content/rules/build.h"
#include "schema/describe.h"

#include <utility>

namespace totality {

/// Maps an event to a cue. There is one overload for each event that makes a sound.
struct EventSounds::CueVisitor {
    EventSounds& owner;
    const View& view;
    Vec2 right;
    const Content& content;
    const StageDef& stage;
    const SoundCues& cues = content.rules().cues;
    Vec2 listener_position = view.players[owner.listener_.index].position;

    Cue at(Id<SoundDef> sound, Vec2 position) const {
        const Vec2 offset = position - listener_position;
        return {sound, 0.8F * dot(offset, right) / std::max(length(offset), 8.0F),
                1 - 0.6F * saturate(length(offset) / stage.view_radius)};
    }

    /// Returns a silent cue if the same sound passed through here within the last `gap` seconds.
    Cue rate_limited(const Cue& cue, float gap) const {
        if (!cue.sound) return {};
        owner.cooldown_until_.resize(content.sounds.size());
        Tick& cooldown_until = owner.cooldown_until_[cue.sound.index];
        if (view.now < cooldown_until) return {};
        cooldown_until = view.now + ticks(gap);
        return cue;
    }

    static Cue as_warning(Cue cue) {
        cue.is_warning = true;
        return cue;
    }

    template <class SilentEvent> Cue operator()(const SilentEvent& /*event*/) const { return {}; }

    Cue operator()(const event::WeaponFired& fired) const {
        return at(content.weapons[fired.weapon].sound, fired.muzzle.xy());
    }
    Cue operator()(const event::AbilityUsed& used) const {
        return {ability_in(content, view.players[used.player.index].build).sound};
    }
    Cue operator()(const event::EnemyHit& hit) const {
        return at(hit.critical ? cues.critical : cues.hit, hit.position);
    }
    Cue operator()(const event::EnemyDied& died) const {
        return at(content.enemies[died.kind].death_sound, died.position);
    }
    Cue operator()(const event::PlayerHurt& hurt_event) const {
        return {cues.hurt, 0, hurt_event.over_time ? 0.25F : 1};
    }
    Cue operator()(const event::Explosion& blast) const { return at(blast.sound, blast.position); }
    Cue operator()(const event::ProjectileDetonated& landed) const {
        return at(content.weapons[landed.weapon].landing_sound, landed.position);
    }
    Cue operator()(const event::StatusApplied& applied) const {
        return rate_limited(at(content.statuses[applied.status].sound, applied.position), 0.4F);
    }
    Cue operator()(const event::TriggerFired& triggered) const {
        return triggered.source.as<ItemDef>()
                   ? rate_limited(at(label_of(content, triggered.source).sound, triggered.position), 1)
                   : Cue{};
    }
    Cue operator()(const event::HazardMarked& marked) const { return as_warning(at(marked.sound, marked.position)); }
    Cue operator()(const event::GroundHit& struck) const { return at(struck.sound, struck.shape.from); }
    Cue operator()(const event::BarrelBroken& broken) const { return at(cues.barrel, broken.position); }
    Cue operator()(const event::ShrineCaptured& /*event*/) const { return {cues.shrine}; }
    Cue operator()(const event::Granted& gained) const {
        const GrantableId grantable = gained.grantable;
        return {grantable.as<EvolutionDef>()   ? cues.evolution
                : grantable.as<PactDef>()      ? cues.pact
                : grantable.as<PartyBuffDef>() ? cues.party_buff
                                               : label_of(content, grantable).sound};
    }
    Cue operator()(const event::PropBroken& broken) const { return at(cues.shatter, broken.position); }
    Cue operator()(const event::PickupCollected& taken) const { return {content.pickups[taken.kind].sound}; }
    Cue operator()(const event::LevelGained& /*event*/) const { return {cues.level_up}; }
    Cue operator()(const event::PhaseChanged& /*event*/) const {
        return {cues.boss_phase ? cues.boss_phase : cues.announcement};
    }
    Cue operator()(const event::BossLanded& /*event*/) const { return as_warning({cues.boss_landing}); }
    Cue operator()(const event::BossSpawned& /*event*/) const { return as_warning({cues.boss}); }

    Cue operator()(const event::DirectorEventStarted& announced) const {
        return stage.director.events[announced.index].announcement.empty() ? Cue{} : Cue{cues.announcement};
    }

    Cue operator()(const event::Announced& announced) const {
        const Id<SoundDef> sound = content.index.announcements[announced.index].sound;
        return {sound ? sound : cues.announcement};
    }
    Cue operator()(const event::EnemyAttacked& attacked) const {
        const AttackDef& attack = content.enemies[attacked.kind].attacks[attacked.attack];
        return attacked.warning ? as_warning(at(attack.warning_sound, attacked.position))
                                : at(attack.sound, attacked.position);
    }

    Cue operator()(const event::World& world_event) const {
        static constexpr auto rows = WorldEventSounds::fields<WorldEventSounds>();
        static_assert(std::ranges::equal(rows, names_of(WorldEventKind{}), {}, &Field::key));
        const void* sound = rows[static_cast<std::size_t>(world_event.kind)].in(&content.rules().world_event_sounds);
        return rate_limited(at(*static_cast<const Id<SoundDef>*>(sound), world_event.position),
                            world_event.kind == WorldEventKind::spotted ? 1 : 0.15F);
    }
    Cue operator()(const event::OutOfMana& /*event*/) const {
        const bool fresh = view.now - std::exchange(owner.last_out_of_mana_, view.now) > ticks(1);
        return fresh ? Cue{cues.no_mana} : Cue{};
    }

    /// Gems collected in a streak play a rising pentatonic scale.
    Cue operator()(const event::GemCollected& /*event*/) const {
        constexpr std::array<float, 11> semitones{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
        const bool streak = view.now - std::exchange(owner.last_gem_, view.now) < ticks(0.7F);
        owner.gem_streak_ = streak ? std::min<int>(owner.gem_streak_ + 1, semitones.size() - 1) : 0;
        return {.sound = cues.gem, .pitch = 0.75F * std::exp2(semitones[owner.gem_streak_] / 12)};
    }
};

void EventSounds::collect_cues(const Events& events, const View& view, Vec2 right, const Content& content,
                               const StageDef& stage, std::vector<Cue>& cues) {
    const CueVisitor sounds{*this, view, right, content, stage};
    for (const Event& event : events)
        if (const Cue cue = std::visit(sounds, event); cue.sound) cues.push_back(cue);

    // The pitch of a shrine's hum rises with its capture progress.
    for (const ShrineView& shrine : view.shrines)
        if (shrine.progress > 0 && distance(shrine.position, sounds.listener_position) <= shrine.radius)
            if (const Cue hum =
                    sounds.rate_limited({.sound = sounds.cues.shrine_hum, .pitch = 1 + shrine.progress}, 0.35F);
                hum.sound)
                cues.push_back(hum);
}

} // namespace totality
