/// Three-way merging of a definition's text, for a file that was changed both in the workshop and elsewhere.
#pragma once

#include "content/authoring/draft.h"

namespace totality {

/// Empty where it is not TOML.
Value parsed(const FileText& text);

/// A text with the changes of both `mine` and `theirs` to `base`. Nothing if they conflict: they change the same value
/// or the same lines, one removes the file, or together they would not mean what each did.
FileText merge_texts(const FileText& base, const FileText& mine, const FileText& theirs);

/// The same, but `mine` wins each conflict.
FileText merge_preferring_mine(const FileText& base, const FileText& mine, const FileText& theirs);

} // namespace totality
