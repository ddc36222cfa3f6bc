/// The player's settings. The Options screen is built from the field table: a group starts a page, and a field's help
/// is its label. Only `assist` (less damage taken, and healing) changes the simulation's rules, from the next run on.
#pragma once

#include "client/input/bindings.h"
#include "core/translatable.h"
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
    std::string language; ///< a code; empty to follow the system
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
            field<&S::language>("language", {.group = translatable_in("page of options", "Picture"),
                                             .help = translatable_in("option", "Language")}),
            field<&S::quality>("quality", {.help = translatable_in("option", "Quality")}),
            field<&S::full_screen>("full_screen", {.help = translatable_in("option", "Full screen")}),
            field<&S::vsync>("vsync", {.help = translatable_in("option", "Vsync")}),
            field<&S::frame_cap>("frame_cap", {.help = translatable_in("option", "Frame cap")}),
            field<&S::camera>("camera", {.help = translatable_in("option", "Camera")}),
            field<&S::orthographic>("orthographic", {.help = translatable_in("option", "Flat overhead view")}),
            field<&S::follow_bosses>("follow_bosses", {.help = translatable_in("option", "Camera follows bosses")}),
            field<&S::volume>("volume", percent(translatable_in("option", "Volume"), 0, 100,
                                                translatable_in("page of options", "Sound"))),
            field<&S::music>("music", percent(translatable_in("option", "Music"))),
            field<&S::effects>("effects", percent(translatable_in("option", "Effects"))),
            field<&S::auto_aim>("auto_aim", {.group = translatable_in("page of options", "Controls"),
                                             .help = translatable_in("option", "Auto-aim")}),
            field<&S::auto_fire>("auto_fire", {.help = translatable_in("option", "Auto-fire")}),
            field<&S::click_to_move>("click_to_move", {.help = translatable_in("option", "Click to move")}),
            field<&S::touch>("touch", {.help = translatable_in("option", "Touch")}),
            field<&S::look_speed>("look_speed", percent(translatable_in("option", "Look sensitivity"), 20, 300)),
            field<&S::invert_look>("invert_look", {.help = translatable_in("option", "Invert looking")}),
            field<&S::dead_zone>("dead_zone", percent(translatable_in("option", "Sticks' dead zone"), 0, 50,
                                                      translatable_in("page of options", "Pad"))),
            field<&S::rumble>("rumble", {.help = translatable_in("option", "Rumble")}),
            field<&S::text_size>("text_size", percent(translatable_in("option", "Small text"), 100, 130,
                                                      translatable_in("page of options", "Comfort"))),
            field<&S::effect_opacity>("effect_opacity", percent(translatable_in("option", "Effect opacity"), 20)),
            field<&S::shake>("shake", percent(translatable_in("option", "Screen shake"))),
            field<&S::flashes>("flashes", {.help = translatable_in("option", "Flashes")}),
            field<&S::reduce_motion>("reduce_motion", {.help = translatable_in("option", "Reduce motion")}),
            field<&S::damage_numbers>("numbers", {.help = translatable_in("option", "Damage numbers")}),
            field<&S::color_blind>("color_blind", {.help = translatable_in("option", "Colour-blind palette")}),
            field<&S::tutorial_hints>("lessons", {.help = translatable_in("option", "Lessons in play")}),
            field<&S::assist>("assist"), field<&S::mods>("mods"), field<&S::name>("name"), field<&S::relay>("relay"),
            field<&S::abilities>("abilities"), field<&S::handicaps>("handicaps"));
    }
};

/// Whether the player walks to a point that they click or tap, and not with keys or a stick.
inline bool moves_by_pointer(const Settings& settings, Device device) {
    return device == Device::touch ? settings.touch == TouchScheme::tap_to_move
                                   : device == Device::keys && settings.click_to_move;
}

extern template const Type& type_of<Settings>();

} // namespace totality
