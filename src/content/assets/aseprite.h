/// Reads the JSON that Aseprite exports with a sprite sheet, as a hash or as an array.
#pragma once

#include "content/assets/sprite_sheet.h"

namespace totality {

struct SourceFrame {
    PixelRect area;
    Vec2 offset; ///< of the area within the untrimmed frame, with y down
    float untrimmed_width = 0;
    float seconds = 0;
};

struct FrameTag {
    std::string name;
    std::vector<std::uint16_t> frames; ///< in the order that they play
};

/// A sheet as its file describes it.
struct SourceSheet {
    Image image;
    std::vector<SourceFrame> frames;
    std::vector<FrameTag> tags;
};

SourceSheet read_aseprite(std::string_view text, const Asset& asset);

} // namespace totality
