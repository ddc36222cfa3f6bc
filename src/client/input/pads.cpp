#include "client/input/pads.h"

#include <SDL.h>

namespace totality {
namespace {

SDL_GameController* controller(void* handle) {
    return static_cast<SDL_GameController*>(handle);
}

Vec2 tilt_of(void* handle, SDL_GameControllerAxis across, SDL_GameControllerAxis down, float dead_zone) {
    const Vec2 raw = Vec2{static_cast<float>(SDL_GameControllerGetAxis(controller(handle), across)),
                          -static_cast<float>(SDL_GameControllerGetAxis(controller(handle), down))} /
                     SDL_JOYSTICK_AXIS_MAX;
    return unit_or(raw, Vec2{}) * saturate((length(raw) - dead_zone) / (0.95F - dead_zone));
}

} // namespace

Pads::Pads() {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Pads::~Pads() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::plug_in(int device_index) {
    if (SDL_GameController* handle = SDL_GameControllerOpen(device_index))
        open_[PadId{SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle))}].handle = handle;
}

std::string Pads::take(const SDL_Event& event) {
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

std::vector<PadId> Pads::all() const {
    std::vector<PadId> ids;
    ids.reserve(open_.size());
    for (const auto& [id, pad] : open_) ids.push_back(id);
    return ids;
}

Device Pads::kind_of(PadId pad) const {
    const SDL_GameControllerType type = SDL_GameControllerGetType(controller(open_.at(pad).handle));
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5)
        return Device::playstation;
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO || type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR
               ? Device::nintendo
               : Device::xbox;
}

Sticks Pads::sticks(PadId pad, const Settings& settings) const {
    void* handle = open_.at(pad).handle;
    const float dead_zone = share_of(settings.dead_zone);
    const Vec2 left = tilt_of(handle, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, dead_zone);
    const Vec2 right = tilt_of(handle, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY, dead_zone);
    return settings.bindings.swap_sticks ? Sticks{right, left} : Sticks{left, right};
}

Vec2 Pads::nudge(PadId pad, Vec2 tilt, float seconds) {
    constexpr float first_wait = 0.45F;
    constexpr float later_waits = 0.15F;
    float& pushed_for = open_.at(pad).pushed_for;
    const bool is_due = pushed_for == 0 || pushed_for > first_wait;
    pushed_for = length(tilt) < 0.6F       ? 0
                 : pushed_for > first_wait ? first_wait - later_waits
                                           : pushed_for + seconds + 1e-4F;
    if (pushed_for == 0 || !is_due) return {};
    return std::abs(tilt.x) > std::abs(tilt.y) ? Vec2{std::copysign(1.0F, tilt.x), 0}
                                               : Vec2{0, std::copysign(1.0F, tilt.y)};
}

void Pads::rumble(PadId pad, float strength) const {
    const auto motor = [](float share) { return static_cast<Uint16>(0xFFFF * saturate(share)); };
    if (has(pad))
        SDL_GameControllerRumble(controller(open_.at(pad).handle), motor(square(strength)), motor(strength),
                                 static_cast<Uint32>(80 + 200 * strength));
}

} // namespace totality
