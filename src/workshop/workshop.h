/// The workshop's window and frame callback.
#pragma once

#include "game/display.h"
#include "workshop/document.h"

namespace totality {

struct WorkshopOptions {
    RunConfig config;
    std::optional<Skill> bot;
    ExecutionOptions execution;
    Settings settings;
    DefName open;
    DisplayOptions display;
    bool maximised = false;
    std::filesystem::path home;              ///< the folder for recovery files and sweeps
    std::filesystem::path runtimes;          ///< what games are exported from
    std::filesystem::path translations;      ///< the interface's, which exported games include
    Output screenshot;                       ///< if set, saves one frame there and shows no window
    std::function<void(const Value&)> trace; ///< if set, called after every frame
};

/// The document must have a `last_good` content, and the run config's ids must refer to it.
void run_workshop(std::shared_ptr<ContentDocument> document, const WorkshopOptions& options);

} // namespace totality
