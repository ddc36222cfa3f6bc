/// The "Try it" action, which shows a definition of any supported kind in the sandbox.
#pragma once

#include "workshop/ui/editor_state.h"

namespace totality {

/// Empty if the definition cannot be tried, or is not in the sandbox's content yet.
std::function<void()> try_action_for(EditorState& editor, const DefName& def);

} // namespace totality
