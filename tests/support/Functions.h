#pragma once

#include <utility>

namespace arm_compute::test {

/// Configures a new function with these arguments, and runs it.
template <typename Function, typename... Arguments>
void run_once(Arguments &&...arguments)
{
    Function function;
    function.configure(std::forward<Arguments>(arguments)...);
    function.run();
}

} // namespace arm_compute::test
