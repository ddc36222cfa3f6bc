/// Shows past runs: the history with each run's score, and the table of clears.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// For example, "The Witch, The Moor". Definitions that no longer exist are shown by id. The run's mods are named if
/// they differ from the loaded ones.
std::string run_text(const RunRecord& run, const Content& content);

/// A run's row in the history, or the button beside it that keeps its replay.
struct HistoryCell {
    int run = 0; ///< its index in the profile view
    bool keeps_replay = false;
    Box box;
};

std::vector<HistoryCell> history_cells(const ProfileView& profile, int first, int count, Box area, float row_height);
/// `focus` is a cell's index, or past the end if none has the focus.
void draw_history(const UiContext& ui, std::span<const HistoryCell> cells, int focus, Box details);

void draw_clears(const UiContext& ui, Box area);

} // namespace totality
