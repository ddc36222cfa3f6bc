/// What the Options screen changes. None of it affects a run.
#pragma once

#include "protocol/command.h"

namespace totality {

struct Settings {
    static constexpr int loudest = 4;

    CameraKind camera = CameraKind::overhead;
    bool orthographic = false;
    int volume = 3;
    bool shake = true;
    bool numbers = true;
};

} // namespace totality
