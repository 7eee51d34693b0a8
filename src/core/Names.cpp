// The names of the public enumerations' values.

#include "arm_compute/core/Utils.h"

#include <cctype>
#include <istream>

namespace arm_compute {

namespace {

/// In the order of an enumeration's values.
using Names = std::vector<std::string>;

template <typename Enum>
const std::string &name_of(Enum value, const Names &names)
{
    static const std::string invalid = "INVALID";
    const auto index = static_cast<size_t>(value);
    return index < names.size() ? names[index] : invalid;
}

const Names &data_type_names()
{
    static const Names names{"UNKNOWN",
                             "U8",
                             "S8",
                             "QSYMM8",
                             "QASYMM8",
                             "QASYMM8_SIGNED",
                             "QSYMM8_PER_CHANNEL",
                             "U16",
                             "S16",
                             "QSYMM16",
                             "QASYMM16",
                             "U32",
                             "S32",
                             "U64",
                             "S64",
                             "BFLOAT16",
                             "F16",
                             "F32",
                             "F64",
                             "SIZET",
                             "QSYMM4_PER_BLOCK"};
    return names;
}

} // namespace

const std::string &string_from_data_type(DataType type)
{
    return name_of(type, data_type_names());
}

const std::string &string_from_data_layout(DataLayout layout)
{
    static const Names names{"UNKNOWN", "NCHW", "NHWC", "NCDHW", "NDHWC"};
    return name_of(layout, names);
}

const std::string &string_from_activation_func(const ActivationFunction &act)
{
    static const Names names{"LOGISTIC", "TANH",   "RELU", "BRELU",  "LU_BRELU", "LRELU",      "SRELU", "ELU",
                             "ABS",      "SQUARE", "SQRT", "LINEAR", "IDENTITY", "HARD_SWISH", "SWISH", "GELU"};
    return name_of(act, names);
}

const std::string &string_from_pooling_type(PoolingType type)
{
    static const Names names{"MAX", "AVG", "L2"};
    return name_of(type, names);
}

DataType data_type_from_name(const std::string &name)
{
    std::string upper = name;
    for (char &c : upper) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    const Names &names = data_type_names();
    const auto found = std::find(names.begin() + 1, names.end(), upper);
    if (found == names.end())
        throw std::invalid_argument("'" + name + "' is not a data type, such as F32, F16 or QASYMM8");
    return static_cast<DataType>(found - names.begin());
}

std::istream &operator>>(std::istream &stream, DataType &type)
{
    std::string name;
    if (stream >> name) type = data_type_from_name(name);
    return stream;
}

} // namespace arm_compute
