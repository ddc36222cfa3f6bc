/// The sounds and icons of moments that no other definition owns.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

namespace totality {

struct ModelDef;
struct SoundDef;

struct Cues {
    Id<SoundDef> hit, critical, hurt, gem, level_up, no_mana, shatter, announcement, boss, victory, defeat, menu_move,
        menu_pick, barrel, chest_rattle, chest_open, chest_gift, evolution, shrine_hum, shrine, decree, blessing,
        reroll, banish;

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
            field<&S::chest_gift>("chest_gift"),
            field<&S::evolution>("evolution"),
            field<&S::shrine_hum>("shrine_hum"),
            field<&S::shrine>("shrine"),
            field<&S::decree>("decree"),
            field<&S::blessing>("blessing"),
            field<&S::reroll>("reroll"),
            field<&S::banish>("banish"),
        };
    }
};

struct Emblems {
    Id<ModelDef> rest, coin, chest, open_chest;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rest>("rest"), field<&S::coin>("coin"), field<&S::chest>("chest"),
                          field<&S::open_chest>("open_chest")};
    }
};

} // namespace totality
