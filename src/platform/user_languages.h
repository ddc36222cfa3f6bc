/// The languages that the user reads.
#pragma once

#include <string>
#include <vector>

namespace totality {

/// Best first, as the system spells them: "de_DE.UTF-8" or "zh-Hans-CN".
std::vector<std::string> user_languages();

} // namespace totality
