/// Reads what has been drawn, and encodes it as a picture or a clip.
#pragma once

#include "client/window/window.h"

#include <memory>
#include <string>
#include <vector>

struct WebPAnimEncoder;

namespace totality {

struct Picture {
    Size size;
    std::vector<std::uint8_t> rgb; ///< the top row first
};

/// Reads the bound framebuffer.
Picture read_picture(Size size);

/// These throw `WriteError` if there is too little memory.
std::string encode_png(const Picture& picture);

/// Makes a looping WebP animation, scaled down to a size that is easy to send.
class ClipEncoder {
public:
    static constexpr int frames_per_second = 20;

    explicit ClipEncoder(Size source);

    void add(const Picture& frame);
    int frame_count() const { return frame_count_; }
    std::string finish();

private:
    Size size_;
    std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> encoder_;
    int frame_count_ = 0;
};

} // namespace totality
