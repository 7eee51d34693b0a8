// Protocol Buffers' wire format, as a list of fields.
#pragma once

#include "src/import/lowering/Value.h"

#include <string_view>

namespace armature::importer::onnx {

/// Each accessor refuses a field that is encoded in another way.
class Field {
public:
    uint32_t number = 0;

    int64_t integer() const;
    /// Text, bytes or a message.
    std::string_view bytes() const;
    std::string text() const { return std::string(bytes()); }
    /// One integer or a packed list of them.
    void for_each_integer(const std::function<void(int64_t)> &visit) const;
    /// The bytes of one float or double, or of a packed list of them.
    std::string_view floats(size_t element_size) const;

    friend void for_each_field(std::string_view message, const std::function<void(const Field &)> &visit);

private:
    enum class Encoding { Integer, Fixed, Delimited };
    void require(bool is_as_expected) const;

    Encoding encoding_ = Encoding::Integer;
    int64_t integer_ = 0;
    std::string_view bytes_;
};

void for_each_field(std::string_view message, const std::function<void(const Field &)> &visit);

} // namespace armature::importer::onnx
