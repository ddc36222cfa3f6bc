#include "content/assets/sprite_sheet.h"

#include "content/assets/aseprite.h"
#include "content/assets/clip_names.h"
#include "content/assets/xml_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <numeric>

namespace totality {
namespace {

using FrameList = std::vector<std::uint16_t>;

/// Pixels that are less opaque than this are not drawn.
constexpr std::uint8_t sprite_alpha_cutoff = 128;

/// Returns the number of frames in a row.
int cut_into_grid(SourceSheet& sheet, const SpriteLayout& layout) {
    const Image& image = sheet.image;
    const auto gap = static_cast<int>(layout.gap);
    const auto margin = static_cast<int>(layout.margin);
    const int width = layout.frame.x >= 1 ? static_cast<int>(layout.frame.x) : std::max(image.width - 2 * margin, 1);
    const int height = layout.frame.y >= 1 ? static_cast<int>(layout.frame.y) : std::max(image.height - 2 * margin, 1);
    const int columns = (image.width - margin + gap) / (width + gap);
    const int rows = (image.height - margin + gap) / (height + gap);
    if (std::min(columns, rows) < 1 || static_cast<std::size_t>(columns) * rows > max_sprite_frames)
        throw SettingError{"sprite.frame",
                           fmt::format("the picture is {} by {} pixels, and must hold from 1 to {} frames of {} by {}",
                                       image.width, image.height, max_sprite_frames, width, height)};
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            sheet.frames.push_back(
                {.area = {margin + column * (width + gap), margin + row * (height + gap), width, height},
                 .untrimmed_width = static_cast<float>(width),
                 .seconds = 1 / layout.fps});
    return columns;
}

/// Shrinks a frame's area to the pixels that are drawn.
SourceFrame trimmed(SourceFrame frame, const Image& image) {
    const PixelRect area = frame.area;
    int left = area.width;
    int top = area.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            if (image.at(area.x + x, area.y + y)[3] < sprite_alpha_cutoff) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = y + 1;
        }
    }
    if (right == 0) left = top = 0;
    frame.area = {area.x + left, area.y + top, right - left, bottom - top};
    frame.offset += Vec2{static_cast<float>(left), static_cast<float>(top)};
    return frame;
}

/// Parses "0-3, 5". Returns none for text that is not of that form, such as a tag's name.
std::optional<FrameList> parse_frame_list(Clip clip, std::string_view text, std::size_t frame_count) {
    if (text.empty() || text.find_first_not_of("0123456789-, ") != std::string_view::npos) return std::nullopt;
    const auto reject = [&](const std::string& message) {
        throw SettingError{fmt::format("clips.{}", name_of(clip)), message};
    };
    const auto take_number = [&] {
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        std::size_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{}) reject(R"(expected frames such as "0-3" or "4, 5, 4, 6")");
        if (number >= frame_count)
            reject(fmt::format("there is no frame {}; the sheet has 0 to {}", number, frame_count - 1));
        text.remove_prefix(end - text.data());
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        return static_cast<int>(number);
    };
    FrameList frames;
    while (!text.empty()) {
        const int from = take_number();
        int to = from;
        if (text.starts_with('-')) {
            text.remove_prefix(1);
            to = take_number();
        }
        for (int step = 0; step <= std::abs(to - from); ++step)
            frames.push_back(static_cast<std::uint16_t>(to > from ? from + step : from - step));
        if (frames.size() > max_sprite_frames) reject(fmt::format("has more than {} frames", max_sprite_frames));
        if (text.starts_with(',')) text.remove_prefix(1);
    }
    return frames;
}

class ClipBuilder {
public:
    ClipBuilder(const SourceSheet& source, const SpriteLayout& layout, int columns)
        : source_(source), layout_(layout), columns_(columns) {
        for (const FrameTag& tag : source.tags) undirected_names_.push_back(split_direction(tag.name).name);
    }

    std::vector<SpriteClip> build(const ClipNames& chosen) {
        for (const Clip clip : all_clips) {
            if (const auto frames = parse_frame_list(clip, chosen.of(clip), source_.frames.size()))
                add_rows(clip, *frames);
            else
                add_tagged(clip, chosen.of(clip));
        }
        if (clips_.empty()) add_rows(Clip::idle, default_frames());
        // With no idle clip, it stands in the first frame of the one that comes next.
        if (clips_.front().clip != Clip::idle) {
            std::vector<SpriteClip> standing;
            for (const SpriteClip& clip : clips_)
                if (clip.clip == clips_.front().clip)
                    standing.push_back({Clip::idle, clip.direction, {clip.frames.front()}});
            clips_.insert(clips_.begin(), standing.begin(), standing.end());
        }
        return std::move(clips_);
    }

private:
    /// The first tag, or else the frames of the first direction, without any empty ones at the end.
    FrameList default_frames() const {
        if (!source_.tags.empty()) return source_.tags.front().frames;
        FrameList frames(layout_.rows.empty() ? source_.frames.size() : columns_);
        std::iota(frames.begin(), frames.end(), std::uint16_t{0});
        while (frames.size() > 1 && source_.frames[frames.back()].area.width == 0) frames.pop_back();
        return frames;
    }

    void add_rows(Clip clip, FrameList frames) {
        if (layout_.rows.empty()) return clips_.push_back({clip, SpriteDirection::any, frames});
        for (const SpriteDirection direction : layout_.rows) {
            if (std::ranges::max(frames) >= source_.frames.size())
                throw SettingError{"sprite.rows", fmt::format("the sheet has no row for {} facing {}", name_of(clip),
                                                              name_of(direction))};
            clips_.push_back({clip, direction, frames});
            for (std::uint16_t& frame : frames) frame = static_cast<std::uint16_t>(frame + columns_);
        }
    }

    void add_tagged(Clip clip, const std::string& chosen) {
        if (source_.tags.empty() && !chosen.empty() && chosen != no_clip)
            throw SettingError{fmt::format("clips.{}", name_of(clip)),
                               R"(the sheet has no tags, so give its frames, such as "0-3")"};
        const DirectedName wanted = split_direction(chosen);
        if (const auto exact = std::ranges::find(source_.tags, chosen, &FrameTag::name);
            wanted.direction != SpriteDirection::any && exact != source_.tags.end())
            return clips_.push_back({clip, SpriteDirection::any, exact->frames});
        const std::optional<std::size_t> match = match_clip(clip, wanted.name, undirected_names_);
        for (std::size_t i = 0; match && i < source_.tags.size(); ++i)
            if (undirected_names_[i] == undirected_names_[*match])
                clips_.push_back({clip, split_direction(source_.tags[i].name).direction, source_.tags[i].frames});
    }

    const SourceSheet& source_;
    const SpriteLayout& layout_;
    int columns_;
    std::vector<std::string> undirected_names_;
    std::vector<SpriteClip> clips_;
};

/// Many definitions may each use a few frames of one large sheet, so each keeps only its own. They are laid out in
/// rows, a pixel apart.
void keep_used_frames(SpriteSheet& sheet) {
    std::map<std::uint16_t, std::uint16_t> renumbered;
    std::vector<SpriteFrame> used;
    for (SpriteClip& clip : sheet.clips) {
        for (std::uint16_t& frame : clip.frames) {
            const auto [entry, is_new] = renumbered.try_emplace(frame, static_cast<std::uint16_t>(used.size()));
            if (is_new) used.push_back(sheet.frames[frame]);
            frame = entry->second;
        }
    }
    sheet.frames = used;
    PixelRect next;
    PixelRect whole{0, 0, 1, 1};
    for (SpriteFrame& frame : used) {
        if (next.x + frame.area.width > sheet.image.width) next = {0, whole.height + 1};
        frame.area = {next.x, next.y, frame.area.width, frame.area.height};
        whole = {0, 0, std::max(whole.width, next.x + frame.area.width),
                 std::max(whole.height, next.y + frame.area.height)};
        next.x += frame.area.width + 1;
        if (whole.height > sheet.image.height) return;
    }
    Image packed = Image::transparent(whole.width, whole.height);
    for (std::size_t i = 0; i < used.size(); ++i) {
        const PixelRect from = sheet.frames[i].area;
        for (int y = 0; y < from.height; ++y)
            for (int x = 0; x < from.width; ++x)
                packed.set(used[i].area.x + x, used[i].area.y + y, sheet.image.at(from.x + x, from.y + y));
    }
    sheet.image = std::move(packed);
    sheet.frames = std::move(used);
}

} // namespace

float SpriteSheet::seconds_of(Clip clip) const {
    const auto found = std::ranges::find(clips, clip, &SpriteClip::clip);
    float seconds = 0;
    if (found != clips.end())
        for (const std::uint16_t frame : found->frames) seconds += frames[frame].seconds;
    return seconds;
}

bool SpriteSheet::is_valid() const {
    const auto is_frame = [&](const SpriteFrame& frame) {
        return frame.area.lies_within(image) && frame.seconds > 0 && frame.seconds < 1e4F &&
               length(frame.corner) < 1e7F;
    };
    const auto is_clip = [&](const SpriteClip& clip) {
        return !clip.frames.empty() && clip.frames.size() <= 2 * max_sprite_frames &&
               std::ranges::max(clip.frames) < frames.size();
    };
    return image.is_valid() && !clips.empty() && clips.front().clip == Clip::idle &&
           std::ranges::all_of(frames, is_frame) && std::ranges::all_of(clips, is_clip);
}

SpriteSheet read_sprite_sheet(const Asset& asset, const SpriteLayout& layout, const ClipNames& clips) {
    const std::string bytes = asset.bytes();
    const bool is_json = lowercase_extension(asset.path()) == ".json" || first_significant_char(bytes) == '{';
    SourceSheet source =
        is_json ? read_aseprite(bytes, asset) : SourceSheet{decode_image(bytes, max_image_side, asset)};
    const int columns = is_json ? static_cast<int>(source.frames.size()) : cut_into_grid(source, layout);
    std::int64_t pixels = 0;
    for (SourceFrame& frame : source.frames) {
        pixels += frame.area.width * frame.area.height;
        if (pixels > std::int64_t{8} * max_image_side * max_image_side)
            asset.reject("has too many large frames; export it with fewer");
        frame = trimmed(frame, source.image);
    }

    SpriteSheet sheet{.clips = ClipBuilder{source, layout, columns}.build(clips)};
    const SourceFrame& standing = source.frames[sheet.clips.front().frames.front()];
    if (standing.area.width == 0) asset.warn("shows nothing while it stands, as that frame is wholly transparent");
    const float feet = standing.offset.y + static_cast<float>(standing.area.height);
    for (const SourceFrame& frame : source.frames)
        sheet.frames.push_back({frame.area,
                                {frame.offset.x - std::floor(frame.untrimmed_width / 2), feet - frame.offset.y},
                                frame.seconds});
    for (const FrameTag& tag : source.tags) sheet.clip_names.push_back(tag.name);
    sheet.image = std::move(source.image);
    keep_used_frames(sheet);
    bleed_edges(sheet.image);
    return sheet;
}

} // namespace totality
