/// A picture, as decoded from a PNG or JPEG file.
#pragma once

#include "content/assets/asset.h"
#include "schema/asset_data.h"
#include "schema/field.h"

#include <span>

namespace totality {

/// Red, green and blue in sRGB, and alpha, which is not premultiplied.
using Pixel = std::array<std::uint8_t, 4>;

/// The longest side of a texture that every graphics driver accepts.
constexpr int max_image_side = 4096;

struct Image {
    int width = 0;
    int height = 0;
    ByteString data; ///< row by row, from the top

    static Image transparent(int width, int height);

    std::span<const Pixel> pixels() const;
    Pixel at(int x, int y) const { return pixels()[y * width + x]; }
    void set(int x, int y, Pixel pixel);
    bool is_valid() const;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::width>("width"), field<&S::height>("height"), field<&S::data>("pixels")};
    }
};

/// Decodes a PNG or a JPEG of at most `max_side` pixels each way. Messages begin with `label`, which names an image
/// inside the asset and may be empty.
Image decode_image(std::string_view bytes, int max_side, const Asset& asset, const std::string& label = {});
inline Image read_image(const Asset& asset) {
    return decode_image(asset.bytes(), max_image_side, asset);
}

/// Halves the image until neither side is longer than `max_side`.
Image shrunk_to_fit(Image image, int max_side);

/// Gives each transparent pixel the colour of an opaque neighbour, so that filtering leaves no dark fringe.
void bleed_edges(Image& image);

/// Fits the image within a transparent square. Enlarging keeps its pixels sharp.
Image square_icon(const Image& image, int side);

std::string encode_png(const Image& image);

} // namespace totality
