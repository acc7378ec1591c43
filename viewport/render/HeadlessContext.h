#pragma once

#include "model/Result.h"

#include <memory>

namespace tarn {

/// An OpenGL 3.3 core context that needs no display. It is current on its thread for as long as it lives.
class HeadlessContext {
public:
    static Result<std::unique_ptr<HeadlessContext>> create();

    HeadlessContext(void* display, void* context) : display_(display), context_(context) {}
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* display_;
    void* context_;
};

} // namespace tarn
