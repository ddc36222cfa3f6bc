#include "content/assets/image.h"

#include <fmt/format.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <zlib.h>

#include <algorithm>
#include <cstring>

namespace totality {
namespace {

/// stb_image does not verify checksums, and decodes some damaged files to wrong colours.
bool png_checksums_match(std::span<const unsigned char> png) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t chunk_overhead = 12; // length, type and checksum
    const auto number_at = [&](std::size_t at) {
        std::uint32_t number = 0;
        for (const unsigned char byte : png.subspan(at, 4)) number = number << 8U | byte;
        return number;
    };
    for (std::size_t at = signature; at + chunk_overhead <= png.size(); at += chunk_overhead + number_at(at)) {
        const std::uint32_t length = number_at(at);
        const std::string_view type{reinterpret_cast<const char*>(&png[at + 4]), 4};
        if (type == "IEND") break;
        if (length > png.size() - at - chunk_overhead) return false;
        if ((type == "IDAT" || type == "PLTE") && crc32(0, &png[at + 4], length + 4) != number_at(at + 8 + length))
            return false;
    }
    return true;
}

/// Colours are weighted by alpha, so that what is hidden in transparent pixels does not show.
Pixel mean_of_block(const Image& image, int left, int top) {
    std::array<int, 4> sums{};
    int weights = 0;
    for (const int y : {top, std::min(top + 1, image.height - 1)}) {
        for (const int x : {left, std::min(left + 1, image.width - 1)}) {
            const Pixel pixel = image.at(x, y);
            for (std::size_t channel = 0; channel < 3; ++channel) sums[channel] += pixel[channel] * (pixel[3] + 1);
            sums[3] += pixel[3];
            weights += pixel[3] + 1;
        }
    }
    const auto mean = [](int sum, int count) { return static_cast<std::uint8_t>(sum / count); };
    return {mean(sums[0], weights), mean(sums[1], weights), mean(sums[2], weights), mean(sums[3], 4)};
}

} // namespace

Image Image::transparent(int width, int height) {
    return {width, height, {std::string(sizeof(Pixel) * width * height, '\0')}};
}

std::span<const Pixel> Image::pixels() const {
    return {reinterpret_cast<const Pixel*>(data.bytes.data()), data.bytes.size() / sizeof(Pixel)};
}

void Image::set(int x, int y, Pixel pixel) {
    std::memcpy(&data.bytes[sizeof pixel * (y * width + x)], pixel.data(), sizeof pixel);
}

bool Image::is_valid() const {
    return std::min(width, height) > 0 && std::max(width, height) <= max_image_side &&
           data.bytes.size() == sizeof(Pixel) * width * height;
}

Image decode_image(std::string_view bytes, int max_side, const Asset& asset, const std::string& label) {
    const std::string name = label.empty() ? "" : label + " ";
    const std::span data{reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()};
    const auto size = static_cast<int>(data.size());
    const bool is_png = bytes.starts_with("\x89PNG");
    if (!is_png && !bytes.starts_with("\xFF\xD8")) asset.reject(name + "is not a PNG or a JPEG; export it as one");

    Image image;
    int channels = 0;
    std::unique_ptr<unsigned char, void (*)(void*)> pixels{nullptr, stbi_image_free};
    if (stbi_info_from_memory(data.data(), size, &image.width, &image.height, &channels) != 0) {
        if (std::max(image.width, image.height) > max_side)
            asset.reject(fmt::format("{}is {} by {} pixels; make it at most {} each way", name, image.width,
                                     image.height, max_side));
        pixels.reset(stbi_load_from_memory(data.data(), size, &image.width, &image.height, &channels, sizeof(Pixel)));
    }
    if (!pixels || std::min(image.width, image.height) < 1)
        asset.reject(name + "is damaged or cut short; export it again");
    if (is_png ? !png_checksums_match(data) : bytes.rfind("\xFF\xD9") == std::string::npos)
        asset.warn(name + "is damaged or cut short, so its colours may be wrong; export it again");
    image.data.bytes.assign(reinterpret_cast<const char*>(pixels.get()), sizeof(Pixel) * image.width * image.height);
    return image;
}

Image shrunk_to_fit(Image image, int max_side) {
    while (std::max(image.width, image.height) > max_side) {
        Image half = Image::transparent((image.width + 1) / 2, (image.height + 1) / 2);
        for (int y = 0; y < half.height; ++y)
            for (int x = 0; x < half.width; ++x) half.set(x, y, mean_of_block(image, 2 * x, 2 * y));
        image = std::move(half);
    }
    return image;
}

void bleed_edges(Image& image) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y)[3] > 0) continue;
            for (const auto& [across, down] : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}})
                if (const auto [r, g, b, alpha] =
                        image.at(std::clamp(across, 0, image.width - 1), std::clamp(down, 0, image.height - 1));
                    alpha > 0)
                    image.set(x, y, {r, g, b, 0});
        }
    }
}

Image square_icon(const Image& image, int side) {
    const Image source = shrunk_to_fit(image, side + side / 2);
    const int longest = std::max(source.width, source.height);
    Image icon = Image::transparent(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int across = x * longest / side - (longest - source.width) / 2;
            const int down = y * longest / side - (longest - source.height) / 2;
            if (across >= 0 && down >= 0 && across < source.width && down < source.height)
                icon.set(x, y, source.at(across, down));
        }
    }
    return icon;
}

std::string encode_png(const Image& image) {
    std::string png;
    const auto append = [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
    };
    stbi_write_png_to_func(append, &png, image.width, image.height, sizeof(Pixel), image.data.bytes.data(), 0);
    return png;
}

} // namespace totality
