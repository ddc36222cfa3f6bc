/// Loads the built-in fonts as they are first needed, and finds one that has a character.
#pragma once

#include "client/text/font_face.h"

#include <map>

namespace totality {

class FontLibrary {
public:
    struct Fallback {
        const FontFace* face = nullptr; ///< null if no font has the character
        bool is_pending = false;        ///< a browser is still downloading a font that may
    };

    /// Null if it is not installed, or a browser is still downloading it.
    const FontFace* find(std::string_view name);
    /// Throws if it is not installed.
    const FontFace& require(std::string_view name);
    Fallback fallback_for(char32_t character);

private:
    std::map<std::string_view, std::unique_ptr<FontFace>> faces_; ///< null for one that is not installed
};

} // namespace totality
