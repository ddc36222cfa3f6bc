/// The property editor: draws a definition's fields as controls. It is driven by the field tables, and has no code for
/// any specific field.
#pragma once

#include "workshop/ui/desk.h"

namespace totality {

/// Form state that persists between frames.
struct FormMemory {
    std::map<std::string, std::size_t> open_rows; ///< the expanded row of each table, by path
    std::optional<double> dragged_from;
    bool drag_has_changed = false;
};

class FieldForm {
public:
    FieldForm(Desk& desk, const Lineage& lineage, FormMemory& memory)
        : desk_(desk), lineage_(lineage), memory_(memory) {}

    void draw_record(const Type& record, const Value& value, const KeyPath& path);

private:
    /// One value of the definition.
    struct Spot {
        const Type& type;
        const About& about;
        const Value& value;
        KeyPath path;
        std::string label;

        std::string name() const { return path_text(path); }
    };

    // In form.cpp
    void draw_field(const Spot& spot);
    void draw_label(const Spot& spot);
    void draw_reset(const Spot& spot);
    void draw_faults(const Spot& spot) const;
    bool open_branch(const Spot& spot, std::string_view summary, bool at_first);
    void draw_optional(const Spot& spot, const shape::Optional& optional);
    void draw_verb(const Spot& spot, const shape::Verb& verb);
    std::string help_for(const Spot& spot) const;
    Color color_of(const KeyPath& path) const;
    void set(const KeyPath& path, Value value, Gesture gesture = Gesture::begins);

    // In form_values.cpp
    /// Whether the type is drawn inline: as one control, or as one per component of a vector.
    static bool is_simple(const Type& type);
    void draw_control(const Spot& spot, float width);
    std::optional<Value> number_box(const Spot& spot, const Value& value, const std::string& name);
    void drag_number(const Spot& spot);
    void draw_colour(const Spot& spot);
    void draw_reference(const Spot& spot, std::span<const std::string_view> kinds, float width);

    // In form_lists.cpp
    void draw_list(const Spot& spot, const shape::List& list);
    void draw_table(const Spot& spot, const Type& record);
    void draw_row_menu(const Spot& list, std::size_t row);
    /// A short summary of the value.
    static std::string summary_of(const Value& value);

    Desk& desk_;
    const Lineage& lineage_;
    FormMemory& memory_;
};

} // namespace totality
