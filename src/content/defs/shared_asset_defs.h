/// Defines the sounds, models and icons that belong to no other definition.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

namespace totality {

struct ModelDef;
struct SoundDef;

struct SoundCues {
    Id<SoundDef> hit, critical, hurt, gem, level_up, no_mana, shatter, announcement, boss, victory, defeat, menu_move,
        menu_pick, barrel, chest_rattle, chest_open, chest_reward, evolution, shrine_hum, shrine, pact, party_buff,
        reroll, banish, boss_landing, boss_phase, merge;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::hit>("hit"),
            field<&S::critical>("critical"),
            field<&S::hurt>("hurt"),
            field<&S::gem>("gem"),
            field<&S::level_up>("level_up"),
            field<&S::no_mana>("no_mana"),
            field<&S::shatter>("shatter"),
            field<&S::announcement>("announcement"),
            field<&S::boss>("boss"),
            field<&S::victory>("victory"),
            field<&S::defeat>("defeat"),
            field<&S::menu_move>("menu_move"),
            field<&S::menu_pick>("menu_pick"),
            field<&S::barrel>("barrel"),
            field<&S::chest_rattle>("chest_rattle"),
            field<&S::chest_open>("chest_open"),
            field<&S::chest_reward>("chest_gift"),
            field<&S::evolution>("evolution"),
            field<&S::shrine_hum>("shrine_hum"),
            field<&S::shrine>("shrine"),
            field<&S::pact>("decree"),
            field<&S::party_buff>("blessing"),
            field<&S::reroll>("reroll"),
            field<&S::banish>("banish"),
            field<&S::boss_landing>("boss_landing"),
            field<&S::boss_phase>("boss_phase", {.help = "If not given, the announcement's."}),
            field<&S::merge>("merge", {.help = "As the parts of an evolution come together."}),
        };
    }
};

/// One sound for each `WorldEventKind` in `protocol/event.h`, in the same order.
struct WorldEventSounds {
    Id<SoundDef> spotted, appeared, healed, blinked, door_shut, door_open, pressed, solved, failed, bought, drank,
        rested, descended, room_entered, room_cleared, wave_began, wave_cleared, level_began, stolen, dropped,
        recovered, brewed, continued;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spotted>("spotted"),
                          field<&S::appeared>("appeared"),
                          field<&S::healed>("healed"),
                          field<&S::blinked>("blinked"),
                          field<&S::door_shut>("door_shut"),
                          field<&S::door_open>("door_open"),
                          field<&S::pressed>("pressed"),
                          field<&S::solved>("solved"),
                          field<&S::failed>("failed"),
                          field<&S::bought>("bought"),
                          field<&S::drank>("drank"),
                          field<&S::rested>("rested"),
                          field<&S::descended>("descended"),
                          field<&S::room_entered>("room_entered"),
                          field<&S::room_cleared>("room_cleared"),
                          field<&S::wave_began>("wave_began"),
                          field<&S::wave_cleared>("wave_cleared"),
                          field<&S::level_began>("level_began"),
                          field<&S::stolen>("stolen"),
                          field<&S::dropped>("dropped"),
                          field<&S::recovered>("recovered"),
                          field<&S::brewed>("brewed"),
                          field<&S::continued>("went_on")};
    }
};

/// The models of the interactable objects that game modes place.
struct InteractableModels {
    Id<ModelDef> plate, lamp, mirror, crystal, lever, brazier, lit_brazier, fountain, dry_fountain, stairs, stall,
        shopkeeper, base, objective, cauldron, waypost;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::plate>("plate"),
                          field<&S::lamp>("lamp"),
                          field<&S::mirror>("mirror"),
                          field<&S::crystal>("crystal"),
                          field<&S::lever>("lever"),
                          field<&S::brazier>("brazier"),
                          field<&S::lit_brazier>("lit_brazier"),
                          field<&S::fountain>("fountain"),
                          field<&S::dry_fountain>("dry_fountain"),
                          field<&S::stairs>("stairs"),
                          field<&S::stall>("stall"),
                          field<&S::shopkeeper>("keeper"),
                          field<&S::base>("hearth"),
                          field<&S::objective>("ember"),
                          field<&S::cauldron>("cauldron"),
                          field<&S::waypost>("waypost")};
    }
};

struct UiIcons {
    Id<ModelDef> rest, coin, chest, open_chest;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rest>("rest"), field<&S::coin>("coin"), field<&S::chest>("chest"),
                          field<&S::open_chest>("open_chest")};
    }
};

} // namespace totality
