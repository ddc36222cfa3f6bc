/// Past runs: the history with each run's score, and the table of clears.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

constexpr int runs_a_page = 9;

/// "The Witch on The Moor". What the content no longer has goes by its id, and mods that differ from
/// the content's are named.
std::string run_text(const RunRecord& run, const Content& content);

/// "with bog, giants" or "without mods".
std::string mods_text(const ModNames& mods);

/// For each run, one to watch or continue it, and one to keep its replay.
std::vector<Control> history_controls(const Holdings& holdings, int first, int count);
void draw_history(const Page& page, const Panel& panel);

void draw_clears(const Page& page);

} // namespace totality
