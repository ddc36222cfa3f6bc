#include "client/render/sprite.h"

namespace totality {
namespace {

float sprite_scale(const SpriteSheet& sheet, const ModelDef& def, float pixels_per_metre) {
    const auto pixels = static_cast<float>(std::max(sheet.standing().area.height, 1));
    if (def.sprite.pixels_per_metre > 0) pixels_per_metre = def.sprite.pixels_per_metre;
    return def.scale * (def.height > 0 ? def.height / pixels : 1 / pixels_per_metre);
}

} // namespace

Sprite::Sprite(SpriteSheet sheet, const ModelDef& def, float pixels_per_metre, Mesh& mesh)
    : texture_(picture_texture(sheet.image, def.sprite.smooth)), sheet_(std::move(sheet)), layout_(def.sprite),
      tint_(def.tint), metres_per_pixel_(sprite_scale(sheet_, def, pixels_per_metre)),
      bob_(def.motion == PartMotion::bob ? def.amount / 100 : 0),
      walks_(sheet_.seconds_of(Clip::walk) + sheet_.seconds_of(Clip::run) > 0) {
    sheet_.image = {};
    const SpriteFrame& standing = sheet_.standing();
    const Vec2 size =
        Vec2{static_cast<float>(standing.area.width), static_cast<float>(standing.area.height)} * metres_per_pixel_;
    mesh.is_sprite = true;
    mesh.rotates_on_screen = layout_.faces == SpriteFacing::rotates;
    mesh.horizontal_radius = std::max(mesh.horizontal_radius, size.x / 2);
    mesh.top = std::max(mesh.top, size.y);
    for (const Clip clip : all_clips) mesh.clip_seconds[static_cast<std::size_t>(clip)] = sheet_.seconds_of(clip);
    // A picture is shown in a square and never turned, so it needs less room than a sphere would take.
    const auto extent_of = [&](const SpriteFrame& frame) {
        const Vec2 low = (frame.corner - Vec2{0, static_cast<float>(frame.area.height)}) * metres_per_pixel_;
        const Vec2 high = (frame.corner + Vec2{static_cast<float>(frame.area.width), 0}) * metres_per_pixel_;
        return frame.area.width == 0 ? 0 : std::max({-low.x, high.x, size.y / 2 - low.y, high.y - size.y / 2});
    };
    mesh.radius = std::max(mesh.radius, extent_of(standing));
    mesh.reach = mesh.radius;
    for (const SpriteFrame& frame : sheet_.frames) mesh.reach = std::max(mesh.reach, extent_of(frame));
}

Sprite::ShownFrame Sprite::frame_for(ClipTime time, Vec2 heading) const {
    using enum SpriteDirection;
    const bool goes_left = heading.x < 0;
    const bool is_vertical = std::abs(heading.y) > 1.2F * std::abs(heading.x);
    const SpriteDirection vertical = heading.y > 0 ? up : down;
    const SpriteDirection behind = goes_left ? right : left;
    const std::array preferred{is_vertical ? vertical
                               : goes_left ? left
                                           : right,
                               goes_left ? left : right, behind, any, vertical};
    // Lower is better. The first clip is idle, which stands in for any other.
    const auto rank = [&](const SpriteClip& clip) {
        return std::pair{clip.clip == time.clip    ? 0
                         : clip.clip == Clip::idle ? 1
                                                   : 2,
                         std::ranges::find(preferred, clip.direction) - preferred.begin()};
    };
    const SpriteClip& clip = *std::ranges::min_element(sheet_.clips, {}, rank);

    float seconds = 0;
    for (const std::uint16_t frame : clip.frames) seconds += sheet_.frames[frame].seconds;
    seconds *= time.fraction();
    const SpriteFrame* shown = nullptr;
    for (const std::uint16_t frame : clip.frames) {
        shown = &sheet_.frames[frame];
        seconds -= shown->seconds;
        if (seconds < 0) break;
    }
    const bool turns_round = layout_.faces == (goes_left ? SpriteFacing::right : SpriteFacing::left);
    return {shown, clip.direction == behind || (clip.direction == any && turns_round)};
}

PictureQuad Sprite::quad_for(const AnimatedInstance& queued, const ViewProjection& projection) const {
    const auto& [instance, animation] = queued;
    const Vec2 heading{dot(instance.facing, projection.right.xy()), -dot(instance.facing, projection.toward_eye())};
    const auto [frame, flipped] = frame_for(animation.main, heading);
    // The slight variation in size that suits a mesh would only blur pixels.
    const auto steady = [&](float scale) { return metres_per_pixel_ * (std::abs(scale - 1) < 0.11F ? 1 : scale); };
    const Vec2 scale{steady(instance.width), steady(instance.height)};
    const float middle = static_cast<float>(sheet_.standing().area.height) / 2;
    const bool hops = !walks_ && animation.main.clip == Clip::walk;
    const float lift =
        bob_ * sine(tau * instance.clock) + (hops ? 0.2F * middle * scale.y * std::abs(sine(tau * instance.clock)) : 0);

    const float depth = projection.orthographic ? 1 : dot(instance.position - projection.eye, projection.forward);
    const Vec2 shift =
        Vec2{instance.screen_shift.x * projection.aspect, instance.screen_shift.y} * (projection.half_height * depth);
    const auto place = [&](Vec2 pixel) {
        if (layout_.faces == SpriteFacing::rotates)
            pixel = rotate(pixel - Vec2{0, middle}, normalize_or(heading, Vec2{1, 0})) + Vec2{0, middle};
        return instance.position + projection.right * (pixel.x * scale.x + shift.x) +
               projection.up * (pixel.y * scale.y + lift + shift.y);
    };
    const auto width = static_cast<float>(frame->area.width);
    const float left = flipped ? -frame->corner.x - width : frame->corner.x;
    const float top = frame->corner.y;
    const float bottom = top - static_cast<float>(frame->area.height);
    return {{place({left, bottom}), place({left + width, bottom}), place({left + width, top}), place({left, top})},
            frame->area,
            flipped ? flip_horizontally : std::uint8_t{0},
            instance.tint,
            instance.tint_amount};
}

void Sprite::draw(PictureBatch& batch, const ViewProjection& projection, float alpha) const {
    for (const AnimatedInstance& instance : queued_) batch.add(quad_for(instance, projection));
    batch.draw(texture_, {tint_, layout_.smooth, alpha});
}

} // namespace totality
