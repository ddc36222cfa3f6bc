#include "client/input/gamepads.h"

#include <SDL.h>

namespace totality {
namespace {

SDL_GameController* controller(void* handle) {
    return static_cast<SDL_GameController*>(handle);
}

Vec2 read_stick(void* handle, SDL_GameControllerAxis x_axis, SDL_GameControllerAxis y_axis, float dead_zone) {
    const Vec2 raw = Vec2{static_cast<float>(SDL_GameControllerGetAxis(controller(handle), x_axis)),
                          -static_cast<float>(SDL_GameControllerGetAxis(controller(handle), y_axis))} /
                     SDL_JOYSTICK_AXIS_MAX;
    return normalize_or(raw, Vec2{}) * saturate((length(raw) - dead_zone) / (0.95F - dead_zone));
}

} // namespace

Gamepads::Gamepads() {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::connect(int device_index) {
    if (SDL_GameController* handle = SDL_GameControllerOpen(device_index))
        open_[PadId{SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle))}].handle = handle;
}

std::string Gamepads::handle_event(const SDL_Event& event) {
    const auto pad = open_.find(PadId{event.cdevice.which});
    if (pad == open_.end()) return {};
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(controller(pad->second.handle));
        open_.erase(pad);
        return {};
    }
    const bool is_axis = event.type == SDL_CONTROLLERAXISMOTION;
    if (is_axis && event.caxis.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) return {};
    const std::string name =
        is_axis ? SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.caxis.axis))
                : SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button));
    if (is_axis ? event.caxis.value > SDL_JOYSTICK_AXIS_MAX / 3 : event.type == SDL_CONTROLLERBUTTONDOWN)
        return pad->second.held.insert(name).second ? name : "";
    pad->second.held.erase(name);
    return {};
}

std::vector<PadId> Gamepads::all() const {
    std::vector<PadId> ids;
    ids.reserve(open_.size());
    for (const auto& [id, pad] : open_) ids.push_back(id);
    return ids;
}

Device Gamepads::kind_of(PadId pad) const {
    const SDL_GameControllerType type = SDL_GameControllerGetType(controller(open_.at(pad).handle));
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5)
        return Device::playstation;
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO || type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR
               ? Device::nintendo
               : Device::xbox;
}

Sticks Gamepads::sticks(PadId pad, const Settings& settings) const {
    void* handle = open_.at(pad).handle;
    const float dead_zone = percent_to_fraction(settings.dead_zone);
    const Vec2 left = read_stick(handle, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, dead_zone);
    const Vec2 right = read_stick(handle, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY, dead_zone);
    return settings.bindings.swap_sticks ? Sticks{right, left} : Sticks{left, right};
}

Vec2 Gamepads::menu_step(PadId pad, Vec2 tilt, float seconds) {
    constexpr float repeat_delay = 0.45F;
    constexpr float repeat_interval = 0.15F;
    float& held_seconds = open_.at(pad).held_seconds;
    const bool should_step = held_seconds == 0 || held_seconds > repeat_delay;
    held_seconds = length(tilt) < 0.6F           ? 0
                   : held_seconds > repeat_delay ? repeat_delay - repeat_interval
                                                 : held_seconds + seconds + 1e-4F;
    if (held_seconds == 0 || !should_step) return {};
    return std::abs(tilt.x) > std::abs(tilt.y) ? Vec2{std::copysign(1.0F, tilt.x), 0}
                                               : Vec2{0, std::copysign(1.0F, tilt.y)};
}

void Gamepads::rumble(PadId pad, float strength) const {
    const auto motor = [](float fraction) { return static_cast<Uint16>(0xFFFF * saturate(fraction)); };
    if (has(pad))
        SDL_GameControllerRumble(controller(open_.at(pad).handle), motor(square(strength)), motor(strength),
                                 static_cast<Uint32>(80 + 200 * strength));
}

} // namespace totality
