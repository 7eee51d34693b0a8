// Networks that read a sequence of frames.
#include "examples/networks/Builder.h"

namespace examples {

// Hannun et al., "Deep Speech: Scaling up end-to-end speech recognition", 2014, with the one forward LSTM and the sizes
// of Mozilla's release 0.4.1.
Network deepspeech_v0_4_1()
{
    // A frame has 26 cepstral coefficients of its own, and those of 9 neighbours on each side.
    constexpr unsigned int frames = 16, features = 19 * 26, units = 2048, letters = 29;
    return sequence_network("DeepSpeech 0.4.1", frames, features, [](Builder &net) {
        const auto hidden = [&](const char *name) {
            net.fully_connected(name, units, Activation::None);
            net.activate(arm_compute::ActivationLayerInfo(arm_compute::graph::Activation::BOUNDED_RELU, 20));
        };
        net.frames_to_rows();
        hidden("layer_1");
        hidden("layer_2");
        hidden("layer_3");
        net.lstm("lstm", units, frames);
        hidden("layer_5");
        net.fully_connected("layer_6", letters, Activation::None);
        net.softmax();
        net.rows_to_frames(frames);
    });
}

} // namespace examples
