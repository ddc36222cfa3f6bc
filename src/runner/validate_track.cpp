#include "runner/validate_track.h"

#include "content/modes/mode_content.h"
#include "core/match.h"
#include "schema/validate.h"
#include "sim/modes/game_mode.h"
#include "world/validate_build.h"

namespace totality {
namespace {

struct TrackValidator {
    const Content& content;
    const StageDef& stage;
    std::size_t player_count;

    template <class EventType> void operator()(const EventType& event) const {
        if constexpr (requires { event.player; }) {
            constexpr bool player_is_optional = std::is_same_v<EventType, event::WeaponFired> ||
                                                std::is_same_v<EventType, event::HitscanTraced> ||
                                                std::is_same_v<EventType, event::Granted>;
            require_valid(event.player.index < player_count || (player_is_optional && !event.player),
                          "an event refers to player {}, but the player count is {}", event.player.index, player_count);
        }
        if constexpr (std::is_same_v<EventType, event::EnemyAttacked>)
            require_valid(is_valid_index(event.attack, content.enemies[event.kind].attacks),
                          "an event uses attack {} of enemy kind {}, which has no such attack", event.attack,
                          event.kind.index);
        if constexpr (std::is_same_v<EventType, event::Announced>)
            require_valid(is_valid_index(event.index, content.index.announcements),
                          "banner {} is shown, but the content has {}", event.index,
                          content.index.announcements.size());
        if constexpr (std::is_same_v<EventType, event::DirectorEventStarted>)
            require_valid(is_valid_index(event.index, stage.director.events),
                          "director event {} is announced, but the stage has {}", event.index,
                          stage.director.events.size());
    }

    void validate_player(const PlayerView& self) const {
        validate_player_build(self.build, self.character, content);
        require_valid(self.weapon_slots >= 0 && self.weapon_slots <= max_build_slots && self.item_slots >= 0 &&
                          self.item_slots <= max_build_slots,
                      "a player has {} weapon slots and {} item slots, but each must be 0 to {}", self.weapon_slots,
                      self.item_slots, max_build_slots);
        for (const WeaponView& held : self.weapons)
            require_valid(self.build.has(held.kind), "weapon {} is not in its holder's build", held.kind.index);
        for (const TimerView& status : self.statuses)
            require_valid(bool{status.source.as<StatusDef>()}, "a player's status is id {:#x}", status.source.bits);
        for (const auto& [ingredient, count] : self.ingredients.held)
            require_valid(bool{ingredient.as<PickupDef>()}, "a player's ingredient is id {:#x}, which is not a pickup",
                          ingredient.bits);
    }

    void validate_interactables(const ModeView& mode_view) const {
        const std::span<const PotionDef> potions = mode_content(stage).potions(stage);
        for (const Interactable& interactable : mode_view.interactables) {
            const bool is_potion =
                std::ranges::count(potions, interactable.offer.as<WeaponDef>(), &PotionDef::weapon) > 0;
            require_valid(!interactable.offer || (interactable.kind == InteractableKind::shop_item
                                                      ? bool{interactable.offer.as<PickupDef>()}
                                                      : is_potion),
                          "interactable {} offers id {:#x}, which it cannot offer",
                          &interactable - mode_view.interactables.data(), interactable.offer.bits);
        }
    }
};

} // namespace

void validate_track(const TrackChunk& track, const Content& content, const StageDef& stage, std::size_t prop_count,
                    std::size_t player_count) {
    require_valid(player_count <= max_players, "there are {} players; the maximum is {}", player_count, max_players);
    const TrackValidator validator{content, stage, player_count};
    for (const TickFrame& frame : track.frames)
        for (const Event& event : frame.events) std::visit(validator, event);
    for (const Keyframe& keyframe : track.keyframes) {
        require_valid(keyframe.view.players.size() == player_count,
                      "the keyframe at frame {} has {} players, but the run has {}", keyframe.frame_index,
                      keyframe.view.players.size(), player_count);
        require_valid(keyframe.props_standing.empty() || keyframe.props_standing.size() == prop_count,
                      "the keyframe at frame {} has {} props, but the map has {}", keyframe.frame_index,
                      keyframe.props_standing.size(), prop_count);
        for (const PlayerView& player : keyframe.view.players) validator.validate_player(player);
        for (const ProjectileView& shot : keyframe.view.projectiles)
            require_valid(!shot.owner || shot.owner.index < player_count,
                          "a shot belongs to player {}, but the player count is {}", shot.owner.index, player_count);
        for (const SentryView& sentry : keyframe.view.sentries)
            require_valid(content.enemies[sentry.kind].senses.has_value(),
                          "the keyframe at frame {} has a sentry of enemy kind {}, which has no senses",
                          keyframe.frame_index, sentry.kind.index);
        validate_mode_view(keyframe.view, stage);
        validator.validate_interactables(keyframe.view.mode);
    }
}

} // namespace totality
