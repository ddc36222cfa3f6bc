#include "client/window/picture_files.h"

#include "client/render/gl.h"
#include "platform/files.h"

#include <stb_image_write.h>
#include <webp/encode.h>
#include <webp/mux.h>

namespace totality {
namespace {

constexpr int max_clip_side = 854;
constexpr float clip_quality = 62;
constexpr int frame_milliseconds = 1000 / ClipEncoder::frames_per_second;

void require_encoded(bool succeeded) {
    if (!succeeded) throw WriteError{"the picture", "cannot be encoded: there is too little memory"};
}

Size clip_size(Size source) {
    const int longest = std::max({source.width, source.height, max_clip_side});
    return {std::max(source.width * max_clip_side / longest, 1), std::max(source.height * max_clip_side / longest, 1)};
}

WebPAnimEncoder* new_encoder(Size size) {
    WebPAnimEncoderOptions options;
    require_encoded(WebPAnimEncoderOptionsInit(&options) != 0);
    options.kmax = 1; // every frame is whole, since the camera moves; that spares trying each one two ways
    return WebPAnimEncoderNew(size.width, size.height, &options);
}

} // namespace

Picture read_picture(Size size) {
    Picture picture{size};
    const std::vector<gl::Texel> texels = gl::read_pixels(size);
    picture.rgb.reserve(3 * texels.size());
    for (auto row = texels.end(); row != texels.begin(); row -= size.width)
        for (const gl::Texel& texel : std::span{row - size.width, row})
            picture.rgb.insert(picture.rgb.end(), texel.begin(), texel.begin() + 3);
    return picture;
}

std::string encode_png(const Picture& picture) {
    std::string png;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
    };
    const auto [width, height] = picture.size;
    require_encoded(stbi_write_png_to_func(append, &png, width, height, 3, picture.rgb.data(), 3 * width) != 0);
    return png;
}

ClipEncoder::ClipEncoder(Size source) : size_(clip_size(source)), encoder_(new_encoder(size_), WebPAnimEncoderDelete) {
    require_encoded(encoder_ != nullptr);
}

void ClipEncoder::add(const Picture& frame) {
    WebPConfig config;
    WebPPicture picture;
    require_encoded(WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, clip_quality) != 0 &&
                    WebPPictureInit(&picture) != 0);
    const std::unique_ptr<WebPPicture, void (*)(WebPPicture*)> owner{&picture, WebPPictureFree};
    config.method = 1;
    picture.use_argb = 1;
    picture.width = frame.size.width;
    picture.height = frame.size.height;
    require_encoded(WebPPictureImportRGB(&picture, frame.rgb.data(), 3 * frame.size.width) != 0 &&
                    WebPPictureRescale(&picture, size_.width, size_.height) != 0 &&
                    WebPAnimEncoderAdd(encoder_.get(), &picture, frame_count_++ * frame_milliseconds, &config) != 0);
}

std::string ClipEncoder::finish() {
    WebPData data;
    WebPDataInit(&data);
    require_encoded(WebPAnimEncoderAdd(encoder_.get(), nullptr, frame_count_ * frame_milliseconds, nullptr) != 0 &&
                    WebPAnimEncoderAssemble(encoder_.get(), &data) != 0);
    std::string bytes{reinterpret_cast<const char*>(data.bytes), data.size};
    WebPDataClear(&data);
    return bytes;
}

} // namespace totality
