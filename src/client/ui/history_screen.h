/// Shows past runs: the history with each run's score, and the table of clears.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

constexpr int runs_per_page = 9;

/// For example, "The Witch, The Moor". Definitions that no longer exist are shown by id. The run's mods are named if
/// they differ from the loaded ones.
std::string run_text(const RunRecord& run, const Content& content);

/// "with bog, giants" or "without mods".
std::string mods_text(const ModNames& mods);

/// Returns, for each run, a control to watch or resume it and, if it has a replay, one to keep that.
std::vector<Control> history_controls(const ProfileView& profile, int first, int count);
void draw_history(const UiContext& ui, const Panel& panel);

void draw_clears(const UiContext& ui);

} // namespace totality
