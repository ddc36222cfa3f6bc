/// Shows every screen, with each of its controls in focus, and records the text that is drawn.
#pragma once

#include "client/ui/canvas.h"
#include "game/localisation.h"

namespace totality {

struct TourFrame {
    std::string screen;
    const CanvasShape& shape;
    std::span<const DrawnText> texts;
};

/// `pictures`, unless it is empty, is a folder for a screenshot of each screen.
void tour_screens(const LanguageOptions& language, Size size, const std::filesystem::path& pictures,
                  const std::function<void(const TourFrame&)>& inspect);

} // namespace totality
