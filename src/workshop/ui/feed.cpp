#include "workshop/ui/feed.h"

#include <SDL.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

namespace totality {

Feed::Feed(const Window& window) {
    ImGui_ImplSDL2_InitForOpenGL(window.handle(), nullptr);
    SDL_StartTextInput();
}

Feed::~Feed() {
    ImGui_ImplSDL2_Shutdown();
}

bool Feed::take(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
        case SDL_MOUSEMOTION:
            pointer_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
            return true;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pointer_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
            if (event.button.button <= SDL_BUTTON_RIGHT)
                buttons_[std::array{0, 0, 2, 1}[event.button.button]] = event.type == SDL_MOUSEBUTTONDOWN;
            return false;
        case SDL_KEYDOWN:
        case SDL_KEYUP: {
            const SDL_Keycode key = event.key.keysym.sym;
            const bool with_ctrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
            modifiers_ = event.key.keysym.mod;
            if (with_ctrl && event.type == SDL_KEYDOWN && key >= 'a' && key <= 'z')
                shortcut_ = static_cast<char>((modifiers_ & KMOD_SHIFT) != 0 ? key - 'a' + 'A' : key);
            return !with_ctrl && key >= ' ' && key <= '~'; // letters come as text, which ImGui does queue
        }
        default: return true;
    }
}

Input Feed::read(Size window) {
    shortcut_ = 0;
    // Text goes in before the key that follows it can end the box.
    bool has_text = false;
    Input input = read_input(window, [&](const SDL_Event& event) {
        has_text = has_text || event.type == SDL_TEXTINPUT;
        SDL_Event next;
        return take(event) &&
               (!has_text || SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) != 1 ||
                next.type != SDL_KEYDOWN || (next.key.keysym.sym >= ' ' && next.key.keysym.sym <= '~'));
    });
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = {pointer_.x, pointer_.y};
    std::ranges::copy(buttons_, io.MouseDown);
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
    return input;
}

} // namespace totality
