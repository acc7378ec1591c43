#pragma once

namespace tarn::test {

/// While it lives, this thread's writes to files, syncs and renames are counted from 1. The one with that
/// number fails as on a full disk, or kills the process halfway.
class Fault {
public:
    enum Kind { Fails, Kills };

    Fault(int step, Kind kind);
    Fault(const Fault&) = delete;
    Fault& operator=(const Fault&) = delete;
    ~Fault();
};

} // namespace tarn::test
