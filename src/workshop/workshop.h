/// The workshop's window.
#pragma once

#include "game/display.h"
#include "workshop/workbench.h"

namespace totality {

struct WorkshopLaunch {
    Setup setup;
    std::optional<Skill> bot;
    Execution execution;
    Settings settings;
    DefName open;
    DisplayOptions display;
    bool maximised = false;
    std::filesystem::path home;              ///< for unsaved work, kept from a crash, and sweeps
    Output screenshot;                       ///< if given, one frame is saved there, and no window is shown
    std::function<void(const Value&)> trace; ///< if given, it is told of every frame
};

/// The bench must have had good content, which is what the setup is of.
void run_workshop(Workbench& bench, const WorkshopLaunch& launch);

} // namespace totality
