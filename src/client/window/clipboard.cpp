#include "client/window/clipboard.h"

#include "platform/host.h"

#include <SDL.h>

#include <memory>

namespace totality {

bool copy_to_clipboard(const std::string& text) {
    return host().page != nullptr ? host().page->copy_text(text) : SDL_SetClipboardText(text.c_str()) == 0;
}

std::string clipboard_text() {
    const std::unique_ptr<char, void (*)(void*)> text{SDL_GetClipboardText(), SDL_free};
    return text ? text.get() : "";
}

} // namespace totality
