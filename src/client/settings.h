/// What the Options screen changes. Only `assist` affects a run, and only as that begins.
#pragma once

#include "protocol/command.h"

#include <string>
#include <vector>

namespace totality {

struct Settings {
    static constexpr int loudest = 4;

    CameraKind camera = CameraKind::overhead;
    bool orthographic = false;
    int volume = 3;
    bool shake = true;
    bool numbers = true;
    bool assist = false;
    std::vector<std::string> mods; ///< the folders of those that are switched on, in order

    bool operator==(const Settings&) const = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::camera>("camera"),
                          field<&S::orthographic>("orthographic"),
                          field<&S::volume>("volume", {.min = 0, .max = loudest}),
                          field<&S::shake>("shake"),
                          field<&S::numbers>("numbers"),
                          field<&S::assist>("assist"),
                          field<&S::mods>("mods")};
    }
};

} // namespace totality
