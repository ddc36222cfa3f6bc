/// Counts how often each trigger fired, and why it did not, for designers. It never affects a run.
#pragma once

#include "content/defs/trigger_def.h"
#include "core/tick.h"
#include <string>

namespace totality {

enum class TriggerResult : std::uint8_t {
    fired,
    cooldown,
    used_up,
    tick_limit,
    chain_limit,
    role,
    target,
    condition,
    counting,
    chance,
    repeat
};

constexpr auto names_of(TriggerResult /*tag*/) {
    return names("fired", "cooldown", "uses", "follow_ups", "trigger_chain", "by", "status or champion", "when",
                 "every", "chance", "once_per_chain");
}

struct TriggerTally {
    GrantableId source;
    int slot = 0;
    TriggerEventKind on = TriggerEventKind::kill;
    std::array<std::int64_t, names_of(TriggerResult{}).size()> counts{}; ///< by result
    TriggerResult last = TriggerResult::fired;
    Tick last_at;
};

/// "fired 3 times; stopped 40 times by `cooldown`"
inline std::string tally_text(const TriggerTally& tally) {
    std::string text;
    for (std::size_t result = 0; result < tally.counts.size(); ++result) {
        const std::string times =
            std::to_string(tally.counts[result]) + (tally.counts[result] == 1 ? " time" : " times");
        if (result == 0)
            text = "fired " + times;
        else if (tally.counts[result] > 0)
            text += "; stopped " + times + " by `" + std::string{names_of(TriggerResult{})[result]} + "`";
    }
    return text;
}

struct TriggerLog {
    std::vector<TriggerTally> tallies; ///< in the order first seen

    TriggerTally& tally_of(GrantableId source, int slot, TriggerEventKind on) {
        const auto found = std::ranges::find_if(
            tallies, [&](const TriggerTally& each) { return each.source == source && each.slot == slot; });
        return found != tallies.end() ? *found : tallies.emplace_back(TriggerTally{source, slot, on});
    }

    void record(GrantableId source, int slot, TriggerEventKind on, TriggerResult result, Tick now) {
        TriggerTally& tally = tally_of(source, slot, on);
        ++tally.counts[static_cast<std::size_t>(result)];
        tally.last = result;
        tally.last_at = now;
    }
};

} // namespace totality
