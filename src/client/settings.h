/// The player's settings. The Options screen is built from the field table: a group starts a page, and a field's help
/// is its label. Only `assist` (less damage taken, and healing) changes the simulation's rules, from the next run on.
#pragma once

#include "client/input/bindings.h"
#include "protocol/command.h"

#include <vector>

namespace totality {

enum class QualityChoice : std::uint8_t { low, medium, high, automatic };
constexpr auto names_of(QualityChoice /*tag*/) {
    return names("low", "medium", "high", "automatic");
}

enum class FrameCap : std::uint8_t { none, at_30, at_60, at_120, at_144 };
constexpr auto names_of(FrameCap /*tag*/) {
    return names("none", "30", "60", "120", "144");
}

enum class TouchScheme : std::uint8_t { one_stick, twin_sticks, tap_to_move };
constexpr auto names_of(TouchScheme /*tag*/) {
    return names("one_stick", "twin_sticks", "tap_to_move");
}

constexpr float percent_to_fraction(int percent) {
    return static_cast<float>(percent) / 100;
}

struct Settings {
    QualityChoice quality = QualityChoice::automatic;
    bool full_screen = false;
    bool vsync = true;
    FrameCap frame_cap = FrameCap::none;
    CameraKind camera = CameraKind::overhead;
    bool orthographic = false;
    int volume = 80;
    int music = 70;
    int effects = 100;
    bool auto_aim = false;
    bool auto_fire = false;
    bool click_to_move = false;
    TouchScheme touch = TouchScheme::twin_sticks;
    int look_speed = 100;
    bool invert_look = false;
    int dead_zone = 20;
    bool rumble = true;
    int text_size = 100;
    int effect_opacity = 100;
    int shake = 100;
    bool flashes = true;
    bool reduce_motion = false;
    bool follow_bosses = true;
    bool damage_numbers = true;
    bool color_blind = false;
    bool tutorial_hints = true;
    bool assist = false;
    std::vector<std::string> mods;      ///< folders of the enabled mods, in load order
    std::string name;                   ///< shown to other players online
    std::string relay;                  ///< the last one that was hosted on
    std::vector<std::string> abilities; ///< ids of those chosen in place of their characters' own
    std::vector<std::string> handicaps; ///< ids
    Bindings bindings;

    bool operator==(const Settings&) const = default;

    template <class S> static constexpr auto fields() {
        constexpr auto percent = [](std::string_view label, double min_value = 0, double max_value = 100,
                                    std::string_view group = {}) {
            return FieldMeta{.group = group, .min = min_value, .max = max_value, .unit = "%", .help = label};
        };
        return with_inlined<&S::bindings>(
            field<&S::quality>("quality", {.group = "Picture", .help = "Quality"}),
            field<&S::full_screen>("full_screen", {.help = "Full screen"}),
            field<&S::vsync>("vsync", {.help = "Vsync"}), field<&S::frame_cap>("frame_cap", {.help = "Frame cap"}),
            field<&S::camera>("camera", {.help = "Camera"}),
            field<&S::orthographic>("orthographic", {.help = "Flat overhead view"}),
            field<&S::follow_bosses>("follow_bosses", {.help = "Camera follows bosses"}),
            field<&S::volume>("volume", percent("Volume", 0, 100, "Sound")),
            field<&S::music>("music", percent("Music")), field<&S::effects>("effects", percent("Effects")),
            field<&S::auto_aim>("auto_aim", {.group = "Controls", .help = "Auto-aim"}),
            field<&S::auto_fire>("auto_fire", {.help = "Auto-fire"}),
            field<&S::click_to_move>("click_to_move", {.help = "Click to move"}),
            field<&S::touch>("touch", {.help = "Touch"}),
            field<&S::look_speed>("look_speed", percent("Look sensitivity", 20, 300)),
            field<&S::invert_look>("invert_look", {.help = "Invert looking"}),
            field<&S::dead_zone>("dead_zone", percent("Sticks' dead zone", 0, 50, "Pad")),
            field<&S::rumble>("rumble", {.help = "Rumble"}),
            field<&S::text_size>("text_size", percent("Small text", 100, 130, "Comfort")),
            field<&S::effect_opacity>("effect_opacity", percent("Effect opacity", 20)),
            field<&S::shake>("shake", percent("Screen shake")), field<&S::flashes>("flashes", {.help = "Flashes"}),
            field<&S::reduce_motion>("reduce_motion", {.help = "Reduce motion"}),
            field<&S::damage_numbers>("numbers", {.help = "Damage numbers"}),
            field<&S::color_blind>("color_blind", {.help = "Colour-blind palette"}),
            field<&S::tutorial_hints>("lessons", {.help = "Lessons in play"}), field<&S::assist>("assist"),
            field<&S::mods>("mods"), field<&S::name>("name"), field<&S::relay>("relay"),
            field<&S::abilities>("abilities"), field<&S::handicaps>("handicaps"));
    }
};

extern template const Type& type_of<Settings>();

} // namespace totality
