/// The counters and the cooldown of one trigger, for a player or an enemy.
#pragma once

#include "content/defs/upgrade_defs.h"
#include "core/tick.h"

namespace totality {

constexpr Tick long_ago{-1000000};

struct TriggerState {
    GrantableId source;
    int slot =
        0; ///< index into the source's triggers; those of a pact's price or a weapon's perk start at `max_triggers`
    TriggerEventKind on = TriggerEventKind::kill;
    PerkScale scale;
    int level = 1;
    Tick ready_at;
    int event_count = 0; ///< toward `every`
    int used = 0;
    Tick last_used = long_ago;
    int used_in_tick = 0;
    bool held = false; ///< whether the condition of a `becomes` trigger held in the last tick

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::source>("source"),
                          field<&S::slot>("slot"),
                          field<&S::on>("on", derived_field),
                          field<&S::scale>("potency", derived_field),
                          field<&S::level>("level", derived_field),
                          field<&S::ready_at>("ready"),
                          field<&S::event_count>("counted"),
                          field<&S::used>("used"),
                          field<&S::last_used>("last_used"),
                          field<&S::used_in_tick>("used_in_tick"),
                          field<&S::held>("held")};
    }
};

} // namespace totality
