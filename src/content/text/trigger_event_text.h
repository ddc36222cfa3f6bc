/// Says when a trigger fires, as the opening clause of a sentence.
#pragma once

#include "content/text/effect_text.h"

namespace totality {

/// "when you hit an elite or a boss", "every 2 s". `cooldown` is in seconds.
std::string trigger_event_text(const Trigger& trigger, float cooldown, const TextScope& in);

} // namespace totality
