#include "content/assets/aseprite.h"

#include "content/assets/xml_json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace totality {
namespace {

/// The order of a hash's keys is the order of its frames.
using OrderedJson = nlohmann::ordered_json;

class AsepriteReader {
public:
    explicit AsepriteReader(const Asset& asset) : asset_(asset) {}

    SourceSheet read(const OrderedJson& root) const {
        const OrderedJson& frames = member(root, "frames");
        const OrderedJson& meta = member(root, "meta");
        if (!frames.is_structured() || frames.empty())
            asset_.reject("has no frames; in Aseprite, choose Export Sprite Sheet, with JSON Data");
        if (frames.size() > max_sprite_frames) asset_.reject(fmt::format("has more than {} frames", max_sprite_frames));
        SourceSheet sheet{read_image(asset_.open_relative(image_name(meta)))};
        for (const OrderedJson& frame : frames) {
            sheet.frames.push_back(read_frame(frame, fmt::format("frame {}", sheet.frames.size())));
            if (!sheet.frames.back().area.lies_within(sheet.image))
                asset_.reject(fmt::format("frame {} lies outside its picture, which is {} by {}; export both again",
                                          sheet.frames.size() - 1, sheet.image.width, sheet.image.height));
        }
        if (has_split_layers(frames))
            asset_.warn("seems to hold each layer as separate frames, which are not drawn together; export it without "
                        "Split Layers");
        constexpr std::size_t max_tags = 256;
        if (member(meta, "frameTags").size() > max_tags) asset_.reject(fmt::format("has more than {} tags", max_tags));
        for (const OrderedJson& tag : member(meta, "frameTags"))
            sheet.tags.push_back(read_tag(tag, sheet.frames.size()));
        return sheet;
    }

private:
    static const OrderedJson& member(const OrderedJson& object, const char* key) {
        static const OrderedJson absent;
        const auto found = object.find(key);
        return found == object.end() ? absent : *found;
    }

    static std::string text(const OrderedJson& object, const char* key) {
        return member(object, key).is_string() ? member(object, key).get<std::string>() : "";
    }

    /// Aseprite then names a frame "TITLE (LAYER) NUMBER.aseprite".
    static bool has_split_layers(const OrderedJson& frames) {
        std::set<std::string> layers;
        for (const auto& [key, frame] : frames.items()) {
            const std::string name = frames.is_array() ? text(frame, "filename") : key;
            if (const std::size_t open = name.rfind(" ("); open != std::string::npos)
                layers.insert(name.substr(open, name.find(')', open) - open));
        }
        return layers.size() > 1;
    }

    int whole(const OrderedJson& object, const char* key, const std::string& label) const {
        const OrderedJson& value = member(object, key);
        if (!value.is_number() || value < 0 || value > 1000000)
            asset_.reject(
                fmt::format("is damaged: {} needs a number from 0 for {}; export it again", label, quote(key)));
        return value.get<int>();
    }

    /// Some versions write the whole path that the picture had on the artist's machine.
    std::string image_name(const OrderedJson& meta) const {
        const std::string written = text(meta, "image");
        if (written.empty()) return asset_.path().stem().string() + ".png";
        const bool is_absolute = written.find(':') != std::string::npos || written.find_first_of("/\\") == 0;
        return is_absolute ? written.substr(written.find_last_of("/\\") + 1) : written;
    }

    SourceFrame read_frame(const OrderedJson& source, const std::string& label) const {
        if (member(source, "rotated") == true) asset_.reject(label + " is stored rotated; export it without rotation");
        const OrderedJson& area = member(source, "frame");
        SourceFrame frame{
            {whole(area, "x", label), whole(area, "y", label), whole(area, "w", label), whole(area, "h", label)}};
        const auto number = [&](const OrderedJson& object, const char* key, int fallback) {
            return static_cast<float>(member(object, key).is_null() ? fallback : whole(object, key, label));
        };
        const OrderedJson& trimmed = member(source, "spriteSourceSize");
        frame.offset = {number(trimmed, "x", 0), number(trimmed, "y", 0)};
        frame.untrimmed_width = number(member(source, "sourceSize"), "w", frame.area.width);
        frame.seconds = std::max(number(source, "duration", 100), 1.0F) / 1000;
        return frame;
    }

    FrameTag read_tag(const OrderedJson& source, std::size_t frame_count) const {
        FrameTag tag{text(source, "name").substr(0, 100)};
        const std::string label = "the tag " + quote(tag.name);
        const int from = whole(source, "from", label);
        const int to = whole(source, "to", label);
        if (from > to || static_cast<std::size_t>(to) >= frame_count)
            asset_.reject(fmt::format("{} has frames {} to {}, and there are only {}; export it with all its frames",
                                      label, from, to, frame_count));
        for (int frame = from; frame <= to; ++frame) tag.frames.push_back(static_cast<std::uint16_t>(frame));
        const std::string direction = text(source, "direction");
        if (direction.ends_with("reverse")) std::ranges::reverse(tag.frames);
        if (direction.starts_with("pingpong"))
            for (int back = to - from - 1; back > 0; --back) tag.frames.push_back(std::uint16_t{tag.frames[back]});
        return tag;
    }

    const Asset& asset_;
};

} // namespace

SourceSheet read_aseprite(std::string_view text, const Asset& asset) {
    pugi::xml_document bounded; // the JSON library sets no limit on depth or size
    const pugi::xml_node frames = read_json(text, bounded, asset, max_sprite_frames).child("frames");
    // An ordered object finds a key by looking at each in turn.
    if (static_cast<std::size_t>(std::distance(frames.begin(), frames.end())) > max_sprite_frames)
        asset.reject(fmt::format("has more than {} frames", max_sprite_frames));
    return AsepriteReader{asset}.read(OrderedJson::parse(text));
}

} // namespace totality
