#pragma once

namespace tarn {

/// Whether a context is current that the renderer can use.
bool isContextFit();

/// For drawing in another program's context. What that has set, and the renderer takes for granted, is as in a
/// new context from its start and again from its end. The framebuffers that were bound are then bound again.
class GuestContext {
public:
    GuestContext();
    GuestContext(const GuestContext&) = delete;
    GuestContext& operator=(const GuestContext&) = delete;
    ~GuestContext();

    unsigned framebuffer() const { return drawn_; }

private:
    unsigned drawn_;
    unsigned read_;
};

} // namespace tarn
