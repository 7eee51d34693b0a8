#include "src/import/onnx/Fields.h"

#include <protozero/pbf_reader.hpp>

namespace armature::importer::onnx {
namespace {

constexpr const char *corrupt = "corrupt, or not an ONNX file: ";

} // namespace

void Field::require(bool is_as_expected) const
{
    ARMATURE_CHECK(is_as_expected, corrupt, "field ", number, " of a message has the wrong encoding");
}

int64_t Field::integer() const
{
    require(encoding_ == Encoding::Integer);
    return integer_;
}

std::string_view Field::bytes() const
{
    require(encoding_ == Encoding::Delimited);
    return bytes_;
}

void Field::for_each_integer(const std::function<void(int64_t)> &visit) const
{
    if (encoding_ == Encoding::Integer) return visit(integer_);
    const char *end = bytes().data() + bytes_.size();
    for (const char *next = bytes_.data(); next != end;) visit(int64_t(protozero::decode_varint(&next, end)));
}

std::string_view Field::floats(size_t element_size) const
{
    require(encoding_ != Encoding::Integer && bytes_.size() % element_size == 0);
    return bytes_;
}

void for_each_field(std::string_view message, const std::function<void(const Field &)> &visit)
{
    try {
        for (protozero::pbf_reader reader(message.data(), message.size()); reader.next();) {
            Field field;
            field.number = reader.tag();
            const protozero::data_view rest = reader.data();
            if (reader.wire_type() == protozero::pbf_wire_type::varint) {
                field.integer_ = reader.get_int64();
            } else if (reader.wire_type() == protozero::pbf_wire_type::length_delimited) {
                const protozero::data_view view = reader.get_view();
                // The reader's own check overflows where pointers have 32 bits.
                if (view.size() > rest.size()) throw protozero::end_of_buffer_exception();
                field.encoding_ = Field::Encoding::Delimited, field.bytes_ = {view.data(), view.size()};
            } else {
                reader.skip();
                field.encoding_ = Field::Encoding::Fixed, field.bytes_ = {rest.data(), rest.size() - reader.length()};
            }
            visit(field);
        }
    } catch (const protozero::end_of_buffer_exception &) {
        lowering::fail({"truncated, ", corrupt, "a field runs past the end of its message"});
    } catch (const protozero::exception &error) {
        lowering::fail({corrupt, error.what()});
    }
}

} // namespace armature::importer::onnx
