#pragma once

#include "arm_compute/core/Types.h"
#include "arm_compute/core/Window.h"

namespace arm_compute {

/// Work that can be done on any part of a window.
class IKernel {
public:
    IKernel() { window_.set(Window::DimX, Window::Dimension(0, 0, 1)); }
    virtual ~IKernel() = default;

    /// False if the window must be run whole, by one thread.
    virtual bool is_parallelisable() const { return true; }
    virtual BorderSize border_size() const { return {}; }
    /// All of the work. Empty until the kernel is configured.
    const Window &window() const { return window_; }
    bool is_window_configured() const { return configured_; }

protected:
    void configure(const Window &window)
    {
        window_ = window;
        configured_ = true;
    }

private:
    Window window_;
    bool configured_ = false;
};

} // namespace arm_compute
