#include "tests/support/Casts.h"

#include "tests/support/Elements.h"

#include <cstring>

namespace arm_compute::test {

void fill_for_casts(TestTensor &tensor, Random &random)
{
    const double nan = epsilon_of(tensor.type()) > 0 ? NAN : 0;
    for (size_t i = 0; i < tensor.size(); ++i) {
        const double size =
            random.one_in(4)
                ? random.pick({127.5, 128., 255.5, 256., 32768., 65519., 65520., 0x1p31, 0x1p32, 0x1p63, HUGE_VAL, nan})
                : random.real(0, random.pick({1e-5, 3., 300., 7e4, 3e9}));
        tensor.set(i, random.one_in(3) ? -size : size);
    }
}

Expected cast_reference(const TestTensor &src, DataType to, bool wraps, double shift)
{
    std::vector<double> values = src.values();
    const std::vector<uint8_t> bytes = src.bytes();
    for (size_t i = 0; i < values.size(); ++i) {
        double &value = values[i];
        int64_t element = 0;
        if (epsilon_of(to) > 0)
            store_element(&element, to, value);
        else if (wraps && epsilon_of(src.type()) == 0 && src.info()->element_size() == sizeof element)
            std::memcpy(&element, &bytes[i * sizeof element], sizeof element); // A double cannot hold them all.
        else if (wraps && epsilon_of(src.type()) == 0)
            element = int64_t(value + shift); // A narrower type reads its low bytes.
        else if (!std::isnan(value))
            store_element(&element, to, std::trunc(value + shift));
        value = load_element(&element, to);
    }
    return within(values);
}

} // namespace arm_compute::test
