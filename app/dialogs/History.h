#pragma once

#include <utility>
#include <vector>

namespace tarn {

/// Undo inside a dialog, whose whole result is one step of the document's.
template <class State>
class History {
public:
    /// Call with the state as it was before a change.
    void record(State before) {
        past_.push_back(std::move(before));
        future_.clear();
    }

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo(State& state) { step(past_, state, future_); }
    void redo(State& state) { step(future_, state, past_); }

private:
    static void step(std::vector<State>& from, State& state, std::vector<State>& to) {
        if (!from.empty()) {
            to.push_back(std::exchange(state, std::move(from.back())));
            from.pop_back();
        }
    }

    std::vector<State> past_;
    std::vector<State> future_;
};

} // namespace tarn
