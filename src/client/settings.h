/// What the Options screen changes. Only `assist` affects a run, and only as that begins.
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
    bool assist = false;

    bool operator==(const Settings&) const = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::camera>("camera"),
                          field<&S::orthographic>("orthographic"),
                          field<&S::volume>("volume", {.min = 0, .max = loudest}),
                          field<&S::shake>("shake"),
                          field<&S::numbers>("numbers"),
                          field<&S::assist>("assist")};
    }
};

} // namespace totality
