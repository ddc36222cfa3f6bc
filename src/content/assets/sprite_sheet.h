/// A picture that is cut into frames, with the clips that play them. It is read from a PNG, or from Aseprite's JSON.
#pragma once

#include "content/assets/image.h"
#include "content/defs/model_file_defs.h"

namespace totality {

constexpr std::size_t max_sprite_frames = 16384;

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool lies_within(const Image& image) const {
        return std::min({x, y, width, height}) >= 0 && x <= image.width - width && y <= image.height - height;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::x>("x"), field<&S::y>("y"), field<&S::width>("width"), field<&S::height>("height")};
    }
};

struct SpriteFrame {
    PixelRect area; ///< without any transparent margin
    Vec2 corner;    ///< of the area's top left, in pixels from the sprite's feet, with y up
    float seconds = 0.1F;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::area>("area"), field<&S::corner>("corner"), field<&S::seconds>("seconds")};
    }
};

struct SpriteClip {
    Clip clip = Clip::idle;
    SpriteDirection direction = SpriteDirection::any;
    std::vector<std::uint16_t> frames;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::clip>("clip"), field<&S::direction>("direction"), field<&S::frames>("frames")};
    }
};

struct SpriteSheet {
    Image image;
    std::vector<SpriteFrame> frames;
    std::vector<SpriteClip> clips; ///< the first is idle
    std::vector<std::string> clip_names;

    const SpriteFrame& standing() const { return frames[clips.front().frames.front()]; }
    /// 0 if it has no such clip.
    float seconds_of(Clip clip) const;
    bool is_valid() const;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::image>("image"), field<&S::frames>("frames"), field<&S::clips>("clips"),
                          field<&S::clip_names>("clip_names")};
    }
};

/// Throws `AssetError`, or `SettingError` if the layout or the clips do not suit the file.
SpriteSheet read_sprite_sheet(const Asset& asset, const SpriteLayout& layout, const ClipNames& clips);

} // namespace totality
