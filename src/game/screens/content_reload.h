/// Applies reloaded content to the next run, the current run and the open screens.
#pragma once

#include "game/app_services.h"

namespace totality {

void reload_content(AppServices& app, LoadedContent loaded);

} // namespace totality
