/// Messages that are drawn over every screen and take no input: the toast and the error banner.
#pragma once

#include "client/ui/canvas.h"

#include <span>
#include <string>

namespace totality {

/// A message that disappears by itself.
struct Toast {
    std::string text;
    float seconds_left = 0;
    bool is_error = false;
};

void draw_toast(Canvas& canvas, const Toast& toast);

/// `from_top` is the distance from the top of the window to the first line.
void draw_error_banner(Canvas& canvas, float from_top, std::string_view heading, std::span<const std::string> lines,
                       const Translator& tr);

} // namespace totality
