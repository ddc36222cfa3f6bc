/// Turns simulation events into sound cues, panned and attenuated for the listener's position.
#pragma once

#include "client/audio/mixer.h"
#include "content/content.h"
#include "protocol/event.h"
#include "protocol/view.h"

namespace totality {

class EventSounds {
public:
    explicit EventSounds(PlayerId listener) : listener_(listener) {}

    /// Appends the cues for `events`. `right` is the world direction of the screen's right.
    void collect_cues(const Events& events, const View& view, Vec2 right, const Content& content, const StageDef& stage,
                      std::vector<Cue>& cues);

private:
    struct CueVisitor;

    PlayerId listener_;
    int gem_streak_ = 0;
    Tick last_gem_;
    Tick last_out_of_mana_;
    std::vector<Tick> cooldown_until_; ///< indexed by sound
};

} // namespace totality
