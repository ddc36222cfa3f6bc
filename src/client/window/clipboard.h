/// The system's clipboard.
#pragma once

#include <string>

namespace totality {

/// Returns whether it was copied.
bool copy_to_clipboard(const std::string& text);
/// Empty in a browser, which gives a page only what is pasted into it.
std::string clipboard_text();

} // namespace totality
